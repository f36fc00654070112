package scan

import "strings"

// maxClassNameLength bounds what each nested type copies of the names around it.
const maxClassNameLength = 512

// declaredType is what tests in other files may need to know of a class.
type declaredType struct {
	// name is as in Test.Class, and base is the simple name of its superclass, if it may have one.
	name, base string
	disabled   bool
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
	in := scope{
		class: name, disabled: outer.disabled || h.disabled, depth: outer.depth,
		extension: p.is(keyword, "extension"), extended: outer.extended,
	}
	if outer.class != "" {
		in.class = outer.class + "." + name
	}
	in.class = in.class[:min(len(in.class), maxClassNameLength)]
	if in.extension {
		in.extended, in.private = in.class, h.private
	}
	if h.displayName > 0 {
		in.classDisplayName = p.title(h.displayName)
	}

	base, i := p.supertypes(i, &in)
	if p.lang == swift && !p.is(keyword, "class") || base == "TestCase" && p.foreignTestCase {
		base = ""
	}
	if !in.extension {
		p.types = append(p.types, declaredType{in.class, base, in.disabled})
	}
	if p.kind(i) != '{' {
		return i
	}
	in.member = true
	return p.enter(i, &in)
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

// supertypes reads from a type's name up to its body, and gives its superclass. A Kotest spec has its tests
// in there, as a lambda passed to the superclass.
func (p *parser) supertypes(i int, in *scope) (base string, next int) {
	listed := false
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
		case kind == word && listed:
			last := p.lastOfPath(i)
			i = p.afterAngles(last + 1)
			if base == "" || p.kind(i) == '(' {
				base = p.name(last)
				in.spec = in.spec || suggestsSpec(base)
			}
		case kind == '(' && listed:
			in.spec = in.spec || p.kind(i+1) == '{'
			i = p.enter(i, in)
		default:
			i = p.after(i)
		}
	}
	return base, i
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
