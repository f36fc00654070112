package setup

import (
	"cmp"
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
				d.fail("client "+c.name, "%v. Until then, %s may start none of its servers.", err, c.title)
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

// hintFor says how to fix the entry called key.
func (f clientFile) hintFor(key string) string {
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
	name, again := "client "+file.name, file.hintFor(key)
	switch reason := d.machine.whyNotStart(e.Command); {
	case file.needsHTTP && e.Headers["Authorization"] != (endpoint{token: d.settings.HTTPToken}).header():
		d.fail(name, "The entry in %s does not send this machine's httpToken. %s", file.path, again)
	case e.offSwitch() != "":
		d.warn(name, switchedOff, file.path, e.offSwitch())
	case e.isRemote():
		d.pass(name, "%s reaches it over HTTP, so `ctc-mcp serve --http` must be running.", file.path)
	case reason != "" && e.isCommandLine():
		d.fail(name, `The entry in %s has arguments in its "command", which most clients cannot start. Move them to "args".`, file.path)
	case reason != "" && e.startsAnother():
		d.fail(name, "The entry in %s %s. Install that, or remove the entry and run init.", file.path, reason)
	case reason != "":
		d.fail(name, "The entry in %s %s. %s", file.path, reason, again)
	case file.shared && e.holdsToken():
		d.warn(name, "%s holds a token, and may get committed. Remove it there, and give it to `ctc-mcp init`.", file.path)
	case d.departure(e) != "":
		d.warn(name, "The entry in %s sets its own %s, so the editor may get other specs than were checked here.", file.path, d.departure(e))
	case d.shellOnly(e) != "":
		d.warn(name, "The editor that reads %s may not be given this shell's %s. Run `ctc-mcp init --write` to store the settings.", file.path,
			d.shellOnly(e))
	default:
		d.pass(name, "%s starts %s.", file.path, shownCommand(e.Command))
	}
}

// departure names the setting by which an entry differs from what doctor was run with.
func (d *doctor) departure(e entry) string {
	source := e.ownSource()
	if source == "--demo" && d.settings.Demo {
		source = ""
	}
	return cmp.Or(e.otherConfig(d.machine, d.settings.File), source)
}

// shellOnly lists the variables that the specs depend on, and that the entry does not pass on.
func (d *doctor) shellOnly(e entry) string {
	var names []string
	for _, key := range append(sourceKeys(), config.KeyToken, config.KeyCAFile) {
		origin := d.settings.Origins[key]
		isVariable := d.settings.Transient[key] && !strings.HasPrefix(origin, "--")
		if isVariable && e.variable(origin)+e.variable(key.Variable()) == "" && !slices.Contains(names, origin) {
			names = append(names, origin)
		}
	}
	return strings.Join(names, ", ")
}
