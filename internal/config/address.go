package config

import (
	"errors"
	"net/url"
	"slices"
	"strings"
)

// address is a pasted project or instance, taken apart. It keeps no credentials.
type address struct {
	// origin is "scheme://host:port" without a default port. It is empty for a bare project path.
	origin string
	// path has no slash at either end.
	path string
	// viaSSH says that the scheme and port of origin are only the usual ones.
	viaSSH bool
	// page is the "ref/folder" of a pasted page of files.
	page        string
	hadPassword bool
}

func (a address) String() string { return strings.TrimSuffix(a.origin+"/"+a.path, "/") }

func (a address) hostname() string {
	parsed, err := url.Parse(a.origin)
	if err != nil {
		return ""
	}
	return parsed.Hostname()
}

// errNotAddress goes on from a setting's name and value.
var errNotAddress = errors.New("is not a web address; write it like https://gitlab.example.com")

// parseInstance reads gitlab.url.
func parseInstance(text string) (address, error) {
	if !strings.Contains(text, "://") {
		text = "https://" + text
	}
	a, err := parseURL(text)
	if err != nil || a.viaSSH || looksLikeToken(a.hostname()) {
		return address{}, errNotAddress
	}
	a.path = strings.Trim(strings.TrimSuffix("/"+a.path, "/api/v4"), "/")
	return a, nil
}

var errNotProject = errors.New("is not a project; use group/name, the project's number, or its web or clone address")

var errLocalPath = errors.New("is a path on this machine; for a local folder, use specsDir (CTC_SPECS_DIR, --specs)")

// IsLocalPath knows the paths that could pass for an address: ./qa/specs for one on the host ".", and C:\specs for one on C.
func IsLocalPath(text string) bool {
	first, _, _ := strings.Cut(strings.ReplaceAll(text, `\`, "/"), "/")
	return first == "." || first == ".." || first == "~" || (len(first) == 2 && first[1] == ':')
}

// parseProject reads gitlab.project. instance is the host that is otherwise set, if any.
func parseProject(text string, instance address) (address, error) {
	if IsLocalPath(text) {
		return address{}, errLocalPath
	}
	a, err := parseURL(withScheme(text, instance))
	if err != nil {
		return address{}, errNotProject
	}
	a.path, a.page = cutPage(a.path)
	a.path = strings.TrimSuffix(a.path, ".git")
	number, isByNumber := strings.CutPrefix(strings.TrimPrefix(a.path, "api/v4/"), "projects/")
	if a.origin == "" {
		a.path = strings.TrimPrefix(a.path, "#")
	} else if isByNumber && !a.viaSSH && isNumber(number) {
		// GitLab lets no group be named api or projects.
		a.path = number
	}
	if !isProject(a.path) {
		return address{}, errNotProject
	}
	return a, nil
}

// withScheme makes a URL of the scp-like form, and of an address that was copied without its scheme.
func withScheme(text string, instance address) string {
	if strings.Contains(text, "://") {
		return text
	}
	first, _, _ := strings.Cut(text, "/")
	host, afterColon, colon := strings.Cut(first[strings.LastIndex(first, "@")+1:], ":")
	switch {
	case colon && (strings.Contains(first, "@") || !isNumber(afterColon)):
		cut := len(first) - len(afterColon)
		return "ssh://" + host + "/" + text[cut:]
	case instance.origin != "" && strings.HasSuffix(instance.origin, "//"+strings.ToLower(first)):
		return instance.origin + text[len(first):]
	// A group's name may hold a dot too, so a dot means a host only when no other is known.
	case colon, instance.origin == "" && strings.Contains(first, ".") && strings.Count(strings.Trim(text, "/"), "/") >= 2:
		return "https://" + text
	default:
		return text
	}
}

func parseURL(text string) (address, error) {
	if !strings.Contains(text, "://") {
		path, err := url.PathUnescape(text)
		return address{path: tidyPath(path)}, err
	}
	parsed, err := url.Parse(text)
	if err != nil || parsed.Hostname() == "" {
		return address{}, errNotAddress
	}
	a := address{path: tidyPath(parsed.Path)}
	host := strings.ToLower(strings.TrimSuffix(parsed.Host, ":"))
	switch parsed.Scheme {
	case "https":
		a.origin = "https://" + strings.TrimSuffix(host, ":443")
	case "http":
		a.origin = "http://" + strings.TrimSuffix(host, ":80")
	case "ssh", "git+ssh", "ssh+git", "git":
		a.origin, a.viaSSH = "https://"+strings.TrimSuffix(host, ":"+parsed.Port()), true
	default:
		return address{}, errNotAddress
	}
	_, a.hadPassword = parsed.User.Password()
	return a, nil
}

func tidyPath(path string) string {
	return strings.Join(strings.FieldsFunc(path, func(r rune) bool { return r == '/' || r == '\\' }), "/")
}

// cutPage parts a project from the page of it that was open. GitLab lets no project or subgroup be named tree or blob.
func cutPage(path string) (project, page string) {
	segments := strings.Split(path, "/")
	for i := 2; i < len(segments); i++ {
		if segments[i] != "-" && segments[i] != "tree" && segments[i] != "blob" {
			continue
		}
		rest := segments[i:]
		if rest[0] == "-" {
			rest = rest[1:]
		}
		if len(rest) > 1 && (rest[0] == "tree" || rest[0] == "blob") {
			page = strings.Join(rest[1:], "/")
		}
		return strings.Join(segments[:i], "/"), page
	}
	return path, ""
}

func isProject(path string) bool {
	segments := strings.Split(path, "/")
	return isNumber(path) || (len(segments) > 1 && !strings.ContainsAny(path, " \t\r\n@:?#") && !slices.Contains(segments, ".."))
}

func isNumber(text string) bool {
	return text != "" && strings.Trim(text, "0123456789") == ""
}
