package marker

import (
	"bytes"
	"slices"

	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/textfile"
)

// hasStrayPin says whether a pin that belongs to no marker stands among the comments and annotations around site.
func (d *document) hasStrayPin(site scan.Site) bool {
	start, end := d.preambleAround(site)
	name := []byte("@" + scan.PinName)
	for {
		i := bytes.Index(d.text[start:end], name)
		if i < 0 {
			return false
		}
		at := start + i
		start = at + len(name)
		called := start < end && (d.text[start] == '(' || d.text[start] == ':')
		if called && !slices.ContainsFunc(d.sites, func(s scan.Site) bool { return s.PinEnd > 0 && s.PinStart == at }) {
			return true
		}
	}
}

// preambleAround widens a marker's lines by the blank, comment and annotation lines on both sides.
func (d *document) preambleAround(site scan.Site) (start, end int) {
	start, end = site.Start-len(textfile.Lead(d.text, site.Start)), site.LineEnd
	for start > 0 {
		line := textfile.Lead(d.text, start-1)
		if !isPreamble([]byte(line)) {
			break
		}
		start -= len(line) + 1
	}
	for end < len(d.text) {
		line := d.text[end+1:]
		if i := bytes.IndexAny(line, "\r\n"); i >= 0 {
			line = line[:i]
		}
		if !isPreamble(line) {
			break
		}
		end += len(line) + 1
	}
	return start, end
}

func isPreamble(line []byte) bool {
	line = bytes.TrimSpace(line)
	return len(line) == 0 || line[0] == '/' || line[0] == '*' || line[0] == '@' && !bytes.Contains(line, []byte("{"))
}
