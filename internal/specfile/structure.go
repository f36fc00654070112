package specfile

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
	// underFeatures is set right under a "features" key, where a map's name is a feature's.
	underFeatures bool
}

// walkDocuments also warns of a header, whose author takes it to hold for the documents after it.
func (r *reader) walkDocuments() {
	var headers []*yaml.Node
	for _, document := range r.yaml.Documents {
		before := len(r.cases) + len(r.leftOut)
		r.walk(document, scope{})
		if len(r.cases)+len(r.leftOut) == before && document.Kind == yaml.MappingNode &&
			slices.ContainsFunc(entriesOf(document), func(e entry) bool { return e.field != fieldUnknown && !isContainer(e) }) {
			headers = append(headers, document)
		}
	}
	if len(r.cases) == 0 {
		return
	}
	for _, header := range headers {
		r.warnFile(findingAt(header.Line, KindNoCases,
			"This document holds no test case, and its keys do not reach past a --- line. Move them into the document with the cases."))
	}
}

// walk finds the cases in a node.
func (r *reader) walk(node *yaml.Node, in scope) {
	if node = resolve(node); r.refusal != nil {
		return
	}
	switch node.Kind {
	case yaml.SequenceNode:
		in.key, in.expectCases = "", in.expectCases || r.confidence(node) >= maybeCase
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
	entries, groups := r.splitGroups(entries, own, in)
	// An id and a default step beside testCases are a suite's.
	isSuite := !in.expectCases && slices.ContainsFunc(groups, namesCases)
	isCase := own.has(fieldID) && own.isCaseItself(in) && !isSuite
	if len(groups) == 0 {
		isCase = len(entries) > 0 && (in.expectCases || own.confidence() >= maybeCase)
	}
	if isCase {
		r.readOnce(node, entries, in)
	} else if len(groups) > 0 {
		if name := slices.IndexFunc(entries, namesFeature); in.underFeatures && name >= 0 {
			in.feature, entries = bare(entries[name].value), slices.Delete(entries, name, name+1)
		}
		in = r.withDefaults(in, entries)
	}
	amongFeatures := len(groups) > 1 && !slices.ContainsFunc(groups, isContainer)
	for _, group := range groups {
		r.walk(group.value, r.scopeUnder(group, amongFeatures, in))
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

// splitGroups parts a map's fields and extra keys from the keys that hold cases.
func (r *reader) splitGroups(entries []entry, own shape, in scope) (fields, groups []entry) {
	least := maybeCase
	switch {
	case own.has(fieldID) || own.confidence() >= maybeCase:
		least = surelyCase
	case slices.ContainsFunc(entries, func(e entry) bool { return isContainer(e) && r.confidence(e.value) >= maybeCase }):
		least = likelyCase
	case slices.ContainsFunc(entries, func(e entry) bool {
		return e.field == fieldUnknown && isList(e) && r.confidence(e.value) >= likelyCase
	}):
		least = weakCase // one list under a feature's name makes the lists beside it features too
	}
	fields = slices.DeleteFunc(entries, func(e entry) bool {
		holds := r.holdsCases(e, own, least, in)
		if holds {
			groups = append(groups, e)
		}
		return holds
	})
	return fields, groups
}

// holdsCases checks one key; an unknown key needs at least that confidence.
// Any key may hold cases, since a feature may be called "setup".
func (r *reader) holdsCases(e entry, holder shape, least confidence, in scope) bool {
	confidence := r.confidence(e.value)
	switch {
	case isContainer(e) && holder.isCaseItself(in) && in.expectCases && !namesCases(e):
		return r.holdsPeerOf(holder.id, e.value)
	case isContainer(e):
		return confidence >= maybeCase || (mayListCases(e) && !holder.isCaseItself(in))
	case e.field != fieldUnknown:
		return !holder.has(fieldID) && (confidence == surelyCase || (least == weakCase && confidence >= maybeCase))
	case holder.isCaseItself(in):
		return confidence == surelyCase && r.holdsPeerOf(holder.id, e.value)
	default:
		return confidence >= least && (confidence > weakCase || isList(e))
	}
}

func isContainer(e entry) bool { return e.field == fieldCases }

func namesFeature(e entry) bool {
	return (e.folded == "name" || e.folded == "title") && e.value.Kind == yaml.ScalarNode
}

func isList(e entry) bool { return e.value.Kind == yaml.SequenceNode }

// namesCases is false for the looser names of a container, which have other uses, as in "tests: [unit, ui]".
func namesCases(e entry) bool { return isContainer(e) && strings.HasSuffix(e.folded, "cases") }

func mayListCases(container entry) bool {
	return namesCases(container) ||
		slices.ContainsFunc(flatten(container.value), func(item *yaml.Node) bool { return item.Kind == yaml.MappingNode })
}

func (r *reader) scopeUnder(group entry, amongFeatures bool, in scope) scope {
	in.key, in.expectCases = group.name, isContainer(group) || isList(group)
	in.underFeatures = strings.TrimSuffix(group.folded, "s") == "feature"
	wrappers := []string{"suite", "testsuite", "feature", "spec", "group", "collection", "section", "item", "data"}
	isWrapper := slices.Contains(wrappers, strings.TrimSuffix(group.folded, "s")) && !amongFeatures
	if isContainer(group) || looksLikeID(group.name) || isWrapper {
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
			"The key %q is also on line %d, so the file is left out. Keep one of the two, or put --- between separate documents.",
			shorten(second.name), first.key.Line))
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
