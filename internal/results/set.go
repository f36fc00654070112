package results

import (
	"time"

	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/problem"
)

// The kinds of problem that loading reports.
const (
	// KindIncomplete is a run that died, or a file that may lack results: a failure could be hidden.
	KindIncomplete problem.Kind = "incomplete-results"
	// KindUnread is results that were seen and passed over.
	KindUnread problem.Kind = "unread-results"
)

// Set is everything that some result paths hold.
type Set struct {
	// Files are the result files that were read, and Runs their test entries, in order.
	Files []*File
	Runs  []Run
	// Checklists are the .csv, .tsv and .xlsx files among the paths. They are not opened.
	Checklists []Checklist
	// Platforms are those that paths were given for, as in android=PATH.
	Platforms []platform.Platform
}

// Checklist is a file that may hold the outcomes of manual runs.
type Checklist struct {
	// Path opens the file. Name is for messages, and is never absolute.
	Path, Name string
	// Named says that the user gave this very file. One found in a folder or by a glob may be any spreadsheet.
	Named bool
	// Platform is the one that its path was given for, if any.
	Platform platform.Platform
}

// RanAt is the latest time that a file gives for its run; zero if none gives one.
func (s *Set) RanAt() time.Time {
	var latest time.Time
	for _, file := range s.Files {
		if file.RanAt.After(latest) {
			latest = file.RanAt
		}
	}
	return latest
}
