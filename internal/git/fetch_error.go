package git

import (
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"ctc-mcp/internal/english"
	"ctc-mcp/internal/terminal"
)

// Cause is the kind of a failure to fetch.
type Cause string

// The causes.
const (
	Unreachable  Cause = "unreachable"   // no connection, or no answer in time
	Unavailable  Cause = "unavailable"   // a server error or a broken connection
	Denied       Cause = "denied"        // credentials, a host key or a certificate
	NoRepository Cause = "no-repository" // nothing there that git can read
	NoRef        Cause = "no-ref"        // no such branch, tag or commit
	TooLarge     Cause = "too-large"     // over a limit
	Failed       Cause = "failed"        // anything else

	// unsupported is a server that takes no request by id, for a shallow clone, or with that filter.
	unsupported Cause = "unsupported"
)

// FetchError gives the cause of a failure, then advice. It never holds the password.
type FetchError struct {
	Cause   Cause
	message string
}

func (e *FetchError) Error() string { return e.message }

// HasCause says whether err is a FetchError with that cause.
func HasCause(err error, cause Cause) bool {
	failure, ok := errors.AsType[*FetchError](err)
	return ok && failure.Cause == cause
}

func (r Remote) fail(cause Cause, reason, advice string) *FetchError {
	return &FetchError{Cause: cause, message: fmt.Sprintf("cannot fetch from %s: %s; %s", r.Address, reason, advice)}
}

const (
	networkAdvice = "you may be offline: check the network, VPN or proxy, and specsRepo"
	generalAdvice = "check that `git ls-remote` works with that address"
)

func (r Remote) unreachable(reason string) *FetchError {
	return r.fail(Unreachable, reason, networkAdvice)
}

func (r Remote) tooLarge() *FetchError {
	return r.fail(TooLarge, fmt.Sprintf("the download is over the limit of %d MiB, or lists too many files", r.MaxSize>>20),
		"keep the specs in a smaller repository, or read a checkout with --specs")
}

func (r Remote) noRef(ref string) *FetchError {
	if ref == "" {
		return r.fail(NoRef, "it has no default branch, or is empty", "push the specs to it, or name a branch in gitlab.ref")
	}
	return r.fail(NoRef, fmt.Sprintf("it has no branch, tag or commit %q", r.quote(ref)), "check its spelling, and that it was pushed")
}

// failure makes a FetchError of any error but nil and a cancellation.
func (r Remote) failure(ctx context.Context, err error) error {
	failure, isFetchError := errors.AsType[*FetchError](err)
	switch {
	case err == nil:
		return nil
	case errors.Is(ctx.Err(), context.DeadlineExceeded):
		return r.unreachable("it did not answer in time")
	case ctx.Err() != nil:
		return ctx.Err()
	case isFetchError:
		return failure
	case errors.Is(err, ErrNotInstalled):
		return r.fail(Failed, err.Error(), "install it, or set gitlab.project in place of specsRepo")
	default:
		return r.fail(Failed, r.quote(err.Error()), generalAdvice)
	}
}

// symptom is what git, curl or ssh prints for one kind of failure. Git runs with LC_ALL=C, so that is English.
type symptom struct {
	cause   Cause
	phrases []string
	advice  string
}

// symptoms are tried in order, since one failure often prints several lines, the last of them the vaguest.
func symptoms() []symptom {
	return []symptom{
		{unsupported, []string{"does not support shallow", "unadvertised object", "not our ref", "' not supported"}, generalAdvice},
		{Denied, []string{"host key verification failed"}, "run `git ls-remote` with that address once in a terminal, to accept the host's key"},
		{Denied, []string{"certificate"}, "give git your company's CA certificate with `git config --global http.sslCAInfo FILE`"},
		{Denied, []string{"authentication failed", "could not read username", "could not read password", "unable to get password",
			"permission denied", "returned error: 401", "returned error: 403"},
			"git must be able to fetch without a prompt: load your SSH key into an agent, set up a credential helper, " +
				"or put a valid token in the address"},
		{Unreachable, []string{"could not resolve", "failed to connect", "couldn't connect", "unable to connect", "connection refused",
			"timed out", "is unreachable", "no route to host"}, networkAdvice},
		{Failed, []string{"returned error: 429"}, "the host is rate limiting requests: try again later"},
		{NoRepository, []string{"' not found", "repository not found", "could not be found", "does not appear to be a git repository",
			"is this a git repository", "unable to update url base"}, "check specsRepo, and that you may read that repository"},
		{Unavailable, []string{"returned error: 5", "rpc failed", "empty reply", "connection reset", "early eof", "hung up",
			"unexpected disconnect"}, "try again later"},
	}
}

// explain classes what git printed, and quotes the line that tells most.
func (r Remote) explain(stderr string) *FetchError {
	lines := strings.FieldsFunc(stderr, func(c rune) bool { return c == '\n' || c == '\r' })
	// The address is in most lines, and may hold any word.
	address := strings.TrimRight(r.Address, "/")
	for _, s := range symptoms() {
		for _, line := range lines {
			lower := strings.ToLower(strings.ReplaceAll(line, address, ""))
			if slices.ContainsFunc(s.phrases, func(phrase string) bool { return strings.Contains(lower, phrase) }) {
				return r.fail(s.cause, r.quote(line), s.advice)
			}
		}
	}
	if i := slices.IndexFunc(lines, func(line string) bool { return strings.HasPrefix(line, "fatal: ") }); i >= 0 {
		stderr = lines[i]
	}
	return r.fail(Failed, r.quote(stderr), generalAdvice)
}

// quote makes text from git or the server fit for a message: one short line, without the credentials.
func (r Remote) quote(text string) string {
	const longest, shortestToken = 200, 6
	secrets := []string{r.Password, base64.RawStdEncoding.EncodeToString([]byte(r.User + ":" + r.Password))}
	if r.Password == "" || len(r.User) > len(r.Password) {
		secrets = append(secrets, r.User) // The token is in the user's place.
	}
	for _, secret := range secrets {
		if len(secret) >= shortestToken {
			text = strings.NewReplacer(secret, "[hidden]", url.QueryEscape(secret), "[hidden]", url.User(secret).String(), "[hidden]").Replace(text)
		}
	}
	text = strings.TrimPrefix(strings.Join(strings.Fields(text), " "), "fatal: ")
	text = strings.TrimPrefix(text, "unable to access '"+strings.TrimRight(r.Address, "/")+"/': ")
	return english.Clip(terminal.Clean(strings.TrimSuffix(text, ".")), longest)
}
