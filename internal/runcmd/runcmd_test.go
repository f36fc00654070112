package runcmd_test

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/rogpeppe/go-internal/txtar"
	"pgregory.net/rapid"

	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/repo"
	"ctc-mcp/internal/runcmd"
	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/testenv"
)

type project struct {
	tree  *scan.Tree
	files fstest.MapFS
}

func load(t *testing.T, name string, xcodebuild ...string) project {
	archive, err := txtar.ParseFile(filepath.Join("testdata", name))
	testenv.OK(t, err)
	files, scanner := fstest.MapFS{}, scan.NewScanner(scan.Options{})
	var findings []*scan.Findings
	for _, file := range archive.Files {
		files[file.Name] = &fstest.MapFile{Data: file.Data}
		if found := scanner.Scan(file.Name, file.Data); found != nil {
			findings = append(findings, found)
		}
	}
	root := repo.Root{Name: "app", Settings: repo.Settings{Run: repo.RunSettings{Xcodebuild: xcodebuild}}}
	return project{scan.NewTree(root, scan.Options{}, findings, findings), files}
}

func (p project) test(t *testing.T, name string) *scan.Test {
	at := slices.IndexFunc(p.tree.Tests, func(test *scan.Test) bool { return test.Name == name })
	if at < 0 {
		t.Fatalf("no test is named %q", name)
	}
	return p.tree.Tests[at]
}

// choose takes names with " + " between them.
func (p project) choose(t *testing.T, names string) []runcmd.Choice {
	var choices []runcmd.Choice
	for name := range strings.SplitSeq(names, " + ") {
		test := p.test(t, name)
		for _, on := range test.Platforms {
			choices = append(choices, runcmd.Choice{Test: test, Platform: on})
		}
	}
	return choices
}

// plan gives a line for each command, as DIR: COMMAND [TESTS], then one for each reason.
func (p project) plan(choices []runcmd.Choice) string {
	commands, unselected := runcmd.Plan(p.tree, p.files, choices)
	var lines []string
	for _, c := range commands {
		lines = append(lines, fmt.Sprintf("%s: %s [%d]", c.Dir, c.Command, c.Tests))
	}
	for _, u := range unselected {
		lines = append(lines, u.Err.Error())
	}
	return strings.Join(lines, "\n")
}

func TestGradleCommands(t *testing.T) {
	const (
		unit   = ".: ./gradlew :app:testDebugUnitTest --tests "
		device = ".: ./gradlew :app:connectedDebugAndroidTest -Pandroid.testInstrumentationRunnerArguments.class="
	)
	p := load(t, "gradle.txtar")
	for names, want := range map[string]string{
		"pays + pays":                unit + "shop.CartTest.pays [1]",
		"costsNothing":               unit + "'shop.CartTest$Empty.costsNothing' [1]",
		"refunds":                    unit + "shop.CartTest.refunds --tests 'shop.CartTest.refunds$*' [1]",
		"fits":                       unit + "shop.RowsTest.fits --tests 'shop.RowsTest.fits[*' [1]",
		"contrasts":                  unit + "shop.ThemedTest.contrasts --tests 'shop.ThemedTest.contrasts[*' [1]",
		"adds":                       unit + "shop.CartSpec [2]",
		"stores":                     unit + "shop.DiskStoreTest.stores [1]",
		"opens + opens, then closes": device + "shop.CartScreenTest [2]",
		"opens + greets": ".: ./gradlew :app:connectedDebugAndroidTest " +
			"'-Pandroid.testInstrumentationRunnerArguments.class=shop.CartScreenTest#opens,shop.HomeScreenTest#greets' [2]",
		"mixes":         ".: ./gradlew :shots:testDebugUnitTest --tests shop.ColourTest.mixes [1]",
		"draws + mixes": ".: ./gradlew :shots:verifyPaparazziDebug --tests shop.ButtonTest.draws --tests shop.ColourTest.mixes [2]",
		"renders":       ".: ./gradlew :robo:testDebugUnitTest --tests shop.CardTest.renders -Proborazzi.test.verify=true [1]",
		"rounds": ".: ./gradlew :shared:jvmTest --tests shop.PriceTest.rounds [1]\n" +
			".: ./gradlew :shared:iosSimulatorArm64Test --tests shop.PriceTest.rounds [1]",
		"warns":  ".: ./gradlew -p tools :lint:test --tests shop.RuleTest.warns [1]",
		"strays": "the Gradle settings do not include stray, so no task runs its tests; include it there",
	} {
		testenv.Equal(t, names, p.plan(p.choose(t, names)), want)
	}
}

func TestGradleResults(t *testing.T) {
	p := load(t, "gradle.txtar")
	for name, want := range map[string]string{"draws": "shots/build/test-results/testDebugUnitTest/*.xml", "taxes": ""} {
		commands, _ := runcmd.Plan(p.tree, p.files, p.choose(t, name))
		testenv.Equal(t, name, commands[0].Results, want)
	}
}

