package placement

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"ctc-mcp/internal/registry/words"
	"ctc-mcp/internal/repo"
	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/template"
	"ctc-mcp/internal/testenv"
	"ctc-mcp/internal/workspace"
)

// cutApp is a copy of an app's test files, with one test cut from each of up to 50.
type cutApp struct {
	tree  *scan.Tree
	index Index
	cuts  []cutTest
}

type cutTest struct {
	*scan.Test
	description string
	testType    spec.TestType
}

func scanFolder(tb testing.TB, dir string) *scan.Tree {
	tb.Helper()
	tree, err := workspace.Root(tb.Context(), repo.Root{Name: "app", Dir: dir, Paths: []string{"."}}, scan.Options{})
	if err != nil {
		tb.Fatal(err)
	}
	return tree
}

func cutTests(tb testing.TB, app *scan.Tree, seed uint64) *cutApp {
	tb.Helper()
	random, cut, copies := rand.New(rand.NewPCG(seed, 0)), &cutApp{}, map[string]string{}
	files := testFiles([]*scan.Tree{app}, app.Tests[len(app.Tests)/2].Platforms[0])
	random.Shuffle(len(files), func(i, j int) { files[i], files[j] = files[j], files[i] })
	for _, file := range files {
		text := string(file.Read())
		test := file.tests[random.IntN(len(file.tests))]
		traits := new(scan.TraitsReader).Read(test, []byte(text))
		if len(cut.cuts) < 50 && len(file.tests) > 1 && !traits.Generated && test.State == scan.Active {
			lines := strings.SplitAfter(text, "\n")
			text = text[:test.Offset] + "\n" + strings.Join(lines[test.EndLine:], "")
			testType := spec.BareIntegration
			if traits.Snapshot {
				testType = spec.Snapshot
			} else if traits.UI {
				testType = spec.UI
			}
			name := words.Split(cmp.Or(test.DisplayName, strings.TrimPrefix(test.Name, "test")))
			cut.cuts = append(cut.cuts, cutTest{test, strings.Join(name, " "), testType})
		}
		copies[file.Name] = text
	}
	dir := tb.TempDir()
	testenv.WriteFiles(tb, dir, copies)
	cut.tree = scanFolder(tb, dir)
	return cut
}

func (app *cutApp) request(test cutTest, testType spec.TestType) Request {
	c := &spec.Case{ID: "TC-1", Description: test.description, TestType: testType}
	return Request{Case: c, Platform: test.Platforms[0], Trees: []*scan.Tree{app.tree}, TestType: testType}
}

// places gives the files offered for a cut test, having checked that its skeleton scans back in the first.
func (app *cutApp) places(tb testing.TB, request Request) []string {
	tb.Helper()
	result, err := app.index.Find(tb.Context(), request)
	if err != nil {
		tb.Fatal(err)
	}
	var files []string
	for _, place := range result.Places {
		files = append(files, place.File)
	}
	if len(files) == 0 {
		return nil
	}
	fit := &template.Fit{Conventions: result.Conventions, Joins: true}
	skeleton, err := template.Render(template.Request{Case: request.Case, Platform: request.Platform, Fit: fit})
	if err != nil {
		tb.Fatal(err)
	}
	first := result.Places[0]
	pasted := strings.Join(slices.Insert(strings.SplitAfter(string(File{app.tree, first.File}.Read()), "\n"), first.Line, skeleton.Method), "")
	for name, class := range map[string]string{first.File: first.Class, skeleton.FileName: strings.TrimSuffix(skeleton.FileName, path.Ext(first.File))} {
		text := map[bool]string{true: pasted, false: skeleton.Code}[name == first.File]
		tree := scan.File(name, []byte(text), scan.Options{})
		if len(tree.Links) == 0 || tree.Links[0].State != scan.Placeholder || tree.Links[0].Class != class || len(tree.Problems) > 0 {
			tb.Errorf("%s:%d: got %+v, %v for:\n%s", name, first.Line, tree.Links, tree.Problems, skeleton.Code)
		}
	}
	return files
}

// fts5 gives the three files that SQLite's BM25 ranks first for each cut test, over their names, tests' names and text.
func (app *cutApp) fts5(tb testing.TB) [][]string {
	tb.Helper()
	split := func(text string) string { return strings.ReplaceAll(strings.Join(words.Split(text), " "), "'", "") }
	files := testFiles([]*scan.Tree{app.tree}, app.cuts[0].Platforms[0])
	var script strings.Builder
	script.WriteString("create virtual table f using fts5(name, tests, body, tokenize=porter);\n")
	for i, file := range files {
		var titles []string
		for _, test := range file.tests {
			titles = append(titles, title(test))
		}
		fmt.Fprintf(&script, "insert into f(rowid, name, tests, body) values(%d, '%s', '%s', '%s');\n",
			i, split(path.Base(file.Name)), split(strings.Join(titles, " ")), split(string(file.Read())))
	}
	for _, test := range app.cuts {
		fmt.Fprintf(&script, `select group_concat(id, ' ') from (select rowid id from f where f match '"%s"' order by bm25(f, 4, 2, 1) limit 3);`+"\n",
			strings.ReplaceAll(split(test.description), " ", `" OR "`))
	}
	sqlite := exec.CommandContext(tb.Context(), testenv.Program(tb, "sqlite3"))
	sqlite.Stdin = strings.NewReader(script.String())
	output, err := sqlite.Output()
	if err != nil {
		tb.Fatal(err)
	}
	var ranked [][]string
	for line := range strings.Lines(string(output)) {
		var names []string
		for id := range strings.FieldsSeq(line) {
			i, _ := strconv.Atoi(id)
			names = append(names, files[i].Name)
		}
		ranked = append(ranked, names)
	}
	return ranked
}

// BenchmarkPlaces measures how often a cut test's own file is offered, in the checkouts that CTC_BENCH_APPS lists as PATH does.
func BenchmarkPlaces(b *testing.B) {
	const rounds = 4
	for _, dir := range filepath.SplitList(os.Getenv("CTC_BENCH_APPS")) {
		b.Run(filepath.Base(dir), func(b *testing.B) {
			whole, hits, total := scanFolder(b, dir), map[string]float64{}, 0.0
			for seed := range uint64(rounds) {
				app := cutTests(b, whole, seed)
				baseline := app.fts5(b)
				for i, test := range app.cuts {
					total++
					for method, files := range map[string][]string{
						"typed": app.places(b, app.request(test, test.testType)), "untyped": app.places(b, app.request(test, "")), "fts5": baseline[i],
					} {
						if rank := slices.Index(files, test.File); rank >= 0 {
							hits[method+"-top3%"]++
							hits[method+"-first%"] += float64(1 - min(rank, 1))
						}
					}
				}
			}
			for name, n := range hits {
				b.ReportMetric(100*n/total, name)
			}
			b.ReportMetric(total, "tests")
			b.ReportMetric(0, "ns/op")
		})
	}
}
