package filetree

import (
	"strings"

	"ctc-mcp/internal/repo"
	"ctc-mcp/internal/textfile"
)

// Lines gives the lines of a source file from first to last, counted from 1, less the first one's indentation.
// It is empty if the file cannot be read.
func Lines(root repo.Root, file string, first, last int) string {
	data, err := readSource(root.Abs(file), nil)
	text, _ := textfile.Decode(data)
	lines := strings.Split(string(textfile.UnixLines(text)), "\n")
	if err != nil || first < 1 || first > last || last > len(lines) {
		return ""
	}
	lines = lines[first-1 : last]
	indent := textfile.Indent(lines[0])
	for i := range lines {
		lines[i] = strings.TrimPrefix(lines[i], indent)
	}
	return strings.Join(lines, "\n")
}
