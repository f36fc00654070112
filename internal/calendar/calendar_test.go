package calendar_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"ctc-mcp/internal/calendar"
)

func TestReadings(t *testing.T) {
	rows := map[string][]string{
		"2025-01-15": {
			"2025-01-15", "2025-1-15", "2025/01/15", "2025.01.15", "20250115", "2025年1月15日", "2025–01–15",
			"15 Jan 2025", "January 15, 2025", "15th of January 2025", "15-JAN-2025", "Jan. 15 2025", "2025 Jan 15",
			"15/01/2025", "1/15/2025", "15.01.2025", "Wednesday, 15 January 2025",
			"2025-01-15T23:30:00-08:00", "2025-01-15T10:00:00Z", "20250115T100000Z", "2025-01-15 10:00:00.123 +0100",
			"1/15/2025 3:04 PM", "January 15, 2025 at 3:04 p.m.", "Wed, 15 Jan 2025 10:00:00 GMT", "Wed Jan 15 10:00:00 UTC 2025",
			"2025-01-15 10:00 Europe/Berlin", "2025-01-15T10:00:00+01:00[Europe/Berlin]", "2025-01-15 10:00:00 +0000 UTC",
			"Wed Jan 15 2025 10:00:00 GMT+0100 (Central European Standard Time)",
		},
		"2025-03-03":            {"03/03/2025"},
		"2025-09-01":            {"1 Sept 2025"},
		"2024-02-29":            {"29 Feb 2024"},
		"2025-03-04 2025-04-03": {"03/04/2025", "3.4.2025", "03-04-2025 10:00"},
		"": {
			"", "soon", "45672", "1736899200", "15/01/25", "15-Jan-25", "January 2025", "Jan 15", "2025-02-29", "2025-15-01", "13/13/2025",
			"15 Jan Feb 2025", "before 2025-01-15", "2025-01-15 - 2025-01-20", "15 janvier 2025", "2025-01-15" + strings.Repeat(" ", 100),
		},
	}
	for want, spellings := range rows {
		for _, spelling := range spellings {
			if got := strings.Join(calendar.Readings(spelling), " "); got != want {
				t.Errorf("%q gave %q, want %q", spelling, got, want)
			}
		}
	}
}

func TestEveryDayOfALeapYearReadsBack(t *testing.T) {
	layouts := []string{"2006/01/02", "2 Jan 2006", "Monday, January 2, 2006", time.RFC3339, time.RFC1123Z, time.UnixDate, time.ANSIC}
	for day := time.Date(2024, 1, 1, 23, 59, 0, 0, time.UTC); day.Year() == 2024; day = day.AddDate(0, 0, 1) {
		for _, layout := range layouts {
			if got := calendar.Readings(day.Format(layout)); !slices.Equal(got, []string{day.Format(time.DateOnly)}) {
				t.Errorf("%q gave %q", day.Format(layout), got)
			}
		}
	}
}
