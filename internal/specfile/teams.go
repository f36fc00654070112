package specfile

import (
	"cmp"
	"slices"
	"strings"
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
