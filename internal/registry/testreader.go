package registry

import (
	"slices"
	"strings"

	"ctc-mcp/internal/registry/words"
)

// testReader turns tests into words.
type testReader struct {
	*vocabulary
	test indexedTest
	// Scratch space. places has, for each base word, 1 more than its place in uses; it is zero between tests.
	uses   []wordUse
	places []int
	line   []wordNumber
}

func (r *testReader) read(text *TestText) indexedTest {
	r.test, r.uses = indexedTest{platforms: setOf(text.Platforms...)}, r.uses[:0]
	for _, name := range [...]string{text.Name, text.DisplayName} {
		r.addText(name, inName)
		r.test.name = append(r.test.name, slices.DeleteFunc(r.line, func(n wordNumber) bool { return r.words[n].role == words.Stop })...)
		for run := range runsOf(strings.ToUpper(strings.TrimPrefix(name, "test"))) {
			r.quote(r.ids.quotedIn(run))
		}
	}
	r.test.nameTone = r.test.tone
	r.addText(text.Context+" "+text.folders(), inContext)
	for part, isProse := range text.bodyParts() {
		if isProse {
			r.addText(part, inProse)
		} else {
			r.addText(part, inCode)
		}
	}
	for _, use := range r.uses {
		base := r.words[use.word].base
		r.places[base] = 0
		r.words[base].tests++
	}
	r.test.uses = slices.Clone(r.uses)
	return r.test
}

func (r *testReader) quote(cases []caseNumber) {
	for _, number := range cases {
		if !slices.Contains(r.test.quoted, number) {
			r.test.quoted = append(r.test.quoted, number)
		}
	}
}

// addText leaves the text's words in r.line.
func (r *testReader) addText(text string, part testParts) {
	r.line = r.line[:0]
	for run := range runsOf(text) {
		split := r.split(run)
		r.line = append(r.line, split.words...)
		if part&inBody != 0 {
			r.quote(split.quoted)
		}
	}
	r.markPhrases(r.line)
	r.places = append(r.places, make([]int, len(r.words)-len(r.places))...)
	for _, number := range r.line {
		w := &r.words[number]
		if part != inContext {
			r.test.tone |= w.tone
		}
		if w.role == words.Stop || (w.isCode && (part&(inContext|inCode) != 0 || r.stems[number] == "test")) {
			continue
		}
		if r.places[w.base] == 0 {
			r.uses = append(r.uses, wordUse{word: number})
			r.places[w.base] = len(r.uses)
		}
		r.uses[r.places[w.base]-1].in |= part
	}
}
