// Package calendar reads dates as people write them.
package calendar

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
)

var (
	timeOfDay = sync.OnceValue(func() *regexp.Regexp {
		const (
			clock  = `(?:t|\s|\bat\s)\s*\d{1,2}:\d\d(?::\d\d(?:[.,]\d+)?)?(?:\s*[ap]\.?m\b\.?)?`
			zone   = `(?:\s*[a-z]+/[a-z_/]+|\s*[a-z]{1,4}\b)?(?:\s*[+-]\d\d?(?::?\d\d)?)?`
			remark = `(?:\s*\([^)]*\)|\[[^]]*\]|\s+[a-z]{3,4}$)?`
		)
		return regexp.MustCompile(clock + zone + remark + `|t\d{6}z?$`)
	})
	dateParts = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(\d+)(?:st|nd|rd|th)?|([a-zÀ-ɏ]+)`) })
)

// Readings lists the ISO dates that text may mean. A timestamp gives its date as typed, whatever its zone.
func Readings(text string) []string {
	const longest = 80
	if _, err := time.Parse(time.DateOnly, text); err == nil {
		return []string{text}
	}
	if len(text) > longest {
		return nil
	}
	numbers, month, ok := splitDate(timeOfDay().ReplaceAllString(strings.ToLower(text), " "))
	isYear := func(i int) bool { return len(numbers[i]) == len("2006") }
	switch {
	case !ok:
		return nil
	case month != "" && len(numbers) == 2 && isYear(0):
		return validDates([3]string{numbers[0], month, numbers[1]})
	case month != "" && len(numbers) == 2 && isYear(1):
		return validDates([3]string{numbers[1], month, numbers[0]})
	case month != "":
		return nil
	case len(numbers) == 1 && len(numbers[0]) == len("20060102"):
		return validDates([3]string{numbers[0][:4], numbers[0][4:6], numbers[0][6:]})
	case len(numbers) == 3 && isYear(0):
		return validDates([3]string(numbers))
	case len(numbers) == 3 && isYear(2):
		return validDates([3]string{numbers[2], numbers[0], numbers[1]}, [3]string{numbers[2], numbers[1], numbers[0]})
	default:
		return nil
	}
}

// splitDate gives a date's numbers, and the number of its month if that is a word.
func splitDate(text string) (numbers []string, month string, ok bool) {
	for _, part := range dateParts().FindAllStringSubmatch(text, -1) {
		number, word := part[1], part[2]
		abbreviates := func(name fmt.Stringer) bool {
			return len(word) >= len("jan") && strings.HasPrefix(strings.ToLower(name.String()), word)
		}
		known := word == "of"
		for day := time.Sunday; day <= time.Saturday; day++ {
			known = known || abbreviates(day)
		}
		for m := time.January; m <= time.December && month == ""; m++ {
			if abbreviates(m) {
				month, known = strconv.Itoa(int(m)), true
			}
		}
		if number != "" {
			numbers = append(numbers, number)
		} else if !known {
			return nil, "", false
		}
	}
	return numbers, month, true
}

// validDates keeps the year, month and day triples that exist.
func validDates(candidates ...[3]string) []string {
	var dates []string
	for _, parts := range candidates {
		if date, err := time.Parse("2006-1-2", strings.Join(parts[:], "-")); err == nil {
			dates = append(dates, date.Format(time.DateOnly))
		}
	}
	return slices.Compact(dates)
}
