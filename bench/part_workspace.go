package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"ctc-mcp/bench/sample"
)

// changedFiles is the size of a typical merge request.
const changedFiles = 20

// measureWorkspace times what an assistant and a merge request do in a git checkout of the app.
func measureWorkspace(b *bench) (*table, error) {
	d, err := b.dataset(b.appCases)
	if err != nil {
		return nil, err
	}
	a, changed, err := b.checkout(len(d.Cases))
	if err != nil {
		return nil, err
	}
	t := newTable(fmt.Sprintf("A checkout of %s files, %d of them changed", count(a.Files), changed), "Call", "First", "Median of the rest",
		"Against", "Ratio", "Target")
	t.note = "Each call takes turns with what it is compared with. Each tool has a new server, so its first call reads every file."
	for _, call := range workspaceCalls(d, a, changed) {
		if err := b.timeAgainstGrep(t, d, a, call); err != nil {
			return nil, err
		}
	}
	return t, b.timeComparison(t, d, a)
}

// checkout commits a copy of the app, and then edits some of its files.
func (b *bench) checkout(cases int) (a *app, changed int, err error) {
	original, err := b.app(cases, 1)
	if err != nil {
		return nil, 0, err
	}
	a = &app{App: original.App, dir: original.dir + "-git"}
	if err := os.RemoveAll(a.dir); err != nil {
		return nil, 0, err
	}
	if err := os.CopyFS(a.dir, os.DirFS(original.dir)); err != nil {
		return nil, 0, err
	}
	time.Sleep(time.Second) // Git reads a file again each time if it is no older than the index.
	var listed []byte
	const commit = "-c user.name=bench -c user.email=bench@example.com commit -qm app"
	for _, step := range []string{"init -q -b main", "add -A", commit, "ls-files"} {
		if listed, err = outputOf(b.command(nil, "git", append([]string{"-C", a.dir}, strings.Fields(step)...)...)); err != nil {
			return nil, 0, err
		}
	}
	sources := slices.DeleteFunc(strings.Fields(string(listed)), func(name string) bool { return filepath.Ext(name) == ".json" })
	changed = min(changedFiles, len(sources))
	for i := range changed {
		path := filepath.Join(a.dir, sources[i*len(sources)/changed])
		text, err := os.ReadFile(path)
		if err == nil {
			err = os.WriteFile(path, append(text, "\n// Retries a message that failed to send.\n"...), 0o644)
		}
		if err != nil {
			return nil, 0, err
		}
	}
	return a, changed, nil
}

// workspaceCall is a tool's call with the most runs of grep that it may take, and the longest that its first call may.
type workspaceCall struct {
	toolCall
	greps float64
	first time.Duration
}

func workspaceCalls(d *dataset, a *app, changed int) []workspaceCall {
	one := d.Cases[slices.IndexFunc(d.Cases, func(c sample.Case) bool { return c.TestType == sample.UnitTest })]
	return []workspaceCall{
		{toolCall{"check_coverage", object{}, func(r answer) bool { return a.checkSummary(r.coverageReport, len(d.Cases)) == nil }}, 1, 0},
		{toolCall{"get_implementation_template", object{"testCaseId": one.ID, "platform": "android"}, func(r answer) bool {
			return strings.Contains(r.Code, one.ID) && len(r.Places) > 0
		}}, 1, 0},
		{toolCall{"suggest_test_links", object{}, func(r answer) bool { return r.Total > 0 }}, 0, 500 * time.Millisecond},
		{toolCall{"find_affected_test_cases", object{}, func(r answer) bool { return r.ChangedFileCount == changed && r.Total > 0 }}, 1.5, 0},
	}
}

func (b *bench) timeAgainstGrep(t *table, d *dataset, a *app, call workspaceCall) error {
	from := d.fromGitLab()
	server := b.command(append(from.env, "CTC_LOG_LEVEL=warn"), b.binary("ctc-mcp"), from.args("serve", "--root", a.dir)...)
	return withSession(server, func(s *session) error {
		var ours, greps timings
		for range 1 + 2*b.runs {
			grep, _, err := b.measure(nil, "grep", "-r", "--exclude-dir=.git", "@TestCaseId", a.dir)
			if err != nil {
				return err
			}
			took, err := call.once(s)
			if err != nil {
				return err
			}
			ours, greps = append(ours, took), append(greps, grep.wall)
		}
		median, grep := ours[1:].median(), greps[1:].median()
		target := atMost(ratio(median, grep), call.greps, times)
		if call.first > 0 {
			target = "first call " + atMost(ours[0], call.first, duration)
		}
		t.add("`"+call.tool+"`", duration(ours[0]), duration(median), "grep, "+duration(grep), times(ratio(median, grep)), target)
		return nil
	})
}

func (b *bench) timeComparison(t *table, d *dataset, a *app) error {
	var plain, compared costs
	for range 1 + b.runs {
		without, err := b.cover(d, a)
		if err != nil {
			return err
		}
		with, output, err := b.measure(d.fromGitLab().env, b.binary("ctc-mcp"), "coverage", "--json", "--offline", a.dir, "--compare", "main")
		if err != nil {
			return err
		}
		var report struct {
			Delta *struct{ Lost, Gained []struct{} }
		}
		if json.Unmarshal(output, &report) != nil || report.Delta == nil || len(report.Delta.Lost)+len(report.Delta.Gained) > 0 {
			return fmt.Errorf("wrong answer from --compare: %.300s", output)
		}
		plain, compared = append(plain, without), append(compared, with)
	}
	ours, other := compared[1:].typical().wall, plain[1:].typical().wall
	t.add("`coverage --compare`", duration(compared[0].wall), duration(ours), "`coverage`, "+duration(other), times(ratio(ours, other)),
		atMost(ratio(ours, other), 1.5, times))
	return nil
}
