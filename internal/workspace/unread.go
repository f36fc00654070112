package workspace

import (
	"fmt"
	"path"
	"strings"

	"ctc-mcp/internal/english"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/textfile"
)

func mayHoldUnreadMarkers(name string) bool {
	switch path.Ext(name) {
	case ".dart", ".ts", ".tsx", ".js", ".jsx", ".mjs", ".cjs", ".kts", ".groovy", ".feature", ".yaml", ".yml":
		return true
	default:
		return false
	}
}

// unreadMarkers takes a YAML file for a test only if it is a Maestro flow, which names the app that it drives.
func unreadMarkers(name string, data []byte, markers []string) []scan.MarkerLine {
	lines := scan.MarkerLines(data, markers)
	if ext := path.Ext(name); lines != nil && (ext == ".yaml" || ext == ".yml") && !strings.Contains(textfile.Text(data), "appId") {
		return nil
	}
	return lines
}

// unreadMarkerProblem is one for each file, so that an app in another language does not flood the report.
func unreadMarkerProblem(root string, file *scannedFile) problem.Problem {
	var ids []string
	for _, line := range file.unread {
		ids = append(ids, line.IDs...)
	}
	first := file.unread[0]
	return problem.Problem{
		Kind: scan.KindUnreadMarker, Severity: problem.Warning, Root: root, File: file.name, Line: first.Line, ID: ids[0], Excerpt: first.Excerpt,
		Message: fmt.Sprintf("This file marks %s, but markers count only in Kotlin, Java, Swift and Objective-C tests. "+
			"Put the id in the test's name, and give its JUnit XML with --results android=PATH or ios=PATH.", english.ListSome(ids)),
	}
}
