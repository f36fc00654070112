package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"ctc-mcp/internal/registry"
	"ctc-mcp/internal/registry/linkmodel"
	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/service"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/specfile"
	"ctc-mcp/internal/workspace"
)

// extract writes the labelled pairs of an app with no markers. links is a pruned list of suggestions that holds every true link.
func extract(name, specsDir, app, links string, otherSpecs []string) error {
	tests, err := readTests(app, links)
	if err != nil {
		return err
	}
	cases, err := readCases(specsDir)
	if err != nil {
		return err
	}
	unrelated, err := readCases(otherSpecs...)
	if err != nil {
		return err
	}
	var samples []linkmodel.Sample
	for _, v := range variantsOf(tests, cases, unrelated) {
		sample, err := v.sample()
		if err != nil {
			return err
		}
		samples = append(samples, sample)
	}
	var data bytes.Buffer
	if err := linkmodel.WriteSamples(&data, samples); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dataDir, name+linkmodel.DataSuffix), data.Bytes(), 0o644)
}

func readCases(dirs ...string) (cases []spec.Case, err error) {
	for _, dir := range dirs {
		var inputs []spec.Input
		folder := os.DirFS(dir)
		err := fs.WalkDir(folder, ".", func(path string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() {
				inputs = append(inputs, spec.Input{Path: path, Read: func() ([]byte, error) { return fs.ReadFile(folder, path) }})
			}
			return err
		})
		if err != nil {
			return nil, fmt.Errorf("cannot read %s: %w", dir, err)
		}
		set, err := specfile.Load(context.Background(), inputs)
		if err != nil {
			return nil, err
		}
		cases = append(cases, set.Cases...)
	}
	return cases, nil
}

func readTests(app, links string) ([]labelledTest, error) {
	data, err := os.ReadFile(links)
	if err != nil {
		return nil, err
	}
	var list service.SuggestReply
	if err := json.Unmarshal(data, &list); err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", links, err)
	}
	type place struct {
		file string
		line int
	}
	ids := map[place]string{}
	for _, s := range list.Suggestions {
		if len(s.Candidates) > 0 {
			ids[place{s.File, s.Line}] = s.Candidates[0].ID
		}
	}
	trees, _, err := workspace.Paths(context.Background(), nil, []string{app}, scan.Options{Bodies: true})
	if err != nil {
		return nil, err
	}
	var tests []labelledTest
	for _, tree := range trees {
		for _, test := range tree.Tests {
			if at := (place{test.File, test.Line}); !test.Linked {
				tests = append(tests, labelledTest{service.TestText(test), ids[at]})
				delete(ids, at)
			}
		}
	}
	if len(ids) > 0 {
		return nil, fmt.Errorf("%d of the links in %s name no unmarked test of %s; list them for this checkout", len(ids), links, app)
	}
	return tests, nil
}

func (v variant) sample() (linkmodel.Sample, error) {
	sample := linkmodel.Sample{Variant: v.name}
	var file bytes.Buffer
	if err := registry.Write(&file, "", &spec.Set{Cases: v.cases}); err != nil {
		return sample, err
	}
	specs, err := registry.Open(bytes.NewReader(file.Bytes()), int64(file.Len()), "")
	if err != nil {
		return sample, err
	}
	summaries, err := specs.Summaries()
	if err != nil {
		return sample, err
	}
	texts := make([]registry.TestText, len(v.tests))
	for i, test := range v.tests {
		if texts[i] = test.TestText; slices.ContainsFunc(v.cases, func(c spec.Case) bool { return c.ID == test.id }) {
			sample.Links++
		}
	}
	index, err := specs.IndexTests(texts, nil)
	if err != nil {
		return sample, err
	}
	candidates, err := specs.Candidates(context.Background(), index)
	for _, c := range candidates {
		linked := summaries.In(registry.Scope{})[c.Case].ID == v.tests[c.Test].id
		if linked || c.Features.LogOdds() >= linkmodel.LeastLogOdds {
			sample.Examples = append(sample.Examples, linkmodel.Example{Test: c.Test, Case: c.Slot, Linked: linked, Features: c.Features})
		}
	}
	prune(&sample)
	return sample, err
}

// prune drops the false pairs that today's weights rule out and that hardly affect another pair. They are most of the data.
func prune(sample *linkmodel.Sample) {
	const leastChance, leastLogOdds = 0.002, -4.5
	weights := linkmodel.Fitted()
	all := sample.Examples
	chances := sample.Chances(&weights)
	sample.Examples = nil
	for i, e := range all {
		if e.Linked || chances[i] >= leastChance || e.Features.LogOdds() >= leastLogOdds {
			sample.Examples = append(sample.Examples, e)
		}
	}
}
