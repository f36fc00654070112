package importer_test

import (
	"context"
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"ctc-mcp/internal/atomicfile"
	"ctc-mcp/internal/importer"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/specfile"
	"ctc-mcp/internal/specfile/spectest"
	"ctc-mcp/internal/testenv"
)

// TestMain fixes the seed; -rapid.seed and -rapid.checks override it.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "60", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

// folder is a place for exports, with a specs folder in it.
type folder struct {
	testing.TB
	root    string
	options importer.Options
}

func newFolder(t testing.TB) *folder {
	root := filepath.Join(t.TempDir(), "work")
	f := &folder{t, root, importer.Options{Dir: filepath.Join(root, "specs")}}
	testenv.OK(t, os.MkdirAll(f.options.Dir, 0o755))
	return f
}

func (f *folder) specs() *spec.Set {
	return testenv.Must(specfile.Load(context.Background(), spectest.Inputs(f, os.DirFS(f.options.Dir))))
}

func (f *folder) try(path string) (*importer.Plan, error) {
	quiet := func(string, int, int) {}
	inputs, err := importer.ReadPaths(f.Context(), []string{filepath.Join(f.root, path)}, nil, quiet)
	if err != nil {
		return nil, err
	}
	plan, err := importer.NewPlan(f.Context(), inputs, f.specs(), f.options, quiet)
	if err != nil {
		return nil, err
	}
	return plan, plan.Write(f.Context(), quiet)
}

// run imports an export, and expects "added changed unchanged gone" with the kinds of any problems.
// It also checks that the specs have no error, and that importing again changes no byte.
func (f *folder) run(name, text, want string) {
	f.Helper()
	testenv.WriteFiles(f, f.root, map[string]string{name: text})
	path, _, _ := strings.Cut(name, "/")
	errorsBefore := problem.Count(f.specs().Problems, problem.Error)
	plan := testenv.Must(f.try(path))
	got := fmt.Sprint(plan.Added, plan.Changed, plan.Unchanged, plan.Gone)
	for _, p := range plan.Problems {
		got += " " + string(p.Kind)
	}
	testenv.Equal(f, name, got, want)
	testenv.Equal(f, "lint errors", problem.Count(f.specs().Problems, problem.Error), errorsBefore)
	f.wantSettled(path)
}

func (f *folder) wantSettled(path string) {
	f.Helper()
	before := f.files()
	if again := testenv.Must(f.try(path)); again.Added+again.Changed > 0 || !maps.Equal(f.files(), before) {
		f.Fatalf("importing again gave %+v\nbefore: %v\nafter: %v", again.Summary, before, f.files())
	}
}

func (f *folder) files() map[string]string {
	files := map[string]string{}
	testenv.OK(f, fs.WalkDir(os.DirFS(f.options.Dir), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[path] = string(testenv.Must(os.ReadFile(filepath.Join(f.options.Dir, path))))
		}
		return err
	}))
	return files
}

// edit replaces old text with new in a spec file, pair by pair.
func (f *folder) edit(file string, pairs ...string) {
	f.Helper()
	text := f.files()[file]
	for pair := range slices.Chunk(pairs, 2) {
		testenv.WantText(f, text, pair[0])
		text = strings.Replace(text, pair[0], pair[1], 1)
	}
	testenv.WriteFiles(f, f.options.Dir, map[string]string{file: text})
}

func (f *folder) wantCases(want ...string) {
	f.Helper()
	var got []string
	for _, c := range f.specs().Cases {
		got = append(got, fmt.Sprintf("%s %s %s: %s %v", c.File, c.Feature, c.ID, c.Description, c.When))
	}
	testenv.WantRows(f, got, want)
}

const header = "ID,Title,Section,Priority,Status,Steps\n"

