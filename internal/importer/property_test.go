package importer_test

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/sheet/sheettest"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/testenv"
)

// generatedSheet is a sheet in which every word is different, with the words that each case must have in each field.
type generatedSheet struct {
	rows  [][]string
	cases []map[string][]string
	words int
}

// text makes a cell as people type and paste them.
func (g *generatedSheet) text(t *rapid.T, field string) string {
	forms := rapid.SampledFrom([]string{
		"%s", "%s", "<%s>", "<<<%s>>>", "<b>%s</b>", "<p>%s</p>", "%s < 10", "> %s", "%s: no", "#%s", "# %s", `"%s"`, "'%s", "=%s", "&%s", "*%s*",
		"- %s", "| %s |", "[%s]", "{%s}", "<li>%s", "<td>%s</td>", `<img src="%s">`, "![](%s)", "%s,", "%s;", "%s\\", "%s&nbsp;", "é%s😀", "2. %s",
	})
	numbering := rapid.SampledFrom([]string{"", "%d. ", "%d)", "%d-"}).Draw(t, "numbering")
	var cell strings.Builder
	for line := range rapid.IntRange(1, 3).Draw(t, "lines") {
		if numbering != "" {
			fmt.Fprintf(&cell, numbering, line+1)
		}
		for range rapid.IntRange(1, 3).Draw(t, "words") {
			g.words++
			word, c := fmt.Sprintf("w%dx", g.words), g.cases[len(g.cases)-1]
			c[field] = append(c[field], word)
			fmt.Fprintf(&cell, forms.Draw(t, "form")+" ", word)
		}
		cell.WriteString(rapid.SampledFrom([]string{"\n", "\r\n", "\n\n", "<br>", "  "}).Draw(t, "line end"))
	}
	return cell.String()
}

func generateSheet(t *rapid.T) *generatedSheet {
	g := &generatedSheet{rows: [][]string{{"ID", "Title", "Preconditions", "Steps", "Expected Result", "Notes"}}}
	for range rapid.IntRange(1, 4).Draw(t, "cases") {
		g.cases = append(g.cases, map[string][]string{})
		id := rapid.SampledFrom([]string{"", "1", "C1", "C2"}).Draw(t, "id")
		g.rows = append(g.rows, []string{id, g.text(t, "title"), g.text(t, "given"), g.text(t, "when"), g.text(t, "then"), g.text(t, "notes")})
		for step := range rapid.IntRange(0, 2).Draw(t, "further rows") {
			if step == 0 {
				g.rows = append(g.rows, []string{"", "", "", "Wait", "", ""})
			}
			g.rows = append(g.rows, []string{"", "", "", g.text(t, "when"), g.text(t, "then"), ""})
		}
	}
	return g
}

func asCSV(rows [][]string) string {
	var text bytes.Buffer
	_ = csv.NewWriter(&text).WriteAll(rows)
	return text.String()
}

func TestNoWordIsLost(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		g := generateSheet(r)
		var read [][]spec.Case
		for name, text := range map[string]string{"a.csv": asCSV(g.rows), "a.xlsx": string(sheettest.XLSX(sheettest.Tab{Name: "Sheet1", Rows: g.rows}))} {
			f := newFolder(t)
			testenv.WriteFiles(t, f.root, map[string]string{name: text})
			testenv.Must(f.try(name))
			f.wantSettled(name)
			specs := f.specs()
			if len(specs.Cases) != len(g.cases) || problem.Count(specs.Problems, problem.Error) > 0 {
				r.Fatalf("%q gave %v", g.rows, f.files())
			}
			read = append(read, specs.Cases)
		}
		if fmt.Sprint(read[0]) != fmt.Sprint(read[1]) {
			r.Fatalf("CSV and XLSX differ:\n%v\n%v", read[0], read[1])
		}
		for i, c := range read[0] {
			got := map[string][]string{"title": {c.Description}, "given": c.Given, "when": c.When, "then": c.Then, "notes": {string(c.Extra["notes"])}}
			for field, words := range g.cases[i] {
				rest := strings.Join(got[field], " ")
				for _, word := range words {
					var found bool
					if _, rest, found = strings.Cut(rest, word); !found {
						r.Fatalf("%s lacks %s, or has it out of order: %q\nfrom %q", field, word, got[field], g.rows)
					}
				}
			}
		}
	})
}

// FuzzImport imports one export over another. Whatever they hold, the specs must lint, have every case, and then stay as they are.
func FuzzImport(f *testing.F) {
	f.Add(header+"C1,A,Login,High,Draft,\"1. a\n2. b\"\n,B,Cart,,,c\n", header+"C1,A,Cart,Low,,\"- a\n|b|\"\n,B,Cart,,,<b>c</b>\n")
	f.Add("Title,Tags,Notes,Team\nA,\"a,b\",n,MM\n", "Title,Tags,Notes,Team\nA,a,,GTM\n")
	f.Add("Feature: F\n about\nScenario: S\nGiven a\n|b|\n", "Feature: F\n@C1\nScenario: S\nGiven a\n|b|\nScenario:\n")
	f.Fuzz(func(t *testing.T, first, second string) {
		dir, cases := newFolder(t), 0
		for _, text := range []string{first, second} {
			testenv.WriteFiles(t, dir.root, map[string]string{"export": text})
			plan, err := dir.try("export")
			if err != nil {
				continue
			}
			cases += plan.Added
			if specs := dir.specs(); plan.Skipped > 0 || len(specs.Cases) != cases || problem.Count(specs.Problems, problem.Error) > 0 {
				t.Fatalf("%+v\n%v\n%v", plan.Summary, specs.Problems, dir.files())
			}
			dir.wantSettled("export")
		}
	})
}

func BenchmarkImport(b *testing.B) {
	for _, count := range []int{10_000, 100_000} {
		rows := [][]string{{"ID", "Title", "Section", "Priority", "Preconditions", "Steps (Step)", "Steps (Expected Result)", "Type"}}
		for i := range count {
			rows = append(rows, []string{fmt.Sprint("C", i), fmt.Sprint("User sends message ", i), fmt.Sprint("Feature ", i/25), "High",
				"User is signed in\nA conversation is open", fmt.Sprintf("1. Type text %d\n2. Tap Send", i), "1. The text is shown\n2. It is sent", "Smoke"})
		}
		f := newFolder(b)
		testenv.WriteFiles(b, f.root, map[string]string{"a.csv": asCSV(rows)})
		for _, again := range []bool{false, true} {
			b.Run(fmt.Sprintf("%d/again=%t", count, again), func(b *testing.B) {
				for b.Loop() {
					if !again {
						b.StopTimer()
						testenv.OK(b, errors.Join(os.RemoveAll(f.options.Dir), os.Mkdir(f.options.Dir, 0o755)))
						b.StartTimer()
					}
					testenv.Equal(b, "cases read", testenv.Must(f.try("a.csv")).Read, count)
				}
			})
		}
	}
}
