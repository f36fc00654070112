package affected

import (
	"flag"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"

	"ctc-mcp/internal/git"
	"ctc-mcp/internal/testenv"
)

var (
	checkout  = flag.String("checkout", "", "a repository whose history the benchmarks replay")
	withSteps = flag.Bool("steps", false, "hide only the Gherkin files from the change, and not step definitions and other test code")
	commits   = flag.Int("commits", 100, "how many of its commits to replay")
)

// edit is one file of a commit. An entry's ID is empty where there is no file.
type edit struct{ old, new git.Entry }

type commit struct {
	id    string
	edits []edit
}

// history replays the commits of a checkout from git's objects.
type history struct {
	tb   testing.TB
	repo git.Repo
}

func openHistory(tb testing.TB, dir string) history {
	if dir == "" {
		tb.Skip("name a repository with -checkout")
	}
	return history{tb, git.Repo{Dir: dir, Offline: true}}
}

// commits gives the newest commits, but merges, that modified a file which a pathspec matches.
func (h history) commits(pathspec string, most int) []commit {
	ids := testenv.Must(h.repo.Run(h.tb.Context(), "", "rev-list", "--no-merges", "--max-count="+strconv.Itoa(most), "HEAD", "--", pathspec))
	out := testenv.Must(h.repo.Run(h.tb.Context(), string(ids), "-c", "core.quotePath=false", "diff-tree", "--stdin", "-r", "--no-renames"))
	var all []commit
	for line := range strings.Lines(string(out)) {
		about, name, isEdit := strings.Cut(strings.TrimSpace(line), "\t")
		if !isEdit {
			all = append(all, commit{id: about})
			continue
		}
		fields := strings.Fields(about[1:])
		entry := func(mode, id string) git.Entry {
			if !strings.HasPrefix(mode, "100") {
				id = ""
			}
			return git.Entry{Path: name, ID: id}
		}
		last := &all[len(all)-1]
		last.edits = append(last.edits, edit{entry(fields[0], fields[2]), entry(fields[1], fields[3])})
	}
	return all
}

// filesBefore lists the files of a commit's parent whose names are wanted.
func (h history) filesBefore(c commit, wanted func(name string) bool) []git.Entry {
	var entries []git.Entry
	for row := range strings.SplitSeq(string(testenv.Must(h.repo.Run(h.tb.Context(), "", "ls-tree", "-r", "-z", c.id+"^"))), "\x00") {
		if about, name, _ := strings.Cut(row, "\t"); strings.HasPrefix(about, "100") && wanted(name) {
			entries = append(entries, git.Entry{Path: name, ID: strings.Fields(about)[2]})
		}
	}
	return entries
}

// read gives the contents by blob id. ok is false if the clone lacks one.
func (h history) read(entries []git.Entry) (contents map[string][]byte, ok bool) {
	entries, contents = slices.DeleteFunc(slices.Clone(entries), func(e git.Entry) bool { return e.ID == "" }), map[string][]byte{}
	if len(entries) == 0 {
		return contents, true
	}
	if h.repo.WithSizes(h.tb.Context(), entries) != nil {
		return nil, false
	}
	for i, content := range testenv.Must(h.repo.Contents(h.tb.Context(), entries)) {
		contents[entries[i].ID] = content
	}
	return contents, true
}

// change gives the edits as FromGit would.
func (h history) change(edits []edit) (files []*File, ok bool) {
	var entries []git.Entry
	for _, e := range edits {
		if !hasBinaryName(e.old.Path) {
			entries = append(entries, e.old, e.new)
		}
	}
	contents, ok := h.read(entries)
	r := &reader{}
	for _, e := range edits {
		f, before, after := &File{Name: e.old.Path}, contents[e.old.ID], contents[e.new.ID]
		if files = append(files, f); r.admit(f, int64(len(before)), int64(len(after))) {
			f.setContent(before, after)
		}
	}
	return joinMoves(files), ok
}

// isTestCode knows tests, step definitions, fixtures and mocks by their paths.
func isTestCode(name string) bool {
	for folder := range strings.SplitSeq(strings.ToLower(path.Dir(name)), "/") {
		if strings.HasSuffix(folder, "test") || strings.HasSuffix(folder, "tests") || strings.HasPrefix(folder, "test") ||
			slices.Contains([]string{"spec", "behat", "mocks"}, folder) {
			return true
		}
	}
	return strings.HasSuffix(stem(name), "Test") || strings.HasSuffix(stem(name), "Tests")
}

// score counts how often the first ten hold a right answer.
type score struct{ commits, hits, recall float64 }

func (s *score) add(listed []string, right map[string]bool) {
	found := 0
	for name := range setOf(listed[:min(10, len(listed))]) {
		if right[name] {
			found++
		}
	}
	s.commits, s.hits, s.recall = s.commits+1, s.hits+float64(min(found, 1)), s.recall+float64(found)/float64(len(right))
}

func (s score) report(b *testing.B) {
	b.ReportMetric(s.commits, "commits")
	b.ReportMetric(100*s.hits/s.commits, "%any-in-10")
	b.ReportMetric(100*s.recall/s.commits, "%each-in-10")
}
