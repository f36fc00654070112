package registry

import (
	"strings"
	"unicode"

	"ctc-mcp/internal/registry/blockfile"
	"ctc-mcp/internal/spec"
)

// idOwner is the case that an id leads to: twice its number, plus 1 if the id is a former one.
type idOwner uint32

func (o idOwner) number() caseNumber { return caseNumber(o / 2) }

func (o idOwner) isFormer() bool { return o%2 == 1 }

type idIndex struct {
	keys   blockfile.List
	owners numbers
}

func (s *Snapshot) idIndex() (idIndex, error) {
	keys, err := s.idKeys.Cached()
	if err != nil {
		return idIndex{}, err
	}
	owners, err := s.idOwners()
	return idIndex{keys, owners}, err
}

func (x idIndex) owner(place int) idOwner { return idOwner(x.owners.at(place)) }

func (x idIndex) find(id string) (idOwner, bool) {
	// Most ids come spelt as their key is, which spares working it out.
	place, found := x.keys.Find(id)
	if !found {
		if place, found = x.keys.Find(spec.IDKey(id)); !found {
			return 0, false
		}
	}
	return x.owner(place), true
}

// idShape is an id less its punctuation and padding: " TC AUTH 1 TC 2 " for TC-AUTH-001-TC02.
// The shape of a fragment is part of the shape of the whole.
func idShape(id string) string {
	var shape strings.Builder
	shape.WriteByte(' ')
	for rest := spec.IDKey(id); rest != ""; {
		rest = strings.TrimLeftFunc(rest, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
		after := strings.TrimLeftFunc(rest, unicode.IsLetter)
		if len(after) == len(rest) {
			after = strings.TrimLeftFunc(rest, unicode.IsDigit)
		}
		if part := rest[:len(rest)-len(after)]; part != "" {
			shape.WriteString(strings.TrimLeft(part[:len(part)-1], "0") + part[len(part)-1:] + " ")
		}
		rest = after
	}
	return shape.String()
}

// ScopeOf gives the cases that have these ids, and the ids that none has.
func (s *Snapshot) ScopeOf(ids []string) (scope Scope, unknown []string, err error) {
	index, err := s.idIndex()
	if err != nil {
		return Scope{}, nil, err
	}
	scope = s.emptyScope()
	for _, id := range ids {
		if owner, found := index.find(id); found {
			scope.add(owner.number())
		} else {
			unknown = append(unknown, id)
		}
	}
	return scope, unknown, nil
}

// CompleteID gives up to limit ids that start with typed, else those that hold it, and how many there are.
func (s *Snapshot) CompleteID(typed string, limit int) (ids []string, total int, err error) {
	index, err := s.idIndex()
	if err != nil {
		return nil, 0, err
	}
	key := spec.IDKey(typed)
	var places []int
	for place, end := index.keys.WithPrefix(key); place < end; place++ {
		places = append(places, place)
	}
	if len(places) == 0 && key != "" {
		places = index.keys.Containing(key)
	}
	var matching []caseNumber
	for _, place := range places {
		if owner := index.owner(place); !owner.isFormer() {
			matching = append(matching, owner.number())
		}
	}
	ids, err = s.idsOf(matching[:min(limit, len(matching))])
	return ids, len(matching), err
}

func (s *Snapshot) idsOf(cases []caseNumber) ([]string, error) {
	summaries, err := s.summariesOf(cases)
	ids := make([]string, len(summaries))
	for i := range summaries {
		ids[i] = summaries[i].ID
	}
	return ids, err
}
