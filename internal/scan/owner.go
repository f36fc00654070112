package scan

import (
	"bytes"
	"fmt"
	"sort"
)

// detachReason is why a marker stands on no test.
type detachReason uint8

const (
	attached detachReason = iota
	noOwner
	commentedOut
	lacksTestAnnotation
	notSwiftTest
	notXCTest
	notInTestCase
	onProperty
	onType
	onContainer
	insideTest
)

// explain gives the cause and the hint.
func (d detachReason) explain() string {
	switch d {
	case commentedOut:
		return "its test is commented out. Restore the test, or delete the marker."
	case lacksTestAnnotation:
		return "the function has no @Test, and is no public test…() of a JUnit 3 TestCase. Add @Test, or move the marker to a test."
	case notSwiftTest:
		return "the function has no @Test, and is no test…() method of an XCTestCase. Make it one or the other, or move the marker to a test."
	case notXCTest:
		return "XCTest runs only instance methods named test… that are not private, take nothing and return nothing. " +
			"Change the method, or move the marker to a test."
	case notInTestCase:
		return "the method's type is no subclass of XCTestCase, and the method has no @Test. Add @Test, or move the method to a test case."
	case insideTest:
		return "its function is declared inside another test, where no framework finds it. Move it out; a brace may be misplaced."
	case onProperty:
		return "it stands on a property. Move it to a test."
	case onType:
		return "it stands on a type, whose tests do not inherit it. Move it to the tests that cover the case."
	case onContainer:
		return "it stands on a group of tests, which do not inherit it. Move it to the tests that cover the case."
	default:
		return "no test follows it. Put it right above a test or inside one, or delete it."
	}
}

// ownership is the index of a marker's test, or why it has none.
type ownership struct {
	test int
	why  detachReason
}

// owners gives the ownership of each marker.
func (r *markerReader) owners() []ownership {
	owners := make([]ownership, len(r.markers))
	// Markers above one declaration share one search of the comments between.
	searched, lastCommentedOut := int32(-1), int32(-1)
	// So do the markers inside one test, for the functions declared in it.
	outer, nested := -1, []tokenRange(nil)
	for i, marker := range r.markers {
		at := r.tokenFrom(marker.start)
		owner, reach := r.declarationAt(at)
		if owner.why == attached && marker.start > reach {
			if owner.test != outer {
				outer, nested = owner.test, r.nestedTests(&r.tests[owner.test])
			}
			if n := sort.Search(len(nested), func(n int) bool { return nested[n].last >= at }); n < len(nested) && nested[n].first <= at {
				owner.why = insideTest
			}
		}
		if marker.start < reach {
			if reach != searched {
				searched, lastCommentedOut = reach, r.lastCommentedOutTest(marker.end, reach)
			}
			if lastCommentedOut >= marker.end {
				owner.why = commentedOut
			}
		}
		owners[i] = owner
		r.checkTrailing(marker, owner)
	}
	return owners
}

// tokenRange is the tokens from first to last.
type tokenRange struct{ first, last int }

// nestedTests finds the test functions declared inside a test. One that the test calls is only its helper.
func (p *parser) nestedTests(test *declaredTest) []tokenRange {
	var nested []tokenRange
	var uses map[string]int
	var h header
	for i := test.name + 1; i < test.last; i = max(i+1, h.next) {
		p.readHeader(&h, i)
		name := h.next + 1
		isTest := h.test || p.lang == swift && p.hasTestPrefix(name) && p.takesNothing(name+1)
		if !isTest || !p.is(h.next, "fun") && !p.is(h.next, "func") || p.kind(name+1) != '(' {
			continue
		}
		if uses == nil {
			uses = map[string]int{}
			for j := test.name + 1; j < test.last; j++ {
				uses[string(p.word(j))]++
			}
		}
		open := p.after(name + 1)
		for open < test.last && p.kind(open) != '{' && p.kind(open) != '=' {
			open = p.after(open)
		}
		if h.next = p.bodyAt(open).last + 1; uses[string(p.word(name))] == 1 {
			nested = append(nested, tokenRange{h.first, h.next - 1})
		}
	}
	return nested
}

