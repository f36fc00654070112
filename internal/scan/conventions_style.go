package scan

import (
	"slices"
	"strings"
	"unicode"

	"ctc-mcp/internal/textfile"
)

// Naming is a way to name a test function.
type Naming string

// The ways to name a test, each with the name that it gives to "user signs in".
const (
	Backticked     Naming = "`user signs in`"
	CamelCase      Naming = "userSignsIn"
	SnakeCase      Naming = "user_signs_in"
	TestCamelCase  Naming = "testUserSignsIn"
	TestSnakeCase  Naming = "test_user_signs_in"
	TestUnderscore Naming = "test_userSignsIn"
)

// TestStyle is how most tests of a class are written.
type TestStyle struct {
	Naming Naming
	// Annotations are those with no arguments, other than @Test, such as @MainActor.
	Annotations []string
	// DisplayName says that tests have one, and OneLine that @Test stands on the function's line.
	DisplayName, OneLine bool
	// Public is for Java, as is Default, which a test in an interface needs.
	Public, Default bool
	// Effects follow the parameters: "async throws", "throws Exception".
	Effects string
	// Wrapper is the call that a Kotlin test's expression body starts with, such as runTest.
	Wrapper string
	// Call declares a Kotest or Quick test: it, test, should. It is empty where a bare string does.
	Call string
	// Indent is one level of indentation.
	Indent string
}

func (p *parser) testStyle(after knownTest, tests []knownTest, markers []string) TestStyle {
	style := TestStyle{Indent: p.indentStep()}
	if after.Leaf {
		style.Call = p.leafCall(append([]knownTest{after}, tests...))
		return style
	}
	style.Naming = commonest(tests, func(t knownTest) Naming { return namingOf(string(p.word(t.name))) })
	style.DisplayName = commonest(tests, func(t knownTest) bool { return t.DisplayName != "" })
	style.OneLine = commonest(tests, func(t knownTest) bool { return p.kind(t.first) == '@' && p.line(p.at(t.first).start) == t.Line })
	style.Effects = commonest(tests, p.effects)
	style.Wrapper = commonest(tests, p.wrapper)
	// Annotations that feed a test its parameters, or a team's own that switch it off, are not for a new one.
	ordinary := slices.DeleteFunc(slices.Clone(tests), func(t knownTest) bool {
		return t.scanned.Generated || t.scanned.Reason == reasonSwitchedOff
	})
	style.Annotations = strings.Fields(commonest(ordinary, func(t knownTest) string { return p.plainAnnotations(t, markers) }))
	style.Default = p.lang == java && p.mentions(after.first, after.name, "default")
	style.Public = commonest(tests, func(t knownTest) bool {
		var h header
		p.readHeader(&h, t.first)
		return h.public
	})
	return style
}

// leafCall gives the framework's own word for a test, from the first of tests that shows it, else from the spec's style.
// A wrapper, withData or itBehavesLike takes arguments that a skeleton cannot know.
func (p *parser) leafCall(tests []knownTest) string {
	for _, test := range tests {
		var h header
		p.readHeader(&h, test.first)
		call := h.next
		if p.is(call, "this") {
			call += 2
		}
		name := p.name(call)
		switch role, _ := roleOf([]byte(name), p.lang); {
		case p.kind(call) == quoted:
			return ""
		case plainRole([]byte(name), p.lang) == leaf:
			return name
		case role == leaf:
			return name[1:] // switched off or focused
		}
	}
	if p.lang == swift {
		return "it"
	}
	if i := tests[0].typeIndex; i > 0 {
		for _, style := range [][2]string{
			{"DescribeSpec", "it"}, {"ShouldSpec", "should"}, {"BehaviorSpec", "Then"}, {"FeatureSpec", "scenario"}, {"ExpectSpec", "expect"},
			{"StringSpec", ""}, {"FreeSpec", ""}, {"WordSpec", ""},
		} {
			if strings.Contains(p.types[i-1].base, style[0]) {
				return style[1]
			}
		}
	}
	return "test"
}

// commonest gives the value that most tests have; of several, the one that got there first.
func commonest[T comparable](tests []knownTest, valueOf func(knownTest) T) T {
	var best T
	counts := map[T]int{}
	for _, test := range tests {
		value := valueOf(test)
		if counts[value]++; counts[value] > counts[best] {
			best = value
		}
	}
	return best
}

func namingOf(name string) Naming {
	rest, prefixed := strings.CutPrefix(name, "test")
	prefixed = prefixed && (rest == "" || !unicode.IsLower(rune(rest[0])))
	snake := strings.Contains(strings.TrimPrefix(rest, "_"), "_") && rest == strings.ToLower(rest)
	switch {
	case strings.HasPrefix(name, "`"):
		return Backticked
	case prefixed && snake:
		return TestSnakeCase
	case prefixed && strings.HasPrefix(rest, "_"):
		return TestUnderscore
	case prefixed:
		return TestCamelCase
	case snake:
		return SnakeCase
	default:
		return CamelCase
	}
}

func (p *parser) effects(test knownTest) string {
	var effects []string
	for i := p.after(test.name + 1); p.lang != kotlin && (p.is(i, "async") || p.is(i, "throws")); i++ {
		effects = append(effects, p.name(i))
	}
	if p.lang == java && len(effects) > 0 {
		return "throws Exception"
	}
	return strings.Join(effects, " ")
}

// wrapper takes only calls that run a test. Others, such as with(…), return their block's value, and a test must return nothing.
func (p *parser) wrapper(test knownTest) string {
	equals := p.after(test.name + 1)
	if p.kind(equals) == ':' {
		equals += 2
	}
	call := equals + 1
	if p.kind(equals) != '=' || !p.is(call, "runBlocking") && !strings.Contains(p.name(call), "Test") {
		return ""
	}
	if block := p.afterAngles(call + 1); p.kind(block) == '{' && p.after(block) == test.last+1 {
		return p.between(call, block-1)
	}
	if p.is(call, "runTest") {
		return "runTest"
	}
	return ""
}

func (p *parser) plainAnnotations(test knownTest, markers []string) string {
	var names []string
	for i := test.first; i < test.name; i = p.after(i) {
		if !p.startsAnnotation(i) {
			continue
		}
		p.annotations(i, func(a annotation) {
			var h header
			p.applyAnnotation(&h, a)
			if a.arguments == 0 && !h.test && !h.disabled && !h.override && !isOneOf(p.word(a.name), markers) {
				names = append(names, p.between(a.at, a.name))
			}
		})
	}
	return strings.Join(names, " ")
}

// indentStep is the indentation of the first line inside a top-level block.
func (s *source) indentStep() string {
	for i, t := range s.tokens {
		if next := s.at(i + 1); t.kind == '{' && next.startsLine && next.kind != endOfFile {
			if indent := textfile.Indent(string(s.text[s.lineStarts[s.line(next.start)-1]:next.start])); indent != "" {
				if slices.Contains([]string{"\t", "  "}, indent) {
					return indent
				}
				break
			}
		}
	}
	return "    "
}
