package main

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"time"
)

func measureImport(b *bench) (*table, error) {
	t := newTable("Import", "Cases", "Time", "CPU time", "Peak memory", "Again", "Against a first sync", "Growth from a tenth", "Target")
	t.note = "Medians of `import --write` of a TestRail CSV into an empty folder, and then of the same import again. " +
		"The first `sync` is of the same cases, from a folder."
	took := map[int]time.Duration{}
	return t, b.eachDataset(func(d *dataset) error {
		cases := len(d.Cases)
		first, again, err := b.importTwice(d)
		if err != nil {
			return err
		}
		sync, err := b.loadCold(d, d.fromFolder())
		if err != nil {
			return err
		}
		took[cases] = first.wall
		growth, target := "", noTarget
		if cases == 10_000 {
			target = atMost(ratio(first.wall, sync.wall), 2, func(limit float64) string { return times(limit) + " a sync" })
		}
		if tenth, measured := took[cases/10]; measured {
			if growth = times(ratio(first.wall, tenth)); cases == 100_000 {
				target = atMost(ratio(first.wall, tenth), 12, func(limit float64) string { return times(limit) + " a tenth" })
			}
		}
		t.add(count(cases), duration(first.wall), duration(first.cpu), megabytes(first.peak), duration(again.wall),
			times(ratio(first.wall, sync.wall)), growth, target)
		return nil
	})
}

func (b *bench) importTwice(d *dataset) (first, again cost, err error) {
	export, into := b.path("export.csv"), b.path("imported")
	defer os.RemoveAll(into)
	if err := writeFile(export, testRailCSV(d)); err != nil {
		return first, again, err
	}
	var runs [2]costs
	for range b.runs {
		if err := os.RemoveAll(into); err != nil {
			return first, again, err
		}
		for i := range runs {
			run, output, err := b.measure(nil, b.binary("ctc-mcp"), "import", export, "--into", into, "--write", "--json")
			if err != nil {
				return first, again, err
			}
			var answer struct{ Added, Unchanged int }
			if err := json.Unmarshal(output, &answer); err != nil {
				return first, again, fmt.Errorf("reading the output of import: %w", err)
			}
			if err := expect("cases", [...]int{answer.Added, answer.Unchanged}[i], len(d.Cases)); err != nil {
				return first, again, err
			}
			runs[i] = append(runs[i], run)
		}
	}
	return runs[0].typical(), runs[1].typical(), nil
}

// testRailCSV has a section for each of the dataset's files, so that import writes as many as sync reads.
func testRailCSV(d *dataset) string {
	numbered := func(steps []string) string {
		var text strings.Builder
		for i, step := range steps {
			fmt.Fprintf(&text, "%d. %s\n", i+1, step)
		}
		return text.String()
	}
	rows := [][]string{{"ID", "Title", "Section", "Priority", "Type", "Preconditions", "Steps (Step)", "Steps (Expected Result)"}}
	for i, c := range d.Cases {
		section := c.Feature + " " + strings.Split(c.ID, "-")[2]
		rows = append(rows, []string{
			fmt.Sprint("C", i+1), c.Description, section, "High", "Functional", strings.Join(c.Given, "\n"), numbered(c.When), numbered(c.Then),
		})
	}
	var text strings.Builder
	_ = csv.NewWriter(&text).WriteAll(rows) // Writing to memory cannot fail.
	return text.String()
}
