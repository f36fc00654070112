package linkmodel

import (
	"bytes"
	"math"
	"os"
	"reflect"
	"testing"
	"testing/fstest"

	"ctc-mcp/internal/testenv"
)

func TestTheWeightsAreThoseThatFitTheData(t *testing.T) {
	samples := testenv.Must(ReadSamples(os.DirFS("testdata")))
	for feature, weight := range Fit(samples) {
		// Processors differ in the last bit, which may round the other way.
		if !(math.Abs(weight-fitted[feature]) < 0.011) {
			t.Errorf("%s fits as %v, but is %v; run `go run ./cmd/fitlinks fit`", Feature(feature), weight, fitted[feature])
		}
	}
}

func TestFitFindsTheOddsOfTheLabels(t *testing.T) {
	// Pairs that compete with none are true one time in five, or four in five with the feature.
	var sample Sample
	for i := range 2000 {
		hasFeature := i%2 == 0
		features := Features{Bias: 1, Opposite: float32(count(hasFeature))}
		sample.Examples = append(sample.Examples, Example{Test: i, Case: i, Linked: (i%5 == 0) != hasFeature, Features: features})
	}
	weights := Fit([]Sample{sample})
	if got := sample.Chances(&weights); math.Abs(got[0]-0.8) > 0.01 || math.Abs(got[1]-0.2) > 0.01 {
		t.Errorf("got %v, want 0.8 and 0.2", got[:2])
	}
}

func TestSamplesAreReadAsWritten(t *testing.T) {
	want := []Sample{
		{App: "mail", Variant: "one", Links: 2, Examples: []Example{{1, 2, true, Features{Bias: 1, Cosine: -0.25}}, {Test: 3}}},
		{App: "mail", Variant: "two", Examples: []Example{{Case: 4}}},
	}
	var data bytes.Buffer
	testenv.OK(t, WriteSamples(&data, want))
	if got := testenv.Must(ReadSamples(fstest.MapFS{"mail" + DataSuffix: {Data: data.Bytes()}})); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestQualityCountsEachMeasure(t *testing.T) {
	example := func(test, number int, linked bool, logOdds float32) Example {
		return Example{test, number, linked, Features{Bias: logOdds}}
	}
	sample := Sample{Links: 4, Examples: []Example{
		example(0, 0, true, 5),
		example(1, 1, false, 5), example(1, 2, true, 2),
		example(2, 3, true, 0),
	}}
	var got Quality
	got.Add(&sample, &Weights{Bias: 1})
	if want := (Quality{Links: 4, Sure: 2, SureAndRight: 1, First: 2, Listed: 3}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
