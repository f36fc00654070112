package specfile_test

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/specfile"
)

func TestWanted(t *testing.T) {
	for path, want := range map[string]bool{
		"a.yaml": true, "MM/x/a.YML": true, "MM/.draft.yaml": true, ".ctc/glossary.yml": true, ".ctc/templates/junit4.tmpl": true,
		"MM/a.md": false, ".git/a.yaml": false, "MM/.old/a.yaml": false, "MM/._a.yaml": false, ".gitlab-ci.yml": false,
		".ctc/a.yaml": false, "MM/.ctc/glossary.yaml": false, "MM/a.tmpl": false,
	} {
		if specfile.Wanted(path) != want {
			t.Errorf("Wanted(%q) should be %v", path, want)
		}
	}
	for path, want := range map[string]bool{".": true, "": true, "MM/v1.2": true, ".ctc": true, ".ctc/templates": true, ".git": false, "MM/.old": false, ".ctc/x": false} {
		if specfile.WantedFolder(path) != want {
			t.Errorf("WantedFolder(%q) should be %v", path, want)
		}
	}
}

func TestAnIDTwice(t *testing.T) {
	set := load(t, input("MM/b.yaml", "team: GTM\nid: tc–1\nthen: b"), input("MM/a.yaml", "id: TC-1\nthen: a"))
	if len(set.Cases) != 1 || set.Cases[0].File != "MM/a.yaml" || !strings.Contains(strings.Join(set.Cases[0].Warnings, ""), "MM/b.yaml:2") {
		t.Fatalf("the first in path order should be served, naming the second: %+v", set.Cases)
	}
	lost := set.LeftOut[0]
	if lost.WholeFile || lost.Problem.ID != "tc–1" || lost.Problem.Excerpt != "id: tc–1" ||
		!strings.Contains(lost.Problem.Message, "MM/a.yaml:1") || !slices.Equal(lost.Teams, []string{"MM", "GTM"}) {
		t.Errorf("left out: %+v", lost)
	}
}

func TestAForgottenDashLeavesOutBothCases(t *testing.T) {
	set := load(t, input("a.yaml", "- id: A\n  then: a\n  id: B\n  then: b"))
	if len(set.LeftOut) != 2 || set.LeftOut[0].Problem.ID != "A" || set.LeftOut[1].Problem.ID != "B" || listProblems(set) != "duplicate-key@3" {
		t.Errorf("got %+v and %v", set.LeftOut, set.Problems)
	}
}

func TestAGuessedEncodingIsSaidOnItsLine(t *testing.T) {
	set := load(t, input("a.yaml", "id: TC-1\rtitle: caf\xe9\r"))
	if p := set.Problems[1]; p.Kind != specfile.KindEncoding || p.Line != 2 || p.Excerpt != "title: café" || !strings.Contains(set.Cases[0].Warnings[0], p.Message) {
		t.Errorf("got %+v and %q", set.Problems, set.Cases[0].Warnings)
	}
}

func TestClashingFormerIDsAreDropped(t *testing.T) {
	set := load(t, input("a.yaml", "- {id: A, then: a, formerIds: [b, OLD]}\n- {id: B, then: b, formerIds: 'old, OLDER'}"))
	checkFields(t, set.Cases[0], `{"formerIds": ["OLD"]}`)
	checkFields(t, set.Cases[1], `{"formerIds": ["OLDER"]}`)
	if got := listProblems(set, "missing-field"); got != "former-id-clash@1 former-id-clash@2" {
		t.Errorf("problems = %s", got)
	}
}

func TestSameSteps(t *testing.T) {
	set := load(t, input("a.yaml", `- {id: A, then: x y, platforms: ios}
- {id: B, then: x y, platforms: android}
- {id: C, then: x y, status: deprecated}
- {id: D, then: x  y}
- {id: E, when: x y}
- {id: F}
- {id: G}`))
	if got := listProblems(set, "missing-field"); got != "same-steps@4" {
		t.Errorf("problems = %s", got)
	}
}

func TestTeamsOfALeftOutFile(t *testing.T) {
	const broken = "\nx: a: b"
	rows := []struct {
		path, text string
		want       []string
	}{
		{"MM/a.yaml", "steam: on" + broken, []string{"MM"}},
		{"MM/a.yaml", "Team: 'GTM' # ours\ncases:\n- team: Web Core" + broken, []string{"MM", "GTM", "Web Core"}},
		{"a.yaml", "team: GTM" + broken, []string{specfile.DefaultTeam, "GTM"}},
		{"MM/a.yaml", "team: *owner" + broken, nil},
		{"MM/a.yaml", "team:\n  GTM" + broken, nil},
	}
	for _, row := range rows {
		if got := load(t, input(row.path, row.text)).LeftOut[0].Teams; !slices.Equal(got, row.want) {
			t.Errorf("%q: teams = %q, want %q", row.text, got, row.want)
		}
	}
}

