package scan

import "slices"

// classChecker finds the classes whose tests never run, in themselves or in any subclass.
type classChecker struct {
	*hierarchy
	// wholeScan says that every class of the project was seen, so one with no subclass has none.
	wholeScan       bool
	reasons         map[*declaredType]string
	subclassReasons map[typeKey]string
}

// reason says why the tests declared in a class never run, or is empty.
func (c *classChecker) reason(class placedType) string {
	if !class.abstract && !class.inner && !class.private && !c.anySetUpSkips {
		return ""
	}
	reason, known := c.reasons[class.declaredType]
	if !known {
		c.reasons[class.declaredType] = "" // a class may extend one inside it
		if !class.abstract || c.wholeScan {
			reason = c.withSubclasses(c.ownReason(class), class)
		}
		c.reasons[class.declaredType] = reason
	}
	return reason
}

// withSubclasses gives a class's own reason only if none of its subclasses runs.
func (c *classChecker) withSubclasses(reason string, class placedType) string {
	if reason == "" {
		return ""
	}
	return both(reason, c.subclassReason(typeKey{simpleName(class.name), class.lang.onJVM()}))
}

// subclassReason says why no class that extends a name runs, at any depth. It is empty if one does.
func (c *classChecker) subclassReason(key typeKey) string {
	reason, known := c.subclassReasons[key]
	if !known {
		c.subclassReasons[key] = "" // names may go round in a circle
		reason = reasonNoSubclass
		for _, subclass := range c.bySupertype()[key] {
			if reason = both(reason, c.withSubclasses(c.ownReason(subclass), subclass)); reason == "" {
				break
			}
		}
		c.subclassReasons[key] = reason
	}
	return reason
}

// both is why neither of two classes runs. Any other reason says more than the lack of a subclass.
func both(first, second string) string {
	if second == "" || first == reasonNoSubclass {
		return second
	}
	return first
}

// ownReason says why a class itself runs no test, or is empty.
func (c *classChecker) ownReason(class placedType) string {
	switch {
	case class.abstract:
		return reasonNoSubclass
	case class.disabled && class.lang.onJVM():
		return reasonSubclassesOff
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

// runsInSubclass says that a class that runs is known to extend the test's.
func (c *classChecker) runsInSubclass(f *Findings, test *declaredTest) bool {
	// In a scan of part of a root, the hierarchy may hold another copy of the file.
	isOwn := func(class placedType) bool { return class.file == f.file && class.name == test.Class }
	return slices.ContainsFunc(c.subtypes(typeKey{test.Class, true}), func(subclass placedType) bool {
		return c.ownReason(subclass) == "" && slices.ContainsFunc(c.superclasses(subclass), isOwn)
	})
}
