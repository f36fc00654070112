package setup

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"ctc-mcp/internal/config"
)

// checkClients makes one check for each entry of ours, and for each client's file that cannot be read.
func (d *doctor) checkClients() {
	found := false
	for _, c := range clients() {
		for _, file := range c.files(d.machine) {
			entries, err := file.ourEntries()
			if err != nil {
				d.fail("client "+c.name, "%v Until then, %s may start none of its servers.", err, c.title)
			}
			for _, key := range slices.Sorted(maps.Keys(entries)) {
				d.checkEntry(file, key, entries[key])
			}
			found = found || err != nil || len(entries) > 0
		}
	}
	if !found {
		d.pass("clients", "No editor's file lists %s, for this folder or this user. Add it with `ctc-mcp init --client NAME`.", serverName)
	}
}

// cureFor says how to mend the entry called key.
func (f clientFile) cureFor(key string) string {
	switch {
	case key != serverName:
		return fmt.Sprintf("Correct it, or rename it from %q to %q and run init.", key, serverName)
	case !f.shared && f.projectFile != "":
		return fmt.Sprintf("Run `ctc-mcp init --client %s --user --write`.", f.name)
	default:
		return fmt.Sprintf("Run `ctc-mcp init --client %s --write`.", f.name)
	}
}

func (d *doctor) checkEntry(file clientFile, key string, e entry) {
	name, again := "client "+file.name, file.cureFor(key)
	switch fault := d.machine.whyNotStart(e.Command); {
	case file.needsHTTP && e.Headers["Authorization"] != (endpoint{token: d.settings.HTTPToken}).header():
		d.fail(name, "The entry in %s does not send this machine's httpToken. %s", file.path, again)
	case e.isRemote():
		d.pass(name, "%s reaches it over HTTP, so `ctc-mcp serve --http` must be running.", file.path)
	case fault != "" && e.startsAnother():
		d.fail(name, "The entry in %s %s. Install that, or remove the entry and run init.", file.path, fault)
	case fault != "":
		d.fail(name, "The entry in %s %s. %s", file.path, fault, again)
	case file.shared && e.holdsToken():
		d.warn(name, "%s holds a GitLab token, and may get committed. Remove it there, and give it to `ctc-mcp init`.", file.path)
	case d.departure(e) != "":
		d.warn(name, "The entry in %s sets its own %s, so the editor may get other specs than were checked here.", file.path, d.departure(e))
	default:
		d.pass(name, "%s starts %s.", file.path, shownCommand(e.Command))
	}
}

// departure names the setting by which an entry differs from what doctor was run with.
func (d *doctor) departure(e entry) string {
	if i := slices.Index(e.Args, "--config"); i >= 0 && i+1 < len(e.Args) && !isSameFile(e.Args[i+1], d.settings.File) {
		return "--config"
	}
	if source := e.ownSource(); source != "--demo" || !d.settings.Demo {
		return source
	}
	return ""
}

func (e entry) holdsToken() bool {
	return slices.ContainsFunc([]string{config.KeyToken.Variable(), "GITLAB_TOKEN"}, func(variable string) bool {
		token, _ := e.Env[variable].(string)
		return config.IsSet(token) && !strings.HasPrefix(token, "$")
	})
}
