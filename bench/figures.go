package main

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"
)

type timings []time.Duration

// percentile is by nearest rank.
func (t timings) percentile(p int) time.Duration {
	return slices.Sorted(slices.Values(t))[(len(t)*p+99)/100-1]
}

func (t timings) median() time.Duration { return t.percentile(50) }

type table struct {
	title, note string
	rows        [][]string
}

func newTable(title string, columns ...string) *table {
	return &table{title: title, rows: [][]string{columns, slices.Repeat([]string{"---"}, len(columns))}}
}

func (t *table) add(cells ...string) { t.rows = append(t.rows, cells) }

func (t *table) write(out io.Writer) {
	fmt.Fprintf(out, "\n### %s\n\n", t.title)
	for _, row := range t.rows {
		fmt.Fprintf(out, "| %s |\n", strings.Join(row, " | "))
	}
	if t.note != "" {
		fmt.Fprintf(out, "\n%s\n", t.note)
	}
}

// noTarget fills the target's cell for a size that has none.
const noTarget = "none"

func markTarget(target string, met bool) string {
	if met {
		return target + ": met"
	}
	return target + ": **missed**"
}

// atMost compares a figure with a limit, where zero is no limit.
func atMost[T ~int64 | ~float64](figure, limit T, show func(T) string) string {
	if limit == 0 {
		return noTarget
	}
	return markTarget("at most "+show(limit), figure <= limit)
}

const megabyte = 1_000_000

func megabytes(bytes int64) string { return fmt.Sprintf("%.1f MB", float64(bytes)/megabyte) }

func duration(d time.Duration) string {
	switch ms := d.Seconds() * 1000; {
	case ms >= 1000:
		return fmt.Sprintf("%.2f s", d.Seconds())
	case ms >= 10:
		return fmt.Sprintf("%.0f ms", ms)
	default:
		return fmt.Sprintf("%.2f ms", ms)
	}
}

func ratio(a, b time.Duration) float64 { return float64(a) / float64(b) }

func times(ratio float64) string { return fmt.Sprintf("%.1f×", ratio) }

func count(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", count(n/1000), n%1000)
}
