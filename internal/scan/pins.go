package scan

import (
	"fmt"
	"strings"
)

// checkRevisions puts revisions in lower case. One that is malformed stays, so that its link is stale, not unpinned.
func (r *markerReader) checkRevisions(start int32, revisions []string) {
	for i, revision := range revisions {
		revisions[i] = strings.ToLower(strings.TrimSpace(revision))
		if len(revisions[i]) != 8 || strings.TrimLeft(revisions[i], "0123456789abcdef") != "" {
			r.report(start, fmt.Sprintf("%.80q is not a revision, which is 8 hex digits. "+
				"Check the test against its case, then renew the pin with ctc-mcp pin --id.", revision))
		}
	}
}

// attachPins gives each pin to the markers that end on the line above it.
func (r *markerReader) attachPins() {
	next := 0
	for i := range r.pins {
		pin := &r.pins[i]
		first := next
		for next < len(r.markers) && r.markers[next].start < pin.start {
			next++
		}
		if next == first || !r.standsAbove(r.markers[next-1], pin) {
			if pin.values != nil {
				r.report(pin.start, "This pin has no marker on the line above it, so it pins nothing. Move it there, or delete it.")
			}
			continue
		}
		line := r.line(r.markers[next-1].end)
		for m := next - 1; m >= first && r.line(r.markers[m].end) == line; m-- {
			r.markers[m].pin = pin
		}
	}
}

// standsAbove also accepts a pin right below the block comment that holds the marker.
func (r *markerReader) standsAbove(marker mark, pin *mark) bool {
	end := marker.end
	if comment, ok := r.commentAround(marker.end - 1); ok && comment.end <= pin.start {
		end = comment.end
	}
	return r.line(pin.start)-r.line(end) <= 1
}
