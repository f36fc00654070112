package registry

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/registry/words"
)

const (
	// What a word counts for outside the test's name, and how much more for each other part of the test that has it.
	contextWeight, bodyWeight, repeatWeight = 0.8, 0.7, 0.5
	mostBodyWords                           = 60
	// An id that is shorter could be any variable's name.
	shortestQuotedID, mostIDParts = 4, 8
)

// TestText is what a test says about the case that it is for.
type TestText struct {
	// Context is its class and the blocks around it.
	Name, Context, Body string
	Platforms           []platform.Platform
}

// parsedTest is a test's words: first those of its name, then those that its context adds, then its body's.
type parsedTest struct {
	parsedQuery
	nameEnd, contextEnd int
	// negativeName and negative say that the name, or any of the test, is about something that must not work.
	negativeName, negative bool
}

// parseTest corrects no typo: source has few, and many words that only look like one.
func (l *lexicon) parseTest(testText TestText) parsedTest {
	var w parsedTest
	add := func(text string, weight float32, finds bool) int {
		for _, c := range l.interpret(text, false).concepts {
			c.weight, c.framing = c.weight*weight, c.framing || !finds
			if known := slices.IndexFunc(w.concepts, func(other concept) bool { return other.stem == c.stem }); known < 0 {
				w.concepts = append(w.concepts, c)
			} else {
				w.concepts[known].weight += repeatWeight * c.weight
			}
		}
		return len(w.concepts)
	}
	body := strings.Replace(testText.Body, testText.Name, "", 1)
	w.nameEnd = add(strings.TrimPrefix(strings.Join(words.Split(testText.Name), " "), "test "), 1, true)
	w.contextEnd = add(appWords(testText.Context), contextWeight, true)
	add(appWords(body), bodyWeight, false)
	w.negativeName = slices.ContainsFunc(words.Stems(testText.Name), words.IsNegative)
	w.negative = w.negativeName || slices.ContainsFunc(words.Stems(body), words.IsNegative)
	return w
}

// appWords gives the first words of source that are not the language's or the test framework's.
func appWords(source string) string {
	kept := slices.DeleteFunc(words.Split(source), words.IsCode)
	return strings.Join(kept[:min(len(kept), mostBodyWords)], " ")
}

var idLike = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[\pL\pN]+(?:[-_][\pL\pN]+)*`) })

// quotedCases gives the cases whose ids a test spells out, as in test_TC_AUTH_001_TC01 or in a comment.
func (l *lexicon) quotedCases(testText TestText) []caseNumber {
	ids, err := l.idIndex()
	if l.fail(err); err != nil {
		return nil
	}
	var quoted []caseNumber
	name := strings.ToUpper(strings.TrimPrefix(testText.Name, "test"))
	for _, run := range idLike().FindAllString(name+" "+testText.Body, -1) {
		if !strings.ContainsFunc(run, unicode.IsDigit) {
			continue
		}
		parts := strings.Split(strings.ReplaceAll(run, "_", "-"), "-")
		for start := range parts {
			// The longest wins, since one id may start with another.
			for end := min(start+mostIDParts, len(parts)); end > start; end-- {
				id := strings.Join(parts[start:end], "-")
				if len(id) < shortestQuotedID || !strings.ContainsFunc(id, unicode.IsUpper) || !strings.ContainsFunc(id, unicode.IsDigit) {
					continue
				}
				if owner, found := ids.find(id); found {
					if !slices.Contains(quoted, owner.number()) {
						quoted = append(quoted, owner.number())
					}
					break
				}
			}
		}
	}
	return quoted
}
