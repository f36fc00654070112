package main

import (
	"encoding/json"
	"fmt"
	"os"
	"time"
)

func measureLoad(b *bench) (*table, error) {
	t := newTable("First load", "Cases", "Source", "Time", "CPU time", "Peak memory", "Growth from a tenth", "Target")
	t.note = "Medians of `sync` into an empty cache."
	type load struct {
		cases  int
		source string
	}
	took := map[load]time.Duration{}
	return t, b.eachSource(func(d *dataset, from source) error {
		cases := len(d.Cases)
		typical, err := b.loadCold(d, from)
		if err != nil {
			return err
		}
		took[load{cases, from.name}] = typical.wall
		growth, target := "", noTarget
		if tenth, measured := took[load{cases / 10, from.name}]; measured {
			factor := ratio(typical.wall, tenth)
			growth, target = times(factor), atMost(factor, targetsAt(cases).loadGrowth, times)
		}
		t.add(count(cases), from.name, duration(typical.wall), duration(typical.cpu), megabytes(typical.peak), growth, target)
		return nil
	})
}

func (b *bench) loadCold(d *dataset, from source) (cost, error) {
	cache := b.path("cold-cache")
	defer os.RemoveAll(cache)
	var runs costs
	for range b.runs {
		if err := os.RemoveAll(cache); err != nil {
			return cost{}, err
		}
		run, err := b.sync(d, from.cachedIn(cache))
		if err != nil {
			return cost{}, err
		}
		runs = append(runs, run)
	}
	return runs.typical(), nil
}

func (b *bench) sync(d *dataset, from source) (cost, error) {
	run, output, err := b.measure(from.env, b.binary("ctc-mcp"), from.args("sync", "--json")...)
	if err != nil {
		return run, err
	}
	var answer struct{ Total int }
	if err := json.Unmarshal(output, &answer); err != nil {
		return run, fmt.Errorf("reading the output of sync: %w", err)
	}
	return run, expect("cases", answer.Total, len(d.Cases))
}
