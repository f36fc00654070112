// Package coveragetest builds inputs and reports for tests.
package coveragetest

import (
	"encoding/json"
	"slices"
	"strings"
	"time"

	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/near"
	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/repo"
	"ctc-mcp/internal/results"
	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/spec"
)

// Catalog knows each case by its id, and by OLD- and its id as a former one.
type Catalog []spec.Summary

// Resolve finds a case.
func (l Catalog) Resolve(id string) (spec.Summary, bool, bool) {
	key, renamed := strings.CutPrefix(spec.IDKey(id), "OLD-")
	if at := slices.IndexFunc(l, func(c spec.Summary) bool { return c.ID == key }); at >= 0 {
		return l[at], renamed, true
	}
	return spec.Summary{}, false, false
}

// Suggest gives the nearest id.
func (l Catalog) Suggest(id string) []string { return near.Nearest(id, IDs(l), 1) }

// IDs lists the ids of cases.
func IDs(cases []spec.Summary) (ids []string) {
	for _, c := range cases {
		ids = append(ids, c.ID)
	}
	return ids
}

// Cases makes a case of the team MM for each id.
func Cases(ids ...string) (cases []spec.Summary) {
	for _, id := range ids {
		cases = append(cases, spec.Summary{ID: id, Team: "MM", Feature: "chat", Revision: "aaaa1111"})
	}
	return cases
}

// Link makes an active link in the root named after its platform. Each word is a state, a result, fresh or stale.
func Link(id string, p platform.Platform, words string) coverage.Link {
	link := coverage.Link{Link: scan.Link{ID: id, Root: string(p), File: id + ".kt", Line: 1, Platform: p, State: scan.Active, Test: "t"}}
	for _, word := range strings.Fields(words) {
		switch word {
		case "passed", "failed", "skipped":
			link.Result = results.Outcome(word)
		case "fresh":
			link.Pins = append(link.Pins, "AAAA1111")
		case "stale":
			link.Pins = append(link.Pins, "00000000")
		default:
			link.State = scan.State(word)
		}
	}
	return link
}

// Root makes a root with five tests on each platform, two of them unmarked.
func Root(name string, platforms ...platform.Platform) coverage.Root {
	root := coverage.Root{Root: repo.Root{Name: name}, Tests: map[platform.Platform]coverage.TestCount{}}
	for _, p := range platforms {
		root.Tests[p] = coverage.TestCount{Total: 5, Unlinked: 2}
	}
	return root
}

// Input has the roots android and ios, in that order.
func Input(cases []spec.Summary, links ...coverage.Link) coverage.Input {
	return coverage.Input{
		Cases: cases, Catalog: Catalog(cases), KnownTeams: []string{"MM", "GTM"},
		Today:    time.Date(2027, 6, 30, 23, 59, 0, 0, time.FixedZone("west", -8*3600)),
		Evidence: coverage.Evidence{Roots: []coverage.Root{Root("android", platform.Android), Root("ios", platform.IOS)}, Links: links},
	}
}

// Failer is a test, or a run of a property test.
type Failer interface {
	Helper()
	Fatal(...any)
}

// Compute makes the report, or stops the test.
func Compute(t Failer, in coverage.Input) *coverage.Report {
	t.Helper()
	r, err := coverage.Compute(in)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// Matrix gives "ID:android/ios" for each case.
func Matrix(r *coverage.Report) string {
	var rows []string
	for _, c := range r.Cases {
		rows = append(rows, c.ID+":"+string(c.ByPlatform.Android.Status)+"/"+string(c.ByPlatform.IOS.Status))
	}
	return strings.Join(rows, " ")
}

// Kinds lists the kinds of problems, with spaces.
func Kinds(problems []problem.Problem) string {
	var kinds []string
	for _, p := range problems {
		kinds = append(kinds, string(p.Kind))
	}
	return strings.Join(kinds, " ")
}

// JSON encodes a report, indented.
func JSON(t Failer, r *coverage.Report) string {
	data, err := json.MarshalIndent(r, "", " ")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}
