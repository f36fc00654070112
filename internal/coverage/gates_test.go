package coverage

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/repo"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/testenv"
	"ctc-mcp/internal/textfile"
)

func gateFailures(r *Report, failUnder, failOn string) (string, error) {
	g, err := ParseGates(strings.Fields(failUnder), strings.Fields(failOn))
	if err != nil {
		return "", err
	}
	failures, err := g.Check(r)
	return strings.Join(failures, "\n"), err
}

func TestFailUnderIsExact(t *testing.T) {
	in := inputFor(nil)
	for i := range 300 {
		id := fmt.Sprint(i)
		in.Cases = append(in.Cases, casesNamed(id)...)
		for p, covered := range map[platform.Platform]int{android: 171, ios: 200} {
			if i < covered {
				in.Evidence.Links = append(in.Evidence.Links, linkTo(id, p, ""))
			}
		}
	}
	r := judged(t, in)
	for gates, want := range map[string]string{
		"0": "", "57": "", "057.0%": "", "all=57 iOS=66.6": "", "android=57,ios=66.66": "",
		"57.0000000000000001": "Coverage is 57.0% (171 of 300; 0 failed, 0 stale, 0 waived), under the 57.0000000000000001% of --fail-under.",
		"50 ios=66.7":         "iOS coverage is 66.6% (200 of 300; 0 failed, 0 stale, 0 waived), under the 66.7% of --fail-under.",
	} {
		got, err := gateFailures(r, gates, "")
		equal(t, gates, got, want)
		equal(t, gates, err, nil)
	}
}

func TestBadGatesAreRefused(t *testing.T) {
	for _, value := range []string{"", "NaN", "Inf", "-1", "100.1", "1e1", "1/2", "0x10", ".", "1.2.3", "sixty", "android=", "android", "web=5", "=5", "60,5"} {
		_, err := ParseGates([]string{value}, nil)
		testenv.WantError(t, err, "--fail-under")
	}
	_, err := ParseGates(nil, []string{"stale,unknown-ids"})
	testenv.WantError(t, err, "the nearest is unknown-id")
	_, err = ParseGates(nil, []string{""})
	testenv.WantError(t, err, "--fail-on")
}

func TestGateOverNothingIsAnError(t *testing.T) {
	cases := casesNamed("A")
	cases[0].Platforms = []platform.Platform{android}
	in := inputFor(cases)
	_, err := gateFailures(judged(t, in), "ios=0", "")
	testenv.WantError(t, err, "on iOS, no case counts")
	in.Platforms = []platform.Platform{ios}
	r := judged(t, in)
	_, err = gateFailures(r, "0", "")
	testenv.WantError(t, err, "no case counts")
	_, err = gateFailures(r, "", "failed")
	testenv.WantError(t, err, "no case counts")
	_, err = new(Baseline).Check(r)
	testenv.WantError(t, err, "no case counts")
	_, err = new(Baseline).Update(r, true)
	testenv.WantError(t, err, "no case counts")
	_, err = gateFailures(r, "", "")
	equal(t, "with no gate", err, nil)
	in.Platforms = []platform.Platform{android}
	_, err = gateFailures(judged(t, in), "ios=0", "")
	testenv.WantError(t, err, "ios, which is not judged")
	_, err = gateFailures(judged(t, in), "", "androidOnly")
	testenv.WantError(t, err, "only one is judged")
}

func TestFailOn(t *testing.T) {
	r := judged(t, inputFor(casesNamed("A", "B"), linkTo("A", android, "failed stale"), linkTo("A", ios, ""), linkTo("Z", ios, "")))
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
		equal(t, words, got, want)
		equal(t, words, err, nil)
	}
}

func baselineOf(t *testing.T, text string) (*Baseline, string) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "baseline")
	testenv.WriteFiles(t, filepath.Dir(path), map[string]string{"baseline": text})
	b, err := ReadBaseline(path)
	if err != nil {
		t.Fatal(err)
	}
	return b, path
}

func updated(t *testing.T, text string, r *Report, prune bool) (string, BaselineChange) {
	t.Helper()
	b, path := baselineOf(t, text)
	change, err := b.Update(r, prune)
	if err = errors.Join(err, b.Write(path)); err != nil {
		t.Fatal(err)
	}
	data, _ := os.ReadFile(path)
	return string(data), change
}

func TestBaselineLines(t *testing.T) {
	cases := casesNamed("HELD", "LOST", "SKIPPED", "WAIVED", "DRAFT", "THEIRS", "FILTERED")
	cases[4].Status, cases[5].Team = spec.Draft, "GTM"
	in := inputFor(cases, linkTo("HELD", android, "failed"), linkTo("LOST", android, "disabled"), linkTo("SKIPPED", android, "skipped"))
	in.Cases, in.Platforms = cases[:6], []platform.Platform{android}
	in.Evidence.Roots[0].Settings = repo.Settings{Teams: []string{"MM"}, Waivers: []repo.Waiver{{ID: "WAIVED"}}}
	r := judged(t, in)
	for line, want := range map[string]struct{ fails, pruned bool }{
		"held Android": {}, "SKIPPED android": {}, "THEIRS android": {}, "FILTERED android": {}, "LOST ios": {}, "GONE ios": {},
		"LOST android": {true, true}, "OLD-LOST android": {true, true}, "OLD-HELD android": {false, true},
		"WAIVED android": {false, true}, "DRAFT android": {false, true}, "GONE android": {false, true},
	} {
		b, _ := baselineOf(t, line)
		failures, err := b.Check(r)
		equal(t, line+" fails", len(failures) == 1 && err == nil, want.fails)
		_, change := updated(t, line, r, true)
		equal(t, line+" is pruned", change.Dropped == 1, want.pruned)
		text, _ := updated(t, line, r, false)
		testenv.WantText(t, strings.ToUpper(text), strings.ToUpper(line))
	}
}

