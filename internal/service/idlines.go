package service

import (
	"slices"
	"strings"

	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/textfile"
)

// IDsInLines reads a list with one id a line, or grep's output. A line that names a marker without
// being one, such as an import, holds no id.
func IDsInLines(data []byte, markers []string) []string {
	if len(markers) == 0 {
		markers = []string{scan.DefaultMarker}
	}
	text, _ := textfile.Decode(data)
	var ids []string
	for line := range strings.Lines(string(textfile.UnixLines(text))) {
		line = strings.TrimSpace(line)
		if slices.ContainsFunc(markers, func(name string) bool { return strings.Contains(line, strings.TrimPrefix(name, "@")) }) {
			ids = append(ids, scan.IDsInLine(line, markers)...)
		} else if line != "" && line != "--" {
			ids = append(ids, line)
		}
	}
	return ids
}
