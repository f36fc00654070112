package importer

import (
	"path"
	"slices"
	"strings"

	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/spec"
)

// findRecordedCases finds each record's case, which may have been moved or renamed by hand. It gives the cases that have no record.
func (p *planner) findRecordedCases() (unrecorded []*spec.Case) {
	live, former, recorded := make(map[string]*spec.Case, len(p.specs.Cases)), map[string]*spec.Case{}, map[*spec.Case]bool{}
	for i := range p.specs.Cases {
		c := &p.specs.Cases[i]
		live[spec.IDKey(c.ID)] = c
		for _, id := range c.FormerIDs {
			former[spec.IDKey(id)] = c
		}
	}
	for _, byID := range []map[string]*spec.Case{live, former} {
		for _, r := range p.records {
			if c := byID[spec.IDKey(r.ID)]; c != nil && r.current == nil && !recorded[c] {
				r.current, r.ID, r.File, recorded[c] = c, c.ID, c.File, true
			} else if c != nil && r.current == nil {
				r.merged = true
			}
		}
	}
	for i := range p.specs.Cases {
		if c := &p.specs.Cases[i]; !recorded[c] {
			unrecorded = append(unrecorded, c)
		}
	}
	return unrecorded
}

// mayBeUnread reports whether a record's case may only be hidden by an error in the specs.
func (p *planner) mayBeUnread(r *record) bool {
	return r.current == nil && slices.ContainsFunc(p.specs.LeftOut, func(left spec.LeftOut) bool {
		return left.WholeFile || left.Problem.File == r.File || spec.IDKey(left.Problem.ID) == spec.IDKey(r.ID)
	})
}

// mayRestore decides on a case that was imported before and is not in the specs. Deleting it from its file is an edit like any other,
// but a file that is gone is written again.
func (p *planner) mayRestore(c *incoming) bool {
	if p.mayBeUnread(c.record) {
		p.refuse(c, "it may be in a spec file that cannot be read; fix what `ctc-mcp lint` lists")
		return false
	}
	if !c.record.merged && !exists(p.pathOf(c.record.File)) {
		return true
	}
	p.warn(c, KindDeleted, "%s was deleted from %s, and is not added again. To have it back, remove its line from %s.",
		c.record.ID, c.record.File, statePath)
	return false
}

// findGone counts the cases that these exports, or files in these folders, no longer have.
func (p *planner) findGone(folders []string) {
	ours := map[string]bool{}
	for _, s := range p.sources {
		ours[s.name] = true
	}
	for _, c := range p.cases {
		if c.record != nil {
			ours[c.record.Source] = true
		}
	}
	for _, r := range p.records {
		inFolder := slices.ContainsFunc(folders, func(folder string) bool { return strings.HasPrefix(r.Source, folder) })
		unread := inFolder && slices.ContainsFunc(p.Problems, func(failed problem.Problem) bool {
			return failed.Kind == KindUnreadableExport && path.Base(failed.File) == path.Base(r.Source)
		})
		if r.matched || r.current == nil || unread || !ours[r.Source] && !inFolder {
			continue
		}
		if p.Gone++; r.current.Status != spec.Deprecated {
			p.warnAt(r.current, KindGone, "%s is no longer in the export, and is kept. Delete it, or set status: deprecated.", r.ID)
		}
	}
}

// newRecords gives the records as they will be. One whose case is in neither the specs nor the export gives way to a new owner of its id.
func (p *planner) newRecords() []*record {
	records := make([]*record, 0, len(p.records)+len(p.cases))
	written := make(map[string]bool, len(p.cases))
	for _, c := range p.cases {
		if c.file == "" {
			continue
		}
		r := c.record
		if r == nil {
			r = &record{Source: c.source.name}
		}
		r.NoFeature = c.noFeature && (r.NoFeature || r.Fields == nil)
		r.ID, r.File, r.Key, r.Fields = c.id, c.file, c.key, c.hashes
		records, written[spec.IDKey(c.id)] = append(records, r), true
	}
	for _, r := range p.records {
		if !written[spec.IDKey(r.ID)] {
			records = append(records, r)
		}
	}
	slices.SortStableFunc(records, func(a, b *record) int { return spec.CompareIDs(a.ID, b.ID) })
	return records
}
