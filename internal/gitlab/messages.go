package gitlab

import (
	"context"
	"encoding/base64"
	"fmt"
	"math"
	"net/url"
	"regexp"
	"strings"
	"time"

	"ctc-mcp/internal/config"
	"ctc-mcp/internal/english"
	"ctc-mcp/internal/terminal"
)

const (
	// maxQuote is how many characters of a server's own words a message repeats.
	maxQuote = 160
	// maxRefusalQuote leaves room for a list of missing permissions.
	maxRefusalQuote = 600
	// minToken is the length below which a value is a placeholder, and masking it would garble messages.
	minToken = 6
)

// messages writes the message for each failure, naming the setting to change and where it was read.
type messages struct {
	settings config.GitLab
	origins  map[config.Key]string
	host     string
}

func fail(cause Cause, format string, args ...any) *Error {
	return &Error{Cause: cause, message: fmt.Sprintf(format, args...)}
}

// setting is a key with its origin, such as "gitlab.ref (from --ref)".
func (m messages) setting(key config.Key) string {
	if origin := m.origins[key]; origin != "" && origin != config.DefaultOrigin {
		return fmt.Sprintf("%s (from %s)", key, origin)
	}
	return string(key)
}

// hide masks the token, in the forms in which a server may echo it.
func (m messages) hide(text string) string {
	token := string(m.settings.Token)
	if len(token) < minToken {
		return text
	}
	forms := []string{token, url.QueryEscape(token), url.PathEscape(token), base64.RawStdEncoding.EncodeToString([]byte(token))}
	for i, form := range forms {
		forms[i] = regexp.QuoteMeta(form)
	}
	return regexp.MustCompile("(?i)"+strings.Join(forms, "|")).ReplaceAllLiteralString(text, m.settings.Token.String())
}

// quote makes text that we did not write fit for a message: one short inert line, without the token.
func (m messages) quote(text string) string { return m.quoteUpTo(text, maxQuote) }

func (m messages) quoteUpTo(text string, longest int) string {
	line := []rune(terminal.Clean(strings.Join(strings.Fields(m.hide(text)), " ")))
	if len(line) > longest {
		return string(line[:longest]) + "..."
	}
	return string(line)
}

// folder names the specs folder within a sentence.
func (m messages) folder(path string) string {
	if path == "" {
		return "the project"
	}
	return fmt.Sprintf("the folder %q", m.quote(path))
}

func (m messages) badURL() *Error {
	return fail(NotGitLab,
		"%s is not a web address; set it to your GitLab instance, such as https://gitlab.example.com", m.setting(config.KeyURL))
}

func (m messages) malformedToken() *Error {
	return fail(Token,
		"%s holds a space, a line break or another character that no token has; copy the token again", m.setting(config.KeyToken))
}

func (m messages) badCAFile(err error) *Error {
	return fail(TLS, "cannot use the CA file: %v; point %s at a PEM file that holds your CA's certificate", err, m.setting(config.KeyCAFile))
}

func (m messages) unreachable(reason string) *Error {
	return fail(Unreachable,
		"cannot reach GitLab at %s: %s; you may be offline: check the network, VPN or proxy (HTTPS_PROXY, NO_PROXY), and %s",
		m.host, reason, m.setting(config.KeyURL))
}

func (m messages) outOfTime() *Error {
	failure := m.unreachable("it did not answer in time")
	failure.wrapped = context.DeadlineExceeded
	return failure
}

func (m messages) untrusted(reason string) *Error {
	hint := "set gitlab.caFile or CTC_GITLAB_CA_FILE to a PEM file that holds your company's CA certificate"
	if m.settings.CAFile != "" {
		hint = fmt.Sprintf("check that %s names the PEM file of the CA that signed it", m.setting(config.KeyCAFile))
	}
	return fail(TLS, "the TLS certificate of %s is not trusted (%s); %s", m.host, reason, hint)
}

func (m messages) badTLS(reason string) *Error {
	return fail(TLS, "cannot make a secure (TLS) connection to %s: %s; check %s; if it is right, tell the instance's administrator",
		m.host, reason, m.setting(config.KeyURL))
}

func (m messages) notGitLab(answer string) *Error {
	failure := fail(NotGitLab, "what answers at %s is not GitLab's API: it sent %s; check %s, with the instance's sub-path if it has one; "+
		"a proxy in front of GitLab may be asking for a sign-in, or decoding %%2F, which the project's number in gitlab.project avoids",
		m.host, answer, m.setting(config.KeyURL))
	failure.foreign = true
	return failure
}

func (m messages) redirected(target string) *Error {
	return fail(Redirect,
		"%s sent a redirect to %s, which was not followed, so that the token stays with its host; if GitLab is there now, change %s; "+
			"if that is a sign-in page, connect to the VPN or ask for direct access to the API", m.host, m.quote(target), m.setting(config.KeyURL))
}

