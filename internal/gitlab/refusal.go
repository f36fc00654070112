package gitlab

import (
	"cmp"
	"encoding/json"
	"io"
	"net/http"
	"strconv"
	"strings"
	"time"
)

const maxErrorBody = 8 << 10

// refusal classes a reply that holds no answer. A 404 that names what is missing, other than the
// project, is left as Incomplete for the caller, who knows what was asked for.
func (m messages) refusal(resp *http.Response) *Error {
	status := resp.StatusCode
	text, isJSON := readErrorMessage(resp)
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
	case status == http.StatusNotFound && isJSON && namesWhatIsMissing(text):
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

// readErrorMessage is the server's own explanation, if it gave a short one.
func readErrorMessage(resp *http.Response) (text string, isJSON bool) {
	if isWebPage(resp.Header) {
		return "", false
	}
	body, err := io.ReadAll(io.LimitReader(resp.Body, maxErrorBody))
	if err != nil || len(body) == maxErrorBody {
		return "", false // A cut body could end in part of the token, which would not be recognised.
	}
	var reply struct {
		Message     string `json:"message"`
		Error       string `json:"error"`
		Description string `json:"error_description"`
	}
	if json.Unmarshal(body, &reply) == nil {
		return cmp.Or(reply.Message, strings.Trim(reply.Error+": "+reply.Description, ": ")), true
	}
	if json.Valid(body) {
		return "", true
	}
	return string(body), false
}

// statusLine is such as "403 Forbidden", or "403 insufficient_scope: ...".
func (m messages) statusLine(status int, text string) string {
	code := strconv.Itoa(status)
	return strings.TrimSpace(code + " " + cmp.Or(strings.TrimRight(strings.TrimPrefix(m.quote(text), code+" "), "."), http.StatusText(status)))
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
