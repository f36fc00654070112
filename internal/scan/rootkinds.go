package scan

import "ctc-mcp/internal/problem"

// The kinds of problem that only the scan of a whole root reports.
const (
	// KindUnreadMarker is a marker in a kind of file whose tests are not read.
	KindUnreadMarker problem.Kind = "unread-marker"
	// KindIgnoredFile is a marked file that git ignores, so that it counts here and not in another checkout.
	KindIgnoredFile problem.Kind = "ignored-file"
)
