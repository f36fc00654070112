package repo

import (
	"fmt"
	"regexp"
	"strings"
	"sync"
	"time"
)

var (
	timeOfDay = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)[T ]\d{1,2}:\d\d.*$`) })
	ordinal   = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)(\d)(?:st|nd|rd|th)\b|\b(sep)t\b`) })
)

// lastDay reads a waiver's until as YYYY-MM-DD. Day and month may come in either order if only one makes sense.
func lastDay(given string) (string, error) {
	text := ordinal().ReplaceAllString(timeOfDay().ReplaceAllString(strings.TrimSpace(given), ""), "$1$2")
	text = strings.Join(strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" -/.,", r) }), " ")
	day := ""
	for _, layout := range []string{"2006 1 2", "20060102", "2 1 2006", "1 2 2006", "2 Jan 2006", "2 January 2006", "Jan 2 2006", "January 2 2006"} {
		parsed, err := time.Parse(layout, text)
		if err != nil {
			continue
		}
		reading := parsed.Format(time.DateOnly)
		if day != "" && day != reading {
			return "", fmt.Errorf("until is %q, which is ambiguous: it may be %s or %s. Write it as one of those", given, day, reading)
		}
		day = reading
	}
	if day == "" {
		return "", fmt.Errorf("until is %q, which is not a date. Write it as YYYY-MM-DD, such as 2027-06-30", given)
	}
	return day, nil
}
