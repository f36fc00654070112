package scan

import (
	"bytes"
	"slices"
	"strings"
)

// role is what a call declares in Kotest or Quick.
type role uint8

const (
	noRole role = iota
	leaf
	container
)

// roleOf knows the words of each style. An x before one switches it off, and an f (focus) changes nothing.
func roleOf(name []byte, lang language) (r role, off bool) {
	name = bytes.Trim(name, "`")
	if r = plainRole(name, lang); r != noRole {
		return r, false
	}
	if len(name) > 1 && (name[0] == 'x' || name[0] == 'f') {
		return plainRole(name[1:], lang), name[0] == 'x'
	}
	if lang == swift && string(name) == "pending" {
		return leaf, true
	}
	return noRole, false
}

func plainRole(name []byte, lang language) role {
	switch string(name) {
	case "it", "test":
		return leaf
	case "describe", "context":
		return container
	case "should", "scenario", "expect", "then", "Then":
		if lang == kotlin {
			return leaf
		}
	case "feature", "given", "Given", "when", "When", "and", "And", "Context":
		if lang == kotlin {
			return container
		}
	}
	return noRole
}

// specCall reads a leaf or a container, if one starts after the header, and gives the index to go on from.
func (p *parser) specCall(h *header, in *scope) int {
	first := h.next
	r, off, title, i := p.specCallStart(first, in)
	if r == noRole {
		return first + 1
	}
	if p.kind(i) == '.' && p.is(i+1, "config") && p.kind(i+2) == '(' {
		off = off || p.switchedOff(i+2)
		i = p.after(i + 2)
	}
	if title == first && (p.kind(i) == '-' || p.is(i, "should") || p.is(i, "When") || p.is(i, "`when`")) {
		r, i = container, i+1
	}
	open, end := p.specBlock(i)
	if open == 0 {
		return first + 1
	}
	name := p.title(title)
	h.disabled = h.disabled || off || p.lang == kotlin && strings.HasPrefix(name, "!")
	if p.is(first-2, "this") && p.kind(first-1) == '.' {
		h.first = first - 2
	}
	if r == container {
		p.addNonTest(h.first, title, onContainer)
		inner := *in
		inner.member, inner.disabled = false, in.disabled || h.disabled
		inner.containers = append(slices.Clip(in.containers), name)
		p.enter(open, &inner)
		return end
	}
	b := p.lambda(open)
	b.last = end - 1
	test := p.addTest(h, title, b, in)
	test.Name, test.Leaf, test.Containers = name, true, in.containers
	return end
}

// specCallStart reads word("title", …), or in Kotlin a bare "title" that starts a statement.
func (p *parser) specCallStart(first int, in *scope) (r role, off bool, title, next int) {
	if t := p.at(first); t.kind == quoted {
		if p.lang == kotlin && (t.startsLine || strings.IndexByte("{};>", p.kind(first-1)) >= 0) {
			r = leaf
		}
		return r, false, first, first + 1
	}
	if p.kind(first+1) != '(' || p.is(first, "when") {
		return noRole, false, 0, 0
	}
	r, off = roleOf(p.word(first), p.lang)
	title = first + 2
	if p.is(title, "name") && p.kind(title+1) == '=' {
		title += 2
	}
	if r == leaf && p.kind(title) != quoted && !p.takesComputedTitle(first, title, in) {
		r = noRole
	}
	return r, off, title, p.after(first + 1)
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
