package coverage

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/spec"
)

// evaluateLinks gives every link, in scope or not, its case and its staleness, and tallies those in scope.
func (calc *calculator) evaluateLinks() []Link {
	links := append(make([]Link, 0, len(calc.in.Evidence.Links)), calc.in.Evidence.Links...)
	for i := range links {
		link := &links[i]
		t := calc.ids.resolve(link.ID)
		link.CaseID, link.Stale, link.SpecDiff, link.NoSpecDiff = "", false, "", ""
		if t.summary != nil {
			link.CaseID, link.Stale = t.summary.ID, isStale(link.Pins, t.summary.Revision)
		}
		s := calc.scopeOf(link)
		if link.InRun = s != nil; !link.InRun {
			continue
		}
		calc.checkID(link.place(), t, cmp.Or(link.Via, "marker"), link.Pins)
		if t.index == outOfScope {
			continue
		}
		s.tallies[t.index].add(link)
		if link.Stale && link.State != scan.Detached {
			calc.reportStale(link, t.summary)
		}
	}
	return links
}

// scopeOf is nil when the link's platform is not in the run, or is not one that its root answers for.
func (calc *calculator) scopeOf(link *Link) *scope {
	for _, s := range calc.scopes {
		if s.platform == link.Platform && (s.roots[link.Root] != nil || link.Via != "") {
			return s
		}
	}
	return nil
}

func isStale(pins []string, revision string) bool {
	return len(pins) > 0 && !slices.ContainsFunc(pins, func(pin string) bool { return strings.EqualFold(pin, revision) })
}

// place starts a problem about the link.
func (l *Link) place() problem.Problem {
	return problem.Problem{Severity: problem.Warning, Root: l.Root, File: l.File, Line: l.Line, ID: l.ID}
}

// checkID reports an id, of a marker or a waiver, that no case has or that its case has given up.
func (calc *calculator) checkID(p problem.Problem, t target, holder string, pins []string) {
	switch {
	case t.summary == nil:
		p.Kind, p.Severity, p.Suggestions = KindUnknownID, problem.Error, calc.ids.suggest(p.ID)
		hint := calc.unknownIDHint(p)
		if same := calc.pinnedCase(pins); same != "" {
			p.Suggestions = append([]string{same}, slices.DeleteFunc(slices.Clone(p.Suggestions), func(id string) bool { return id == same })...)
			hint = fmt.Sprintf("It is pinned to the steps of %s. If the case was renumbered, use that id, or add this one to its formerIds.", same)
		}
		p.Message = fmt.Sprintf("No case has the id %q, so this %s counts for nothing. %s", p.ID, holder, hint)
		calc.report(p)
	case t.renamed && t.index != outOfScope:
		p.Kind, p.Suggestions = KindRenamedID, []string{t.summary.ID}
		p.Message = fmt.Sprintf("%s is now %s. The %s still counts; change it to the new id.", p.ID, t.summary.ID, holder)
		calc.report(p)
	}
}

// pinnedCase is the case that has the revision of a pin. A marker of several ids has a pin for each, so it tells nothing.
func (calc *calculator) pinnedCase(pins []string) string {
	if len(pins) != 1 || calc.in.WithRevision == nil {
		return ""
	}
	return calc.in.WithRevision(strings.ToLower(pins[0]))
}

func (calc *calculator) unknownIDHint(p problem.Problem) string {
	hint := "Correct the id, or add the case to the specs."
	if len(p.Suggestions) > 0 {
		hint = fmt.Sprintf("Did you mean %s?", p.Suggestions[0])
	}
	if len(calc.in.LeftOut) > 0 {
		hint += " The case may also be in a spec that could not be read."
	}
	return hint
}

func (calc *calculator) reportStale(link *Link, c *spec.Summary) {
	p := link.place()
	p.Kind = KindStale
	p.Message = fmt.Sprintf("%s has changed since %q was pinned to it. "+
		"Update the test to match the spec first, then renew the pin (now %s) with `ctc-mcp pin --id %s --write`.",
		c.ID, cmp.Or(link.Test, link.File), c.Revision, shellWord(c.ID))
	if calc.in.SpecDiff != nil {
		link.SpecDiff, link.NoSpecDiff = calc.in.SpecDiff(c.ID, link.Pins)
	}
	if link.SpecDiff != "" {
		p.Message += " What changed:\n" + strings.TrimRight(link.SpecDiff, "\n")
	} else if link.NoSpecDiff != "" {
		p.Message += " " + link.NoSpecDiff
	}
	calc.report(p)
}

// shellWord quotes an id that a shell would split or expand, since the command is there to be pasted.
func shellWord(id string) string {
	const plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_./:"
	if strings.Trim(id, plain) == "" {
		return id
	}
	return "'" + strings.ReplaceAll(id, "'", `'\''`) + "'"
}
