package scan

import (
	"slices"
	"sort"
	"strings"
	"sync"
)

// precondition is what must hold of a function's class for the function to be a test.
type precondition uint8

const (
	always precondition = iota
	ifJUnit3
	ifXCTest
	// ifAnnotated holds only if one of its annotations is declared as a test's.
	ifAnnotated
)

// maxInheritanceDepth stops a search through superclasses that, in broken code, go round in a circle.
const maxInheritanceDepth = 32

// hierarchy knows the types of a root, for what one file cannot tell: whether a base class leads to a test case,
// what a team's annotation stands for, and which classes run a test.
type hierarchy struct {
	// byName gives the types of each name, in order of file, and bySupertype those that extend or implement it.
	byName, bySupertype func() map[typeKey][]placedType
	// membersOf gives the set-up and overriding functions of a class.
	membersOf func() map[classID][]member
	// annotations says what each of the root's own annotations stands for, by simple name.
	annotations map[string]traits
	// anySetUpSkips and anyRepeats spare most roots a search of each class's superclasses.
	anySetUpSkips, anyRepeats bool
}

type typeKey struct {
	name  string
	onJVM bool
}

type placedType struct {
	*declaredType
	*Findings
}

// newHierarchy takes files in order of path. Most roots never ask it anything, so it is indexed on first use.
func newHierarchy(files []*Findings) *hierarchy {
	h := &hierarchy{
		byName:      sync.OnceValue(func() map[typeKey][]placedType { return indexTypes(files) }),
		bySupertype: sync.OnceValue(func() map[typeKey][]placedType { return indexSubtypes(files) }),
		membersOf:   sync.OnceValue(func() map[classID][]member { return indexMembers(files) }),
	}
	annotations := map[string][]*declaredType{}
	for _, f := range files {
		for i := range f.types {
			t := &f.types[i]
			if h.anyRepeats = h.anyRepeats || t.repeats; t.isAnnotation {
				annotations[simpleName(t.name)] = append(annotations[simpleName(t.name)], t)
			}
		}
		h.anySetUpSkips = h.anySetUpSkips || slices.ContainsFunc(f.members, func(m member) bool { return m.skips })
	}
	h.annotations = resolveAnnotations(annotations)
	return h
}

func indexMembers(files []*Findings) map[classID][]member {
	byClass := map[classID][]member{}
	for _, f := range files {
		for _, m := range f.members {
			byClass[classID{f.file, m.class}] = append(byClass[classID{f.file, m.class}], m)
		}
	}
	return byClass
}

func simpleName(name string) string { return name[strings.LastIndexByte(name, '.')+1:] }

func indexSubtypes(files []*Findings) map[typeKey][]placedType {
	bySupertype := map[typeKey][]placedType{}
	for _, f := range files {
		for i := range f.types {
			t := &f.types[i]
			for _, name := range append([]string{t.base}, t.interfaces...) {
				if key := (typeKey{name, f.lang.onJVM()}); name != "" {
					bySupertype[key] = append(bySupertype[key], placedType{t, f})
				}
			}
		}
	}
	return bySupertype
}

func indexTypes(files []*Findings) map[typeKey][]placedType {
	byName := make(map[typeKey][]placedType, len(files))
	for _, f := range files {
		for i := range f.types {
			t := &f.types[i]
			key := typeKey{t.name, f.lang.onJVM()}
			byName[key] = append(byName[key], placedType{t, f})
			if dot := strings.LastIndexByte(t.name, '.'); dot >= 0 && key.onJVM {
				key.name = t.name[dot+1:]
				byName[key] = append(byName[key], placedType{t, f})
			}
		}
	}
	return byName
}

// find gives the type of that name that lies nearest to a file, since modules reuse names such as BaseTest.
func (h *hierarchy) find(key typeKey, from string) (placedType, bool) {
	types := h.byName()[key]
	if len(types) == 0 {
		return placedType{}, false
	}
	i := sort.Search(len(types), func(i int) bool { return types[i].file >= from })
	if i == len(types) || i > 0 && sharedPrefix(types[i-1].file, from) > sharedPrefix(types[i].file, from) {
		i--
	}
	return types[i], true
}

