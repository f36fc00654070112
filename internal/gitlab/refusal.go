package gitlab

import (
	"cmp"
	"encoding/json"
	"io"
	"net/http"
	"strconv"
	"strings"
	"time"

	"ctc-mcp/internal/config"
)

const maxErrorBody = 8 << 10

// refusal classes a reply that holds no answer. A 404 that names what is missing, other than the
// project, is left as Incomplete for the caller, who knows what was asked for.
func (m messages) refusal(resp *http.Response) *Error {
	status := resp.StatusCode
	reply := readErrorReply(resp)
	text, isJSON := reply.text(), reply.isJSON
	said := m.statusLine(status, text)

	var failure *Error
	switch {
	case status == http.StatusOK:
		failure = m.notGitLab("an HTML page")
	case status == http.StatusUnauthorized:
		failure = m.tokenRefused(said)
	case status == http.StatusForbidden:
		failure = m.forbidden(said)
	case status == http.StatusProxyAuthRequired:
		failure = m.unreachable("the proxy wants a sign-in (" + said + ")")
	case status == http.StatusNotFound && strings.Contains(text, "Project Not Found"):
		failure = m.noProject()
	case status == http.StatusNotFound && reply.Message == "404 Not Found":
		// This is all that a fine-grained token is told. An unknown route has the same words under "error".
		failure = m.noProject()
		failure.message += "; a fine-grained token must cover this project, with " + finePermissions +
			"; if all that is right, check " + m.setting(config.KeyURL)
	case status == http.StatusNotFound && isJSON && !namesWhatIsMissing(text):
		failure = m.notGitLab(said)
		failure.message += "; or the project does not exist, or the token cannot see it: check " + m.setting(config.KeyToken)
	case status == http.StatusNotFound && isJSON:
		failure = m.incomplete("GitLab answered " + said)
	case status == http.StatusTooManyRequests:
		return m.throttled(resp.Header)
	case status >= http.StatusInternalServerError, status == http.StatusRequestTimeout:
		failure = m.unavailable(said)
		failure.RetryAfter, _ = retryAfter(resp.Header)
	default:
		failure = m.notGitLab(said)
	}
	if (failure.Cause == Token || failure.Cause == Forbidden) && isWebPage(resp.Header) {
		failure.message += "; the refusal came as a web page, so it may be from a proxy or firewall instead: check the VPN too"
	}
	failure.Status = status
	failure.foreign = failure.foreign || !isJSON
	return failure
}

func (m messages) throttled(header http.Header) *Error {
	wait, given := retryAfter(header)
	failure := m.rateLimited(wait)
	failure.Status, failure.RetryAfter = http.StatusTooManyRequests, wait
	if given {
		return failure.retried(1)
	}
	return failure
}

// namesWhatIsMissing tells "404 Commit Not Found" from the "404 Not Found" of an unknown route.
func namesWhatIsMissing(text string) bool {
	return strings.HasPrefix(text, "404 ") && strings.HasSuffix(text, " Not Found") && text != "404 Not Found"
}

// isMissing says whether GitLab found the project, but not the thing asked for in it.
func (e *Error) isMissing() bool {
	return e.Cause == Incomplete && e.Status == http.StatusNotFound
}

// errorReply is the server's own explanation, if it gave a short one.
type errorReply struct {
	Message     string `json:"message"`
	Error       string `json:"error"`
	Description string `json:"error_description"`

	isJSON bool
	plain  string
}

func (r errorReply) text() string {
	return cmp.Or(r.plain, r.Message, strings.Trim(r.Error+": "+r.Description, ": "))
}

func readErrorReply(resp *http.Response) (reply errorReply) {
	if isWebPage(resp.Header) {
		return errorReply{}
	}
	body, err := io.ReadAll(io.LimitReader(resp.Body, maxErrorBody))
	switch {
	case err != nil || len(body) == maxErrorBody:
		return errorReply{} // A cut body could end in part of the token, which would not be recognised.
	case json.Unmarshal(body, &reply) == nil:
		reply.isJSON = true
		return reply
	case json.Valid(body):
		return errorReply{isJSON: true}
	default:
		return errorReply{plain: string(body)}
	}
}

// statusLine is such as "403 Forbidden", or "403 insufficient_scope: ...".
func (m messages) statusLine(status int, text string) string {
	code := strconv.Itoa(status)
	longest := maxQuote
	if status == http.StatusForbidden && isFineGrained(text) {
		longest = maxRefusalQuote
	}
	text = m.quoteUpTo(text, longest)
	return strings.TrimSpace(code + " " + cmp.Or(strings.TrimRight(strings.TrimPrefix(text, code+" "), "."), http.StatusText(status)))
}

// isFineGrained knows GitLab's refusal of a fine-grained token, which ends with the permissions that it lacks.
func isFineGrained(text string) bool {
	return strings.Contains(text, "granular") || strings.Contains(text, "fine-grained") || strings.Contains(text, "permissions: [")
}

func isWebPage(header http.Header) bool {
	return strings.Contains(strings.ToLower(header.Get("Content-Type")), "html")
}

// retryAfter reads the header in either of its forms: seconds, or a date.
func retryAfter(header http.Header) (wait time.Duration, given bool) {
	value := header.Get("Retry-After")
	if seconds, err := strconv.ParseUint(value, 10, 32); err == nil {
		return time.Duration(seconds) * time.Second, true
	}
	if at, err := http.ParseTime(value); err == nil {
		return max(0, time.Until(at)), true
	}
	return 0, false
}
