package specstore

import (
	"context"
	"maps"
	"slices"
	"sync"

	"ctc-mcp/internal/spec"
)

// search tracks the pinned revisions that are still to be found. It is safe for concurrent use.
type search struct {
	mu sync.Mutex
	// pending is keyed by the IDKey of each id that a case has or had.
	pending map[string]*soughtCase
	found   []revisionPair
}

// soughtCase is a current case, and the pins of each of its stale tests that is not explained yet.
type soughtCase struct {
	current spec.Case
	pins    [][]string
}

type revisionPair struct{ before, after *spec.Case }

func newSearch(current *Copy, wanted []Pinned) (*search, error) {
	s := &search{pending: map[string]*soughtCase{}}
	for _, pinned := range wanted {
		sought := s.pending[spec.IDKey(pinned.ID)]
		if sought == nil {
			c, exists, err := current.Find(pinned.ID)
			if err != nil {
				return nil, err
			}
			if !exists {
				continue
			}
			sought = &soughtCase{current: c}
			for _, key := range sought.keys() {
				s.pending[key] = sought
			}
		}
		sought.pins = append(sought.pins, pinned.Revisions)
	}
	return s, nil
}

func (c *soughtCase) keys() []string {
	keys := []string{spec.IDKey(c.current.ID)}
	for _, id := range c.current.FormerIDs {
		keys = append(keys, spec.IDKey(id))
	}
	return keys
}

// offer takes an earlier version of a case, if a test is pinned to it.
func (s *search) offer(old *spec.Case) {
	s.mu.Lock()
	defer s.mu.Unlock()
	sought := s.pending[spec.IDKey(old.ID)]
	if sought == nil {
		return
	}
	before := len(sought.pins)
	sought.pins = slices.DeleteFunc(sought.pins, func(pins []string) bool { return slices.Contains(pins, old.Revision) })
	if len(sought.pins) < before {
		s.found = append(s.found, revisionPair{new(*old), &sought.current})
	}
	if len(sought.pins) == 0 {
		for _, key := range sought.keys() {
			delete(s.pending, key)
		}
	}
}

func (s *search) readCopy(other *Copy) (more bool, err error) {
	for _, key := range slices.Sorted(maps.Keys(s.pending)) {
		old, exists, err := other.Find(key)
		if err != nil {
			return false, err
		}
		if exists {
			s.offer(&old)
		}
	}
	return !s.done(), nil
}

// readFiles parses files that belong together: one file, or a folder at one commit.
func (s *search) readFiles(ctx context.Context, files ...file) (*spec.Set, error) {
	set, err := load(ctx, files)
	if err != nil {
		return nil, err
	}
	for i := range set.Cases {
		s.offer(&set.Cases[i])
	}
	return set, nil
}

func (s *search) done() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.pending) == 0
}

// files are those that hold the pending cases today, in path order.
func (s *search) files() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	var files []string
	for _, sought := range s.pending {
		files = append(files, sought.current.File)
	}
	slices.Sort(files)
	return slices.Compact(files)
}

// lacksAny says whether set lacks one of the pending cases that file holds today.
func (s *search) lacksAny(set *spec.Set, file string) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	present := map[*soughtCase]bool{}
	for i := range set.Cases {
		present[s.pending[spec.IDKey(set.Cases[i].ID)]] = true
	}
	for _, sought := range s.pending {
		if sought.current.File == file && !present[sought] {
			return true
		}
	}
	return false
}

// missing gives the pinKey of each pin that is still pending, sorted.
func (s *search) missing() []string {
	var keys []string
	for _, sought := range s.pending {
		for _, revision := range slices.Concat(sought.pins...) {
			keys = append(keys, pinKey(sought.current.ID, revision))
		}
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}

// wantsOnly says whether every pending pin is among sorted keys.
func (s *search) wantsOnly(keys []string) bool {
	return !slices.ContainsFunc(s.missing(), func(key string) bool {
		_, found := slices.BinarySearch(keys, key)
		return !found
	})
}

func (s *search) diffs() map[string]string {
	diffs := map[string]string{}
	for _, pair := range s.found {
		diffs[pinKey(pair.after.ID, pair.before.Revision)] = spec.Diff(pair.before, pair.after).Text
	}
	return diffs
}
