package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
)

func measureCoverage(b *bench) (*table, error) {
	d, err := b.dataset(b.appCases)
	if err != nil {
		return nil, err
	}
	small, err := b.compareWithGrep(d, 1)
	if err != nil {
		return nil, err
	}
	large, err := b.compareWithGrep(d, 10)
	if err != nil {
		return nil, err
	}
	dashboard, err := b.dashboardSize(d, small.app)
	if err != nil {
		return nil, err
	}
	want, growth := targetsAt(b.appCases), ratio(large.ours.wall, small.ours.wall)
	t := newTable(fmt.Sprintf("Coverage of %s cases", count(b.appCases)), "App", "Figure", "Measured", "Target")
	t.note = "Medians of `coverage --json --offline` and of `grep -r @TestCaseId`, taking turns."
	small.addTo(t, want)
	t.add("", "Dashboard", megabytes(dashboard), atMost(dashboard, want.dashboard, megabytes))
	large.addTo(t, targets{})
	t.add("", "Growth from a tenth", times(growth), atMost(growth, want.coverageGrowth, times))
	return t, nil
}

type comparison struct {
	app        *app
	ours, grep cost
}

func (c comparison) addTo(t *table, want targets) {
	name := fmt.Sprintf("%s files, %s, %s markers", count(c.app.Files), megabytes(int64(c.app.Bytes)), count(c.app.Markers))
	lag := ratio(c.ours.wall, c.grep.wall)
	t.add(name, "Time (CPU time)", fmt.Sprintf("%s (%s)", duration(c.ours.wall), duration(c.ours.cpu)), noTarget)
	t.add("", "grep's", fmt.Sprintf("%s (%s)", duration(c.grep.wall), duration(c.grep.cpu)), noTarget)
	t.add("", "Ratio to grep", times(lag), atMost(lag, want.coverage, times))
	t.add("", "Peak memory", megabytes(c.ours.peak), atMost(c.ours.peak, want.coverageMemory, megabytes))
}

func (b *bench) compareWithGrep(d *dataset, scale int) (comparison, error) {
	a, err := b.app(len(d.Cases), scale)
	if err != nil {
		return comparison{}, err
	}
	var ours, greps costs
	for range 1 + b.runs {
		grep, lines, err := b.measure(nil, "grep", "-r", "@TestCaseId", a.dir)
		if err == nil {
			err = expect("lines from grep", bytes.Count(lines, []byte("\n")), a.Markers)
		}
		if err != nil {
			return comparison{}, err
		}
		run, err := b.cover(d, a)
		if err != nil {
			return comparison{}, err
		}
		ours, greps = append(ours, run), append(greps, grep)
	}
	// The first turn only warms the file cache.
	return comparison{a, ours[1:].typical(), greps[1:].typical()}, nil
}

func (b *bench) cover(d *dataset, a *app, more ...string) (cost, error) {
	run, output, err := b.measure(d.fromGitLab().env, b.binary("ctc-mcp"),
		append([]string{"coverage", "--json", "--offline", a.dir}, more...)...)
	if err != nil {
		return run, err
	}
	var v coverageReport
	if err := json.Unmarshal(output, &v); err != nil {
		return run, fmt.Errorf("reading the output of coverage: %w", err)
	}
	return run, errors.Join(expect("links", len(v.Links), a.Markers), a.checkSummary(v, len(d.Cases)))
}

func (b *bench) dashboardSize(d *dataset, a *app) (int64, error) {
	path := b.path("dashboard.html")
	if _, err := b.cover(d, a, "--report", "html="+path); err != nil {
		return 0, err
	}
	page, err := os.ReadFile(path)
	if err == nil && !bytes.HasSuffix(bytes.TrimSpace(page), []byte("</html>")) {
		err = fmt.Errorf("wrong answer: %s is not a whole page", path)
	}
	return int64(len(page)), err
}
