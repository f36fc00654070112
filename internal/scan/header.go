package scan

// annotation is the place of one annotation or attribute, as token indexes.
type annotation struct {
	// at is the @, or within Kotlin's @[A B] the annotation's own first word. name is its last word.
	at, name int
	// arguments is the opening parenthesis, or 0.
	arguments int
}

// startsAnnotation tells an annotation from a label (return@run) and from Java's @interface.
func (s *source) startsAnnotation(i int) bool {
	if s.kind(i) != '@' || s.lang == objectiveC {
		return false
	}
	if s.lang == kotlin && s.touches(i) && s.kind(i-1) == word && s.kind(i-2) != '@' {
		return false
	}
	return s.kind(i+1) == word && !s.is(i+1, "interface") || s.lang == kotlin && s.kind(i+1) == '['
}

// annotations visits what the @ at i introduces, and gives the index after it.
func (s *source) annotations(at int, visit func(annotation)) int {
	i := at + 1
	if s.lang == kotlin && s.kind(i+1) == ':' && s.touches(i+1) {
		i += 2 // a use-site target, as in @get:Rule
	}
	if s.kind(i) != '[' {
		return s.oneAnnotation(at, i, visit)
	}
	end := s.after(i)
	for i++; i < end-1; {
		i = max(s.oneAnnotation(i, i, visit), s.after(i))
	}
	return end
}

func (s *source) oneAnnotation(at, first int, visit func(annotation)) int {
	if s.kind(first) != word {
		return first
	}
	a := annotation{at: at, name: s.lastOfPath(first)}
	next := a.name + 1
	if t := s.at(next); t.kind == '(' && (!t.startsLine || s.lang == java) {
		a.arguments, next = next, s.after(next)
	}
	visit(a)
	return next
}

// annotationName sees through an import alias.
func (s *source) annotationName(a annotation) []byte {
	name := s.word(a.name)
	if imported, ok := s.aliases[string(name)]; ok && s.kind(a.name-1) != '.' {
		return imported
	}
	return name
}

// header is the annotations and modifiers before a declaration.
type header struct {
	// first is its first token, and next the one after it.
	first, next                         int
	test, generated, disabled           bool
	public, private, static, suspending bool
	override                            bool
	namePattern                         string
	// displayName is a string token, or 0.
	displayName int
}

// readHeader fills h in place: it runs for most declarations and blocks, and a copy costs as much as the reading.
func (s *source) readHeader(h *header, i int) {
	*h = header{first: i}
	for {
		switch {
		case s.startsAnnotation(i):
			i = s.annotations(i, func(a annotation) { s.applyAnnotation(h, a) })
		case s.applyModifier(h, i):
			i++
		case s.kind(i) == directive && i > h.first && s.lang == swift:
			i++
		default:
			h.next = i
			return
		}
	}
}

func (s *source) applyModifier(h *header, i int) bool {
	if s.kind(i) != word || s.lang == objectiveC {
		return false
	}
	// Most modifiers are also legal names, as in open(file), or state.value at the end of a line.
	next := s.at(i + 1)
	if next.kind != word && next.kind != '@' && next.kind != '<' || next.startsLine && !s.at(i).startsLine && i == h.first {
		return false
	}
	if before := s.kind(i - 1); before == '.' || before == '=' {
		return false
	}
	switch string(s.word(i)) {
	case "public":
		h.public = true
	case "private", "fileprivate", "protected":
		h.private = true
	case "static":
		h.static = true
	case "override":
		h.override = true
	case "suspend":
		h.suspending = true
	case "class":
		isModifier := s.lang == swift && s.followsSwiftClassModifier(i+1)
		h.static = h.static || isModifier
		return isModifier
	case "enum":
		return s.lang == kotlin
	case "fun":
		return s.is(i+1, "interface")
	case "abstract", "actual", "annotation", "companion", "data", "default", "dynamic", "expect", "external", "final",
		"indirect", "infix", "inline", "inner", "internal", "lateinit", "mutating", "nonisolated", "nonmutating", "open",
		"operator", "sealed", "strictfp", "synchronized", "tailrec", "value", "consuming", "borrowing":
	case "package":
		return s.lang == swift
	default:
		return false
	}
	return true
}

