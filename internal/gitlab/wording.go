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
	// minToken is the length below which a value is a placeholder, and masking it would garble messages.
	minToken = 6
)

// wording writes the message for each failure, naming the setting to change and where it was read.
type wording struct {
	settings config.GitLab
	origins  map[config.Key]string
	host     string
}

func fail(cause Cause, format string, args ...any) *Error {
	return &Error{Cause: cause, message: fmt.Sprintf(format, args...)}
}

// setting is a key with its origin, such as "gitlab.ref (from --ref)".
func (w wording) setting(key config.Key) string {
	if origin := w.origins[key]; origin != "" && origin != config.DefaultOrigin {
		return fmt.Sprintf("%s (from %s)", key, origin)
	}
	return string(key)
}

// hide masks the token, in the forms in which a server may echo it.
func (w wording) hide(text string) string {
	token := string(w.settings.Token)
	if len(token) < minToken {
		return text
	}
	forms := []string{token, url.QueryEscape(token), url.PathEscape(token), base64.RawStdEncoding.EncodeToString([]byte(token))}
	for i, form := range forms {
		forms[i] = regexp.QuoteMeta(form)
	}
	return regexp.MustCompile("(?i)"+strings.Join(forms, "|")).ReplaceAllLiteralString(text, w.settings.Token.String())
}

// quote makes text that we did not write fit for a message: one short inert line, without the token.
func (w wording) quote(text string) string {
	line := []rune(terminal.Clean(strings.Join(strings.Fields(w.hide(text)), " ")))
	if len(line) > maxQuote {
		return string(line[:maxQuote]) + "..."
	}
	return string(line)
}

// folder names the specs folder within a sentence.
func (w wording) folder(path string) string {
	if path == "" {
		return "the project"
	}
	return fmt.Sprintf("the folder %q", w.quote(path))
}

func (w wording) badURL() *Error {
	return fail(NotGitLab, "%s is not a web address. Set it to your GitLab instance, such as https://gitlab.example.com.", w.setting(config.KeyURL))
}

func (w wording) malformedToken() *Error {
	return fail(Token, "%s holds a space, a line break or another character that no token has. Copy the token again.", w.setting(config.KeyToken))
}

func (w wording) badCAFile(err error) *Error {
	return fail(TLS, "Cannot use the CA file: %v. Point %s at a PEM file that holds your CA's certificate.", err, w.setting(config.KeyCAFile))
}

func (w wording) unreachable(reason string) *Error {
	return fail(Unreachable, "Cannot reach GitLab at %s: %s. You may be offline: check the network, VPN or proxy (HTTPS_PROXY, NO_PROXY), and %s.",
		w.host, reason, w.setting(config.KeyURL))
}

func (w wording) outOfTime() *Error {
	failure := w.unreachable("it did not answer in time")
	failure.wrapped = context.DeadlineExceeded
	return failure
}

func (w wording) untrusted(reason string) *Error {
	hint := "Set gitlab.caFile or CTC_GITLAB_CA_FILE to a PEM file that holds your company's CA certificate"
	if w.settings.CAFile != "" {
		hint = fmt.Sprintf("Check that %s names the PEM file of the CA that signed it", w.setting(config.KeyCAFile))
	}
	return fail(TLS, "The TLS certificate of %s is not trusted (%s). %s.", w.host, reason, hint)
}

func (w wording) badTLS(reason string) *Error {
	return fail(TLS, "Cannot make a secure (TLS) connection to %s: %s. Check %s; if it is right, tell the instance's administrator.", w.host, reason, w.setting(config.KeyURL))
}

func (w wording) notGitLab(answer string) *Error {
	failure := fail(NotGitLab, "What answers at %s is not GitLab's API: it sent %s. Check %s, with the instance's sub-path if it has one. "+
		"A proxy in front of GitLab may be asking for a sign-in, or decoding %%2F, which the project's number in gitlab.project avoids.", w.host, answer, w.setting(config.KeyURL))
	failure.foreign = true
	return failure
}

func (w wording) redirected(target string) *Error {
	return fail(Redirect, "%s sent a redirect to %s, which was not followed, so that the token stays with its host. If GitLab is there now, change %s; "+
		"if that is a sign-in page, connect to the VPN or ask for direct access to the API.", w.host, w.quote(target), w.setting(config.KeyURL))
}

