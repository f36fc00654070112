package near

import (
	"fmt"
	"strings"
)

// ParseWord finds typed among the known words, whatever its letter case and dashes.
// what completes the sentence "x is not ...".
func ParseWord[Word ~string](typed, what string, known []Word) (Word, error) {
	names := make([]string, len(known))
	for i, word := range known {
		if Fold(string(word)) == Fold(typed) {
			return word, nil
		}
		names[i] = string(word)
	}
	meant := ""
	if word, isTypo := Typo(typed, names); isTypo {
		meant = fmt.Sprintf(" (did you mean %s?)", word)
	}
	return "", fmt.Errorf("%q is not %s%s; use one of: %s", strings.TrimSpace(typed), what, meant, strings.Join(names, ", "))
}
