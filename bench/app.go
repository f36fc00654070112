package main

import (
	"fmt"
	"os"
	"path/filepath"

	"ctc-mcp/bench/sample"
)

// An app is a generated repository on disk.
type app struct {
	sample.App
	dir string
}

// app has 6,000 files and 14,000 markers for 10,000 cases, times scale.
func (b *bench) app(cases, scale int) (*app, error) {
	a := &app{dir: b.path(fmt.Sprintf("app-%d-x%d", cases, scale))}
	if made := b.apps[a.dir]; made != nil {
		return made, nil
	}
	files, markers := cases*6/10*scale, cases*14/10*scale
	fmt.Fprintf(b.progress, "Generating %s source files\n", count(files))
	if err := os.RemoveAll(a.dir); err != nil {
		return nil, err
	}
	var err error
	a.App, err = sample.NewSpecs(b.seed, cases).WriteApp(files, markers, func(path, text string) error {
		return writeFile(filepath.Join(a.dir, path), text)
	})
	b.apps[a.dir] = a
	return a, err
}

// coverageReport is what is checked of a coverage report.
type coverageReport struct {
	Summary map[string]struct{ Total, Covered, Stale int }
	Links   []struct{}
}

func (a *app) checkSummary(v coverageReport, cases int) error {
	for platform, covered := range a.Covered {
		if got := v.Summary[platform]; got.Total != cases || got.Covered != len(covered) || got.Stale != 0 {
			return fmt.Errorf("wrong answer: %s has %+v, not %d of %d covered and none stale", platform, got, len(covered), cases)
		}
	}
	return nil
}
