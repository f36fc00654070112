package scan

import (
	"slices"
	"strings"

	"ctc-mcp/internal/textfile"
)

// Conventions are how the tests of one class are written, and where a new one goes among them.
type Conventions struct {
	Traits
	// File is the path from the root. Package is empty for Swift.
	File, Package string
	Imports       []Import
	// FileAnnotations are Kotlin's @file: annotations.
	FileAnnotations []string
	// Declared holds the names of the file's own functions (in Swift, variables too), which a new test must not repeat or be shadowed by.
	Declared map[string]bool
	// Class is the outermost class around the tests.
	Class ClassStyle
	Style TestStyle
	// Marker has no name if the file neither holds nor imports one.
	Marker MarkerStyle
	// After is the test that a new one follows. Line is where it ends, or 0 if nothing can be pasted after any test.
	After *Test
	Line  int
}

// MarkerStyle is how markers are written.
type MarkerStyle struct {
	Name string
	// Annotation says that it is a real annotation, not a comment. Import is then what brings it in, if anything does.
	Annotation bool
	Import     Import
	// Open and Close stand around an annotation's id, within its parentheses: `ids = [` and `]`.
	Open, Close string
}

// IsJava says that the file is in Java.
func (c *Conventions) IsJava() bool { return languageOf(c.File) == java }

// DropCopiedCode leaves only names, for a caller who may not see the file's source.
func (c *Conventions) DropCopiedCode() {
	hasArguments := func(code string) bool { return strings.Contains(strings.TrimSuffix(code, "()"), "(") }
	c.FileAnnotations, c.Class.Members = nil, nil
	c.Class.Annotations = slices.DeleteFunc(c.Class.Annotations, hasArguments)
	if hasArguments(c.Class.Base) {
		c.Class.Base = ""
	}
}

// ReadConventions reads the file of tests, which are all from one file, the most relevant first. It follows the first of them that
// a test can be pasted after. It gives nil for Objective-C, and if src no longer holds any of them.
func ReadConventions(src []byte, tests []*Test, markers []string) *Conventions {
	file := tests[0].File
	s := NewScanner(Options{Markers: markers})
	if found := s.Scan(file, src); found == nil || len(found.tests) == 0 || found.lang == objectiveC {
		return nil
	}
	r := &s.reader
	known := r.findAgain(tests)
	if len(known) == 0 {
		return nil
	}
	after, line := r.pastePoint(known)
	test := *after.scanned
	test.Offset = after.Offset
	c := &Conventions{File: file, Package: r.pkg, Imports: r.imports(), Declared: r.functionNames(), After: after.scanned, Line: line}
	c.Traits = r.traits(&test, c.Imports)
	c.FileAnnotations, c.Class = r.classStyle(after.Class, r.names)
	siblings := slices.DeleteFunc(known, func(t knownTest) bool {
		return t.Class != after.Class || t.Leaf != after.Leaf || t.SwiftTesting != after.SwiftTesting
	})
	c.Style = r.testStyle(after, siblings, r.names)
	c.Marker = r.markerStyle(c.Imports)
	return c
}

// DisabledWithOthers says that a test is disabled by what is around it, so a new one beside it would be too.
func (t *Test) DisabledWithOthers() bool {
	return t.State == Disabled && !slices.Contains([]string{reasonSwitchedOff, reasonSkipsItself, reasonPrivate, reasonStatic}, t.Reason)
}

// knownTest is a test of an earlier scan, in the text as it is now.
type knownTest struct {
	*declaredTest
	scanned *Test
}

func (p *parser) findAgain(tests []*Test) []knownTest {
	key := func(t *Test) string { return t.Class + "\n" + strings.Join(t.Containers, "\n") + "\n" + t.Name }
	declared := make(map[string]*declaredTest, len(p.tests))
	for i := range p.tests {
		declared[key(&p.tests[i].Test)] = &p.tests[i]
	}
	var known []knownTest
	for _, test := range tests {
		if now := declared[key(test)]; now != nil {
			known = append(known, knownTest{now, test})
		}
	}
	return known
}

