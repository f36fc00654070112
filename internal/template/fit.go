package template

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/spec"
)

// Fit is the place in a repository that a skeleton is for.
type Fit struct {
	*scan.Conventions
	// Joins says that the test can be one of that file's. If not, it goes in a new file, which takes only the package and the marker.
	Joins bool
	// Exists says whether a file of that name is already where the new one would go.
	Exists func(fileName string) bool
}

// namingFor gives the file's way to name a test, where the framework allows it.
func (f *Fit) namingFor(p profile) scan.Naming {
	switch {
	case !f.Joins && f.OnDevice && p.naming == scan.Backticked:
		return scan.CamelCase
	case f.Joins && f.Library == scan.AnnotationSpec:
		return f.Style.Naming
	case !f.Joins || p.naming == stringName:
		return p.naming
	case (f.Library == scan.XCTest || f.Library == scan.JUnit3) && !strings.HasPrefix(string(f.Style.Naming), "test"):
		return scan.TestCamelCase
	default:
		return cmp.Or(f.Style.Naming, p.naming)
	}
}

// names gives the test a name that the file does not have yet, and its class one that no file beside it has.
func (f *Fit) names(c *spec.Case, p profile, lang language) names {
	style := f.namingFor(p)
	n := names{class: className(c, lang), test: testName(c, style)}
	for i := 2; f.Joins && f.Declared[strings.Trim(n.test, "`")]; i++ {
		n.test = testName(c, style, strconv.Itoa(i))
	}
	for i := 2; f.Exists != nil && f.Exists(n.class+lang.extension); i++ {
		n.class = className(c, lang, strconv.Itoa(i))
	}
	return n
}

// markerName is the name for a marker in a comment, which knows no import or alias.
func (f *Fit) markerName(otherwise string) string {
	name := cmp.Or(f.Marker.Import.Path, f.Marker.Name, otherwise)
	return name[strings.LastIndexByte(name, '.')+1:]
}

// write assembles a skeleton that joins the file.
func (f *Fit) write(c *spec.Case, p profile, marker string) Skeleton {
	conventions := *f.Conventions
	w := writer{Conventions: &conventions, c: c, lang: p.language(), library: f.Library, marker: f.Marker}
	if f.IsJava() {
		w.lang = java
	}
	if !p.canRunIn(f.Traits) {
		// The class's runner, rules and base class are those of another library.
		w.library, w.Class = p.library, scan.ClassStyle{}
	}
	if !w.marker.Annotation || w.lang == swift || w.library == scan.Kotest {
		w.marker = scan.MarkerStyle{Name: marker}
	}
	n := f.names(c, p, w.lang)
	w.name = n.test
	skeleton := Skeleton{Method: w.method(w.Style.Wrapper), FileName: n.class + w.lang.extension, Framework: p.framework}
	skeleton.MissingImports = w.missing(w.needs)
	skeleton.Code = w.file(n.class, p.framework)
	return skeleton
}

// adapt fits a skeleton from a template. A built-in one gets the package and the app's module; a team's own is left as it is.
func (f *Fit) adapt(skeleton *Skeleton, from source) {
	lang := from.language()
	if f.Joins {
		w := writer{Conventions: f.Conventions}
		used := identifiers(skeleton.Method)
		skeleton.MissingImports = w.missing(slices.DeleteFunc(scan.Imports(skeleton.FileName, []byte(skeleton.Code)), func(i scan.Import) bool {
			_, taken := w.importNamed(i.Name)
			return lang != swift && i.Name != "*" && (taken || !slices.Contains(used, i.Name))
		}))
	}
	switch {
	case from.file != "":
	case lang != swift && f.Package != "":
		skeleton.Code = lang.packageLine(f.Package)[0] + "\n\n" + skeleton.Code
	case lang == swift && from.framework != XCUITest:
		for _, i := range slices.Backward(f.Imports) {
			if strings.Contains(i.Line, "@testable") {
				skeleton.Code = i.Line + "\n" + skeleton.Code
			}
		}
	}
}
