package affected

import (
	"path"
	"slices"
	"testing"

	"ctc-mcp/internal/git"
	"ctc-mcp/internal/repo"
	"ctc-mcp/internal/scan"
)

// BenchmarkTestFilesInHistory replays commits that changed both code and existing test files. Only the code's change is given,
// and the tests are as they were before the commit. A right answer is a test file that the commit changed.
func BenchmarkTestFilesInHistory(b *testing.B) {
	for b.Loop() {
		var s score
		openHistory(b, *checkout).eachTestCommit(*commits, func(changed []*changedCode, tests []*indexedFile, right map[string]bool) {
			var listed []string
			for _, file := range rankFiles(changed, tests).files {
				listed = append(listed, file.name)
			}
			s.add(listed, right)
		})
		s.report(b)
	}
}

func (h history) eachTestCommit(most int, visit func(changed []*changedCode, tests []*indexedFile, right map[string]bool)) {
	isSource := func(name string) bool { return repo.IsSource(path.Base(name)) }
	tree := &scan.Tree{Root: repo.Root{Dir: "/app"}}
	// indexed is nil for a file with no test.
	indexed := map[git.Entry]*indexedFile{}
	for _, c := range h.commits(":(icase)*test*", 6*most) {
		edited := map[string]bool{}
		code := slices.DeleteFunc(c.edits, func(e edit) bool {
			if isTestCode(e.old.Path) && isSource(e.old.Path) && e.old.ID != "" && e.new.ID != "" {
				edited[e.old.Path] = true
			}
			return isTestCode(e.old.Path)
		})
		if most == 0 || len(edited) == 0 || !slices.ContainsFunc(code, func(e edit) bool { return isSource(e.old.Path) }) {
			continue
		}
		sources := h.filesBefore(c, func(name string) bool { return isSource(name) && isTestCode(name) })
		contents, _ := h.read(slices.DeleteFunc(slices.Clone(sources), func(e git.Entry) bool { _, known := indexed[e]; return known }))
		var tests []*indexedFile
		right := map[string]bool{}
		for _, source := range sources {
			if content, isNew := contents[source.ID]; isNew {
				if indexed[source] = nil; len(scanText(tree, source.Path, string(content)).Tests) > 0 {
					indexed[source] = &indexedFile{cachedFile: cachedFile{keys: fileKeys(source.Path, splitSource(string(content)))}, tree: tree, name: source.Path}
				}
			}
			if file := indexed[source]; file != nil {
				if tests = append(tests, file); edited[file.name] {
					right[file.name] = true
				}
			}
		}
		if files, ok := h.change(code); ok && len(right) > 0 {
			var changed []*changedCode
			for _, f := range files {
				changed = append(changed, readCode(f))
			}
			visit(changed, tests, right)
			most--
		}
	}
}
