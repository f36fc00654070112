package specfile

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/specfile/yamltext"
	"ctc-mcp/internal/textfile"
)

// Editor changes some fields of a spec file, and adds cases to it. It replaces whole lines and leaves all others
// byte for byte, which writing the parsed nodes out again would not. A case is named by the line that it was read at.
// YAML has too many forms to foresee, so callers read the result back before they save it.
type Editor struct {
	encoding textfile.Encoding
	newline  string
	lines    []string // each with its line end
	cases    map[int]*caseNode
	edits    map[*yaml.Node]edit // by key
	inserts  []edit
}

// caseNode is a case's map, with the list that holds it and the maps around it, innermost first.
type caseNode struct {
	node, list *yaml.Node
	around     []*yaml.Node
}

// edit replaces the lines from from up to to, counted from 0.
type edit struct {
	from, to int
	text     string
	// order sorts insertions at one line: a field of the last case comes before a new case.
	order int
}

// ErrInline is returned for a case or a list that is written in brackets, where no line can be replaced.
var ErrInline = errors.New("it is written in brackets; write it with a key on each line")

// NewEditor parses a spec file, given with the cases that were read from it.
func NewEditor(data []byte, cases []spec.Case) (*Editor, error) {
	text, encoding := textfile.Decode(data)
	e := &Editor{encoding: encoding, newline: "\n", cases: map[int]*caseNode{}, edits: map[*yaml.Node]edit{}}
	text = textfile.WithoutLoneCR(text)
	if first, _, _ := strings.Cut(string(text), "\n"); strings.HasSuffix(first, "\r") {
		e.newline = "\r\n"
	}
	e.lines = slices.Collect(strings.Lines(string(text)))
	file, err := yamltext.Parse(string(textfile.UnixLines(text)), parseOptions())
	if err != nil {
		return nil, err
	}
	if len(file.Errors) > 0 {
		return nil, errors.New("it has a syntax error; run `ctc-mcp lint`")
	}
	for _, c := range cases {
		e.cases[c.Line] = nil
	}
	for _, document := range file.Documents {
		e.index(document, nil, nil)
	}
	return e, nil
}

func parseOptions() yamltext.Options {
	return yamltext.Options{
		MaxDepth: MaxDepth, MaxNodes: MaxNodes, MaxBytes: maxExpandedSize,
		IsKey: func(key string) bool { return meaningOf(key).field != fieldUnknown },
	}
}

func (e *Editor) index(node, list *yaml.Node, around []*yaml.Node) {
	switch node.Kind {
	case yaml.SequenceNode:
		for _, item := range node.Content {
			e.index(item, node, around)
		}
	case yaml.MappingNode:
		if found, wanted := e.cases[node.Line]; wanted && found == nil {
			e.cases[node.Line] = &caseNode{node, list, around}
		}
		around = append([]*yaml.Node{node}, around...)
		for i := 1; i < len(node.Content); i += 2 {
			e.index(node.Content[i], nil, around)
		}
	}
}

// find gives the key of a map that holds a field under any of its names, and its value. Merged keys are not the map's own.
func find(node *yaml.Node, name string) (key, value *yaml.Node) {
	wanted, rank := entry{meaning: meaningOf(name)}.slot(), 0
	for i := 0; i+1 < len(node.Content); i += 2 {
		if m := meaningOf(node.Content[i].Value); (entry{meaning: m}).slot() == wanted && (key == nil || m.rank < rank) {
			key, value, rank = node.Content[i], node.Content[i+1], m.rank
		}
	}
	return key, value
}

// holder gives the innermost map around a case that has a default for a field, or nil.
func (c *caseNode) holder(name string) *yaml.Node {
	for _, outer := range c.around {
		if key, _ := find(outer, name); key != nil {
			return outer
		}
	}
	return nil
}

// Inherits reports whether a case takes a field from a default.
func (e *Editor) Inherits(line int, name string) bool {
	c := e.cases[line]
	if c == nil {
		return false
	}
	own, _ := find(c.node, name)
	return own == nil && c.holder(name) != nil
}

// Default gives the text of the default that a case added beside this one would take for a field.
func (e *Editor) Default(line int, name string) string {
	if c := e.cases[line]; c != nil && c.holder(name) != nil {
		_, value := find(c.holder(name), name)
		return bare(resolve(value))
	}
	return ""
}

// Set gives a case's field a new value. An empty field is removed.
func (e *Editor) Set(line int, f Field) error {
	c := e.cases[line]
	if c == nil {
		return ErrInline
	}
	// An empty list overrides a default.
	return e.set(c.node, f, f.IsEmpty() && c.holder(f.Key) == nil)
}

// SetDefault changes the default that a case [Editor.Inherits], and so changes it for the other cases too.
func (e *Editor) SetDefault(line int, f Field) error {
	return e.set(e.cases[line].holder(f.Key), f, f.IsEmpty())
}

func (e *Editor) set(node *yaml.Node, f Field, remove bool) error {
	if node.Style&yaml.FlowStyle != 0 {
		return ErrInline
	}
	key, value := find(node, f.Key)
	switch last := node.Content[len(node.Content)-2]; {
	case key != nil:
		e.edits[key] = e.replacement(key, value, f, remove)
	case !remove:
		at := e.end(last)
		e.inserts = append(e.inserts, edit{at, at, string(appendField(nil, last.Column-1, f)), 0})
	}
	return nil
}

// FinalIndent gives the indent of the dashes in the list that holds a case, if that list ends the file.
func (e *Editor) FinalIndent(line int) (indent int, ok bool) {
	indent, end, err := e.listEnd(line)
	return indent, err == nil && !slices.ContainsFunc(e.lines[end:], isContent)
}

func (e *Editor) listEnd(line int) (indent, end int, err error) {
	c := e.cases[line]
	if c == nil || c.list == nil {
		return 0, 0, errors.New("its cases are not in a list; list them under testCases")
	}
	if c.list.Style&yaml.FlowStyle != 0 {
		return 0, 0, ErrInline
	}
	first := c.list.Content[len(c.list.Content)-1].Line - 1
	for first > 0 && !strings.HasPrefix(strings.TrimSpace(e.lines[first]), "-") {
		first--
	}
	indent = indentOf(e.lines[first])
	return indent, e.endOfBlock(first, indent, false), nil
}

// Append adds cases to the end of the list that holds a case.
func (e *Editor) Append(line int, cases [][]Field) error {
	indent, at, err := e.listEnd(line)
	if err != nil {
		return err
	}
	var text []byte
	for _, fields := range cases {
		text = AppendCase(append(text, '\n'), indent, fields)
	}
	e.inserts = append(e.inserts, edit{at, at, string(text), 1})
	return nil
}

// Bytes gives the edited file, in its own encoding if that can hold the new text.
func (e *Editor) Bytes() []byte {
	edits := slices.AppendSeq(slices.Clone(e.inserts), maps.Values(e.edits))
	slices.SortStableFunc(edits, func(a, b edit) int { return cmp.Or(a.from-b.from, a.to-b.to, a.order-b.order) })
	var out []byte
	done := 0
	for _, change := range append(edits, edit{from: len(e.lines)}) {
		for ; done < change.from; done++ {
			out = append(out, e.lines[done]...)
		}
		if change.text != "" && len(out) > 0 && out[len(out)-1] != '\n' {
			out = append(out, e.newline...)
		}
		out = append(out, strings.ReplaceAll(strings.ReplaceAll(change.text, "\r\n", "\n"), "\n", e.newline)...)
		done = max(done, change.to)
	}
	if encoded, err := e.encoding.Encode(out); err == nil {
		return encoded
	}
	return out
}
