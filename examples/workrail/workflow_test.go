package workrail_test

import (
	"bytes"
	"encoding/json"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

var tools = []string{
	"search_test_cases", "get_test_case", "get_implementation_template", "find_unimplemented_test_cases", "check_coverage",
	"suggest_test_links", "list_spec_changes", "get_catalog", "refresh_test_cases",
}

type workflow struct {
	ID          string `json:"id"`
	Name        string `json:"name"`
	Description string `json:"description"`
	Version     string `json:"version"`
	Steps       []struct {
		ID                  string   `json:"id"`
		Title               string   `json:"title"`
		Prompt              string   `json:"prompt"`
		Guidance            []string `json:"guidance"`
		RequireConfirmation bool     `json:"requireConfirmation"`
	} `json:"steps"`
}

// read refuses unknown keys, as WorkRail does.
func read(t *testing.T) (w workflow, text string) {
	t.Helper()
	data, err := os.ReadFile("ctc.feature-to-tests.json")
	if err != nil {
		t.Fatal(err)
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&w); err != nil || len(w.Steps) == 0 {
		t.Fatalf("%d steps, %v", len(w.Steps), err)
	}
	return w, string(data)
}

func TestKeepsWorkRailsRules(t *testing.T) {
	check := func(key, value, pattern string, limit int) {
		t.Helper()
		if !regexp.MustCompile(pattern).MatchString(value) || utf8.RuneCountInString(value) > limit {
			t.Errorf("%s %q must match %s in at most %d characters", key, value, pattern, limit)
		}
	}
	w, _ := read(t)
	check("id", w.ID, `^ctc\.[a-z][a-z0-9_-]+$`, 64)
	check("name", w.Name, `\S`, 128)
	check("description", w.Description, `\S`, 512)
	check("version", w.Version, `^\d+\.\d+\.\d+$`, 64)
	seen := map[string]bool{}
	for _, step := range w.Steps {
		check("step id", step.ID, `^[a-z0-9-]{3,}$`, 64)
		check("title", step.Title, `\S`, 128)
		check("prompt", step.Prompt, `\S`, 8192)
		if seen[step.ID] {
			t.Errorf("two steps are called %s", step.ID)
		}
		seen[step.ID] = true
	}
}

func TestNamesOnlyOurToolsAndEndsOnEvidence(t *testing.T) {
	w, text := read(t)
	for _, name := range regexp.MustCompile(`\w+_\w+`).FindAllString(text, -1) {
		if !slices.Contains(tools, name) {
			t.Errorf("%s is not a tool", name)
		}
	}
	if last := w.Steps[len(w.Steps)-1].Prompt; !strings.Contains(last, "check_coverage") || !strings.Contains(last, "`results`") {
		t.Errorf("the last step does not check coverage against results: %s", last)
	}
}
