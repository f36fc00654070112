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
)

// GroupFields lists them.
func GroupFields() []GroupBy { return []GroupBy{ByTeam, ByFeature, ByPriority, ByTestType} }

// ParseGroupBy reads a field's name, whatever its letter case and dashes. Nothing means no groups.
func ParseGroupBy(name string) (GroupBy, error) {
	if strings.TrimSpace(name) == "" {
		return "", nil
	}
	return near.ParseWord(name, "a field to group by", GroupFields())
}

// NameOf is the name of a case's group, as that case spells it.
func (by GroupBy) NameOf(c *Case) string { return cmp.Or(by.valueOf(c), spec.None) }

func (by GroupBy) valueOf(c *Case) string {
	switch by {
	case ByTeam:
		return c.Team
	case ByFeature:
		return c.Feature
	case ByPriority:
		return string(c.Priority)
	default:
		return string(c.TestType)
	}
}

// GroupsBy sums up the cases for each value of a field, in order of name; for priorities, of urgency.
// Spellings that a filter would take for the same value make one group.
func (r *Report) GroupsBy(by GroupBy) []Group {
	if by == "" {
		return nil
	}
	var groups []Group
	bySpelling, byFolded := map[string]int{}, map[string]int{}
	for i := range r.Cases {
		name := by.NameOf(&r.Cases[i])
		index, seen := bySpelling[name]
		if !seen {
			folded := near.Fold(name)
			if index, seen = byFolded[folded]; !seen {
				index = len(groups)
				groups = append(groups, Group{Name: name, Summary: newSummary(r.Platforms)})
			}
			bySpelling[name], byFolded[folded] = index, index
		}
		groups[index].Summary.add(&r.Cases[i])
	}
	for i := range groups {
		groups[i].Summary.finish()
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
