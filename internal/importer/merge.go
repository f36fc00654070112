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
		switch inSpec := hashInSpec(current, key); {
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
		p.warnAt(current, KindConflict, "%s was edited both here and in %s (%s), and the edit here is kept. Make the two agree.",
			current.ID, c.source.File, strings.Join(conflicts, ", "))
	}
}

// hashInSpec takes an active status for none, which is how an export gives it.
func hashInSpec(c *spec.Case, key string) string {
	if key == "status" && c.Status == spec.Active {
		return ""
	}
	return hashOf(specfile.FieldOf(c, key))
}

// findRenumbered warns of each id that has passed to another case, as when a row is inserted in a sheet that numbers its rows.
func (p *planner) findRenumbered() {
	type content struct{ source, title, steps string }
	before := map[content]*record{}
	for _, r := range p.records {
		if id := r.identity(); r.Key != "" && id.title != "" {
			before[content{r.Source, id.title, id.steps}] = r
		}
	}
	for _, c := range p.cases {
		if c.record == nil || c.key == "" || c.hashes["description"] == c.record.Fields["description"] {
			continue
		}
		id := c.identity()
		if other := before[content{c.record.Source, id.title, id.steps}]; other != nil {
			p.warn(c, KindRenumbered, "%s now has the text that %s had, so markers and keys added by hand may belong to another case. "+
				"Move them, or give the cases their old ids in the export.", c.id, other.ID)
		}
	}
}

func (c *incoming) keepHash(key string) {
	if delete(c.hashes, key); c.record.Fields[key] != "" {
		c.hashes[key] = c.record.Fields[key]
	}
}
