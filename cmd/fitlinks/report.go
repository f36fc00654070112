package main

import (
	"fmt"
	"io"
	"strings"

	"ctc-mcp/internal/registry/linkmodel"
)

// notAnApp is the set whose tests a model wrote. It has its own row, and is in no total.
const notAnApp = "scenarios"

// report prints the quality for each app as it is, for each variant over all apps, and how often each range of scores is right.
func report(out io.Writer, samples []linkmodel.Sample) error {
	var byApp, byVariant table
	var weights linkmodel.Weights
	var labelled, all bands
	for i := range samples {
		s := &samples[i]
		if i == 0 || !s.SameApp(&samples[i-1]) {
			weights = linkmodel.FitWithout(samples, s)
		}
		if s.Variant == asLabelled {
			byApp.row(s.App).Add(s, &weights)
		}
		if s.App == notAnApp {
			continue
		}
		byVariant.row(strings.TrimRight(s.Variant, " 0123456789")).Add(s, &weights)
		if all.add(s, &weights); s.Variant == asLabelled {
			labelled.add(s, &weights)
		}
	}
	text := byApp.markdown("App") + byVariant.markdown("Variant") + labelled.markdown(asLabelled) + all.markdown("all variants")
	_, err := io.WriteString(out, text)
	return err
}

// bands counts the suggested pairs in equal ranges of scores.
type bands [5]struct{ pairs, right int }

func (b *bands) add(s *linkmodel.Sample, weights *linkmodel.Weights) {
	for n, chance := range s.Chances(weights) {
		if band := &b[min(int(chance*float64(len(b))), len(b)-1)]; chance >= linkmodel.LeastSuggested {
			if band.pairs++; s.Examples[n].Linked {
				band.right++
			}
		}
	}
}

func (b *bands) markdown(title string) string {
	text := "| Score, " + title + " | Pairs | True | Right |\n|---|---|---|---|\n"
	for i, band := range b {
		from, to := max(linkmodel.LeastSuggested, float64(i)/float64(len(b))), float64(i+1)/float64(len(b))
		text += fmt.Sprintf("| %g to %g | %d | %d | %s |\n", from, to, band.pairs, band.right, percent(band.right, band.pairs))
	}
	return text + "\n"
}

// table keeps its rows in order of first use.
type table struct {
	names []string
	rows  map[string]*linkmodel.Quality
}

func (t *table) row(name string) *linkmodel.Quality {
	if t.rows == nil {
		t.rows = map[string]*linkmodel.Quality{}
	}
	if t.rows[name] == nil {
		t.names, t.rows[name] = append(t.names, name), &linkmodel.Quality{}
	}
	return t.rows[name]
}

func (t *table) markdown(title string) string {
	text := "| " + title + " | True links | Right at 0.8 | Found at 0.8 | Case first | Test in first three |\n|---|---|---|---|---|---|\n"
	for _, name := range t.names {
		q := t.rows[name]
		text += fmt.Sprintf("| %s | %d | %s | %s | %s | %s |\n", name, q.Links,
			percent(q.SureAndRight, q.Sure), percent(q.SureAndRight, q.Links), percent(q.First, q.Links), percent(q.Listed, q.Links))
	}
	return text + "\n"
}

func percent(part, whole int) string {
	if whole == 0 {
		return "none"
	}
	return fmt.Sprintf("%.0f%%", 100*float64(part)/float64(whole))
}
