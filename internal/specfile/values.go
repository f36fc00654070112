package specfile

import (
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"ctc-mcp/internal/calendar"
	"ctc-mcp/internal/near"
	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/specfile/yamltext"
)

// word reads a field that holds one short value. A list of one is as good.
func (cr *caseReader) word(e *entry) string {
	items := flatten(e.value)
	if len(items) == 1 && items[0].Kind == yaml.ScalarNode {
		return cr.bareWord(items[0])
	}
	if len(items) > 0 {
		cr.keepMalformed(e, "one value")
	}
	return ""
}

// bareWord takes a #word for the comment that it is here, but warns of a #42.
func (cr *caseReader) bareWord(node *yaml.Node) string {
	word := bare(node)
	if swallowed, _ := yamltext.Text(node.Value).Swallowed(); swallowed == '#' {
		typed := yamltext.Text(node.Value).AsTyped()
		if comment := strings.TrimLeft(strings.TrimPrefix(typed, word), " \t#"); leadingDigits(comment) != "" || word == "" {
			cr.warn(node.Line, KindUnquotedText, "The text from # on is read as a comment. "+
				"Put a space after the #, or if it belongs to the value, use quotes: %s", yamltext.Quote(shorten(typed)))
		}
	}
	return word
}

func (cr *caseReader) keepMalformed(e *entry, wanted string) {
	for _, item := range flatten(e.value) {
		if item.Kind == yaml.MappingNode {
			cr.leaveOutStrayCase(item)
		}
	}
	cr.warn(e.key.Line, KindBadValue, "%s takes %s, so this is kept under extra instead. Write it as %[2]s.", e.field, wanted)
	cr.keepExtra(e)
}

// words reads a list, or one string with commas.
func (cr *caseReader) words(e *entry) []string {
	items := flatten(e.value)
	if slices.ContainsFunc(items, func(item *yaml.Node) bool { return item.Kind != yaml.ScalarNode }) {
		cr.keepMalformed(e, "a list of words")
		return nil
	}
	var words []string
	for _, item := range items {
		words = append(words, cr.bareWord(item))
	}
	if e.value.Kind == yaml.ScalarNode {
		words = strings.FieldsFunc(words[0], func(r rune) bool { return r == ',' || r == '\n' })
		for i, word := range words {
			words[i], _ = yamltext.CutBullet(strings.TrimSpace(word))
		}
	}
	return distinct(words, strings.TrimSpace)
}

// distinct tidies words, and drops the empty and the repeated.
func distinct[T ~string](words []string, tidy func(string) T) []T {
	var kept []T
	seen := map[T]bool{"": true}
	for _, word := range words {
		if value := tidy(word); !seen[value] {
			kept, seen[value] = append(kept, value), true
		}
	}
	return kept
}

func (cr *caseReader) description(e *entry) string {
	switch {
	case e.value.Kind == yaml.ScalarNode:
		return cr.scalarText(e.value)
	case e.value.Style&yaml.FlowStyle != 0 && len(e.value.Content) > 0:
		return cr.bracketedText(e.value)
	case e.value.Kind == yaml.MappingNode && len(e.value.Content) == 2 && e.value.Content[1].Kind == yaml.ScalarNode:
		// "Rent: monthly", on a line of its own
		var text []string
		cr.readColonText(entry{key: e.value.Content[0], value: e.value.Content[1]}, &text)
		return strings.Join(text, " ")
	default:
		return cr.word(e)
	}
}

func (cr *caseReader) priority(e *entry) spec.Priority {
	word := cr.word(e)
	switch near.Fold(word) {
	case "p1", "1", "high":
		return spec.P1
	case "p2", "2", "medium":
		return spec.P2
	case "p3", "3", "low":
		return spec.P3
	}
	if spec.Priority(word).AboveP1() {
		cr.warn(e.key.Line, KindUnknownValue,
			"The priority %q is kept as typed and sorts first, but a filter or gate for P1 leaves it out. Use P1, P2 or P3.", word)
	} else if word != "" {
		cr.warn(e.key.Line, KindUnknownValue, "The priority %q is not known, and is kept as typed. Use P1, P2 or P3.", shorten(word))
	}
	return spec.Priority(word)
}

func (cr *caseReader) testType(e *entry) spec.TestType {
	word := cr.word(e)
	switch near.Fold(word) {
	case "bareintegration":
		return spec.BareIntegration
	case "ui":
		return spec.UI
	case "snapshot":
		return spec.Snapshot
	}
	if word != "" {
		cr.warn(e.key.Line, KindUnknownValue,
			"The testType %q is not known, and is kept as typed. Use Bare Integration, UI or Snapshot.", shorten(word))
	}
	return spec.TestType(word)
}

// status warns only of near misses, since teams have their own words for an active case.
func (cr *caseReader) status(e *entry) spec.Status {
	word := cr.word(e)
	if status := spec.Status(strings.ToLower(word)); status == spec.Active || !status.Counts() {
		return status
	}
	if meant, isTypo := near.Typo(shorten(word), []string{string(spec.Draft), string(spec.Manual), string(spec.Deprecated)}); isTypo {
		cr.warn(e.key.Line, KindUnknownValue,
			"The status %q is not known, so the case counts as active. If you meant %s, write that.", word, meant)
	}
	return spec.Status(word)
}

func (cr *caseReader) platforms(e *entry) []platform.Platform {
	var names []string
	for _, word := range cr.words(e) {
		names = append(names, platformNames(strings.ToLower(word))...)
	}
	for i, name := range names {
		// A typo must not take the case out of the count. "ios" is too short to tell a typo from another word.
		if meant, isNear := near.Typo(name, []string{string(platform.Android)}); isNear && name != meant {
			cr.warn(e.key.Line, KindUnknownValue, "The platform %q is read as android. Correct its spelling.", name)
			names[i] = meant
		}
	}
	platforms := distinct(names, func(name string) platform.Platform { return platform.Platform(name) })
	for _, p := range platforms {
		if !slices.Contains(platform.All(), p) {
			cr.warn(e.key.Line, KindUnknownValue,
				"The platform %q is not known, so no coverage is computed for it. Use android or ios.", shorten(string(p)))
		}
	}
	return platforms
}

func (cr *caseReader) date(e *entry) string {
	word := cr.word(e)
	readings := calendar.Readings(word)
	switch {
	case len(readings) == 1:
		return readings[0]
	case len(readings) > 1:
		cr.warn(e.key.Line, KindBadDate,
			"The date %q may be read two ways, and is left out. Write %s or %s.", shorten(word), readings[0], readings[1])
	case word != "":
		cr.warn(e.key.Line, KindBadDate,
			"%q is not a whole, valid date, and is left out. Write it as year-month-day, such as 2025-01-15.", shorten(word))
	}
	return ""
}
