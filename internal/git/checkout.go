package git

import (
	"cmp"
	"net/url"
	"os"
	"path/filepath"
	"strings"
)

// Describe gives the commit and the web address of the checkout at top, as far as its files tell without running git.
func Describe(top string) (commit, webURL string) {
	own, common := gitFolders(top)
	return headCommit(own, common), WebURL(remoteURL(readText(filepath.Join(common, "config"))))
}

// readText gives a regular file's text, or nothing.
func readText(path string) string {
	const largest = 64 << 20
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() > largest {
		return ""
	}
	data, _ := os.ReadFile(path)
	return strings.TrimSpace(string(data))
}

// gitFolders gives the folder that holds a checkout's HEAD, and the one that it shares with other worktrees.
func gitFolders(top string) (own, common string) {
	own = filepath.Join(top, ".git")
	if target, ok := strings.CutPrefix(readText(own), "gitdir:"); ok {
		own = pathFrom(top, strings.TrimSpace(target))
	}
	return own, pathFrom(own, readText(filepath.Join(own, "commondir")))
}

// IsWorktree says whether dir is the top of a linked work tree.
func IsWorktree(dir string) bool {
	own, common := gitFolders(dir)
	return filepath.Clean(own) != common
}

func pathFrom(dir, path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(dir, path)
}

func headCommit(own, common string) string {
	const deepestSymbolicRef = 5
	value := readText(filepath.Join(own, "HEAD"))
	for range deepestSymbolicRef {
		ref, symbolic := strings.CutPrefix(value, "ref: ")
		if !symbolic || !filepath.IsLocal(ref) {
			break
		}
		if value = readText(filepath.Join(common, ref)); value == "" {
			value = packedRef(common, ref)
		}
	}
	return ObjectID(value)
}

func packedRef(common, ref string) string {
	for line := range strings.Lines(readText(filepath.Join(common, "packed-refs"))) {
		if id, name, _ := strings.Cut(strings.TrimSpace(line), " "); name == ref {
			return id
		}
	}
	return ""
}

// ObjectID lets only a SHA-1 or SHA-256 name pass.
func ObjectID(text string) string {
	if len(text) != 40 && len(text) != 64 || strings.Trim(text, "0123456789abcdef") != "" {
		return ""
	}
	return text
}

// remoteURL is the address of origin in a git config, or else of the first remote.
func remoteURL(config string) string {
	var section, first string
	for line := range strings.Lines(config) {
		line = strings.TrimSpace(line)
		if strings.HasPrefix(line, "[") {
			section = strings.ToLower(line)
			continue
		}
		key, value, _ := strings.Cut(line, "=")
		if !strings.HasPrefix(section, `[remote "`) || !strings.EqualFold(strings.TrimSpace(key), "url") {
			continue
		}
		value = strings.Trim(value, " \t\"")
		if strings.HasPrefix(section, `[remote "origin"`) {
			return value
		}
		first = cmp.Or(first, value)
	}
	return first
}

// WebURL turns a remote into its project's page, without credentials. A local path has none.
func WebURL(remote string) string {
	if !strings.Contains(remote, "://") {
		// The short form of ssh, user@host:path. One letter before the colon is a Windows drive.
		host, project, ok := strings.Cut(remote[strings.LastIndexByte(remote, '@')+1:], ":")
		if !ok || len(host) < 2 || strings.ContainsAny(host, `/\`) {
			return ""
		}
		remote = "ssh://" + host + "/" + strings.TrimPrefix(project, "/")
	}
	parsed, err := url.Parse(remote)
	// An @ left in the path is the end of a password that held a slash.
	if err != nil || parsed.Hostname() == "" || strings.Contains(parsed.Path+parsed.RawQuery+parsed.Fragment, "@") {
		return ""
	}
	page := url.URL{Scheme: parsed.Scheme, Host: parsed.Host, Path: strings.TrimSuffix(strings.TrimRight(parsed.Path, "/"), ".git")}
	switch parsed.Scheme {
	case "http", "https":
	case "ssh", "git", "git+ssh", "ssh+git":
		page.Scheme, page.Host = "https", strings.TrimSuffix(parsed.Host, ":"+parsed.Port())
	default:
		return ""
	}
	return page.String()
}
