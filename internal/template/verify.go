package template

import (
	"slices"
	"strings"

	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/textfile"
)

// verify scans a skeleton as coverage will, and fills in its Method. One that would count before it is
// written is refused. Any other is the team's choice, and is handed out with what is wrong with it.
func verify(skeleton Skeleton, c *spec.Case, marker string) (Skeleton, *finding) {
	const todoHint = `End it with a call that fails with the message "{{.Todo}}"`
	links := scan.File(skeleton.FileName, []byte(skeleton.Code), scan.Options{Markers: []string{marker}}).Links
	switch {
	case skeleton.Code == "":
		return Skeleton{}, fatalf(0, "The template writes nothing. Fill it in, or delete it to use the built-in one")
	case slices.ContainsFunc(links, func(link scan.Link) bool { return link.State == scan.Active }):
		return Skeleton{}, fatalf(0,
			"The test has no %s in its code, so it would count as coverage before it is written. %s", scan.UnfinishedTag, todoHint)
	}
	skeleton.Method = skeleton.Code
	link, f := onlyLink(links, c.ID, marker)
	if f != nil {
		return skeleton, f
	}
	method, found := cutMethod(skeleton.Code, link)
	if found {
		skeleton.Method = method
	}
	switch {
	case !holdsTodo(skeleton.Method):
		f = nonFatalf(problem.Error,
			"The test has no %s in its code, so it could count as coverage before it is finished. %s", scan.UnfinishedTag, todoHint)
	case !slices.Contains(link.Pins, spec.Revision(c)):
		f = nonFatalf(problem.Warning,
			"The test has no pin, so nobody will be told when its spec changes. Put {{.Pin}} on the line after the marker")
	case !found:
		f = nonFatalf(problem.Warning, "The end of the test cannot be found, so method holds the whole file. "+
			"Put the test's closing brace on a line of its own, indented like its start")
	}
	return skeleton, f
}

func onlyLink(links []scan.Link, id, marker string) (scan.Link, *finding) {
	switch {
	case len(links) > 1:
		return scan.Link{}, nonFatalf(problem.Error, "The skeleton has %d markers. Write one test, under one {{.Marker}}", len(links))
	case len(links) == 0 || spec.IDKey(links[0].ID) != spec.IDKey(id):
		return scan.Link{}, nonFatalf(problem.Error, "The skeleton has no @%s marker for its case, so the test would count for nothing. "+
			"Put {{.Marker}} on a line above the test", marker)
	case links[0].Owner == nil:
		return scan.Link{}, nonFatalf(problem.Error, "The marker is not above a test. Put {{.Marker}} right above a function with @Test, "+
			"or an XCTest method named {{.Name}}")
	default:
		return links[0], nil
	}
}

// cutMethod takes the test with the annotations and comments that touch it, and removes its indentation.
func cutMethod(code string, link scan.Link) (method string, found bool) {
	lines := slices.Collect(strings.Lines(code))
	first := min(link.Line, link.Owner.Line) - 1
	for first > 0 && isPreamble(lines[first-1]) {
		first--
	}
	indent := textfile.Indent(lines[link.Owner.Line-1])
	var text strings.Builder
	for i := first; i < len(lines); i++ {
		text.WriteString(strings.TrimPrefix(lines[i], indent))
		if i >= link.Owner.Line && strings.TrimSpace(lines[i]) == "}" && strings.HasPrefix(lines[i], indent+"}") {
			return text.String(), true
		}
	}
	return "", false
}

// isPreamble says whether a line is a comment or only annotations, unlike "@get:Rule val rule = Rule()".
func isPreamble(line string) bool {
	text := strings.TrimLeft(line, " \t")
	if strings.HasPrefix(text, "@") {
		return !slices.ContainsFunc(strings.Fields(text), func(word string) bool {
			return slices.Contains([]string{"class", "struct", "fun", "func", "val", "var", "let"}, word)
		})
	}
	return isComment(text)
}

func isComment(line string) bool {
	text := strings.TrimLeft(line, " \t")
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
