package testmatch

import (
	"cmp"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"
)

// longestName bounds the search for where a name ends and its parameters start.
const longestName = 1000

// names finds tests by what results call them. Its maps are built on first use.
type names struct {
	tests []*sourceTest
	// exact holds tests by each spelling of their declared or display name; paths holds Kotest and Quick tests
	// by their containers and name, folded.
	exact, paths map[string][]*sourceTest
	// containers holds those tests by each container around them; sentences and similar hold folded names.
	containers, sentences, similar map[string][]*sourceTest
}

func (n *names) build() {
	n.exact = make(map[string][]*sourceTest, len(n.tests))
	type spelling struct{ root, file, class, name string }
	repeats := map[spelling]int{}
	// Quick numbers the examples of one spec that share a name, from the second on.
	numbered := func(t *sourceTest, name, before, after string) string {
		key := spelling{t.root.dir, t.File, t.Class, name + before}
		if repeats[key]++; repeats[key] == 1 {
			return tidyName(name)
		}
		return tidyName(name + before + strconv.Itoa(repeats[key]) + after)
	}
	for _, t := range n.tests {
		name := tidyName(t.Name)
		if !t.Leaf {
			register(n.exact, t, name, tidyName(t.DisplayName))
			if t.SwiftTesting {
				register(n.exact, t, name+"("+t.Labels+")")
			}
			continue
		}
		path := strings.Join(append(slices.Clone(t.Containers), t.Name), ", ")
		if t.gradle {
			register(n.exact, t, name, strings.TrimPrefix(name, "!"), strings.TrimPrefix(name, "f:"))
		} else {
			register(n.exact, t, numbered(t, path, " (", ")"), numbered(t, asIdentifier(path), "_", ""))
		}
		if n.paths == nil {
			n.paths, n.containers = map[string][]*sourceTest{}, map[string][]*sourceTest{}
		}
		register(n.paths, t, fold(path))
		for i, container := range t.Containers {
			register(n.containers, t, fold(container), fold(strings.Join(t.Containers[:i+1], "")))
		}
	}
}

func tidyName(name string) string {
	return norm.NFC.String(strings.TrimSpace(strings.ReplaceAll(name, "`", "")))
}

// find tries the closest spelling first, so that "send (twice)" is not taken for a run of "send".
func (n *names) find(e entry) []*sourceTest {
	if len(n.tests) == 0 {
		return nil
	}
	if n.exact == nil {
		n.build()
	}
	spellings := []string{e.Name, e.name}
	// trainer's alias is the name before its arguments. Any other is a display name, less sure than the name.
	if strings.HasPrefix(e.name, e.Alias) {
		spellings = append(spellings, e.Alias)
	}
	for _, name := range spellings {
		if found := n.exact[tidyName(name)]; len(found) > 0 {
			return found
		}
	}
	if found := n.findDecorated(tidyName(e.name)); len(found) > 0 {
		return found
	}
	if found := n.exact[tidyName(e.Alias)]; len(found) > 0 {
		return found
	}
	return n.findDecorated(tidyName(e.Alias))
}

// findDecorated finds a function's name among its parameters, and a leaf's after its containers.
func (n *names) findDecorated(name string) []*sourceTest {
	for bare := range withoutParameters(name) {
		if found := keep(n.exact[bare], func(t *sourceTest) bool { return !t.Leaf }); len(found) > 0 {
			return found
		}
	}
	if n.paths == nil {
		return nil
	}
	name = strings.TrimSuffix(name, "()")
	for _, leaf := range []string{name, leafAffixes().ReplaceAllString(name, "")} {
		if found := n.exact[leaf]; len(found) > 0 {
			return found
		}
		if found := n.paths[fold(leaf)]; len(found) > 0 {
			return best(found, func(t *sourceTest) int { return oneIf(strings.HasSuffix(leaf, t.Name)) })
		}
	}
	// The names of a repeated leaf's containers are computed, so only its own can be compared.
	name = strings.ReplaceAll(name, " -- ", "/")
	return keep(n.exact[name[strings.LastIndexByte(name, '/')+1:]], func(t *sourceTest) bool { return t.Leaf && t.ClassRepeats })
}

// findContainer gives the Kotest or Quick tests inside the container that a name stands for.
func (n *names) findContainer(name string) []*sourceTest {
	if n.exact == nil {
		n.build()
	}
	if n.containers == nil {
		return nil
	}
	if found := n.containers[fold(name)]; len(found) > 0 {
		return found
	}
	return n.containers[fold(leafAffixes().ReplaceAllString(name, ""))]
}

// findSentence finds a function whose name a generator has turned into words, perhaps after those of its classes.
func (n *names) findSentence(name string) []*sourceTest {
	if len(n.tests) == 0 || !strings.Contains(name, " ") {
		return nil
	}
	if n.sentences == nil {
		n.sentences = map[string][]*sourceTest{}
		for _, t := range keep(n.tests, func(t *sourceTest) bool { return t.gradle && !t.Leaf }) {
			// A name that is words already reaches the results as it is, where `a + b` is not `a - b`.
			if t.DisplayName == "" && !strings.Contains(t.Name, " ") {
				register(n.sentences, t, fold(t.Name))
			}
			for _, class := range t.classSpellings(1 + strings.Count(t.Class, ".")) {
				register(n.sentences, t, fold(class+cmp.Or(t.DisplayName, t.Name)))
			}
		}
	}
	if found := n.sentences[fold(name)]; len(found) > 0 {
		return found
	}
	for bare := range withoutParameters(name) {
		if found := n.sentences[fold(bare)]; len(found) > 0 && strings.Contains(bare, " ") {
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
		// Swift Testing's log quotes a display name, and may count the arguments after it.
		if end := strings.LastIndexByte(name, '"'); end > 0 && name[0] == '"' && !yield(name[1:end]) {
			return
		}
		// JUnitParams may put the function last: "[0] a, b (adds)".
		if at := strings.LastIndex(name, " ("); at > 0 && name[0] == '[' && !yield(strings.TrimSuffix(name[at+len(" ("):], ")")) {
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

const javaType = `(?:[A-Z][\w.]*|boolean|byte|char|short|int|long|float|double)(?:\[\])*`

var signature = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:\$\w+)?(?:[({](?:` + javaType + `(?:, ?)?)*[)}])?(?:\[.*\])?$`)
})

// hasValues says whether more follows the test's name than its parameters' types and an index.
func hasValues(name string, t *sourceTest) bool {
	rest, named := strings.CutPrefix(name, t.Name)
	return named && name != t.DisplayName && !signature().MatchString(rest)
}

// hasParameters says whether a parameter's value or label follows the test's name, in any sort of brackets.
func hasParameters(name string, t *sourceTest) bool {
	return t.gradle && name != t.Name && name != t.DisplayName && (hasValues(name, t) || strings.HasSuffix(name, "]"))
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
