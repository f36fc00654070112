package spec

import (
	"cmp"
	"strings"
)

// AboveP1 says whether p is more urgent than P1: P0, Blocker, Critical or Highest, in any letter case.
func (p Priority) AboveP1() bool { return p.rank() < numberedRank }

// The ranks of priorities after those above P1.
const (
	numberedRank = 3 + iota
	otherRank
	noRank
)

func (p Priority) rank() int {
	is := func(word string) bool { return strings.EqualFold(string(p), word) }
	switch {
	case is("P0"), is("0"):
		return 0
	case is("Blocker"):
		return 1
	case is("Critical"), is("Highest"):
		return 2
	case p == "":
		return noRank
	case len(p) > 1 && p[0] == 'P' && leadingDigits(string(p[1:])) == string(p[1:]):
		return numberedRank
	default:
		return otherRank
	}
}

// ComparePriorities puts the most urgent first: P0, Blocker, Critical, Highest, P1, P2 and so on, then other words, then none.
func ComparePriorities(a, b Priority) int {
	return cmp.Or(cmp.Compare(a.rank(), b.rank()), CompareIDs(string(a), string(b)))
}
