package config

import (
	"slices"
	"strings"
)

// location is a project on an instance.
type location struct {
	instance address
	guessed  bool
	project  address
	// hostFrom is the setting that gave the instance.
	hostFrom value
}

func (r *resolver) resolveGitLab() {
	project := r.pick(KeyProject)
	where, err := locate(r.hostFor(project, answerLayer), project)
	if err != nil {
		r.failWith(err.Key, err.Message)
		return
	}
	if where.hostFrom.isSet() {
		r.record(KeyURL, where.hostFrom)
	}
	r.settings.GitLab = GitLab{
		URL: where.instance.String(), URLIsGuessed: where.guessed, Project: where.project.path,
		Ref: r.pick(KeyRef).text, Path: r.folder(), CAFile: r.path(KeyCAFile),
	}
	if project.isSet() && !where.hostFrom.isSet() {
		r.failWith(KeyURL,
			project.subject()+" names a project but no GitLab host; use the project's whole web address, or set gitlab.url (CTC_GITLAB_URL)")
	}
	if !project.isSet() && where.hostFrom.layer < defaultLayer && strings.Contains(where.instance.path, "/") {
		r.warn("%s looks like a project's address, but only names the instance. If it is one, give it as gitlab.project (CTC_GITLAB_PROJECT).",
			where.hostFrom.subject())
	}
	if where.instance.hadPassword || where.project.hadPassword {
		r.warn("The password in the GitLab address is not used. Remove it, and set gitlab.token (CTC_GITLAB_TOKEN).")
	}
	r.warnOfPage(project, where.project.page)
	r.resolveToken(where.instance.origin)
}

// hostFor is gitlab.url, unless project is a bare name and a weaker layer's pasted project gives a better host.
func (r *resolver) hostFor(project value, from layer) value {
	url := r.firstFrom(KeyURL, from)
	for _, other := range r.values[KeyProject] {
		if other.layer < from || (url.isSet() && url.layer <= other.layer) {
			continue
		}
		pasted, err := parseProject(other.text, address{})
		switch {
		case err != nil || pasted.origin == "":
		case other == project:
			return url
		default:
			if where, err := locate(url, other); err == nil {
				other.text = where.instance.String()
				return other
			}
		}
	}
	return url
}

// locate joins gitlab.url and gitlab.project, either of which may be unset, and both of which may name a host.
func locate(url, project value) (location, *Error) {
	where := location{hostFrom: url}
	var err error
	if url.isSet() {
		if where.instance, err = parseInstance(url.text); err != nil {
			return location{}, unreadable(url, err)
		}
	}
	if !project.isSet() {
		return where, nil
	}
	if where.project, err = parseProject(project.text, where.instance); err != nil {
		return location{}, unreadable(project, err)
	}
	pasted := where.project
	if strings.HasSuffix("/"+where.instance.path, "/"+pasted.path) {
		return location{}, &Error{KeyURL, url.subject() + " is " + where.instance.String() + ", which is the project's address; " +
			"make it the instance's alone, like " + where.instance.origin}
	}
	inside, isInside := strings.CutPrefix(pasted.String(), where.instance.String()+"/")
	switch {
	case pasted.origin == "":
	case url.isSet() && !pasted.viaSSH && isInside && isProject(inside):
		where.project.path = inside
	case url.isSet() && pasted.viaSSH && (url.layer <= project.layer || pasted.hostname() == where.instance.hostname()):
		// An SSH address holds no sub-path, and may use a host name of its own.
	case !url.isSet() || project.layer < url.layer:
		where.instance, where.guessed, where.hostFrom = address{origin: pasted.origin}, !pasted.viaSSH, project
	case project.layer == url.layer:
		return location{}, &Error{KeyURL, project.subject() + " is " + pasted.String() + ", which is not on " + where.instance.String() +
			" (" + url.name() + "); correct one of them, or remove the second"}
	}
	return where, nil
}

func unreadable(v value, cause error) *Error {
	return &Error{v.key, v.subject() + " is " + quote(v.text) + ", which " + cause.Error()}
}

// folder is gitlab.path, with "." and "/" meaning the whole project.
func (r *resolver) folder() string {
	folder := r.pick(KeyPath)
	segments := slices.DeleteFunc(strings.Split(tidyPath(folder.text), "/"), func(s string) bool { return s == "." })
	if slices.Contains(segments, "..") || strings.Contains(folder.text, "://") {
		r.fail(folder, "is %s, which is not a folder of the project; name it from the project's top, like specs", quote(folder.text))
		return ""
	}
	return strings.Join(segments, "/")
}

// warnOfPage warns when a pasted page shows other specs than will be served. The page's address is not
// used itself, since it does not say where a ref with a slash ends, nor which folder is the top.
func (r *resolver) warnOfPage(project value, page string) {
	gitLab := r.settings.GitLab
	if page == "" || (gitLab.Ref != "" && r.settings.Origins[KeyPath] != DefaultOrigin) {
		return
	}
	for _, ref := range []string{gitLab.Ref, "main", "master", "HEAD"} {
		if page == ref || strings.HasPrefix(page+"/", strings.TrimSuffix(ref+"/"+gitLab.Path, "/")+"/") {
			return
		}
	}
	r.warn("%s ends in %s, which chooses no branch or folder. If you meant it to, set gitlab.ref and gitlab.path.",
		project.subject(), quote(page))
}
