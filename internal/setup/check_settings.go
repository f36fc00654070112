package setup

import (
	"cmp"
	"errors"
	"os"
	"strconv"
	"strings"

	"ctc-mcp/internal/config"
)

// checkSettings shows each value with its origin. A setting that Load refused fails its own check.
func (d *doctor) checkSettings(err error) {
	bad, _ := errors.AsType[*config.Error](err)
	for _, key := range config.Keys() {
		name, origin, ignored := string(key), d.settings.Origins[key], d.settings.Ignored[key]
		switch {
		case bad != nil && bad.Key == key:
			d.fail(name, "%s", bad.Message)
		case key == config.KeyFile:
			d.checkConfigFile()
		case origin != "" && shownValue(d.settings, key) != "":
			d.pass(name, "%s", strings.TrimSpace(shownValue(d.settings, key)+originNote(origin)+" "+ignored))
		case ignored != "":
			d.warn(name, "%s", ignored)
		}
	}
}

func (d *doctor) checkConfigFile() {
	name, file := string(config.KeyFile), d.settings.File
	state := file + originNote(d.settings.Origins[config.KeyFile])
	if _, err := os.Stat(file); err != nil {
		state = "There is no config file at " + file + "."
	}
	if file == "" {
		state = "There is no home folder to hold a config file."
	}
	if len(d.settings.Warnings) > 0 {
		d.warn(name, "%s %s", state, strings.Join(d.settings.Warnings, " "))
		return
	}
	d.pass(name, "%s", state)
}

// originNote ends a sentence about a value.
func originNote(origin string) string {
	if origin == config.DefaultOrigin {
		return " (" + origin + ")."
	}
	return " (from " + origin + ")."
}

func shownValue(settings config.Settings, key config.Key) string {
	switch key {
	case config.KeyURL:
		return settings.GitLab.URL
	case config.KeyProject:
		return settings.GitLab.Project
	case config.KeyRef:
		return settings.GitLab.Ref
	case config.KeyPath:
		if !settings.IsRemote() {
			return ""
		}
		return cmp.Or(settings.GitLab.Path, "The whole project")
	case config.KeyCAFile:
		return settings.GitLab.CAFile
	case config.KeySpecsDir:
		return settings.SpecsDir
	case config.KeySpecsRepo:
		return settings.SpecsRepo.Address
	case config.KeyOffline:
		return strconv.FormatBool(settings.Offline)
	case config.KeyLogLevel:
		return strings.ToLower(settings.LogLevel.String())
	case config.KeyHTTPPort:
		return strconv.Itoa(settings.HTTPPort)
	case config.KeyCacheDir:
		return settings.CacheDir
	default:
		return "Set, and not shown"
	}
}

func (d *doctor) checkSource() bool {
	const name = "source"
	switch settings := d.settings; {
	case settings.Demo:
		d.pass(name, "The sample specs.")
	case settings.SpecsDir != "":
		d.pass(name, "A local folder.")
	case settings.SpecsRepo.Address != "":
		d.pass(name, "A git repository.")
	case settings.HasSource():
		d.pass(name, "GitLab.")
	default:
		d.fail(name, "No source of specs is set. Run `ctc-mcp init`, or set CTC_GITLAB_PROJECT or CTC_SPECS_REPO, or pass --specs DIR or --demo.")
	}
	return d.settings.HasSource()
}
