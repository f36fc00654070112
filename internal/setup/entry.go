package setup

import (
	"cmp"
	"encoding/json"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"ctc-mcp/internal/config"
)

// entry is a server in a client's file.
type entry struct {
	Type    string            `json:"type,omitempty"`
	Command string            `json:"command,omitempty"`
	Args    []string          `json:"args,omitempty"`
	Env     map[string]any    `json:"env,omitempty"`
	URL     string            `json:"url,omitempty"`
	HTTPURL string            `json:"httpUrl,omitempty"`
	Headers map[string]string `json:"headers,omitempty"`
}

func (e entry) isRemote() bool { return e.Command == "" && cmp.Or(e.URL, e.HTTPURL) != "" }

// startsUs knows this program by its name, to which a release adds its version and platform.
func (e entry) startsUs() bool { return strings.HasPrefix(filepath.Base(e.Command), serverName) }

// startsAnother is true of npx, a wrapper or another server. Changing such a command would orphan its args.
func (e entry) startsAnother() bool {
	argsFitUs := len(e.Args) == 0 || e.Args[0] == "serve" || strings.HasPrefix(e.Args[0], "--")
	return isRunner(e.Command) || (e.Command != "" && !e.startsUs() && !argsFitUs)
}

// ownSource names the setting by which the entry chooses its specs, whatever the config file says.
func (e entry) ownSource() string {
	for _, flag := range []string{"--demo", "--specs"} {
		if slices.Contains(e.Args, flag) {
			return flag
		}
	}
	for _, key := range []config.Key{config.KeySpecsDir, config.KeyProject} {
		if e.Env[key.Variable()] != nil {
			return key.Variable()
		}
	}
	return ""
}

func (f clientFile) entryPath(keys ...string) []string {
	return append([]string{f.servers(), serverName}, keys...)
}

// ourEntries finds ours by name or by command, since people add it by hand under other names.
func (f clientFile) ourEntries() (map[string]entry, error) {
	d, err := openDraft(f.path)
	if err != nil {
		return nil, err
	}
	var servers map[string]json.RawMessage
	if _, err := d.Get(&servers, f.servers()); err != nil {
		return nil, err
	}
	ours := map[string]entry{}
	for name := range servers {
		var e entry
		found, err := d.Get(&e, f.servers(), name)
		if name == serverName && err != nil {
			return nil, err
		}
		if found && (name == serverName || e.startsUs()) {
			ours[name] = e
		}
	}
	return ours, nil
}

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
		mode = 0o644
	}
	return p.add(d.change(mode, false))
}

// noteSurprises names what the user chose earlier that works against the new set-up.
func (p *planner) noteSurprises(file clientFile, existing entry) {
	if source := existing.ownSource(); source != "" && !p.settings.Demo {
		p.note("The entry in %s keeps its own %s, which beats the config file.", file.path, source)
	}
	if start := p.machine.launchFor(file.shared); existing.startsAnother() && existing.Command != start.command {
		p.note("The entry in %s keeps its own command, %s. To have it start this program, remove the entry and run init again.", file.path, shownCommand(existing.Command))
	}
	ours, _ := file.ourEntries() // The file has just been read without fault.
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
	if (named || unusual) && !slices.Contains(existing.Args, "--config") && existing.Env[config.KeyFile.Variable()] == nil {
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
	if !slices.Equal(wanted.Args, existing.Args) {
		d.set(wanted.Args, file.entryPath("args"), shown...)
	}
}
