package specstore

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"ctc-mcp/internal/config"
	fake "ctc-mcp/internal/gitlab/gitlabtest"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/testenv"
)

func caseThat(id, outcome string) string { return "  - {id: " + id + ", then: [" + outcome + "]}\n" }

func pinnedTo(id, outcome string) Pinned {
	return Pinned{ID: id, Revisions: []string{spec.DigestOf(&spec.Case{Then: []string{outcome}}).Revision()}}
}

// In these commits A is edited twice, B moves to another file and is edited, and C is renumbered and edited.
func editsAndMoves() []map[string]string {
	const top = "testCases:\n"
	return []map[string]string{
		{"specs/MM/a.yaml": top + caseThat("A", "one") + caseThat("B", "one") + caseThat("OLD", "one")},
		{"specs/MM/a.yaml": top + caseThat("A", "two") + caseThat("B", "one") + caseThat("OLD", "one")},
		{"specs/MM/a.yaml": top + caseThat("A", "two") + caseThat("OLD", "one"), "specs/MM/b b.yaml": top + caseThat("B", "two")},
		{
			"specs/MM/a.yaml":   top + caseThat("A", "three") + "  - {id: C, formerIds: [OLD], then: [two]}\n",
			"specs/MM/b b.yaml": top + caseThat("B", "two"),
		},
	}
}

func atRevisions(t *testing.T, store *Store, wanted ...Pinned) (past Past) {
	t.Helper()
	testenv.OK(t, store.With(t.Context(), Checked, func(c *Copy) (err error) {
		past, err = store.AtRevisions(t.Context(), c, wanted)
		return err
	}))
	return past
}

func TestPinnedRevisionsAreFoundWithAnEmptyCache(t *testing.T) {
	t.Parallel()
	for _, source := range []string{"gitlab", "job token", "remote", "checkout"} {
		t.Run(source, func(t *testing.T) {
			t.Parallel()
			h := newGitHost(t, "uploadpack.allowFilter")
			for _, files := range editsAndMoves() {
				h.Push(files)
				h.commit(files)
			}
			switch source {
			case "gitlab":
				h.settings.SpecsRepo, h.settings.GitLab = config.Repo{}, h.Settings().GitLab
			case "job token":
				h.settings.SpecsRepo, h.settings.GitLab = config.Repo{}, h.Settings().GitLab
				h.settings.GitLab.Token, h.settings.GitLab.JobToken = config.Secret(h.JobToken), true
			case "checkout":
				h.settings.SpecsDir = h.dir
			}
			never := pinnedTo("A", "never")
			wanted := map[string]Pinned{
				"-then: one\n+then: three\n": pinnedTo("A", "one"), "-then: two\n+then: three\n": pinnedTo("A", "two"),
				"-then: one\n+then: two\n": pinnedTo("B", "one"), "+id: C\n": pinnedTo("C", "one"),
			}
			all := []Pinned{never}
			for _, pinned := range wanted {
				all = append(all, pinned)
			}
			for _, store := range []*Store{h.open(), h.open(offline)} {
				past := atRevisions(t, store, all...)
				for diff, pinned := range wanted {
					testenv.WantText(t, past.Diff(pinned.ID, pinned.Revisions), diff)
					testenv.Equal(t, "the reason", past.WhyNot(pinned.ID, pinned.Revisions), "")
				}
				testenv.WantText(t, past.WhyNot(never.ID, never.Revisions), "is not in the", "last")
			}
			h.ClearRequests()
			atRevisions(t, h.open(), all...)
			if requests := h.Requests(); len(requests) > 1 {
				t.Errorf("the search was repeated: %v", requests)
			}
		})
	}
}

func TestAMissingDiffIsExplained(t *testing.T) {
	t.Parallel()
	h, pinned := newGitHost(t), pinnedTo("A", "one")
	for _, files := range editsAndMoves() {
		h.Push(files)
		h.commit(files)
	}
	whyNot := func(store *Store) string { return atRevisions(t, store, pinned).WhyNot(pinned.ID, pinned.Revisions) }

	shallow := filepath.Join(t.TempDir(), "shallow")
	testenv.Git(t, h.dir, "clone", "-q", "--depth=1", "--no-local", h.dir, shallow)
	testenv.WantText(t, whyNot(h.open(folder(shallow))), "shallow", "GIT_DEPTH")
	testenv.Git(t, shallow, "fetch", "-q", "--unshallow")
	testenv.Equal(t, "once it is whole", whyNot(h.open(folder(shallow))), "")
	testenv.WantText(t, whyNot(h.open(folder(checkout(t, editsAndMoves()[3])))), "not committed in a git checkout")

	h.settings.SpecsRepo, h.settings.GitLab = config.Repo{}, h.Settings().GitLab
	refresh(t, h.open())
	testenv.WantText(t, whyNot(h.open(offline)), "offline")
	h.Break(fake.ServerError)
	testenv.WantText(t, whyNot(h.open()), "last check of GitLab failed")
	h.Heal()
	testenv.Equal(t, "once GitLab is back", whyNot(h.open()), "")

	for _, path := range h.stored(revisionsName) {
		data, err := os.ReadFile(path)
		testenv.OK(t, err)
		testenv.OK(t, os.WriteFile(path, []byte(strings.ReplaceAll(string(data), `"one"`, `"won"`)), 0o600))
	}
	testenv.WantText(t, atRevisions(t, h.open(), pinned).Diff(pinned.ID, pinned.Revisions), "-then: one")
}
