package service

import (
	"slices"
	"strings"

	"ctc-mcp/internal/repo"
	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/textfile"
)

// IDsInLines reads a list with one id a line, or grep's output. A line that names a marker without
// being one, such as an import, holds no id. Unread are the lines that open a marker and yet give no id.
// With no markers, they are the usual one and those of the repository in the working directory.
func IDsInLines(data []byte, markers []string) (ids, unread []string) {
	if len(markers) == 0 {
		markers = append([]string{scan.DefaultMarker}, ownMarkers(repo.ProjectHere())...)
	}
	for line := range strings.Lines(textfile.Text(data)) {
		line = strings.TrimSpace(line)
		holds := func(before, after string) bool {
			return slices.ContainsFunc(markers, func(name string) bool { return strings.Contains(line, before+strings.TrimPrefix(name, "@")+after) })
		}
		if holds("", "") {
			found := scan.IDsInLine(line, markers)
			if ids = append(ids, found...); len(found) == 0 && holds("@", "(") {
				unread = append(unread, clip(line))
			}
		} else if line != "" && line != "--" {
			ids = append(ids, line)
		}
	}
	return ids, unread
}
