package repo

import (
	"cmp"
	"os"
	"path/filepath"
	"time"

	"ctc-mcp/internal/git"
)

// readGit fills in the commit and the web address, as far as they can be known without running git.
func (r *Root) readGit() {
	top, inGit := above(r.Dir, ".git")
	if r.InGit = inGit; inGit {
		r.Commit, r.URL = git.Describe(top)
	}
	// GitLab CI knows better: its clone URL may name an internal host, and a job may have no .git at all.
	if job := os.Getenv("CI_PROJECT_DIR"); job != "" {
		job, err := resolve(job)
		if _, inJob := (&Root{Dir: job}).Rel(r.Dir); err == nil && (job == top || !inGit && inJob) {
			top = job
			r.Commit = cmp.Or(r.Commit, git.ObjectID(os.Getenv("CI_COMMIT_SHA")))
			if at, err := time.Parse(time.RFC3339, os.Getenv("CI_COMMIT_TIMESTAMP")); err == nil && r.Commit == os.Getenv("CI_COMMIT_SHA") {
				r.CommittedAt = at.UTC()
			}
			r.URL = cmp.Or(git.WebURL(os.Getenv("CI_PROJECT_URL")), r.URL)
		}
	}
	if prefix, _ := (&Root{Dir: top}).Rel(r.Dir); prefix != "." {
		r.Prefix = prefix
	}
}

// PathInCheckout gives a folder's path from the top of its git checkout or GitLab CI job, with slashes; outside both, its name.
func PathInCheckout(dir string) string {
	if resolved, err := resolve(dir); err == nil {
		dir = resolved
	}
	root := Root{Dir: dir}
	if root.readGit(); root.InGit || root.Commit != "" {
		return root.Prefix
	}
	return filepath.Base(dir)
}
