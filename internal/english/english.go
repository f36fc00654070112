// Package english words the figures, lists and quotations in messages.
package english

import (
	"fmt"
	"strconv"
	"strings"
)

// Count gives "1 case" or "2 cases".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// ListSome keeps a list short enough for a sentence.
func ListSome(items []string) string {
	const shown = 3
	if len(items) <= shown {
		return strings.Join(items, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(items[:shown], ", "), len(items)-shown)
}

// Clip cuts text after so many characters, and shows that it did.
func Clip(text string, longest int) string {
	count := 0
	for at := range text {
		if count++; count > longest {
			return text[:at] + "…"
		}
	}
	return text
}
