package specstore

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"time"

	"ctc-mcp/internal/spec"
)

// Pinned is a case, by its current id, and the revisions that one stale test is pinned to. Finding any one will do.
type Pinned struct {
	ID        string
	Revisions []string
}

// Past holds what changed in cases since their pinned revisions. The zero value knows of none.
type Past struct {
	// diffs is keyed by pinKey.
	diffs  map[string]string
	whyNot string
}

func pinKey(id, revision string) string { return id + "@" + revision }

// Diff gives what changed in a case since one of the revisions, or "".
func (p Past) Diff(id string, revisions []string) string {
	for _, revision := range revisions {
		if diff := p.diffs[pinKey(id, revision)]; diff != "" {
			return diff
		}
	}
	return ""
}

// WhyNot says, in a sentence, why Diff has nothing. It is empty if Diff has something.
func (p Past) WhyNot(id string, revisions []string) string {
	if p.Diff(id, revisions) != "" {
		return ""
	}
	return p.whyNot
}

// AtRevisions finds cases as they were when tests were pinned to them: among those found before, in the cache's other
// copies, and last in the source's history. With nothing wanted, it does nothing. A history that cannot be read is no error.
func (s *Store) AtRevisions(ctx context.Context, current *Copy, wanted []Pinned) (Past, error) {
	if len(wanted) == 0 {
		return Past{}, nil
	}
	search, err := newSearch(current, wanted)
	if err != nil {
		return Past{}, err
	}
	known := s.readRevisions()
	for _, old := range known.Found {
		search.offer(&old)
	}
	if !search.done() {
		if err := s.Others(ctx, search.readCopy); err != nil {
			return Past{}, err
		}
	}
	var whyNot string
	if !search.done() {
		whyNot = "What changed is not known: " + s.searchHistory(ctx, current, search, known) + "."
	}
	return Past{diffs: search.diffs(), whyNot: whyNot}, ctx.Err()
}

// historyTimeout bounds a search of the history, and historyRetry is how long one that failed is not tried again.
const (
	historyTimeout = 10 * time.Second
	historyRetry   = time.Minute
)

// historySource is a source whose earlier files can be read.
type historySource interface {
	// searchHistory shows search earlier versions of spec files until it is done, and says how far back it looked.
	searchHistory(ctx context.Context, current *Copy, search *search) (bound string, err error)
}

// historyFailure is the last search of the history that failed.
type historyFailure struct {
	at     time.Time
	reason string
}

// searchHistory gives the reason for whatever it does not find.
func (s *Store) searchHistory(ctx context.Context, current *Copy, search *search, known revisionsFile) string {
	history, hasHistory := s.source.(historySource)
	switch last := s.lastHistoryFailure.Load(); {
	case s.kind == spec.FromDir && current.Source.Commit == "":
		return "the specs folder is not committed in a git checkout, and the cache has no earlier copy with that revision"
	case !hasHistory:
		return "these specs have no history"
	case known.Commit == current.Source.Commit && search.wantsOnly(known.Missing):
		return known.WhyNot
	case s.offline():
		return "the cache does not have that revision, and offline mode forbids fetching it"
	case s.remote() && !current.Confirmed && s.slot.Record().Failure != "":
		return "the cache does not have that revision, and the last check of " + s.remoteName() + " failed"
	case last != nil && !s.elapsed(last.at, historyRetry):
		return last.reason
	}
	limited, cancel := context.WithTimeout(ctx, historyTimeout)
	defer cancel()
	bound, err := history.searchHistory(limited, current, search)
	reason := "the pinned revision is not in " + bound + ", so the pin may be older, or from another branch"
	switch {
	case err == nil:
		known.Commit, known.Missing, known.WhyNot = current.Source.Commit, search.missing(), reason
	case errors.Is(limited.Err(), context.DeadlineExceeded):
		reason = fmt.Sprintf("the pinned revision was not found within %v of searching the specs' history", historyTimeout)
	default:
		reason = err.Error()
	}
	if err != nil && ctx.Err() == nil {
		s.lastHistoryFailure.Store(&historyFailure{s.now(), reason})
	}
	s.writeRevisions(known, search)
	return reason
}

const (
	revisionsName    = "revisions.json"
	revisionsVersion = 1
	// maxRevisions is how many found cases are kept besides those in use.
	maxRevisions = 2000
)

// revisionsFile spares later runs the search. Losing it costs only that.
type revisionsFile struct {
	Version int `json:"version"`
	// Found is keyed by pinKey.
	Found map[string]spec.Case `json:"found"`
	// Missing are the pins that a whole search from Commit did not find.
	Commit  string   `json:"commit,omitempty"`
	Missing []string `json:"missing,omitempty"`
	WhyNot  string   `json:"whyNot,omitempty"`
}

func (s *Store) readRevisions() revisionsFile {
	var file revisionsFile
	if data, err := s.store.ReadAll(revisionsName); err != nil || json.Unmarshal(data, &file) != nil || file.Version != revisionsVersion {
		file = revisionsFile{Version: revisionsVersion}
	}
	// A case that does not hash to its revision was damaged.
	maps.DeleteFunc(file.Found, func(_ string, c spec.Case) bool { return spec.DigestOf(&c).Revision() != c.Revision })
	return file
}

func (s *Store) writeRevisions(file revisionsFile, search *search) {
	if file.Found == nil || len(file.Found) > maxRevisions {
		file.Found = map[string]spec.Case{}
	}
	for _, pair := range search.found {
		file.Found[pinKey(pair.before.ID, pair.before.Revision)] = *pair.before
	}

	if err := s.store.Put(revisionsName, func(w io.Writer) error { return json.NewEncoder(w).Encode(file) }); err != nil {
		s.log.Debug("The earlier revisions were not stored.", "cause", err)
	}
}
