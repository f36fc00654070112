package importer

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"

	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/spec"
)

// The kinds of problem in an import, beside those of package formats. docs/import.md lists them all.
const (
	KindUnreadableExport problem.Kind = "unreadable-export"
	KindRepeatedID       problem.Kind = "repeated-id"
	KindRenumbered       problem.Kind = "renumbered"
	KindConflict         problem.Kind = "conflict"
	KindGone             problem.Kind = "gone"
	KindDeleted          problem.Kind = "deleted"
	KindNotWritten       problem.Kind = "not-written"
)

// Options says where cases go.
type Options struct {
	// Dir is the specs folder, which need not exist.
	Dir            string
	Team, IDPrefix string
}

// Summary counts cases. Each that was read is added, changed, unchanged or skipped.
type Summary struct {
	Read      int `json:"read"`
	Added     int `json:"added"`
	Changed   int `json:"changed"`
	Unchanged int `json:"unchanged"`
	// Gone counts the cases that an earlier version of the exports had. They stay in the specs.
	Gone int `json:"gone"`
	// Skipped cases each have a problem.
	Skipped int `json:"skipped"`
	// Drafts counts those of the cases read that are drafts, and so count in no coverage.
	Drafts int `json:"drafts"`
	// Files are the spec files that are made or changed.
	Files   []string `json:"files"`
	Changes []Change `json:"changes,omitempty"`
	// Sample is the YAML of one of the added cases.
	Sample   string            `json:"sample,omitempty"`
	Problems []problem.Problem `json:"problems"`
}

// Change names the fields of a case that changed.
type Change struct {
	ID     string   `json:"id"`
	Fields []string `json:"fields"`
}

// Plan is an import that is ready to be written.
type Plan struct {
	Summary
	dir string
	// files holds the new bytes of each file, by its path from dir.
	files map[string][]byte
	state []byte
}

type planner struct {
	Plan
	specs   *spec.Set
	records []*record
	cases   []*incoming
	sources []*source
}

// NewPlan works out what an import would do to a specs folder, which was read as specs. It writes nothing.
func NewPlan(ctx context.Context, in *Inputs, specs *spec.Set, options Options, progress Progress) (*Plan, error) {
	p := &planner{Plan: Plan{dir: options.Dir, files: map[string][]byte{}}, specs: specs}
	p.Files, p.Problems = []string{}, append([]problem.Problem{}, in.Problems...)
	err := p.checkNoLink(statePath)
	if err != nil {
		return nil, fmt.Errorf("cannot keep the records of the import: %w", err)
	}
	if p.records, err = readState(options.Dir); err != nil {
		return nil, err
	}
	progress("Comparing the cases", 0, 0)
	for _, export := range in.Exports {
		from := &source{export, in.names[export], map[string]bool{}}
		p.sources = append(p.sources, from)
		for _, c := range export.Cases {
			p.cases = append(p.cases, newIncoming(from, c, options))
		}
	}
	unrecorded := p.findRecordedCases()
	match(p.cases, p.records)
	adopt(p.cases, unrecorded)
	p.assignIDs()
	p.findRenumbered()
	p.findGone(in.folders)
	var added, changed []*incoming
	for _, c := range p.cases {
		switch r := c.record; {
		case r != nil && r.current != nil:
			c.file = r.current.File
			if p.merge(c); c.edits != nil {
				changed = append(changed, c)
			}
		case r == nil || p.mayRestore(c):
			added = append(added, c)
		}
	}
	if err := p.render(ctx, added, changed, progress); err != nil {
		return nil, err
	}
	p.count()
	p.state, err = encodeState(p.newRecords())
	return &p.Plan, err
}

func (p *planner) count() {
	p.Read = len(p.cases)
	for _, c := range p.cases {
		switch {
		case c.file == "":
			p.Skipped++
		case c.record == nil || c.record.current == nil:
			p.Added++
		case c.edits == nil:
			p.Unchanged++
		default:
			p.Changed++
			change := Change{ID: c.id}
			for _, f := range c.edits {
				change.Fields = append(change.Fields, f.Key)
			}
			p.Changes = append(p.Changes, change)
		}
		if c.Status == spec.Draft {
			p.Drafts++
		}
	}
	for file := range p.files {
		p.Files = append(p.Files, filepath.ToSlash(p.pathOf(file)))
	}
	slices.Sort(p.Files)
	problem.Sort(p.Problems)
}

func (p *Plan) pathOf(file string) string { return filepath.Join(p.dir, filepath.FromSlash(file)) }

// warn reports a case at its place in the export.
func (p *planner) warn(c *incoming, kind problem.Kind, format string, args ...any) {
	found := c.source.Problem(c.Case, kind, fmt.Sprintf(format, args...))
	found.ID = c.id
	p.Problems = append(p.Problems, found)
}

// warnAt reports a case at its place in the specs.
func (p *planner) warnAt(c *spec.Case, kind problem.Kind, format string, args ...any) {
	p.Problems = append(p.Problems, problem.Problem{
		Kind: kind, Severity: problem.Warning, Message: fmt.Sprintf(format, args...),
		File: filepath.ToSlash(p.pathOf(c.File)), Line: c.Line, ID: c.ID,
	})
}

// refuse gives up a case, whose record stays as it was.
func (p *planner) refuse(c *incoming, cause string) {
	c.file = ""
	p.warn(c, KindNotWritten, "%s is not imported: %s.", c.id, cause)
	p.Problems[len(p.Problems)-1].Severity = problem.Error
}
