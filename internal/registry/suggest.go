package registry

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"unicode"

	"ctc-mcp/internal/near"
	"ctc-mcp/internal/registry/blockfile"
	"ctc-mcp/internal/spec"
)

const (
	maxSuggestions = 5
	// longestID bounds the work spent on something that cannot be an id.
	longestID = 200
)

// Suggest gives the ids that an unknown one may have meant, best first. Nonsense gets none.
func (s *Snapshot) Suggest(id string) ([]string, error) {
	suggester, err := s.suggester()
	if err != nil {
		return nil, err
	}
	return s.idsOf(suggester.suggest(id))
}

type suggester struct {
	ids                            idIndex
	shapes, facetKeys, facetValues blockfile.List
}

func (s *Snapshot) suggester() (*suggester, error) {
	ids, idsErr := s.idIndex()
	shapes, shapesErr := s.idShapes.Cached()
	keys, keysErr := s.facetKeys.Cached()
	values, valuesErr := s.facetValues.Cached()
	return &suggester{ids, shapes, keys, values}, errors.Join(idsErr, shapesErr, keysErr, valuesErr)
}

// suggest tries each way of going wrong, surest first, and stops at the first that explains the id.
func (s *suggester) suggest(id string) []caseNumber {
	key := spec.IDKey(id)
	if key == "" || len(key) > longestID {
		return nil
	}
	ways := []func(string) []caseNumber{
		s.inCollection, s.sameEnding, s.lookAlikes, s.besideMissing, s.partsSwapped, s.partLeftOut, s.mistyped, s.fragmentOf,
		s.surrounded, s.inMistypedCollection, s.abbreviated, s.partSpeltOut, s.partReplaced,
	}
	for _, way := range ways {
		var found []caseNumber
		for _, number := range way(key) {
			if len(found) < maxSuggestions && !slices.Contains(found, number) {
				found = append(found, number)
			}
		}
		if len(found) > 0 {
			return found
		}
	}
	return nil
}

func (s *suggester) inCollection(key string) []caseNumber {
	place, found := s.facetKeys.Find(Collection.key(key))
	if !found {
		return nil
	}
	return slices.Collect(casesOfValue(s.facetValues.At(place)))
}

// sameEnding finds an id that lost its start, its padding or its dashes.
func (s *suggester) sameEnding(key string) []caseNumber {
	shape := idShape(key)
	var whole, endings []caseNumber
	for _, number := range withShape(s.shapes, shape) {
		switch own := s.shapes.At(int(number)); {
		case own == shape:
			whole = append(whole, number)
		case strings.HasSuffix(own, shape):
			endings = append(endings, number)
		}
	}
	return append(whole, endings...)
}

func withShape(shapes blockfile.List, shape string) []caseNumber {
	if strings.TrimSpace(shape) == "" {
		return nil
	}
	var found []caseNumber
	for _, number := range shapes.Containing(shape) {
		found = append(found, caseNumber(number))
	}
	return found
}

// surrounded finds whole ids in a longer text, such as a pasted marker or a test's name.
func (s *suggester) surrounded(key string) []caseNumber { return withinShape(s.shapes, idShape(key)) }

// withinShape gives the cases whose whole id is in shape, perhaps joined to a word before it, as in testTC_AUTH_1.
// An id of one or two parts could be there by chance.
func withinShape(shapes blockfile.List, shape string) []caseNumber {
	const fewestParts = 3
	if strings.Count(shape, " ") <= fewestParts {
		return nil
	}
	var found []caseNumber
	for number := range shapes.Len() {
		if own := shapes.At(number); len(own) < len(shape) && strings.Contains(shape, own[1:]) && strings.Count(own, " ") > fewestParts {
			found = append(found, caseNumber(number))
		}
	}
	return found
}

// lookAlikes finds an id whose numbers were typed with O for 0, or I or l for 1.
func (s *suggester) lookAlikes(key string) []caseNumber {
	parts := strings.Split(key, "-")
	for i, part := range parts {
		if number := strings.TrimPrefix(part, "TC"); strings.Trim(number, "OIL0123456789") == "" {
			parts[i] = part[:len(part)-len(number)] + strings.NewReplacer("O", "0", "I", "1", "L", "1").Replace(number)
		}
	}
	return s.exactly(strings.Join(parts, "-"))
}

// besideMissing handles a well-formed id whose collection exists: its cases are listed in order, since
// one other digit is more likely another case than a typo. Swapped or doubled digits still come first.
func (s *suggester) besideMissing(key string) []caseNumber {
	start := strings.TrimRightFunc(key, unicode.IsDigit)
	collection := strings.TrimSuffix(start, "-TC")
	if start == key || collection == start {
		return nil
	}
	siblings := s.inCollection(collection)
	if len(siblings) == 0 {
		return nil
	}
	// A sibling can have the same number only if a dash of the collection's id went astray.
	typos := slices.DeleteFunc(slices.Clone(siblings), func(n caseNumber) bool {
		return !strings.HasSuffix(s.shapes.At(int(n)), idShape(key[len(collection):]))
	})
	for at := len(start); at+1 < len(key); at++ {
		fixed := key[:at] + key[at+1:at+2] + key[at:at+1] + key[at+2:]
		if key[at] == key[at+1] {
			fixed = key[:at] + key[at+1:]
		}
		typos = append(typos, s.exactly(fixed)...)
	}
	return append(typos, siblings...)
}

func (s *suggester) exactly(key string) []caseNumber {
	if owner, found := s.ids.find(key); found {
		return []caseNumber{owner.number()}
	}
	return nil
}

