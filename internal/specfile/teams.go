package specfile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"ctc-mcp/internal/near"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/spec"
)

// teamsOf lists the teams that a case of that team, in that file, may be meant for.
func teamsOf(file, team string) []string {
	return slices.Compact([]string{cmp.Or(firstFolder(file), team), team})
}

// teamsInText lists the file's default team and those that its text names, though the text may not parse.
// It gives none, meaning any, when it cannot be sure: a gate relies on the list being complete.
func teamsInText(file, text string) []string {
	const most = 100
	if text == "" {
		return nil
	}
	teams := []string{cmp.Or(firstFolder(file), DefaultTeam)}
	for colon := range len(text) {
		if text[colon] != ':' || !endsWithTeamKey(text[:colon]) {
			continue
		}
		team, sure := teamAt(text[colon+1:])
		if !sure || len(teams) > most {
			return nil
		}
		if !slices.Contains(teams, team) {
			teams = append(teams, strings.Clone(team))
		}
	}
	return teams
}

func endsWithTeamKey(text string) bool {
	text = strings.TrimRight(text, " \t\"'")
	start := len(text) - len("team")
	return start >= 0 && strings.EqualFold(text[start:], "team") && (start == 0 || strings.ContainsAny(text[start-1:start], " \t\n\"'{,"))
}

// teamAt reads a simple value from the start of text.
func teamAt(text string) (team string, sure bool) {
	const longest = 200
	team, _, _ = strings.Cut(text[:min(len(text), longest)], "\n")
	team, _, _ = strings.Cut(team, " #")
	team = strings.Trim(team, " \t\"',}")
	return team, team != "" && !strings.ContainsAny(team, "*&!|>[]{}\"'\\:,#")
}

// warnOfTeamTypos warns once for each file and team that is one typo from the folder's name, unless the team has a folder too.
func (s setBuilder) warnOfTeamTypos(inputs []spec.Input, results []fileResult) {
	folders := map[string]bool{}
	for _, in := range inputs {
		folders[near.Fold(firstFolder(in.Path))] = true
	}
	for i, result := range results {
		folder := firstFolder(inputs[i].Path)
		checked := map[string]bool{folder: true}
		for _, c := range result.cases {
			if checked[c.Team] {
				continue
			}
			checked[c.Team] = true
			// Any two single letters are one typo apart.
			if team := near.Fold(c.Team); len(folder) > 1 && !folders[team] && near.Distance(team, near.Fold(folder), 1) == 1 {
				s.Problems = append(s.Problems, problem.Problem{
					Kind: KindTeamTypo, Severity: problem.Warning, File: c.File, Line: c.teamLine, Suggestions: []string{folder},
					Message: fmt.Sprintf("The team %q is one typo from its folder's name, %q, so its cases do not count for that team. "+
						"Correct one of them.", shorten(c.Team), folder),
				})
			}
		}
	}
}
