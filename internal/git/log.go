package git

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// Message is what a commit's author wrote.
type Message struct{ Commit, Text string }

// Messages gives those of the newest commits that HEAD has and base lacks. Merges are left out: theirs name other branches.
func (r Repo) Messages(ctx context.Context, base string, most int) ([]Message, error) {
	const largest = 1 << 20
	out := &limitedBuffer{limit: largest}
	err := r.Stream(ctx, "", out, "rev-list", "--no-merges", "--encoding=UTF-8", "--format=%B%x00", "--max-count="+strconv.Itoa(most),
		"--end-of-options", base+"..HEAD", "--")
	if err != nil && !out.overflowed {
		return nil, err
	}
	var messages []Message
	// Each record is "commit id", a line break and the message.
	for record := range strings.SplitSeq(out.text.String(), "\x00") {
		if header, text, found := strings.Cut(strings.TrimSpace(record), "\n"); found {
			messages = append(messages, Message{strings.TrimPrefix(header, "commit "), text})
		}
	}
	return messages, nil
}

// Branch gives the name of the branch that is checked out. On a detached head it is the one that GitLab CI names, if any.
func (r Repo) Branch(ctx context.Context) string {
	own, _ := gitFolders(Top(r.Dir))
	name, attached := strings.CutPrefix(readText(filepath.Join(own, "HEAD")), "ref: refs/heads/")
	switch {
	case !attached:
		return cmp.Or(os.Getenv("CI_MERGE_REQUEST_SOURCE_BRANCH_NAME"), os.Getenv("CI_COMMIT_BRANCH"))
	case name == ".invalid":
		// The refs are in a reftable, which only git reads.
		name, _ = r.line(ctx, "symbolic-ref", "--quiet", "--short", "HEAD")
	}
	return name
}
