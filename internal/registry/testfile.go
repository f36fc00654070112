package registry

// indexedFile is the tests of one file, and the words of its path.
type indexedFile struct {
	tests []indexedTest
	path  []wordNumber
}

// readFiles fills indexed, which is as long as texts.
func (r *testReader) readFiles(texts []TestText, indexed []indexedTest) {
	for start, end := 0, 0; start < len(texts); start = end {
		file := &indexedFile{}
		for ; end < len(texts) && texts[end].File == texts[start].File; end++ {
			indexed[end] = r.read(&texts[end])
			indexed[end].file = file
		}
		file.tests = indexed[start:end]
		r.weighWithinFile(file)
		for run := range runsOf(texts[start].File) {
			file.path = append(file.path, r.split(run).words...)
		}
	}
}

// weighWithinFile sets each use's own, which is an IDF among the file's tests. It borrows places to count in.
func (r *testReader) weighWithinFile(file *indexedFile) {
	counts, most := r.places, log(float32(len(file.tests)+1))
	for use := range file.uses {
		counts[r.words[use.word].base]++
	}
	for use := range file.uses {
		use.own = 1 - log(float32(counts[r.words[use.word].base]))/most
	}
	for use := range file.uses {
		counts[r.words[use.word].base] = 0
	}
}

func (f *indexedFile) uses(yield func(*wordUse) bool) {
	for _, test := range f.tests {
		for i := range test.uses {
			if !yield(&test.uses[i]) {
				return
			}
		}
	}
}

// fileMatch is how surely the file at hand stands for a term: in its path, and in any of its tests.
type fileMatch struct{ path, tests float32 }

func (m fileMatch) or(other fileMatch) fileMatch {
	return fileMatch{max(m.path, other.path), max(m.tests, other.tests)}
}

func (x *featureExtractor) setFile(file *indexedFile) {
	for _, t := range x.fileTerms {
		x.inFile[t] = fileMatch{}
	}
	x.fileTerms = x.fileTerms[:0]
	add := func(t termNumber, match fileMatch) {
		if x.inFile[t] == (fileMatch{}) {
			x.fileTerms = append(x.fileTerms, t)
		}
		x.inFile[t] = x.inFile[t].or(match)
	}
	for _, word := range file.path {
		for _, m := range x.words[word].forms {
			add(m.term, fileMatch{path: m.trust})
		}
	}
	for use := range file.uses {
		for _, m := range x.words[use.word].forms {
			add(m.term, fileMatch{tests: m.trust})
		}
	}
}
