package setup

import (
	"cmp"
	"encoding/json"
	"maps"
	"path/filepath"
	"slices"

	"ctc-mcp/internal/config"
)

const switchedOff = `The entry in %s is switched off. Remove its %q key to use it.`

// addEntry plans a client that starts the server itself.
func (p *planner) addEntry(file clientFile) error {
	d, err := openDraft(file.path)
	if err != nil {
		return err
	}
	var existing entry
	found, err := d.Get(&existing, file.entryPath()...)
	if err != nil {
		return err
	}
	if existing.isRemote() {
		p.note("%s reaches %s over HTTP, and is left as it is.", file.path, serverName)
		return nil
	}
	wanted, shown, err := p.entryFor(file, existing)
	if err != nil {
		return err
	}
	if found {
		updateEntry(d, file, existing, wanted, shown)
	} else {
		d.set(wanted, file.entryPath(), shown...)
	}
	p.noteSurprises(file, existing)
	mode := ownerOnly
	if file.shared {
		mode = 0o666
	}
	return p.add(d.change(mode, false))
}

// addPasted prints the entry for a client that is set up in its own dialog.
func (p *planner) addPasted(c client) error {
	wanted, _, err := p.entryFor(clientFile{client: c}, entry{})
	if err != nil {
		return err
	}
	text, err := json.Marshal(map[string]map[string]entry{c.servers(): {serverName: wanted}})
	p.note("For %s, paste this under Settings > Tools > AI Assistant > Model Context Protocol (MCP) > Add, "+
		"and set the working directory to your project:\n  %s", c.title, text)
	return err
}

// noteSurprises names what the user chose earlier that works against the new set-up.
func (p *planner) noteSurprises(file clientFile, existing entry) {
	if source := existing.ownSource(); source != "" && !p.settings.Demo {
		p.note("The entry in %s keeps its own %s, which beats the config file.", file.path, source)
	}
	if setting := existing.otherConfig(p.machine, p.settings.File); setting != "" {
		p.note("The entry in %s keeps its own %s, so it does not read %s.", file.path, setting, p.settings.File)
	}
	if key := existing.offSwitch(); key != "" {
		p.note(switchedOff, file.path, key)
	}
	if start := p.machine.launchFor(file.shared); existing.startsAnother() && existing.Command != start.command {
		p.note("The entry in %s keeps its own command, %s. To have it start this program, remove the entry and run init again.", file.path,
			shownCommand(existing.Command))
	}
	ours, _ := file.ourEntries() // The file has just been read without error.
	for _, key := range slices.Sorted(maps.Keys(ours)) {
		if key != serverName {
			p.note("%s also starts %s as %q. Remove that entry, or the assistant gets each tool twice.", file.path, serverName, key)
		}
	}
}

// entryFor keeps all that the user chose, but for a command that cannot start. shown are the texts that it adds.
func (p *planner) entryFor(file clientFile, existing entry) (wanted entry, shown []string, err error) {
	wanted = existing
	if file.needsType {
		wanted.Type = cmp.Or(wanted.Type, "stdio")
	}
	shown = []string{wanted.Type}
	needsPath := existing.Command == serverName && !file.shared
	broken := !existing.startsAnother() && p.machine.whyNotStart(existing.Command) != ""
	if needsPath || broken || existing.Command == p.machine.copyPath() {
		start, err := p.launch(file)
		if err != nil {
			return entry{}, nil, err
		}
		wanted.Command, wanted.Args = start.command, slices.Concat(start.args, existing.Args)
		shown = append(append(shown, start.command), start.args...)
	}
	for _, option := range p.serverOptions(file, existing) {
		wanted.Args, shown = slices.Concat(wanted.Args, option), append(shown, option...)
	}
	if file.needsArgs && wanted.Args == nil {
		wanted.Args = []string{}
	}
	return wanted, shown, nil
}

// serverOptions are the flags that the server needs and the config file cannot hold.
func (p *planner) serverOptions(file clientFile, existing entry) [][]string {
	var options [][]string
	if p.settings.Demo && existing.ownSource() != "--demo" && existing.ownSource() != "--specs" {
		options = append(options, []string{"--demo"})
	}
	// A desktop app may not be given XDG_CONFIG_HOME.
	unusual := !file.shared && p.settings.File != filepath.Join(p.machine.home(), ".config", serverName, "config.json") && p.hasConfigFile()
	named := p.settings.Transient[config.KeyFile]
	if own, _ := existing.ownConfig(); (named || unusual) && own == "" {
		options = append(options, []string{"--config", p.machine.absolute(p.settings.File)})
	}
	return options
}

// updateEntry touches only the keys that differ, so that the others keep their place and comments.
func updateEntry(d *draft, file clientFile, existing, wanted entry, shown []string) {
	if wanted.Type != existing.Type {
		d.set(wanted.Type, file.entryPath("type"), shown...)
	}
	if wanted.Command != existing.Command {
		d.set(wanted.Command, file.entryPath("command"), append(shown, shownCommand(existing.Command))...)
	}
	if !slices.Equal(wanted.Args, existing.Args) || wanted.Args != nil && existing.Args == nil {
		d.set(wanted.Args, file.entryPath("args"), shown...)
	}
}
