package repo

import (
	"cmp"
	"os"

	"ctc-mcp/internal/git"
)

// readGit fills in the commit and the web address, as far as they can be known without running git.
func (r *Root) readGit() {
	top, inGit := above(r.Dir, ".git")
	if inGit {
		r.Commit, r.URL = git.Describe(top)
	}
	// GitLab CI knows better: its clone URL may name an internal host, and a job may have no .git at all.
	if job := os.Getenv("CI_PROJECT_DIR"); job != "" {
		job, err := resolve(job)
		if _, inJob := (&Root{Dir: job}).Rel(r.Dir); err == nil && (job == top || !inGit && inJob) {
			top = job
			r.Commit = cmp.Or(r.Commit, git.ObjectID(os.Getenv("CI_COMMIT_SHA")))
			r.URL = cmp.Or(git.WebURL(os.Getenv("CI_PROJECT_URL")), r.URL)
		}
	}
	if prefix, _ := (&Root{Dir: top}).Rel(r.Dir); prefix != "." {
		r.Prefix = prefix
	}
}