func (m messages) tokenRefused(said string) *Error {
	if m.settings.Token == "" {
		return fail(Token,
			"GitLab at %s wants a token, and none is set (%s); put one with the read_api scope in gitlab.token or CTC_GITLAB_TOKEN", m.host, said)
	}
	state := "is wrong, expired or revoked"
	switch lower := strings.ToLower(said); {
	case strings.Contains(lower, "expired"):
		state = "has expired"
	case strings.Contains(lower, "revoked"):
		state = "was revoked"
	}
	return fail(Token, "GitLab at %s refused the token, which %s (%s); create an access token with the read_api scope, and put it in %s",
		m.host, state, said, m.setting(config.KeyToken))
}

func (m messages) forbidden(said string) *Error {
	hint := "the token needs the read_api scope, and at least the Reporter role in the project"
	if isFineGrained(said) {
		hint = "a fine-grained token needs " + finePermissions + " in this project"
	} else if m.settings.JobToken {
		hint = "add this job's project to the job token allowlist of the specs project, " +
			"or use a token with the read_api scope and the Reporter role"
	}
	return fail(Forbidden,
		"GitLab at %s denied access to %q (%s); %s: check %s", m.host, m.quote(m.settings.Project), said, hint, m.setting(config.KeyToken))
}

func (m messages) noProject() *Error {
	access := fmt.Sprintf("and that %s belongs to a member of the project", m.setting(config.KeyToken))
	switch {
	case m.settings.Token == "":
		access = "and if the project is private, put a token with the read_api scope in gitlab.token or CTC_GITLAB_TOKEN: none is set"
	case m.settings.JobToken:
		access = "and note that GitLab hides projects from a job token (CI_JOB_TOKEN) on many routes and in older versions: " + jobTokenHint
	}
	return fail(Project, "the project %q was not found on %s (404), or you cannot see it; check %s, %s",
		m.quote(m.settings.Project), m.host, m.setting(config.KeyProject), access)
}

const finePermissions = "the permissions Commit: Read and Repository: Read"

const jobTokenHint = "put a token with the read_api scope in CTC_GITLAB_TOKEN, or read a checkout of the specs with --specs"

func (m messages) moved(number, projectURL string) string {
	now := "its number, " + number
	if projectURL != "" {
		now = projectURL + " or to " + now
	}
	return fmt.Sprintf("The project %q has moved. Change %s to %s.", m.quote(m.settings.Project), m.setting(config.KeyProject), now)
}

func (m messages) noRef(ref string) *Error {
	project := m.quote(m.settings.Project)
	if ref == "" {
		return fail(Ref,
			"the project %q has no default branch: its repository is empty; push the specs to it, or name a branch in gitlab.ref", project)
	}
	hint := "check its spelling, and that it was pushed"
	if ref == m.settings.Ref {
		hint = fmt.Sprintf("check %s, or unset it to use the default branch", m.setting(config.KeyRef))
	}
	return fail(Ref,
		"the ref %q was not found: the project %q has no such branch, tag or commit, or is empty; %s", m.quote(ref), project, hint)
}

func (m messages) noCommitBefore(ref string, at time.Time) *Error {
	name := "the default branch"
	if ref != "" {
		name = fmt.Sprintf("the ref %q", m.quote(ref))
	}
	return fail(Ref, "%s has no commit at or before %s; give a later date", name, at.Format(time.RFC3339))
}

func (m messages) noFolder(req Request) *Error {
	return fail(Folder,
		"no specs were found: %s is missing or empty in %q at commit %.8s; set %s to the folder that holds the specs, and check the ref",
		m.folder(req.Path), m.quote(m.settings.Project), req.Commit, m.setting(config.KeyPath))
}

func (m messages) rateLimited(wait time.Duration) *Error {
	when := "a minute"
	if wait > 2*time.Minute {
		when = english.Count(int(math.Ceil(wait.Minutes())), "minute")
	} else if wait > 0 {
		when = english.Count(int(math.Ceil(wait.Seconds())), "second")
	}
	return fail(RateLimited, "GitLab at %s is rate limiting requests (429); try again in %s", m.host, when)
}

func (m messages) unavailable(reason string) *Error {
	return fail(Unavailable,
		"GitLab at %s is unavailable (%s); try again later; if it lasts, tell the instance's administrator", m.host, reason).retried(2)
}

func (m messages) incomplete(reason string) *Error {
	return fail(Incomplete,
		"the sync from %s was incomplete: %s; try again; if it lasts, look for a proxy that alters GitLab's replies", m.host, reason)
}

func (m messages) tooLarge(req Request, limit string) *Error {
	return fail(TooLarge, "the download is too large: %s holds more than the limit of %s; "+
		"point %s at a folder that holds only specs, or move other files out of it",
		m.folder(req.Path), limit, m.setting(config.KeyPath))
}

// byteCount writes a limit in the unit that it was chosen in.
func byteCount(n int64) string {
	if n%(1<<20) == 0 {
		return fmt.Sprintf("%d MiB", n>>20)
	}
	return fmt.Sprintf("%d bytes", n)
}
