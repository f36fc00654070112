package config

import (
	"strings"
)

// SharedTokenVariable is where other GitLab tools keep a token too.
const SharedTokenVariable = "GITLAB_TOKEN"

// resolveToken takes the first token that may be sent to origin.
func (r *resolver) resolveToken(origin string) {
	job := r.variable(KeyToken, "CI_JOB_TOKEN", defaultLayer)
	r.add(r.variable(KeyToken, SharedTokenVariable, defaultLayer))
	r.add(job)
	for _, token := range r.values[KeyToken] {
		isJob := token.origin == job.origin
		switch {
		case isJob && !r.isCIServer(origin):
			r.withhold(token, origin, "it goes only to CI_SERVER_URL")
		case token.layer == fileLayer && r.fileHost() != "" && r.fileHost() != origin:
			r.settings.GitLab.TokenWithheld = true
			r.withhold(token, origin, "it is for "+r.fileHost())
		default:
			r.settings.GitLab.Token, r.settings.GitLab.JobToken = r.secret(token), isJob || isJobToken(token.text, clean(job.text))
			r.record(KeyToken, token)
			if strings.HasPrefix(token.text, "$") || strings.HasPrefix(token.text, "%") {
				r.warn("%s looks like the name of a variable, which nothing has filled in. Give the token itself.", token.subject())
			}
			return
		}
	}
}

// isJobToken knows one that was passed on under another name, which GitLab ignores unless it is sent as a job token.
func isJobToken(token, ciJobToken string) bool {
	return token == ciJobToken || strings.HasPrefix(token, "glcbt-")
}

func (r *resolver) withhold(token value, origin, why string) {
	if origin == "" || r.settings.GitLab.Project == "" {
		return
	}
	r.ignore(token, why)
	r.warn("%s is not sent to %s: %s. If that host needs a token, set CTC_GITLAB_TOKEN.", token.name(), origin, why)
}

func (r *resolver) isCIServer(origin string) bool {
	server, err := parseInstance(clean(r.getenv("CI_SERVER_URL")))
	return err == nil && server.origin == origin
}

// fileHost is the host that the config file's token is for: the one that the file, with this build's
// defaults, leads to whatever the environment says. It is empty when they name none.
func (r *resolver) fileHost() string {
	project := r.firstFrom(KeyProject, fileLayer)
	url := r.hostFor(project, fileLayer)
	where, err := locate(url, project)
	if err != nil && url.isSet() && url.layer < defaultLayer {
		where, err = locate(url, value{})
	}
	switch {
	case err != nil:
		return "the host that the file names"
	case where.hostFrom.layer == defaultLayer && where.project.origin == "":
		return ""
	default:
		return where.instance.origin
	}
}

// secret refuses what no HTTP header can carry, without showing it.
func (r *resolver) secret(token value) Secret {
	if !Secret(token.text).FitsHeader() {
		r.fail(token, "holds a space, a line break or another character that no token has; paste the token again, by itself")
		return ""
	}
	return Secret(token.text)
}
