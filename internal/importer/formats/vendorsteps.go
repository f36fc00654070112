package formats

import (
	"encoding/json"
	"slices"
	"strings"

	"ctc-mcp/internal/sheet"
)

// readQaseSteps reads lines of the form 1. "text", whose numbers tie a step to its data.
func (r *rowReader) readQaseSteps(c *Case, row sheet.Row) {
	data := qaseItems(r.first(roleData).of(row))
	for _, column := range r.byRole[roleWhen] {
		c.When = append(c.When, qaseItems(column.of(row))...)
	}
	c.When = append(c.When, make([]string, max(0, len(data)-len(c.When)))...)
	for i := range data {
		c.When[i] = withData(c.When[i], data[i])
	}
	for _, column := range r.byRole[roleThen] {
		for _, result := range qaseItems(column.of(row)) {
			c.Then = append(c.Then, oneStep(result, 0)...)
		}
	}
	c.When = withoutEmpty(c.When)
}

func qaseItems(cell string) []string {
	var items []string
	for _, item := range splitBefore(cell, func(line string) bool { _, ok := cutQaseNumber(line); return ok }) {
		text, _ := cutQaseNumber(item)
		if strings.HasPrefix(text, `"`) {
			_ = json.Unmarshal([]byte(text), &text) // what is no JSON string stays as it is
		}
		items = append(items, plain(text))
	}
	return items
}

// cutQaseNumber also knows the 2.1. of a nested step.
func cutQaseNumber(line string) (string, bool) {
	mark, rest, _ := strings.Cut(line, " ")
	if len(mark) < 2 || strings.Trim(mark, "0123456789.") != "" || !isDigit(mark[0]) || !strings.HasSuffix(mark, ".") {
		return line, false
	}
	return rest, true
}

// addAllureSteps reads lines that start with [step 1], [expected 1.1] or [attachment 1.1], and reports whether text has any.
func (c *Case) addAllureSteps(text string) bool {
	isTagged := func(line string) bool {
		return strings.Contains(line, "]") && slices.ContainsFunc([]string{"[step ", "[expected", "[attachment ", "[shared "},
			func(tag string) bool { return strings.HasPrefix(line, tag) })
	}
	blocks := splitBefore(text, isTagged)
	if !slices.ContainsFunc(blocks, isTagged) {
		return false
	}
	for _, block := range blocks {
		tag, words, _ := strings.Cut(block, "]")
		switch words = strings.TrimSpace(words); {
		case !isTagged(block), words == "" && strings.HasPrefix(tag, "[shared"):
			c.When = append(c.When, block)
		case words == "":
		case strings.HasPrefix(tag, "[expected"):
			c.Then = append(c.Then, words)
		case strings.HasPrefix(tag, "[attachment"):
			c.keep("attachments", words)
		default:
			c.When = append(c.When, words)
		}
	}
	return true
}
