// Package placement finds where in a repository a new test for a case belongs.
//
// [Index.Find] takes a case and scanned trees. It ranks their test files by the case's words (rank.go), keeps those of the
// right kind, and reads the best for its conventions and for tests to imitate. The words of each file are kept between
// calls (index.go). Start at placement.go.
package placement

import (
	"context"
	"fmt"
	"path"
	"slices"

	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/spec"
)

const (
	maxPlaces   = 3
	maxExamples = 2
)

// Request asks where a test goes.
type Request struct {
	Case     *spec.Case
	Platform platform.Platform
	Trees    []*scan.Tree
	// TestType decides between unit, UI and snapshot tests. With any other, all will do.
	TestType spec.TestType
	// Prefers picks the files of the framework wanted. If there are none, Allows picks those that the test can still join. Nil picks all.
	Prefers, Allows func(scan.Traits) bool
	// File is the file that the caller chose, if any.
	File *File
	// Related counts, for each file, the tests of the case's neighbours in the specs.
	Related map[File]Related
	// Counterparts are the names of the classes that test the case on the other platform.
	Counterparts []string
}

// File is a file of a tree, by its path from the root.
type File struct {
	Tree *scan.Tree
	Name string
}

// Related counts markers of other cases: those of the same collection, and the rest of the feature.
type Related struct{ Collection, Feature int }

// Place is a file that the test could join.
type Place struct {
	Root  string `json:"root"`
	File  string `json:"file"`
	Class string `json:"class"`
	// Line is the one to paste after.
	Line   int    `json:"line"`
	Reason string `json:"reason"`
}

// Example is a test to imitate.
type Example struct {
	Tree *scan.Tree
	Test *scan.Test
}

// Result is where a test goes.
type Result struct {
	// Places are the best first. With none, the test needs a new file.
	Places []Place
	// Conventions are those of the first place or, with none, of the nearest test file, which is in Tree.
	Tree        *scan.Tree
	Conventions *scan.Conventions
	// Folder is where a new file goes, from the root. It is empty if the repository has no folder for such a test.
	Folder   string
	Examples []Example
	// Java is a Java file that fits better than the first place. It is never first, since a skeleton is Java only on request.
	Java string
}

// Find gives nil if the trees have no test file for the platform that a person could add to.
func (x *Index) Find(ctx context.Context, request Request) (*Result, error) {
	files, err := x.files(ctx, request.Trees, request.Platform)
	if err != nil {
		return nil, err
	}
	q := newQuery(request, files)
	if request.File != nil {
		return q.inFile(files)
	}
	files = slices.DeleteFunc(files, func(f candidate) bool { return f.traits.Generated || !f.runsNewTests() })
	result := &Result{}
	for _, picks := range []func(scan.Traits) bool{request.Prefers, request.Allows} {
		suitable := func(t scan.Traits) float64 {
			if picks != nil && !picks(t) {
				return 0
			}
			return suitability(t, request.TestType)
		}
		if q.addPlaces(result, files, suitable); len(result.Places) > 0 {
			return result, nil
		}
	}
	for _, nearest := range q.rank(files, func(scan.Traits) float64 { return 1 }) {
		if conventions := nearest.conventions(); conventions != nil {
			result.follow(nearest, conventions, request.TestType)
			return result, nil
		}
	}
	return nil, nil
}

func (q *query) addPlaces(result *Result, files []candidate, suitable func(scan.Traits) float64) {
	var places []Place
	var first *Place
	for _, file := range q.rank(files, suitable) {
		isJava := path.Ext(file.Name) == ".java"
		if len(places) >= maxPlaces-1 && (first != nil || isJava) {
			continue
		}
		conventions := file.conventions()
		if conventions == nil || conventions.Generated || conventions.Line == 0 || conventions.After.DisabledWithOthers() {
			continue
		}
		// A file may mix libraries, and the index knows only that of its first test.
		if suitable(conventions.Traits) == 0 {
			continue
		}
		place := Place{file.Tree.Root.Name, file.Name, conventions.After.Class, conventions.Line, q.reason(file)}
		switch {
		case isJava:
			if first == nil && result.Java == "" {
				result.Java = file.Name
			}
			place.Reason += "; it is Java, so give it as file to get a method for it"
			places = append(places, place)
		case first == nil:
			first = &place
			result.follow(file, conventions, "")
		default:
			places = append(places, place)
		}
		if !isJava && conventions.Library == result.Conventions.Library {
			result.addExamples(file)
		}
	}
	if first != nil {
		result.Places = append([]Place{*first}, places...)
	}
}

func (q *query) inFile(files []candidate) (*Result, error) {
	name := q.File.Name
	i := slices.IndexFunc(files, func(f candidate) bool { return f.File == *q.File })
	if i < 0 {
		return nil, q.File.whyNoTestFile(q.Platform)
	}
	file := q.rank(files[i:i+1], func(scan.Traits) float64 { return 1 })[0]
	conventions := file.conventions()
	switch {
	case conventions == nil:
		return nil, fmt.Errorf("cannot write into %s: it cannot be read, or has just lost its tests; check it and ask again", name)
	case conventions.Generated:
		return nil, fmt.Errorf("cannot write into %s: it is generated, so the test would be lost; name another file, or none", name)
	}
	result := &Result{}
	result.follow(file, conventions, "")
	result.addExamples(file)
	if conventions.Line > 0 && (q.Allows == nil || q.Allows(conventions.Traits)) {
		result.Places = []Place{{file.Tree.Root.Name, name, conventions.After.Class, conventions.Line, "the file that was asked for"}}
	}
	return result, nil
}

func (f File) whyNoTestFile(p platform.Platform) error {
	cause := "it is not a test file, since the scan finds no test in it"
	switch i := slices.IndexFunc(f.Tree.Tests, func(t *scan.Test) bool { return t.File == f.Name }); {
	case i >= 0 && !slices.Contains(f.Tree.Tests[i].Platforms, p):
		cause = "its tests do not run on " + p.Title()
	case i >= 0:
		cause = "skeletons are not written in Objective-C"
	}
	return fmt.Errorf("cannot write into %s: %s; name a file that holds a test for %s, or none", f.Name, cause, p.Title())
}

// follow takes a file's conventions, and the folder near it for a test of that type.
func (r *Result) follow(file candidate, conventions *scan.Conventions, testType spec.TestType) {
	if conventions.Marker.Name == "" {
		conventions.Marker = nearestMarker(file.Tree, conventions)
	}
	addRelatedNames(file.Tree, conventions)
	r.Tree, r.Conventions, r.Folder = file.Tree, conventions, folderFor(conventions, testType)
}

func (r *Result) addExamples(file candidate) {
	for _, test := range file.tests {
		if len(r.Examples) < maxExamples && test.State == scan.Active {
			r.Examples = append(r.Examples, Example{file.Tree, test})
		}
	}
}
