package testmatch

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"ctc-mcp/internal/scan"
)

// variablePart matches what differs between the runs of a name pattern: a JUnit 5 placeholder, or a string's interpolation.
var variablePart = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\$?\{[^}]*\}|\$\w+|\\\([^)]*\)+`) })

// pattern is how a test makes its names. A Kotest or Quick name is its own pattern, and may follow its containers.
func (t *sourceTest) pattern() string {
	switch {
	case !t.Leaf:
		return strings.ReplaceAll(t.NamePattern, "{displayName}", cmp.Or(t.DisplayName, t.Name+"{}"))
	case variablePart().MatchString(t.Name):
		return "{}" + t.Name
	case len(t.Containers) > 0:
		return strings.Join(t.Containers, "/") + "/{}"
	default:
		return ""
	}
}

// namesFreely says that a test's names may be any text, as a factory's are.
func (t *sourceTest) namesFreely() bool {
	return !t.hasPattern() || t.Leaf && !variablePart().MatchString(t.Name)
}

func (t *sourceTest) hasPattern() bool {
	return withoutQuoting(variablePart().ReplaceAllString(t.pattern(), "")) != ""
}

// namePattern is the tests that make their names in one way.
type namePattern struct {
	*regexp.Regexp
	// literals are its fixed parts.
	literals []string
	tests    []*sourceTest
}

func (p *namePattern) fixedLength() int { return len(strings.Join(p.literals, "")) }

// gramLength is the length of the pieces of fixed text by which patterns are indexed.
const gramLength = 4

// patternIndex finds the patterns of a class that fit a name, without trying each.
type patternIndex struct {
	all []*namePattern
	// byGram holds each pattern's number under its rarest piece of fixed text; under "" if it has none.
	byGram map[string][]int
	// unknown are the tests whose pattern could be any.
	unknown []*sourceTest
	// joined holds the tests for each set of fitting patterns, so that equal answers are one slice.
	joined map[string][]*sourceTest
}

func newPatternIndex(tests []*sourceTest) *patternIndex {
	x := &patternIndex{byGram: map[string][]int{}, joined: map[string][]*sourceTest{}}
	byText, gramCounts := map[string]*namePattern{}, map[string]int{}
	for _, t := range tests {
		text := withoutQuoting(strings.ToValidUTF8(t.pattern(), ""))
		if text == scan.UnknownNamePattern {
			x.unknown = append(x.unknown, t)
		}
		if !t.hasPattern() {
			continue
		}
		if byText[text] == nil {
			byText[text] = compilePattern(text)
			x.all = append(x.all, byText[text])
			for _, gram := range grams(byText[text].literals...) {
				gramCounts[gram]++
			}
		}
		byText[text].tests = append(byText[text].tests, t)
	}
	for i, p := range x.all {
		rarest := ""
		if own := grams(p.literals...); len(own) > 0 {
			rarest = slices.MinFunc(own, func(a, b string) int { return gramCounts[a] - gramCounts[b] })
		}
		x.byGram[rarest] = append(x.byGram[rarest], i)
	}
	return x
}

func grams(texts ...string) []string {
	var all []string
	for _, text := range texts {
		for end := gramLength; end <= len(text); end++ {
			all = append(all, text[end-gramLength:end])
		}
	}
	return all
}

// fittingPattern gives the tests whose pattern could have made a name. Of several, the one with the most fixed text wins.
func (s *scope) fittingPattern(name string) []*sourceTest {
	if s.patterns == nil {
		s.patterns = newPatternIndex(s.generators)
	}
	x := s.patterns
	name = withoutQuoting(name)
	var fitting []int
	for _, gram := range append(grams(name), "") {
		fitting = append(fitting, x.byGram[gram]...)
	}
	slices.Sort(fitting)
	fitting = keep(slices.Compact(fitting), func(i int) bool { return x.all[i].MatchString(name) })
	if fitting = best(fitting, func(i int) int { return x.all[i].fixedLength() }); len(fitting) == 0 {
		return nil
	}
	key := fmt.Sprint(fitting)
	if x.joined[key] == nil {
		tests := slices.Clone(x.unknown)
		for _, i := range fitting {
			tests = append(tests, x.all[i].tests...)
		}
		x.joined[key] = tests
	}
	return x.joined[key]
}

func compilePattern(text string) *namePattern {
	p := &namePattern{literals: variablePart().Split(text, -1)}
	variables := variablePart().FindAllString(text, -1)
	expression := `(?s)^`
	for i, fixed := range p.literals {
		expression += regexp.QuoteMeta(fixed)
		switch {
		case i == len(variables):
		case variables[i] == "{index}", variables[i] == "{currentRepetition}", variables[i] == "{totalRepetitions}":
			expression += `\d+`
		default:
			expression += `.*`
		}
	}
	var err error
	if p.Regexp, err = regexp.Compile(expression + "$"); err != nil {
		p.Regexp = regexp.MustCompile(`\z.`) // It is too large; its names are left to the next rule.
	}
	return p
}

// withoutQuoting drops the apostrophes that a pattern uses as escapes, and the spaces that results trim.
// Kotest puts " -- " or "/" after a container.
func withoutQuoting(text string) string {
	text = strings.ReplaceAll(text, " -- ", "/")
	return strings.Join(strings.Fields(strings.ReplaceAll(text, "'", "")), "")
}
