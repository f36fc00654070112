package template

import (
	"cmp"
	"embed"
	"maps"
	"slices"

	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/scan"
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
			return source{p, overrideFile(name), textfile.Text([]byte(overrides[name]))}
		}
	}
	// A missing file would give an empty template, which render refuses.
	text, _ := builtin.ReadFile("builtin/" + string(p.framework) + ".tmpl")
	return source{profile: p, text: string(text)}
}

func overrideFile(name string) string { return ".ctc/templates/" + name + ".tmpl" }

// render gives no skeleton along with a finding, unless the finding leaves it usable.
func (s source) render(c *spec.Case, n names, marker string) (Skeleton, *finding) {
	data := newFields(c, s.language(), n, marker)
	code, f := execute(s.text, data, maxRunTime)
	if f != nil {
		return Skeleton{}, f
	}
	return verify(Skeleton{Code: code, FileName: data.Class + s.language().extension, Framework: s.framework}, c, marker)
}

// Check finds what is wrong in a team's templates, by trying each on sample cases.
func Check(overrides map[string]string) []problem.Problem {
	var problems []problem.Problem
	for _, name := range slices.Sorted(maps.Keys(overrides)) {
		if f := check(name, overrides); f != nil {
			problems = append(problems, f.in(overrideFile(name)))
		}
	}
	return problems
}

func check(name string, overrides map[string]string) *finding {
	p, known := profileNamed(name)
	if !known {
		return fatalf(0, "%q is not a framework, so this template is never used. Name the file after one of %s",
			name, choices(platform.All()...))
	}
	used := sourceFor(p, overrides)
	if used.file != overrideFile(name) {
		return fatalf(0, "%s is also for %s, so this template is never used. Remove one of the two", used.file, p.framework)
	}
	steps := []string{"One step", "Another step"}
	full := spec.Case{
		ID: "TC-SAMPLE-001-TC01", Team: "TEAM", Feature: "sample", Description: "A sample case", Priority: spec.P1, TestType: p.defaultFor,
		Given: steps, When: steps, Then: steps, Tags: []string{"smoke", "slow"},
	}
	var first *finding
	for _, sample := range []*spec.Case{&full, {ID: full.ID}} {
		_, f := used.render(sample, p.names(sample), scan.DefaultMarker)
		if f.fatal() {
			return f
		}
		first = cmp.Or(first, f)
	}
	return first
}
