package importer

import (
	"path"
	"slices"

	"ctc-mcp/internal/spec"
)

// identity is what a case is recognised by. Each pass of the matching compares some of its parts.
type identity struct{ key, feature, title, steps string }

const noSteps = "//"

type parts uint8

const (
	byKey parts = 1 << iota
	byFeature
	byTitle
	bySteps
	// byEveryField tells apart twins that differ only in another column.
	byEveryField
	byAll = byKey | byFeature | byTitle | bySteps
)

// passes go from the surest to the least sure. A case with no id has the empty key, and so is matched by the rest.
// The pass without the key finds a case whose id has changed.
var passes = []parts{
	byAll | byEveryField, byKey | byTitle | bySteps | byEveryField,
	byAll, byKey | byTitle | bySteps, byKey | byFeature | byTitle, byKey | byFeature | bySteps, byKey | byTitle,
	byKey | byFeature, byKey, byFeature | byTitle | bySteps,
}

func identityOf(key string, noFeature bool, hashes map[string]string) identity {
	id := identity{spec.IDKey(key), hashes["feature"], hashes["description"], hashes["given"] + "/" + hashes["when"] + "/" + hashes["then"]}
	if noFeature {
		id.feature = ""
	}
	return id
}

func (c *incoming) identity() identity { return identityOf(c.key, c.noFeature, c.hashes) }

func (r *record) identity() identity { return identityOf(r.Key, r.NoFeature, r.Fields) }

// only keeps some parts, and reports whether they can tell a case from others.
func (id identity) only(keep parts) (identity, bool) {
	var kept identity
	if keep&byKey != 0 {
		kept.key = id.key
	}
	if keep&byFeature != 0 {
		kept.feature = id.feature
	}
	if keep&byTitle != 0 {
		kept.title = id.title
	}
	if keep&bySteps != 0 && id.steps != noSteps {
		kept.steps = id.steps
	}
	return kept, keep&byAll == byAll || kept.key+kept.title+kept.steps != ""
}

// match ties cases to their records. An export's file name may change every night, and two sheets may both have a TC01,
// so neither a name nor an id is enough by itself.
func match(cases []*incoming, records []*record) {
	if len(records) == 0 {
		return
	}
	findEarlierVersions(cases, records)
	for _, pass := range passes {
		cases = slices.DeleteFunc(slices.Clone(cases), func(c *incoming) bool { return c.record != nil })
		records = slices.DeleteFunc(slices.Clone(records), func(r *record) bool { return r.matched })
		candidates := make(map[identity][]*record, len(records))
		for _, r := range records {
			if id, usable := r.identity().only(pass); usable {
				candidates[id] = append(candidates[id], r)
			}
		}
		for _, c := range cases {
			id, _ := c.identity().only(pass)
			list := candidates[id]
			if at := slices.IndexFunc(list, func(r *record) bool { return c.mayBe(r, pass, id) }); at >= 0 {
				c.record, list[at].matched = list[at], true
				copy(list[1:], list[:at])
				candidates[id] = list[1:]
			}
		}
	}
}

// mayBe checks a record that agrees with the case in the parts of a pass.
func (c *incoming) mayBe(r *record, pass parts, agreed identity) bool {
	sameTeam := c.hashes["team"] == r.Fields["team"] || c.hashes["team"] == "" || r.Fields["team"] == ""
	switch {
	case pass&byEveryField != 0 && !c.hasFieldsOf(r):
		return false
	case pass&byKey == 0 && c.source.UniqueIDs && c.key != "" && r.Key != "":
		return false // a copy of a case that was deleted
	case c.source.earlier[r.Source]:
		return true
	case !sameTeam:
		return false
	case agreed.key != "" && c.source.UniqueIDs:
		return true
	case pass == byKey:
		return false
	}
	return path.Base(r.Source) == path.Base(c.source.File) || agreed.feature != "" && pass != byKey|byFeature
}

// hasFieldsOf says that every field which the export gives is as the record has it.
func (c *incoming) hasFieldsOf(r *record) bool {
	for name, hash := range c.hashes {
		if r.Fields[name] != hash && (name != "feature" || !c.noFeature) {
			return false
		}
	}
	return true
}

// findEarlierVersions takes an export for a new version of another, if half of the titles and lists of steps of either are unchanged.
func findEarlierVersions(cases []*incoming, records []*record) {
	halves := func(id identity) []identity {
		return slices.DeleteFunc([]identity{{key: id.key, title: id.title}, {key: id.key, steps: id.steps}},
			func(half identity) bool { return half.title+half.steps == "" || half.steps == noSteps })
	}
	sources, sizes := make(map[identity][]string, 2*len(records)), map[string]int{}
	for _, r := range records {
		for _, half := range halves(r.identity()) {
			if sizes[r.Source]++; !slices.Contains(sources[half], r.Source) {
				sources[half] = append(sources[half], r.Source)
			}
		}
	}
	votes, own := map[*source]map[string]int{}, map[*source]int{}
	for _, c := range cases {
		if votes[c.source] == nil {
			votes[c.source] = map[string]int{}
		}
		for _, half := range halves(c.identity()) {
			own[c.source]++
			for _, name := range sources[half] {
				votes[c.source][name]++
			}
		}
	}
	for s, counts := range votes {
		best := ""
		for name, count := range counts {
			if 2*count < own[s] && 2*count < sizes[name] {
				continue
			}
			if s.earlier[name] = true; count > counts[best] || count == counts[best] && name < best {
				best = name
			}
		}
		if best != "" && sizes[s.name] == 0 {
			s.name = best
		}
	}
}

// adopt ties cases that have no record to those in the specs that have none: an import may have been killed,
// its records lost, or a case typed in by hand. Their new records have no hashes yet.
func adopt(cases []*incoming, unrecorded []*spec.Case) {
	byID, byContent := map[string]*record{}, map[identity][]*record{}
	for _, current := range unrecorded {
		r := &record{ID: current.ID, File: current.File, current: current}
		content := identityOf("", false, hashesOf(fieldsOf(current)))
		byID[spec.IDKey(r.ID)], byContent[content] = r, append(byContent[content], r)
	}
	take := func(c *incoming, r *record) {
		c.record, r.matched, r.Source = r, true, c.source.name
	}
	for _, c := range cases {
		if r := byID[spec.IDKey(c.key)]; c.record == nil && r != nil && !r.matched {
			theirs, ours := identityOf("", false, hashesOf(fieldsOf(r.current))), c.identity()
			if theirs.title == ours.title || theirs.steps == ours.steps && ours.steps != noSteps {
				take(c, r)
			}
		}
	}
	for _, c := range cases {
		if c.record != nil {
			continue
		}
		content := identityOf("", false, c.hashes)
		for list := byContent[content]; len(list) > 0 && c.record == nil; list = list[1:] {
			if byContent[content] = list[1:]; !list[0].matched {
				take(c, list[0])
			}
		}
	}
}
