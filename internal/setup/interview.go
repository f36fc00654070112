package setup

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"ctc-mcp/internal/config"
	"ctc-mcp/internal/english"
)

// Prompter is a conversation with the person at the terminal.
type Prompter interface {
	Say(text string)
	// Ask gives the line typed, trimmed. A hidden one is not echoed.
	Ask(ctx context.Context, prompt string, hidden bool) (string, error)
}

var (
	errStopped   = errors.New("stopped, and nothing was written")
	errNoProject = errors.New("no project was named, and nothing was written")
)

type interview struct {
	Prompter
	machine Machine
	file    configDraft
	flags   config.Flags
}

// askForSource asks where the specs are, tries the answers, and asks again for the one that is wrong.
// It writes nothing, and gives flags with the answers added.
func askForSource(ctx context.Context, m Machine, flags config.Flags, person Prompter) (config.Flags, error) {
	file, err := openConfig(m, flags)
	if err != nil {
		return flags, err
	}
	given := flags.Answers
	flags.Answers = map[config.Key]string{}
	maps.Copy(flags.Answers, given)
	i := &interview{Prompter: person, machine: m, file: file, flags: flags}
	// An error in the project or its host is what the questions are for. Any other needs an editor.
	if _, err := i.settings(); err != nil && !isAnswerable(err) {
		return flags, err
	}
	for next := projectStage; next != ""; {
		if err := i.askAbout(ctx, next); err != nil {
			return flags, err
		}
		if next, err = i.try(ctx); err != nil {
			return flags, err
		}
	}
	return i.flags, nil
}

func (i *interview) settings() (config.Settings, error) { return i.file.resolve(i.machine, i.flags) }

func isAnswerable(err error) bool {
	bad, ok := errors.AsType[*config.Error](err)
	return ok && slices.Contains([]config.Key{config.KeyURL, config.KeyProject, config.KeyToken, config.KeySpecsRepo}, bad.Key)
}

func (i *interview) askAbout(ctx context.Context, s stage) error {
	switch s {
	case tlsStage:
		return i.askFor(ctx, config.KeyCAFile, "PEM file of your company's certificate authority")
	case refStage:
		return i.askFor(ctx, config.KeyRef, "Branch or tag")
	case folderStage:
		return i.askFor(ctx, config.KeyPath, "Folder of the specs within the project")
	case tokenStage:
		return i.askToken(ctx)
	default:
		if err := i.askProject(ctx); err != nil {
			return err
		}
		return i.askToken(ctx)
	}
}

// askFor takes an empty answer to mean that it was the project that was wrong.
func (i *interview) askFor(ctx context.Context, key config.Key, what string) error {
	answer, err := i.Ask(ctx, what+" (or Enter, to change the project): ", false)
	if err != nil {
		return err
	}
	if answer == "" {
		return i.askAbout(ctx, projectStage)
	}
	i.flags.Answers[key] = answer
	return nil
}

// askProject goes on until there is a source that makes sense.
func (i *interview) askProject(ctx context.Context) error {
	for {
		current, err := i.settings()
		prompt := "Project URL: "
		if source := sourceOf(current); source != "" {
			prompt = fmt.Sprintf("Project URL [%s]: ", source)
		} else if len(i.flags.Answers) == 0 && err == nil {
			i.Say("Paste the address of the GitLab project that holds the specs, or name a local folder.")
			i.Say("For any other repository, or to use your own git credentials and no token, type `git clone ADDRESS`.")
		}
		answer, err := i.Ask(ctx, prompt, false)
		if err != nil {
			return err
		}
		if answer != "" {
			i.answerProject(answer)
		}
		settings, err := i.settings()
		switch bad, _ := errors.AsType[*config.Error](err); {
		case bad != nil && bad.Key != config.KeyToken:
			i.Say(bad.Message)
		case settings.HasSource():
			return nil
		case answer == "":
			return errNoProject
		}
	}
}