func TestBaselineIsNotPrunedInDoubt(t *testing.T) {
	for name, doubt := range map[string]func(*Input){
		"a partial scan":     func(in *Input) { in.Evidence.Roots[0].Partial = true },
		"an unreadable spec": func(in *Input) { in.LeftOut = []spec.LeftOut{{WholeFile: true}} },
		"a filter":           func(in *Input) { in.Filters = map[string]string{"team": "MM"} },
	} {
		in := inputFor(casesNamed("A"), linkTo("A", ios, ""))
		doubt(&in)
		text, change := updated(t, "GONE android\n", judged(t, in), true)
		equal(t, name, text, "A ios\nGONE android\n")
		equal(t, name, change.Warning != "", name == "a partial scan")
	}
}

func TestBaselineKeepsWhatPeopleWrote(t *testing.T) {
	r := judged(t, inputFor(casesNamed("#7", "A", "B IOS 2", "C"), linkTo("#7", ios, ""), linkTo("A", ios, ""), linkTo("B IOS 2", ios, "")))
	typed := "# Header android\r\n\r\n  C\tandroid # see #4\r\n# About B\r\nB IOS 2 ios\r\n# End"
	want := "# Header android\r\nA ios\r\n# About B\r\nB IOS 2 ios\r\nC android # see #4\r\n\\#7 ios\r\n# End\r\n"
	for _, encoding := range []textfile.Encoding{{Charset: textfile.UTF8, BOM: true}, {Charset: textfile.UTF16LE, BOM: true}} {
		data, _ := encoding.Encode([]byte(typed))
		text, change := updated(t, string(data), r, false)
		equal(t, "text", text, want)
		equal(t, "change", change, BaselineChange{Added: 2})
	}
	text, change := updated(t, want, r, false)
	equal(t, "a second update", text == want && change == BaselineChange{}, true)
}

func TestBadBaselines(t *testing.T) {
	dir := t.TempDir()
	_, err := ReadBaseline(filepath.Join(dir, "absent"))
	equal(t, "is ErrNotExist", errors.Is(err, fs.ErrNotExist), true)
	testenv.WantError(t, err, "--update-baseline")
	for _, line := range []string{"A", "android", "A web", "<<<<<<< HEAD", "{}"} {
		testenv.WriteFiles(t, dir, map[string]string{"b": "A ios\r" + line})
		_, err = ReadBaseline(filepath.Join(dir, "b"))
		testenv.WantError(t, err, "b:2: ")
	}
	testenv.WantError(t, new(Baseline).Write(filepath.Join(dir, "no", "b")), "cannot be written")
}

// The file is as version 1 wrote it, and must never be regenerated.
func TestVersion1BaselineStillOpens(t *testing.T) {
	b, err := ReadBaseline("testdata/baseline-v1.txt")
	if err != nil {
		t.Fatal(err)
	}
	failures, _ := b.Check(judged(t, inputFor(casesNamed("A", "B", "NEW"), linkTo("A", android, ""), linkTo("A", ios, ""), linkTo("B", ios, "placeholder"))))
	equal(t, "failures", len(failures), 1)
	testenv.WantText(t, failures[0], "B is in the baseline for iOS, but has no active test now (placeholder)")
}

func TestGatesSayWhatTheyCannotSee(t *testing.T) {
	in := inputFor(casesNamed("A"), linkTo("A", android, ""))
	in.Evidence.Roots = in.Evidence.Roots[:1]
	r := judged(t, in)
	for text, want := range map[string]string{
		"":                                   "guards nothing",
		"A android\nA ios":                   "leaves 1 line of the baseline unchecked",
		"A android\nGONE android\nZ android": "2 ids that the specs no longer have: GONE, Z.",
	} {
		b, _ := baselineOf(t, text)
		equal(t, text, len(b.BlindSpots(r)), 1)
		testenv.WantText(t, fmt.Sprint(b.BlindSpots(r)), want)
	}
	in.Filters = map[string]string{"platform": "android"}
	b, _ := baselineOf(t, "A android\nA ios")
	equal(t, "with the platform chosen", len(b.BlindSpots(judged(t, in))), 0)

	g, _ := ParseGates(nil, []string{"failed,stale"})
	testenv.WantText(t, fmt.Sprint(g.BlindSpots(r)), "[--fail-on failed cannot fail")
	equal(t, "with results", len(g.BlindSpots(judged(t, inputFor(casesNamed("A"), linkTo("A", ios, "passed"))))), 0)
}
