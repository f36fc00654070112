package scan

import (
	"bytes"
	"strings"
)

// maxClassNameLength bounds what each nested type copies of the names around it.
const maxClassNameLength = 512

// declaredType is what tests in other files may need to know of a class.
type declaredType struct {
	// name is as in Test.Class, and base is the simple name of its superclass, if it may have one.
	name, base string
	// interfaces are its other supertypes on the JVM, and annotations those that may be the team's own.
	interfaces, annotations []string
	// traits are from its own annotations, but disabled is also from those of the types around it.
	traits
	// outer is the scope.typeIndex around it.
	outer int
	// inner says that it needs an instance of the outer class. needsNested says that only JUnit 5 could run it then.
	inner, needsNested bool
	// private is only for a nested class: at the top level, JUnit 5 can see it.
	abstract, open, final, private       bool
	isAnnotation, isInterface, hasRunner bool
}

func (p *parser) startsType(i int) bool {
	named := p.kind(i+1) == word
	switch string(p.word(i)) {
	case "class":
		return named
	case "interface":
		return named && p.lang.onJVM()
	case "enum":
		return named && p.lang != kotlin
	case "record":
		return named && p.lang == java && (p.kind(i+2) == '(' || p.kind(i+2) == '<')
	case "object":
		return p.lang == kotlin
	case "struct", "extension", "actor", "protocol":
		return named && p.lang == swift && !p.at(i+1).startsLine && !p.is(i+1, "in")
	default:
		return false
	}
}

func (p *parser) typeDeclaration(h *header, outer *scope) int {
	keyword := h.next
	p.addNonTest(h.first, keyword, onType)
	name, i := p.typeName(keyword)
	in := p.typeScope(h, name, outer)
	if !in.extension {
		p.types = append(p.types, p.declaredType(h, &in, outer))
		in.typeIndex = len(p.types)
	}
	base, interfaces, i := p.supertypes(i, &in)
	if p.lang == swift && !p.is(keyword, "class") || base == "TestCase" && p.foreignTestCase {
		base = ""
	}
	if !in.extension {
		p.types[in.typeIndex-1].base, p.types[in.typeIndex-1].interfaces = base, interfaces
	}
	if p.kind(i) == '{' {
		in.member = true
		i = p.enter(i, &in)
	}
	return i
}

func (p *parser) typeScope(h *header, name string, outer *scope) scope {
	in := scope{
		class: name, disabled: outer.disabled || h.disabled, depth: outer.depth, ifDepth: p.at(h.next).ifDepth,
		extension: p.is(h.next, "extension"), extended: outer.extended,
	}
	if outer.class != "" {
		in.class = outer.class + "." + name
	}
	in.class = in.class[:min(len(in.class), maxClassNameLength)]
	if in.extension {
		in.extended, in.private = in.class, h.private
	}
	if p.is(h.next-1, "companion") {
		in.companionOf = outer.class
	}
	if h.displayName > 0 || outer.classDisplayNames != nil {
		in.classDisplayNames = make([]string, strings.Count(in.class, ".")+1)
		copy(in.classDisplayNames, outer.classDisplayNames)
		if h.displayName > 0 {
			in.classDisplayNames[len(in.classDisplayNames)-1] = p.title(h.displayName)
		}
	}
	return in
}

func (p *parser) declaredType(h *header, in, outer *scope) declaredType {
	t := declaredType{
		name: in.class, traits: h.traits, annotations: p.customAnnotations(h), outer: outer.typeIndex, open: h.open, final: h.final,
		isAnnotation: h.annotation, isInterface: p.is(h.next, "interface"), hasRunner: h.runWith,
	}
	t.abstract, t.disabled = h.abstract || t.isInterface, in.disabled
	if t.isAnnotation {
		t.disabled = p.hasAnnotation(h, "Disabled") // JUnit 4 does not look for @Ignore on an annotation
	}
	if outer.typeIndex == 0 || !outer.member || !p.lang.onJVM() {
		return t
	}
	around := &p.types[outer.typeIndex-1]
	t.hasRunner = t.hasRunner || around.hasRunner
	t.inner = h.inner || p.lang == java && p.is(h.next, "class") && !h.static && !around.isInterface
	// TestNG and some JUnit 4 runners, which may be inherited, run nested classes in their own way.
	if p.importsJupiter || !p.importsTestNG && !t.hasRunner && around.base == "" && !around.inner {
		t.needsNested, t.private = t.inner, h.strictlyPrivate
	}
	return t
}

