package testmatch

import (
	"regexp"
	"strings"
	"sync"
)

// variablePart matches what differs between the runs of a JUnit 5 name pattern: a placeholder, or Kotlin's own template.
var variablePart = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\$?\{[^}]*\}|\$\w+`) })

// fittingPatterns keeps the tests whose name pattern could have made a name. If none could, the
// project has set another default pattern, and all stay.
func fittingPatterns(tests []*sourceTest, name string) []*sourceTest {
	if len(tests) < 2 {
		return tests
	}
	name = withoutQuoting(name)
	return best(tests, func(t *sourceTest) int {
		if t.pattern == nil {
			t.pattern = compilePattern(t.NamePattern)
		}
		return oneIf(t.pattern.MatchString(name))
	})
}

// compilePattern matches the names that a pattern makes. An unknown pattern may make any.
func compilePattern(pattern string) *regexp.Regexp {
	if pattern == "" {
		pattern = "{}"
	}
	pattern = withoutQuoting(strings.ToValidUTF8(pattern, ""))
	variables := variablePart().FindAllString(pattern, -1)
	expression := `(?s)^`
	for i, fixed := range variablePart().Split(pattern, -1) {
		expression += regexp.QuoteMeta(fixed)
		switch {
		case i == len(variables):
		case variables[i] == "{index}", variables[i] == "{currentRepetition}", variables[i] == "{totalRepetitions}":
			expression += `\d+`
		default:
			expression += `.*`
		}
	}
	if compiled, err := regexp.Compile(expression + "$"); err == nil {
		return compiled
	}
	return compilePattern("")
}

// withoutQuoting drops the apostrophes that a pattern uses as escapes, and the spaces that results trim.
func withoutQuoting(text string) string {
	return strings.Join(strings.Fields(strings.ReplaceAll(text, "'", "")), "")
}
