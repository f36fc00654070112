package spec

import (
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"ctc-mcp/internal/near"
)

// scope is what a case takes from the maps around it.
type scope struct {
	// defaults holds the innermost map's entries first.
	defaults [][]entry
	// weight is roughly the memory that the defaults take in each case.
	weight int
	// feature is the innermost key that names one, and key the key that holds this very node.
	feature, key string
	// expectCases is set inside a list of cases, where anything else is an error.
	expectCases bool
}

// walk finds the cases in a node.
func (r *reader) walk(node *yaml.Node, in scope) {
	if node = resolve(node); r.refusal != nil {
		return
	}
	switch node.Kind {
	case yaml.SequenceNode:
		in.key, in.expectCases = "", in.expectCases || r.likeness(node) > unlike
		for _, item := range node.Content {
			r.walk(item, in)
		}
	case yaml.MappingNode:
		r.walkMap(node, in)
	default:
		if text := bare(node); in.expectCases && text != "" {
			r.leaveOut("", nil, findingAt(node.Line, KindNotACase,
				"%q stands where a test case should, and is left out. Write a case as keys: id, description, given, when and then.", shorten(text)))
		}
	}
}

func (r *reader) walkMap(node *yaml.Node, in scope) {
	entries := entriesOf(node)
	own := shapeOf(entries)
	var groups []entry
	entries = slices.DeleteFunc(entries, func(e entry) bool {
		holds := r.holdsCases(e, own, in)
		if holds {
			groups = append(groups, e)
		}
		return holds
	})
	isCase := own.has(fieldID) && (own.has(fieldWhen) || own.has(fieldThen))
	if len(groups) == 0 {
		isCase = len(entries) > 0 && (in.expectCases || own.likeness() > unlike)
	}
	if isCase {
		r.readOnce(node, entries, in)
	} else if len(groups) > 0 {
		in = r.withDefaults(in, entries)
	}
	for _, group := range groups {
		r.walk(group.value, r.scopeUnder(group, in))
	}
}

// readOnce skips a case that is met again through an alias.
func (r *reader) readOnce(node *yaml.Node, entries []entry, in scope) {
	if node.Anchor != "" {
		if r.anchoredCases[node] {
			return
		}
		r.anchoredCases[node] = true
	}
	r.readCase(node.Line, entries, in)
}

// holdsCases tells a list of cases from a field or an extra key. Any key may hold cases, since a feature may be called "setup".
func (r *reader) holdsCases(e entry, holder shape, in scope) bool {
	switch {
	case e.field == fieldCases:
		return r.likeness(e.value) > unlike || (mayListCases(e) && !holder.isCaseItself(in))
	case e.value.Kind == yaml.ScalarNode:
		return false
	case e.field != fieldUnknown:
		return !holder.has(fieldID) && r.likeness(e.value) == surelyCase
	case holder.has(fieldID) || holder.likeness() > unlike:
		return r.likeness(e.value) == surelyCase
	default:
		return r.likeness(e.value) > unlike
	}
}

// mayListCases doubts the looser names when they hold only text, as in "tests: [unit, ui]".
func mayListCases(container entry) bool {
	return strings.HasSuffix(container.folded, "cases") ||
		slices.ContainsFunc(flatten(container.value), func(item *yaml.Node) bool { return item.Kind == yaml.MappingNode })
}

func (r *reader) scopeUnder(group entry, in scope) scope {
	in.key, in.expectCases = group.name, group.field == fieldCases
	wrappers := []string{"suite", "testsuite", "feature", "spec", "group", "collection", "section", "item", "data"}
	if in.expectCases || looksLikeID(group.name) || slices.Contains(wrappers, strings.TrimSuffix(group.folded, "s")) {
		return in
	}
	// The other names are left out because they are close to words that name features: "texts", "casts".
	if _, isTypo := near.Typo(group.name, []string{fieldCases.String(), "scenarios"}); isTypo {
		r.warnFile(findingAt(group.key.Line, KindMisspeltKey, "The key %q is read as a list of cases. Write it as testCases.", group.name))
		in.expectCases = true
		return in
	}
	in.feature = strings.TrimSpace(group.name)
	return in
}

