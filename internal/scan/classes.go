package scan

import "slices"

// classOf finds the class of a test, which for a Swift extension or an Objective-C method may be in another file.
func (h *hierarchy) classOf(f *Findings, test *declaredTest) (placedType, bool) {
	if test.typeIndex > 0 {
		return placedType{&f.types[test.typeIndex-1], f}, true
	}
	if f.lang.onJVM() || test.Class == "" {
		return placedType{}, false
	}
	key := typeKey{test.Class, false}
	class, found := h.find(key, f.file)
	return class, found && (class.Findings == f || len(h.byName()[key]) == 1)
}

func (t placedType) outerType() (placedType, bool) {
	if t.outer == 0 {
		return placedType{}, false
	}
	return placedType{&t.types[t.outer-1], t.Findings}, true
}

// subtypes lists the types that extend a name, at any depth. It goes by simple names, so it may list too many, never too few.
func (h *hierarchy) subtypes(key typeKey) []placedType {
	var all []placedType
	names := []string{simpleName(key.name)}
	seen := map[string]bool{names[0]: true}
	for i := 0; i < len(names); i++ {
		for _, t := range h.bySupertype()[typeKey{names[i], key.onJVM}] {
			if all = append(all, t); !seen[simpleName(t.name)] {
				seen[simpleName(t.name)], names = true, append(names, simpleName(t.name))
			}
		}
	}
	return all
}

// Subclasses names the classes that may inherit a test.
func (t *Tree) Subclasses(test *Test) []string {
	var names []string
	for _, subclass := range t.types.subtypes(typeKey{test.Class, languageOf(test.File).onJVM()}) {
		names = append(names, subclass.name)
	}
	return names
}

// superclasses lists a class and then those above it, as far as they are known.
func (h *hierarchy) superclasses(class placedType) []placedType {
	var all []placedType
	for known := true; known && len(all) < maxInheritanceDepth; class, known = h.superclass(class) {
		all = append(all, class)
	}
	return all
}

// repeats says that a class, one around it or one above them runs each test several times.
func (h *hierarchy) repeats(class placedType) bool {
	for found := h.anyRepeats; found; class, found = class.outerType() {
		if slices.ContainsFunc(h.superclasses(class), func(t placedType) bool { return t.repeats || h.traitsOf(t.annotations).repeats }) {
			return true
		}
	}
	return false
}

func (h *hierarchy) isBase(class placedType) bool {
	return class.abstract || class.open || len(h.bySupertype()[typeKey{simpleName(class.name), class.lang.onJVM()}]) > 0
}

// isSwitchedOff says that a team's own annotation on a class, or on one around it, stands for @Disabled.
func (h *hierarchy) isSwitchedOff(class placedType) bool {
	for found := true; found; class, found = class.outerType() {
		if h.traitsOf(class.annotations).disabled {
			return true
		}
	}
	return false
}

// setUpSkips says that a class has or inherits a set-up that always skips, and that no override keeps it from running.
func (h *hierarchy) setUpSkips(class placedType) bool {
	if !h.anySetUpSkips {
		return false
	}
	replaced := map[string]bool{}
	for _, t := range h.superclasses(class) {
		members := h.membersOf()[classID{t.file, t.name}]
		if slices.ContainsFunc(members, func(m member) bool { return m.skips && !replaced[m.name] }) {
			return true
		}
		for _, m := range members {
			replaced[m.name] = replaced[m.name] || !m.callsSuper
		}
	}
	return false
}
