package testmatch

import (
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// longestName bounds the search for where a name ends and its parameters start.
const longestName = 1000

// names finds tests by what results call them. Its maps are built on first use.
type names struct {
	tests []*sourceTest
	// functions holds tests by name and display name; leaves holds Kotest and Quick tests by each spelling;
	// paths holds those by the letters and digits of their containers and name, whatever stands between.
	functions, leaves, paths map[string][]*sourceTest
	// spaced holds functions as JUnit 5's ReplaceUnderscores names them.
	spaced map[string][]*sourceTest
}

func (n *names) build() {
	n.functions, n.leaves, n.paths = map[string][]*sourceTest{}, map[string][]*sourceTest{}, map[string][]*sourceTest{}
	n.spaced = map[string][]*sourceTest{}
	type spelling struct{ root, file, class, name string }
	repeats := map[spelling]int{}
	// Quick numbers the examples of one spec that share a name, from the second on.
	numbered := func(t *sourceTest, name, before, after string) string {
		key := spelling{t.rootDir, t.File, t.Class, name + before}
		if repeats[key]++; repeats[key] == 1 {
			return name
		}
		return name + before + strconv.Itoa(repeats[key]) + after
	}
	for _, t := range n.tests {
		path := strings.Join(append(slices.Clone(t.Containers), t.Name), ", ")
		switch {
		case !t.Leaf:
			register(n.functions, t, t.Name, t.DisplayName)
			if t.gradle && t.DisplayName == "" && !t.Generated && strings.Contains(t.Name, "_") {
				register(n.spaced, t, strings.ReplaceAll(t.Name, "_", " "))
			}
			continue
		case t.gradle:
			register(n.leaves, t, t.Name, strings.TrimPrefix(t.Name, "!"), strings.TrimPrefix(t.Name, "f:"))
		default:
			register(n.leaves, t, numbered(t, path, " (", ")"), numbered(t, asIdentifier(path), "_", ""))
		}
		register(n.paths, t, lettersAndDigits(path))
	}
}

func register(index map[string][]*sourceTest, t *sourceTest, keys ...string) {
	for _, key := range keys {
		key = tidyName(key)
		if tests := index[key]; key != "" && (len(tests) == 0 || tests[len(tests)-1] != t) {
			index[key] = append(tests, t)
		}
	}
}

func tidyName(name string) string {
	return norm.NFC.String(strings.TrimSpace(strings.ReplaceAll(name, "`", "")))
}

// find tries the closest spelling first, so that "send (twice)" is not taken for a run of "send".
func (n *names) find(e entry) []*sourceTest {
	if n.functions == nil {
		n.build()
	}
	spellings := []string{e.Name, e.name}
	// trainer's alias is the name before its arguments. Any other is a display name, less sure than the name.
	if strings.HasPrefix(e.name, e.Alias) {
		spellings = append(spellings, e.Alias)
	}
	for _, name := range spellings {
		if found := n.exactly(tidyName(name)); len(found) > 0 {
			return found
		}
	}
	if found := n.loosely(tidyName(e.name)); len(found) > 0 {
		return found
	}
	if found := n.exactly(tidyName(e.Alias)); len(found) > 0 {
		return found
	}
	return n.loosely(tidyName(e.Alias))
}

func (n *names) exactly(name string) []*sourceTest {
	if leaves := n.leaves[name]; len(leaves) > 0 {
		return slices.Concat(n.functions[name], leaves)
	}
	return n.functions[name]
}

func (n *names) loosely(name string) []*sourceTest {
	for bare := range withoutParameters(name) {
		if found := n.functions[bare]; len(found) > 0 {
			return found
		}
	}
	if found := n.spaced[name]; len(found) > 0 {
		return found
	}
	if len(n.leaves) == 0 {
		return nil
	}
	name = strings.TrimSuffix(name, "()")
	for _, leaf := range []string{name, leafAffixes().ReplaceAllString(name, "")} {
		if found := n.leaves[leaf]; len(found) > 0 {
			return found
		}
		if found := n.paths[lettersAndDigits(leaf)]; len(found) > 0 {
			return found
		}
	}
	return nil
}

// leafAffixes matches what Kotest's styles put before a name, and the numbers that it and Quick give to repeats.
var leafAffixes = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^\(\d+\) |^should |\b(?:Given|When|Then|And|Describe|Context|It|Feature|Scenario|Expect): | \(\d+\)$|_\d+$`)
})

// withoutParameters gives the names that may be left once parameters, an index or Kotlin's $module
// are taken off the end, longest first. Parameters hold any text, so brackets cannot be paired.
func withoutParameters(name string) iter.Seq[string] {
	return func(yield func(string) bool) {
		if unquoted, quoted := strings.CutPrefix(name, `"`); quoted && !yield(strings.TrimSuffix(unquoted, `"`)) {
			return
		}
		closed := strings.HasSuffix(name, ")") || strings.HasSuffix(name, "]")
		for at := min(len(name), longestName); at > 0; {
			if at = strings.LastIndexAny(name[:at], "([{$"); at <= 0 {
				return
			}
			attached := name[at-1] != ' '
			if (attached || name[at] != '$' && (closed || hasIndex(name[at:]))) && !yield(strings.TrimSpace(name[:at])) {
				return
			}
		}
	}
}

var signature = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:\$\w+)?(?:[({](?:(?:[A-Z][\w.]*|boolean|byte|char|short|int|long|float|double)(?:\[\])*(?:, ?)?)*[)}])?(?:\[.*\])?$`)
})

// hasValues says whether more follows the test's name than its parameters' types and an index.
func hasValues(name string, t *sourceTest) bool {
	rest, named := strings.CutPrefix(name, t.Name)
	return named && name != t.DisplayName && !signature().MatchString(rest)
}

// asIdentifier is how Quick encodes a name, and how Xcode makes a module of a target's.
func asIdentifier(name string) string {
	return strings.Map(func(r rune) rune {
		if isIdentifierRune(r) {
			return r
		}
		return '_'
	}, name)
}

func lettersAndDigits(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, name)
}
