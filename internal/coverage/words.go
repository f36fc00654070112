package coverage

import (
	"fmt"
	"strings"

	"ctc-mcp/internal/near"
)

// parseWord finds typed among the known words, whatever its letter case and dashes.
// what completes the sentence "x is not ...".
func parseWord[Word ~string](typed, what string, known []Word) (Word, error) {
	names := make([]string, len(known))
	for i, word := range known {
		if near.Fold(string(word)) == near.Fold(typed) {
			return word, nil
		}
		names[i] = string(word)
	}
	return "", fmt.Errorf("%q is not %s; the nearest is %s. Use one of: %s",
		strings.TrimSpace(typed), what, near.Nearest(typed, names, 1)[0], strings.Join(names, ", "))
}
