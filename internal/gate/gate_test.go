package gate

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/coverage/coveragetest"
	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/repo"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/testenv"
	"ctc-mcp/internal/textfile"
)

func gateFailures(r *coverage.Report, failUnder, failOn string) (string, error) {
	g, err := New(Request{FailUnder: strings.Fields(failUnder), FailOn: strings.Fields(failOn)})
	if err != nil {
		return "", err
	}
	outcome, err := g.Check(r, nil, nil)
	return strings.Join(outcome.Failures, "\n"), err
}

func TestFailUnderIsExact(t *testing.T) {
	in := coveragetest.Input(nil)
	for i := range 300 {
		id := fmt.Sprint(i)
		in.Cases = append(in.Cases, coveragetest.Cases(id)...)
		for p, covered := range map[platform.Platform]int{android: 171, ios: 200} {
			if i < covered {
				in.Evidence.Links = append(in.Evidence.Links, coveragetest.Link(id, p, ""))
			}
		}
	}
	r := coveragetest.Compute(t, in)
	for gates, want := range map[string]string{
		"0": "", "57": "", "057.0%": "", "all=57 iOS=66.6": "", "android=57,ios=66.66": "",
		"57.0000000000000001": "Coverage is 57.0% (171 of 300; 0 failed, 0 stale, 0 waived), under the 57.0000000000000001% of --fail-under.",
		"50 ios=66.7":         "iOS coverage is 66.6% (200 of 300; 0 failed, 0 stale, 0 waived), under the 66.7% of --fail-under.",
	} {
		got, err := gateFailures(r, gates, "")
		testenv.Equal(t, gates, got, want)
		testenv.Equal(t, gates, err, nil)
	}
}

func TestBadGatesAreRefused(t *testing.T) {
	for _, value := range []string{"", "NaN", "Inf", "-1", "100.1", "1e1", "1/2", "0x10", ".", "1.2.3", "sixty", "android=", "android", "web=5", "=5", "60,5"} {
		_, err := ParseThresholds([]string{value}, nil)
		testenv.WantError(t, err, "--fail-under")
	}
	_, err := ParseThresholds(nil, []string{"stale,unknown-ids"})
	testenv.WantError(t, err, "did you mean unknown-id?")
	_, err = ParseThresholds(nil, []string{""})
	testenv.WantError(t, err, "--fail-on")
}

func TestGateOverNothingIsAnError(t *testing.T) {
	cases := coveragetest.Cases("A")
	cases[0].Platforms = []platform.Platform{android}
	in := coveragetest.Input(cases)
	_, err := gateFailures(coveragetest.Compute(t, in), "ios=0", "")
	testenv.WantError(t, err, "on iOS, no case counts")
	in.Platforms = []platform.Platform{ios}
	r := coveragetest.Compute(t, in)
	_, err = gateFailures(r, "0", "")
	testenv.WantError(t, err, "no case counts")
	_, err = gateFailures(r, "", "failed")
	testenv.WantError(t, err, "no case counts")
	_, err = new(Baseline).Check(r)
	testenv.WantError(t, err, "no case counts")
	_, err = new(Baseline).Update(r, true)
	testenv.WantError(t, err, "no case counts")
	_, err = gateFailures(r, "", "")
	testenv.Equal(t, "with no gate", err, nil)
	in.Platforms = []platform.Platform{android}
	_, err = gateFailures(coveragetest.Compute(t, in), "ios=0", "")
	testenv.WantError(t, err, "ios, which is not in this run")
	_, err = gateFailures(coveragetest.Compute(t, in), "", "androidOnly")
	testenv.WantError(t, err, "only one is in this run")
}

func TestFailOn(t *testing.T) {
	r := coveragetest.Compute(t, coveragetest.Input(coveragetest.Cases("A", "B"), coveragetest.Link("A", android, "failed stale"), coveragetest.Link("A", ios, ""), coveragetest.Link("Z", ios, "")))
	for words, want := range map[string]string{
		"detached,skipped waived": "",
		"failed,Failed":           "--fail-on failed found 1 case: A.",
		"uncovered":               "--fail-on uncovered found 1 case: B.",
		"android-only,iosOnly":    "",
		"unverified":              "--fail-on unverified found 1 case: A.",
		"neither":                 "--fail-on neither found 1 case: B.",
		"stale":                   "--fail-on stale found 1 problem: A in A.kt:1.",
		"UNKNOWN_ID":              "--fail-on unknown-id found 1 problem: Z in Z.kt:1.",
	} {
		got, err := gateFailures(r, "", words)
		testenv.Equal(t, words, got, want)
		testenv.Equal(t, words, err, nil)
	}
}

func TestBaselineLines(t *testing.T) {
	cases := coveragetest.Cases("KEPT", "LOST", "SKIPPED", "WAIVED", "DRAFT", "THEIRS", "FILTERED")
	cases[4].Status, cases[5].Team = spec.Draft, "GTM"
	in := coveragetest.Input(cases, coveragetest.Link("KEPT", android, "failed"), coveragetest.Link("LOST", android, "disabled"), coveragetest.Link("SKIPPED", android, "skipped"))
	in.Cases, in.Platforms = cases[:6], []platform.Platform{android}
	in.Evidence.Roots[0].Settings = repo.Settings{Teams: []string{"MM"}, Waivers: []repo.Waiver{{ID: "WAIVED"}}}
	r := coveragetest.Compute(t, in)
	for line, want := range map[string]struct{ fails, pruned bool }{
		"kept Android": {}, "SKIPPED android": {}, "THEIRS android": {}, "FILTERED android": {}, "LOST ios": {}, "GONE ios": {},
		"LOST android": {true, true}, "OLD-LOST android": {true, true}, "OLD-KEPT android": {false, true},
		"WAIVED android": {false, true}, "DRAFT android": {false, true}, "GONE android": {false, true},
	} {
		b := baselineOf(t, line)
		failures, err := b.Check(r)
		testenv.Equal(t, line+" fails", len(failures) == 1 && err == nil, want.fails)
		_, change := updated(t, line, r, true)
		testenv.Equal(t, line+" is pruned", change.Dropped == 1, want.pruned)
		text, _ := updated(t, line, r, false)
		testenv.WantText(t, strings.ToUpper(text), strings.ToUpper(line))
	}
}

