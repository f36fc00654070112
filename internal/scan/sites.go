package scan

import "ctc-mcp/internal/textfile"

// Site is where a marker stands in a file's text, for those who write to it. Offsets are in bytes.
type Site struct {
	IDs []string
	// Start is the marker's @. LineEnd is where the line of its last argument ends, before any CR or LF.
	Start, LineEnd int
	// InBlockComment says that the line after LineEnd starts within a block comment.
	InBlockComment bool
	// Pins are the revisions of the pin from PinStart to PinEnd. With no pin, all are zero.
	Pins             []string
	PinStart, PinEnd int
	// Test names what the marker stands on, if that is a test as far as this one file can tell.
	Test string
}

// Sites lists the markers of a file's text, which is UTF-8 with no byte order mark.
func Sites(file string, text []byte, markers []string) []Site {
	r := newMarkerReader(markers)
	r.parse(languageOf(file), textfile.WithoutLoneCR(text))
	r.read()
	sites := make([]Site, len(r.markers))
	for i, owner := range r.owners() {
		marker := r.markers[i]
		end := int32(len(text))
		if line := r.line(marker.end); line < len(r.lineStarts) {
			end = r.lineStarts[line] - 1
		}
		_, inComment := r.commentAround(end)
		if r.text[end-1] == '\r' {
			end--
		}
		sites[i] = Site{IDs: marker.values, Start: int(marker.start), LineEnd: int(end), InBlockComment: inComment}
		if pin := marker.pin; pin != nil {
			sites[i].Pins, sites[i].PinStart, sites[i].PinEnd = pin.values, int(pin.start), int(pin.end)
		}
		if owner.why == attached {
			sites[i].Test = r.tests[owner.test].Name
		}
	}
	return sites
}
