package template

import (
	"slices"
	"strings"

	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/spec"
)

// readBack scans a skeleton as coverage will, so that no template gives a test that is lost or counts too early,
// and fills in its Method.
func readBack(skeleton Skeleton, c *spec.Case, marker string) (Skeleton, *fault) {
	link, f := onlyLink(skeleton, c.ID, marker)
	if f != nil {
		return Skeleton{}, f
	}
	if skeleton.Method, f = cutMethod(skeleton.Code, link); f != nil {
		return Skeleton{}, f
	}
	if link.State == scan.Active || !holdsTodo(skeleton.Method) {
		return Skeleton{}, faultf(0, "The test has no %s in its code, so it could count as coverage before it is written. "+
			`End it with a call that fails with the message "{{.Todo}}"`, scan.UnfinishedTag)
	}
	if !slices.Contains(link.Pins, spec.Revision(c)) {
		return skeleton, &fault{severity: problem.Warning,
			message: "The test has no pin, so nobody will be told when its spec changes. Put {{.Pin}} on the line after the marker"}
	}
	return skeleton, nil
}

func onlyLink(skeleton Skeleton, id, marker string) (scan.Link, *fault) {
	links := scan.File(skeleton.FileName, []byte(skeleton.Code), scan.Options{Markers: []string{marker}}).Links
	switch {
	case len(links) > 1:
		return scan.Link{}, faultf(0, "The skeleton has %d markers. Write one test, under one {{.Marker}}", len(links))
	case len(links) == 0 || spec.IDKey(links[0].ID) != spec.IDKey(id):
		return scan.Link{}, faultf(0, "The skeleton has no @%s marker for its case, so the test would count for nothing. "+
			"Put {{.Marker}} on a line above the test", marker)
	case links[0].Owner == nil || links[0].Owner.Line < links[0].Line:
		return scan.Link{}, faultf(0, "The marker is not above a test. Put {{.Marker}} right above a function with @Test, "+
			"or an XCTest method named {{.Name}}")
	default:
		return links[0], nil
	}
}

// cutMethod takes the test with the annotations and comments that touch it, and removes the marker's indentation.
func cutMethod(code string, link scan.Link) (string, *fault) {
	lines := slices.Collect(strings.Lines(code))
	first := link.Line - 1
	indent, _ := splitIndent(lines[first])
	for first > 0 && isPreamble(lines[first-1]) {
		first--
	}
	var method strings.Builder
	for i := first; i < len(lines); i++ {
		method.WriteString(strings.TrimPrefix(lines[i], indent))
		if i >= link.Owner.Line && strings.TrimSpace(lines[i]) == "}" && strings.HasPrefix(lines[i], indent+"}") {
			return method.String(), nil
		}
	}
	return "", faultf(0, "The end of the test cannot be found. Put its closing brace on a line of its own, indented like the marker")
}

func splitIndent(line string) (indent, rest string) {
	rest = strings.TrimLeft(line, " \t")
	return line[:len(line)-len(rest)], rest
}

// isPreamble says whether a line is a comment or only annotations, unlike "@get:Rule val rule = Rule()".
func isPreamble(line string) bool {
	_, text := splitIndent(line)
	if strings.HasPrefix(text, "@") {
		return !slices.ContainsFunc(strings.Fields(text), func(word string) bool {
			return slices.Contains([]string{"class", "struct", "fun", "func", "val", "var", "let"}, word)
		})
	}
	return isComment(text)
}

func isComment(line string) bool {
	_, text := splitIndent(line)
	return strings.HasPrefix(text, "/") || strings.HasPrefix(text, "*")
}

func holdsTodo(method string) bool {
	for line := range strings.Lines(method) {
		if strings.Contains(line, scan.UnfinishedTag) && !isComment(line) {
			return true
		}
	}
	return false
}
