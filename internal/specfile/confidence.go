package specfile

import (
	"slices"
	"strings"
	"unicode"

	"gopkg.in/yaml.v3"
)

// confidence is how sure it is that something outside a known list of cases is a case.
// The more else a map holds, the more it takes: a requirement has an id and a title too.
type confidence int

const (
	noCase confidence = iota
	weakCase
	maybeCase
	likelyCase
	surelyCase
)

// confidence gives the best for any map in node.
func (r *reader) confidence(node *yaml.Node) confidence {
	if node = resolve(node); node.Kind == yaml.ScalarNode {
		return noCase
	}
	best, known := r.confidences[node]
	if known {
		return best
	}
	if node.Kind == yaml.MappingNode {
		// An anchored map with no id is a template for cases.
		if own := shapeOf(entriesOf(node)); node.Anchor == "" || own.has(fieldID) {
			best = own.confidence()
		}
	}
	for i := 0; i < len(node.Content) && best < surelyCase; i++ {
		best = max(best, r.confidence(node.Content[i]))
	}
	if len(node.Content) > 0 {
		r.confidences[node] = best
	}
	return best
}

// holdsPeerOf tells further cases inside the case with that id from its table of examples.
func (r *reader) holdsPeerOf(id string, node *yaml.Node) bool {
	if node = resolve(node); r.confidence(node) < maybeCase {
		return false
	}
	if node.Kind == yaml.MappingNode && shapeOf(entriesOf(node)).isPeerOf(id) {
		return true
	}
	return slices.ContainsFunc(node.Content, func(child *yaml.Node) bool { return r.holdsPeerOf(id, child) })
}

// shape is what a map's keys say of it.
type shape struct {
	fields [fieldCount]bool
	id     string
	// titled means a description under any key but "name", which all kinds of YAML have.
	titled bool
	// caseID means that some value is spelt like a case's id, and keyedByID that some key is.
	caseID, keyedByID bool
	// pair means an {action, expected} step.
	pair bool
	keys int
}

func shapeOf(entries []entry) shape {
	s := shape{keys: len(entries)}
	for _, e := range entries {
		if e.field == fieldID && (s.id == "" || looksLikeID(e.value.Value)) {
			s.id = bare(e.value)
		}
		s.fields[e.field] = true
		s.titled = s.titled || (e.field == fieldDescription && e.folded != "name")
		s.pair = s.pair || isActionKey(e.folded)
		s.keyedByID = s.keyedByID || looksLikeID(e.name)
		s.caseID = s.caseID || (e.field == fieldUnknown && looksLikeID(e.value.Value) && collectionOf(e.value.Value) != e.value.Value)
	}
	s.caseID = s.caseID || looksLikeID(s.id)
	return s
}

func (s shape) has(f field) bool { return s.fields[f] }

// isCaseItself tells a case with a "tests" key from a group of cases with an id or with defaults.
func (s shape) isCaseItself(in scope) bool {
	return (s.has(fieldID) || in.expectCases) && (s.has(fieldWhen) || s.has(fieldThen))
}

// isPeerOf says whether a map inside the case with that id is a case too, rather than a numbered step or a row of data.
func (s shape) isPeerOf(id string) bool {
	const leastWords = 2
	switch {
	case s.id == "" || s.keys < leastWords || s.pair:
		return false
	case looksLikeID(s.id), series(s.id) != "" && strings.EqualFold(series(s.id), series(id)):
		return true
	default:
		return s.has(fieldWhen) && s.has(fieldThen)
	}
}

// series is the letters that start an id.
func series(id string) string {
	return strings.TrimSuffix(id, strings.TrimLeftFunc(id, unicode.IsLetter))
}

func (s shape) confidence() confidence {
	hasSteps := s.has(fieldGiven) || s.has(fieldWhen) || s.has(fieldThen)
	graded := s.has(fieldPriority) || (s.has(fieldTestType) && s.titled)
	numbered := strings.ContainsAny(s.id, digits)
	switch {
	case s.pair && !s.caseID:
		return noCase
	case s.has(fieldID) && hasSteps:
		return surelyCase
	case s.has(fieldWhen) && s.has(fieldThen),
		s.has(fieldDescription) && (s.has(fieldThen) || s.has(fieldGiven)),
		s.titled && s.has(fieldWhen),
		s.caseID && (graded || (!s.has(fieldID) && s.keys > 2)):
		return likelyCase
	case s.has(fieldID) && (s.caseID || graded || (s.titled && numbered)),
		s.titled && s.has(fieldPriority):
		return maybeCase
	case hasSteps || graded || s.keyedByID || (numbered && series(s.id) != ""):
		return weakCase
	default:
		return noCase
	}
}
