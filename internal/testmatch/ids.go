package testmatch

import (
	"slices"
	"strings"
	"unicode"

	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/results"
)

// IDResolver gives the id under which to link a case, if there is a case with an id that is spelt so.
type IDResolver func(spelling string) (id string, known bool)

// ResultLink ties a case to a test in another tool, whose entries name the case's id.
type ResultLink struct {
	ID, Class, Name string
	Platform        platform.Platform
	// Root is empty if nothing was scanned.
	Root string
}

type resultLinks struct {
	links   []ResultLink
	byLinks map[ResultLink]tally
}

// ResultLinks calls visit for each, in the order of the results.
func (m *Matches) ResultLinks(visit func(ResultLink, Verdict)) {
	for _, link := range m.links {
		visit(link, m.byLinks[link].verdict())
	}
}

// linkByID links an entry, in a file that was given for a platform, to each case that it names.
func (m *Matches) linkByID(e entry) bool {
	if m.resolve == nil || len(e.File.Platforms) == 0 || e.OfRunner {
		return false
	}
	search := idSearch{resolve: m.resolve, spacesJoin: e.File.SpacesForPunctuation}
	ids := slices.Concat(search.in(e.Name), search.in(e.Class))
	search.allowDigits = true
	for _, value := range e.CaseIDs {
		if id, known := m.resolve(value); known {
			ids = append(ids, id)
		} else {
			ids = append(ids, search.in(value)...)
		}
	}
	slices.Sort(ids)
	for _, id := range slices.Compact(ids) {
		for _, p := range e.File.Platforms {
			m.addResultLink(ResultLink{ID: id, Class: e.Class, Name: e.Name, Platform: p}, e)
		}
	}
	return len(ids) > 0
}

func (m *Matches) addResultLink(link ResultLink, e entry) {
	if root := m.index.rootFor(e.File, link.Platform); root != nil {
		link.Root = root.Root.Name
		root.noteResult(link.Platform, e.File)
	}
	if m.byLinks == nil {
		m.byLinks = map[ResultLink]tally{}
	}
	sum, known := m.byLinks[link]
	if !known {
		m.links = append(m.links, link)
	}
	// With no source to show that a name stands for one run, only numbered attempts are retries.
	sum.add(e.Run, e.Retry == results.RetryRecorded)
	m.byLinks[link] = sum
}

// mostIDWords bounds the runs of letters and digits in one id.
const mostIDWords = 10

// idSearch finds ids that stand in a text as whole words.
type idSearch struct {
	resolve IDResolver
	// allowDigits admits an id of digits alone, which in a name could be any number.
	allowDigits bool
	// spacesJoin says that a space may stand for -.
	spacesJoin bool
}

// word is a run of letters and digits, as byte offsets.
type word struct{ start, end int }

func wordsOf(text string) []word {
	var words []word
	inWord := false
	for at, r := range text + " " {
		if isPart := unicode.IsLetter(r) || unicode.IsDigit(r); isPart != inWord {
			if inWord = isPart; inWord {
				words = append(words, word{start: at})
			} else {
				words[len(words)-1].end = at
			}
		}
	}
	return words
}

func (s idSearch) in(text string) []string {
	var ids []string
	for words := wordsOf(text); len(words) > 0; {
		id, length := s.atStart(text, words)
		if length > 0 && !s.goesOn(text, words, length) {
			ids = append(ids, id)
		}
		words = words[max(length, 1):]
	}
	return ids
}

// atStart gives the longest id that starts at the first word, and the number of its words.
func (s idSearch) atStart(text string, words []word) (id string, length int) {
	for length = min(len(words), mostIDWords); length > 0; length-- {
		spelling := text[words[0].start:words[length-1].end]
		if !s.allowDigits && !strings.ContainsFunc(spelling, func(r rune) bool { return !unicode.IsDigit(r) }) {
			continue
		}
		if s.spacesJoin {
			spelling = strings.ReplaceAll(spelling, " ", "_")
		}
		// An id may have underscores of its own, so they give way to hyphens one by one, from the end.
		for {
			if id, known := s.resolve(spelling); known {
				return id, length
			}
			at := strings.LastIndexByte(spelling, '_')
			if at < 0 {
				break
			}
			spelling = spelling[:at] + "-" + spelling[at+1:]
		}
	}
	return "", 0
}

// goesOn says that the id found is only the start of a longer one that no case has, as TC-1 is of TC-1-99.
func (s idSearch) goesOn(text string, words []word, length int) bool {
	if length == len(words) {
		return false
	}
	next := words[length]
	between := text[words[length-1].end:next.start]
	if between != "-" && between != "_" && between != "." || !isIDPart(text[next.start:next.end]) {
		return false
	}
	_, nextLength := s.atStart(text, words[length:])
	return nextLength == 0
}

// isIDPart is true of a number after at most two letters, as 99 and TC01 are, and step1 and 2fa are not.
func isIDPart(word string) bool {
	letters := strings.TrimRightFunc(word, unicode.IsDigit)
	return letters != word && len(letters) <= 2
}
