package importer

import (
	"maps"
	"slices"
	"strings"

	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/specfile"
)

// merge finds the edits for a case that the specs have, and leaves in its hashes what its record is to hold.
// A field that was edited on both sides keeps its old hash, so that it is reported until the two agree.
func (p *planner) merge(c *incoming) {
	base, current := c.record.Fields, c.record.current
	var keys, conflicts []string
	for _, f := range c.fields {
		keys = append(keys, f.Key)
	}
	for _, key := range slices.Sorted(maps.Keys(base)) {
		if c.hashes[key] == "" {
			keys = append(keys, key)
		}
	}
	for _, key := range keys {
		if c.hashes[key] == base[key] {
			continue
		}
		switch inSpec := hashOf(specfile.FieldOf(current, key)); {
		case inSpec == c.hashes[key]:
		case !c.knows(key):
			c.keepHash(key)
		case inSpec == base[key]:
			c.edits = append(c.edits, c.field(key))
		default:
			conflicts = append(conflicts, key)
			c.keepHash(key)
		}
	}
	if spec.IDKey(c.id) != spec.IDKey(current.ID) {
		c.edits = append(c.edits, specfile.Field{Key: "id", Text: c.id},
			specfile.Field{Key: "formerIds", List: append(slices.Clone(current.FormerIDs), current.ID)})
	}
	if conflicts != nil {
		p.warnAt(current, KindConflict, "The %s of %s was edited both here and in %s, and the edit here is kept. Make the two agree.",
			strings.Join(conflicts, " and "), current.ID, c.source.File)
	}
}

func (c *incoming) keepHash(key string) {
	if delete(c.hashes, key); c.record.Fields[key] != "" {
		c.hashes[key] = c.record.Fields[key]
	}
}
