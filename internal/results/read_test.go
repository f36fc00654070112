package results

import (
	"bytes"
	"encoding/xml"
	"errors"
	"flag"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"pgregory.net/rapid"

	"ctc-mcp/internal/textfile"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // The command line, parsed later, can still give another.
	os.Exit(m.Run())
}

func readText(text string) (content, error) {
	return read(strings.NewReader(text), int64(len(text)), &File{})
}

func describe(t *testing.T, text string) string {
	t.Helper()
	c, err := readText(text)
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	var rows []string
	for _, run := range c.runs {
		rows = append(rows, fmt.Sprintf("%s|%s|%s", run.Class, run.Name, run.Outcome))
	}
	return strings.Join(rows, " ")
}

const junitSample = `<?xml version="1.0" encoding="UTF-8"?>
<!-- <testcase name="commented"/> -->
<testsuites tests="99"><testsuite name="Outer"><testsuite name="Inner">
  <testcase classname="p.C" name="a > b &amp; é"><system-out><![CDATA[<failure/> ]] ]]]></system-out></testcase>
  <testcase name='empty failure'><failure/></testcase>
  <testcase classname="p.C" name="error"><skipped/><error message="x">trace</error></testcase>
  <testcase classname="p.C" name="skip"><skipped message="why"/></testcase>
  <testcase classname="p.C" name="flaky"><flakyFailure><failure/></flakyFailure><flakyError/></testcase>
  <testcase classname="p.C" name="rerun"><failure/><rerunFailure/></testcase>
  <testcase classname="p.C" name="flank" flaky="true"><failure/></testcase>
</testsuite></testsuite></testsuites>`

const junitSampleRuns = "p.C|a > b & é|passed Inner|empty failure|failed p.C|error|failed p.C|skip|skipped p.C|flaky|passed p.C|rerun|failed p.C|flank|passed"

const xcresultSample = `{"devices": [{"deviceId": "1"}], "testNodes": [{"children": [{"children": [
  {"children": [{"children": [{"name": "Shown", "nodeIdentifier": "Suite/Inner/f(_:)", "nodeType": "Test Case", "result": "Passed"}],
    "name": "The inner suite", "nodeType": "Test Suite"}], "name": "Suite", "nodeType": "Test Suite"},
  {"name": "Spec", "nodeType": "Test Suite", "children": [{"nodeIdentifier": "Spec/GET/PUT, works()", "nodeType": "Test Case", "result": "Expected Failure"},
    {"name": "noIdentifier()", "nodeType": "Test Case", "result": "Failed", "children": null}]},
  {"nodeIdentifier": "free()", "nodeType": "Test Case", "result": "Skipped", "duration": "0,012s",
    "children": [{"name": "Test skipped", "nodeType": "Failure Message", "result": "Failed"}]},
  {"nodeType": "Something New", "children": [{"nodeIdentifier": "A/b()", "nodeType": "Test Case", "result": "Failed"}]},
  {"nodeIdentifier": "A/never()", "nodeType": "Test Case", "result": "unknown"}
], "name": "AppTests", "nodeType": "Unit test bundle"}], "nodeType": "Test Plan"}]}`

const xcresultSampleRuns = "Suite.Inner|f(_:)|passed Spec|GET/PUT, works()|passed Spec|noIdentifier()|failed |free()|skipped A|b()|failed A|never()|"

func TestSamplesInEveryEncoding(t *testing.T) {
	for sample, want := range map[string]string{junitSample: junitSampleRuns, xcresultSample: xcresultSampleRuns} {
		for _, encoding := range []textfile.Encoding{
			{Charset: textfile.UTF8}, {Charset: textfile.UTF8, BOM: true}, {Charset: textfile.Windows1252},
			{Charset: textfile.UTF16LE}, {Charset: textfile.UTF16LE, BOM: true}, {Charset: textfile.UTF16BE, BOM: true},
			{Charset: textfile.UTF32LE, BOM: true}, {Charset: textfile.UTF32BE, BOM: true},
		} {
			data, err := encoding.Encode([]byte(strings.ReplaceAll(sample, "\n", "\r\n")))
			if err != nil {
				t.Fatal(err)
			}
			if got := describe(t, string(data)); got != want {
				t.Errorf("%v gives\n%s\nwant\n%s", encoding, got, want)
			}
		}
	}
}