// pastePoint picks the first test that has its last line to itself, and if it can, one that is enabled, under no #if and in no loop.
func (p *parser) pastePoint(tests []knownTest) (after knownTest, line int) {
	after = tests[0]
	for _, test := range tests {
		end := p.lastLine(test.last)
		if end == 0 {
			continue
		}
		computedName := test.Leaf && (p.kind(test.name) != quoted || strings.ContainsAny(test.Name, `$\`))
		if test.scanned.State != Disabled && !computedName && p.conditionalDepth(test.last) == 0 {
			return test, end
		}
		if line == 0 || after.scanned.State == Disabled && test.scanned.State != Disabled {
			after, line = test, end
		}
	}
	return after, line
}

// lastLine is the line that a token and the comments beside it end on, or 0 if more code follows there.
func (s *source) lastLine(last int) int {
	if s.kind(last+1) == ';' {
		last++
	}
	if !s.at(last + 1).startsLine {
		return 0
	}
	end := lineEnd(s.text, int(s.at(last).end))
	for {
		comment, inside := s.commentAround(int32(end))
		if !inside {
			break
		}
		end = lineEnd(s.text, int(comment.end))
	}
	if int(s.at(last+1).start) < end {
		return 0
	}
	return s.line(int32(end))
}

func (s *source) conditionalDepth(to int) int {
	depth := 0
	for i := 0; i < to && s.lang == swift; i++ {
		depth += s.conditionalStep(i)
	}
	return depth
}

func (p *parser) functionNames() map[string]bool {
	names := map[string]bool{}
	for i := range p.tokens {
		if p.is(i, "fun") || p.is(i, "func") || p.is(i, "void") || p.lang == swift && (p.is(i, "var") || p.is(i, "let")) {
			names[p.declaredName(i)] = true
		}
	}
	for i := range p.tests {
		names[p.tests[i].Name] = true
	}
	return names
}

// markerStyle follows the file's last real annotation, else its import of one, else its last comment.
func (r *markerReader) markerStyle(imports []Import) MarkerStyle {
	var comment MarkerStyle
	for _, m := range slices.Backward(r.markers) {
		name, _ := leadingName(r.bytes(m.span))
		if _, inComment := r.commentAround(m.start); inComment {
			if comment.Name == "" {
				comment.Name = string(name)
			}
			continue
		}
		if style, ok := r.annotationStyle(r.tokenFrom(m.start), imports); ok {
			return style
		}
		// Its id is no string, so only a comment can hold any id.
		return MarkerStyle{Name: string(r.annotationName(annotation{name: r.lastOfPath(r.tokenFrom(m.start) + 1)}))}
	}
	if imported, ok := markerImport(imports, r.names); ok && r.lang.onJVM() {
		return MarkerStyle{Name: imported.Name, Annotation: true, Import: imported}
	}
	return comment
}

func (r *markerReader) annotationStyle(at int, imports []Import) (MarkerStyle, bool) {
	name := r.lastOfPath(at + 1)
	if r.kind(at) != '@' || r.kind(name+1) != '(' || !r.lang.onJVM() {
		return MarkerStyle{}, false
	}
	style := MarkerStyle{Name: r.between(at+1, name), Annotation: true}
	if i := slices.IndexFunc(imports, func(i Import) bool { return i.Name == style.Name }); i >= 0 {
		style.Import = imports[i]
	}
	i := name + 2
	if r.kind(i) == word && r.kind(i+1) == '=' {
		style.Open, i = r.name(i)+" = ", i+2
	}
	if r.at(i).opens() {
		style.Open, style.Close, i = style.Open+string(r.kind(i)), string(closerOf(r.kind(i))), i+1
	}
	return style, r.kind(i) == quoted
}

// TestSource gives a test's source and the line that names it, or "" if src no longer holds the test.
func TestSource(src []byte, test *Test) (source string, line int) {
	s := NewScanner(Options{})
	if found := s.Scan(test.File, src); found == nil || len(found.tests) == 0 {
		return "", 0
	}
	for _, now := range s.reader.findAgain([]*Test{test}) {
		return s.reader.unindented(now.first, now.last), now.Line
	}
	return "", 0
}

// unindented is the source from one token to another, less the indentation of its first line.
func (s *source) unindented(first, last int) string {
	start := s.at(first).start
	indent := textfile.Indent(string(s.text[s.lineStarts[s.line(start)-1]:start]))
	var lines []string
	for line := range strings.Lines(s.between(first, last)) {
		lines = append(lines, strings.TrimRight(strings.TrimPrefix(line, indent), " \t\r\n"))
	}
	return strings.Join(lines, "\n")
}
