package report

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"ctc-mcp/internal/delta"
	"ctc-mcp/internal/english"
	"ctc-mcp/internal/near"
	"ctc-mcp/internal/problem"
)

// TeamEffects sums up what changes do to tests, in one sentence for each team whose tests need attention.
func TeamEffects(changes []delta.SpecChange) (sentences []string) {
	for _, team := range byTeam(changes) {
		if effects := effectsText(team); effects != "" {
			sentences = append(sentences, fmt.Sprintf("Team %s: %s.", team[0].Team, effects))
		}
	}
	return sentences
}

func byTeam(changes []delta.SpecChange) (teams [][]delta.SpecChange) {
	sorted := slices.Clone(changes)
	slices.SortStableFunc(sorted, func(a, b delta.SpecChange) int { return strings.Compare(near.Fold(a.Team), near.Fold(b.Team)) })
	for start, end := 0, 0; start < len(sorted); start = end {
		for end < len(sorted) && near.Fold(sorted[end].Team) == near.Fold(sorted[start].Team) {
			end++
		}
		teams = append(teams, sorted[start:end])
	}
	return teams
}

func effectsText(changes []delta.SpecChange) string {
	words := map[delta.Effect]string{delta.Orphaned: "orphaned", delta.Stale: "made stale", delta.Review: "to review"}
	var parts []string
	for _, effect := range delta.Effects() {
		if n := delta.Count(changes, effect); n > 0 && effect != delta.NoEffect {
			parts = append(parts, english.Count(n, "test")+" "+words[effect])
		}
	}
	return strings.Join(parts, ", ")
}

// TestPlace is "root/file:line", or for a link that a result made, the root's name alone.
func TestPlace(test delta.TouchedTest) string {
	return problem.Problem{File: path.Join(test.Root, test.File), Line: test.Line}.Place()
}

// ChangesMarkdown writes the changes of the specs for their merge request, by team. roots are those whose tests were looked at.
func ChangesMarkdown(w io.Writer, changes []delta.SpecChange, roots []string, hint string) error {
	out := bufio.NewWriter(w)
	fmt.Fprintf(out, "# Changes to test cases\n\n**%s**", english.Count(len(changes), "change"))
	if len(roots) > 0 {
		fmt.Fprintf(out, ": %s in %s", cmp.Or(effectsText(changes), "no test needs attention"), markdownText(strings.Join(roots, ", ")))
	}
	fmt.Fprintln(out, ".")
	if hint != "" {
		fmt.Fprintf(out, "\n> **Note:** %s\n", markdownText(hint))
	}
	for _, team := range byTeam(changes) {
		fmt.Fprintf(out, "\n## Team %s\n", markdownText(team[0].Team))
		markdownHeader(out, []string{"Case", "Description", "Change", "Tests"}, "---")
		for _, c := range team {
			var tests []string
			for _, test := range c.Tests {
				effect := "**" + string(test.Effect) + "**"
				if test.Effect == delta.NoEffect {
					effect = "no effect"
				}
				tests = append(tests, fmt.Sprintf("%s: %s (%s)", effect, markdownText(TestPlace(test)), test.Platform.Title()))
			}
			what := []string{string(c.Kind), c.Diff, c.Cause, c.Hint}
			if c.MergedInto != "" {
				what = append(what, "Its tests now count for "+c.MergedInto+".")
			}
			markdownRow(out, []string{
				markdownText(c.ID), markdownText(c.Description), markdownLines(strings.Join(what, "\n")), strings.Join(tests, "<br>"),
			})
		}
	}
	return out.Flush()
}
