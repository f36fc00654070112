package specfile

import (
	"encoding/json"
	"strconv"
	"strings"
	"unicode"

	"ctc-mcp/internal/near"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/specfile/yamltext"
)

// Field is a key to write, with its text or its list. With neither it is empty, and is not written.
type Field struct {
	Key  string
	Text string
	List []string
}

// IsEmpty reports whether the field has no value.
func (f Field) IsEmpty() bool { return f.Text == "" && len(f.List) == 0 }

// CaseIndent is how far the recommended form indents the dash before a case.
const CaseIndent = 2

// AppendHeader writes the start of a spec file: the defaults of its cases, and the key that lists them.
func AppendHeader(out []byte, defaults []Field) []byte {
	for _, f := range defaults {
		if !f.IsEmpty() {
			out = appendField(out, 0, f)
		}
	}
	return append(out, "testCases:\n"...)
}

// AppendCase writes a case as an item of a list whose dashes are indented by indent. Its first field must not be empty.
func AppendCase(out []byte, indent int, fields []Field) []byte {
	dash := len(out) + indent
	for _, f := range fields {
		if !f.IsEmpty() {
			out = appendField(out, indent+2, f)
		}
	}
	out[dash] = '-'
	return out
}

func appendField(out []byte, indent int, f Field) []byte {
	out = append(appendInline(appendIndent(out, indent), f.Key, false), ':')
	switch {
	case f.Text != "":
		return appendScalar(out, indent, f.Text)
	case len(f.List) == 0 || f.Key == "tags" || f.Key == "platforms" || f.Key == "formerIds":
		out = append(out, " ["...)
		for i, word := range f.List {
			if i > 0 {
				out = append(out, ", "...)
			}
			out = appendInline(out, word, true)
		}
		return append(out, "]\n"...)
	}
	out = append(out, '\n')
	for _, item := range f.List {
		out = appendItem(out, indent+2, item)
	}
	return out
}

func appendItem(out []byte, indent int, text string) []byte {
	out = append(appendIndent(out, indent), '-')
	// A block that starts with a bullet would be read as several steps.
	if _, bulleted := yamltext.CutBullet(text); bulleted {
		return append(appendInline(append(out, ' '), text, false), '\n')
	}
	return appendScalar(out, indent, text)
}

func appendIndent(out []byte, indent int) []byte {
	for range indent {
		out = append(out, ' ')
	}
	return out
}

// appendScalar ends a line that is indented by indent. Text of several lines becomes a block under it.
func appendScalar(out []byte, indent int, text string) []byte {
	if !strings.Contains(text, "\n") || text != strings.TrimSpace(text) || strings.Contains(text, " \n") ||
		strings.ContainsFunc(text, func(r rune) bool { return r != '\n' && needsEscape(r) }) {
		return append(appendInline(append(out, ' '), text, false), '\n')
	}
	out = append(out, " |-\n"...)
	for line := range strings.SplitSeq(text, "\n") {
		if line != "" {
			out = append(appendIndent(out, indent+2), line...)
		}
		out = append(out, '\n')
	}
	return out
}

func appendInline(out []byte, text string, inBrackets bool) []byte {
	switch {
	case strings.ContainsFunc(text, needsEscape):
		return strconv.AppendQuote(out, strings.ToValidUTF8(text, "\ufffd")) // Go's escapes are a subset of YAML's
	case isPlain(text) && (!inBrackets || !strings.ContainsAny(text, ",[]{}:?#")):
		return append(out, text...)
	default:
		return append(out, yamltext.Quote(text)...)
	}
}

// needsEscape spares the joiners, which are part of emoji and of Persian words.
func needsEscape(r rune) bool { return !unicode.IsPrint(r) && !unicode.Is(unicode.Join_Control, r) }

// isPlain reports whether every YAML tool reads text without quotes as that text, and not as a number, a date, true or null.
func isPlain(text string) bool {
	if text == "" || strings.Contains(text, ": ") || strings.Contains(text, " #") || strings.ContainsAny(text[len(text)-1:], ": ") {
		return false
	}
	if len(text) <= len("false") {
		switch strings.ToLower(text) {
		case "y", "n", "yes", "no", "on", "off", "true", "false", "null":
			return false
		}
	}
	switch first := text[0]; {
	case first >= '0' && first <= '9':
		return strings.ContainsFunc(text, func(r rune) bool { return unicode.IsLetter(r) && !strings.ContainsRune("abcdefoxABCDEFOXTZ", r) })
	case first == '<':
		return text != "<<"
	default:
		return first > unicode.MaxASCII || unicode.IsLetter(rune(first)) || strings.ContainsRune("($/", rune(first))
	}
}

// ExtraKey turns another tool's name for a field into a key in camel case that the reader keeps under extra, with no warning.
func ExtraKey(name string) string {
	const longest = 60
	var key []rune
	for word := range strings.FieldsFuncSeq(name, func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) }) {
		if word == strings.ToUpper(word) {
			word = strings.ToLower(word)
		}
		start := len(key)
		if key = append(key, []rune(word)...); start > 0 {
			key[start] = unicode.ToUpper(key[start])
		} else {
			key[0] = unicode.ToLower(key[0])
		}
	}
	key = key[:min(len(key), longest)]
	if len(key) == 0 {
		return "unnamed"
	}
	m := meaningOf(string(key))
	_, isTypo := near.Typo(string(key), knownNames())
	if m.field == fieldUnknown && !isTypo && placeOfSteps(m.folded) == "" && !isActionKey(m.folded) && !looksLikeID(string(key)) {
		return string(key)
	}
	key[0] = unicode.ToUpper(key[0])
	return "source" + string(key)
}

// FieldOf gives what a case was read with under one of our keys, or under an extra one.
func FieldOf(c *spec.Case, key string) Field {
	f := Field{Key: key}
	switch meaningOf(key).field {
	case fieldID:
		f.Text = c.ID
	case fieldCollectionID:
		f.Text = c.CollectionID
	case fieldTeam:
		if c.Team != DefaultTeam {
			f.Text = c.Team
		}
	case fieldFeature:
		f.Text = c.Feature
	case fieldDescription:
		f.Text = c.Description
	case fieldPriority:
		f.Text = string(c.Priority)
	case fieldTestType:
		f.Text = string(c.TestType)
	case fieldGiven:
		f.List = c.Given
	case fieldWhen:
		f.List = c.When
	case fieldThen:
		f.List = c.Then
	case fieldRequirementsURL:
		f.Text = c.RequirementsURL
	case fieldDesignURL:
		f.Text = c.DesignURL
	case fieldLastUpdated:
		f.Text = c.LastUpdated
	case fieldPlatforms:
		for _, p := range c.Platforms {
			f.List = append(f.List, string(p))
		}
	case fieldTags:
		f.List = c.Tags
	case fieldStatus:
		f.Text = string(c.Status)
	case fieldFormerIDs:
		f.List = c.FormerIDs
	default:
		if value := c.Extra[key]; value != nil && json.Unmarshal(value, &f.Text) != nil && json.Unmarshal(value, &f.List) != nil {
			f.Text, f.List = string(value), nil
		}
	}
	return f
}

// ReadText reads the text of one spec file as if it were at path in the specs folder.
// It makes none of the checks that compare cases with each other.
func ReadText(path string, data []byte) *spec.Set {
	result := readFile(spec.Input{Path: path, Size: int64(len(data)), Read: func() ([]byte, error) { return data, nil }})
	set := &spec.Set{Files: 1, Problems: result.problems, LeftOut: result.leftOut}
	for _, c := range result.cases {
		set.Cases = append(set.Cases, c.Case)
	}
	return set
}
