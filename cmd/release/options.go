package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"net/url"
	"regexp"
	"strings"

	"ctc-mcp/internal/config"
)

const (
	versionPattern = `^(0|[1-9]\d*)\.(0|[1-9]\d*)\.(0|[1-9]\d*)(-[0-9A-Za-z-]+(\.[0-9A-Za-z-]+)*)?$`
	namePattern    = `^[a-z0-9][a-z0-9._-]*$`
)

type options struct {
	// version has no leading v, and scope no @.
	version, scope, name string
	targets              []target
	out                  string
	defaults             []bakedDefault
}

// A bakedDefault is a setting that the linker writes into the binary.
type bakedDefault struct {
	flag, usage string
	// symbol is its variable in package config. variable is the same setting in the environment.
	symbol, variable string
	value            string
}

func parseOptions(args []string, help io.Writer) (options, error) {
	o := options{defaults: []bakedDefault{
		{flag: "gitlab-url", usage: "GitLab instance", symbol: "bakedURL", variable: config.KeyURL.Variable()},
		{flag: "gitlab-project", usage: "project that holds the specs", symbol: "bakedProject", variable: config.KeyProject.Variable()},
		{flag: "gitlab-ref", usage: "branch or tag", symbol: "bakedRef", variable: config.KeyRef.Variable()},
		{flag: "gitlab-path", usage: "folder of specs in the project", symbol: "bakedPath", variable: config.KeyPath.Variable()},
	}}
	flags := flag.NewFlagSet("go run ./cmd/release", flag.ContinueOnError)
	flags.SetOutput(help)
	flags.StringVar(&o.version, "version", "", "the version, such as 1.2.0 (default: the commit's tag, else "+untagged+")")
	flags.StringVar(&o.scope, "scope", "", "the npm scope, such as @example")
	flags.StringVar(&o.name, "name", program, "the npm package's name")
	flags.StringVar(&o.out, "out", "dist", "the folder to write")
	targets := flags.String("targets", "all", "all, host, or a list such as darwin/arm64,linux/amd64")
	for i, setting := range o.defaults {
		flags.StringVar(&o.defaults[i].value, setting.flag, "", "the default "+setting.usage+" to bake in")
	}
	if err := flags.Parse(args); err != nil {
		return options{}, err
	}
	if flags.NArg() > 0 {
		return options{}, errors.New("the command takes only flags; give the version as --version 1.2.0, and see --help")
	}
	o.version, o.scope = strings.TrimPrefix(o.version, "v"), strings.TrimPrefix(o.scope, "@")
	var err error
	o.targets, err = parseTargets(*targets)
	return o, errors.Join(err, o.checkNames(), o.checkDefaults())
}

func isVersion(text string) bool { return regexp.MustCompile(versionPattern).MatchString(text) }

func (o options) checkNames() error {
	name := regexp.MustCompile(namePattern)
	switch {
	case o.version != "" && !isVersion(o.version):
		return fmt.Errorf("--version is %q, which npm would refuse; write it like 1.2.0 or 1.2.0-rc.1", o.version)
	case o.scope != "" && !name.MatchString(o.scope):
		return fmt.Errorf("--scope is %q, which npm would refuse; use lower-case letters, digits and dashes, like @example", o.scope)
	case !name.MatchString(o.name):
		return fmt.Errorf("--name is %q, which npm would refuse; use lower-case letters, digits and dashes; a scope goes in --scope", o.name)
	}
	return nil
}

// checkDefaults reads the defaults as the product will, so that a typo fails here and not on every user's machine.
func (o options) checkDefaults() error {
	values := map[string]string{}
	var variableToFlag []string
	for _, setting := range o.defaults {
		if strings.ContainsAny(setting.value, "'\r\n") {
			return fmt.Errorf("--%s holds an apostrophe or a line break, which cannot be baked in; leave that setting to the config file",
				setting.flag)
		}
		if address, err := url.Parse(setting.value); err == nil && address.User != nil && strings.HasPrefix(address.Scheme, "http") {
			return fmt.Errorf("--%s holds a user name, password or token, which everyone who gets the binary could read; "+
				"remove the part before the @", setting.flag)
		}
		values[setting.variable] = setting.value
		variableToFlag = append(variableToFlag, setting.variable, "--"+setting.flag)
	}
	_, err := config.Load(config.Flags{}, func(name string) string { return values[name] })
	if err != nil {
		return errors.New(strings.NewReplacer(variableToFlag...).Replace(err.Error()))
	}
	return nil
}

// packageName is the launcher's name on npm.
func (o options) packageName() string {
	if o.scope == "" {
		return o.name
	}
	return "@" + o.scope + "/" + o.name
}

func (o options) platformPackageName(t target) string {
	return o.packageName() + "-" + t.nodeOS() + "-" + t.nodeCPU()
}
