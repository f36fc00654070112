package manual

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"ctc-mcp/internal/calendar"
)

const revisionLength = 8

// RevisionCell is a revision as the checklist holds it. One like 123456e7 gets an apostrophe, or a spreadsheet would
// take it for a number and save 1.23E+12.
func RevisionCell(revision string) string {
	if _, err := strconv.ParseFloat(revision, 64); strings.Contains(revision, "e") && !errors.Is(err, strconv.ErrSyntax) {
		return "'" + revision
	}
	return revision
}

// parseRevision restores the leading zeros that a spreadsheet drops from a revision of digits alone.
func parseRevision(text string) string {
	if text != "" && strings.Trim(text, "0123456789") == "" {
		return strings.Repeat("0", max(revisionLength-len(text), 0)) + text
	}
	return text
}

// shortYear is the end of 3/4/26 or 4-Mar-26, with any time after it, as Excel saves dates by default.
var shortYear = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(\w{1,3}[-/. ]\w{1,3}[-/. ])(\d\d)\b`) })

// readDate gives the days that a cell may mean.
func (r *reader) readDate(text string) []string {
	dates := calendar.Readings(shortYear().ReplaceAllString(text, "${1}20${2}"))
	// A date cell that has lost its format holds the days since the end of 1899.
	if days, err := strconv.ParseFloat(text, 64); err == nil && days > 36526 && days < 73051 {
		dates = []string{time.Date(1899, 12, 30+int(days), 0, 0, 0, 0, time.UTC).Format(time.DateOnly)}
	}
	slices.Sort(dates)
	if len(dates) == 2 && dates[0] <= r.tomorrow && dates[1] > r.tomorrow {
		return dates[:1]
	}
	return dates
}
