package service

import (
	"cmp"
	"slices"

	"ctc-mcp/internal/placement"
	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/registry"
	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/specstore"
)

// What a fitted skeleton's reply lists at most, and the most bytes of each excerpt.
const (
	maxExisting       = 5
	maxToPort         = 2
	maxExampleBytes   = 1500
	maxTestToPortSize = 3000
)

// TestRef points at a test in the workspace.
type TestRef struct {
	Root string `json:"root"`
	File string `json:"file"`
	Line int    `json:"line"`
	Test string `json:"test"`
	// State is for a test that has the case's marker, and Score for one that has none.
	State   scan.State `json:"state,omitempty"`
	Score   float64    `json:"score,omitempty"`
	Excerpt string     `json:"excerpt,omitempty"`
}

func refTo(tree *scan.Tree, test *scan.Test) TestRef {
	return TestRef{Root: tree.Root.Name, File: test.File, Line: test.Line, Test: test.Name}
}

type markedTest struct {
	tree *scan.Tree
	*scan.Test
}

// caseLinks are the tests of a case, on the platform asked for and on the other, and the files that test its neighbours.
type caseLinks struct {
	own, other []markedTest
	related    map[placement.File]placement.Related
}

func linksAround(specs *specstore.Copy, trees []*scan.Tree, c *spec.Case, target platform.Platform) (caseLinks, error) {
	links := caseLinks{related: map[placement.File]placement.Related{}}
	relations, err := relationsTo(specs, c)
	for _, tree := range trees {
		for i := range tree.Links {
			link := &tree.Links[i]
			relation := relations[spec.IDKey(link.ID)]
			if relation == unrelated || link.Owner == nil {
				continue
			}
			test, file := markedTest{tree, link.Owner}, placement.File{Tree: tree, Name: link.File}
			switch related := links.related[file]; {
			case relation == sameCase && link.Platform == target:
				links.own = append(links.own, test)
			case relation == sameCase && !slices.Contains(link.Owner.Platforms, target):
				links.other = append(links.other, test)
			case relation == sameCollection && link.Platform == target:
				related.Collection++
				links.related[file] = related
			case relation == sameFeature && link.Platform == target:
				related.Feature++
				links.related[file] = related
			}
		}
	}
	// A finished test is the one to port.
	unfinished := func(t markedTest) int {
		return slices.Index([]scan.State{scan.Active, scan.Disabled, scan.Placeholder}, t.State)
	}
	slices.SortStableFunc(links.other, func(a, b markedTest) int { return cmp.Compare(unfinished(a), unfinished(b)) })
	links.own, links.other = slices.Compact(links.own), slices.Compact(links.other)
	return links, err
}

// relation is what another id has in common with a case.
type relation int

const (
	unrelated relation = iota
	sameFeature
	sameCollection
	sameCase
)

// relationsTo gives the keys of the ids that are related to a case. To resolve each marker instead would take several times as long.
func relationsTo(specs *specstore.Copy, c *spec.Case) (map[string]relation, error) {
	summaries, err := specs.Summaries()
	if err != nil {
		return nil, err
	}
	relations := map[string]relation{}
	for _, other := range summaries.In(registry.Scope{}) {
		if other.File == c.File && other.Feature == c.Feature {
			relations[spec.IDKey(other.ID)] = sameCollection
		} else if other.Team == c.Team && other.Feature == c.Feature {
			relations[spec.IDKey(other.ID)] = sameFeature
		}
	}
	for _, id := range append([]string{c.ID}, c.FormerIDs...) {
		// Another case may have taken over a former id.
		if owner, _, _ := summaries.Resolve(id); owner.ID == c.ID {
			relations[spec.IDKey(id)] = sameCase
		}
	}
	return relations, nil
}

// classes names the classes that test the case on the other platform.
func (l caseLinks) classes() []string {
	var names []string
	for _, test := range l.other {
		names = append(names, test.Class)
	}
	return names
}

func existingTests(marked []markedTest, likely []LikelyTest) []TestRef {
	refs := []TestRef{}
	for _, test := range marked {
		ref := refTo(test.tree, test.Test)
		ref.State = test.State
		refs = append(refs, ref)
	}
	for _, test := range likely {
		ref := refTo(test.Tree, test.Test)
		ref.Score = test.Score
		refs = append(refs, ref)
	}
	return refs[:min(len(refs), maxExisting)]
}

func (app *scannedApp) examples(examples []placement.Example) []TestRef {
	refs := []TestRef{}
	for _, example := range examples {
		refs = append(refs, app.quote(example.Tree, example.Test, maxExampleBytes))
	}
	return refs
}

func (app *scannedApp) toPort(tests []markedTest) []TestRef {
	refs := []TestRef{}
	for _, test := range tests[:min(len(tests), maxToPort)] {
		ref := app.quote(test.tree, test.Test, maxTestToPortSize)
		ref.State = test.State
		refs = append(refs, ref)
	}
	return refs
}

// quote points at a test, with its source if it is in the workspace's own roots.
func (app *scannedApp) quote(tree *scan.Tree, test *scan.Test, limit int) TestRef {
	ref := refTo(tree, test)
	if app.owns(tree, test.File) {
		source, line := scan.TestSource(placement.File{Tree: tree, Name: test.File}.Read(), test)
		ref.Excerpt, ref.Line = cutLines(source, limit), cmp.Or(line, ref.Line)
	}
	return ref
}
