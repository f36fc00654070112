package registry

import (
	"iter"
	"maps"
	"math"
	"slices"

	"ctc-mcp/internal/registry/words"
)

// The parameters of BM25F. Saturation is its k1; a field's lengthEffect is its b.
const (
	saturation = 2
	fullImpact = 255
)

var fieldParameters = [fieldCount]struct{ weight, lengthEffect float32 }{
	inDescription: {4, 0.3},
	inFeature:     {2, 0},
	inSteps:       {1, 0.75},
	inTags:        {2, 0},
	inOther:       {1, 0.3},
}

// weigh works out BM25F's saturated frequency of each term in each case, as one byte, so that a search
// only multiplies and adds.
func (x *textIndex) weigh() {
	var met []*term
	for number, lines := range x.cases {
		weights := x.wordWeights(lines)
		met = met[:0]
		for _, line := range lines {
			for _, terms := range [][]*term{line.words, line.loose} {
				for _, t := range terms {
					if t.frequency == 0 {
						met = append(met, t)
					}
					t.frequency += weights[line.field]
				}
			}
		}
		for _, t := range met {
			t.cases.add(caseNumber(number))
			t.cases.packed = append(t.cases.packed, byte(max(1, fullImpact*t.frequency/(saturation+t.frequency))))
			t.frequency = 0
		}
	}
}

// wordWeights gives what one word counts for in each field of a case.
func (x *textIndex) wordWeights(lines []textLine) (weights [fieldCount]float32) {
	var lengths [fieldCount]int
	for _, line := range lines {
		lengths[line.field] += len(line.words)
	}
	for f, p := range fieldParameters {
		average := max(1, float32(x.lengths[f])/float32(len(x.cases)))
		weights[f] = p.weight / (1 - p.lengthEffect + p.lengthEffect*float32(lengths[f])/average)
	}
	return weights
}

func (x *textIndex) write(w *indexWriter) {
	var termCounts, termWeights, spellingCounts numbers
	for _, t := range x.sorted {
		var termWeight float32
		if words.RoleOf(t.text) != words.Stop {
			termWeight = idfAmong(len(x.cases), int(t.cases.count))
		}
		termCounts, termWeights = termCounts.with(t.cases.count), termWeights.with(math.Float32bits(termWeight))
	}
	w.dir.Terms = w.AppendTable(records(x.sorted, func(record []byte, t *term) []byte { return append(record, t.text...) }))
	w.dir.TermCounts, w.dir.TermWeights = w.Append(termCounts), w.Append(termWeights)
	w.dir.Postings = w.AppendTable(records(x.sorted, func(record []byte, t *term) []byte { return append(record, t.cases.packed...) }))
	w.dir.Synonyms = w.AppendTable(records(x.sorted, appendSynonyms))
	w.dir.Texts = w.AppendTable(records(x.cases, appendLines))

	spellings := slices.Sorted(maps.Keys(x.spellings))
	for _, word := range spellings {
		spellingCounts = spellingCounts.with(x.spellings[word].count)
	}
	w.dir.Spellings, w.dir.SpellingCounts = w.appendStrings(spellings), w.Append(spellingCounts)
}

// appendSynonyms writes those that some case holds, each as twice its number plus its kind.
func appendSynonyms(record []byte, t *term) []byte {
	var packed []uint32
	for synonym, kind := range t.synonyms {
		if synonym.cases.count > 0 {
			packed = append(packed, 2*synonym.number+uint32(kind))
		}
	}
	slices.Sort(packed)
	for _, n := range packed {
		record = appendNumber(record, n)
	}
	return record
}

// appendLines writes each line as its field, its length and its words.
func appendLines(record []byte, lines []textLine) []byte {
	for _, line := range lines {
		if len(line.words) > 0 {
			record = appendNumber(append(record, byte(line.field)), uint32(len(line.words)))
			for _, t := range line.words {
				record = appendNumber(record, t.number)
			}
		}
	}
	return record
}

// readLines yields the lines of a record, reusing buffer for each.
func readLines(record []byte, buffer *[]termNumber) iter.Seq2[field, []termNumber] {
	return func(yield func(field, []termNumber) bool) {
		for at := 0; at < len(record); {
			f, line := field(record[at]), (*buffer)[:0]
			var length, word uint32
			length, at = numberAt(record, at+1)
			for range length {
				word, at = numberAt(record, at)
				line = append(line, word)
			}
			if *buffer = line; !yield(f, line) {
				return
			}
		}
	}
}
