package affected

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"ctc-mcp/internal/english"
	"ctc-mcp/internal/scan"
)

const longestTestName = 80

// changedLinks gives the markers in a changed file whose tests were added, edited or removed, or whose shared code was edited.
func changedLinks(file *File, tree *scan.Tree, name string) []touchedLink {
	var touched []touchedLink
	add := func(link scan.Link, direct bool, format string) {
		if link.Owner == nil {
			return
		}
		detail := fmt.Sprintf(format, english.Clip(link.Test, longestTestName))
		touched = append(touched, touchedLink{link.ID, Reason{TestChanged, file.Name, detail}, direct})
	}
	if file.named || len(file.versions()) == 0 {
		for _, link := range linksIn(tree, name) {
			add(link, true, "The file of the test %q changed.")
		}
		return touched
	}
	hasMarker := func(marker string) bool { return strings.Contains(file.before, marker) }
	if len(linksIn(tree, name)) == 0 && !slices.ContainsFunc(tree.Markers, hasMarker) {
		return nil
	}
	before, after := scanText(tree, name, file.before), scanText(tree, name, file.after)
	sharedChanged := before.changedOutsideTests(file.removed) || after.changedOutsideTests(file.added)
	oldImports := removedImports(file)
	was, now := before.testsByID(), after.testsByID()
	for _, link := range after.Links {
		switch {
		case was[link.ID] == nil:
			add(link, true, "The test %q is new, or newly marked.")
		case !slices.Contains(was[link.ID], after.textOf(link)):
			add(link, true, "The test %q changed.")
		case sharedChanged:
			add(link, false, "The code around the test %q changed.")
		case hasAny(after.textOf(link), oldImports):
			add(link, false, "An import that the test %q uses changed.")
		}
	}
	for _, link := range before.Links {
		if len(now[link.ID]) < len(was[link.ID]) && !slices.Contains(now[link.ID], before.textOf(link)) {
			add(link, true, "The test %q, or its marker, was removed.")
		}
	}
	return touched
}

// removedImports gives the names that a file no longer imports from where it did.
func removedImports(file *File) map[string]bool {
	names, before, kept := map[string]bool{}, trimmedLines(file.before), setOf(trimmedLines(file.after))
	for _, i := range file.removed {
		if line := before[i]; strings.HasPrefix(line, "import ") && !kept[line] {
			names[strings.TrimSuffix(line[strings.LastIndexAny(line, ". ")+1:], ";")] = true
		}
	}
	return names
}

func hasAny(code string, names map[string]bool) bool {
	for name := range identifiers(code) {
		if names[name] {
			return true
		}
	}
	return false
}

// scannedText is one version of a test file.
type scannedText struct {
	*scan.Tree
	text  string
	lines []string
}

func scanText(tree *scan.Tree, name, text string) scannedText {
	opts := scan.Options{Markers: tree.Markers}
	var findings []*scan.Findings
	if found := scan.NewScanner(opts).Scan(name, []byte(text)); found != nil {
		findings = append(findings, found)
	}
	root := tree.Root
	root.Partial = true
	return scannedText{scan.NewTree(root, opts, findings, findings), text, trimmedLines(text)}
}

// firstLine is that of a test's first annotation or word, counted from 0.
func (s scannedText) firstLine(test *scan.Test) int {
	return strings.Count(s.text[:min(test.Offset, len(s.text))], "\n")
}

// textOf gives the source of a marker's test, without its layout.
func (s scannedText) textOf(link scan.Link) string {
	test := cmp.Or(link.Owner, &scan.Test{})
	return strings.Join(s.lines[s.firstLine(test):min(test.EndLine, len(s.lines))], "")
}

func (s scannedText) testsByID() map[string][]string {
	texts := map[string][]string{}
	for _, link := range s.Links {
		if link.Owner != nil {
			texts[link.ID] = append(texts[link.ID], s.textOf(link))
		}
	}
	return texts
}

// changedOutsideTests passes over comments, imports, markers and brackets, which come and go with the tests themselves.
func (s scannedText) changedOutsideTests(changed []int) bool {
	lines := splitSource(s.text)
	ignored := linesInTests(s.Tests, len(lines))
	for _, test := range s.Tests {
		for i := s.firstLine(test); i < test.Line; i++ {
			ignored[i] = true
		}
	}
	for _, link := range s.Links {
		ignored[link.Line-1] = true
	}
	return slices.ContainsFunc(changed, func(i int) bool {
		_, isHeader := lines[i].header()
		return !ignored[i] && !isHeader && (lines[i].inLiteral || strings.Trim(lines[i].code, "{}() \t") != "")
	})
}
