package coverage_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/coverage/coveragetest"
	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/repo"
	"ctc-mcp/internal/results"
	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/spec"
)

func pick[T any](t *rapid.T, from ...T) T { return rapid.SampledFrom(from).Draw(t, "pick") }

func drawInput(t *rapid.T) coverage.Input {
	ids := []string{"A", "B", "C", "D", "E"}
	cases := coveragetest.Cases(ids...)
	for i := range cases {
		cases[i].Team, cases[i].Status = pick(t, "MM", "GTM"), pick(t, "", "", "", spec.Deprecated)
		cases[i].Platforms = pick(t, nil, nil, []platform.Platform{android}, []platform.Platform{ios})
	}
	in := coveragetest.Input(cases)
	for i, p := range platform.All() {
		root := &in.Evidence.Roots[i]
		root.Settings.Teams = pick(t, nil, nil, []string{"MM"})
		root.Settings.Waivers = []repo.Waiver{{ID: pick(t, ids...), Until: pick(t, "", "2020-01-01", "2030-01-01")}}
		root.LinkCount = rapid.IntRange(0, 10).Draw(t, "links")
		for line := range root.LinkCount {
			words := pick(t, "", "", "", "disabled", "placeholder", "detached") + pick(t, " ", " passed", " failed", " skipped") + pick(t, "", " fresh", " stale")
			link := coveragetest.Link(pick(t, append(ids, "Z")...), p, words)
			link.File, link.Line = "Test.kt", line+1
			in.Evidence.Links = append(in.Evidence.Links, link)
		}
	}
	return in
}

// oracle reads the status table literally, with no thought for speed.
func oracle(in coverage.Input, c spec.Summary, root coverage.Root) (status coverage.Status, stale bool) {
	has := func(state scan.State, is func(coverage.Link) bool) bool {
		return slices.ContainsFunc(in.Evidence.Links, func(l coverage.Link) bool { return l.ID == c.ID && l.Root == root.Name && l.State == state && is(l) })
	}
	ended := func(outcome results.Outcome) bool {
		return has(scan.Active, func(l coverage.Link) bool { return l.Result == outcome })
	}
	always := func(coverage.Link) bool { return true }
	waiver := root.Settings.Waivers[0]
	stale = has(scan.Active, func(l coverage.Link) bool { return slices.Equal(l.Pins, []string{"00000000"}) })
	for _, row := range []struct {
		status coverage.Status
		fits   bool
	}{
		{coverage.NotApplicable, c.Status != "" || c.Platforms != nil && string(c.Platforms[0]) != root.Name || root.Settings.Teams != nil && c.Team != "MM"},
		{coverage.Failed, ended(results.Failed)}, {coverage.Passed, ended(results.Passed)}, {coverage.Written, ended("")},
		{coverage.Waived, waiver.ID == c.ID && waiver.Until != "2020-01-01"},
		{coverage.Skipped, has(scan.Active, always)}, {coverage.Disabled, has(scan.Disabled, always)}, {coverage.Placeholder, has(scan.Placeholder, always)},
	} {
		if row.fits {
			return row.status, stale
		}
	}
	return coverage.Missing, false
}

func TestFiguresAgreeWithAnOracle(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		in := drawInput(t)
		r := coveragetest.Compute(t, in)
		var want [3][3]int // android, ios and all, by total, covered and verified
		var parity [2][2]int
		for i, c := range in.Cases {
			var is [3][3]int
			for p, root := range in.Evidence.Roots {
				status, stale := oracle(in, c, root)
				if got := r.Cases[i].ByPlatform.On(r.Platforms[p]).Status; got != status {
					t.Fatalf("%s on %s is %s, want %s", c.ID, root.Name, got, status)
				}
				is[p] = [3]int{coverage.OneIf(status != "n/a" && status != "waived"), coverage.OneIf(status == "failed" || status == "passed" || status == "written"), coverage.OneIf(status == "passed" && !stale)}
			}
			counting := is[0][0] + is[1][0]
			for f := range 3 {
				is[2][f] = coverage.OneIf(counting > 0 && is[0][f]+is[1][f] == counting)
				for p := range 3 {
					want[p][f] += is[p][f]
				}
			}
			parity[is[0][1]][is[1][1]] += coverage.OneIf(counting == 2)
		}
		for p, f := range []*coverage.Figures{r.Summary.Android, r.Summary.IOS, &r.Summary.All} {
			if got := [3]int{f.Total, f.Covered, f.Verified}; got != want[p] {
				t.Fatalf("figures %d are %v, want %v", p, got, want[p])
			}
		}
		if *r.Parity != (coverage.Parity{parity[1][1], parity[1][0], parity[0][1], parity[0][0]}) {
			t.Fatalf("parity is %+v, want %v", *r.Parity, parity)
		}
	})
}

func TestMergeOfHalvesEqualsTheWhole(outer *testing.T) {
	rapid.Check(outer, func(t *rapid.T) {
		in := drawInput(t)
		whole := coveragetest.Compute(t, in)
		var parts []coverage.Evidence
		for _, root := range in.Evidence.Roots {
			half := in
			half.Cases = in.Cases[:rapid.IntRange(0, len(in.Cases)).Draw(t, "cases in scope")]
			half.Evidence = coverage.Evidence{Roots: []coverage.Root{root}, Links: slices.DeleteFunc(slices.Clone(in.Evidence.Links), func(l coverage.Link) bool { return l.Root != root.Name })}
			parts = append(parts, throughJSON(t, coveragetest.Compute(t, half)))
		}
		in.Evidence = merged(t, append(parts, parts[:rapid.IntRange(0, 2).Draw(t, "given twice")]...)...)
		if got := coveragetest.Compute(t, in); coveragetest.JSON(t, got) != coveragetest.JSON(t, whole) {
			t.Fatalf("merged:\n%s\nwhole:\n%s", coveragetest.JSON(t, got), coveragetest.JSON(t, whole))
		}
	})
}
