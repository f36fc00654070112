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
		for i := after.name - 1; i >= after.first && style.Call == ""; i-- {
			if p.kind(i) == '(' {
				style.Call = enabledCall(p.name(i-1), after.scanned.State)
			}
		}
		return style
	}
	style.Naming = commonest(tests, func(t knownTest) Naming { return namingOf(string(p.word(t.name))) })
	style.DisplayName = commonest(tests, func(t knownTest) bool { return t.DisplayName != "" })
	style.OneLine = commonest(tests, func(t knownTest) bool { return p.kind(t.first) == '@' && p.line(p.at(t.first).start) == t.Line })
	style.Effects = commonest(tests, p.effects)
	style.Wrapper = commonest(tests, p.wrapper)
	style.Annotations = strings.Fields(commonest(tests, func(t knownTest) string { return p.plainAnnotations(t, markers) }))
	style.Default = p.lang == java && p.mentions(after.first, after.name, "default")
	style.Public = commonest(tests, func(t knownTest) bool {
		var h header
		p.readHeader(&h, t.first)
		return h.public
	})
	return style
}

// enabledCall takes the x or the f from a call that is switched off or focused.
func enabledCall(call string, state State) string {
	if state == Disabled && call == "pending" {
		return "it"
	}
	if call != "" && (call[0] == 'x' || call[0] == 'f' && call != "feature") {
		return call[1:]
	}
	return call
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
