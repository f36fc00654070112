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

// traits are what annotations say of a test or class. JUnit 5 also takes them from the annotations on an annotation.
type traits struct {
	test, generated, disabled bool
	// nested is for @Nested, and repeats for @ParameterizedClass and @ClassTemplate.
	nested, repeats bool
}

// header is the annotations and modifiers before a declaration.
type header struct {
	// first is its first token, and next the one after it.
	first, next int
	traits
	// private also stands for fileprivate and protected, and strictlyPrivate for private alone.
	public, private, strictlyPrivate, internal                             bool
	static, suspending, override, abstract, open, final, inner, annotation bool
	// setUp and runWith are for @Before and its like, and for @RunWith. custom says that an annotation is not a known one.
	setUp, runWith, custom bool
	// factory is for TestNG's @Factory.
	factory     bool
	namePattern string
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
		h.private, h.strictlyPrivate = true, s.is(i, "private")
	case "abstract", "sealed":
		// A sealed class is abstract only in Kotlin.
		h.abstract = h.abstract || s.lang == kotlin || s.is(i, "abstract")
	case "open":
		h.open = true
	case "internal":
		h.internal = true
	case "final":
		h.final = true
	case "inner":
		h.inner = true
	case "annotation":
		h.annotation = true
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
	case "actual", "companion", "data", "default", "dynamic", "expect", "external", "indirect", "infix", "inline",
		"lateinit", "mutating", "nonisolated", "nonmutating", "operator", "strictfp", "synchronized", "tailrec", "value",
		"consuming", "borrowing":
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
