package repo

import (
	"fmt"
	"strings"

	"ctc-mcp/internal/calendar"
)

// lastDay reads a waiver's until as YYYY-MM-DD. Day and month may come in either order if only one makes sense.
func lastDay(given string) (string, error) {
	switch readings := calendar.Readings(strings.TrimSpace(given)); len(readings) {
	case 0:
		return "", fmt.Errorf("until is %q, which is not a date; write it as YYYY-MM-DD, such as 2027-06-30", given)
	case 1:
		return readings[0], nil
	default:
		return "", fmt.Errorf("until is %q, which is ambiguous: it may be %s or %s; write it as one of those", given, readings[0], readings[1])
	}
}
