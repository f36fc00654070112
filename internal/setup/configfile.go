package setup

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"strconv"
	"strings"

	"ctc-mcp/internal/config"
)

// configDraft is the config file being edited.
type configDraft struct{ *draft }

// openConfig finds and reads the config file, which need not exist yet.
func openConfig(m Machine, flags config.Flags) (configDraft, error) {
	// Only the file's place is needed here. Any other error shows when the settings are resolved.
	settings, _ := config.Preview(flags, m.Getenv, nil)
	if settings.File == "" {
		return configDraft{}, errors.New("there is no home folder to keep the config file in; set HOME, or name a file with --config")
	}
	d, err := openDraft(settings.File)
	return configDraft{d}, err
}

// resolve gives the settings that flags and the environment make with the file as it was found.
func (d configDraft) resolve(m Machine, flags config.Flags) (config.Settings, error) {
	return config.Preview(flags, m.Getenv, d.before)
}

// keep stores what was given for this run only, so that a server started by an editor has it too.
func (d configDraft) keep(m Machine, settings config.Settings, tokenAsked bool) error {
	given, gitLab := settings.Transient, settings.GitLab
	if given[config.KeySpecsDir] {
		if !isFolder(settings.SpecsDir) {
			return fmt.Errorf("%s names %s, which is not a folder; correct the path", settings.Origins[config.KeySpecsDir], settings.SpecsDir)
		}
		d.store(config.KeySpecsDir, m.absolute(settings.SpecsDir))
	}
	if given[config.KeySpecsRepo] {
		d.keepRepo(settings.SpecsRepo)
	}
	if given[config.KeyURL] || given[config.KeyProject] {
		d.keepProject(gitLab)
	}
	// Beside a new host, the old token would become that host's token.
	if gitLab.TokenWithheld && !given[config.KeyToken] && !tokenAsked {
		return fmt.Errorf("%s holds a token for another host than %s; set CTC_GITLAB_TOKEN to replace it, or remove it from the file", d.path,
			gitLab.URL)
	}
	if given[config.KeyToken] && (gitLab.Project != "" || settings.Origins[config.KeyToken] == config.KeyToken.Variable()) {
		d.store(config.KeyToken, string(gitLab.Token))
	} else if gitLab.TokenWithheld {
		d.store(config.KeyToken, "")
	}
	if given[config.KeyRef] {
		d.store(config.KeyRef, gitLab.Ref)
	}
	if given[config.KeyPath] {
		d.store(config.KeyPath, cmp.Or(gitLab.Path, "."))
	}
	if given[config.KeyCAFile] {
		d.store(config.KeyCAFile, m.absolute(gitLab.CAFile))
	}
	return nil
}

func (d configDraft) keepProject(gitLab config.GitLab) {
	if gitLab.URLIsGuessed {
		// The address stays whole, since where its instance ends is not known.
		d.store(config.KeyURL, "")
		d.store(config.KeyProject, gitLab.URL+"/"+gitLab.Project)
	} else {
		d.store(config.KeyURL, gitLab.URL)
		d.store(config.KeyProject, gitLab.Project)
	}
	if gitLab.Project != "" {
		d.store(config.KeySpecsDir, "")
		d.store(config.KeySpecsRepo, "")
	}
}

// keepRepo puts any credentials back into the address, and then keeps it out of the diff.
func (d configDraft) keepRepo(repo config.Repo) {
	d.store(config.KeySpecsDir, "")
	if repo.User+repo.Password == "" {
		d.store(config.KeySpecsRepo, repo.Address)
		return
	}
	user := url.User(string(repo.User))
	if repo.Password != "" {
		user = url.UserPassword(string(repo.User), string(repo.Password))
	}
	if address := strings.Replace(repo.Address, "://", "://"+user.String()+"@", 1); d.stored(config.KeySpecsRepo) != address {
		d.set(address, d.pathOf(config.KeySpecsRepo))
	}
}

func (d configDraft) holdsSecret() bool {
	return config.IsSet(d.stored(config.KeyToken)) || config.IsSet(d.stored(config.KeyHTTPToken)) ||
		hasCredentials(d.stored(config.KeySpecsRepo))
}

// hasCredentials says whether a git remote's HTTP address holds a password, or a user that may be a token.
func hasCredentials(address string) bool {
	return regexp.MustCompile(`(?i)^\s*https?://[^/]*@`).MatchString(address)
}

func (d configDraft) keepEndpoint(at endpoint) {
	if port := strconv.Itoa(at.port); d.stored(config.KeyHTTPPort) != port {
		d.set(at.port, d.pathOf(config.KeyHTTPPort), port)
	}
	d.store(config.KeyHTTPToken, string(at.token))
}

// store sets a key if it differs. An empty value is as good as none, so no key ever has to be removed.
func (d configDraft) store(key config.Key, value string) {
	switch {
	case d.stored(key) == value:
	case key.IsSecret():
		d.set(value, d.pathOf(key))
	default:
		d.set(value, d.pathOf(key), value)
	}
}

func (d configDraft) stored(key config.Key) string {
	var raw json.RawMessage
	if found, _ := d.Get(&raw, d.pathOf(key)...); !found {
		return ""
	}
	var text string
	if json.Unmarshal(raw, &text) != nil {
		return string(raw)
	}
	return text
}

func (d configDraft) pathOf(key config.Key) []string {
	return d.Spelling(strings.Split(string(key), ".")...)
}
