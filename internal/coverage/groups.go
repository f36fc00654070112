package coverage

import (
	"cmp"
	"slices"
	"strings"

	"ctc-mcp/internal/near"
	"ctc-mcp/internal/spec"
)

// GroupBy is the field that cases are grouped by; empty for no groups.
type GroupBy string

// The fields that cases can be grouped by.
const (
	ByTeam     GroupBy = "team"
	ByFeature  GroupBy = "feature"
	ByPriority GroupBy = "priority"
	ByTestType GroupBy = "testType"
	// ByRequirement, ByTag and ByCollection need Input.WholeCases.
	ByRequirement GroupBy = "requirement"
	ByTag         GroupBy = "tag"
	ByCollection  GroupBy = "collectionId"
)

// GroupFields lists them.
func GroupFields() []GroupBy {
	return []GroupBy{ByTeam, ByFeature, ByPriority, ByTestType, ByRequirement, ByTag, ByCollection}
}

// NeedsWholeCases says that a case's summary lacks the field.
func (by GroupBy) NeedsWholeCases() bool {
	return by == ByRequirement || by == ByTag || by == ByCollection
}

// Group is the figures of the cases that share a value of one field.
type Group struct {
	Name string `json:"name"`
	// URL is a requirement's address.
	URL     string         `json:"url,omitempty"`
	Summary Summary        `json:"summary"`
	Manual  *ManualFigures `json:"manual,omitempty"`
	Ready   bool           `json:"ready"`
	// Members are the places of its cases in Report.Cases.
	Members []int `json:"-"`
}

// ParseGroupBy reads a field's name, whatever its letter case and dashes. Nothing means no groups.
func ParseGroupBy(name string) (GroupBy, error) {
	if strings.TrimSpace(name) == "" {
		return "", nil
	}
	if near.Fold(name) == "collection" { // as the filter's flag is named
		return ByCollection, nil
	}
	return near.ParseWord(name, "a field to group by", GroupFields())
}

func (by GroupBy) namesOf(c *Case) []string {
	whole, name := cmp.Or(c.Whole, &spec.Case{}), ""
	switch by {
	case ByTeam:
		name = c.Team
	case ByFeature:
		name = c.Feature
	case ByPriority:
		name = string(c.Priority)
	case ByTestType:
		name = string(c.TestType)
	case ByRequirement:
		name = whole.Ticket()
	case ByCollection:
		name = whole.CollectionID
	case ByTag:
		if len(whole.Tags) > 0 {
			return whole.Tags
		}
	}
	return []string{cmp.Or(name, spec.None)}
}

// key makes one group of the spellings that a filter would take for the same value. Tickets AB-12 and AB1-2 stay apart.
func (by GroupBy) key(name string) string {
	if by == ByRequirement {
		return name
	}
	return near.Fold(name)
}

// GroupsBy sums up the cases for each value of a field, in order of name; for priorities, of urgency.
// A case with several tags is in the group of each.
func (r *Report) GroupsBy(by GroupBy) []Group {
	if by == "" {
		return nil
	}
	groups, complete := r.splitBy(by), len(r.Incomplete()) == 0
	for i := range groups {
		g := &groups[i]
		g.Summary = newSummary(r.Platforms)
		for _, member := range g.Members {
			g.Summary.add(&r.Cases[member])
			g.Manual = g.Manual.plus(&r.Cases[member])
		}
		g.Summary.finish()
		g.Ready = complete && isReady(g.Summary.All, g.Manual)
		if first := r.Cases[g.Members[0]].Whole; by == ByRequirement && first != nil {
			g.URL = first.RequirementsURL
		}
	}
	slices.SortFunc(groups, func(a, b Group) int {
		order := spec.CompareIDs(a.Name, b.Name)
		if by == ByPriority {
			order = spec.ComparePriorities(spec.Priority(a.Name), spec.Priority(b.Name))
		}
		return cmp.Or(oneIf(a.Name == spec.None)-oneIf(b.Name == spec.None), order)
	})
	return groups
}

// splitBy gives the groups with only their names and members.
func (r *Report) splitBy(by GroupBy) []Group {
	var groups []Group
	bySpelling, byKey := map[string]int{}, map[string]int{}
	for i := range r.Cases {
		for _, name := range by.namesOf(&r.Cases[i]) {
			index, seen := bySpelling[name]
			if !seen {
				key := by.key(name)
				if index, seen = byKey[key]; !seen {
					index = len(groups)
					groups = append(groups, Group{Name: name})
				}
				bySpelling[name], byKey[key] = index, index
			}
			if g := &groups[index]; len(g.Members) == 0 || g.Members[len(g.Members)-1] != i {
				g.Members = append(g.Members, i)
			}
		}
	}
	return groups
}