func TestHandEditsSurviveChangesInTheExport(t *testing.T) {
	f := newFolder(t)
	f.run("monday.csv", header+"C1,Sign in,Login,High,Draft,\"Open\nTap\"\nC2,Sign out,Login,Low,,Exit\nC3,Reset,Login,Low,,Ask\n", "3 0 0 0")
	f.edit("login.yaml", "feature: Login\n", "# Ours\nfeature: Login\ntestType: UI\n", "- Open\n", "- Open # slowly\n",
		"description: Sign out\n", "description: Leave\n    owner: QA\n", "priority: P1", "priority: P2")
	f.run("tuesday.csv", header+"C4,New,Login,,,\nC2,Sign off,Login,High,,Exit\nC1,Sign in,Login,High,,\"Open\nPress\"\n", "1 2 0 1 conflict gone")
	testenv.Equal(t, "the file", f.files()["login.yaml"], `# Ours
feature: Login
testType: UI
testCases:
  - id: C1
    description: Sign in
    priority: P2
    when:
      - Open # slowly
      - Press

  - id: C2
    description: Leave
    owner: QA
    priority: P1
    when:
      - Exit

  - id: C3
    description: Reset
    priority: P3
    when:
      - Ask

  - id: C4
    description: New
`)
	// The conflict ends when the two agree, and a column that is left out clears nothing.
	f.run("tuesday.csv", "ID,Title\nC1,Sign in\nC2,Leave\nC3,Reset\nC4,New\n", "0 0 4 0")
}

func TestCasesWithNoIDAreFoundAgain(t *testing.T) {
	f := newFolder(t)
	f.run("a.csv", "Title,Steps\nPay,Card\nPay,Cash\nShip,Post\nReturn,Box\n", "4 0 0 0")
	f.run("b.csv", "Title,Steps\nPay,Voucher\nPay,Cash\nPay,Card\nDeliver,Post\nReturn,Bag\n", "1 2 2 0")
	f.wantCases("a.yaml a TC-A-001-TC01: Pay [Card]", "a.yaml a TC-A-001-TC02: Pay [Cash]", "a.yaml a TC-A-001-TC03: Deliver [Post]",
		"a.yaml a TC-A-001-TC04: Return [Bag]", "a.yaml a TC-B-001-TC01: Pay [Voucher]")
}

func TestAnotherSheetWithTheSameIDsReplacesNothing(t *testing.T) {
	f := newFolder(t)
	f.run("cases.csv", header+"TC01,Page loads,Login,,,Open login\nTC02,Sign in,Login,,,Tap\n", "2 0 0 0")
	f.run("cases.csv", header+"TC01,Add,Cart,,,Add one\nTC02,Remove,Cart,,,Swipe\n", "2 0 0 2 repeated-id repeated-id gone gone")
	f.run("search.csv", "ID,Title,Steps\nTC01,Page loads,Open search\nTC02,Find,Type\n", "2 0 0 0 repeated-id repeated-id")
}

func TestFeaturesAreRenamedAndCasesMoved(t *testing.T) {
	f := newFolder(t)
	f.run("a.csv", header+"1,A,Login,,,a\n2,B,Login,,,b\n3,C,Login,,,c\n", "3 0 0 0")
	f.run("a.csv", header+"1,A,Sign in,,,a\n2,B,Sign in,,,b\n3,C,Sign in,,,c\n4,D,Sign in,,,d\n", "1 3 0 0")
	testenv.Equal(t, "lines with a feature", strings.Count(f.files()["login.yaml"], "feature:"), 1)
	f.edit("login.yaml", "Sign in", "Access")
	f.run("a.csv", header+"1,A,Sign in,,,a\n2,B,Sign in,,,b\n3,C,Sign in,,,c\n4,D,Sign in,,,d\n5,E,Sign in,,,e\n", "1 0 4 0")
	f.edit("login.yaml", "Access", "Sign in")
	f.run("a.csv", header+"1,A,Sign in,,,a\n2,B,Sign in,,,b\n3,C,Sign in,,,c\n4,D,Sign in,,,d\n5,E,Cart,,,e\n6,F,Cart,,,f\n", "1 1 4 0")
	f.wantCases("cart.yaml Cart 6: F [f]", "login.yaml Sign in 1: A [a]", "login.yaml Sign in 2: B [b]", "login.yaml Sign in 3: C [c]",
		"login.yaml Sign in 4: D [d]", "login.yaml Cart 5: E [e]")
}

