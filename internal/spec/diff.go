package spec

import (
	"maps"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff/lcs"
	"golang.org/x/text/unicode/norm"

	"ctc-mcp/internal/platform"
)

// Difference is what changed between two versions of a case. It is empty when nothing did.
type Difference struct {
	// Fields holds the JSON names of the fields that changed.
	Fields []string
	// Text has a line for each value removed ("-then: old") or added ("+then: new").
	Text string
}

// Diff compares two versions of a case; nil stands for one that does not exist. Its place, its warnings,
// spacing, the order of tags, and spelling out a default are no change.
func Diff(before, after *Case) Difference {
	var diff Difference
	var text strings.Builder
	was, now := comparedFields(before), comparedFields(after)
	for i, field := range now {
		if slices.Equal(was[i].lines, field.lines) {
			continue
		}
		diff.Fields = append(diff.Fields, field.name)
		for _, edit := range lcs.DiffLines(was[i].lines, field.lines) {
			for _, line := range was[i].lines[edit.Start:edit.End] {
				text.WriteString("-" + line + "\n")
			}
			for _, line := range field.lines[edit.ReplStart:edit.ReplEnd] {
				text.WriteString("+" + line + "\n")
			}
		}
	}
	diff.Text = text.String()
	return diff
}

type comparedField struct {
	name  string
	lines []string
}

func comparedFields(c *Case) []comparedField {
	if c == nil {
		c = &Case{}
	}
	field := func(name string, values ...string) comparedField {
		f := comparedField{name: name}
		for _, value := range values {
			if value != "" {
				f.lines = append(f.lines, name+": "+OneLine(norm.NFC.String(value)))
			}
		}
		return f
	}
	status := c.Status
	if status == Active {
		status = ""
	}
	extra := comparedField{name: "extra"}
	for _, key := range slices.Sorted(maps.Keys(c.Extra)) {
		extra.lines = append(extra.lines, "extra."+OneLine(key)+": "+string(c.Extra[key]))
	}
	return []comparedField{
		field("id", c.ID), field("collectionId", c.CollectionID), field("team", c.Team), field("feature", c.Feature),
		field("description", c.Description), field("priority", string(c.Priority)), field("testType", string(c.TestType)),
		field("given", c.Given...), field("when", c.When...), field("then", c.Then...),
		field("requirementsUrl", c.RequirementsURL), field("designUrl", c.DesignURL), field("lastUpdated", c.LastUpdated),
		field("platforms", narrowedPlatforms(c.Platforms)), field("tags", asSet(c.Tags)), field("status", string(status)),
		field("formerIds", asSet(c.FormerIDs)), extra,
	}
}

// narrowedPlatforms is empty when the list says no more than the default does.
func narrowedPlatforms(platforms []platform.Platform) string {
	if sorted := asSet(platforms); sorted != asSet(platform.All()) {
		return sorted
	}
	return ""
}

func asSet[T ~string](values []T) string {
	words := make([]string, len(values))
	for i, value := range values {
		words[i] = string(value)
	}
	slices.Sort(words)
	return strings.Join(words, ", ")
}
