package service

import (
	"hash/maphash"
	"slices"
	"strings"

	"ctc-mcp/internal/marker"
	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/registry"
	"ctc-mcp/internal/scan"
)

// testPool is the tests that compete for cases, and the cases that have a test already.
type testPool struct {
	tests  []unlinkedTest
	marked registry.Marked
}

type unlinkedTest struct {
	tree *scan.Tree
	test *scan.Test
}

func poolOf(trees []*scan.Tree) *testPool {
	pool := &testPool{marked: registry.Marked{}}
	for _, tree := range trees {
		for _, test := range tree.Tests {
			if !test.Linked {
				pool.tests = append(pool.tests, unlinkedTest{tree, test})
			}
		}
		for i := range tree.Links {
			// A placeholder or a disabled test leaves the case in need of one.
			if link := &tree.Links[i]; link.State == scan.Active {
				pool.marked[link.Platform] = append(pool.marked[link.Platform], link.ID)
			}
		}
	}
	return pool
}

// TestText gives what matching reads of a test.
func TestText(test *scan.Test) registry.TestText {
	return registry.TestText{
		Name: test.Name, DisplayName: test.DisplayName, Body: test.Body, File: test.File, Platforms: test.Platforms,
		Context: strings.Join(append([]string{test.Class, test.ClassDisplayName}, test.Containers...), " "),
	}
}

// hash covers the markers, and all that TestText gives.
func (p *testPool) hash(seed maphash.Seed, specsDigest string) uint64 {
	sum := hashInto(seed, 0, specsDigest)
	for _, unlinked := range p.tests {
		test := unlinked.test
		sum = hashInto(seed, sum, test.File, test.Name, test.DisplayName, test.Class, test.ClassDisplayName, test.Body)
		sum = hashInto(seed, hashInto(seed, sum, test.Containers...), test.Platforms...)
	}
	for _, on := range platform.All() {
		sum = hashInto(seed, hashInto(seed, sum, on), p.marked[on]...)
	}
	return sum
}

// hashInto adds texts to a hash, in a way that depends on their order.
func hashInto[T ~string](seed maphash.Seed, sum uint64, texts ...T) uint64 {
	const fnvPrime = 1099511628211
	for _, text := range texts {
		sum = sum*fnvPrime + maphash.String(seed, string(text))
	}
	return sum
}

// listed says, for each test, whether it is in a file of trees and on one of platforms, if any are given.
func (p *testPool) listed(trees []*scan.Tree, platforms []platform.Platform) (listed []bool, count int) {
	type file struct{ rootDir, name string }
	files := map[file]bool{}
	for _, tree := range trees {
		for _, test := range tree.Tests {
			files[file{tree.Root.Dir, test.File}] = true
		}
	}
	wanted := func(on platform.Platform) bool { return len(platforms) == 0 || slices.Contains(platforms, on) }
	listed = make([]bool, len(p.tests))
	for i, unlinked := range p.tests {
		if files[file{unlinked.tree.Root.Dir, unlinked.test.File}] && slices.ContainsFunc(unlinked.test.Platforms, wanted) {
			listed[i] = true
			count++
		}
	}
	return listed, count
}

// suggestions groups matches by test, and keeps their order.
func (p *testPool) suggestions(matches []registry.Match) []Suggestion {
	suggestions, places := []Suggestion{}, map[int]int{}
	for _, m := range matches {
		place, seen := places[m.Test]
		if !seen {
			place, places[m.Test] = len(suggestions), len(suggestions)
			root, test := p.tests[m.Test].tree.Root.Name, p.tests[m.Test].test
			suggestions = append(suggestions, Suggestion{Root: root, File: test.File, Line: test.Line, Test: test.Name, Within: marker.Within(test)})
		}
		suggestions[place].Candidates = append(suggestions[place].Candidates, Candidate{m.Case.ID, m.Case.Description, m.Score})
	}
	return suggestions
}
