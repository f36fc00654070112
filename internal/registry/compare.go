package registry

import (
	"bytes"
	"errors"

	"ctc-mcp/internal/spec"
)

// Pair is one case in two copies. Before is nil if it is new, and After if it is gone.
type Pair struct{ Before, After *spec.Case }

// Differing gives the cases whose records are not the same in two copies, pairing a renamed case
// with its former self. Cases that are the same are never decoded.
func Differing(before, after *Snapshot) ([]Pair, error) {
	beforeIDs, beforeErr := before.idIndex()
	afterIDs, afterErr := after.idIndex()
	if err := errors.Join(beforeErr, afterErr); err != nil {
		return nil, err
	}
	formerSelves, paired := pairUp(beforeIDs, afterIDs, before.emptyScope())
	old, current := before.inOrder(), after.inOrder()
	var pairs []Pair
	for number := range caseNumber(after.Len()) {
		former, existed := formerSelves[number]
		pair, err := readPair(old, current, former, number, existed)
		if err != nil {
			return nil, err
		}
		if pair.After != nil {
			pairs = append(pairs, pair)
		}
	}
	for number := range caseNumber(before.Len()) {
		if !paired.has(number) {
			gone, err := old.read(number)
			if err != nil {
				return nil, err
			}
			pairs = append(pairs, Pair{Before: &gone})
		}
	}
	return pairs, nil
}

// pairUp maps each current case to its old number: by its own id if it can, else by a former id.
func pairUp(before, after idIndex, paired Scope) (map[caseNumber]caseNumber, Scope) {
	formerSelves := make(map[caseNumber]caseNumber, after.keys.Len())
	for _, byFormerID := range []bool{false, true} {
		for place := range after.keys.Len() {
			owner := after.owner(place)
			if _, taken := formerSelves[owner.number()]; taken || owner.isFormer() != byFormerID {
				continue
			}
			if old, found := before.find(after.keys.At(place)); found && !old.isFormer() {
				formerSelves[owner.number()] = old.number()
				paired.add(old.number())
			}
		}
	}
	return formerSelves, paired
}

// readPair gives the zero Pair when the two records are the same.
func readPair(old, current *caseReader, former, number caseNumber, existed bool) (Pair, error) {
	var pair Pair
	if existed {
		oldRecord, oldErr := old.record(former)
		record, err := current.record(number)
		if err = errors.Join(oldErr, err); err != nil || bytes.Equal(oldRecord, record) {
			return pair, err
		}
		was, err := old.read(former)
		if err != nil {
			return pair, err
		}
		pair.Before = &was
	}
	is, err := current.read(number)
	pair.After = &is
	return pair, err
}
