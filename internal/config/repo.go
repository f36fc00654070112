package config

import (
	"errors"
	"net/url"
	"path/filepath"
	"strings"
	"unicode"
)

// Repo is a git remote that holds the specs.
type Repo struct {
	// Address is safe to show and to store. A path on this machine is absolute.
	Address string
	// User and Password are what stood before the host of an HTTP address. Some hosts take a token as the user.
	User, Password Secret
}

// resolveRepo reads specsRepo, and the ref and path that it shares with GitLab.
func (r *resolver) resolveRepo() {
	v := r.pick(KeySpecsRepo)
	repo, err := parseRepo(v.text)
	if err != nil {
		r.fail(v, "%v", err)
		return
	}
	if isPath(repo.Address) {
		if repo.Address = r.path(KeySpecsRepo); repo.Address == "" {
			return
		}
		if absolute, err := filepath.Abs(repo.Address); err == nil {
			repo.Address = absolute
		}
	}
	r.settings.SpecsRepo = repo
	r.settings.GitLab = GitLab{Ref: r.pick(KeyRef).text, Path: r.folder()}
}

// isPath follows git: a colon before any slash makes host:path, unless it ends a drive letter.
func isPath(address string) bool {
	first, _, _ := strings.Cut(address, "/")
	return IsLocalPath(address) || !strings.Contains(first, ":")
}

// These errors go on from the setting's name, and never quote its value.
var (
	errNotRepo     = errors.New("is not a path or address of a git repository; write it as you would after `git clone`")
	errBadPassword = errors.New("has a password that cannot be told from the address; write its special characters as %2F, %40 and so on")
)

// parseRepo takes the credentials out of an address.
func parseRepo(text string) (Repo, error) {
	if strings.HasPrefix(text, "-") || strings.ContainsFunc(text, unicode.IsControl) {
		return Repo{}, errNotRepo
	}
	scheme, rest, isURL := strings.Cut(text, "://")
	if !isURL {
		// With no scheme, git would take user:password@host/path for a path on the host "user".
		if before, _, found := strings.Cut(text, "@"); found && !isPath(text) && strings.Contains(before, ":") {
			return Repo{}, errNotRepo
		}
		return Repo{Address: text}, nil
	}
	authority, path := rest, ""
	if slash := strings.IndexByte(rest, '/'); slash >= 0 {
		authority, path = rest[:slash], rest[slash:]
	}
	at := strings.LastIndexByte(authority, '@')
	isHTTP := strings.HasSuffix(strings.ToLower(scheme), "http") || strings.HasSuffix(strings.ToLower(scheme), "https")
	switch {
	case strings.Contains(path, "@") && strings.Contains(authority, ":"):
		return Repo{}, errBadPassword
	case isHTTP && (authority[at+1:] == "" || strings.ContainsAny(authority[at+1:]+path, "?#")):
		return Repo{}, errNotRepo
	case at < 0:
		return Repo{Address: text}, nil
	}
	user, password, _ := strings.Cut(authority[:at], ":")
	if !isHTTP {
		// SSH needs its user, and takes no password in an address.
		return Repo{Address: scheme + "://" + user + authority[at:] + path}, nil
	}
	repo := Repo{Address: scheme + "://" + authority[at+1:] + path, User: unescapeSecret(user), Password: unescapeSecret(password)}
	if strings.ContainsFunc(string(repo.User+repo.Password), unicode.IsControl) {
		return Repo{}, errNotRepo
	}
	return repo, nil
}

// unescapeSecret keeps a % that starts no escape, as git does.
func unescapeSecret(text string) Secret {
	if unescaped, err := url.PathUnescape(text); err == nil {
		return Secret(unescaped)
	}
	return Secret(text)
}