func TestBaselineIsNotPrunedOnIncompleteInput(t *testing.T) {
	for name, spoil := range map[string]func(*coverage.Input){
		"a partial scan":     func(in *coverage.Input) { in.Evidence.Roots[0].Partial = true },
		"an unreadable spec": func(in *coverage.Input) { in.LeftOut = []spec.LeftOut{{WholeFile: true}} },
		"a filter":           func(in *coverage.Input) { in.Filters = map[string]string{"team": "MM"} },
	} {
		in := coveragetest.Input(coveragetest.Cases("A"), coveragetest.Link("A", ios, ""))
		spoil(&in)
		text, change := updated(t, "GONE android\n", coveragetest.Compute(t, in), true)
		testenv.Equal(t, name, text, "A ios\nGONE android\n")
		testenv.Equal(t, name, change.Warning != "", name == "a partial scan")
	}
}

func TestBaselineKeepsWhatPeopleWrote(t *testing.T) {
	r := coveragetest.Compute(t, coveragetest.Input(coveragetest.Cases("#7", "A", "B IOS 2", "C"), coveragetest.Link("#7", ios, ""), coveragetest.Link("A", ios, ""), coveragetest.Link("B IOS 2", ios, "")))
	typed := "# Header android\r\n\r\n  C\tandroid # see #4\r\n# About B\r\nB IOS 2 ios\r\n# End"
	want := "# Header android\r\nA ios\r\n# About B\r\nB IOS 2 ios\r\nC android # see #4\r\n\\#7 ios\r\n# End\r\n"
	for _, encoding := range []textfile.Encoding{{Charset: textfile.UTF8, BOM: true}, {Charset: textfile.UTF16LE, BOM: true}} {
		data, _ := encoding.Encode([]byte(typed))
		text, change := updated(t, string(data), r, false)
		testenv.Equal(t, "text", text, want)
		testenv.Equal(t, "change", change, BaselineChange{Added: 2})
	}
	text, change := updated(t, want, r, false)
	testenv.Equal(t, "a second update", text == want && change == BaselineChange{}, true)
}

// The file is as version 1 wrote it, and must never be regenerated.
func TestVersion1BaselineStillOpens(t *testing.T) {
	b, err := ParseBaseline("v1", testenv.Must(os.ReadFile("testdata/baseline-v1.txt")))
	if err != nil {
		t.Fatal(err)
	}
	failures, _ := b.Check(coveragetest.Compute(t, coveragetest.Input(coveragetest.Cases("A", "B", "NEW"), coveragetest.Link("A", android, ""), coveragetest.Link("A", ios, ""), coveragetest.Link("B", ios, "placeholder"))))
	testenv.Equal(t, "failures", len(failures), 1)
	testenv.WantText(t, failures[0], "B is in the baseline for iOS, but has no active test now (placeholder)")
}

func TestGatesSayWhatTheyCannotSee(t *testing.T) {
	in := coveragetest.Input(coveragetest.Cases("A"), coveragetest.Link("A", android, ""))
	in.Evidence.Roots = in.Evidence.Roots[:1]
	r := coveragetest.Compute(t, in)
	for text, want := range map[string]string{
		"":                                   "guards nothing",
		"A android\nA ios":                   "leaves 1 line of the baseline unchecked",
		"A android\nGONE android\nZ android": "2 ids that the specs no longer have: GONE, Z.",
	} {
		b := baselineOf(t, text)
		testenv.Equal(t, text, len(b.Warnings(r)), 1)
		testenv.WantText(t, fmt.Sprint(b.Warnings(r)), want)
	}
	in.Filters = map[string]string{"platform": "android"}
	b := baselineOf(t, "A android\nA ios")
	testenv.Equal(t, "with the platform chosen", len(b.Warnings(coveragetest.Compute(t, in))), 0)

	g, _ := ParseThresholds(nil, []string{"failed,stale"})
	testenv.WantText(t, fmt.Sprint(g.Warnings(r)), "[--fail-on failed cannot fail")
	testenv.Equal(t, "with results", len(g.Warnings(coveragetest.Compute(t, coveragetest.Input(coveragetest.Cases("A"), coveragetest.Link("A", ios, "passed"))))), 0)
}

func baselineOf(t *testing.T, text string) *Baseline {
	t.Helper()
	b, err := ParseBaseline("baseline", []byte(text))
	testenv.OK(t, err)
	return b
}

func updated(t *testing.T, text string, r *coverage.Report, prune bool) (string, BaselineChange) {
	t.Helper()
	b := baselineOf(t, text)
	change, err := b.Update(r, prune)
	testenv.OK(t, err)
	return string(b.Bytes()), change
}

func TestBadBaselines(t *testing.T) {
	for _, line := range []string{"A", "android", "A web", "<<<<<<< HEAD", "{}"} {
		_, err := ParseBaseline("b", []byte("A ios\r"+line))
		testenv.WantError(t, err, "b:2: ")
	}
}

const android, ios = platform.Android, platform.IOS
