package setup

import (
	"context"
	"errors"

	"ctc-mcp/internal/config"
)

// Request is what init was asked to set up.
type Request struct {
	Flags   config.Flags
	Clients []string
	// User picks each client's user file in place of its project file. Write makes the changes.
	User, Write bool
}

// Init plans the changes, and with Write makes them. If person is not nil, and has something
// to be asked, their answers are saved either way.
func Init(ctx context.Context, m Machine, request Request, person Prompter) (*Plan, error) {
	// A mistyped client is refused before any question is put.
	if _, err := findClients(request.Clients); err != nil {
		return nil, err
	}
	if person != nil && request.needsAnswers(m) {
		answered, err := saveAnswers(ctx, m, request.Flags, person)
		if err == nil {
			request.Flags = answered
		} else if !errors.Is(err, errNoProject) || len(request.Clients) == 0 {
			return nil, err
		}
	}
	plan, err := newPlan(m, request)
	switch {
	case err != nil:
		return nil, err
	case len(request.Clients) == 0 && request.Flags.Demo:
		return nil, errors.New("--demo is not stored in the config file; add --client NAME, to give an editor the sample specs")
	case len(request.Clients) == 0 && !plan.HasSource && plan.Changes[0].Diff == "":
		return nil, errors.New("there is no terminal to ask on, and no project was given; " +
			"run `ctc-mcp init --project URL --write`, with the token in CTC_GITLAB_TOKEN, or `ctc-mcp init --repo ADDRESS --write`")
	case request.Write:
		return plan, plan.apply()
	default:
		return plan, nil
	}
}

// needsAnswers is true of a bare init, and of any that would leave the server with no specs.
func (r Request) needsAnswers(m Machine) bool {
	// Errors in the settings are reported by whichever step comes next.
	settings, _ := config.Load(r.Flags, m.Getenv)
	return !settings.Demo && (!settings.HasSource() || (len(r.Clients) == 0 && !r.Write))
}

// saveAnswers writes the config file at once, so that a client's broken file cannot cost the answers.
func saveAnswers(ctx context.Context, m Machine, flags config.Flags, person Prompter) (config.Flags, error) {
	flags, err := askForSource(ctx, m, flags, person)
	if err != nil {
		return flags, err
	}
	plan, err := newPlan(m, Request{Flags: flags})
	if err == nil {
		err = plan.apply()
	}
	if err == nil && plan.Changes[0].Written {
		person.Say("Wrote " + plan.Changes[0].Path + ", which only you can read.")
	}
	return flags, err
}
