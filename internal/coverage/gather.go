package coverage

import (
	"slices"

	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/results"
	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/testmatch"
)

// Gather joins the results of test runs to the links of scanned trees.
func Gather(trees []*scan.Tree, set *results.Set) Evidence { return GatherWithIDs(trees, set, nil) }

// GatherWithIDs is Gather, and also links the entries of other tools' tests to the cases whose ids they name.
func GatherWithIDs(trees []*scan.Tree, set *results.Set, catalog Catalog) Evidence {
	if set == nil {
		set = &results.Set{}
	}
	matches := testmatch.Match(trees, set.Runs, idResolver(catalog))
	links := 0
	for _, tree := range trees {
		links += len(tree.Links)
	}
	e := Evidence{Links: make([]Link, 0, links), Results: newLedger(set, matches)}
	for _, tree := range trees {
		e.Roots = append(e.Roots, describeRoot(tree))
		e.Problems = append(e.Problems, tree.Problems...)
		for i := range tree.Links {
			e.Links = append(e.Links, newLink(tree.Links[i], matches.Verdict(&tree.Links[i])))
			if p, unmatched := matches.Problem(&tree.Links[i]); unmatched {
				e.Problems = append(e.Problems, p)
			}
		}
	}
	matches.ResultLinks(e.addResultLink)
	e.Problems = append(e.Problems, matches.Problems()...)
	return e
}

// idResolver keeps a former id as it was written, so that it is reported as renamed.
func idResolver(catalog Catalog) testmatch.IDResolver {
	if catalog == nil {
		return nil
	}
	return func(spelling string) (string, bool) {
		c, renamed, known := catalog.Resolve(spelling)
		if renamed {
			return spelling, known
		}
		return c.ID, known
	}
}

func newLedger(set *results.Set, matches *testmatch.Matches) *Ledger {
	if len(set.Files) == 0 {
		return nil
	}
	counts := matches.Counts
	return &Ledger{
		Files: len(set.Files), Total: len(set.Runs),
		Linked: counts.Linked, Unlinked: counts.Unlinked, Outside: counts.Outside, Unmatched: counts.Unmatched,
		RanAt: set.RanAt(), Roots: matches.Platforms(), Named: platformUnion(set.Platforms, nil),
	}
}

func newLink(scanned scan.Link, v testmatch.Verdict) Link {
	// A result which shows that the test ran overrules the scan's inference that it cannot.
	if ran := v.Outcome == results.Passed || v.Outcome == results.Failed; ran && scanned.Owner != nil && scanned.Owner.StateIfRun != "" {
		scanned.State, scanned.Reason = scanned.Owner.StateIfRun, ""
	}
	return Link{Link: scanned, Result: v.Outcome, Flaky: v.Flaky, Failure: v.Failure, UnmatchedFailure: v.UnmatchedFailure}
}

func (e *Evidence) addResultLink(found testmatch.ResultLink, v testmatch.Verdict) {
	link := newLink(scan.Link{
		ID: found.ID, Root: found.Root, Platform: found.Platform, State: scan.Active, Test: found.Name, Class: found.Class,
	}, v)
	link.Via = ViaResult
	e.Links = append(e.Links, link)
	if at := slices.IndexFunc(e.Roots, func(root Root) bool { return root.Name == link.Root }); at >= 0 {
		e.Roots[at].LinkCount++
		e.Roots[at].noteTestFile(link.Platform)
	}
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
