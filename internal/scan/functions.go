package scan

import (
	"bytes"
	"strings"
)

func (p *parser) hasTestPrefix(name int) bool {
	return bytes.HasPrefix(bytes.TrimPrefix(p.word(name), []byte("`")), []byte("test"))
}

func (p *parser) takesNothing(parameters int) bool { return p.kind(parameters+1) == ')' }

func (p *parser) kotlinFunction(h *header, in *scope) int {
	afterGenerics := p.afterAngles(h.next + 1)
	parameters := afterGenerics
	for p.kind(parameters) == word || p.kind(parameters) == '.' || p.kind(parameters) == '?' {
		parameters = p.afterAngles(parameters + 1)
	}
	name := parameters - 1
	if p.kind(parameters) != '(' || p.kind(name) != word || name == h.next {
		return parameters
	}
	plain := name == h.next+1 && p.takesNothing(parameters) && !h.private && !h.suspending
	i := p.after(parameters)
	for p.kind(i) != '{' && p.kind(i) != '=' && !p.endsKotlinMember(i) {
		i = p.after(i)
	}
	if h.test || plain && in.member && p.hasTestPrefix(name) {
		return p.addFunction(h, name, p.bodyAt(i), in, ifJUnit3)
	}
	if p.mayBeAnnotatedTest(h, in) {
		return p.addFunction(h, name, p.bodyAt(i), in, ifAnnotated)
	}
	p.addPlainFunction(h, name, i, in)
	if in.member && !p.importsSpecs {
		// A helper of a JUnit class may well call expect("…") { }, which declares nothing.
		return p.bodyAt(i).last + 1
	}
	return i
}

// endsKotlinMember says that the token at i cannot be part of the member before it.
func (p *parser) endsKotlinMember(i int) bool {
	t := p.at(i)
	if t.kind == endOfFile || t.kind == ';' || t.closes() {
		return true
	}
	if p.kind(i-1) == '=' && !t.startsLine {
		return false
	}
	switch string(p.word(i)) {
	case "fun", "val", "var", "typealias":
		return true
	case "class", "interface", "object", "init", "constructor":
		return t.startsLine && p.kind(i+1) != ':'
	}
	return p.startsAnnotation(i) || t.startsLine && p.applyModifier(&header{}, i)
}

// javaMember reads a field or a method. Nothing in a Java method can be a test.
func (p *parser) javaMember(h *header, in *scope) int {
	i := h.next
	for kind := p.kind(i); kind == word || kind == '.' || kind == '[' || kind == '<'; kind = p.kind(i) {
		if i > h.next && p.startsType(i) {
			return i
		}
		i = max(p.after(i), p.afterAngles(i))
	}
	name, parameters := i-1, i
	if p.kind(parameters) != '(' || p.kind(name) != word || name == h.next {
		p.addNonTest(h.first, h.next, onProperty)
		return max(i, h.next+1)
	}
	i = p.after(parameters)
	for p.kind(i) == word || p.kind(i) == '.' || p.kind(i) == ',' {
		i++
	}
	b := p.bodyAt(i)
	plain := h.public && !h.static && p.is(name-1, "void") && p.takesNothing(parameters)
	switch {
	case h.test || plain && in.member && p.hasTestPrefix(name):
		return p.addFunction(h, name, b, in, ifJUnit3)
	case p.mayBeAnnotatedTest(h, in):
		return p.addFunction(h, name, b, in, ifAnnotated)
	default:
		p.addPlainFunction(h, name, i, in)
		return b.last + 1
	}
}

// mayBeAnnotatedTest says that a method has an annotation that another file may declare as a test's.
// In a Kotest spec, a method is more likely to hold tests than to be one.
func (p *parser) mayBeAnnotatedTest(h *header, in *scope) bool {
	return h.custom && in.member && !h.setUp && !p.importsSpecs && p.customAnnotations(h) != nil
}

func (p *parser) swiftFunction(h *header, in *scope) int {
	name := h.next + 1
	parameters := p.afterAngles(name + 1)
	if p.kind(name) != word || p.kind(parameters) != '(' {
		return max(parameters-1, name)
	}
	i, returnsValue := p.after(parameters), false
	for ; !p.endsSwiftSignature(i); i = p.after(i) {
		if p.kind(i) == '>' && p.kind(i-1) == '-' {
			returnsValue = !p.is(i+1, "Void") && (p.kind(i+1) != '(' || !p.takesNothing(i+1))
		}
	}
	named := p.hasTestPrefix(name) && in.member
	plain := parameters == name+1 && p.takesNothing(parameters) && !returnsValue && p.kind(i) == '{'
	switch {
	case h.test || named && plain && !h.private && !in.private && !h.static:
		next := p.addFunction(h, name, p.bodyAt(i), in, ifXCTest)
		p.tests[len(p.tests)-1].Labels = p.argumentLabels(parameters)
		return next
	case named:
		p.addNonTest(h.first, name, notXCTest)
	default:
		p.addNonTest(h.first, name, notSwiftTest)
		if in.member && h.override && !h.static && p.isXCTestSetUp(name) {
			p.addSetUp(name, p.bodyAt(i), in)
		}
		if in.member && h.override && p.is(name, "spec") {
			in.spec, in.maybeXCTest = true, false
		}
	}
	return i
}

// argumentLabels writes the parameters at open as Swift does in a function's full name: "_:to:".
func (p *parser) argumentLabels(open int) string {
	var labels strings.Builder
	for i, end := open+1, p.after(open); i < end; i = p.after(i) {
		if before := p.kind(i - 1); before != '(' && before != ',' || p.kind(i) != word {
			continue
		}
		// A comma in Dictionary<K, V> is not followed by a name and a colon.
		if p.kind(i+1) == ':' || p.kind(i+1) == word && p.kind(i+2) == ':' {
			labels.WriteString(p.name(i) + ":")
		}
	}
	return labels.String()
}

func (p *parser) endsSwiftSignature(i int) bool {
	t := p.at(i)
	if t.kind == '{' || t.kind == endOfFile || t.closes() || p.is(i, "func") {
		return true
	}
	return t.startsLine && (t.kind == '@' || t.kind == directive || p.is(i, "var") || p.applyModifier(&header{}, i))
}

// addPlainFunction records a Kotlin or Java function that is no test.
func (p *parser) addPlainFunction(h *header, name, bodyStart int, in *scope) {
	p.addNonTest(h.first, name, lacksTestAnnotation)
	if h.setUp && in.member {
		p.addSetUp(name, p.bodyAt(bodyStart), in)
	} else {
		p.noteOverride(h, name, in)
	}
}

func (p *parser) noteOverride(h *header, name int, in *scope) {
	// Java needs no @Override.
	if h.override || p.lang == java && p.is(name, "setUp") {
		p.members = append(p.members, member{class: in.class, name: p.name(name)})
	}
}

// addFunction records a test function. One with no @Test is a test only if its class allows.
func (p *parser) addFunction(h *header, name int, b body, in *scope, unannotated precondition) int {
	test := p.addTest(h, name, b, in)
	p.noteOverride(h, name, in)
	test.SwiftTesting, test.Internal = h.test && p.lang == swift, h.internal && p.lang == kotlin
	if !h.test {
		test.precondition = unannotated
	}
	test.annotations = p.customAnnotations(h)
	switch {
	case p.lang.onJVM() && h.strictlyPrivate && !p.importsSpecs: // Kotest's AnnotationSpec may run it
		test.disable(reasonPrivate)
	case p.lang == java && h.static && !p.importsTestNG:
		test.disable(reasonStatic)
	}
	return b.last + 1
}
