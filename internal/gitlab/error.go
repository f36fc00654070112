package gitlab

import "time"

// Cause is the kind of a failure.
type Cause string

// The causes.
const (
	Unreachable Cause = "unreachable"  // no connection, or no answer in time
	TLS         Cause = "tls"          // the certificate, or the CA file
	NotGitLab   Cause = "not-gitlab"   // something other than GitLab's API answered
	Token       Cause = "token"        // wrong, expired or revoked
	Forbidden   Cause = "forbidden"    // the token lacks a scope or a role
	Project     Cause = "project"      // no such project, for this token
	Ref         Cause = "ref"          // no such branch, tag or commit
	Folder      Cause = "folder"       // no such folder at that commit
	RateLimited Cause = "rate-limited" // too many requests
	Unavailable Cause = "unavailable"  // a server error or a broken connection
	Incomplete  Cause = "incomplete"   // what arrived is not all of the files
	TooLarge    Cause = "too-large"    // over a limit
	Redirect    Cause = "redirect"     // sent to another origin
)

// Error is a failure in words for the user: the cause, then the hint. It never holds the token.
type Error struct {
	Cause Cause
	// Status is the HTTP status, if that is what failed.
	Status int
	// RetryAfter is how long the server asked us to wait, if it did.
	RetryAfter time.Duration

	message string
	// retries is how many more tries this failure is worth.
	retries int
	// foreign says that the reply may be another site's, on the same host as GitLab.
	foreign bool
	// movedTo is the number of a project that has moved.
	movedTo string
	// wrapped is only ever a sentinel: errors from the network can quote the server, and so the token.
	wrapped error
}

func (e *Error) Error() string { return e.message }

// Unwrap lets errors.Is find context.DeadlineExceeded.
func (e *Error) Unwrap() error { return e.wrapped }

// retried marks a failure as worth more tries.
func (e *Error) retried(times int) *Error {
	e.retries = times
	return e
}
