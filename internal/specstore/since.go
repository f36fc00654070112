package specstore

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"ctc-mcp/internal/calendar"
	"ctc-mcp/internal/gitlab"
)

// since is a point in the past, as someone typed it.
type since struct {
	text string
	// moments are what text may mean as a date.
	moments []time.Time
}

// parseSince takes a day as its start, and a time without a zone as UTC, so that a laptop and a pipeline agree.
func parseSince(text string) (since, error) {
	s := since{text: strings.TrimSpace(text)}
	if s.text == "" || strings.HasPrefix(s.text, "-") {
		return s, fmt.Errorf("%q is not a ref or a date; give a tag, branch, commit, or a date such as 2025-01-15", s.text)
	}
	if !strings.Contains(s.text, ":") {
		for _, day := range calendar.Readings(s.text) {
			if at, err := time.Parse(time.DateOnly, day); err == nil {
				s.moments = append(s.moments, at)
			}
		}
		return s, nil
	}
	for _, clock := range []string{"T15:04", "T15:04:05", " 15:04", " 15:04:05"} {
		for _, zone := range []string{"", "Z07:00", "Z0700", " Z07:00", " Z0700", " UTC"} {
			if at, err := time.Parse(time.DateOnly+clock+zone, s.text); err == nil {
				return since{s.text, []time.Time{at}}, nil
			}
		}
	}
	return s, nil
}

// unknownRefError says that a git repository has no such ref, or no commit that old.
type unknownRefError struct{ error }

// pastSource is another source as it was. Releases are often tagged with their date, so a ref is tried first.
type pastSource struct {
	since since
	// at gives the source at a ref, or with none, its own ref at a moment.
	at func(ref string, moment time.Time) source
}

func (s pastSource) head(ctx context.Context) (head, error) {
	text, moments := s.since.text, s.since.moments
	// No ref has a space or a colon.
	if len(moments) == 0 || !strings.ContainsAny(text, " :") {
		found, err := s.at(text, time.Time{}).head(ctx)
		if !hasCause(err, gitlab.Ref) && !errors.As(err, new(unknownRefError)) {
			return found, err
		}
		if len(moments) == 0 {
			return head{}, fmt.Errorf("%w; if it is a date, write it as 2025-01-15 or 2025-01-15T09:30Z", err)
		}
	}
	if len(moments) > 1 {
		return head{}, fmt.Errorf("%q may mean %s or %s; write one of those",
			text, moments[0].Format(time.DateOnly), moments[1].Format(time.DateOnly))
	}
	return s.at("", moments[0]).head(ctx)
}
