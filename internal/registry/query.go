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
	// phrases must each stand in a case, word for word.
	phrases []string
	// text is what is left to rank by.
	text string
}

func (l *lexicon) parse(text string) query {
	var q query
	var rest []string
	pieces := strings.Split(strings.NewReplacer("“", `"`, "”", `"`, "„", `"`).Replace(text), `"`)
	alone := len(strings.Fields(text)) == 1
	for i, piece := range pieces {
		if quoted := i%2 == 1 && i < len(pieces)-1; quoted && len(strings.Fields(piece)) > 1 {
			q.phrases, rest = append(q.phrases, piece), append(rest, piece)
			continue
		}
		for chunk := range strings.FieldsSeq(piece) {
			named := l.named(chunk, alone)
			q.named = append(q.named, named...)
			if len(named) > 0 && strings.ContainsFunc(chunk, isDigitOrDash) {
				continue
			}
			// A key that no case has must not find every case that has one of its parts.
			if quoted := i%2 == 1 && i < len(pieces)-1; len(named) == 0 && (quoted || (alone && len(ticketKeys(chunk)) > 0)) {
				q.phrases = append(q.phrases, chunk)
			}
			rest = append(rest, chunk)
		}
	}
	q.text = strings.Join(rest, " ")
	return q
}

func isDigitOrDash(r rune) bool { return unicode.IsDigit(r) || unicode.Is(unicode.Dash, r) }

// named gives the cases that one word of a query points at, if it looks like an id or a key.
func (l *lexicon) named(chunk string, alone bool) []hit {
	chunk = strings.TrimFunc(chunk, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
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
	if (hasDash && (hasDigit || inCapitals || strings.HasPrefix(key, "TC-"))) || (alone && inCapitals && !isNumber) || (alone && hasDigit && !isNumber) {
		named = append(named, l.withIDFragment(key, ids)...)
	}
	return named
}

// withIDFragment prefers whole parts of ids, however padded; a part cut short is the last resort.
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
		holders := l.emptyScope()
		for number := range l.casesWith(t) {
			holders.add(number)
		}
		wanted, scope = append(wanted, t), scope.And(holders)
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
