package marker

import (
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"ctc-mcp/internal/repo"
	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/textfile"
)

// Request asks for one test to be marked with one id.
type Request struct {
	// File is from the root. Line and Test are the test's, as a scan gave them.
	File     string
	Line     int
	Test, ID string
	// Within, unless empty, is what the function of that name gave for the test.
	Within string
}

// Within names the class and the blocks around a test, which tell it from others of its name.
func Within(test *scan.Test) string {
	names := append([]string{test.Class}, test.Containers...)
	return strings.Join(slices.DeleteFunc(names, func(name string) bool { return name == "" }), " > ")
}

// ScanFunc scans the paths of a root.
type ScanFunc func(repo.Root) (*scan.Tree, error)

// Link plans the edits that mark tests, with the marker that their file imports or else the scan's first. A test that
// has the id already is left alone. If any request cannot be met there are no edits, and the error lists them all.
func Link(root repo.Root, scanRoot ScanFunc, requests []Request) ([]Edit, error) {
	var errs []error
	byFile := map[string][]Request{}
	for _, request := range requests {
		file, err := request.check(root)
		if err != nil {
			errs = append(errs, err)
			continue
		}
		byFile[file] = append(byFile[file], request)
	}
	if len(byFile) == 0 {
		return nil, errors.Join(errs...)
	}
	root.Paths, root.Partial = slices.Sorted(maps.Keys(byFile)), true
	tree, err := scanRoot(root)
	if err != nil {
		return nil, err
	}
	l := newLinker(tree)
	var edits []Edit
	for _, file := range root.Paths {
		edit, err := l.link(file, byFile[file])
		errs = append(errs, err)
		if edit.Markers > 0 {
			edits = append(edits, edit)
		}
	}
	if err := errors.Join(errs...); err != nil {
		return nil, err
	}
	return edits, nil
}

// check gives the true path of the request's file, from the root.
func (r Request) check(root repo.Root) (string, error) {
	breaksComment := func(c rune) bool { return unicode.IsControl(c) || unicode.In(c, unicode.Zl, unicode.Zp) }
	if strings.TrimSpace(r.ID) == "" || strings.ContainsFunc(r.ID, breaksComment) {
		return "", fmt.Errorf("%s:%d: %q cannot be written in a marker; give an id that is one line of text", r.File, r.Line, r.ID)
	}
	outside := fmt.Errorf("%q is not a path inside the root %s; give it from the root, as suggest does", r.File, root.Name)
	if !filepath.IsLocal(filepath.FromSlash(r.File)) {
		return "", outside
	}
	target, err := filepath.EvalSymlinks(root.Abs(r.File))
	if err != nil {
		return "", fmt.Errorf("%s is not in the root %s, so its test %q is no longer there; run suggest again, and link from the same root",
			r.File, root.Name, r.Test)
	}
	file, inside := root.Rel(target)
	if !inside {
		return "", outside
	}
	if !repo.IsSource(filepath.Base(target)) {
		return "", fmt.Errorf("%s is not a Kotlin, Java, Swift or Objective-C file; remove it from the list", r.File)
	}
	return file, nil
}

type linker struct {
	tree  *scan.Tree
	tests map[testName][]*scan.Test
	marks map[mark]bool
}

type testName struct{ file, name string }

// mark is a test with the key of an id that it has.
type mark struct {
	test *scan.Test
	id   string
}

func newLinker(tree *scan.Tree) linker {
	l := linker{tree, map[testName][]*scan.Test{}, map[mark]bool{}}
	for _, test := range tree.Tests {
		name := testName{test.File, test.Name}
		l.tests[name] = append(l.tests[name], test)
	}
	for _, link := range tree.Links {
		l.marks[mark{link.Owner, spec.IDKey(link.ID)}] = true
	}
	return l
}

func (l linker) link(file string, requests []Request) (Edit, error) {
	var errs []error
	var d *document
	for _, request := range requests {
		test, err := l.find(file, request)
		wanted := mark{test, spec.IDKey(request.ID)}
		if errs = append(errs, err); err != nil || l.marks[wanted] {
			continue
		}
		l.marks[wanted] = true
		if d == nil {
			if d, err = open(l.tree.Root, file, l.tree.Markers); err != nil {
				return Edit{}, err
			}
		}
		d.writeMarker(test, request)
	}
	if err := errors.Join(errs...); err != nil || d == nil {
		return Edit{}, err
	}
	return d.finish()
}

// find accepts a test that has moved within its file, if no other in its class has its name.
func (l linker) find(file string, request Request) (*scan.Test, error) {
	named := slices.DeleteFunc(slices.Clone(l.tests[testName{file, request.Test}]), func(test *scan.Test) bool {
		return request.Within != "" && Within(test) != request.Within
	})
	if len(named) == 0 {
		return nil, fmt.Errorf("%s:%d: the test %q is no longer there; run suggest again, or remove it from the list",
			request.File, request.Line, request.Test)
	}
	if len(named) == 1 {
		return named[0], nil
	}
	onLine := slices.DeleteFunc(slices.Clone(named), func(test *scan.Test) bool { return test.Line != request.Line })
	if len(onLine) == 1 {
		return onLine[0], nil
	}
	// A list that is applied a second time finds its tests moved down by their own markers.
	for _, test := range named {
		if test.Linked && l.marks[mark{test, spec.IDKey(request.ID)}] {
			return test, nil
		}
	}
	return nil, fmt.Errorf("%s:%d: %d tests are named %q, and this line no longer tells which is meant; run suggest again",
		request.File, request.Line, len(named), request.Test)
}

// writeMarker puts the marker right above a test. One that shares its line with other code moves to a new line.
func (d *document) writeMarker(test *scan.Test, request Request) {
	// The file may have been saved since the scan; the check in finish then refuses the edit.
	at := min(test.Offset, len(d.text))
	lead := textfile.Lead(d.text, at)
	newLine := d.lineBreak(at) + textfile.Indent(lead)
	site := scan.Site{IDs: []string{request.ID}, Start: at, Test: test.Name}
	text := d.markerFor(test, request.ID, at) + newLine
	if lead != textfile.Indent(lead) && !slices.ContainsFunc(d.changes, func(c change) bool { return c.start == at }) {
		text = newLine + text
	}
	d.changes = append(d.changes, change{at, at, text})
	d.added = append(d.added, site)
	d.edit.Markers++
}

// markerFor gives a real annotation if the file imports one and it is sure to compile, and otherwise a comment.
// A Kotest block takes no annotation, few annotations may be repeated, and in Kotlin a $ would start a template.
func (d *document) markerFor(test *scan.Test, id string, at int) string {
	hasOne := test.Linked || slices.ContainsFunc(d.added, func(site scan.Site) bool { return site.Start == at })
	name, imported := scan.ImportedMarker(d.edit.File, d.text, d.markers)
	if imported && !test.Leaf && !hasOne && !strings.Contains(id, "$") && takesOneString(d.text, name) {
		return call(name, id)
	}
	return "// " + call(d.markers[0], id)
}

// takesOneString is false when a file uses an annotation, but never with just a string: it may want a name, an array or more.
func takesOneString(source []byte, name string) bool {
	uses := regexp.MustCompile(`(?m)^[^/*\n]*@`+regexp.QuoteMeta(name)+`\((\s*"[^"]*"\s*\))?`).FindAllSubmatch(source, -1)
	return len(uses) == 0 || slices.ContainsFunc(uses, func(use [][]byte) bool { return use[1] != nil })
}
