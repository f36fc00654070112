package registry

import (
	"iter"
	"slices"
)

// Scope is a set of one snapshot's cases. The zero value is all of them.
type Scope struct{ bits []uint64 }

func (s *Snapshot) emptyScope() Scope { return Scope{make([]uint64, s.Len()/64+1)} }

// IsAll is true when nothing narrows the scope.
func (s Scope) IsAll() bool { return s.bits == nil }

func (s Scope) has(n caseNumber) bool { return s.IsAll() || s.bits[n/64]&(1<<(n%64)) != 0 }

func (s Scope) add(n caseNumber) { s.bits[n/64] |= 1 << (n % 64) }

// And gives the cases that are in both.
func (s Scope) And(other Scope) Scope {
	if s.IsAll() {
		return other
	}
	both := Scope{slices.Clone(s.bits)}
	for i, word := range other.bits {
		both.bits[i] &= word
	}
	return both
}

func (s Scope) each(total int) iter.Seq[caseNumber] {
	return func(yield func(caseNumber) bool) {
		for n := range caseNumber(total) {
			if s.has(n) && !yield(n) {
				return
			}
		}
	}
}
