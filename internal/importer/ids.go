package importer

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/specfile"
)

// idPool knows the ids that are taken, and the highest number after each "-TC".
type idPool struct {
	taken   map[string]bool
	highest map[string]int
}

func (p idPool) take(id string) {
	p.taken[spec.IDKey(id)] = true
	p.passOver(id)
}

// passOver keeps an id from being generated.
func (p idPool) passOver(id string) {
	key := spec.IDKey(id)
	if at := strings.LastIndex(key, "-TC"); at > 0 {
		if number, err := strconv.Atoi(key[at+len("-TC"):]); err == nil && number < 1<<30 {
			p.highest[key[:at]] = max(p.highest[key[:at]], number)
		}
	}
}

func (p idPool) next(collection string) string {
	key := spec.IDKey(collection)
	p.highest[key]++
	return fmt.Sprintf("%s-TC%02d", collection, p.highest[key])
}

// assignIDs lets each case keep the id that it has in the export, if that is free, and numbers the others.
func (p *planner) assignIDs() {
	pool := idPool{make(map[string]bool, len(p.cases)), map[string]int{}}
	for i := range p.specs.Cases {
		pool.take(p.specs.Cases[i].ID)
		for _, id := range p.specs.Cases[i].FormerIDs {
			pool.take(id)
		}
	}
	for _, r := range p.records {
		if pool.passOver(r.ID); r.matched || p.mayBeUnread(r) {
			pool.take(r.ID)
		}
	}
	for _, left := range p.specs.LeftOut {
		pool.take(left.Problem.ID)
	}
	for _, c := range p.cases {
		if c.record != nil {
			c.id = c.record.ID
		}
		hasNewKey := c.key != "" && (c.record == nil || spec.IDKey(c.key) != spec.IDKey(c.record.Key))
		if hasNewKey && !pool.taken[spec.IDKey(c.key)] {
			c.id = c.key
			pool.take(c.id)
		}
	}
	collections := map[string]string{}
	for _, c := range p.cases {
		if c.id != "" {
			continue
		}
		if collections[c.Feature] == "" {
			collections[c.Feature] = specfile.NewCollectionID(c.Feature)
		}
		if c.id = pool.next(cmp.Or(c.CollectionID, collections[c.Feature])); c.key != "" {
			p.warn(c, KindRepeatedID, "Another case has the id %s, so this one gets %s. Use that in markers.", c.key, c.id)
		}
	}
}
