package affected

import (
	"fmt"
	"iter"
	"strings"
	"unicode"

	"ctc-mcp/internal/english"
	"ctc-mcp/internal/spec"
)

// ticketIndex has the ids of the cases of each ticket, by its key or address in capitals, for one copy of the specs.
type ticketIndex struct {
	digest string
	ids    map[string][]string
}

// ticketsOf reads every case, and so is kept until the specs change.
func (f *Finder) ticketsOf(specs Specs) (map[string][]string, error) {
	f.mu.Lock()
	index := f.tickets
	f.mu.Unlock()
	if index.ids != nil && index.digest == specs.Digest {
		return index.ids, nil
	}
	index = ticketIndex{specs.Digest, map[string][]string{}}
	err := specs.Index.Each(func(c *spec.Case) error {
		if ticket := strings.ToUpper(strings.TrimSuffix(c.Ticket(), "/")); ticket != "" {
			index.ids[ticket] = append(index.ids[ticket], c.ID)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	f.tickets = index
	return index.ids, nil
}

// namedCases gives the cases whose id, then those whose ticket, the branch or a commit names.
func (f *Finder) namedCases(changes []*Change, specs Specs) ([]touchedLink, error) {
	var byID, byTicket []touchedLink
	var tickets map[string][]string
	seen := map[string]bool{}
	for who, text := range descriptions(changes) {
		for name := range references(text) {
			upper := strings.ToUpper(name)
			if seen[upper] {
				continue
			}
			seen[upper] = true
			reason := Reason{Kind: Ticket, Detail: fmt.Sprintf("%s names %s.", who, english.Clip(name, longestTestName))}
			if _, _, found := specs.Summaries.Resolve(name); found {
				byID = append(byID, touchedLink{name, reason, true})
			}
			if tickets == nil && strings.ContainsAny(name, "-:") {
				var err error
				if tickets, err = f.ticketsOf(specs); err != nil {
					return nil, err
				}
			}
			for _, id := range tickets[upper] {
				byTicket = append(byTicket, touchedLink{id, reason, true})
			}
		}
	}
	return append(byID, byTicket...), nil
}

// descriptions gives what people wrote about the changes, each with its source.
func descriptions(changes []*Change) iter.Seq2[string, string] {
	return func(yield func(who, text string) bool) {
		for _, change := range changes {
			if !yield("The branch", change.Branch) {
				return
			}
			for _, message := range change.Messages {
				if !yield(fmt.Sprintf("Commit %.8s", message.Commit), message.Text) {
					return
				}
			}
		}
	}
}

// references gives the parts of a text that may be an id, a ticket's key or its address. In a branch's name they run on
// into other words, so fix-msg-42-retry gives each run of its parts that has a letter and a digit.
func references(text string) iter.Seq[string] {
	const mostParts = 8
	isBreak := func(r rune) bool { return r < 0x80 && !isNameByte(byte(r)) && r != '-' && r != '.' }
	return func(yield func(string) bool) {
		for field := range strings.FieldsSeq(text) {
			if at := strings.Index(field, "http"); at >= 0 && strings.Contains(field, "://") && !yield(strings.TrimRight(field[at:], "/.,;)>]")) {
				return
			}
			for word := range strings.FieldsFuncSeq(field, isBreak) {
				starts := []int{0}
				for end := 0; end <= len(word); end++ {
					if end < len(word) && !strings.ContainsAny(word[end:end+1], "-_.") {
						continue
					}
					for _, start := range starts[max(0, len(starts)-mostParts):] {
						run := word[start:end]
						if strings.ContainsFunc(run, isDigit) && strings.ContainsFunc(run, unicode.IsLetter) && !yield(run) {
							return
						}
					}
					starts = append(starts, end+1)
				}
			}
		}
	}
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }
