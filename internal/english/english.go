// Package english words the figures in messages.
package english

import "strconv"

// Count gives "1 case" or "2 cases".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}
