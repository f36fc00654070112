package scan

// maxBlockDepth bounds the recursion; no real test lies deeper.
const maxBlockDepth = 100

const tooDeep = "Blocks are nested too deeply here to be read"

// parser finds the declarations of a lexed file. It knows only as much grammar as tells a test from
// the rest, and never looks into a test: whatever stands there belongs to that test.
type parser struct {
	source
	// names are those of the markers. A call in a spec may be a test only because it is marked.
	names []string
	pkg   string
	// importsSpecs says that the file imports Quick or Kotest's spec styles, not only its matchers.
	importsSpecs bool
	// foreignTestCase says that TestCase is imported from elsewhere than JUnit 3, as Kaspresso's is.
	foreignTestCase bool
	// hasFactory says that a TestNG @Factory makes instances, most likely of the classes in this file.
	hasFactory   bool
	mentionsSkip bool

	tests    []declaredTest
	nonTests []nonTest
	types    []declaredType
	// members are the set-up functions, and those that replace a superclass's.
	members []member
}

// scope is what surrounds a declaration.
type scope struct {
	class string
	// classDisplayNames is as in Test.
	classDisplayNames []string
	// typeIndex is the place of the class in the parser's types, counted from 1; 0 in an extension or outside any type.
	typeIndex int
	// companionOf is the class whose companion object this is.
	companionOf string
	// ifDepth is that of the body of the class or group.
	ifDepth uint8
	// member says that the block is the body of the class itself.
	member bool
	// extension and private are for a Swift extension, and a private one.
	extension, private bool
	// extended is the type whose extension lies around, at any depth.
	extended string
	// spec says that calls such as it("…") { } declare tests here. In a class that may be XCTest's, no other call does.
	spec, maybeXCTest bool
	// groupSkips is set when a beforeEach in this group of a spec always skips.
	groupSkips bool
	// repeats says that a group around runs once for each row of data.
	repeats bool
	// groupDepth is the depth of that group's own statements.
	groupDepth int
	disabled   bool
	containers []string
	depth      int
}

// declaredTest is a test with its tokens. With a precondition, other files may yet show that it is none.
type declaredTest struct {
	Test
	first, name, last int
	precondition      precondition
	extended, excerpt string
	// typeIndex is as in scope. annotations are those that may be the team's own.
	typeIndex   int
	annotations []string
	// usesXCTest says that its file does.
	usesXCTest bool
	// offUnlessInherited says that its class is switched off, which State does not show yet: a subclass may still run it.
	offUnlessInherited bool
}

// nonTest is a declaration that a marker might be put on by mistake.
type nonTest struct {
	first, name int
	why         detachReason
}

func (p *parser) parse(lang language, text []byte) {
	*p = parser{source: p.source, names: p.names, tests: p.tests[:0], nonTests: p.nonTests[:0]}
	p.load(lang, text)
	p.mentionsSkip = mentionsSkip(text)
	if lang == objectiveC {
		p.objectiveC()
		return
	}
	p.block(0, len(p.tokens), &scope{})
	for i := 0; p.hasFactory && i < len(p.types); i++ {
		p.types[i].repeats = true
	}
}

func (p *parser) block(from, to int, in *scope) {
	var h header
	for i := p.skipInert(from, to, in); i < to; i = p.skipInert(i, to, in) {
		if p.readHeader(&h, i); h.next >= to {
			return
		}
		p.hasFactory = p.hasFactory || h.factory
		switch p.kind(h.next) {
		case '{', '(', '[':
			member := in.member
			in.member = false
			i = p.enter(h.next, in)
			in.member = member
		case word, quoted, '<':
			i = p.declaration(&h, in)
		case '@':
			if i = h.next + 1; p.lang == java && p.startsType(i) {
				h.next, h.annotation = i, true // @interface
				i = p.typeDeclaration(&h, in)
			}
		default:
			i = h.next + 1
		}
	}
}

