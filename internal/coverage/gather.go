package coverage

import (
	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/results"
	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/testmatch"
)

// Gather joins the results of test runs to the links of scanned trees.
func Gather(trees []*scan.Tree, set *results.Set) Evidence { return GatherWithIDs(trees, set, nil) }

// GatherWithIDs is Gather, and also links the entries of other tools' tests to the cases whose ids they name.
func GatherWithIDs(trees []*scan.Tree, set *results.Set, _ Catalog) Evidence {
	var runs []results.Run
	if set != nil {
		runs = set.Runs
	}
	matches := testmatch.Match(trees, runs)
	links := 0
	for _, tree := range trees {
		links += len(tree.Links)
	}
	e := Evidence{Links: make([]Link, 0, links)}
	if matches.Empty() {
		e.UnmatchedResults = len(runs)
	}
	for _, tree := range trees {
		e.Roots = append(e.Roots, describeRoot(tree))
		e.Problems = append(e.Problems, tree.Problems...)
		for i := range tree.Links {
			link := Link{Link: tree.Links[i]}
			link.Result = matches.Outcome(&link.Link)
			if p, unmatched := matches.Problem(&link.Link); unmatched {
				e.Problems = append(e.Problems, p)
			}
			e.Links = append(e.Links, link)
		}
	}
	return e
}

func describeRoot(tree *scan.Tree) Root {
	root := Root{Root: tree.Root, Tests: map[platform.Platform]TestCount{}, LinkCount: len(tree.Links)}
	if root.Partial {
		root.Scanned = root.Paths
	}
	for _, test := range tree.Tests {
		for _, p := range test.Platforms {
			count := root.Tests[p]
			count.Total++
			count.Unlinked += oneIf(!test.Linked)
			count.SharedUnlinked += oneIf(!test.Linked && len(test.Platforms) > 1)
			root.Tests[p] = count
		}
	}
	for i := range tree.Links {
		root.noteTestFile(tree.Links[i].Platform)
	}
	return root
}

// noteTestFile records a marker's platform: a file whose tests are all commented out is still a test file.
func (r *Root) noteTestFile(p platform.Platform) {
	if !r.hasTests(p) {
		r.Tests[p] = TestCount{}
	}
}
