package scan

import (
	"slices"
	"strings"
)

// ClassStyle is what a new test class needs to be like an existing one. It holds nothing that only the existing file can see.
type ClassStyle struct {
	// Name is empty where tests are free functions. Keyword has the modifiers too: "final class".
	Name, Keyword string
	Annotations   []string
	// Base is the superclass, with its arguments in Kotlin. SpecLambda says that a Kotest spec passes its tests to it, and
	// Base then has none.
	Base       string
	SpecLambda bool
	// Members are the rules and the abstract members' overrides, with the members that those use.
	Members []string
	// InstanceSpec says that Quick's spec() is an instance method, as it was before Quick 7.
	InstanceSpec bool
}

// declaration is a member of a class or of the file, as token indexes.
type declaration struct {
	header
	last int
	name string
}

// classReader finds what of a class can be copied to another file.
type classReader struct {
	*parser
	// members can be copied. Names in hidden cannot be used elsewhere: constructor parameters, nested and private declarations.
	members map[string]declaration
	hidden  map[string]bool
}

func (p *parser) classStyle(class string, markers []string) (fileAnnotations []string, style ClassStyle) {
	style.Name, _, _ = strings.Cut(class, ".")
	r := classReader{parser: p, members: map[string]declaration{}, hidden: map[string]bool{style.Name: true, "Companion": true}}
	var found header
	var h header
	for i := 0; i < len(p.tokens); i = p.after(h.next) {
		p.readHeader(&h, i)
		name := p.declaredName(h.next)
		r.hidden[name] = r.hidden[name] || h.private
		if p.startsType(h.next) && name == style.Name && !p.is(h.next, "extension") {
			found, style.Keyword = h, p.name(h.next)
		}
		for j := h.first; j < h.next; j++ {
			if p.kind(j) == '@' && p.is(j+1, "file") && !p.is(j+3, "JvmName") {
				fileAnnotations = append(fileAnnotations, p.unindented(j, p.annotations(j, func(annotation) {})-1))
			}
		}
	}
	if style.Keyword != "" {
		r.read(&style, found, markers)
	}
	return fileAnnotations, style
}

// declaredName is the name after a declaration's keyword, past any type parameters and receiver.
func (s *source) declaredName(keyword int) string {
	if s.is(keyword, "const") {
		keyword++
	}
	name := s.lastOfPath(s.afterAngles(keyword + 1))
	if dot := s.afterAngles(name + 1); s.kind(dot) == '.' {
		name = dot + 1
	}
	return s.name(name)
}

func (r *classReader) read(style *ClassStyle, h header, markers []string) {
	if modifier := r.name(h.next - 1); h.next > h.first && slices.Contains([]string{"final", "public", "internal"}, modifier) {
		style.Keyword = modifier + " " + style.Keyword
	}
	baseFirst, baseLast, body := r.superclass(h.next + 2)
	var wanted []declaration
	if r.kind(body) == '{' && r.lang.onJVM() {
		wanted = r.readMembers(body)
	}
	for i := body; r.lang == swift && i < r.after(body); i++ {
		style.InstanceSpec = style.InstanceSpec || r.is(i, "override") && r.is(i+1, "func") && r.is(i+2, "spec")
	}
	for i := h.first; i < h.next; i = r.after(i) {
		if r.startsAnnotation(i) && !r.is(i+1, "file") {
			r.annotations(i, func(a annotation) { style.Annotations = append(style.Annotations, r.classAnnotation(a, markers)...) })
		}
	}
	if open := int(r.at(baseLast).partner); r.kind(baseLast) == ')' && r.kind(open+1) == '{' {
		style.SpecLambda, baseLast = true, open-1
	}
	if baseFirst > 0 && (r.lang != swift || r.is(h.next, "class")) && !r.usesHidden(baseFirst, baseLast) {
		style.Base = r.unindented(baseFirst, baseLast)
	}
	copied := map[int]declaration{}
	for _, member := range wanted {
		needs := map[int]declaration{}
		if (!member.override || style.Base != "") && r.collect(member, needs) {
			for first, needed := range needs {
				copied[first] = needed
			}
		}
	}
	for i := body; i < r.after(body); i++ {
		if member, ok := copied[i]; ok {
			style.Members = append(style.Members, r.unindented(member.first, member.last))
		}
	}
}

