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
	var replaced []string
	for _, t := range h.superclasses(class) {
		below := len(replaced)
		for _, m := range t.members {
			switch {
			case m.class != t.name:
			case m.skips && !slices.Contains(replaced[:below], m.name):
				return true
			case !m.callsSuper:
				replaced = append(replaced, m.name)
			}
		}
	}
	return false
}

// classChecker finds the classes whose tests never run, in themselves or in any subclass.
type classChecker struct {
	*hierarchy
	// wholeScan says that every class of the project was seen, so one with no subclass has none.
	wholeScan bool
	reasons   map[*declaredType]string
}

// reason says why the tests declared in a class never run, or is empty.
func (c *classChecker) reason(class placedType) string {
	if !class.abstract && !class.inner && !class.private && !c.anySetUpSkips {
		return ""
	}
	reason, known := c.reasons[class.declaredType]
	if !known {
		c.reasons[class.declaredType] = "" // a class may extend one inside it
		reason = c.reasonWithSubclasses(class)
		c.reasons[class.declaredType] = reason
	}
	return reason
}

func (c *classChecker) reasonWithSubclasses(class placedType) string {
	reason := c.ownReason(class)
	if reason == "" || class.abstract && !c.wholeScan {
		return ""
	}
	for _, subclass := range c.subtypes(typeKey{class.name, class.lang.onJVM()}) {
		switch other := c.ownReason(subclass); {
		case other == "":
			return ""
		case reason == reasonNoSubclass:
			reason = other
		}
	}
	return reason
}

// ownReason says why a class itself runs no test, or is empty.
func (c *classChecker) ownReason(class placedType) string {
	switch {
	case class.abstract:
		return reasonNoSubclass
	case class.private:
		return reasonPrivateClass
	// @Nested may come with a superclass.
	case class.needsNested && !class.nested && class.base == "" && !c.traitsOf(class.annotations).nested:
		return reasonNotNested
	case c.setUpSkips(class):
		return reasonSetUpSkips
	}
	if outer, found := class.outerType(); found && class.inner {
		return c.reason(outer)
	}
	return ""
}
