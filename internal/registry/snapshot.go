package registry

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"io"
	"runtime"
	"sync"

	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/registry/blockfile"
	"ctc-mcp/internal/spec"
)

// sequentialRead is how much to fetch at a time when going through a table in order.
const sequentialRead = 128 << 10

// Snapshot is one whole copy of the cases. It is safe for concurrent use.
type Snapshot struct {
	file *blockfile.Reader
	dir  directory

	records, summaries, idShapes   *blockfile.Table
	idKeys, facetKeys, facetValues *blockfile.Table
	terms, spellings               *blockfile.Table
	// Every search reads dozens of these, and they are a small part of the file.
	postings, synonyms, texts                         *blockfile.Kept
	idOwners, termCounts, termWeights, spellingCounts func() (numbers, error)

	// idleScorers is no sync.Pool, which would drop them at each garbage collection.
	idleScorers chan *scorer
}

// Open reads the directory of an index. The caller keeps in open for as long as the snapshot is used.
func Open(in io.ReaderAt, size int64, digest string) (*Snapshot, error) {
	file, packed, err := blockfile.Open(in, size, label(digest))
	if err != nil {
		return nil, err
	}
	s := &Snapshot{file: file, idleScorers: make(chan *scorer, runtime.GOMAXPROCS(0))}
	dir := &s.dir
	if n, err := binary.Decode(packed, binary.LittleEndian, dir); err != nil || n != len(packed) {
		return nil, fmt.Errorf("%w: its directory has another layout", ErrDamaged)
	}
	s.records, s.summaries, s.idShapes = file.Table(dir.Records), file.Table(dir.Summaries), file.Table(dir.IDShapes)
	s.idKeys, s.facetKeys, s.facetValues = file.Table(dir.IDKeys), file.Table(dir.FacetKeys), file.Table(dir.FacetValues)
	s.terms, s.spellings = file.Table(dir.Terms), file.Table(dir.Spellings)
	s.postings, s.synonyms, s.texts = file.Kept(dir.Postings, 1), file.Kept(dir.Synonyms, 256), file.Kept(dir.Texts, 16)
	s.idOwners, s.spellingCounts = s.lazyNumbers(dir.IDOwners), s.lazyNumbers(dir.SpellingCounts)
	s.termCounts, s.termWeights = s.lazyNumbers(dir.TermCounts), s.lazyNumbers(dir.TermWeights)
	return s, nil
}

func (s *Snapshot) lazyNumbers(span blockfile.Span) func() (numbers, error) {
	return sync.OnceValues(func() (numbers, error) { return s.file.Read(span) })
}

// Len is the number of cases, of any status.
func (s *Snapshot) Len() int { return int(s.dir.Cases) }

// Health counts what was read and what was lost.
type Health struct{ Files, Problems, LeftOutFiles, LeftOutCases int }

// Health costs no read.
func (s *Snapshot) Health() Health {
	return Health{int(s.dir.Files), int(s.dir.Problems), int(s.dir.LeftOutFiles), int(s.dir.LeftOutCases)}
}

// Verify checks the whole file.
func (s *Snapshot) Verify() error { return s.file.Verify() }

// Problems gives everything that the reader found wrong.
func (s *Snapshot) Problems() ([]problem.Problem, error) {
	return readJSON[[]problem.Problem](s, s.dir.ProblemList)
}

// LeftOut gives the files and cases that are not served.
func (s *Snapshot) LeftOut() ([]spec.LeftOut, error) {
	return readJSON[[]spec.LeftOut](s, s.dir.LeftOut)
}

// Templates gives the team's own skeletons, by framework.
func (s *Snapshot) Templates() (map[string]string, error) {
	return readJSON[map[string]string](s, s.dir.Templates)
}

func readJSON[T any](s *Snapshot, span blockfile.Span) (T, error) {
	var value T
	data, err := s.file.Read(span)
	if err == nil {
		err = json.Unmarshal(data, &value)
	}
	return value, err
}

// Find gives the case with this id or former id, whatever its letter case, quotes or kind of dash.
func (s *Snapshot) Find(id string) (spec.Case, bool, error) {
	ids, err := s.idIndex()
	if err != nil {
		return spec.Case{}, false, err
	}
	owner, found := ids.find(id)
	if !found {
		return spec.Case{}, false, nil
	}
	c, err := (&caseReader{Snapshot: s}).read(owner.number())
	return c, err == nil, err
}

// Each visits every case, in order of id.
func (s *Snapshot) Each(visit func(*spec.Case) error) error {
	reader := s.inOrder()
	for number := range caseNumber(s.Len()) {
		c, err := reader.read(number)
		if err == nil {
			err = visit(&c)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// caseReader reads cases for one goroutine.
type caseReader struct {
	*Snapshot
	recordWindow, summaryWindow blockfile.Window
}

func (s *Snapshot) inOrder() *caseReader {
	return &caseReader{s, blockfile.Window{ReadAhead: sequentialRead}, blockfile.Window{ReadAhead: sequentialRead}}
}

func (r *caseReader) record(number caseNumber) ([]byte, error) {
	return r.records.Record(&r.recordWindow, int(number))
}

func (r *caseReader) summary(number caseNumber) (spec.Summary, error) {
	record, err := r.summaries.Record(&r.summaryWindow, int(number))
	if err != nil {
		return spec.Summary{}, err
	}
	return decodeSummary(string(record)), nil
}

func (r *caseReader) read(number caseNumber) (spec.Case, error) {
	var c spec.Case
	summary, err := r.summary(number)
	if err != nil {
		return c, err
	}
	record, err := r.record(number)
	if err != nil {
		return c, err
	}
	err = json.Unmarshal(record, &c)
	c.File, c.Line = summary.File, summary.Line
	return c, err
}