// superclass reads from after a class's name to its body. It gives the tokens of the superclass, or zeros.
func (r *classReader) superclass(i int) (first, last, body int) {
	for listed := false; !r.endsTypeHeader(i); {
		switch {
		case r.kind(i) == '(' && !listed:
			for j := i; j < r.after(i); j++ {
				r.hidden[r.name(j)] = r.hidden[r.name(j)] || r.kind(j+1) == ':'
			}
			i = r.after(i)
		case r.kind(i) == ':' || r.is(i, "extends"):
			listed, i = true, i+1
		case r.kind(i) == word && listed:
			start := i
			i = r.afterAngles(r.lastOfPath(i) + 1)
			called := r.kind(i) == '('
			if called {
				i = r.after(i)
			}
			if called || first == 0 {
				first, last = start, i-1
			}
		default:
			i = max(r.after(i), r.afterAngles(i))
		}
	}
	return first, last, i
}

// classAnnotation leaves out what is about this class alone: its name, its being switched off, its parameters.
func (r *classReader) classAnnotation(a annotation, markers []string) []string {
	last := a.name
	if a.arguments > 0 {
		last = r.after(a.arguments) - 1
	}
	var h header
	r.applyAnnotation(&h, a)
	text := r.unindented(a.at, last)
	switch {
	case r.is(a.name, "Suite") && h.displayName > 0 && !h.disabled && r.kind(h.displayName+1) == ',':
		return []string{"@Suite(" + r.unindented(h.displayName+2, last)}
	case r.is(a.name, "Suite") && (h.displayName > 0 || h.disabled):
		return []string{"@Suite"}
	case h.disabled || h.displayName > 0 || isOneOf(r.annotationName(a), markers) || r.usesHidden(a.at, last) || r.kind(a.at) != '@',
		strings.Contains(text, "Parameterized") || strings.Contains(text, "Enclosed"):
		return nil
	default:
		return []string{text}
	}
}

// readMembers notes the members of a Kotlin or Java class, and gives its rules, and the overrides that do not call super.
func (r *classReader) readMembers(body int) (wanted []declaration) {
	for i, end := body+1, r.after(body)-1; i < end; {
		member := r.member(i, end)
		i = member.last + 1
		if r.startsType(member.next) {
			for j := member.next; j <= member.last; j++ {
				if r.startsType(j) || r.is(j, "val") || r.is(j, "var") || r.is(j, "fun") {
					r.hidden[r.name(j+1)] = true
				}
			}
			continue
		}
		r.members[member.name] = member
		isRule := r.mentions(member.first, member.next, "Rule") || r.mentions(member.first, member.next, "RegisterExtension")
		if isRule || member.override && !member.test && !r.mentions(member.first, member.last, "super") {
			wanted = append(wanted, member)
		}
	}
	return wanted
}

func (r *classReader) member(first, end int) declaration {
	var d declaration
	r.readHeader(&d.header, first)
	i := d.next
	if r.lang == kotlin {
		d.name = r.declaredName(i)
		for i = r.after(i); i < end && !r.endsKotlinMember(i); {
			i = r.after(i)
		}
		d.last = min(i, end) - 1
		return d
	}
	for assigned := false; i < end && r.kind(i) != ';' && (r.kind(i) != '{' || assigned); i = r.after(i) {
		if d.name == "" && strings.IndexByte("=;(", r.kind(i+1)) >= 0 {
			d.name = r.name(i)
		}
		assigned = assigned || r.kind(i) == '='
	}
	d.last = min(r.after(i), end) - 1
	return d
}

// collect adds a member and those that it uses to needs, and says whether they can all be copied.
func (r *classReader) collect(member declaration, needs map[int]declaration) bool {
	if _, seen := needs[member.first]; seen {
		return true
	}
	needs[member.first] = member
	for i := member.next; i <= member.last; i++ {
		if used, ok := r.members[r.name(i)]; ok && r.refers(i) && !r.collect(used, needs) {
			return false
		}
	}
	return !member.test && !r.usesHidden(member.first, member.last)
}

// refers says that the token is a name that is looked up here: not a member of something else, nor an argument's label.
func (r *classReader) refers(i int) bool {
	isLabel := r.kind(i+1) == '=' && (r.kind(i-1) == '(' || r.kind(i-1) == ',')
	return r.kind(i) == word && r.kind(i-1) != '.' && !isLabel
}

func (r *classReader) usesHidden(first, last int) bool {
	for i := first; i <= last; i++ {
		if r.refers(i) && r.hidden[r.name(i)] {
			return true
		}
	}
	return false
}

func (s *source) mentions(first, last int, name string) bool {
	for i := first; i <= last; i++ {
		if s.is(i, name) {
			return true
		}
	}
	return false
}