func TestWhatAStrictParserRefuses(t *testing.T) {
	for _, c := range []struct{ prolog, testcase, want string }{
		{`<?xml version="1.0" encoding="ISO-8859-1"?>`, "name='caf\xe9'/>", "|café|passed"},
		{`<?xml version="1.0" encoding="windows-1251"?>`, "name='\xe4\xe0'/>", "|да|passed"},
		{`<?xml version="1.0" encoding="Shift_JIS"?>`, "name='\x93\xfa'/>", "|日|passed"},
		{`<?xml version="1.0" encoding="UTF-16"?>`, "name='é'/>", "|é|passed"},
		{`<?xml version="1.1" encoding="no-such"?>`, "name='é'/>", "|é|passed"},
		{"\uFEFF<?xml version='1.0' encoding='ISO-8859-1'?>", "name='é'/>", "|é|passed"},
		{"", "name='a'><failure message='\x1b[31m&#27;&#x0;&#xFFFF;&#99999999999;'>\x00\x1b&#27;\xff & ]]></failure></testcase>", "|a|failed"},
		{"", "name='a\x1b&#27;&#233;'/>", "|a\uFFFD\uFFFDé|passed"},
		{"", "name='Q&A &nbsp; b>'/>", "|Q&A &nbsp; b>|passed"},
		{"<!--" + strings.Repeat("long ", headSize) + "-->", "name='a'/>", "|a|passed"},
		{"", "name='a'><failure message='" + strings.Repeat("x>", headSize) + "'/></testcase>", "|a|failed"},
	} {
		if got := describe(t, c.prolog+"<testsuite><testcase "+c.testcase+"</testsuite>"); got != c.want {
			t.Errorf("%.60q %.60q gives %q, want %q", c.prolog, c.testcase, got, c.want)
		}
	}
}

func TestEveryCutIsNoticed(t *testing.T) {
	for _, sample := range []string{junitSample, xcresultSample} {
		for end := len(`{"devices"`); end < len(sample); end++ {
			if _, err := readText(sample[:end]); !errors.Is(err, errCut) {
				t.Fatalf("cut after %q gives %v", sample[:end], err)
			}
		}
	}
}

// attempts turns "aF aP" into testcase elements; a third letter is the attempt's label.
func attempts(class, short string) string {
	var text strings.Builder
	for _, a := range strings.Fields(short) {
		name := map[byte]string{'a': "a", 'b': "b", 'l': "testLaunch"}[a[0]]
		fmt.Fprintf(&text, "<testcase classname=%q name=%q>%s", class, name, map[byte]string{'F': "<failure/>", 'S': "<skipped/>"}[a[1]])
		if len(a) > 2 {
			fmt.Fprintf(&text, `<properties><property name="repetition" value=%q/></properties>`, a[2:])
		}
		text.WriteString("</testcase>")
	}
	return "<testsuite name='s'>" + text.String() + "</testsuite>"
}

func TestRetriesInJUnit(t *testing.T) {
	for name, c := range map[string]struct {
		suites string
		want   Outcome
	}{
		"failures, then a pass":         {attempts("C", "aF bP aF aP"), Passed},
		"a pass, then a failure":        {attempts("C", "aP aF"), Failed},
		"it goes on after a pass":       {attempts("C", "aF aP aP"), Failed},
		"a skip between":                {attempts("C", "aF aS aP"), Passed},
		"a failure, then a skip":        {attempts("C", "aF aS"), Failed},
		"the whole class repeats":       {attempts("C", "aF aP bP bP"), Failed},
		"Xcode's launch test":           {attempts("AppUITestsLaunchTests", "lF lP"), Failed},
		"another suite":                 {attempts("C", "aF") + attempts("C", "aP"), Failed},
		"labelled attempts":             {attempts("C", "aF1 aP2 bP bP"), Passed},
		"retried on one of two devices": {attempts("C", "aP1 aF1 aP2"), Passed},
		"failed on one of two devices":  {attempts("C", "aF1 aF2 aP1"), Failed},
	} {
		read, err := readText("<testsuites>" + c.suites + "</testsuites>")
		var got Outcome
		for _, run := range read.runs {
			if run.Retry == NotRetried || run.Retry == RetryOfClass {
				got = Worst(got, run.Outcome)
			}
		}
		if got != c.want || err != nil {
			t.Errorf("%s: got %q, %v; want %q", name, got, err, c.want)
		}
	}
}