// skipInert gives the index of the next token that may start a declaration or hold one. Most of a file is
// expressions, which are not worth a header each.
func (p *parser) skipInert(i, to int, in *scope) int {
	if p.lang == java || in.spec || p.importsSpecs {
		return i
	}
	for ; i < to; i++ {
		switch t := &p.tokens[i]; t.kind {
		case '@':
			return i
		case '{', '(', '[':
			// No declaration fits in so few tokens.
			if int(t.partner) > i+2 {
				return i
			}
			i = int(t.partner)
		case word:
			if next := p.kind(i + 1); next == word || next == '@' || next == '<' {
				return i
			}
			switch string(p.bytes(t.span)) {
			case "object", "val", "var", "let":
				return i
			}
		}
	}
	return i
}

// enter parses the inside of the brackets at open, and gives the index after them.
func (p *parser) enter(open int, in *scope) int {
	end := p.after(open)
	if in.depth++; in.depth > maxBlockDepth {
		p.noteSyntaxError(p.at(open).start, tooDeep)
	} else {
		p.block(open+1, end-1, in)
	}
	in.depth--
	return end
}

// declaration reads whatever follows a header, and gives the index to go on from.
func (p *parser) declaration(h *header, in *scope) int {
	i := h.next
	if before := p.kind(i - 1); before == '.' && !p.at(i).startsLine && !p.is(i-2, "this") || before == ':' && p.kind(i-2) == ':' {
		return i + 1
	}
	switch keyword := p.word(i); {
	case in.depth == 0 && (string(keyword) == "import" || string(keyword) == "package"):
		return p.preamble(i)
	case p.startsType(i):
		return p.typeDeclaration(h, in)
	case p.lang == java:
		return p.javaMember(h, in)
	case p.lang == kotlin && string(keyword) == "fun":
		return p.kotlinFunction(h, in)
	case p.lang == swift && string(keyword) == "func":
		return p.swiftFunction(h, in)
	case p.lang == kotlin && string(keyword) == "typealias":
		return p.typeAlias(i)
	case string(keyword) == "val" || string(keyword) == "var" || string(keyword) == "let":
		p.addNonTest(h.first, i, onProperty)
		if h.override && in.typeIndex > 0 && p.is(i+1, "runsForEachTargetApplicationUIConfiguration") {
			p.types[in.typeIndex-1].repeats = true
		}
		return i + 1
	case in.spec || p.importsSpecs:
		return p.specCall(h, in)
	default:
		return i + 1
	}
}

func (p *parser) addNonTest(first, name int, why detachReason) {
	p.nonTests = append(p.nonTests, nonTest{first, name, why})
}

// addTest records the test named by the token at name, whose last token is b's.
func (p *parser) addTest(h *header, name int, b body, in *scope) *declaredTest {
	p.tests = append(p.tests, declaredTest{first: h.first, name: name, last: b.last, extended: in.extended, typeIndex: in.typeIndex})
	test := &p.tests[len(p.tests)-1]
	test.Line, test.EndLine, test.Offset = p.line(p.at(name).start), p.line(p.at(b.last).end-1), int(p.at(h.first).start)
	test.Name, test.Package, test.Class, test.ClassDisplayNames = p.name(name), p.pkg, in.class, in.classDisplayNames
	test.StartLine, test.Generated, test.NamePattern = p.line(p.at(h.first).start), h.generated, h.namePattern
	if n := len(in.classDisplayNames); n > 0 {
		test.ClassDisplayName = in.classDisplayNames[n-1]
	}
	if h.displayName > 0 {
		test.DisplayName = p.title(h.displayName)
	}
	test.offUnlessInherited = in.disabled && !h.disabled && p.subclassIgnoresSwitch(in)
	switch test.State = Active; {
	case h.disabled:
		test.State, test.Reason = Disabled, reasonSwitchedOff
	case in.disabled && !test.offUnlessInherited:
		test.State, test.Reason = Disabled, reasonGroupSwitchedOff
	case p.at(name).dead:
		test.State, test.Reason = Disabled, reasonNotCompiled
	case p.skipsAtOnce(b):
		test.State, test.Reason, test.SkipsWhenRun = Disabled, reasonSkipsItself, true
	case p.isPlaceholder(b):
		test.State = Placeholder
	}
	// A test that checks something before it skips does run, and can fail.
	if skip := p.certainSkip(b); skip > 0 && !p.checksAnything(b.from, skip) {
		test.disable(reasonSkipsItself)
	}
	return test
}
