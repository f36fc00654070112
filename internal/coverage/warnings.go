package coverage

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"ctc-mcp/internal/english"
	"ctc-mcp/internal/near"
	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/repo"
	"ctc-mcp/internal/results"
	"ctc-mcp/internal/spec"
)

// warnings reports what may make the figures wrong, and sums it up for Report.Warning.
func (calc *calculator) warnings(links []Link) string {
	for _, p := range calc.in.SpecWarnings {
		p.Kind, p.Severity = KindSpecWarning, problem.Warning
		calc.report(p)
	}
	return strings.Join(slices.Concat(
		calc.partialRoots(), calc.unusedResults(), calc.unansweredLinks(links), calc.unknownTeams(), calc.mixedCommits(),
		calc.mixedSources(), calc.unreadableSpecs(), calc.narrowFilters(),
	), " ")
}

func (calc *calculator) unusedResults() (sentences []string) {
	if ledger := calc.in.Evidence.Results; ledger != nil && ledger.Total > 0 && ledger.Linked+ledger.Unlinked == 0 {
		sentences = append(sentences, fmt.Sprintf("Of %s given, none could be tied to a scanned test. "+
			"Check that the results are of these sources.",
			english.Count(ledger.Total, "result")))
	}
	if slices.ContainsFunc(calc.problems, func(p problem.Problem) bool { return p.Kind == results.KindIncomplete }) {
		sentences = append(sentences, "The results are incomplete, so tests that failed may be missing from them.")
	}
	return sentences
}

func (calc *calculator) mixedSources() (sentences []string) {
	for _, p := range calc.problems {
		if p.Kind == KindMixedSources {
			sentences = append(sentences, p.Message)
		}
	}
	return slices.Compact(sentences)
}

// narrowFilters finds the filters and statuses that leave out what the reader probably meant to see.
func (calc *calculator) narrowFilters() (sentences []string) {
	if higher := calc.in.HigherPriorities; len(higher) > 0 {
		sentences = append(sentences, fmt.Sprintf("The filter leaves out the cases of priority %s, which is higher than P1. "+
			"Add that to the filter to count them.",
			strings.Join(higher, " or ")))
	}
	for _, condition := range calc.in.Selection {
		if len(calc.scopes) == 1 && slices.Contains(ParityConditions(), condition) {
			absent := slices.DeleteFunc(platform.All(), func(p platform.Platform) bool { return p == calc.scopes[0].platform })[0]
			sentences = append(sentences, fmt.Sprintf("The status %s compares the platforms, but %s is not in this run. "+
				"Add its folder or its report.",
				condition, absent.Title()))
		}
	}
	for _, sentence := range sentences {
		calc.report(problem.Problem{Kind: KindNarrowFilter, Severity: problem.Warning, Message: sentence})
	}
	return sentences
}

func (calc *calculator) partialRoots() []string {
	var names []string
	for _, root := range rootsWhere(calc.in.Evidence.Roots, func(r *Root) bool { return r.Partial }) {
		names = append(names, root.scannedName())
	}
	if len(names) == 0 {
		return nil
	}
	return []string{fmt.Sprintf("The scan of %s was partial, so gaps may be false: their tests may lie elsewhere.",
		strings.Join(names, " and "))}
}

// unansweredLinks finds tests for a platform in the run that lie in a root which does not answer for it.
// A shared test that counts on the other platform is no surprise, and is passed over.
func (calc *calculator) unansweredLinks(links []Link) (sentences []string) {
	for _, s := range calc.scopes {
		for _, root := range rootsWhere(calc.in.Evidence.Roots, func(r *Root) bool { return s.roots[r.Name] == nil && r.hasTests(s.platform) }) {
			only, shared := map[string]bool{}, map[string]bool{}
			for i := range links {
				if link := &links[i]; link.Root == root.Name && link.Platform == s.platform {
					only[link.File] = true
				} else if link.Root == root.Name {
					shared[link.File] = true
				}
			}
			maps.DeleteFunc(only, func(file string, _ bool) bool { return shared[file] })
			if len(only) > 0 {
				sentences = append(sentences, fmt.Sprintf("The %s tests of %s (%s) are not counted, since platforms in its %s leaves %s out.",
					s.platform.Title(), root.Name, english.ListSome(slices.Sorted(maps.Keys(only))), repo.SettingsFile, s.platform))
			}
		}
	}
	return sentences
}