func TestIDsChangeOnEitherSide(t *testing.T) {
	f := newFolder(t)
	const scenarios = "Feature: Cart\n%s\nScenario: Add\nWhen a\n@C2\nScenario: Remove\nWhen %s\n"
	f.run("features/cart.feature", fmt.Sprintf(scenarios, "", "b"), "2 0 0 0")
	f.edit("cart.yaml", "id: C2\n", "id: OURS-2\n    formerIds: [C2]\n")
	f.run("features/cart.feature", fmt.Sprintf(scenarios, "@C1", "c"), "0 2 0 0")
	f.wantCases("cart.yaml Cart C1: Add [a]", "cart.yaml Cart OURS-2: Remove [c]")
	testenv.WantText(t, f.files()["cart.yaml"], "formerIds: [TC-CART-001-TC01]")

	testenv.OK(t, os.Remove(filepath.Join(f.root, "features", "cart.feature")))
	f.run("features/other.feature", "Feature: Other\nScenario: One\n", "1 0 0 2 gone gone")
}

func TestDeletingByHand(t *testing.T) {
	f := newFolder(t)
	const export = header + ",A,Login,,,\n,B,Login,,,\n"
	f.run("a.csv", export, "2 0 0 0")
	whole := f.files()
	f.edit("login.yaml", "  - id: TC-LOGIN-001-TC01\n    description: A\n", "")
	f.run("a.csv", export, "0 0 1 0 deleted")
	testenv.OK(t, os.Remove(filepath.Join(f.options.Dir, "login.yaml")))
	f.run("a.csv", export, "2 0 0 0")
	testenv.Equal(t, "restored", maps.Equal(f.files(), whole), true)
}

// A run may be killed after any of its files, and writes the records last.
func TestAKilledImportIsFinishedByTheNext(t *testing.T) {
	const first = header + "C1,A,Login,,,a\n,B,Login,,,b\n,C,Cart,,,c\n"
	const second = header + "C1,A,Login,,,x\n,B,Login,,,b\n,C,Cart,,,y\n,D,Cart,,,d\n,D,Cart,,,d\nC1,E,Shop,,,e\n"
	f := newFolder(t)
	f.run("a.csv", first, "3 0 0 0")
	before := f.files()
	f.run("a.csv", second, "3 2 1 0 repeated-id")
	after := f.files()
	names := []string{"cart.yaml", "login.yaml", "shop.yaml"}
	for written := range 1 << len(names) {
		killed, files := newFolder(t), maps.Clone(before)
		files[".ctc/"+atomicfile.TempPrefix+"1"] = "half a file"
		for i, name := range names {
			if written&(1<<i) != 0 {
				files[name] = after[name]
			}
		}
		testenv.WriteFiles(t, killed.options.Dir, files)
		testenv.WriteFiles(t, killed.root, map[string]string{"a.csv": second})
		testenv.Must(killed.try("a.csv"))
		if !maps.Equal(killed.files(), after) {
			t.Errorf("after the files %03b: got %v, want %v", written, killed.files(), after)
		}
	}
}

func TestFilesThatCannotBeEditedAreLeftAlone(t *testing.T) {
	for name, pairs := range map[string][]string{
		"a syntax error": {"description: A", "description: A: B"},
		"brackets":       {"id: C1\n    description: A\n    when:\n      - a", "{id: C1, description: A, when: [a]}"},
		"an alias":       {"when:\n      - a\n", "when: &shared\n      - a\n  - id: OURS\n    when: *shared\n"},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFolder(t)
			f.run("a.csv", header+"C1,A,Login,,,a\n", "1 0 0 0")
			f.edit("login.yaml", pairs...)
			edited := f.files()["login.yaml"]
			f.run("a.csv", header+"C1,A,Login,,,b\nC2,B,Cart,,,c\n", "1 0 0 0 not-written")
			testenv.Equal(t, "the file", f.files()["login.yaml"], edited)
		})
	}
}