func (s *suggester) partsSwapped(key string) []caseNumber {
	var found []caseNumber
	parts := strings.Split(key, "-")
	for i := 1; i < len(parts); i++ {
		swapped := slices.Clone(parts)
		swapped[i-1], swapped[i] = swapped[i], swapped[i-1]
		found = append(found, s.exactly(strings.Join(swapped, "-"))...)
	}
	return found
}

// partLeftOut finds TC-MSG-FUNC-001-TC02 for TC-MSG-001-TC02.
func (s *suggester) partLeftOut(key string) []caseNumber { return s.withOtherMiddle(key, 0) }

// partReplaced finds TC-MSG-FUNC-001-TC02 for TC-MSG-INT-001-TC02.
func (s *suggester) partReplaced(key string) []caseNumber { return s.withOtherMiddle(key, 1) }

// withOtherMiddle finds ids that have one part where key has so many others. The first two parts and
// the last must be the same, or any id would be like some other.
func (s *suggester) withOtherMiddle(key string, others int) []caseNumber {
	var found []caseNumber
	parts := strings.Split(key, "-")
	for i := 2; i+others < len(parts); i++ {
		start, end := strings.Join(parts[:i], "-")+"-", "-"+strings.Join(parts[i+others:], "-")
		for place, last := s.ids.keys.WithPrefix(start); place < last; place++ {
			if middle, fits := strings.CutSuffix(s.ids.keys.At(place)[len(start):], end); fits && !strings.Contains(middle, "-") {
				found = append(found, s.ids.owner(place).number())
			}
		}
	}
	return found
}

// partSpeltOut finds TC-TOUR-001-TC03 for TC-TOURING-001-TC03.
func (s *suggester) partSpeltOut(key string) []caseNumber {
	const shortestPart = 3
	var found []caseNumber
	start := 0
	for part := range strings.SplitSeq(key, "-") {
		for kept := len(part) - 1; kept >= shortestPart; kept-- {
			found = append(found, s.exactly(key[:start+kept]+key[start+len(part):])...)
		}
		start += len(part) + 1
	}
	return found
}

// mistyped finds ids a few edits away. Among equals, one with the same digits is likelier: ids that
// differ in a digit are each other's neighbours anyway.
func (s *suggester) mistyped(key string) []caseNumber {
	type candidate struct {
		number          caseNumber
		edits, distance int
	}
	var candidates []candidate
	for place, edits := range near.Within(key, s.ids.keys, min(2, len(key)/4)) {
		candidates = append(candidates, candidate{s.ids.owner(place).number(), edits, distance(key, s.ids.keys.At(place))})
	}
	slices.SortFunc(candidates, func(a, b candidate) int {
		return cmp.Or(cmp.Compare(a.edits, b.edits), cmp.Compare(a.distance, b.distance), cmp.Compare(a.number, b.number))
	})
	found := make([]caseNumber, len(candidates))
	for i, c := range candidates {
		found[i] = c.number
	}
	return found
}

// distance counts the characters that only one of two ids has, in any order; look-alikes count as one.
func distance(a, b string) int {
	var surplus [256]int
	for id, sign := range map[string]int{a: 1, b: -1} {
		for _, char := range []byte(id) {
			switch char {
			case 'O':
				char = '0'
			case 'I', 'L':
				char = '1'
			}
			surplus[char] += sign
		}
	}
	total := 0
	for char, n := range surplus {
		if n = max(n, -n); unicode.IsDigit(rune(char)) {
			n *= 2
		}
		total += n
	}
	return total
}

func (s *suggester) fragmentOf(key string) []caseNumber {
	found := withShape(s.shapes, idShape(key))
	for _, place := range s.ids.keys.Containing(key) {
		found = append(found, s.ids.owner(place).number())
	}
	return found
}

func (s *suggester) inMistypedCollection(key string) []caseNumber {
	collection := strings.TrimSuffix(strings.TrimRightFunc(key, unicode.IsDigit), "-TC")
	if !strings.HasPrefix(key[len(collection):], "-TC") {
		collection = key
	}
	nearest, fewest := -1, 0
	for place, edits := range near.Within(Collection.key(collection), s.facetKeys, min(2, len(collection)/5)) {
		if nearest < 0 || edits < fewest {
			nearest, fewest = place, edits
		}
	}
	if nearest < 0 {
		return nil
	}
	return slices.Collect(casesOfValue(s.facetValues.At(nearest)))
}

// abbreviated finds ids that lost a part from their middle.
func (s *suggester) abbreviated(key string) []caseNumber {
	const shortest, mostRanked = 4, 2000
	letters := strings.ToUpper(near.Fold(key))
	var keys []string
	var owners []caseNumber
	for place := 0; len(letters) >= shortest && place < s.ids.keys.Len() && len(keys) < mostRanked; place++ {
		if candidate := s.ids.keys.At(place); holdsInOrder(candidate, letters) {
			keys, owners = append(keys, candidate), append(owners, s.ids.owner(place).number())
		}
	}
	var found []caseNumber
	for _, i := range near.Fragments(letters, keys) {
		found = append(found, owners[i])
	}
	return found
}

// holdsInOrder is a quick filter, since ranking a fragment costs fifty times as much.
func holdsInOrder(text, letters string) bool {
	for i := 0; i < len(text) && letters != ""; i++ {
		if text[i] == letters[0] {
			letters = letters[1:]
		}
	}
	return letters == ""
}
