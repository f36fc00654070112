package authoring

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"ctc-mcp/internal/english"
	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/spec"
)

// KindNearDuplicate is the warning for a case that says nearly what another does.
const KindNearDuplicate problem.Kind = "near-duplicate"

// Cases are compared only if they agree on all rows of some band of their MinHash signatures (locality-sensitive hashing).
// A pair that shares 80% of its words does so 99.98% of the time.
const (
	bands       = 16
	rowsPerBand = 4
	// neighbours bounds the comparisons of one case in one band, so that many cases made from one template take linear time.
	neighbours = 8
)

// NearDuplicates warns of each case that nearly repeats an earlier one. Twins for different platforms,
// and a deprecated case with its successor, are meant. A problem's File is as the case has it.
func NearDuplicates(cases []spec.Case) []problem.Problem {
	vocabulary := newVocabulary()
	words := make([]caseWords, len(cases))
	var compared []int
	for i := range cases {
		if words[i] = vocabulary.wordsOf(&cases[i]); cases[i].Status != spec.Deprecated && len(words[i].all) > 0 {
			compared = append(compared, i)
		}
	}
	twins := map[int]int{}
	type member struct {
		bucket uint64
		index  int
	}
	members := make([]member, len(compared))
	for band := range bands {
		for at, i := range compared {
			members[at] = member{bandHash(words[i].all, band), i}
		}
		slices.SortFunc(members, func(a, b member) int { return cmp.Or(cmp.Compare(a.bucket, b.bucket), a.index-b.index) })
		for at, m := range members {
			for _, other := range members[max(0, at-neighbours):at] {
				if twin, found := twins[m.index]; other.bucket != m.bucket || found && twin <= other.index {
					continue
				}
				if sharePlatform(&cases[m.index], &cases[other.index]) && words[m.index].repeats(words[other.index]) {
					twins[m.index] = other.index
				}
			}
		}
	}
	var problems []problem.Problem
	for i := range cases {
		if twin, found := twins[i]; found {
			problems = append(problems, nearDuplicate(&cases[i], &cases[twin]))
		}
	}
	return problems
}

func nearDuplicate(c, twin *spec.Case) problem.Problem {
	return problem.Problem{
		Kind: KindNearDuplicate, Severity: problem.Warning, File: c.File, Line: c.Line, ID: c.ID, Suggestions: []string{twin.ID},
		Message: fmt.Sprintf("%s says nearly the same as %s (%q) at %s:%d. Make them say how they differ, or keep one.",
			c.ID, twin.ID, english.Clip(twin.Description, 80), twin.File, twin.Line),
	}
}

func sharePlatform(a, b *spec.Case) bool {
	return slices.ContainsFunc(platform.All(), func(p platform.Platform) bool { return a.AppliesTo(p) && b.AppliesTo(p) })
}

func bandHash(words wordSet, band int) uint64 {
	var hash uint64
	for row := range rowsPerBand {
		seed := mix(uint64(band*rowsPerBand + row + 1))
		least := uint64(math.MaxUint64)
		for _, word := range words {
			least = min(least, mix(word^seed))
		}
		hash = mix(hash ^ least)
	}
	return hash
}

// mix is the finalizer of SplitMix64.
func mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
