package report_test

import (
	"encoding/csv"
	"encoding/json"
	"errors"
	"io"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/report"
	"ctc-mcp/internal/testenv"
)

var formats = []report.Format{report.FormatJSON, report.FormatHTML, report.FormatMarkdown, report.FormatCSV, report.FormatCodeQuality}

func TestParseFormat(t *testing.T) {
	for name, want := range map[string]report.Format{"HTML": report.FormatHTML, "md": report.FormatMarkdown, "Code-Quality": report.FormatCodeQuality} {
		if got, err := report.ParseFormat(name); got != want || err != nil {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
	if _, err := report.ParseFormat("pdf"); err == nil || !strings.Contains(err.Error(), "codequality") {
		t.Errorf("the error should list the formats, got %v", err)
	}
}

func TestTheSameVerdictGivesTheSameBytes(t *testing.T) {
	first, second := generated(t, 60, true), generated(t, 60, true)
	for _, format := range formats {
		if first.render(t, format) != second.render(t, format) {
			t.Errorf("%s differs between runs", format)
		}
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, io.ErrShortWrite }

func TestAFailedWriteIsReported(t *testing.T) {
	f := generated(t, 5, false)
	for _, format := range formats {
		if err := report.Write(fullDisk{}, format, f.Report, f.details); !errors.Is(err, io.ErrShortWrite) {
			t.Errorf("%s: got %v", format, err)
		}
	}
}

func TestASelectionNarrowsTheListInEveryFormat(t *testing.T) {
	f := everywhere(t, "TC-1")
	f.Selection = coverage.Selection{coverage.Condition(coverage.Failed)}
	for _, format := range formats {
		if format == report.FormatHTML {
			continue // It opens on the selection, and holds every case for its figures to lead to.
		}
		if out := f.render(t, format); !strings.Contains(out, "TC-1") || strings.Contains(out, "TC-1 missing") {
			t.Errorf("%s should list only the failed case:\n%s", format, out)
		}
	}
}

func TestStreamedJSONIsTheWholeReport(t *testing.T) {
	for _, f := range []fixture{generated(t, 1100, false), everywhere(t, awkward)} {
		whole, err := json.Marshal(f.Report)
		if err != nil {
			t.Fatal(err)
		}
		if got := f.render(t, report.FormatJSON); !reflect.DeepEqual(testenv.Decode[any](t, got), testenv.Decode[any](t, string(whole))) {
			t.Errorf("got\n%.2000s\nwant\n%.2000s", got, whole)
		}
	}
}

func TestEmptyJSONListsAreNotNull(t *testing.T) {
	if got := generated(t, 0, false).render(t, report.FormatJSON); !strings.HasSuffix(got, `"cases":[],"links":[],"problems":[]}`+"\n") {
		t.Errorf("got %s", got)
	}
}

func TestCSVCellsAreNeverFormulas(t *testing.T) {
	for text, want := range map[string]string{
		"=cmd()":       "'=cmd()",
		"+1":           "'+1",
		"-2+3":         "'-2+3",
		"@SUM(A1)":     "'@SUM(A1)",
		"\t=cmd()":     "' =cmd()",
		"a;=cmd()":     "a;'=cmd()",
		"a\r\n=cmd()":  "a  =cmd()",
		"\x1b[31m":     `\x1b[31m`,
		`a, "b" = c-d`: `a, "b" = c-d`,
	} {
		rows, err := csv.NewReader(strings.NewReader(everywhere(t, text).render(t, report.FormatCSV))).ReadAll()
		if err != nil || len(rows) != 4 {
			t.Fatalf("%q: %d rows, %v", text, len(rows), err)
		}
		const id, description, team, androidWaiver = 0, 1, 4, 9
		for _, got := range []string{rows[1][id], rows[1][description], rows[1][team], rows[3][androidWaiver]} {
			if got != want {
				t.Errorf("%q: got %q, want %q", text, got, want)
			}
		}
	}
}

func TestMarkdownKeepsTextInert(t *testing.T) {
	out := everywhere(t, awkward).render(t, report.FormatMarkdown)
	const escaped = "&lt;/script&gt;&lt;img src=x onerror=alert(1)&gt;&lt;\\!-- \\]\\]&gt; a\\|b \\`code\\` \\*\\*bold\\*\\* \\[x\\](javascript:alert(1)) @&#8288;all \\#12"
	if !strings.Contains(out, escaped) {
		t.Errorf("the text is not there, escaped:\n%s", out)
	}
	for _, live := range []string{"</script", "<img", "a|b", "`code`", "**bold", "[x](", "@all", " #12", "\x1b", "\r", "\u202e", "\n/close"} {
		if strings.Contains(out, live) {
			t.Errorf("%q got through", live)
		}
	}
	separator, columns := regexp.MustCompile(`(^| )\|`), 0
	for line := range strings.Lines(out) {
		n := len(separator.FindAllString(line, -1))
		if columns > 0 && n > 0 && n != columns {
			t.Errorf("a row has %d separators, the one above it %d: %s", n, columns, line)
		}
		columns = n
	}
}

// 800 bytes a case keeps 10,000 under 8 MB. BenchmarkWrite gives the size at that scale.
func TestTheDashboardIsPacked(t *testing.T) {
	if size := len(generated(t, 1000, true).render(t, report.FormatHTML)); size > 1000*800 {
		t.Errorf("1,000 cases take %d bytes", size)
	}
}

func BenchmarkWrite(b *testing.B) {
	for _, format := range formats {
		b.Run(string(format), func(b *testing.B) {
			f := generated(b, 10_000, format == report.FormatHTML)
			b.ReportAllocs()
			for b.Loop() {
				if err := report.Write(io.Discard, format, f.Report, f.details); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(len(f.render(b, format)))/1e6, "MB")
		})
	}
}

func TestMarkdownMakesNoLinkOfABareAddress(t *testing.T) {
	testenv.WantText(t, everywhere(t, "see www.example.com").render(t, report.FormatMarkdown), "see w&#8288;ww.example.com")
}
