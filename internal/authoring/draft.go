// Package authoring helps to write specs: it drafts a case with the next free id, and finds cases that repeat each other.
// It writes no file.
package authoring

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"ctc-mcp/internal/english"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/registry"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/specfile"
	"ctc-mcp/internal/textfile"
)

// The kinds of warning that only a draft gets.
const (
	// KindNewCollection says that the draft joins no collection that exists.
	KindNewCollection problem.Kind = "new-collection"
	// KindUnreadSpecs says that a spec that cannot be read may hold the draft's id.
	KindUnreadSpecs problem.Kind = "unread-specs"
	// KindForeignID says that the id continues a numbering that another tool may still own.
	KindForeignID problem.Kind = "foreign-id"
)

const mostSimilar = 5

var toolID = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(?:C|[A-Z][A-Z0-9]*-T)\d+$`) })

// Request is a case to be drafted. Only Description is needed.
type Request struct {
	Description                 string
	Given, When, Then           []string
	CollectionID, Team, Feature string
	Priority, TestType          string
}

// Specs is what a draft must fit into.
type Specs struct {
	Current *registry.Snapshot
	// Earlier visits the earlier copies that are held. A test may still carry an id that only they have.
	Earlier  func(visit func(*registry.Snapshot) error) error
	ReadFile func(path string) ([]byte, error)
}

// Draft is a case that is ready to be added to a file.
type Draft struct {
	// Similar comes first, since one of them may be the case that was wanted.
	Similar []spec.Summary `json:"similar"`
	ID      string         `json:"id"`
	// File is relative to the specs folder. YAML is to be appended to it, or is all of it if it is a NewFile.
	File     string            `json:"file"`
	NewFile  bool              `json:"newFile,omitempty"`
	YAML     string            `json:"yaml"`
	Problems []problem.Problem `json:"problems"`
}

// New drafts a case in the collection that the request names, or else in the likeliest.
func New(specs Specs, request Request) (*Draft, error) {
	c := request.toCase()
	if c.Description == "" {
		return nil, errors.New("the description is empty; say in one sentence what the case checks")
	}
	similar, err := rank(specs.Current, &c, registry.Scope{})
	if err != nil {
		return nil, err
	}
	d := &Draft{Similar: []spec.Summary{}, Problems: []problem.Problem{}}
	for i := range similar {
		d.Similar = append(d.Similar, similar[i].Summary())
	}
	last, err := d.place(specs.Current, &c, similar)
	if err != nil {
		return nil, err
	}
	if c.ID, err = nextID(specs, c.CollectionID, last.ID); err != nil {
		return nil, err
	}
	if toolID().MatchString(c.ID) {
		d.warn(KindForeignID, "%s looks like an id of TestRail or Zephyr, which may give it to another case. "+
			"If that tool is still in use, name a new collectionId.", c.ID)
	}
	d.ID, d.File = c.ID, cmp.Or(last.File, specfile.NewPath(c.Team, c.Feature))
	before, err := specs.ReadFile(d.File)
	if err != nil && last.File != "" {
		return nil, fmt.Errorf("cannot read %s: %w", d.File, problem.Cause(err))
	}
	d.NewFile = err != nil
	before = []byte(textfile.Text(before))
	d.YAML = textToAppend(before, &c, last)
	d.check(specs.Current, before, similar)
	return d, nil
}

func (r Request) toCase() spec.Case {
	steps := func(texts []string) (kept []string) {
		for _, text := range texts {
			if text = strings.TrimSpace(text); text != "" {
				kept = append(kept, text)
			}
		}
		return kept
	}
	c := spec.Case{
		Description: spec.OneLine(r.Description), Given: steps(r.Given), When: steps(r.When), Then: steps(r.Then),
		CollectionID: spec.OneLine(r.CollectionID), Team: spec.OneLine(r.Team), Feature: spec.OneLine(r.Feature),
		Priority: spec.Priority(spec.OneLine(r.Priority)), TestType: spec.TestType(spec.OneLine(r.TestType)),
	}
	// The reader knows the other spellings, such as "high" for P1.
	text := specfile.AppendCase(specfile.AppendHeader(nil, nil), specfile.CaseIndent,
		append([]specfile.Field{{Key: "id", Text: "draft"}}, fieldsOf(&c, "priority", "testType")...))
	if read := specfile.ReadText("draft.yaml", text).Cases; len(read) == 1 {
		c.Priority, c.TestType = cmp.Or(read[0].Priority, c.Priority), cmp.Or(read[0].TestType, c.TestType)
	}
	return c
}

// nextID continues the numbering of the collection's last id, or starts it.
func nextID(specs Specs, collection, lastID string) (string, error) {
	prefix := strings.TrimRight(lastID, "0123456789")
	width := len(lastID) - len(prefix)
	if width == 0 {
		prefix, width = collection+"-TC", 2
	}
	highest := 0
	raise := func(snapshot *registry.Snapshot) error {
		ids, err := snapshot.IDsWithPrefix(prefix)
		for _, id := range ids {
			if number, err := strconv.ParseUint(strings.TrimPrefix(id, spec.IDKey(prefix)), 10, 62); err == nil {
				highest = max(highest, int(number))
			}
		}
		return err
	}
	if err := errors.Join(raise(specs.Current), specs.Earlier(raise)); err != nil {
		return "", err
	}
	return fmt.Sprintf("%s%0*d", prefix, width, highest+1), nil
}

// textToAppend continues the list that ends the file, if the collection is in it. Any other file gets a new YAML document.
func textToAppend(file []byte, c *spec.Case, last spec.Case) string {
	var text []byte
	if len(file) > 0 && !bytes.HasSuffix(file, []byte("\n")) {
		text = append(text, '\n')
	}
	fields := fieldsOf(c, "id", "description", "priority", "testType", "given", "when", "then")
	place := fieldsOf(c, "collectionId", "team", "feature")
	if last.ID != "" && last.CollectionID == last.ID {
		place = place[1:] // a case such as C123 is a collection of its own
	}
	cases := specfile.ReadText(last.File, file).Cases
	if editor, err := specfile.NewEditor(file, cases); err == nil && len(cases) > 0 {
		if indent, ok := editor.FinalIndent(cases[len(cases)-1].Line); ok {
			// Only what the file's defaults do not give is spelt out.
			got := specfile.ReadText(last.File, slices.Concat(file, specfile.AppendCase(text, indent, fields))).Cases
			place = slices.DeleteFunc(place, func(f specfile.Field) bool {
				return len(got) > 0 && specfile.FieldOf(&got[len(got)-1], f.Key).Text == f.Text
			})
			return string(specfile.AppendCase(text, indent, slices.Insert(fields, 2, place...)))
		}
	}
	if len(file) > 0 {
		text = append(text, "---\n"...)
	}
	return string(specfile.AppendCase(specfile.AppendHeader(text, place), specfile.CaseIndent, fields))
}

func fieldsOf(c *spec.Case, keys ...string) []specfile.Field {
	fields := make([]specfile.Field, len(keys))
	for i, key := range keys {
		fields[i] = specfile.FieldOf(c, key)
	}
	return fields
}

// check gives what lint --quality would say of the case once it is in its file.
func (d *Draft) check(current *registry.Snapshot, before []byte, similar []spec.Case) {
	after := specfile.ReadText(d.File, slices.Concat(before, []byte(d.YAML)))
	for _, p := range after.Problems {
		if p.ID == d.ID || p.Kind == specfile.KindSyntax || p.Kind == specfile.KindOverLimit {
			d.Problems = append(d.Problems, p)
		}
	}
	if at := slices.IndexFunc(after.Cases, func(c spec.Case) bool { return c.ID == d.ID }); at >= 0 {
		c, vocabulary := &after.Cases[at], newVocabulary()
		words := vocabulary.wordsOf(c)
		for i := range similar {
			other := vocabulary.wordsOf(&similar[i])
			if words.repeats(other) || slices.Equal(words.description, other.description) || similar[i].Revision == c.Revision {
				d.Problems = append(d.Problems, nearDuplicate(c, &similar[i]))
			}
		}
	}
	if health := current.Health(); health.LeftOutFiles+health.LeftOutCases > 0 {
		d.warn(KindUnreadSpecs, "Some specs cannot be read, and may already use the id %s. Fix what `ctc-mcp lint` lists, and draft again.", d.ID)
	}
}

func (d *Draft) warn(kind problem.Kind, format string, name string) {
	message := fmt.Sprintf(format, english.Clip(name, 200))
	d.Problems = append(d.Problems, problem.Problem{Kind: kind, Severity: problem.Warning, Message: message})
}