func TestNamesStayTextAndInsideTheFolder(t *testing.T) {
	f := newFolder(t)
	f.options.Team = "../.."
	testenv.WriteFiles(t, f.options.Dir, map[string]string{"x.yaml": "# not ours\n"})
	names := []string{"../x", "CON", "con", "a: b # c", "null", "=1+1", ".ctc", "/", strings.Repeat("长", 300)}
	export := header
	for _, name := range names {
		export += fmt.Sprintf(",%s,%[1]s,,,%[1]s\n", name)
	}
	f.run("a.csv", export, "9 0 0 0")
	testenv.WantRows(t, slices.Sorted(maps.Keys(f.files())), []string{".ctc/imports.json", "1-1.yaml", "a-b-c.yaml", "cases.yaml",
		"con-cases.yaml", "ctc.yaml", "null.yaml", "x-2.yaml", "x.yaml", strings.Repeat("长", 48) + ".yaml"})
	for _, c := range f.specs().Cases {
		if !slices.Contains(names, c.Feature) || c.Description != c.Feature || c.When[0] != c.Feature || c.Team != "../.." {
			t.Errorf("got %+v", c)
		}
	}
}

func TestKeysThatImportAddsClashWithNoColumn(t *testing.T) {
	f := newFolder(t)
	f.options.Team = "MM"
	f.run("a.csv", "ID,Title,Original ID,Team,Source Team\n1,A,x,GTM,y\n1,B,x,GTM,y\n", "2 0 0 0 repeated-id")
}

func TestALargeFeatureIsSplitUnderTheLimit(t *testing.T) {
	f := newFolder(t)
	row := func(id string, size int) string { return id + ",A,Big,,," + id + strings.Repeat("x", size) + "\n" }
	f.run("a.csv", header+row("C1", 3<<20)+row("C2", 5<<20)+row("C3", 3<<20), "2 0 0 0 not-written")
	testenv.WantRows(t, slices.Sorted(maps.Keys(f.files())), []string{".ctc/imports.json", "big-2.yaml", "big.yaml"})
}

func TestStoredRecords(t *testing.T) {
	f := newFolder(t)
	f.run("a.csv", header+"C1,A,Login,,,a\n", "1 0 0 0")
	// Teams commit this, so version 1 must always mean the same.
	testenv.Equal(t, "the records", f.files()[".ctc/imports.json"], `{"version":1,"cases":[
{"id":"C1","file":"login.yaml","source":"work/a.csv","key":"C1","fields":{"description":"559aead08264","feature":"9d6322c1f4d9","when":"ffe9aaeaa2a2"}}
]}
`)
	for text, want := range map[string]string{`{"version":2,"cases":{}}`: "upgrade ctc-mcp", "<<<<<<< HEAD": "restore it", `{"version":1,"cases":[null]}`: "restore it"} {
		testenv.WriteFiles(t, f.options.Dir, map[string]string{".ctc/imports.json": text})
		_, err := f.try("a.csv")
		testenv.WantError(t, err, "imports.json", want)
	}
}

func TestTwinsThatDifferInOneColumnKeepTheirIDsWhenReordered(t *testing.T) {
	const top, first, second = "Title,Section,Device\n", "Signs in,Login,phone\n", "Signs in,Login,tablet\n"
	dir := newFolder(t)
	testenv.WriteFiles(t, dir.root, map[string]string{"a.csv": top + first + second})
	testenv.Equal(t, "added", testenv.Must(dir.try("a.csv")).Added, 2)
	testenv.WriteFiles(t, dir.root, map[string]string{"a.csv": top + second + first})
	testenv.Equal(t, "unchanged", testenv.Must(dir.try("a.csv")).Unchanged, 2)
}
