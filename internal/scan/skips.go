package scan

import (
	"bytes"
	"strings"
)

// skipsAtOnce says that a body starts with XCTSkip, which is as plain a switch as @Ignore.
func (p *parser) skipsAtOnce(b body) bool {
	if p.lang == objectiveC {
		return b.from < b.to && p.is(b.from, "XCTSkip")
	}
	return b.from < b.to && p.is(b.from, "throw") && p.is(p.lastOfPath(b.from+1), "XCTSkip")
}

// alwaysSkips says that a body cannot end but by skipping or failing.
func (p *parser) alwaysSkips(b body) bool { return p.certainSkip(b) > 0 }

func (p *parser) certainSkip(b body) int {
	if !p.mentionsSkip {
		return 0
	}
	return p.certainStatement(b, p.isSkip)
}

// mentionsSkip is false for most files, which spares a search of their bodies. It must hold for all that isSkip accepts.
func mentionsSkip(text []byte) bool {
	return bytes.Contains(text, []byte("Skip")) || bytes.Contains(text, []byte("ssum")) || bytes.Contains(text, []byte("Aborted"))
}

// certainStatement is the index of a statement that is in no branch, loop, closure or #if, with no return before it; or 0.
func (p *parser) certainStatement(b body, wanted func(first int) bool) int {
	if b.wrapped {
		return 0
	}
	for i := b.from; i < b.to; i = p.after(i) {
		t := &p.tokens[i]
		if t.kind != word || i > b.from && !t.startsLine && p.kind(i-1) != ';' || !wanted(i) {
			continue
		}
		if !t.dead && t.ifDepth == p.at(b.from-1).ifDepth && (i == b.from || p.startsStatement(i)) {
			if p.mayLeave(b.from, i) {
				break
			}
			return i
		}
	}
	return 0
}

// startsStatement tells a new statement from a line that goes on with an expression, or is a branch without braces.
func (p *parser) startsStatement(i int) bool {
	switch before := p.at(i - 1); before.kind {
	case ')':
		keyword := int(before.partner) - 1
		return !p.is(keyword, "if") && !p.is(keyword, "while") && !p.is(keyword, "for")
	case word:
		return !p.is(i-1, "else")
	default:
		return strings.IndexByte("=:&|.,", before.kind) < 0 && (before.kind != '>' || p.kind(i-2) != '-')
	}
}

func (p *parser) mayLeave(from, to int) bool {
	for i := from; i < to; i++ {
		if (p.is(i, "return") || p.is(i, "goto")) && !p.at(i).dead {
			return true
		}
	}
	return false
}

func (p *parser) checksAnything(from, to int) bool {
	for i := from; i < to; i++ {
		if name := strings.ToLower(string(p.word(i))); hasAnyPrefix(name, "assert", "xctassert", "expect", "verify", "should", "check") {
			return true
		}
	}
	return false
}

// isSkip says that the statement at i skips, on no condition or a literal one.
func (p *parser) isSkip(i int) bool {
	if p.is(i, "throw") {
		if i++; p.is(i, "new") {
			i++
		}
		switch string(p.word(p.lastOfPath(i))) {
		case "XCTSkip", "AssumptionViolatedException", "TestAbortedException", "SkipException":
			return true
		default:
			return false
		}
	}
	if p.lang == swift && p.is(i, "try") {
		i++
	}
	name := p.lastOfPath(i)
	ofLibrary := name == i || p.is(name-2, "Assume") || p.is(name-2, "Assumptions") || p.is(name-2, "XCTest")
	switch string(p.word(name)) {
	case "XCTSkip":
		return p.lang == objectiveC
	case "XCTSkipIf", "assumeFalse":
		return ofLibrary && p.hasLiteralArgument(name+1, "true", "YES")
	case "XCTSkipUnless", "assumeTrue":
		return ofLibrary && p.hasLiteralArgument(name+1, "false", "NO")
	case "abort":
		return p.is(name-2, "Assumptions")
	default:
		return false
	}
}

// hasLiteralArgument says that a whole argument in the parentheses at open is a boolean, in either spelling.
func (p *parser) hasLiteralArgument(open int, value, objectiveCValue string) bool {
	if p.kind(open) != '(' {
		return false
	}
	for i, end := open+1, p.after(open); i < end; i = p.after(i) {
		if (p.is(i, value) || p.is(i, objectiveCValue) && p.lang == objectiveC) && (i == open+1 || p.kind(i-1) == ',') && p.endsArgument(i+1) {
			return true
		}
	}
	return false
}

// callsSuper says that the function named at name always calls the one that it overrides.
func (p *parser) callsSuper(name int, b body) bool {
	if p.lang == objectiveC {
		return p.kind(b.from) == '[' && p.is(b.from+1, "super") && p.is(b.from+2, string(p.word(name)))
	}
	return p.certainStatement(b, func(i int) bool {
		for _, keyword := range [...]string{"try", "await"} {
			if p.is(i, keyword) {
				i++
			}
		}
		return p.is(i, "super") && p.kind(i+1) == '.' && p.is(i+2, string(p.word(name)))
	}) > 0
}

// addSetUp records a function that runs before each test of its class, or before them all.
func (p *parser) addSetUp(name int, b body, in *scope) {
	m := member{class: in.class, name: p.name(name)}
	if in.companionOf != "" {
		m.class = in.companionOf
	}
	if t := p.at(name); t.dead {
		return
	} else if t.ifDepth == in.ifDepth {
		m.skips, m.callsSuper = p.alwaysSkips(b), p.callsSuper(name, b)
	}
	p.members = append(p.members, m)
}

func (p *parser) isXCTestSetUp(name int) bool {
	return p.is(name, "setUp") || p.is(name, "setUpWithError")
}
