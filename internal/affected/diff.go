package affected

import (
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff/lcs"
)

// diffLines gives the places of the lines that only before has, and of those that only after has. Empty lines are passed over.
func diffLines(before, after []string) (removed, added []int) {
	// The search for a common subsequence gives up after some dozens of edits, so it gets only the lines that both sides have.
	oldLines, oldPlaces, removed := sharedLines(before, after)
	newLines, newPlaces, added := sharedLines(after, before)
	for _, d := range lcs.DiffLines(oldLines, newLines) {
		removed, added = append(removed, oldPlaces[d.Start:d.End]...), append(added, newPlaces[d.ReplStart:d.ReplEnd]...)
	}
	slices.Sort(removed)
	slices.Sort(added)
	return removed, added
}

// sharedLines splits lines into those that other has too, with their places, and the places of the rest.
func sharedLines(lines, other []string) (shared []string, places, own []int) {
	inOther := setOf(other)
	for i, line := range lines {
		switch {
		case line == "":
		case inOther[line]:
			shared, places = append(shared, line), append(places, i)
		default:
			own = append(own, i)
		}
	}
	return shared, places, own
}

func setOf(items []string) map[string]bool {
	set := make(map[string]bool, len(items))
	for _, item := range items {
		set[item] = true
	}
	return set
}

// joinMoves makes one file of each deleted and added one that share most of their text, as git does to find renames.
func joinMoves(files []*File) []*File {
	// A line that many deleted files have, such as a licence's, tells nothing and would make this quadratic.
	const mostOwners = 8
	owners := map[string][]*File{}
	for _, f := range files {
		if f.isGone {
			for line := range setOf(trimmedLines(f.before)) {
				owners[line] = append(owners[line], f)
			}
		}
	}
	moved := map[*File]bool{}
	for _, f := range files {
		if !f.isNew {
			continue
		}
		var best *File
		votes := map[*File]int{}
		for _, line := range trimmedLines(f.after) {
			if line == "" || len(owners[line]) > mostOwners {
				continue
			}
			for _, old := range owners[line] {
				if votes[old] += len(line); !moved[old] && votes[old] > votes[best] {
					best = old
				}
			}
		}
		if best != nil && similar(best.before, f.after) {
			moved[best], f.OldName, f.before, f.isNew = true, best.Name, best.before, false
			f.compare()
		}
	}
	return slices.DeleteFunc(files, func(f *File) bool { return moved[f] })
}

// similar says that at least half of the longer text is in lines that both have.
func similar(a, b string) bool {
	left, shared := map[string]int{}, 0
	for line := range strings.Lines(a) {
		left[line]++
	}
	for line := range strings.Lines(b) {
		if left[line]--; left[line] >= 0 {
			shared += len(line)
		}
	}
	return 2*shared >= max(len(a), len(b))
}
