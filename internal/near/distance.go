package near

// Distance counts the insertions, deletions, replacements and swaps of neighbours that turn a into b.
// Past limit it gives limit+1. Libraries have no such cut-off, and they allocate; typo correction
// calls this for a whole vocabulary within one search.
func Distance(a, b string, limit int) int {
	const short = 48
	var aSpace, bSpace [short]rune
	x, y := appendRunes(aSpace[:0], a), appendRunes(bSpace[:0], b)
	if len(x)-len(y) > limit || len(y)-len(x) > limit {
		return limit + 1
	}
	for len(x) > 0 && len(y) > 0 && x[0] == y[0] {
		x, y = x[1:], y[1:]
	}
	width := len(y) + 1
	var rowSpace [3 * (short + 1)]int
	rows := rowSpace[:]
	if 3*width > len(rows) {
		rows = make([]int, 3*width)
	}
	older, previous, current := rows[:width], rows[width:2*width], rows[2*width:3*width]
	for j := range previous {
		previous[j] = j
	}
	for i := 1; i <= len(x); i++ {
		current[0] = i
		least := i
		for j := 1; j < width; j++ {
			cost := previous[j-1]
			if x[i-1] != y[j-1] {
				cost = 1 + min(cost, previous[j], current[j-1])
				if i > 1 && j > 1 && x[i-1] == y[j-2] && x[i-2] == y[j-1] {
					cost = min(cost, older[j-2]+1)
				}
			}
			current[j] = cost
			least = min(least, cost)
		}
		if least > limit {
			return limit + 1
		}
		older, previous, current = previous, current, older
	}
	return min(previous[len(y)], limit+1)
}

func appendRunes(runes []rune, s string) []rune {
	for _, r := range s {
		runes = append(runes, r)
	}
	return runes
}