func TestWholeClass(t *testing.T) {
	p := load(t, "gradle.txtar")
	got := p.plan([]runcmd.Choice{{Test: p.test(t, "pays"), Platform: platform.Android, WholeClass: true}})
	testenv.Equal(t, "plan", got, ".: ./gradlew :app:testDebugUnitTest --tests shop.CartTest [2]")
}

func TestATestPastedIntoABaseClassRunsInItsSubclasses(t *testing.T) {
	p := load(t, "gradle.txtar")
	pasted := *p.test(t, "stores")
	pasted.Name = "evicts"
	got := p.plan([]runcmd.Choice{{Test: &pasted, Platform: platform.Android}})
	testenv.Equal(t, "plan", got, ".: ./gradlew :app:testDebugUnitTest --tests shop.DiskStoreTest.evicts [1]")
}

func TestAppleCommands(t *testing.T) {
	const (
		fast = ".: xcodebuild test -project App.xcodeproj -scheme App -testPlan Fast -destination D -resultBundlePath build/ctc/App-Fast.xcresult "
		slow = ".: xcodebuild test -project App.xcodeproj -scheme App -testPlan Slow -destination D -resultBundlePath build/ctc/App-Slow.xcresult "
		core = "Core: swift test --parallel --xunit-output .build/ctc-results.xml --filter "
	)
	p := load(t, "xcode.txtar", "-destination", "D")
	for names, want := range map[string]string{
		"testPays + testSyncs": fast + "'-only-testing:App Tests/CartTests/testPays' [1]\n" + slow + "'-only-testing:App Tests/CartTests/testSyncs' [1]",
		"rounds":               fast + "'-only-testing:App Tests/Prices/Euro/rounds(cents:)' '-only-testing:App Tests/Prices/Euro/rounds(cents:)()' [1]",
		"adds":                 fast + "'-only-testing:App Tests/CartSpec' [2]",
		"testTaxes":            core + `'^Core_Tests\.TaxTests/testTaxes$' [1]`,
		"costs $5 (net)":       core + "'^Core_Tests\\.`costs \\$5 \\(net\\)`\\(\\)' [1]",
		"testDraws": "Design: xcodebuild test -scheme Design -destination D -resultBundlePath build/ctc/Design.xcresult " +
			"-only-testing:DesignTests/ButtonTests/testDraws [1]",
	} {
		testenv.Equal(t, names, p.plan(p.choose(t, names)), want)
	}
	commands, _ := runcmd.Plan(p.tree, p.files, p.choose(t, "testDraws"))
	testenv.WantRows(t, []string{commands[0].Before, commands[0].Then, commands[0].Results}, []string{
		"rm -rf build/ctc/Design.xcresult",
		"xcrun xcresulttool get test-results tests --path build/ctc/Design.xcresult > build/ctc/Design.json",
		"Design/build/ctc/Design.json",
	})
}

func TestXcodebuildSettings(t *testing.T) {
	for _, c := range []struct{ settings, test, want string }{
		{"", "testPays", `needs a destination; name one in .ctc.json, as in "run": {"xcodebuild": ["-destination"`},
		{"-destination D", "testGreets", "no shared scheme runs it in AppUITests"},
		{"-destination D", "testStrays", "no test target"},
		{"-destination D -scheme App", "testGreets", "neither App nor another shared scheme runs it"},
		{"-destination D -scheme Mine", "testGreets", "xcodebuild test -project App.xcodeproj -scheme Mine -destination D -result"},
		{"-destination D -testPlan Slow", "testPays", "-scheme App -testPlan Slow -destination D -result"},
		{"test-without-building -workspace W.xcworkspace -destination D", "testPays", "xcodebuild -scheme App -testPlan Fast test-without-building -workspace W"},
	} {
		p := load(t, "xcode.txtar", strings.Fields(c.settings)...)
		testenv.WantText(t, p.plan(p.choose(t, c.test)), c.want)
	}
}

func TestAShellGetsEachArgumentBack(t *testing.T) {
	shell := testenv.Program(t, "sh")
	word := rapid.StringOf(rapid.RuneFrom([]rune("a1 \t\n'\"`$*?[](){}<>|&;#~!=\\-é🙂")))
	rapid.Check(t, func(t *rapid.T) {
		argv := rapid.SliceOfN(word, 1, 8).Draw(t, "argv")
		out, err := exec.Command(shell, "-c", `printf '%s\0' `+runcmd.Quote(argv...)).Output()
		if want := strings.Join(argv, "\x00") + "\x00"; err != nil || string(out) != want {
			t.Fatalf("got %q (%v), want %q", out, err, want)
		}
	})
}

func TestAKotestFactoryHasNoClassToSelect(t *testing.T) {
	p := load(t, "gradle.txtar")
	testenv.Equal(t, "plan", p.plan(p.choose(t, "is shared")), "it is in no spec class, and Kotest is selected by class; run a spec that includes it")
}