func TestUnreadFilesAreLeftOut(t *testing.T) {
	set := load(t,
		spec.Input{Path: "MM/huge.yaml", Size: specfile.MaxFileSize + 1, Read: func() ([]byte, error) { t.Error("a huge file was read"); return nil, nil }},
		spec.Input{Path: "MM/link.yaml", Read: func() ([]byte, error) { return nil, errors.New("It is a link") }},
		spec.Input{Path: "MM/panic.yaml", Read: func() ([]byte, error) { panic("a bug") }},
		input("MM/ok.yaml", "id: TC-1"))
	if got := listProblems(set, "missing-field"); got != "over-limit@0 unreadable-file@0 unreadable-file@0" || set.Problems[1].Message != "It is a link" {
		t.Errorf("problems = %v", set.Problems)
	}
	if len(set.Cases) != 1 || set.Files != 4 || len(set.LeftOut) != 3 || set.LeftOut[0].Teams != nil {
		t.Errorf("set = %+v", set)
	}
}

// hostileFiles gives, for each, its text and the words that its refusal must hold.
func hostileFiles() map[string][2]string {
	bomb := "a0: &a0 [x, x, x, x, x, x, x, x, x]\n"
	stairs := ""
	for i := 1; i < 70; i++ {
		bomb += fmt.Sprintf("a%d: &a%[1]d [%s]\n", i, strings.Repeat(fmt.Sprintf("*a%d, ", i-1), 9))
		stairs += strings.Repeat(" ", i) + "a:\n"
	}
	long := strings.Repeat("x", 1<<20)
	return map[string][2]string{
		"alias bomb":     {bomb, "1,000,000 nodes"},
		"cycle":          {"a: &a [b, *a]", "own anchor"},
		"merge cycle":    {"a: &a {<<: *a}", "own anchor"},
		"deep brackets":  {strings.Repeat("[", 100_000), "64 levels"},
		"deep dashes":    {strings.Repeat("- ", 100_000), "64 levels"},
		"deep indents":   {stairs, "64 levels"},
		"dense brackets": {"[" + strings.Repeat("a,", 1_100_000) + "]", "1,000,000 nodes"},
		"dense map":      {"{" + strings.Repeat("a,", 600_000) + "}", "1,000,000 nodes"},
		"dense lines":    {strings.Repeat("-\n", 1_100_000), "1,000,000 nodes"},
		"long alias":     {"a: &a " + long + "\nb: [" + strings.Repeat("*a,", 100) + "]", "64 MiB"},
		"long default":   {"designUrl: " + long + "\ncases:\n" + strings.Repeat("- id: A\n", 100), "64 MiB"},
		"endless steps":  {"id: A\nthen: \"" + strings.Repeat(`a\n`, 1_100_000) + `"`, "64 MiB"},
		"only mistakes":  {"cases: [" + strings.Repeat("a,", 11_000) + "]", "not valid cases"},
	}
}

func TestAFilePastALimitIsRefusedByName(t *testing.T) {
	for name, file := range hostileFiles() {
		set := load(t, input("MM/bad.yaml", file[0]), input("MM/ok.yaml", "id: TC-1"))
		if len(set.Cases) != 1 || len(set.LeftOut) != 1 {
			t.Errorf("%s: got %d cases, %d left out", name, len(set.Cases), len(set.LeftOut))
		} else if p := set.LeftOut[0].Problem; p.Kind != specfile.KindOverLimit || p.File != "MM/bad.yaml" || !strings.Contains(p.Message, file[1]) {
			t.Errorf("%s: got %v, want %q", name, p, file[1])
		}
	}
}

func TestDepthLimitIsExact(t *testing.T) {
	for depth, want := range map[int]int{specfile.MaxDepth: 1, specfile.MaxDepth + 1: 0} {
		text := "id: A\nthen: " + strings.Repeat("[", depth-1) + "x" + strings.Repeat("]", depth-1)
		if got := len(load(t, input("a.yaml", text)).Cases); got != want {
			t.Errorf("%d levels gave %d cases", depth, got)
		}
	}
}

func TestLimitsOnAllSpecs(t *testing.T) {
	for want, inputs := range map[string][]spec.Input{
		"200,000": slices.Repeat([]spec.Input{{Path: "a.yaml"}}, specfile.MaxFiles+1),
		"512 MiB": slices.Repeat([]spec.Input{{Path: "a.yaml", Size: specfile.MaxFileSize}}, 65),
	} {
		if _, err := specfile.Load(t.Context(), inputs); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want the limit of %s", err, want)
		}
	}
}

func TestLoadStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := specfile.Load(ctx, []spec.Input{{Path: "a.yaml"}}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestGlossaryAndTemplates(t *testing.T) {
	set := load(t,
		input(".ctc/glossary.yaml", "- [no, 404]\n- home, listing\n- [alone]\n- {a: b}\n-\n"),
		input(".ctc/templates/junit4.tmpl", "\uFEFFa\r\nb"))
	if want := [][]string{{"no", "404"}, {"home", "listing"}}; !reflect.DeepEqual(set.Glossary, want) || set.Templates["junit4"] != "a\nb" {
		t.Errorf("got %q and %q", set.Glossary, set.Templates)
	}
	if got := listProblems(set); got != "bad-glossary@3 bad-glossary@4" || set.Files != 0 {
		t.Errorf("got %s in %d files", got, set.Files)
	}
	for text, want := range map[string]string{"a: b": "bad-glossary@1", "- [a, b": "syntax@1", "&a [*a]": "over-limit@1", "# none": ""} {
		if set := load(t, input(".ctc/glossary.yaml", text)); listProblems(set) != want || len(set.LeftOut) != 0 {
			t.Errorf("%q: got %v, %v", text, set.Problems, set.LeftOut)
		}
	}
}
