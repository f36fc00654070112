package registry

import (
	"cmp"
	"slices"

	"ctc-mcp/internal/near"
	"ctc-mcp/internal/spec"
)

// Feature is one team's feature, and how many cases it has.
type Feature struct {
	Name  string `json:"name"`
	Team  string `json:"team"`
	Total int    `json:"total"`
}

// Features lists the features by team, then name. Spellings that filters cannot tell apart count as one.
func (s *Snapshot) Features() ([]Feature, error) { return readJSON[[]Feature](s, s.dir.Features) }

func countFeatures(cases []*spec.Case) []Feature {
	type key struct{ team, feature string }
	features, places, teams := []Feature{}, map[key]int{}, map[string]string{}
	for _, c := range cases {
		k := key{near.Fold(c.Team), near.Fold(c.Feature)}
		if _, seen := teams[k.team]; !seen {
			teams[k.team] = c.Team
		}
		if _, seen := places[k]; !seen {
			places[k] = len(features)
			features = append(features, Feature{Name: c.Feature, Team: teams[k.team]})
		}
		features[places[k]].Total++
	}
	slices.SortFunc(features, func(a, b Feature) int {
		return cmp.Or(spec.CompareIDs(a.Team, b.Team), spec.CompareIDs(a.Name, b.Name))
	})
	return features
}
