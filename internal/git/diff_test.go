package git_test

import (
	"strings"
	"testing"

	"ctc-mcp/internal/git"
	"ctc-mcp/internal/testenv"
)

func TestBlobIDsAreGitsOwn(t *testing.T) {
	const pointer = "version https://git-lfs.github.com/spec/v1\n" +
		"oid sha256:ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad\nsize 3\n"
	for _, format := range []string{"sha1", "sha256"} {
		dir := t.TempDir()
		testenv.Git(t, dir, "init", "-q", "--object-format="+format)
		commit := testenv.Commit(t, dir, map[string]string{"plain": "abc", "pointer": pointer})
		plain, lfs, err := git.BlobIDs(strings.NewReader("abc"), 3, commit)
		testenv.OK(t, err)
		testenv.Equal(t, format, plain, testenv.Git(t, dir, "rev-parse", "HEAD:plain"))
		testenv.Equal(t, format+" pointer", lfs, testenv.Git(t, dir, "rev-parse", "HEAD:pointer"))
	}
}

func TestABaseWithALineBreakIsNoRef(t *testing.T) {
	dir := t.TempDir()
	testenv.Commit(t, dir, nil)
	_, err := git.Repo{Dir: dir}.MergeBase(t.Context(), "HEAD\nHEAD")
	testenv.WantError(t, err, "no such branch")
}