// withDefaults hands a map's other entries down to its cases.
func (r *reader) withDefaults(in scope, entries []entry) scope {
	if first, second, found := repeatedKey(entries); found {
		r.refuse(findingAt(second.key.Line, KindDuplicateKey,
			"The key %q is also on line %d, so the file is left out. Keep one of the two, or put --- between separate documents.", shorten(second.name), first.key.Line))
	}
	var defaults []entry
	for _, e := range entries {
		weight, anchored := weigh(e.value)
		if e.field == fieldUnknown && (anchored || (e.value.Value == "" && len(e.value.Content) == 0)) {
			continue // a place to define anchors, or a feature with no cases yet: no fact about these cases
		}
		e.inherited = true
		defaults = append(defaults, e)
		in.weight += weight + len(e.name)
	}
	in.defaults = append([][]entry{defaults}, in.defaults...)
	return in
}

func weigh(node *yaml.Node) (weight int, anchored bool) {
	const perNode = 32
	weight, anchored = perNode+len(resolve(node).Value), node.Anchor != ""
	for _, child := range resolve(node).Content {
		childWeight, childAnchored := weigh(child)
		weight, anchored = weight+childWeight, anchored || childAnchored
	}
	return weight, anchored
}

// likeness is how much something outside a known list of cases looks like a case.
type likeness int

const (
	unlike likeness = iota
	maybeCase
	surelyCase
)

// likeness gives the best for any map in node.
func (r *reader) likeness(node *yaml.Node) likeness {
	if node = resolve(node); node.Kind == yaml.ScalarNode {
		return unlike
	}
	best, known := r.likenesses[node]
	if known {
		return best
	}
	if node.Kind == yaml.MappingNode {
		// An anchored map with no id is a template for cases.
		if own := shapeOf(entriesOf(node)); node.Anchor == "" || own.has(fieldID) {
			best = own.likeness()
		}
	}
	for i := 0; i < len(node.Content) && best < surelyCase; i++ {
		best = max(best, r.likeness(node.Content[i]))
	}
	if len(node.Content) > 0 {
		r.likenesses[node] = best
	}
	return best
}

// shape is what a map's keys say of it.
type shape struct {
	fields [fieldCount]bool
	// titled means a description under any key but "name", which all kinds of YAML have.
	titled bool
	// caseID means that some value is spelt like a case's id.
	caseID bool
	// pair means an {action, expected} step.
	pair bool
	keys int
}

func shapeOf(entries []entry) shape {
	s := shape{keys: len(entries)}
	for _, e := range entries {
		s.fields[e.field] = true
		s.titled = s.titled || (e.field == fieldDescription && e.folded != "name")
		s.pair = s.pair || isActionKey(e.folded)
		s.caseID = s.caseID || (e.field == fieldID && looksLikeID(e.value.Value)) ||
			(e.field == fieldUnknown && e.value.Kind == yaml.ScalarNode && looksLikeID(e.value.Value) && collectionOf(e.value.Value) != e.value.Value)
	}
	return s
}

func (s shape) has(f field) bool { return s.fields[f] }

// isCaseItself tells a case with a "tests" key from a group of cases with an id or with defaults.
func (s shape) isCaseItself(in scope) bool {
	return (s.has(fieldID) || in.expectCases) && (s.has(fieldWhen) || s.has(fieldThen))
}

func (s shape) likeness() likeness {
	hasSteps := s.has(fieldGiven) || s.has(fieldWhen) || s.has(fieldThen)
	graded := s.has(fieldPriority) || (s.has(fieldTestType) && s.titled)
	switch {
	case s.pair && !s.caseID:
		return unlike
	case s.has(fieldID) && hasSteps:
		return surelyCase
	case s.has(fieldID) && (s.caseID || s.titled || graded),
		s.has(fieldWhen) && s.has(fieldThen),
		s.has(fieldDescription) && (s.has(fieldThen) || s.has(fieldGiven)),
		s.titled && (s.has(fieldWhen) || s.has(fieldPriority)),
		s.caseID && s.keys > 2:
		return maybeCase
	default:
		return unlike
	}
}

// looksLikeID recognises the usual spelling. An id key may hold any text; this is for telling cases from other YAML.
func looksLikeID(text string) bool {
	return len(text) > 3 && strings.EqualFold(text[:2], "TC") && strings.ContainsAny(text, "0123456789") && !strings.Contains(text, " ")
}

// collectionOf is an id less its -TCnn.
func collectionOf(id string) string {
	rest := strings.TrimRight(id, "0123456789")
	const suffix = "-TC"
	if cut := len(rest) - len(suffix); cut > 0 && rest != id && strings.EqualFold(rest[cut:], suffix) {
		return rest[:cut]
	}
	return id
}
