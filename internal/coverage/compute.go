package coverage

import (
	"maps"
	"slices"
	"time"

	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/problem"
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
	// Teams is the team filter, if any. KnownTeams are those of all cases.
	Teams, KnownTeams []string
	Evidence          Evidence
	// Platforms are those of the run; when empty, those of the roots.
	Platforms []platform.Platform
	Filters   map[string]string
	GroupBy   GroupBy
	// Today decides, by its own calendar date, which waivers have run out.
	Today time.Time
	// SpecDiff gives what changed in a case since one of the pinned revisions, or "". It may be nil.
	SpecDiff func(caseID string, pins []string) string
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
}

// Compute gives each case its status on each platform, and counts them.
// It fails when there is no test at all, since 0% would then be a wrong number.
func Compute(in Input) (*Report, error) {
	scopes, err := newScopes(in.Evidence.Roots, in.Platforms, len(in.Cases))
	if err != nil {
		return nil, err
	}
	calc := &calculator{in: in, scopes: scopes, ids: newResolver(in.Cases, in.Catalog), problems: slices.Clone(in.Evidence.Problems)}
	r := &Report{
		SchemaVersion: SchemaVersion, Source: in.Source, Filters: map[string]string{}, Roots: in.Evidence.Roots,
		Links: calc.evaluateLinks(), ids: calc.ids, seesEveryCase: in.seesEveryCase(),
	}
	maps.Copy(r.Filters, in.Filters)
	for _, s := range scopes {
		r.Platforms = append(r.Platforms, s.platform)
	}
	calc.applyWaivers()
	r.Cases = calc.matrix()
	r.Summary, r.Parity = summarize(r.Cases, r.Platforms), parityOf(r.Cases, r.Platforms)
	countUnlinked(&r.Summary, scopes)
	r.GroupBy, r.Groups = in.GroupBy, r.GroupsBy(in.GroupBy)
	r.Warning = calc.warnings(r.Links)
	r.Problems = tidy(calc.problems)
	return r, nil
}

func (calc *calculator) report(p problem.Problem) { calc.problems = append(calc.problems, p) }

func (calc *calculator) matrix() []Case {
	cases := make([]Case, len(calc.in.Cases))
	for i := range cases {
		c := &cases[i]
		c.Summary = calc.in.Cases[i]
		for _, s := range calc.scopes {
			cell := Cell{Status: NotApplicable}
			if c.Status.Counts() && c.AppliesTo(s.platform) && s.owns(c.Team) {
				cell = s.tallies[i].cell(s.waivers, i)
			}
			*c.ByPlatform.On(s.platform) = cell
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
