package specfile

import (
	"slices"
	"sync"

	"gopkg.in/yaml.v3"

	"ctc-mcp/internal/near"
	"ctc-mcp/internal/specfile/yamltext"
)

// field is what a key means.
type field int

const (
	fieldUnknown field = iota
	fieldID
	fieldCollectionID
	fieldTeam
	fieldFeature
	fieldDescription
	fieldPriority
	fieldTestType
	fieldGiven
	fieldWhen
	fieldThen
	fieldRequirementsURL
	fieldDesignURL
	fieldLastUpdated
	fieldPlatforms
	fieldTags
	fieldStatus
	fieldFormerIDs
	fieldCases
	fieldCount
)

// fieldNames holds our name for each field, then the others. Where two meet, the earlier wins.
var fieldNames = [fieldCount][]string{
	fieldID:              {"id", "testCaseId"},
	fieldCollectionID:    {"collectionId"},
	fieldTeam:            {"team"},
	fieldFeature:         {"feature"},
	fieldDescription:     {"description", "title", "name", "scenario", "summary"},
	fieldPriority:        {"priority"},
	fieldTestType:        {"testType", "type"},
	fieldGiven:           {"given", "preconditions", "prerequisites", "setup"},
	fieldWhen:            {"when", "steps", "actions"},
	fieldThen:            {"then", "expected", "expectedResult", "expectedResults"},
	fieldRequirementsURL: {"requirementsUrl"},
	fieldDesignURL:       {"designUrl"},
	fieldLastUpdated:     {"lastUpdated"},
	fieldPlatforms:       {"platforms"},
	fieldTags:            {"tags"},
	fieldStatus:          {"status"},
	fieldFormerIDs:       {"formerIds"},
	fieldCases:           {"testCases", "cases", "tests", "scenarios", "acceptance"},
}

func (f field) String() string { return fieldNames[f][0] }

// meaning is a key with its spelling seen through.
type meaning struct {
	folded string
	field  field
	// rank is the name's place in fieldNames.
	rank int
}

var knownKeys = sync.OnceValue(func() map[string]meaning {
	keys := map[string]meaning{}
	for f, names := range fieldNames {
		for rank, name := range names {
			m := meaning{near.Fold(name), field(f), rank}
			keys[name], keys[m.folded] = m, m
		}
	}
	return keys
})

var knownNames = sync.OnceValue(func() []string { return slices.Concat(fieldNames[:]...) })

func meaningOf(key string) meaning {
	if m, known := knownKeys()[key]; known {
		return m
	}
	folded := near.Fold(key)
	if m, known := knownKeys()[folded]; known {
		return m
	}
	return meaning{folded: folded}
}

// entry is one key of a map, with its value.
type entry struct {
	meaning
	name       string
	key, value *yaml.Node
	// merged entries came through "<<", and inherited ones from the file or group around a case.
	merged, inherited bool
}

// entriesOf lists a map's own entries, then the merged ones that those do not override.
func entriesOf(node *yaml.Node) []entry {
	entries := make([]entry, 0, len(node.Content)/2)
	var sources []*yaml.Node
	for i := 0; i+1 < len(node.Content); i += 2 {
		key, value := resolve(node.Content[i]), resolve(node.Content[i+1])
		if key.Tag == "!!merge" && value.Kind != yaml.ScalarNode {
			sources = append(sources, flatten(value)...)
			continue
		}
		name := yamltext.Text(key.Value).AsTyped()
		entries = append(entries, entry{meaning: meaningOf(name), name: name, key: key, value: value})
	}
	if len(sources) == 0 {
		return entries
	}
	taken := keySet{}
	taken.add(entries)
	for _, source := range sources {
		if source.Kind != yaml.MappingNode {
			continue
		}
		first := len(entries)
		for _, e := range entriesOf(source) {
			if !taken[e.slot()] {
				e.merged = true
				entries = append(entries, e)
			}
		}
		taken.add(entries[first:])
	}
	return entries
}

// slot is the same for all the names of one field.
func (e entry) slot() string {
	if e.field == fieldUnknown {
		return e.folded
	}
	return e.field.String()
}

type keySet map[string]bool

func (s keySet) add(entries []entry) {
	for _, e := range entries {
		s[e.slot()] = true
	}
}

// repeatedKey finds a key that stands twice, however it is spelt.
func repeatedKey(entries []entry) (first, second entry, found bool) {
	seen := make(map[string]int, 8)
	for i, e := range entries {
		if earlier, repeated := seen[e.folded]; repeated {
			return entries[earlier], e, true
		}
		seen[e.folded] = i
	}
	return first, second, false
}
