package registry

import (
	"slices"
	"strings"
	"unicode"

	"ctc-mcp/internal/registry/blockfile"
	"ctc-mcp/internal/registry/words"
	"ctc-mcp/internal/spec"
)

// A case that the query names outranks any that its words find. The steps are far above any BM25F score.
const (
	namedByID       = 3e4
	namedByTicket   = 2e4
	namedByFragment = 1e4
)

// query is a search's text, taken apart.
type query struct {
	// named are the cases that an id, a part of one or a ticket key points at.
	named []hit
	// hasKey says that an id or a key was taken out of the text, because it names cases.
	hasKey bool
	// unknownKeys are written as an id or a ticket key is, but point at no case.
	unknownKeys []string
	// phrases were quoted, and must each stand in a case, word for word.
	phrases []string
	// loneKey is the whole query when that is such as abc-12 and names no case. It must match as a phrase
	// does, or it would find every case that has one of its parts.
	loneKey string
	// text is what is left to rank by.
	text string
}

func (l *lexicon) parse(text string) query {
	var q query
	var rest []string
	seen := map[string][]hit{}
	pieces := strings.Split(strings.NewReplacer("“", `"`, "”", `"`, "„", `"`).Replace(text), `"`)
	alone := len(chunksOf(text)) == 1
	for i, piece := range pieces {
		quoted := i%2 == 1 && i < len(pieces)-1
		if quoted && len(strings.Fields(piece)) > 1 {
			q.phrases, rest = append(q.phrases, piece), append(rest, piece)
			continue
		}
		for _, chunk := range chunksOf(piece) {
			named, repeated := seen[chunk]
			if !repeated {
				named = l.named(chunk, alone)
				seen[chunk], q.named = named, append(q.named, named...)
			}
			if len(named) > 0 && strings.ContainsFunc(chunk, isDigitOrDash) {
				q.hasKey = true
				continue
			}
			if len(named) == 0 {
				q.noteUnnamed(chunk, quoted, alone)
			}
			rest = append(rest, chunk)
		}
	}
	q.text = strings.Join(rest, " ")
	return q
}

func (q *query) noteUnnamed(chunk string, quoted, alone bool) {
	key := trimPunctuation(chunk)
	hasKey := len(ticketKeys(spec.IDKey(key))) > 0
	if hasKey && (alone || key == strings.ToUpper(key) || strings.HasPrefix(spec.IDKey(key), "TC-")) {
		q.unknownKeys = append(q.unknownKeys, key)
	}
	if quoted {
		q.phrases = append(q.phrases, chunk)
	} else if alone && hasKey {
		q.loneKey = chunk
	}
}

// chunksOf splits at commas too, since lists of ids are typed without spaces.
func chunksOf(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' })
}

func trimPunctuation(chunk string) string {
	return strings.TrimFunc(chunk, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// asksForAll is true of the ways in which assistants fill in a query when they have none, such as * or "all test cases".
func asksForAll(text string) bool {
	const plurals, others = " all everything tests cases specs scenarios ", " test list show find get exist "
	if strings.Trim(text, "* \t\r\n") == "" {
		return true
	}
	asks := false
	for _, word := range words.Split(text) {
		if strings.Contains(plurals, " "+word+" ") {
			asks = true
		} else if !strings.Contains(others, " "+word+" ") && words.RoleOf(word) != words.Stop {
			return false
		}
	}
	return asks && !strings.ContainsAny(text, `"“`)
}

func isDigitOrDash(r rune) bool { return unicode.IsDigit(r) || unicode.Is(unicode.Dash, r) }

// named gives the cases that one word of a query points at, if it looks like an id or a key.
func (l *lexicon) named(chunk string, alone bool) []hit {
	chunk = trimPunctuation(chunk)
	if !alone && !strings.ContainsFunc(chunk, isDigitOrDash) {
		return nil
	}
	key := spec.IDKey(chunk)
	ids, err := l.idIndex()
	if err != nil || key == "" {
		l.fail(err)
		return nil
	}
	// In a sentence, a bare number is a number.
	isNumber := !strings.ContainsFunc(key, unicode.IsLetter) && !strings.Contains(key, "-")
	if isNumber && !alone {
		return nil
	}
	if owner, found := ids.find(key); found {
		return []hit{{owner.number(), namedByID}}
	}
	var named []hit
	if keys := ticketKeys(key); len(keys) == 1 && (len(keys[0]) == len(key)+1 || strings.Contains(key, "/")) {
		if t, found := l.findUsed(keys[0]); found {
			for number := range l.casesWith(t) {
				named = append(named, hit{number, namedByTicket})
			}
		}
	}
	hasDash, hasDigit := strings.Contains(key, "-"), strings.ContainsFunc(key, unicode.IsDigit)
	inCapitals := chunk == strings.ToUpper(chunk)
	if (hasDash && (hasDigit || inCapitals || strings.HasPrefix(key, "TC-"))) ||
		(alone && inCapitals && !isNumber) ||
		(hasDigit && !isNumber && (alone || strings.Contains(key, "_"))) {
		named = append(named, l.withIDFragment(key, ids)...)
	}
	return named
}

// withIDFragment prefers whole parts of ids, however padded; then a part cut short; then whole ids inside key, as in a test's name.
func (l *lexicon) withIDFragment(key string, ids idIndex) []hit {
	shapes, err := l.idShapes.Cached()
	l.fail(err)
	var named []hit
	for _, number := range withShape(shapes, idShape(key)) {
		named = append(named, hit{number, namedByFragment})
	}
	if len(named) == 0 && strings.Contains(key, "-") {
		for _, place := range ids.keys.Containing(key) {
			named = append(named, hit{ids.owner(place).number(), namedByFragment})
		}
	}
	if len(named) == 0 {
		for _, number := range withinShape(shapes, idShape(key)) {
			named = append(named, hit{number, namedByFragment})
		}
	}
	return named
}

// narrowToPhrase keeps the cases of scope in which the phrase's words stand in a row, in any of their forms.
func (l *lexicon) narrowToPhrase(scope Scope, phrase string) Scope {
	var wanted []termNumber
	for _, stem := range words.Stems(phrase) {
		t, found := l.findUsed(stem)
		if !found {
			return l.emptyScope()
		}
		containing := l.emptyScope()
		for number := range l.casesWith(t) {
			containing.add(number)
		}
		wanted, scope = append(wanted, t), scope.And(containing)
	}
	if len(wanted) < 2 {
		return scope
	}
	passing := l.emptyScope()
	window := blockfile.Window{ReadAhead: sequentialRead / 8}
	var buffer []termNumber
	for number := range scope.each(l.Len()) {
		record, err := l.texts.Record(&window, int(number))
		l.fail(err)
		for _, line := range readLines(record, &buffer) {
			if holdsRun(line, wanted) {
				passing.add(number)
				break
			}
		}
	}
	return passing
}

func holdsRun(line, run []termNumber) bool {
	for start := 0; start+len(run) <= len(line); start++ {
		if slices.Equal(line[start:start+len(run)], run) {
			return true
		}
	}
	return false
}