func (s *source) followsSwiftClassModifier(i int) bool {
	switch string(s.word(i)) {
	case "func", "var", "let", "subscript", "override", "final", "public", "open", "internal", "private", "fileprivate":
		return true
	default:
		return false
	}
}

func (s *source) applyAnnotation(h *header, a annotation) {
	switch name := s.annotationName(a); string(name) {
	case "Test", "Suite":
		h.test = h.test || string(name) == "Test"
		if s.lang == swift {
			s.applyTraits(h, a.arguments)
		} else {
			h.disabled = h.disabled || s.switchedOff(a.arguments)
			h.generated = h.generated || s.argument(a.arguments, "dataProvider") > 0
		}
	case "ParameterizedTest":
		h.test, h.generated, h.namePattern = true, true, s.namePattern(a, "[{index}] {arguments}")
	case "RepeatedTest":
		h.test, h.generated, h.namePattern = true, true, s.namePattern(a, "repetition {currentRepetition} of {totalRepetitions}")
	case "TestFactory", "TestTemplate":
		h.test, h.generated = true, true
	case "Override":
		h.override = true
	case "Ignore", "Ignored", "Disabled":
		h.disabled = true
	case "DisplayName":
		if value := max(s.argument(a.arguments, "value"), a.arguments+1); a.arguments > 0 && s.kind(value) == quoted {
			h.displayName = value
		}
	}
}

// namePattern is the pattern that a JUnit 5 annotation gives, else its usual one; empty if it is computed.
func (s *source) namePattern(a annotation, usual string) string {
	value := s.argument(a.arguments, "name")
	if value == 0 && a.arguments > 0 && s.kind(s.after(a.arguments)-2) == quoted {
		value = s.after(a.arguments) - 2 // Kotlin needs no name =
	}
	switch {
	case value == 0:
		return usual
	case s.kind(value) == quoted && s.kind(value-1) != '+' && s.endsArgument(value+1):
		return s.title(value)
	default:
		return ""
	}
}

// argument is the index of the value of a named argument in the parentheses at open, or 0.
func (s *source) argument(open int, name string) int {
	if open == 0 {
		return 0
	}
	for i, end := open+1, s.after(open); i < end; i = s.after(i) {
		if s.is(i, name) && (s.kind(i+1) == '=' || s.kind(i+1) == ':') {
			return i + 2
		}
	}
	return 0
}

// switchedOff finds a literal enabled = false in the parentheses at open.
func (s *source) switchedOff(open int) bool {
	value := s.argument(open, "enabled")
	return value > 0 && s.is(value, "false") && s.endsArgument(value+1)
}

func (s *source) endsArgument(i int) bool { return s.kind(i) == ',' || s.kind(i) == ')' }

// applyTraits reads the arguments of Swift Testing's @Test or @Suite.
func (s *source) applyTraits(h *header, open int) {
	if open == 0 {
		return
	}
	if s.kind(open+1) == quoted {
		h.displayName = open + 1
	}
	for i, end := open+1, s.after(open); i < end; i = s.after(i) {
		switch {
		case s.is(i, "arguments") && s.kind(i+1) == ':':
			h.generated = true
		case s.is(i, "disabled") && s.kind(i+1) == '(' && s.kind(i-1) == '.' &&
			(s.kind(i-2) == '(' || s.kind(i-2) == ',' || s.is(i-2, "ConditionTrait")):
			h.disabled = h.disabled || s.hasNoCondition(i+1)
		}
	}
}

func (s *source) hasNoCondition(open int) bool {
	end := s.after(open)
	for i := open + 1; i < end; i = s.after(i) {
		if s.kind(i) == '{' || s.is(i, "if") {
			return false
		}
	}
	return s.endsArgument(end)
}
