package scan

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
)

// specCall is a call in a Kotest or Quick spec, as far as its arguments.
type specCall struct {
	role role
	off  bool
	// title is the token that names it, and next the one after its arguments.
	title, next int
}

// specCall reads a leaf or a container, if one starts after the header, and gives the index to go on from.
func (p *parser) specCall(h *header, in *scope) int {
	first := h.next
	call := p.specCallStart(first, in)
	if call.role == noRole {
		if p.is(first, "beforeEach") && p.kind(first+1) == '{' && p.kind(first-1) != '.' && p.isDirectlyIn(first, in) {
			in.groupSkips = in.groupSkips || p.alwaysSkips(p.lambda(first+1))
		}
		return first + 1
	}
	i := call.next
	if p.kind(i) == '.' && p.is(i+1, "config") && p.kind(i+2) == '(' {
		call.off = call.off || p.switchedOff(i+2)
		i = p.after(i + 2)
	}
	if p.kind(first) == quoted && (p.kind(i) == '-' || p.is(i, "should") || p.is(i, "When") || p.is(i, "`when`")) {
		call.role, i = container, i+1
	}
	open, end := p.specBlock(i)
	if call.role == sharedExamples {
		end = max(end, i)
	} else if open == 0 {
		return first + 1
	}
	name := p.name(first)
	if call.role != dataDriven {
		name = p.title(call.title)
	}
	h.disabled = h.disabled || call.off || p.lang == kotlin && strings.HasPrefix(name, "!")
	if p.is(first-2, "this") && p.kind(first-1) == '.' {
		h.first = first - 2
	}
	if call.role != leaf && call.role != sharedExamples && p.readAsGroup(h, call, name, open, in) {
		return end
	}
	p.addLeaf(h, call, name, open, end, in)
	return end
}

func (p *parser) addLeaf(h *header, call specCall, name string, open, end int, in *scope) {
	// The examples are elsewhere, so the call itself stands for their body.
	b := body{from: h.next, to: end}
	if call.role != sharedExamples {
		b = p.lambda(open)
	}
	b.last = end - 1
	test := p.addTest(h, call.title, b, in)
	test.Name, test.Leaf, test.Containers, test.ClassRepeats = name, true, in.containers, in.repeats
	test.Generated = call.role == dataDriven || call.role == sharedExamples || p.isComputed(call.title)
}

// readAsGroup reads a call's block for the tests in it. If the call proves to be a test itself, it undoes that and gives false.
func (p *parser) readAsGroup(h *header, call specCall, name string, open int, in *scope) bool {
	tests, nonTests := len(p.tests), len(p.nonTests)
	p.addNonTest(h.first, call.title, onContainer)
	inner := *in
	inner.member, inner.groupSkips, inner.disabled = false, false, in.disabled || h.disabled
	inner.groupDepth, inner.ifDepth = in.depth+1, p.at(open).ifDepth
	inner.repeats = in.repeats || call.role == dataDriven || p.isComputed(call.title)
	if call.role == container || call.role == pending {
		inner.containers = append(slices.Clip(in.containers), name)
	}
	end := p.enter(open, &inner)
	p.endGroup(&inner, tests)
	if call.role == container || len(p.tests) > tests {
		return true
	}
	if call.role == wrapper && !p.mentionsMarker(p.text[p.at(h.first-1).end:p.at(end-1).end]) {
		return true
	}
	p.nonTests = p.nonTests[:nonTests]
	return false
}

// isDirectlyIn says that a call is a statement of a group's own block, and in no branch of it.
func (p *parser) isDirectlyIn(call int, in *scope) bool {
	return in.depth == in.groupDepth && p.at(call).ifDepth == in.ifDepth && p.startsStatement(call)
}

// endGroup disables the tests of a group, which start at first, if its beforeEach always skips.
func (p *parser) endGroup(in *scope, first int) {
	for i := first; in.groupSkips && i < len(p.tests); i++ {
		p.tests[i].disable(reasonSetUpSkips)
	}
}

// specCallStart reads word("title", …), or in Kotlin a bare "title" that starts a statement.
func (p *parser) specCallStart(first int, in *scope) specCall {
	startsStatement := p.at(first).startsLine || strings.IndexByte("{};>", p.kind(first-1)) >= 0
	if p.kind(first) == quoted {
		switch {
		case p.lang != kotlin || !startsStatement:
			return specCall{}
		case p.kind(first+1) != '.' || p.is(first+2, "config"):
			return specCall{role: leaf, title: first, next: first + 1}
		case p.kind(first+3) == '(':
			return specCall{role: wrapper, title: first, next: p.after(first + 3)}
		default:
			return specCall{role: wrapper, title: first, next: first + 3}
		}
	}
	open := first + 1
	if p.kind(open) == '<' && p.touches(open) {
		open = p.afterAngles(open)
	}
	if p.kind(open) != '(' || p.is(first, "when") {
		return specCall{}
	}
	call := specCall{title: open + 1, next: p.after(open)}
	call.role, call.off = roleOf(p.word(first), p.lang)
	if p.is(call.title, "name") && (p.kind(call.title+1) == '=' || p.kind(call.title+1) == ':') {
		call.title += 2
	}
	switch named := p.kind(call.title) == quoted; {
	case call.role == leaf && !named && !p.takesComputedTitle(first, call.title, in):
		call.role = noRole
	case call.role == dataDriven:
		call.title = first
	case call.role == noRole && startsStatement && !in.maybeXCTest:
		if call.title = p.stringArgument(open); call.title > 0 {
			call.role, call.off = wrapper, isSwitchedOffWrapper(p.word(first))
		}
	}
	return call
}

// stringArgument is the first argument that starts with a string in the parentheses at open, or 0.
func (p *parser) stringArgument(open int) int {
	for i, end := open+1, p.after(open); i < end; i = p.after(i) {
		if p.kind(i) == quoted && strings.IndexByte("(,=:", p.kind(i-1)) >= 0 {
			return i
		}
	}
	return 0
}

// isComputed says that the title at i is more than plain strings.
func (p *parser) isComputed(i int) bool {
	for ; p.kind(i) == quoted; i += 2 {
		if hasInterpolation(p.bytes(p.at(i).span), p.lang) {
			return true
		}
		if p.kind(i+1) != '+' {
			return false
		}
	}
	return true
}

func hasInterpolation(literal []byte, lang language) bool {
	for i := 0; i+1 < len(literal); i++ {
		switch next := literal[i+1]; {
		case literal[i] == '\\' && next == '(' && lang == swift:
			return true
		case literal[i] == '\\':
			i++
		case literal[i] == '$' && lang == kotlin && (next == '{' || next == '_' || unicode.IsLetter(rune(next))):
			return true
		}
	}
	return false
}

// takesComputedTitle allows it(row.name) { … } where it can only be a test. Matchers use words such as expect and should too.
func (p *parser) takesComputedTitle(call, title int, in *scope) bool {
	name := p.word(call)
	return p.kind(title) == word && (p.importsSpecs || len(in.containers) > 0) &&
		(bytes.HasSuffix(name, []byte("it")) || bytes.HasSuffix(name, []byte("test")))
}

// specBlock finds a call's closure, which trails it at i or is its last argument, and the index after the call.
func (p *parser) specBlock(i int) (open, end int) {
	if p.kind(i) == '{' {
		return i, p.after(i)
	}
	if p.kind(i-1) != ')' || p.kind(i-2) != '}' {
		return 0, 0
	}
	return int(p.at(i - 2).partner), i
}
