package coverage

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"ctc-mcp/internal/near"
	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/repo"
	"ctc-mcp/internal/results"
	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/spec"
)

const android, ios = platform.Android, platform.IOS

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // The command line, parsed later, can still give another.
	os.Exit(m.Run())
}

// listCatalog knows each case by its id, and by OLD- and its id as a former one.
type listCatalog []spec.Summary

func (l listCatalog) Resolve(id string) (spec.Summary, bool, bool) {
	key, renamed := strings.CutPrefix(spec.IDKey(id), "OLD-")
	if at := slices.IndexFunc(l, func(c spec.Summary) bool { return c.ID == key }); at >= 0 {
		return l[at], renamed, true
	}
	return spec.Summary{}, false, false
}

func (l listCatalog) Suggest(id string) []string { return near.Nearest(id, idsOf(l), 1) }

func idsOf(cases []spec.Summary) (ids []string) {
	for _, c := range cases {
		ids = append(ids, c.ID)
	}
	return ids
}

func casesNamed(ids ...string) (cases []spec.Summary) {
	for _, id := range ids {
		cases = append(cases, spec.Summary{ID: id, Team: "MM", Feature: "chat", Revision: "aaaa1111"})
	}
	return cases
}

// linkTo makes an active link in the root named after its platform. Each word is a state, a result, fresh or stale.
func linkTo(id string, p platform.Platform, words string) Link {
	link := Link{Link: scan.Link{ID: id, Root: string(p), File: id + ".kt", Line: 1, Platform: p, State: scan.Active, Test: "t"}}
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

func rootOn(name string, platforms ...platform.Platform) Root {
	root := Root{Root: repo.Root{Name: name}, Tests: map[platform.Platform]TestCount{}}
	for _, p := range platforms {
		root.Tests[p] = TestCount{Total: 5, Unlinked: 2}
	}
	return root
}

// inputFor has the roots android and ios, in that order.
func inputFor(cases []spec.Summary, links ...Link) Input {
	return Input{
		Cases: cases, Catalog: listCatalog(cases), KnownTeams: []string{"MM", "GTM"},
		Today:    time.Date(2027, 6, 30, 23, 59, 0, 0, time.FixedZone("west", -8*3600)),
		Evidence: Evidence{Roots: []Root{rootOn("android", android), rootOn("ios", ios)}, Links: links},
	}
}

type failer interface {
	Helper()
	Fatal(...any)
}

func judged(t failer, in Input) *Report {
	t.Helper()
	r, err := Judge(in)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// matrixOf gives "ID:android/ios" for each case.
func matrixOf(r *Report) string {
	var rows []string
	for _, c := range r.Cases {
		rows = append(rows, c.ID+":"+string(c.ByPlatform.Android.Status)+"/"+string(c.ByPlatform.IOS.Status))
	}
	return strings.Join(rows, " ")
}

func kindsOf(problems []problem.Problem) string {
	var kinds []string
	for _, p := range problems {
		kinds = append(kinds, string(p.Kind))
	}
	return strings.Join(kinds, " ")
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}
