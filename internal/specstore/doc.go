// Package specstore serves the current copy of the specs, and earlier ones.
//
// [New] takes the settings and picks a source: GitLab, a git remote, a local folder or the demo. [Store.With] checks
// the source if that is due, and calls a function with a [Copy]: an open index and where it came from. Fetched files
// are kept in the cache, and whatever the cache loses is rebuilt or fetched again.
//
// Slow work (a check of the source, a rebuild of an index) runs as a task that belongs to the Store.
// Callers share a task and each waits with its own timeouts, so one that gives up stops no other.
//
// Start at copy.go, then check.go and fetch.go. source.go defines a source, and gitlab.go, remote.go, folder.go and
// demo.go implement one each. history.go and revisions.go read earlier specs. docs/cache.md states the rules of freshness.
package specstore
