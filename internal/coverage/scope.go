package coverage

import (
	"cmp"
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
	// hasResults says that a test run reported on this platform.
	hasResults bool
	// tallies and the keys of waivers follow Input.Cases. A waiver's value is its reason.
	tallies []tally
	waivers map[int]string
}

func newScopes(in *Input) ([]*scope, error) {
	roots, ledger := in.Evidence.Roots, cmp.Or(in.Evidence.Results, &Ledger{})
	if len(roots) == 0 {
		return nil, errors.New("there is nothing to check; name a folder that holds tests, or a report to merge")
	}
	linkedByResults := map[platform.Platform]bool{}
	for i := range in.Evidence.Links {
		if link := &in.Evidence.Links[i]; link.Via != "" {
			linkedByResults[link.Platform] = true
		}
	}
	if at := slices.IndexFunc(roots, func(r Root) bool { return len(r.Tests) == 0 }); at >= 0 &&
		len(linkedByResults) == 0 && !in.AllowNoTests {
		return nil, emptyRootError(&roots[at], in.Evidence)
	}
	var scopes []*scope
	for _, p := range platform.All() {
		answering := rootsWhere(roots, func(r *Root) bool { return r.answersFor(p) })
		asked := slices.Contains(in.Platforms, p)
		if !asked && (len(in.Platforms) > 0 || len(answering) == 0 && !slices.Contains(ledger.Named, p)) {
			continue
		}
		hasTests := func(r *Root) bool { return r.hasTests(p) }
		if len(answering) == 0 {
			// Asking for a platform beats the settings of a root that has tests for it.
			answering = rootsWhere(roots, hasTests)
		}
		if !slices.ContainsFunc(answering, hasTests) && !linkedByResults[p] && !in.AllowNoTests {
			return nil, noTestsError(p, roots, asked, ledger)
		}
		s := newScope(p, answering, len(in.Cases))
		// If nothing was tied, the results' platform is unknown, and no test may pass for having run.
		s.hasResults = ledger.HasPlatform(p) || ledger.Files > 0 && ledger.Linked+ledger.Unlinked == 0
		scopes = append(scopes, s)
	}
	if len(scopes) == 0 {
		return nil, errors.New("there is no platform to check; use android or ios")
	}
	return scopes, nil
}

func emptyRootError(root *Root, e Evidence) error {
	hint := "name the folder that holds the tests, and check exclude in " + repo.SettingsFile + "; for Flutter, Maestro, Detox or Appium, " +
		"put each case's id in its test's name and give the JUnit XML with --results android=PATH or ios=PATH"
	if e.Results != nil && len(e.Results.Named) > 0 {
		hint = "no result names a case's id either, so put each id in its test's name or in a testCaseId property"
	}
	return fmt.Errorf("no Kotlin, Java, Swift or Objective-C test was found in %s; %s", root.scannedName(), hint)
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
	if len(roots) == 0 || slices.ContainsFunc(roots, func(r *Root) bool { return len(r.Settings.Teams) == 0 }) {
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

func noTestsError(p platform.Platform, roots []Root, asked bool, ledger *Ledger) error {
	names := make([]string, len(roots))
	for i := range roots {
		names[i] = roots[i].scannedName()
	}
	hint := fmt.Sprintf("check the other platform alone, or take %s out of platforms in %s", p, repo.SettingsFile)
	if asked {
		hint = "leave that platform out"
	} else if slices.Contains(ledger.Named, p) {
		hint = fmt.Sprintf("put the cases' ids in the names of the tests in --results %s=PATH", p)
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