func TestRetriesInXCResult(t *testing.T) {
	n := func(kind, result string, children ...string) string {
		return fmt.Sprintf(`{"nodeType":%q,"nodeIdentifier":"C/a()","result":%q,"children":[%s]}`, kind, result, strings.Join(children, ","))
	}
	failed, passed := n("Repetition", "Failed"), n("Repetition", "Passed")
	for testCase, want := range map[string]Outcome{
		n("Test Case", "Passed", failed, passed):                                               Passed,
		n("Test Case", "Failed", failed, failed, passed):                                       Failed,
		n("Test Case", "Passed", passed, failed, passed, passed):                               Passed,
		n("Test Case", "Failed", passed, failed):                                               Failed,
		n("Test Case", "Failed", failed, passed, passed):                                       Failed,
		n("Test Case", "Passed", n("Arguments", "Passed"), n("Arguments", "Failed")):           Failed,
		n("Test Case", "Passed", n("Arguments", "Passed"), n("Arguments", "Skipped")):          Passed,
		n("Test Case", "Failed", n("Arguments", "Passed")):                                     Failed,
		n("Test Case", "Failed", n("Device", "Failed"), n("Device", "Passed")):                 Failed,
		n("Test Case", "Passed", n("Device", "Passed", failed, passed), n("Device", "Passed")): Passed,
		n("Test Case", "Failed", n("Device", "Passed", failed, passed), n("Device", "Failed")): Failed,
	} {
		if got := describe(t, `{"testNodes":[`+testCase+`]}`); got != "C|a()|"+string(want) {
			t.Errorf("%s gives %s, want %s", testCase, got, want)
		}
	}
}

func TestWrittenRunsReadBack(t *testing.T) {
	name := rapid.StringMatching(`[a-z<>&"'\[\]é日][ -~é日]{0,20}[a-z)\]>]`)
	rapid.Check(t, func(t *rapid.T) {
		var text bytes.Buffer
		var want []Run
		file := &File{}
		text.WriteString("<testsuite>")
		for range rapid.IntRange(0, 8).Draw(t, "count") {
			run := Run{File: file, Class: fmt.Sprint("C", len(want)), Name: name.Draw(t, "name")}
			run.Outcome = rapid.SampledFrom([]Outcome{Passed, Failed, Skipped}).Draw(t, "outcome")
			fmt.Fprintf(&text, `<testcase classname=%q name="`, run.Class)
			_ = xml.EscapeText(&text, []byte(run.Name))
			output := strings.Repeat("]", rapid.IntRange(0, 2*headSize).Draw(t, "padding")) + strings.ReplaceAll(rapid.String().Draw(t, "output"), "]]>", "")
			fmt.Fprintf(&text, `"><system-out><![CDATA[<%s]]></system-out>%s</testcase>`, strings.ReplaceAll(output, "]>", "]"),
				map[Outcome]string{Failed: "<error/>", Skipped: "<skipped/>"}[run.Outcome])
			want = append(want, run)
		}
		text.WriteString("</testsuite>")
		got, err := read(iotest.HalfReader(&text), 0, file)
		if err != nil || !reflect.DeepEqual(got.runs, want) {
			t.Fatalf("got %v, %v; want %v", got.runs, err, want)
		}
	})
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{junitSample, xcresultSample, attempts("C", "aF1 aP2 bF bP"), "\xff\xfe<\x00t\x00", "<testsuite a='&#27;'/>"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		whole, err := read(bytes.NewReader(data), 0, &File{})
		dripped, dripErr := read(iotest.OneByteReader(bytes.NewReader(data)), 0, &File{})
		if (err == nil) != (dripErr == nil) || len(whole.runs) != len(dripped.runs) {
			t.Fatalf("read whole: %d runs, %v; byte by byte: %d runs, %v", len(whole.runs), err, len(dripped.runs), dripErr)
		}
		for _, run := range whole.runs {
			if err != nil || !slices.Contains([]Outcome{Passed, Failed, Skipped}, run.Outcome) && whole.incomplete+whole.unfinished == "" || run.Retry != NotRetried && run.Outcome != Failed {
				t.Fatalf("%+v, %v", run, err)
			}
		}
	})
}

func BenchmarkRead(b *testing.B) {
	for name, text := range map[string]string{
		"tests":    "<testsuite>" + strings.Repeat(`<testcase name="sends a text" classname="com.example.chat.SendTest" time="0.1"/>`+"\n", 14_000) + "</testsuite>",
		"output":   "<testsuite><system-out><![CDATA[" + strings.Repeat("D/Chat: sent <b>\n", 4<<20) + "]]></system-out></testsuite>",
		"xcresult": `{"testNodes":[` + strings.Repeat(`{"name":"a()","nodeIdentifier":"C/a()","nodeType":"Test Case","result":"Passed"},`, 14_000) + "{}]}",
	} {
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(len(text)))
			b.ReportAllocs()
			for b.Loop() {
				if _, err := readText(text); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
