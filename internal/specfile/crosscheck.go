package specfile

import (
	"cmp"
	"fmt"
	"strings"

	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/spec"
)

// setBuilder adds cases and their problems to a set.
type setBuilder struct{ *spec.Set }

// addCases takes the files' cases in path order, and makes the checks that need them all.
func (s setBuilder) addCases(results []fileResult) {
	total := 0
	for _, result := range results {
		total += len(result.cases)
	}
	byID := make(map[string]*parsedCase, total)
	served := make([]*parsedCase, 0, total)
	for _, result := range results {
		for _, c := range result.cases {
			key := spec.IDKey(c.ID)
			if first, taken := byID[key]; taken {
				s.leaveOutDuplicate(first, c)
				continue
			}
			byID[key], served = c, append(served, c)
		}
	}
	s.dropClashingFormerIDs(served, byID)
	s.warnOfSameSteps(served)
	s.Cases = make([]spec.Case, len(served))
	for i, c := range served {
		s.Cases[i] = c.Case
	}
}

func (c *parsedCase) place() string { return fmt.Sprintf("%s:%d", c.File, c.idLine) }

func (s setBuilder) report(c *parsedCase, severity problem.Severity, f finding) problem.Problem {
	p := problem.Problem{Kind: f.kind, Severity: severity, Message: f.message, File: c.File, Line: f.line, ID: c.ID}
	p.Excerpt = c.idExcerpt
	if f.kind == KindFormerIDClash {
		p.Excerpt = c.formerIDsExcerpt
	}
	s.Problems = append(s.Problems, p)
	return p
}

func (s setBuilder) warn(c *parsedCase, f finding) {
	s.report(c, problem.Warning, f)
	c.addWarning(f)
}

func (s setBuilder) leaveOutDuplicate(first, second *parsedCase) {
	cause := s.report(second, problem.Error, findingAt(second.idLine, KindDuplicateID,
		"The id %s is already used at %s, so this case is left out. Give it an id of its own.", shorten(second.ID), first.place()))
	s.LeftOut = append(s.LeftOut, spec.LeftOut{Problem: cause, Teams: teamsOf(second.File, second.Team)})
	if len(first.Warnings) >= maxCaseWarnings {
		return // a generator gave one id to a great many cases, and each has its error
	}
	s.warn(first, findingAt(first.idLine, KindDuplicateID,
		"The id %s is used again at %s, and only this case is served. Give the other an id of its own.", shorten(first.ID), second.place()))
}

// dropClashingFormerIDs leaves every id, live or former, leading to one case.
func (s setBuilder) dropClashingFormerIDs(cases []*parsedCase, live map[string]*parsedCase) {
	former := map[string]*parsedCase{}
	for _, c := range cases {
		var kept, clashes []string
		for _, id := range c.FormerIDs {
			key := spec.IDKey(id)
			if owner := cmp.Or(live[key], former[key]); owner != nil {
				clashes = append(clashes, fmt.Sprintf("%s leads to the case at %s", id, owner.place()))
			} else {
				former[key], kept = c, append(kept, id)
			}
		}
		if c.FormerIDs = kept; clashes != nil {
			s.warn(c, findingAt(c.formerIDsLine, KindFormerIDClash,
				"An id can lead to one case only, and %s. Remove it from these formerIds.", shorten(strings.Join(clashes, ", and "))))
		}
	}
}

// warnOfSameSteps finds copies. Twins for different platforms, and a deprecated case with its successor,
// are meant. The warning is for lint alone: both cases were read correctly.
func (s setBuilder) warnOfSameSteps(cases []*parsedCase) {
	type key struct {
		steps    spec.Digest
		platform platform.Platform
	}
	firsts := make(map[key]*parsedCase, len(cases))
	for _, c := range cases {
		if c.Status == spec.Deprecated || len(c.Given)+len(c.When)+len(c.Then) == 0 {
			continue
		}
		var twin *parsedCase
		for _, p := range platform.All() {
			if !c.AppliesTo(p) {
				continue
			}
			if first, found := firsts[key{c.digest, p}]; found {
				twin = first
			} else {
				firsts[key{c.digest, p}] = c
			}
		}
		if twin != nil {
			s.report(c, problem.Warning, findingAt(c.idLine, KindSameSteps,
				"%s has the same steps as %s at %s. Make the steps say how they differ, or remove one.", shorten(c.ID), shorten(twin.ID), twin.place()))
		}
	}
}