func (i *interview) answerProject(answer string) {
	before, _ := i.settings()
	answers := i.flags.Answers
	maps.DeleteFunc(answers, func(key config.Key, _ string) bool { return key != config.KeyToken && key != config.KeyCAFile })
	if address, isRepo := repoIn(answer); isRepo {
		answers[config.KeySpecsRepo] = address
		delete(answers, config.KeyToken)
		return
	}
	answers[config.KeySpecsDir] = answer
	// A mistyped folder stays a folder, so that the error is about a folder.
	if asFolder, _ := i.settings(); !isFolder(asFolder.SpecsDir) && !filepath.IsAbs(answer) && !config.IsLocalPath(answer) {
		delete(answers, config.KeySpecsDir)
		answers[config.KeyProject] = answer
	}
	// A token that was typed for one host is not tried on the next.
	if after, _ := i.settings(); after.GitLab.URL != before.GitLab.URL {
		delete(answers, config.KeyToken)
	}
}

// repoIn recognises an answer that names a git remote: a clone command, or an address on a host that is not GitLab.
func repoIn(answer string) (address string, isRepo bool) {
	if address, found := strings.CutPrefix(answer, "git clone "); found {
		return strings.TrimSpace(address), true
	}
	const otherHosts = `github\.com|bitbucket\.org|(ssh\.)?dev\.azure\.com`
	return answer, regexp.MustCompile(`(?i)^(\w+://([^/]*@)?|[^/]*@)(` + otherHosts + `)[:/]`).MatchString(answer)
}

func sourceOf(settings config.Settings) string {
	if gitLab := settings.GitLab; gitLab.URL != "" && gitLab.Project != "" {
		return gitLab.URL + "/" + gitLab.Project
	}
	return cmp.Or(settings.SpecsRepo.Address, settings.SpecsDir)
}

func (i *interview) askToken(ctx context.Context) error {
	for {
		settings, _ := i.settings()
		if settings.GitLab.Project == "" {
			return nil
		}
		prompt := "Token (hidden; Enter for none, if the project is public): "
		switch {
		case settings.GitLab.Token != "":
			prompt = fmt.Sprintf("Token (hidden; Enter keeps the one from %s): ", settings.Origins[config.KeyToken])
		case settings.GitLab.TokenWithheld:
			prompt = "Token (hidden; it replaces the config file's, which is for another host; Enter for none): "
			fallthrough
		default:
			i.Say("Create a token with the read_api scope at " + settings.GitLab.URL +
				"/-/user_settings/personal_access_tokens?name=ctc-mcp&scopes=read_api")
		}
		answer, err := i.Ask(ctx, prompt, true)
		if err != nil {
			return err
		}
		if answer != "" || settings.GitLab.Token == "" {
			i.flags.Answers[config.KeyToken] = answer
		}
		if _, err = i.settings(); err == nil {
			return nil
		}
		i.Say(err.Error())
	}
}

// try gives the stage to ask about again, or "" when the answers are to be kept.
func (i *interview) try(ctx context.Context) (stage, error) {
	settings, err := i.settings()
	if err != nil {
		i.Say(err.Error())
		return projectStage, nil
	}
	if settings.Offline && settings.SpecsDir == "" {
		i.Say("Offline, so the answers were not tried.")
		return "", nil
	}
	i.Say("Trying " + sourceOf(settings) + " ...")
	t := try(ctx, settings)
	switch {
	case ctx.Err() != nil:
		return "", errStopped
	case t.err == nil:
		i.Say(fmt.Sprintf("Found %s in %s.", english.Count(t.specs.cases, "test case"), english.Count(t.specs.Files, "spec file")))
		return "", nil
	}
	i.Say(t.err.Error())
	if settings.SpecsDir != "" {
		return projectStage, nil
	}
	if t.failed == hostStage {
		answer, err := i.Ask(ctx, "Save the answers anyway? [y/N] ", false)
		if err != nil || strings.HasPrefix(strings.ToLower(answer), "y") {
			return "", err
		}
	}
	return t.failed, nil
}
