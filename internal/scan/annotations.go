package scan

import "strings"

func (s *source) applyAnnotation(h *header, a annotation) {
	switch name := s.annotationName(a); string(name) {
	case "Test", "Suite":
		h.test = h.test || string(name) == "Test"
		if s.lang == swift {
			s.applyTraits(h, a.arguments)
		} else {
			h.disabled = h.disabled || s.switchedOff(a.arguments)
			h.generated = h.generated || s.argument(a.arguments, "dataProvider") > 0 || s.argument(a.arguments, "invocationCount") > 0
		}
	case "ParameterizedTest":
		h.test, h.generated, h.namePattern = true, true, s.namePattern(a, "[{index}] {arguments}")
	case "RepeatedTest":
		h.test, h.generated, h.namePattern = true, true, s.namePattern(a, "repetition {currentRepetition} of {totalRepetitions}")
	case "TestFactory", "TestTemplate":
		h.test, h.generated = true, true
	case "Theory":
		h.test = true
	case "Nested":
		h.nested = true
	case "ParameterizedClass", "ClassTemplate":
		h.repeats = true
	case "Factory":
		h.factory = s.importsTestNG
	case "RunWith":
		h.runWith = true
	case "Before", "BeforeClass":
		h.setUp = !s.importsJupiter // JUnit 5 does not run these
	case "BeforeEach", "BeforeAll", "BeforeTest", "BeforeMethod":
		h.setUp = true
	case "Override":
		h.override = true
	case "Ignore", "Ignored", "Disabled":
		h.disabled = true
	case "DisplayName":
		if value := max(s.argument(a.arguments, "value"), a.arguments+1); a.arguments > 0 && s.kind(value) == quoted {
			h.displayName = value
		}
	default:
		h.custom = h.custom || s.lang.onJVM() && !isCommonAnnotation(name)
	}
}

// isCommonAnnotation knows library annotations that say nothing of whether a function is a test, or runs.
// It only saves work: any other is looked up among the root's own.
func isCommonAnnotation(name []byte) bool {
	switch string(name) {
	case "After", "AfterEach", "AfterClass", "AfterAll", "AfterTest", "Rule", "Config", "Tag", "ExtendWith", "Timeout",
		"ValueSource", "CsvSource", "MethodSource", "EnumSource", "Parameters", "SmallTest", "MediumTest", "LargeTest",
		"Suppress", "SuppressLint", "SuppressWarnings", "OptIn", "Deprecated", "Throws", "JvmStatic", "JvmName", "JvmOverloads",
		"Target", "Retention", "Composable", "Provides", "Binds", "Inject", "Singleton", "Nullable", "NonNull", "VisibleForTesting":
		return true
	default:
		return false
	}
}

// customAnnotations names the annotations of a header that may be the team's own.
func (p *parser) customAnnotations(h *header) []string {
	var names []string
	for i := h.first; h.custom && i < h.next; i = p.after(i) {
		if !p.startsAnnotation(i) {
			continue
		}
		p.annotations(i, func(a annotation) {
			var one header
			if p.applyAnnotation(&one, a); one.custom && !isOneOf(p.annotationName(a), p.names) {
				names = append(names, string(p.annotationName(a)))
			}
		})
	}
	return names
}

// namePattern is the pattern that a JUnit 5 annotation gives, else its usual one.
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
		return UnknownNamePattern
	}
}

// hasUnnumberedRows finds a JUnit 4 @Parameters whose name pattern is not known to hold the index.
func (s *source) hasUnnumberedRows() bool {
	for i := range s.tokens {
		if s.is(i, "Parameters") && s.kind(i+1) == '(' {
			if value := s.argument(i+1, "name"); value > 0 && (s.kind(value) != quoted || !strings.Contains(s.title(value), "{index}")) {
				return true
			}
		}
	}
	return false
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
