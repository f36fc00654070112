package importer

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"ctc-mcp/internal/importer/formats"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/specfile"
)

// ourKeys are the fields that an export may give, in the order that they are written in after the id.
var ourKeys = []string{
	"description", "collectionId", "team", "feature", "priority", "testType", "status", "platforms", "tags",
	"given", "when", "then", "requirementsUrl", "designUrl", "lastUpdated", "formerIds",
}

// source is one export, with what is known of its earlier versions.
type source struct {
	*formats.Export
	// name is what its new records get as their Source.
	name string
	// earlier holds the Source of the records that most of its cases are the same as.
	earlier map[string]bool
}

// incoming is a case of an export on its way to the specs.
type incoming struct {
	*formats.Case
	source *source
	// key is its id in the export, with any prefix, and id the one that it has or gets in the specs.
	key, id   string
	noFeature bool
	fields    []specfile.Field
	hashes    map[string]string
	// record is nil for a case that is new.
	record *record
	// edits are the fields to change in a case that the specs have.
	edits []specfile.Field
	// file is where it is, or is to be written. It is empty for a case that is not imported.
	file string
}

func newIncoming(from *source, read *formats.Case, options Options) *incoming {
	c := &incoming{Case: read, source: from, key: read.ID, noFeature: read.Feature == ""}
	if c.key != "" && strings.Trim(c.key, "0123456789") == "" {
		c.key = options.IDPrefix + c.key
	}
	if c.noFeature {
		c.Feature = cmp.Or(spec.OneLine(strings.ToValidUTF8(strings.TrimSuffix(path.Base(from.File), path.Ext(from.File)), "")), "cases")
	}
	if team := spec.OneLine(options.Team); team != "" {
		c.SetTeam(team)
	}
	c.fields = append(fieldsOf(&c.Case.Case), c.Extras...)
	c.hashes = hashesOf(c.fields)
	return c
}

func fieldsOf(c *spec.Case) []specfile.Field {
	fields := make([]specfile.Field, 0, len(ourKeys)/2)
	for _, key := range ourKeys {
		if f := specfile.FieldOf(c, key); !f.IsEmpty() {
			fields = append(fields, f)
		}
	}
	return fields
}

func hashesOf(fields []specfile.Field) map[string]string {
	hashes := make(map[string]string, len(fields))
	for _, f := range fields {
		hashes[f.Key] = hashOf(f)
	}
	return hashes
}

// field gives one of its fields, which may be empty.
func (c *incoming) field(key string) specfile.Field {
	if at := slices.IndexFunc(c.fields, func(f specfile.Field) bool { return f.Key == key }); at >= 0 {
		return c.fields[at]
	}
	return specfile.Field{Key: key}
}

// knows reports whether the export says anything of a field. Leaving a column out of an export clears nothing.
func (c *incoming) knows(key string) bool {
	switch key {
	case "feature":
		return !c.noFeature
	case "team":
		return c.hashes[key] != ""
	}
	return c.hashes[key] != "" || c.Keys == nil || c.Keys[key]
}

// toWrite gives the fields of a new case, less those that its file gives it.
func (c *incoming) toWrite(isDefault func(specfile.Field) bool) []specfile.Field {
	fields := append(make([]specfile.Field, 0, len(c.fields)+2), specfile.Field{Key: "id", Text: c.id})
	for _, f := range c.fields {
		if !isDefault(f) {
			fields = append(fields, f)
		}
	}
	const original = "originalId"
	isOriginal := func(f specfile.Field) bool { return strings.EqualFold(f.Key, original) }
	if c.key != "" && c.key != c.id && !slices.ContainsFunc(fields, isOriginal) {
		fields = append(fields, specfile.Field{Key: original, Text: c.key})
	}
	return fields
}
