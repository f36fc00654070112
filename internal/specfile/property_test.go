package specfile_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"
	"pgregory.net/rapid"

	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/textfile"
)

// TestMain fixes the seed; -rapid.seed and -rapid.checks override it.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "150", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

func pick[T any](t *rapid.T, choices ...T) T { return rapid.SampledFrom(choices).Draw(t, "choice") }

// looseWords can stand unquoted in a block list, though plain YAML would misread most of them.
var looseWords = []string{
	"taps", "Zoë", "注文", "😀", "0010", "1.10", "no", "null", "~", "12:30", "#42", "!now", "&copy", "{name}", "why?", "it's", "a,b", "C#", `a"b`, `C:\x`,
}

var awkwardWords = []string{"Error:", `"OK"`, "'a", "@kim", "*x", "[x]", "]", "#", "-", "|", ">", "%", "---", "a\tb", "<<"}

func drawText(t *rapid.T) string {
	words := pick(t, looseWords, slices.Concat(looseWords, awkwardWords))
	return strings.Join(rapid.SliceOfN(rapid.SampledFrom(words), 1, 5).Draw(t, "words"), " ")
}

func drawCase(t *rapid.T, number int) spec.Case {
	steps := func() []string { return rapid.SliceOfN(rapid.Custom(drawText), 1, 3).Draw(t, "steps") }
	c := spec.Case{
		ID: fmt.Sprintf("TC-A-001-TC%02d", number), CollectionID: "TC-A-001", Team: "MM", Feature: "chat", File: "MM/chat.yaml",
		Description: drawText(t), Priority: pick(t, spec.P1, spec.P2, spec.P3), TestType: pick(t, spec.UI, spec.BareIntegration),
		Given: steps(), When: steps(), Then: steps(), LastUpdated: "2025-01-15", Platforms: pick(t, platform.All(), platform.All()[1:]),
	}
	c.Revision = spec.Revision(&c)
	return c
}

// writeText writes a value whose further lines, if any, start with indent.
func writeText(t *rapid.T, text, indent string) string {
	loose := !slices.ContainsFunc(strings.Split(text, " "), func(word string) bool { return !slices.Contains(looseWords, word) })
	switch style := pick(t, "plain", "wrapped", "block", "quoted"); {
	case style == "plain" && loose:
		return text + pick(t, "", "  ", " # a: note")
	case style == "wrapped" && loose && !strings.HasPrefix(text, "&") && !strings.HasPrefix(text, "!"):
		return strings.Replace(text, " ", "\n"+indent, 1)
	case style == "block":
		return pick(t, "|", ">-", "|+") + "\n" + indent + text
	default:
		return quote(t, text)
	}
}

func quote(t *rapid.T, text string) string {
	double, _ := json.Marshal(text)
	return pick(t, string(double), "'"+strings.ReplaceAll(text, "'", "''")+"'")
}

func writeSteps(t *rapid.T, steps []string, indent string) string {
	var out string
	style, dashIndent := pick(t, "list", "brackets", "bullets", "numbers"), indent+pick(t, "", "  ")
	for i, step := range steps {
		switch style {
		case "list":
			out += "\n" + dashIndent + "- " + writeText(t, step, dashIndent+"  ") + pick(t, "", "\n", "\n#- old")
		case "brackets":
			out += pick(t, " ", "\n"+indent+"  ") + quote(t, step) + ","
		case "bullets":
			out += "\n" + indent + "  - " + step
		default:
			out += fmt.Sprintf("\n%s  %d. %s", indent, i+1, step)
		}
	}
	switch style {
	case "list":
		return out
	case "brackets":
		return "[" + out + "]"
	default:
		return pick(t, "|", ">") + out
	}
}

func writeCase(t *rapid.T, c spec.Case, indent string) string {
	platforms := fmt.Sprint(c.Platforms)
	priorities := map[spec.Priority][]string{spec.P1: {"P1", "1", "High"}, spec.P2: {"p2", "2", "medium"}, spec.P3: {"P3", "'3'", "LOW"}}
	lines := []string{
		pick(t, "id", "ID", "test_case_id") + ": " + c.ID,
		pick(t, "description", "Title", `"summary"`) + ": " + writeText(t, c.Description, indent+"  "),
		"priority: " + pick(t, priorities[c.Priority]...),
		pick(t, "testType", "Test Type", "type") + ": " + pick(t, string(c.TestType), strings.ToLower(strings.ReplaceAll(string(c.TestType), " ", "_"))),
		pick(t, "given", "preconditions") + ": " + writeSteps(t, c.Given, indent),
		pick(t, "when", "Steps") + ": " + writeSteps(t, c.When, indent),
		pick(t, "then", "expected-result") + ": " + writeSteps(t, c.Then, indent),
		"last_updated: " + pick(t, "2025-01-15", "15 Jan 2025", "2025/01/15"),
		"platforms: " + strings.ReplaceAll(pick(t, platforms, strings.ToUpper(strings.Trim(platforms, "[]"))), " ", ", "),
	}
	return strings.Join(rapid.Permutation(lines).Draw(t, "order"), "\n"+indent) + "\n"
}

func writeFile(t *rapid.T, cases []spec.Case) string {
	text := pick(t, "testCases:\n", "# Chat\n---\nScenarios:\n", "chat:\n", "suite:\n tests:\n", "", "---\n")
	documents := text == "---\n"
	for _, c := range cases {
		if documents {
			text += writeCase(t, c, "") + "---\n"
		} else {
			text += "  - " + writeCase(t, c, "    ")
		}
	}
	text = strings.ReplaceAll(text, "\n", pick(t, "\n", "\r\n", "\r"))
	data, err := textfile.Encoding{Charset: pick(t, textfile.UTF8, textfile.UTF16LE, textfile.UTF16BE), BOM: pick(t, false, true)}.Encode([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func checkReadsBack(t *rapid.T, text string, want []spec.Case) {
	set := load(t, input("MM/chat.yaml", text))
	for i := range set.Cases {
		set.Cases[i].Line, set.Cases[i].Warnings = 0, nil
	}
	if problem.Count(set.Problems, problem.Error) > 0 || !reflect.DeepEqual(set.Cases, want) {
		t.Fatalf("%s\ngot  %+v\nwant %+v\n%v", text, set.Cases, want, set.Problems)
	}
}

func TestCasesInAnyStyleReadBackEqual(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cases := make([]spec.Case, rapid.IntRange(1, 3).Draw(t, "cases"))
		for i := range cases {
			cases[i] = drawCase(t, i)
		}
		checkReadsBack(t, writeFile(t, cases), cases)
	})
}

func TestWhatAGeneratorWritesReadsBackEqual(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := drawCase(t, 1)
		c.Then = append(c.Then, "a"+rapid.StringOf(rapid.RuneFrom([]rune("ab #:-'\"\\\n\t{}[],?&*!|>é\x1b"))).Draw(t, "any text")+"z")
		c.Revision = spec.Revision(&c)
		fields := map[string]any{
			"id": c.ID, "description": c.Description, "priority": c.Priority, "testType": c.TestType,
			"given": c.Given, "when": c.When, "then": c.Then, "lastUpdated": c.LastUpdated, "platforms": c.Platforms,
		}
		indented := func(value any) ([]byte, error) { return json.MarshalIndent(value, "", "\t") }
		text, err := pick(t, yaml.Marshal, json.Marshal, indented)(map[string]any{"testCases": []any{fields}})
		if err != nil {
			t.Fatal(err)
		}
		checkReadsBack(t, string(text), []spec.Case{c})
	})
}
