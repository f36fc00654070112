package template

import (
	"embed"
	"fmt"
	"maps"
	"slices"
	"strings"

	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/textfile"
)

//go:embed builtin/*.tmpl
var builtin embed.FS

// KindBadTemplate is the kind of problem that Check reports.
const KindBadTemplate problem.Kind = "bad-template"

// source is the template in use for a framework.
type source struct {
	profile
	// file is relative to the specs folder, and empty for a built-in template.
	file string
	text string
}

func sourceFor(p profile, overrides map[string]string) source {
	for _, name := range slices.Sorted(maps.Keys(overrides)) {
		if named, _ := profileNamed(name); named == p {
			text, _ := textfile.Decode([]byte(overrides[name]))
			return source{p, overrideFile(name), string(textfile.UnixLines(text))}
		}
	}
	// A missing file would give an empty template, which fails every test.
	text, _ := builtin.ReadFile("builtin/" + string(p.framework) + ".tmpl")
	return source{profile: p, text: string(text)}
}

func overrideFile(name string) string { return ".ctc/templates/" + name + ".tmpl" }

func (s source) render(c *spec.Case, marker string) (Skeleton, *fault) {
	data := newFields(c, s.profile, marker)
	code, f := execute(s.text, data, maxRunTime)
	if f != nil {
		return Skeleton{}, f
	}
	line := slices.IndexFunc(strings.Split(code, "\n"), func(l string) bool { return strings.Contains(l, data.Marker) })
	if line < 0 {
		return Skeleton{}, faultf(0, "The template writes no marker. Put {{.Marker}} above the test")
	}
	method, f := cutMethod(code, line+1)
	return Skeleton{Code: code, Method: method, FileName: data.Class + s.language().extension, Framework: s.framework}, f
}

func (s source) problem(f *fault) problem.Problem {
	return problem.Problem{Kind: KindBadTemplate, Severity: problem.Error, File: s.file, Line: f.line, Message: f.message + "."}
}

// cutMethod takes the lines from the marker's to the brace that closes the test, less the marker's indentation.
func cutMethod(code string, markerLine int) (string, *fault) {
	lines := slices.Collect(strings.Lines(code))[markerLine-1:]
	indent := lines[0][:len(lines[0])-len(strings.TrimLeft(lines[0], " \t"))]
	var method strings.Builder
	for _, line := range lines {
		method.WriteString(strings.TrimPrefix(line, indent))
		if strings.HasPrefix(line, indent+"}") {
			return method.String(), nil
		}
	}
	return "", faultf(0, "The end of the test cannot be found. Put its closing brace on a line of its own, indented like the marker")
}

// Check finds what is wrong in a team's templates, by trying each on a sample case.
func Check(overrides map[string]string) []problem.Problem {
	var problems []problem.Problem
	for _, name := range slices.Sorted(maps.Keys(overrides)) {
		p, known := profileNamed(name)
		if !known {
			problems = append(problems, source{file: overrideFile(name)}.problem(&fault{message: fmt.Sprintf(
				"%q is not a framework, so this template is never used. Name the file after one of %s", name, choices(platform.All()...))}))
			continue
		}
		s := sourceFor(p, overrides)
		if _, f := s.render(&spec.Case{ID: "TC-1", Description: "Sample"}, defaultMarker); f != nil {
			problems = append(problems, s.problem(f))
		}
	}
	return problems
}
