package setup

import (
	"fmt"
	"path/filepath"
	"slices"

	"ctc-mcp/internal/atomicfile"
	"ctc-mcp/internal/config"
)

// Plan is all that init would do. Making one writes nothing, so a file that is refused stops every change.
type Plan struct {
	// Changes starts with the config file.
	Changes []*Change `json:"changes"`
	Notes   []string  `json:"notes,omitempty"`
	// HasSource says whether there will be specs to serve.
	HasSource bool `json:"hasSource"`
}

type planner struct {
	Plan
	machine  Machine
	settings config.Settings
}

// newPlan works out the changes to the config file and to the clients' files.
func newPlan(m Machine, request Request) (*Plan, error) {
	chosen, err := findClients(request.Clients)
	if err != nil {
		return nil, err
	}
	p := &planner{machine: m}
	at, err := p.addConfig(request.Flags, slices.ContainsFunc(chosen, func(c client) bool { return c.needsHTTP }))
	if err != nil {
		return nil, err
	}
	for _, c := range chosen {
		switch {
		case c.needsHTTP:
			err = p.addStudio(c, at)
		case c.needsPaste:
			err = p.addPasted(c)
		default:
			err = p.addClient(c, request.User)
		}
		if err != nil {
			return nil, err
		}
	}
	return &p.Plan, nil
}

// apply makes the changes, and stops at the first that fails. If a file is read-only, it makes none.
func (p *Plan) apply() error {
	for _, change := range p.Changes {
		if err := atomicfile.CheckWritable(change.Path); err != nil && change.Diff != "" {
			return change.cannotWrite(err)
		}
	}
	for _, change := range p.Changes {
		if err := change.apply(); err != nil {
			return err
		}
	}
	return nil
}

func (p *planner) addConfig(flags config.Flags, needsHTTP bool) (at endpoint, err error) {
	d, err := openConfig(p.machine, flags)
	if err != nil {
		return at, err
	}
	if p.settings, err = d.resolve(p.machine, flags); err != nil {
		return at, err
	}
	p.Notes, p.HasSource = slices.Clone(p.settings.Warnings), p.settings.HasSource()
	_, tokenAsked := flags.Answers[config.KeyToken]
	if err := d.keep(p.machine, p.settings, tokenAsked); err != nil {
		return at, err
	}
	if gitLab := p.settings.GitLab; gitLab.Project != "" && !tokenAsked && (gitLab.Token == "" || gitLab.JobToken) {
		p.note("No token is set, which is enough only for a public project. To store one, run `ctc-mcp init` on a terminal, " +
			"or with CTC_GITLAB_TOKEN and --write.")
	}
	if needsHTTP {
		if at, err = chooseEndpoint(p.settings); err != nil {
			return at, err
		}
		d.keepEndpoint(at)
	}
	return at, p.add(d.change(ownerOnly, true))
}

func (p *planner) hasConfigFile() bool { return len(p.Changes[0].after) > 0 }

func (p *planner) addClient(c client, user bool) error {
	files := slices.DeleteFunc(c.files(p.machine), func(file clientFile) bool { return user && file.shared })
	if len(files) == 0 {
		return fmt.Errorf("there is no home folder to find the settings of %s in; set HOME", c.title)
	}
	if files[0].shared && p.machine.Dir == p.machine.home() {
		p.note("%s reads %s only when it opens your home folder. Run init in your project, or add --user.", c.title, files[0].path)
	}
	return p.addEntry(files[0])
}

// launch picks a file's command, and plans what that needs.
func (p *planner) launch(file clientFile) (launch, error) {
	start := p.machine.launchFor(file.shared)
	if file.shared && filepath.IsAbs(start.command) {
		p.note("%s is not on PATH, so %s gets a path that holds on this machine only. Before you commit it, "+
			"install %[1]s and make that the command.", serverName, file.path)
	}
	if !start.needsCopy || slices.ContainsFunc(p.Changes, func(c *Change) bool { return c.Path == start.command }) {
		return start, nil
	}
	p.note("This program runs from a temporary folder, so clients start a copy of it, %s. Run init again to update that copy.", start.command)
	return start, p.add(copyOf(p.machine.Executable, start.command))
}

func (p *planner) add(change *Change, err error) error {
	if err == nil {
		p.Changes = append(p.Changes, change)
	}
	return err
}

func (p *planner) note(format string, args ...any) {
	p.Notes = append(p.Notes, fmt.Sprintf(format, args...))
}
