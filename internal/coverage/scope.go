package coverage

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"ctc-mcp/internal/english"
	"ctc-mcp/internal/near"
	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/repo"
)

// scope is one platform in the run: the roots that answer for it, and what they show of each case.
type scope struct {
	platform platform.Platform
	roots    map[string]*Root
	// teams holds folded names; it is nil when some root answers for every team.
	teams map[string]bool
	// owned remembers the answer for each spelling, since folding is the slowest step.
	owned map[string]bool
	// tallies and the keys of waivers follow Input.Cases. A waiver's value is its reason.
	tallies []tally
	waivers map[int]string
}

func newScopes(roots []Root, asked []platform.Platform, cases int) ([]*scope, error) {
	if len(roots) == 0 {
		return nil, errors.New("there is nothing to check; name a folder that holds tests, or a report to merge")
	}
	for i := range roots {
		if len(roots[i].Tests) == 0 {
			return nil, fmt.Errorf("no Kotlin, Java, Swift or Objective-C test was found in %s; name the folder that holds the tests, and check exclude in %s",
				roots[i].scannedName(), repo.SettingsFile)
		}
	}
	var scopes []*scope
	for _, p := range platform.All() {
		answering := rootsWhere(roots, func(r *Root) bool { return r.answersFor(p) })
		if len(asked) > 0 && !slices.Contains(asked, p) || len(asked) == 0 && len(answering) == 0 {
			continue
		}
		hasTests := func(r *Root) bool { return r.hasTests(p) }
		if len(answering) == 0 {
			// Asking for a platform beats the settings of a root that has tests for it.
			answering = rootsWhere(roots, hasTests)
		}
		if !slices.ContainsFunc(answering, hasTests) {
			return nil, noTestsError(p, roots, len(asked) > 0)
		}
		scopes = append(scopes, newScope(p, answering, cases))
	}
	if len(scopes) == 0 {
		return nil, errors.New("there is no platform to check; use android or ios")
	}
	return scopes, nil
}

func newScope(p platform.Platform, roots []*Root, cases int) *scope {
	s := &scope{
		platform: p, roots: map[string]*Root{}, teams: map[string]bool{}, owned: map[string]bool{},
		tallies: make([]tally, cases), waivers: map[int]string{},
	}
	for _, root := range roots {
		s.roots[root.Name] = root
		for _, team := range root.Settings.Teams {
			s.teams[near.Fold(team)] = true
		}
	}
	if slices.ContainsFunc(roots, func(r *Root) bool { return len(r.Settings.Teams) == 0 }) {
		s.teams = nil
	}
	return s
}

// owns says whether the platform's roots must cover a team's cases.
func (s *scope) owns(team string) bool {
	if s.teams == nil {
		return true
	}
	owned, known := s.owned[team]
	if !known {
		owned = s.teams[near.Fold(team)]
		s.owned[team] = owned
	}
	return owned
}

func noTestsError(p platform.Platform, roots []Root, asked bool) error {
	names := make([]string, len(roots))
	for i := range roots {
		names[i] = roots[i].scannedName()
	}
	hint := fmt.Sprintf("check the other platform alone, or take %s out of platforms in %s", p, repo.SettingsFile)
	if asked {
		hint = "leave that platform out"
	}
	return fmt.Errorf("no %s test was found in %s, so %[1]s has no coverage figure; add the folder that holds its tests, or %[3]s",
		p.Title(), strings.Join(names, ", "), hint)
}

func rootsWhere(roots []Root, keep func(*Root) bool) []*Root {
	var kept []*Root
	for i := range roots {
		if keep(&roots[i]) {
			kept = append(kept, &roots[i])
		}
	}
	return kept
}

func (r *Root) hasTests(p platform.Platform) bool {
	_, has := r.Tests[p]
	return has
}

// answersFor says whether p is one of the root's platforms: those of its settings, else those with tests.
func (r *Root) answersFor(p platform.Platform) bool {
	if len(r.Settings.Platforms) > 0 {
		return slices.Contains(r.Settings.Platforms, p)
	}
	return r.hasTests(p)
}

func (r *Root) scannedName() string {
	if len(r.Scanned) == 0 {
		return r.Name
	}
	return fmt.Sprintf("%s (%s)", r.Name, english.ListSome(r.Scanned))
}