func (calc *calculator) unknownTeams() (sentences []string) {
	known := slices.Clone(calc.in.KnownTeams)
	for _, left := range calc.in.LeftOut {
		known = append(known, left.Teams...)
	}
	if len(known) == 0 {
		return nil
	}
	for _, root := range calc.in.Evidence.Roots {
		for _, team := range root.Settings.Teams {
			if hasTeam(known, team) {
				continue
			}
			nearest := near.Nearest(team, calc.in.KnownTeams, 3)
			cause := fmt.Sprintf("No case belongs to the team %q that %s lists, so the cases it was meant for are not counted.", team, root.Name)
			sentences = append(sentences, cause)
			p := problem.Problem{
				Kind: KindUnknownTeam, Severity: problem.Error, Root: root.Name, File: repo.SettingsFile, Suggestions: nearest,
				Message: fmt.Sprintf("%s Correct it in teams; the nearest are %s.", cause, strings.Join(nearest, ", ")),
			}
			calc.report(p)
			// A team may have no case yet, but a typo has taken a real team's cases out of the count.
			if slices.ContainsFunc(known, func(other string) bool {
				return near.Distance(near.Fold(team), near.Fold(other), 1) <= 1 && !hasTeam(root.Settings.Teams, other)
			}) {
				calc.untrusted = append(calc.untrusted, p)
			}
		}
	}
	return sentences
}

func hasTeam(teams []string, team string) bool {
	folded := near.Fold(team)
	return slices.ContainsFunc(teams, func(other string) bool { return near.Fold(other) == folded })
}

// mixedCommits finds one file that two roots hold at different commits of the same project.
func (calc *calculator) mixedCommits() (sentences []string) {
	roots := calc.in.Evidence.Roots
	for i := range roots {
		for _, earlier := range roots[:i] {
			root := &roots[i]
			differ := root.Commit != earlier.Commit && (root.URL != "" || root.Commit != "" && earlier.Commit != "")
			if root.URL != earlier.URL || !differ || !calc.shareAFile(root.Name, earlier.Name) {
				continue
			}
			cause := fmt.Sprintf("%s and %s are one repository at two commits, so a test that only one of them has still counts.",
				earlier.Name, root.Name)
			sentences = append(sentences, cause)
			calc.report(problem.Problem{Kind: KindMixedCommits, Severity: problem.Warning, Root: root.Name,
				Message: cause + " Merge reports of the same commit."})
		}
	}
	return sentences
}

func (calc *calculator) shareAFile(root, other string) bool {
	links := calc.in.Evidence.Links
	files := map[string]bool{}
	for i := range links {
		if links[i].Root == root {
			files[links[i].File] = true
		}
	}
	return slices.ContainsFunc(links, func(link Link) bool { return link.Root == other && files[link.File] })
}

// unreadableSpecs reports each as an error if it may be in scope, else as a warning.
func (calc *calculator) unreadableSpecs() []string {
	var files []string
	for _, left := range calc.in.LeftOut {
		p := left.Problem
		p.Kind, p.Severity = KindUnreadableSpec, problem.Warning
		if calc.mayBeInScope(left) {
			p.Severity = problem.Error
			files = append(files, p.File)
		}
		p.Message = "This case is left out of coverage. " + left.Problem.Message
		if left.WholeFile {
			p.Message = "This file's cases are left out of coverage. " + left.Problem.Message
		}
		calc.report(p)
		if p.Severity == problem.Error {
			calc.untrusted = append(calc.untrusted, p)
		}
	}
	if len(files) == 0 {
		return nil
	}
	slices.Sort(files)
	return []string{fmt.Sprintf("Cases in %s could not be read and are not counted, so coverage may be too high.",
		english.ListSome(slices.Compact(files)))}
}

func (calc *calculator) mayBeInScope(left spec.LeftOut) bool {
	return len(left.Teams) == 0 || slices.ContainsFunc(left.Teams, func(team string) bool {
		return isAskedFor(team, calc.in.Teams) && slices.ContainsFunc(calc.scopes, func(s *scope) bool { return s.owns(team) })
	})
}

// MayBeOfTeams says whether what was left out may pass a team filter, which may be empty.
func MayBeOfTeams(left spec.LeftOut, teams []string) bool {
	return len(left.Teams) == 0 || slices.ContainsFunc(left.Teams, func(team string) bool { return isAskedFor(team, teams) })
}

func isAskedFor(team string, filter []string) bool { return len(filter) == 0 || hasTeam(filter, team) }
