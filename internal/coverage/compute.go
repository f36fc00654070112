package coverage

import (
	"maps"
	"slices"
	"time"

	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/results"
	"ctc-mcp/internal/spec"
)

// Catalog knows every case, in scope or not.
type Catalog interface {
	// Resolve finds a case by its id, however spelt, or by a former id, which is then renamed.
	Resolve(id string) (c spec.Summary, renamed, found bool)
	// Suggest gives the ids that an unknown one may have meant.
	Suggest(id string) []string
}

// Input is all that a report depends on. Compute changes none of it.
type Input struct {
	Source spec.Source
	// Cases are those in scope, by id.
	Cases   []spec.Summary
	Catalog Catalog
	LeftOut []spec.LeftOut
	// SpecWarnings are about spec files that may hold fewer cases than was meant.
	SpecWarnings []problem.Problem
	// WholeCases holds the cases by id. It may be nil, unless GroupBy needs it.
	WholeCases map[string]*spec.Case
	// WithRevision gives the id of a case, in scope or not, that has a revision, or "". It may be nil.
	WithRevision func(revision string) string
	// HigherPriorities are those above P1 that cases have, if the filter asks for P1 and leaves them out.
	HigherPriorities []string
	// Teams is the team filter, if any. KnownTeams are those of all cases.
	Teams, KnownTeams []string
	Evidence          Evidence
	// Platforms are those of the run; when empty, those of the roots.
	Platforms []platform.Platform
	Filters   map[string]string
	GroupBy   GroupBy
	Selection Selection
	// ManualSince is the day, as YYYY-MM-DD, before which a manual pass does not count. It may be empty.
	ManualSince string
	// AllowNoTests makes a platform with no test file give 0% and not an error, as an earlier commit may have none.
	AllowNoTests bool
	// Today decides, by its own calendar date, which waivers have run out.
	Today time.Time
	// SpecDiff gives what changed in a case since one of the pinned revisions, or else why that is not known. It may be nil.
	SpecDiff func(caseID string, pins []string) (diff, whyNot string)
}

// seesEveryCase is false when a case may be unreadable, or a filter may leave it out.
func (in *Input) seesEveryCase() bool {
	for name := range in.Filters {
		if name != "platform" && name != "status" {
			return false
		}
	}
	return len(in.LeftOut) == 0
}

// calculator holds the state of one call of Compute.
type calculator struct {
	in       Input
	scopes   []*scope
	ids      *resolver
	problems []problem.Problem
	// untrusted are those of problems that may have taken cases in scope out of the count.
	untrusted []problem.Problem
}

// Compute gives each case its status on each platform, and counts them.
// It fails when there is no test at all, since 0% would then be a wrong number.
func Compute(in Input) (*Report, error) {
	scopes, err := newScopes(&in)
	if err != nil {
		return nil, err
	}
	calc := &calculator{in: in, scopes: scopes, ids: newResolver(in.Cases, in.Catalog), problems: slices.Clone(in.Evidence.Problems)}
	r := &Report{
		SchemaVersion: SchemaVersion, Source: in.Source, Filters: map[string]string{}, Roots: in.Evidence.Roots,
		Results: in.Evidence.Results, ManualRuns: withSince(in.Evidence.ManualRuns, in.ManualSince), Selection: in.Selection,
		Links: calc.evaluateLinks(), ids: calc.ids, seesEveryCase: in.seesEveryCase(),
	}
	maps.Copy(r.Filters, in.Filters)
	for _, s := range scopes {
		r.Platforms = append(r.Platforms, s.platform)
	}
	calc.applyWaivers()
	r.Cases = calc.matrix(calc.sortManualRuns(r.ManualRuns))
	r.Summary, r.Parity = summarize(r.Cases, r.Platforms), parityOf(r.Cases, r.Platforms)
	countUnlinked(&r.Summary, scopes)
	for i := range r.Cases {
		r.Manual = r.Manual.plus(&r.Cases[i])
	}
	r.Warning = calc.warnings(r.Links)
	r.Problems, r.untrusted = tidy(calc.problems), calc.untrusted
	r.Ready = isReady(r.Summary.All, r.Manual) && len(r.Incomplete()) == 0
	r.GroupBy, r.Groups = in.GroupBy, r.GroupsBy(in.GroupBy)
	return r, nil
}

func (calc *calculator) report(p problem.Problem) { calc.problems = append(calc.problems, p) }

func (calc *calculator) matrix(manualRuns map[manualKey][]results.ManualRun) []Case {
	cases := make([]Case, len(calc.in.Cases))
	for i := range cases {
		c := &cases[i]
		c.Summary, c.Whole = calc.in.Cases[i], calc.in.WholeCases[calc.in.Cases[i].ID]
		for _, s := range calc.scopes {
			cell := c.ByPlatform.On(s.platform)
			cell.Status = NotApplicable
			switch {
			case !c.AppliesTo(s.platform) || !s.owns(c.Team):
			case c.Status == spec.Manual:
				// A waiver excuses a run that is pending, and hides none that was made.
				status, note := calc.manualStatus(manualRuns[manualKey{i, s.platform}], c.Revision)
				if reason, waived := s.waivers[i]; waived && status == ManualPending {
					cell.Reason = reason
				} else {
					cell.Manual, cell.ManualNote = status, note
				}
			case c.Status.Counts():
				*cell = s.cell(i)
			}
			cell.Marked = s.tallies[i].marked
		}
	}
	return cases
}

// tidy puts problems in order, and drops repeats: a shared test has a link on each platform,
// and merged reports may have seen the same file.
func tidy(problems []problem.Problem) []problem.Problem {
	type identity struct {
		kind                    problem.Kind
		root, file, id, message string
		line                    int
	}
	seen := make(map[identity]bool, len(problems))
	kept := make([]problem.Problem, 0, len(problems))
	for _, p := range problems {
		if key := (identity{p.Kind, p.Root, p.File, p.ID, p.Message, p.Line}); !seen[key] {
			seen[key] = true
			kept = append(kept, p)
		}
	}
	problem.Sort(kept)
	return kept
}