func sharedPrefix(a, b string) int {
	n := 0
	for n < min(len(a), len(b)) && a[n] == b[n] {
		n++
	}
	return n
}

// origin follows a class's superclasses to a framework's test case, or to the first that is not in the root.
// It is empty if the line ends in the root.
func (h *hierarchy) origin(key typeKey, file string) string {
	for range maxInheritanceDepth {
		t, found := h.find(key, file)
		if !found {
			return key.name
		}
		if t.base == "" || t.base == "XCTestCase" || key.onJVM && isJUnit3Base(t.base) {
			return t.base
		}
		key.name, file = t.base, t.file
	}
	return ""
}

// isTest says whether a function's precondition holds.
func (h *hierarchy) isTest(test *declaredTest) bool {
	if test.precondition != always && h.traitsOf(test.annotations).test {
		return true
	}
	switch test.precondition {
	case ifAnnotated:
		return false
	case ifJUnit3:
		return isJUnit3Base(h.origin(typeKey{test.Class, true}, test.File))
	case ifXCTest:
		origin := h.origin(typeKey{test.Class, false}, test.File)
		return origin == "XCTestCase" || mayBeXCTestCase(origin) && looksLikeTestCode(test, origin)
	default:
		return true
	}
}

// disables says whether a test stands in an extension of a disabled suite, or of a type within one.
func (h *hierarchy) disables(test *declaredTest) bool {
	for name := test.extended; name != ""; name = name[:max(strings.LastIndexByte(name, '.'), 0)] {
		if t, found := h.find(typeKey{name, false}, test.File); found && t.disabled {
			return true
		}
	}
	return false
}

// lacks says that the state of a test may depend on a type that was not seen: an annotation, a superclass or a subclass.
func (h *hierarchy) lacks(f *Findings, test *declaredTest) bool {
	class, found := h.classOf(f, test)
	switch {
	case test.annotations != nil, test.offUnlessInherited:
		return true
	case !found:
		return test.Class != ""
	case test.SwiftTesting || test.Leaf:
		return test.extended != "" && len(h.byName()[typeKey{test.extended, false}]) == 0
	case !f.lang.onJVM() && !class.final, class.inner, class.annotations != nil, h.anySetUpSkips:
		return true
	}
	origin := h.origin(typeKey{test.Class, f.lang.onJVM()}, test.File)
	return origin != "" && origin != "XCTestCase" && !isJUnit3Base(origin)
}

// isJUnit3Base knows TestCase and its subclasses in the Android SDK.
func isJUnit3Base(name string) bool {
	switch name {
	case "TestCase", "AndroidTestCase", "InstrumentationTestCase", "ActivityInstrumentationTestCase", "ActivityInstrumentationTestCase2",
		"ActivityTestCase", "ActivityUnitTestCase", "ApplicationTestCase", "LoaderTestCase", "ProviderTestCase", "ProviderTestCase2",
		"ServiceTestCase", "SingleLaunchActivityTestCase":
		return true
	default:
		return false
	}
}

// mayBeXCTestCase trusts a base from a library, unless it is one of Apple's that app code builds on.
func mayBeXCTestCase(origin string) bool {
	switch origin {
	case "", "ObservableObject", "Codable", "Decodable", "Encodable", "Equatable", "Hashable", "Identifiable", "Sendable",
		"NSObject", "NSManagedObject", "Operation", "String", "View", "UIView", "UIViewController", "UITableViewController",
		"UICollectionViewController", "UIResponder", "NSView", "NSViewController":
		return false
	default:
		return true
	}
}

// looksLikeTestCode keeps out an app's own testConnection(), in a class whose base or protocol is unknown.
func looksLikeTestCode(test *declaredTest, origin string) bool {
	return test.Linked || test.usesXCTest || strings.Contains(strings.ToLower(test.File+test.Class+origin), "test")
}
