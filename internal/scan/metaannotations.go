package scan

// maxAnnotationDepth bounds a chain of annotations that each stand on the next.
const maxAnnotationDepth = 8

func (t traits) with(other traits) traits {
	return traits{
		test: t.test || other.test, generated: t.generated || other.generated, disabled: t.disabled || other.disabled,
		nested: t.nested || other.nested, repeats: t.repeats || other.repeats,
	}
}

// resolveAnnotations works out what a team's own annotations stand for, directly or through others.
func resolveAnnotations(declared map[string][]*declaredType) map[string]traits {
	var resolved map[string]traits
	for range maxAnnotationDepth {
		next := make(map[string]traits, len(declared))
		for name, types := range declared {
			var all traits
			for _, t := range types {
				all = all.with(t.traits).with(traitsOf(resolved, t.annotations))
			}
			// Of several with one name, such as expect and actual, it is not known which is meant.
			all.disabled = all.disabled && len(types) == 1
			next[name] = all
		}
		resolved = next
	}
	return resolved
}

func traitsOf(known map[string]traits, annotations []string) traits {
	var all traits
	for _, name := range annotations {
		all = all.with(known[name])
	}
	return all
}

func (h *hierarchy) traitsOf(annotations []string) traits {
	return traitsOf(h.annotations, annotations)
}
