package linkmodel

import (
	"compress/gzip"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"slices"
	"strconv"
	"strings"
)

// DataSuffix ends the name of each file of labelled pairs. The rest of the name is the app's.
const DataSuffix = ".csv.gz"

// Example is a labelled pair.
type Example struct {
	Test, Case int
	Linked     bool
	Features   Features
}

// Sample is the pairs of one set of tests and one set of cases, which compete with each other.
type Sample struct {
	App, Variant string
	// Links counts the true pairs, with those that the search for candidates missed.
	Links    int
	Examples []Example
}

func header() []string {
	return append([]string{"variant", "links", "test", "case", "linked"}, featureNames[:measuredCount]...)
}

// WriteSamples writes one app's samples as compressed CSV, with each feature to two decimal places.
func WriteSamples(out io.Writer, samples []Sample) error {
	rows := [][]string{header()}
	for _, s := range samples {
		for _, e := range s.Examples {
			row := []string{s.Variant, strconv.Itoa(s.Links), strconv.Itoa(e.Test), strconv.Itoa(e.Case), "0"}
			if e.Linked {
				row[len(row)-1] = "1"
			}
			for _, value := range e.Features {
				row = append(row, strconv.FormatFloat(math.Round(100*float64(value))/100, 'f', -1, 64))
			}
			rows = append(rows, row)
		}
	}
	packed := gzip.NewWriter(out)
	return errors.Join(csv.NewWriter(packed).WriteAll(rows), packed.Close())
}

// ReadSamples reads every app's samples in a folder, in order of name.
func ReadSamples(folder fs.FS) ([]Sample, error) {
	names, err := fs.Glob(folder, "*"+DataSuffix)
	if err != nil {
		return nil, err
	}
	var samples []Sample
	for _, name := range names {
		own, err := readApp(folder, name)
		if err != nil {
			return nil, fmt.Errorf("cannot read %s: %w", name, err)
		}
		samples = append(samples, own...)
	}
	return samples, nil
}

func readApp(folder fs.FS, name string) ([]Sample, error) {
	file, err := folder.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	text, err := gzip.NewReader(file)
	if err != nil {
		return nil, err
	}
	rows, err := csv.NewReader(text).ReadAll()
	if err != nil {
		return nil, err
	}
	if len(rows) == 0 || !slices.Equal(rows[0], header()) {
		return nil, errors.New("its columns are not today's features; extract it again")
	}
	var samples []Sample
	for _, row := range rows[1:] {
		values := make([]float32, len(row)-1)
		for i, cell := range row[1:] {
			value, err := strconv.ParseFloat(cell, 32)
			if err != nil {
				return nil, err
			}
			values[i] = float32(value)
		}
		if len(samples) == 0 || samples[len(samples)-1].Variant != row[0] {
			samples = append(samples, Sample{App: strings.TrimSuffix(name, DataSuffix), Variant: row[0], Links: int(values[0])})
		}
		last := &samples[len(samples)-1]
		last.Examples = append(last.Examples, Example{int(values[1]), int(values[2]), values[3] == 1, Features(values[4:])})
	}
	return samples, nil
}

// Chances gives the chance of each of the sample's pairs under some weights.
func (s *Sample) Chances(w *Weights) []float64 {
	chances, _ := w.chances(s.pairs(w))
	return chances
}

func (s *Sample) pairs(w *Weights) []Pair {
	pairs := make([]Pair, len(s.Examples))
	for i := range s.Examples {
		e := &s.Examples[i]
		pairs[i] = Pair{e.Test, e.Case, w.logOdds(&e.Features)}
	}
	return pairs
}