func (w wording) tokenRefused(said string) *Error {
	if w.settings.Token == "" {
		return fail(Token, "GitLab at %s wants a token, and none is set (%s). Put one with the read_api scope in gitlab.token or CTC_GITLAB_TOKEN.", w.host, said)
	}
	state := "is wrong, expired or revoked"
	switch lower := strings.ToLower(said); {
	case strings.Contains(lower, "expired"):
		state = "has expired"
	case strings.Contains(lower, "revoked"):
		state = "was revoked"
	}
	return fail(Token, "GitLab at %s refused the token, which %s (%s). Create an access token with the read_api scope, and put it in %s.", w.host, state, said, w.setting(config.KeyToken))
}

func (w wording) forbidden(said string) *Error {
	hint := "The token needs the read_api scope, and at least the Reporter role in the project"
	if w.settings.JobToken {
		hint = "Add this job's project to the job token allowlist of the specs project, or use a token with the read_api scope and the Reporter role"
	}
	return fail(Forbidden, "GitLab at %s denied access to %q (%s). %s: check %s.", w.host, w.quote(w.settings.Project), said, hint, w.setting(config.KeyToken))
}

func (w wording) noProject() *Error {
	access := fmt.Sprintf("and that %s belongs to a member of the project", w.setting(config.KeyToken))
	switch {
	case w.settings.Token == "":
		access = "and if the project is private, put a token with the read_api scope in gitlab.token or CTC_GITLAB_TOKEN: none is set"
	case w.settings.JobToken:
		access = "and note that GitLab hides projects from a job token (CI_JOB_TOKEN) on many routes and in older versions: " + jobTokenHint
	}
	return fail(Project, "The project %q was not found on %s (404), or you cannot see it. Check %s, %s.", w.quote(w.settings.Project), w.host, w.setting(config.KeyProject), access)
}

const jobTokenHint = "put a token with the read_api scope in CTC_GITLAB_TOKEN, or read a checkout of the specs with --specs"

func (w wording) moved(number, projectURL string) string {
	now := "its number, " + number
	if projectURL != "" {
		now = projectURL + " or to " + now
	}
	return fmt.Sprintf("The project %q has moved. Change %s to %s.", w.quote(w.settings.Project), w.setting(config.KeyProject), now)
}

func (w wording) noRef(ref string) *Error {
	project := w.quote(w.settings.Project)
	if ref == "" {
		return fail(Ref, "The project %q has no default branch: its repository is empty. Push the specs to it, or name a branch in gitlab.ref.", project)
	}
	hint := "Check its spelling, and that it was pushed"
	if ref == w.settings.Ref {
		hint = fmt.Sprintf("Check %s, or unset it to use the default branch", w.setting(config.KeyRef))
	}
	return fail(Ref, "The ref %q was not found: the project %q has no such branch, tag or commit, or is empty. %s.", w.quote(ref), project, hint)
}

func (w wording) noCommitBefore(ref string, at time.Time) *Error {
	name := "The default branch"
	if ref != "" {
		name = fmt.Sprintf("The ref %q", w.quote(ref))
	}
	return fail(Ref, "%s has no commit at or before %s. Give a later date.", name, at.Format(time.RFC3339))
}

func (w wording) noFolder(req Request) *Error {
	return fail(Folder, "No specs were found: %s is missing or empty in %q at commit %.8s. Set %s to the folder that holds the specs, and check the ref.",
		w.folder(req.Path), w.quote(w.settings.Project), req.Commit, w.setting(config.KeyPath))
}

func (w wording) rateLimited(wait time.Duration) *Error {
	when := "a minute"
	if wait > 2*time.Minute {
		when = english.Count(int(math.Ceil(wait.Minutes())), "minute")
	} else if wait > 0 {
		when = english.Count(int(math.Ceil(wait.Seconds())), "second")
	}
	return fail(RateLimited, "GitLab at %s is rate limiting requests (429). Try again in %s.", w.host, when)
}

func (w wording) unavailable(reason string) *Error {
	return fail(Unavailable, "GitLab at %s is unavailable (%s). Try again later; if it lasts, tell the instance's administrator.", w.host, reason).retried(2)
}

func (w wording) incomplete(reason string) *Error {
	return fail(Incomplete, "The sync from %s was incomplete: %s. Try again; if it lasts, look for a proxy that alters GitLab's replies.", w.host, reason)
}

func (w wording) tooLarge(req Request, limit string) *Error {
	return fail(TooLarge, "The download is too large: %s holds more than the limit of %s. Point %s at a folder that holds only specs, or move other files out of it.",
		w.folder(req.Path), limit, w.setting(config.KeyPath))
}

// byteCount writes a limit in the unit that it was chosen in.
func byteCount(n int64) string {
	if n%(1<<20) == 0 {
		return fmt.Sprintf("%d MiB", n>>20)
	}
	return fmt.Sprintf("%d bytes", n)
}
