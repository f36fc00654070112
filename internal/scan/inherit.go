package scan

import (
	"path"
	"slices"
	"strings"
)

// Inherited is a test as a subclass runs it.
type Inherited struct {
	// Test has the subclass's file, platforms, package and class.
	Test
	// Declared is the test in the base class, one of its Tree's Tests.
	Declared *Test
}

// member is a set-up function of a class, or one that overrides another.
type member struct {
	class, name string
	// skips and callsSuper say what a set-up function always does.
	skips, callsSuper bool
}

// classID is a class in its file. Swift extensions add tests from any file, so there the file is empty.
type classID struct{ file, name string }

func (f *Findings) classID(name string) classID {
	if f.lang.onJVM() {
		return classID{f.file, name}
	}
	return classID{"", name}
}

// Inherited lists the tests that the scanned classes inherit from each other and do not override.
// The caller must not change the list.
func (t *Tree) Inherited() []Inherited {
	if t.inherited == nil {
		return t.findInherited()
	}
	return t.inherited()
}

func (t *Tree) findInherited() []Inherited {
	tests := map[classID][]*Test{}
	for _, f := range t.files {
		for i := range f.resolved {
			if test := &f.resolved[i]; len(test.Platforms) > 0 && !test.SwiftTesting {
				tests[f.classID(test.Class)] = append(tests[f.classID(test.Class)], test)
			}
		}
	}
	var all []Inherited
	files := make([]*Findings, len(t.files))
	for i, f := range t.files {
		files[i] = f.Findings
	}
	types := newHierarchy(files)
	for _, f := range t.files {
		for i := range f.types {
			subclass := placedType{&f.types[i], f.Findings}
			for _, declared := range types.inheritance(subclass, tests) {
				test := *declared
				test.File, test.Platforms, test.Package, test.Class, test.ClassDisplayName = f.file, f.platforms, f.pkg, subclass.name, ""
				test.ClassDisplayNames, test.ClassRepeats = nil, test.ClassRepeats || types.repeats(subclass)
				test.Abstract, test.InBaseClass = subclass.abstract, types.isBase(subclass)
				all = append(all, Inherited{test, declared})
			}
		}
	}
	return all
}

// inheritance gives the tests of a class's superclasses and interfaces that no type in between replaces.
func (h *hierarchy) inheritance(class placedType, tests map[classID][]*Test) []*Test {
	if class.base == "" && class.interfaces == nil {
		return nil
	}
	var inherited []*Test
	replaced := map[string]bool{}
	// A superclass's method wins over an interface's, so the superclasses come first.
	types := h.superclasses(class)
	for i := 0; i < len(types) && i < 2*maxInheritanceDepth; i++ {
		t := types[i]
		declared := tests[t.classID(t.name)]
		for _, test := range declared {
			if i > 0 && !replaced[test.Name] {
				inherited = append(inherited, test)
			}
		}
		for _, test := range declared {
			replaced[test.Name] = true
		}
		for _, m := range h.membersOf()[classID{t.file, t.name}] {
			replaced[m.name] = true
		}
		for _, name := range append([]string{t.base}, t.interfaces...) {
			if supertype, known := h.supertype(t, name); known && !slices.Contains(types, supertype) {
				types = append(types, supertype)
			}
		}
	}
	return inherited
}

func (h *hierarchy) superclass(class placedType) (placedType, bool) {
	return h.supertype(class, class.base)
}

// supertype makes no guess among classes of the same name: it takes the only one, or the one beside the class.
func (h *hierarchy) supertype(class placedType, name string) (placedType, bool) {
	if name == "" {
		return placedType{}, false
	}
	key := typeKey{name, class.lang.onJVM()}
	base, found := h.find(key, class.file)
	if !found || base.declaredType == class.declaredType {
		return placedType{}, false
	}
	beside := path.Dir(base.file) == path.Dir(class.file) && !strings.Contains(base.name, ".")
	return base, beside || len(h.byName()[key]) == 1
}
