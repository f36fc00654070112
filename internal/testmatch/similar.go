package testmatch

import (
	"cmp"
	"iter"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// fold leaves of a name what no runner changes: its letters and digits, in one case.
func fold(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFC.String(name))
}

// foldTest also drops a leading "test", which some formatters do.
func foldTest(name string) string { return strings.TrimPrefix(fold(name), "test") }

// similarClasses finds classes whatever their module, package, case and punctuation. It is built on first use.
type similarClasses struct {
	folded        map[string][]*scope
	similarScopes map[string]*scope
}

// classSpellings gives what the first depth classes around a test may be called: all of them or the last alone,
// by declared or by display names.
func (t *sourceTest) classSpellings(depth int) []string {
	declared := strings.Split(t.Class, ".")[:depth]
	shown := slices.Clone(declared)
	for i := range min(depth, len(t.ClassDisplayNames)) {
		shown[i] = cmp.Or(t.ClassDisplayNames[i], shown[i])
	}
	return []string{strings.Join(declared, "."), strings.Join(shown, " "), declared[depth-1], shown[depth-1]}
}

// foldedAs gives the classes that have a spelling like name.
func (x *testIndex) foldedAs(name string) []*scope {
	if x.folded == nil {
		x.folded = map[string][]*scope{}
		for _, key := range x.inOrder {
			s := x.classes[key]
			t := s.withNested[0]
			for _, spelling := range t.classSpellings(1 + strings.Count(strings.TrimPrefix(key.name, t.Package+"."), ".")) {
				register(x.folded, s, fold(spelling))
			}
		}
	}
	return x.folded[fold(name)]
}

// similarScope gives the tests of the classes that an entry's class may be, ignoring what stands before it
// and a parameter's or variant's suffix. If the class itself was scanned, it is that one.
func (x *testIndex) similarScope(e entry) *scope {
	if s := x.scopeOf(e); s != noScope {
		return s
	}
	if x.similarScopes == nil {
		x.similarScopes = map[string]*scope{}
	}
	s := x.similarScopes[e.Class]
	if s == nil {
		s = x.findSimilarScope(e)
		x.similarScopes[e.Class] = s
	}
	return s
}

func (x *testIndex) findSimilarScope(e entry) *scope {
	if e.class == swiftTestingClass {
		return &scope{names: names{tests: x.swiftTesting.tests}}
	}
	class := classParameters().ReplaceAllString(e.Class[:min(len(e.Class), longestName)], "")
	for {
		outer, nested, _ := strings.Cut(class, "$")
		for stem := range withoutSuffixes(outer) {
			for inner := range withoutSuffixes(nested) {
				if found := x.foldedAs(stem + inner); len(found) > 0 {
					return joinScopes(found)
				}
			}
			// Before a dot, a suffix is the class itself.
			if strings.Contains(stem, ".") {
				break
			}
		}
		at := strings.IndexAny(outer, "./:>")
		if at < 0 {
			// A function outside any suite is reported under its module.
			if free := x.classes[classKey{}]; free != nil && !strings.Contains(e.class, ".") {
				return &scope{names: names{tests: free.tests}}
			}
			return noScope
		}
		class = class[at+1:]
	}
}

// withoutSuffixes gives a name, and then what stands before each punctuation mark in it, longest first.
func withoutSuffixes(name string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for name = name[:min(len(name), longestName)]; yield(name); {
			at := strings.LastIndexFunc(name, func(r rune) bool { return r != ' ' && !unicode.IsLetter(r) && !unicode.IsDigit(r) })
			if at <= 0 {
				return
			}
			name = name[:at]
		}
	}
}

// findSimilar gives the tests whose name is an entry's, ignoring case, punctuation, a leading test and any suffix.
func (n *names) findSimilar(e entry) []*sourceTest {
	if found := n.find(e); len(found) > 0 {
		return found
	}
	if found := n.findVariant(e.name); len(found) > 0 {
		return found
	}
	return n.findVariant(e.Alias)
}

func (n *names) findVariant(name string) []*sourceTest {
	if len(n.tests) == 0 {
		return nil
	}
	if n.similar == nil {
		n.similar = map[string][]*sourceTest{}
		for _, t := range n.tests {
			register(n.similar, t, foldTest(t.Name), foldTest(t.DisplayName), foldTest(strings.Join(t.Containers, "")+t.Name))
		}
	}
	for stem := range withoutSuffixes(name) {
		if found := n.similar[foldTest(stem)]; len(found) > 0 {
			return found
		}
	}
	return nil
}