func (p *parser) hasAnnotation(h *header, name string) bool {
	found := false
	for i := h.first; i < h.next; i = p.after(i) {
		if p.startsAnnotation(i) {
			p.annotations(i, func(a annotation) { found = found || string(p.annotationName(a)) == name })
		}
	}
	return found
}

// typeAlias records a Kotlin alias as an abstract subclass, so that a class that extends it extends the real one.
func (p *parser) typeAlias(keyword int) int {
	equals := p.afterAngles(keyword + 2)
	if p.kind(equals) == '=' && p.kind(equals+1) == word {
		p.types = append(p.types, declaredType{name: p.name(keyword + 1), base: p.supertypeName(p.lastOfPath(equals + 1)), abstract: true})
	}
	return keyword + 1
}

// supertypeName sees through an import alias.
func (p *parser) supertypeName(i int) string {
	return string(bytes.Trim(p.annotationName(annotation{name: i}), "`"))
}

// typeName gives the name after a type's keyword, and the index after the name.
func (p *parser) typeName(keyword int) (string, int) {
	first := keyword + 1
	if p.kind(first) != word || p.is(keyword, "object") && p.at(first).startsLine {
		if p.is(keyword-1, "companion") {
			return "Companion", first
		}
		return "object", first
	}
	last := p.lastOfPath(first)
	return strings.ReplaceAll(string(p.text[p.at(first).start:p.at(last).end]), "`", ""), last + 1
}

// supertypes reads from a type's name up to its body, and gives their names. A Kotest spec has its tests
// in there, as a lambda passed to the superclass.
func (p *parser) supertypes(i int, in *scope) (base string, interfaces []string, next int) {
	listed, implements := false, false
	for !p.endsTypeHeader(i) {
		switch kind := p.kind(i); {
		case kind == '<':
			i = p.afterAngles(i)
		case p.is(i, "where"):
			for !p.endsTypeHeader(i) {
				i = p.after(i)
			}
		case kind == ':' || p.is(i, "extends"):
			listed, i = true, i+1
		case p.is(i, "implements") || p.is(i, "permits"):
			listed, implements, i = p.is(i, "implements"), true, i+1
		case kind == word && listed:
			last := p.lastOfPath(i)
			i = p.afterAngles(last + 1)
			name := p.supertypeName(last)
			if !implements && (base == "" || p.kind(i) == '(') {
				base, name = name, base
				in.spec, in.maybeXCTest = in.spec || suggestsSpec(base), p.lang == swift && !strings.Contains(base, "Spec")
			}
			if name != "" && p.lang.onJVM() {
				interfaces = append(interfaces, name)
			}
		case kind == '(' && listed:
			in.spec = in.spec || p.kind(i+1) == '{'
			i = p.enter(i, in)
		default:
			p.hasFactory = p.hasFactory || p.importsTestNG && p.is(i, "Factory") // on a primary constructor
			i = p.after(i)
		}
	}
	return base, interfaces, i
}

func suggestsSpec(base string) bool {
	return strings.Contains(base, "Spec") || strings.Contains(base, "Test") || strings.HasPrefix(base, "Quick")
}

func (p *parser) endsTypeHeader(i int) bool {
	t := p.at(i)
	if t.kind == '{' || t.kind == ';' || t.kind == endOfFile || t.closes() {
		return true
	}
	if !t.startsLine || p.lang != kotlin {
		return t.startsLine && p.startsType(i)
	}
	// A Kotlin class needs no body, so a new line ends it unless it plainly carries on.
	if before := p.kind(i - 1); before == ':' || before == ',' || t.kind == ':' || t.kind == ',' || t.kind == '(' {
		return false
	}
	return !p.is(i, "where") && !p.startsConstructor(i)
}

// startsConstructor looks a short way ahead for the keyword, past such as @Inject or private.
func (p *parser) startsConstructor(i int) bool {
	const reach = 8
	for range reach {
		if p.is(i, "constructor") {
			return true
		}
		if p.kind(i) == '{' || p.is(i, "fun") || p.startsType(i) {
			break
		}
		i = p.after(i)
	}
	return false
}

// subclassIgnoresSwitch says that a class can be extended, and that JUnit does not pass its @Ignore or @Disabled on.
// TestNG does, and JUnit 5 does from an interface.
func (p *parser) subclassIgnoresSwitch(in *scope) bool {
	if !p.lang.onJVM() || p.importsTestNG || p.importsSpecs || !in.member || in.typeIndex == 0 {
		return false
	}
	class := &p.types[in.typeIndex-1]
	return !class.isInterface && (class.open || class.abstract || p.lang == java && !class.final)
}
