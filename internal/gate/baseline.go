package gate

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/textfile"
)

// Baseline lists the cases that have had a test, so that a gate can notice when one loses it.
// The zero value is an empty one.
type Baseline struct {
	// header holds the comments before the first line, and footer those after the last.
	header, footer []string
	lines          []baselineLine
	crlf           bool
}

// baselineLine is one case on one platform. Its comments move with it.
type baselineLine struct {
	id       string
	platform platform.Platform
	above    []string
	beside   string
}

// ParseBaseline reads "ID PLATFORM" lines, in any encoding. path is for error messages.
func ParseBaseline(path string, data []byte) (*Baseline, error) {
	text, _ := textfile.Decode(data)
	b := &Baseline{crlf: strings.Contains(string(text), "\r\n")}
	var comments []string
	for i, row := range strings.Split(string(textfile.UnixLines(text)), "\n") {
		row = strings.TrimSpace(row)
		line, valid := parseBaselineLine(row)
		switch {
		case row == "":
		case valid:
			if len(b.lines) == 0 {
				b.header, comments = comments, nil
			}
			line.above, comments = comments, nil
			b.lines = append(b.lines, line)
		case row[0] == '#':
			comments = append(comments, row)
		default:
			return nil, fmt.Errorf("%s:%d: %.80q is not a baseline line; write an id, a space, and android or ios", path, i+1, row)
		}
	}
	if b.footer = comments; len(b.lines) == 0 {
		b.header, b.footer = comments, nil
	}
	return b, nil
}

// parseBaselineLine takes the platform from the end, since an id may hold spaces, and # too.
func parseBaselineLine(row string) (baselineLine, bool) {
	if strings.HasPrefix(row, "#") {
		return baselineLine{}, false
	}
	for end := range len(row) + 1 {
		if end < len(row) && row[end] != '#' {
			continue
		}
		entry := strings.TrimSpace(row[:end])
		split := strings.LastIndexFunc(entry, unicode.IsSpace)
		if p, err := platform.Parse(entry[max(split, 0):]); err == nil && split > 0 {
			id := strings.TrimSpace(entry[:split])
			if strings.HasPrefix(id, `\#`) {
				id = id[1:]
			}
			return baselineLine{id: id, platform: p, beside: row[end:]}, true
		}
	}
	return baselineLine{}, false
}

// Bytes is the file, sorted, in UTF-8, keeping its comments and line ends.
func (b *Baseline) Bytes() []byte {
	slices.SortStableFunc(b.lines, func(x, y baselineLine) int { return cmp.Compare(x.text(), y.text()) })
	rows := slices.Clone(b.header)
	for _, line := range b.lines {
		rows = append(append(rows, line.above...), strings.TrimSpace(line.text()+" "+line.beside))
	}
	lineEnd := "\n"
	if b.crlf {
		lineEnd = "\r\n"
	}
	return []byte(strings.Join(slices.Concat(rows, b.footer, []string{""}), lineEnd))
}

// text escapes an id such as #42, which would read as a comment.
func (l baselineLine) text() string {
	text := l.id + " " + string(l.platform)
	if strings.HasPrefix(text, "#") {
		return `\` + text
	}
	return text
}
