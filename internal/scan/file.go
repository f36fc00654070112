package scan

import (
	"bytes"
	"slices"

	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/repo"
	"ctc-mcp/internal/textfile"
)

// Findings is what one file holds, before its classes are resolved against other files.
// It shares no memory with the file's text, and never changes.
type Findings struct {
	file, pkg string
	lang      language
	tests     []declaredTest
	markers   []foundMarker
	types     []declaredType
	members   []member
	problems  []problem.Problem
}

// File is the path from the root, with slashes.
func (f *Findings) File() string { return f.file }

type foundMarker struct {
	ownership
	ids, pins []string
	line      int
	// lineText is kept only if the marker may turn out detached.
	lineText string
}

// Scanner scans one file after another, reusing its memory.
type Scanner struct {
	opts   Options
	reader markerReader
	// needles are the words without which a file holds no test, marker or base class.
	needles [][]byte
}

// NewScanner makes a scanner for one goroutine.
func NewScanner(opts Options) *Scanner {
	s := &Scanner{opts: opts, reader: newMarkerReader(opts.Markers)}
	for _, needle := range append([]string{"Test", "Spec", "test"}, s.reader.names...) {
		if !s.hasNeedle([]byte(needle)) {
			s.needles = append(s.needles, []byte(needle))
		}
	}
	return s
}

func (s *Scanner) hasNeedle(text []byte) bool {
	return slices.ContainsFunc(s.needles, func(needle []byte) bool { return bytes.Contains(text, needle) })
}

// File scans one file in memory. Its path, with slashes, gives its language and platforms.
func File(file string, src []byte, opts Options) *Tree {
	s := NewScanner(opts)
	tree := &Tree{Markers: s.reader.names}
	if found := s.Scan(file, src); found != nil {
		files := []*Findings{found}
		tree.types = newHierarchy(files)
		tree.fill(files)
	}
	return tree
}

// Scan gives nil for a file with nothing in it.
func (s *Scanner) Scan(file string, data []byte) *Findings {
	lang := languageOf(file)
	if lang == notSource {
		return nil
	}
	if len(data) > repo.MaxSourceSize {
		return Skipped(file, repo.SourceTooBig)
	}
	text, encoding := textfile.Decode(data)
	if isBinary(text, encoding) {
		return Skipped(file, "It is binary, not source text. Restore it, or add it to exclude in .ctc.json.")
	}
	// A base class, a subclass or a suite may hold no needle itself, but then it lies among the tests.
	amongTests := s.hasNeedle([]byte(file)) || isInOtherSourceSet(file)
	if !amongTests && !s.hasNeedle(text) && (lang != swift || !bytes.Contains(text, []byte("Suite"))) {
		return nil
	}
	r := &s.reader
	r.parse(lang, textfile.WithoutLoneCR(text))
	r.read()
	found := &Findings{file: file, pkg: r.pkg, lang: lang, tests: slices.Clone(r.tests), types: r.types, members: r.members}
	s.collectMarkers(found)
	found.problems = r.problems
	usesXCTest := !lang.onJVM() && bytes.Contains(text, []byte("XCT"))
	unnumberedRows := lang.onJVM() && bytes.Contains(text, []byte("Parameters")) && r.hasUnnumberedRows()
	for i := range found.tests {
		test := &found.tests[i]
		test.File, test.usesXCTest, test.UnnumberedRows = file, usesXCTest, unnumberedRows
		if s.opts.Bodies && !test.Linked {
			test.Body = string(r.bytes(r.extent(test)))
		}
	}
	if r.syntaxError.what != "" && (len(r.tests)+len(r.markers) > 0 || r.mentionsMarker(r.text)) {
		found.problems = append(found.problems, r.problemAt(r.syntaxError.offset, KindBrokenSource,
			r.syntaxError.what+", so the tests and markers around it may be misread. Make the file compile."))
	}
	return found
}

func (s *Scanner) collectMarkers(found *Findings) {
	r := &s.reader
	found.markers = make([]foundMarker, len(r.markers))
	for i, owner := range r.owners() {
		written := r.markers[i]
		m := foundMarker{ownership: owner, ids: written.values, line: r.line(written.start)}
		if written.pin != nil {
			m.pins = written.pin.values
		}
		if owner.why != attached || found.tests[owner.test].precondition != always {
			m.lineText = r.lineExcerpt(m.line)
		}
		if owner.why == attached {
			test := &found.tests[owner.test]
			test.Linked = true
			if s.opts.Excerpts && test.excerpt == "" {
				test.excerpt = r.excerpt(r.extent(test))
			}
		}
		found.markers[i] = m
	}
}

func (p *parser) extent(test *declaredTest) span {
	return span{p.at(test.first).start, p.at(test.last).end}
}

func (p *parser) mentionsMarker(text []byte) bool {
	return slices.ContainsFunc(p.names, func(name string) bool { return bytes.Contains(text, []byte("@"+name)) })
}

// Skipped stands for a file that was not scanned. why gives the cause and the fix.
func Skipped(file, why string) *Findings {
	message := "This was not scanned. " + why
	return &Findings{file: file, problems: []problem.Problem{{Kind: KindSkippedFile, Severity: problem.Warning, Message: message}}}
}

// isBinary lets a stray NUL pass in what is otherwise valid text, as compilers do.
func isBinary(text []byte, encoding textfile.Encoding) bool {
	head := text[:min(len(text), 8000)]
	nuls := bytes.Count(head, []byte{0})
	return nuls > 0 && (encoding.Charset == textfile.Windows1252 || nuls > 1+len(head)/100)
}
