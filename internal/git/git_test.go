package git

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"ctc-mcp/internal/testenv"
)

type files = map[string]string

func withoutCI(t *testing.T) {
	for _, name := range []string{"CI_MERGE_REQUEST_TARGET_BRANCH_SHA", "CI_MERGE_REQUEST_DIFF_BASE_SHA", "CI_DEFAULT_BRANCH"} {
		t.Setenv(name, "")
	}
}

func TestMergeBase(t *testing.T) {
	withoutCI(t)
	dir := t.TempDir()
	first := testenv.Commit(t, dir, files{"a": "1"})
	fork := testenv.Commit(t, dir, files{"a": "2"})
	testenv.Commit(t, dir, files{"a": "3"})
	testenv.Git(t, dir, "checkout", "-q", "--detach", fork)
	testenv.Commit(t, dir, files{"b": "1"})
	r := Repo{Dir: dir}
	for _, ref := range []string{"", "main"} {
		testenv.Equal(t, ref, testenv.Must(r.MergeBase(t.Context(), ref)), fork)
	}
	for _, ref := range []string{"nope", "--output=" + filepath.Join(dir, "x"), "-h"} {
		_, err := r.MergeBase(t.Context(), ref)
		testenv.WantError(t, err, ref, "GIT_DEPTH: 0")
	}
	t.Setenv("CI_MERGE_REQUEST_DIFF_BASE_SHA", first)
	testenv.Equal(t, "in a merge request", testenv.Must(r.MergeBase(t.Context(), "")), first)
	t.Setenv("CI_MERGE_REQUEST_TARGET_BRANCH_SHA", strings.Repeat("1", 40))
	_, err := r.MergeBase(t.Context(), "")
	testenv.WantError(t, err, "GIT_DEPTH: 0")
}

func TestMergeBaseWithoutHistory(t *testing.T) {
	withoutCI(t)
	dir, clone := t.TempDir(), t.TempDir()
	testenv.Program(t, "git")
	_, err := Repo{Dir: dir}.MergeBase(t.Context(), "")
	testenv.WantError(t, err, "not a git repository")
	testenv.Git(t, dir, "init")
	_, err = Repo{Dir: dir}.MergeBase(t.Context(), "")
	testenv.WantError(t, err, "no commit yet")

	testenv.Commit(t, dir, files{"a": "1"})
	testenv.Git(t, dir, "checkout", "-qb", "work")
	testenv.Commit(t, dir, files{"a": "2"})
	testenv.Git(t, clone, "clone", "-q", "--depth=1", "--no-single-branch", "file://"+filepath.ToSlash(dir), ".")
	_, err = Repo{Dir: clone}.MergeBase(t.Context(), "main")
	testenv.WantError(t, err, "shallow", "GIT_DEPTH: 0")

	t.Setenv("PATH", "")
	_, err = Repo{Dir: clone}.MergeBase(t.Context(), "main")
	testenv.Equal(t, "not installed", errors.Is(err, ErrNotInstalled), true)
}

func TestChangesLeaveTheIndexAlone(t *testing.T) {
	dir := t.TempDir()
	base := testenv.Commit(t, dir, files{".gitignore": "*.log", "top": "1", "app/same": "1", "app/edited": "1", "app/gone": "1", "app/-é x": "1"})
	testenv.Commit(t, dir, files{"app/added": "1", "top": "2"})
	testenv.WriteFiles(t, dir, files{"app/edited": "22", "app/-é x": "22", "app/new/file": "1", "app/a.log": "1"})
	testenv.OK(t, os.Remove(filepath.Join(dir, "app/gone")))
	index := testenv.Must(os.ReadFile(filepath.Join(dir, ".git/index")))
	t.Setenv("GIT_DIR", t.TempDir())

	r := Repo{Dir: filepath.Join(dir, "app")}
	var rows []string
	for _, c := range testenv.Must(r.Changes(t.Context(), base)) {
		rows = append(rows, fmt.Sprint(c.Path, " ", c.Before.ID != "", c.Deleted, c.Untracked))
	}
	testenv.WantRows(t, rows, []string{
		"-é x true false false", "added false false false", "edited true false false", "gone true true false", "new/file false false true",
	})
	testenv.Equal(t, "same index", bytes.Equal(index, testenv.Must(os.ReadFile(filepath.Join(dir, ".git/index")))), true)
	testenv.WantRows(t, testenv.Must(r.Ignored(t.Context(), []string{"same", "a.log", ":b.log"})), []string{"a.log", ":b.log"})
	testenv.WantRows(t, testenv.Must(r.Ignored(t.Context(), []string{"same"})), nil)
}
