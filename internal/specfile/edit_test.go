package specfile_test

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"
	"pgregory.net/rapid"

	"ctc-mcp/internal/specfile"
)

func awkwardText() *rapid.Generator[string] {
	pieces := rapid.SampledFrom([]string{
		"a", "word", " ", "\n", "\n  ", "\t", ": ", ":", " #", "#42", "# ", "- ", "1. ", "null", "no", "0010", "1e3", "2025-01-15", "=1+1", "'", `"`, `\`,
		"[", "]", "{", "}", ",", "&x", "*x", "!", "|", ">", "%", "@", "`", "?", "---", "<<", "<<<<<<< a", "é", "日本", "😀", "\u2028", "\x07", "id: C1", "~",
	})
	return rapid.Map(rapid.SliceOfN(pieces, 1, 6), func(parts []string) string { return strings.TrimSpace(strings.Join(parts, "")) }).
		Filter(func(text string) bool { return text != "" })
}

func awkwardFields(t *rapid.T) []specfile.Field {
	return []specfile.Field{
		{Key: "id", Text: "C1"},
		{Key: "description", Text: awkwardText().Draw(t, "description")},
		{Key: "tags", List: []string{awkwardText().Draw(t, "tag")}},
		{Key: "when", List: rapid.SliceOfN(awkwardText(), 1, 3).Draw(t, "when")},
		{Key: specfile.ExtraKey(awkwardText().Draw(t, "key")), Text: awkwardText().Draw(t, "extra")},
	}
}

func wantFields(t *rapid.T, text []byte, fields []specfile.Field) {
	set := specfile.ReadText("a.yaml", text)
	if len(set.Cases) != 1 || len(set.Problems) != 1 || set.Problems[0].Kind != specfile.KindMissingField {
		t.Fatalf("%s\nproblems: %v", text, set.Problems)
	}
	for _, want := range fields {
		if got := specfile.FieldOf(&set.Cases[0], want.Key); !reflect.DeepEqual(got, want) {
			t.Fatalf("%s\ngot %q, want %q", text, got, want)
		}
	}
}

func TestWrittenTextIsReadBackByAnyTool(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		fields := awkwardFields(t)
		text := specfile.AppendCase(specfile.AppendHeader(nil, nil), specfile.CaseIndent, fields)
		wantFields(t, text, fields)
		var plain struct {
			Cases []map[string]any `yaml:"testCases"`
		}
		if err := yaml.Unmarshal(text, &plain); err != nil || plain.Cases[0]["description"] != fields[1].Text {
			t.Fatalf("%s\nyaml.v3 gave %v, %v", text, plain, err)
		}
	})
}

func TestEditedTextIsReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		before, after := awkwardFields(t), awkwardFields(t)
		after[4].Key = before[4].Key
		text := specfile.AppendCase(specfile.AppendHeader(nil, nil), specfile.CaseIndent, before)
		editor, err := specfile.NewEditor(text, specfile.ReadText("a.yaml", text).Cases)
		for _, f := range after {
			err = errors.Join(err, editor.Set(2, f))
		}
		if err != nil {
			t.Fatal(err)
		}
		wantFields(t, editor.Bytes(), after)
		if want := specfile.AppendCase(specfile.AppendHeader(nil, nil), specfile.CaseIndent, after); string(editor.Bytes()) != string(want) {
			t.Fatalf("got\n%s\nwant\n%s", editor.Bytes(), want)
		}
	})
}

func TestEditsKeepWhatPeopleWrote(t *testing.T) {
	const before = `# Reviewed in May
feature: Login # the old name
priority: P2
testCases:
- status: draft # for now
  id: C1
  Title: "Old"   # keep me
  steps:
  # first
  - 'Open'  # quoted
  # second
  - Tap # gently
  - Wait # long

  # about the outcome
  then: [Done]

# the end of the cases
owner: QA`
	const after = `# Reviewed in May
feature: Sign in # the old name
priority: P2
testCases:
-
  # for now
  id: C1
  Title: "a: b" # keep me
  steps:
  # first
  - 'Open'  # quoted
  # second
  - Press # gently
  # long

  # about the outcome
  then:
    - Shown
  priority: []

- id: C2

# the end of the cases
owner: QA`
	for _, newline := range []string{"\n", "\r\n"} {
		text := []byte("\ufeff" + strings.ReplaceAll(before, "\n", newline))
		editor, err := specfile.NewEditor(text, specfile.ReadText("a.yaml", text).Cases)
		if err != nil {
			t.Fatal(err)
		}
		if err := errors.Join(
			editor.Append(5, [][]specfile.Field{{{Key: "id", Text: "C2"}}}),
			editor.SetDefault(5, specfile.Field{Key: "feature", Text: "Sign in"}),
			editor.Set(5, specfile.Field{Key: "status"}),
			editor.Set(5, specfile.Field{Key: "description", Text: "a: b"}),
			editor.Set(5, specfile.Field{Key: "when", List: []string{"Open", "Press"}}),
			editor.Set(5, specfile.Field{Key: "then", List: []string{"Shown"}}),
			editor.Set(5, specfile.Field{Key: "priority"}),
		); err != nil {
			t.Fatal(err)
		}
		if got := string(editor.Bytes()); got != "\ufeff"+strings.ReplaceAll(after, "\n", newline) {
			t.Errorf("got\n%s", got)
		}
	}
}

func TestExtraKey(t *testing.T) {
	for name, want := range map[string]string{
		"Actual Result": "actualResult", "is_flaky": "isFlaky", "Type": "sourceType", "STEPS": "sourceSteps", "Priorty": "sourcePriorty",
		"testData": "testData", "Test ID": "testId", "Приоритет теста": "приоритетТеста", "#": "unnamed",
	} {
		if got := specfile.ExtraKey(name); got != want {
			t.Errorf("%q gave %q, want %q", name, got, want)
		}
	}
}
