package affected

import (
	"bytes"
	"fmt"
	"path"
	"slices"
	"strings"
	"testing"

	"ctc-mcp/internal/git"
	"ctc-mcp/internal/registry"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/testenv"
)

// BenchmarkCasesInHistory replays commits that changed both code and existing Gherkin files. The scenarios, as they were before
// the commit, are the cases. A right answer is a case from a file that the commit changed.
func BenchmarkCasesInHistory(b *testing.B) {
	for b.Loop() {
		var s score
		openHistory(b, *checkout).eachScenarioCommit(*commits, func(files []*File, index *registry.Snapshot, right map[string]bool) {
			var listed []string
			for _, g := range testenv.Must(guessCases(files, index, registry.Scope{})) {
				listed = append(listed, g.File)
			}
			s.add(listed, right)
		})
		s.report(b)
	}
}

// eachScenarioCommit hides all test code from the change, unless -steps is given: step definitions repeat the scenarios' words.
func (h history) eachScenarioCommit(most int, visit func(files []*File, index *registry.Snapshot, right map[string]bool)) {
	isFeature := func(name string) bool { return path.Ext(name) == ".feature" }
	isHelper := func(e edit) bool { return strings.HasPrefix(e.old.Path, "features/") || isTestCode(e.old.Path) }
	parsed := map[git.Entry][]spec.Case{}
	for _, c := range h.commits("features", 12*most) {
		right := map[string]bool{}
		code := slices.DeleteFunc(c.edits, func(e edit) bool {
			if isFeature(e.old.Path) && e.old.ID != "" && e.new.ID != "" {
				right[e.old.Path] = true
			}
			return isFeature(e.old.Path) || !*withSteps && isHelper(e)
		})
		isCode := func(e edit) bool {
			return !isHelper(e) && !slices.Contains([]string{".md", ".rst", ".lock", ""}, path.Ext(e.old.Path))
		}
		if most == 0 || len(right) == 0 || !slices.ContainsFunc(code, isCode) {
			continue
		}
		files, ok := h.change(code)
		if !ok {
			continue
		}
		features := h.filesBefore(c, isFeature)
		contents, _ := h.read(slices.DeleteFunc(slices.Clone(features), func(e git.Entry) bool { _, known := parsed[e]; return known }))
		set := &spec.Set{}
		for _, feature := range features {
			if content, isNew := contents[feature.ID]; isNew {
				parsed[feature] = scenarios(feature.Path, string(content))
			}
			for _, scenario := range parsed[feature] {
				scenario.ID = fmt.Sprintf("TC-%05d", len(set.Cases))
				set.Cases = append(set.Cases, scenario)
			}
		}
		var index bytes.Buffer
		testenv.OK(h.tb, registry.Write(&index, c.id, set))
		visit(files, testenv.Must(registry.Open(bytes.NewReader(index.Bytes()), int64(index.Len()), c.id)), right)
		most--
	}
}

// scenarios reads a Gherkin file. The background's steps come first in each case.
func scenarios(file, text string) []spec.Case {
	background := spec.Case{Team: "team", Feature: stem(file), File: file}
	var cases []spec.Case
	current, steps := &background, &background.Given
	for _, line := range trimmedLines(text) {
		keyword, rest, _ := strings.Cut(line, " ")
		switch keyword {
		case "Scenario:", "Scenario":
			cases = append(cases, background)
			current = &cases[len(cases)-1]
			current.Description, current.Given, steps = strings.TrimPrefix(rest, "Outline: "), slices.Clone(background.Given), &current.Given
			continue
		case "When":
			steps = &current.When
		case "Then":
			steps = &current.Then
		case "Given", "And", "But":
		default:
			continue
		}
		*steps = append(*steps, rest)
	}
	return cases
}