// checkTrailing warns when a comment at the end of one test marks the next, which its author hardly meant.
func (r *markerReader) checkTrailing(marker mark, owner ownership) {
	if owner.why != attached || owner.test == 0 {
		return
	}
	before, marked := &r.tests[owner.test-1], &r.tests[owner.test]
	line := r.line(marker.start)
	if r.tokenFrom(marker.start) == before.last+1 && r.line(r.at(before.last).start) == line && r.line(r.at(marked.first).start) > line {
		r.report(marker.start, fmt.Sprintf("This marker stands after the end of %.80q, so it counts for %.80q below. "+
			"Move it to a line of its own above the test that it is for.", before.Name, marked.Name))
	}
}

// declarationAt finds what the token at i belongs to, and the offset of that declaration's name.
func (p *parser) declarationAt(i int) (ownership, int32) {
	t := sort.Search(len(p.tests), func(t int) bool { return p.tests[t].last >= i })
	if t < len(p.tests) && p.tests[t].first <= i {
		return ownership{test: t}, p.at(p.tests[t].name).start
	}
	n := sort.Search(len(p.nonTests), func(n int) bool { return p.nonTests[n].name >= i })
	if n < len(p.nonTests) && p.nonTests[n].first <= i {
		return ownership{why: p.nonTests[n].why}, p.at(p.nonTests[n].name).start
	}
	return ownership{why: noOwner}, p.at(i).start
}

// lastCommentedOutTest is the offset of the last comment line in a range that starts a test, or that ends
// one begun before the range; else -1.
func (r *markerReader) lastCommentedOutTest(from, to int32) int32 {
	last, braces := int32(-1), 0
	first := sort.Search(len(r.lines), func(i int) bool { return r.lines[i].end > from })
	for _, line := range r.lines[first:] {
		if line.start >= to {
			break
		}
		line.start = max(line.start, from)
		text := bytes.TrimSpace(r.bytes(line))
		if string(text) == "}" && braces == 0 || r.readsAsTest(text) {
			last = line.start
		}
		braces += bytes.Count(text, []byte("{")) - bytes.Count(text, []byte("}"))
	}
	return last
}

// readsAsTest says whether a line of a comment is the first line of a function or a leaf, and not prose.
func (r *markerReader) readsAsTest(text []byte) bool {
	text = bytes.TrimLeft(text, "/* \t")
	if !bytes.ContainsAny(text, "({") && (r.lang != objectiveC || len(text) == 0) || bytes.HasPrefix(text, []byte("@"+PinName)) {
		return false
	}
	s := &r.scratch
	s.load(r.lang, text)
	var h header
	s.readHeader(&h, 0)
	i := h.next
	opensBlock := bytes.Count(text, []byte("{")) > bytes.Count(text, []byte("{@"))
	switch {
	case s.lang == objectiveC:
		return s.kind(i) == '-' && s.kind(i+1) == '(' && s.is(i+2, "void")
	case s.lang == java:
		name := s.afterAngles(s.lastOfPath(s.afterAngles(i)) + 1)
		return s.kind(name) == word && s.kind(name+1) == '(' && (s.is(name-1, "void") || i > 0 && opensBlock || name > i+1 && opensBlock)
	case s.is(i, "fun") || s.is(i, "func"):
		open := s.afterAngles(s.lastOfPath(s.afterAngles(i+1)) + 1)
		return s.kind(open) == '(' && (s.touches(open) || bytes.HasSuffix(text, []byte("{")))
	case s.kind(i) == quoted:
		return s.kind(i+1) == '{' || s.is(i+2, "config") || opensBlock && (s.kind(i+1) == '-' || s.is(i+1, "should"))
	default:
		called, _ := roleOf(s.word(i), s.lang)
		return called != noRole && s.kind(i+1) == '(' && s.kind(i+2) == quoted && (opensBlock || s.is(s.after(i+1)+1, "config"))
	}
}
