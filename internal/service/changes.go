package service

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"ctc-mcp/internal/registry"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/specstore"
)

// ChangeKind says what happened to a case.
type ChangeKind string

// The kinds of change. An unreadable case is in a file that no longer parses, so its fate is not known.
const (
	Added      ChangeKind = "added"
	Changed    ChangeKind = "changed"
	Renamed    ChangeKind = "renamed"
	Removed    ChangeKind = "removed"
	Unreadable ChangeKind = "unreadable"
)

// Change is what happened to one case.
type Change struct {
	ID          string     `json:"id"`
	Kind        ChangeKind `json:"kind"`
	Description string     `json:"description,omitempty"`
	FormerID    string     `json:"formerId,omitempty"`
	Fields      []string   `json:"fields,omitempty"`
	Diff        string     `json:"diff,omitempty"`
	// MergedInto is the case that now has a removed one's id among its former ids.
	MergedInto string `json:"mergedInto,omitempty"`
	// Cause is why the case is unreadable.
	Cause string `json:"cause,omitempty"`

	pair registry.Pair
}

// passes is true if the case passes the filter as it was, or as it is.
func (c Change) passes(filter registry.Filter) bool {
	return (c.pair.Before != nil && filter.Admits(c.pair.Before)) || (c.pair.After != nil && filter.Admits(c.pair.After))
}

// ChangesRequest says what to compare the specs with: a ref or date, an older folder,
// or with neither, the last copy held that differed.
type ChangesRequest struct {
	Since, Against string
	Filter         registry.Filter
	Page           Page
}

// ChangesReply is a page of changes, by id. From and To are commits, or name a folder's copy.
type ChangesReply struct {
	From    string   `json:"from"`
	To      string   `json:"to"`
	Total   int      `json:"total"`
	Changes []Change `json:"changes"`
	Paged
	Hint   string      `json:"hint,omitempty"`
	Source spec.Source `json:"source"`
}

// Changes compares the specs with an earlier state.
func (s *Service) Changes(ctx context.Context, request ChangesRequest) (*ChangesReply, error) {
	return answer(ctx, s, Checked, func(specs *specstore.Copy) (*ChangesReply, error) {
		reply := &ChangesReply{To: nameOf(specs), Source: specs.Source}
		err := s.withBefore(ctx, request, specs, func(before *specstore.Copy, changes []Change) error {
			reply.From = cmp.Or(request.Against, nameOf(before))
			reply.Changes = slices.DeleteFunc(changes, func(c Change) bool { return !c.passes(request.Filter) })
			reply.Hint = warnings(before, specs, reply.Changes)
			return request.Filter.KnownToEither(specs.Snapshot, before.Snapshot)
		})
		if err == nil && reply.From == "" {
			reply.From = reply.To
			reply.Hint = "No earlier copy that differs is held, so there is nothing to compare with. Name a tag, branch, commit or date to compare since."
			_, err = specs.Select(request.Filter)
		}
		reply.Total = len(reply.Changes)
		paginate(reply, &reply.Changes, request.Page)
		return reply, err
	})
}

// withBefore calls use with the copy to compare with, and all that has changed since it.
func (s *Service) withBefore(ctx context.Context, request ChangesRequest, specs *specstore.Copy, use func(*specstore.Copy, []Change) error) error {
	compare := func(before *specstore.Copy) error {
		changes, err := changesBetween(before.Snapshot, specs.Snapshot)
		if err != nil {
			return err
		}
		return use(before, changes)
	}
	switch {
	case request.Since != "" && request.Against != "":
		return errors.New("both --since and --against name what to compare with; give one of them")
	case request.Against != "":
		folder := s.store.Folder(request.Against)
		defer folder.Close()
		return folder.With(ctx, Cached, compare)
	case request.Since != "":
		return s.store.At(ctx, request.Since, compare)
	default:
		// A push that only reformats must not hide the change before it.
		return s.store.Earlier(ctx, func(before *specstore.Copy) (bool, error) {
			changes, err := changesBetween(before.Snapshot, specs.Snapshot)
			if err != nil || len(changes) == 0 {
				return true, err
			}
			return false, use(before, changes)
		})
	}
}

// doubts says which of the changes an unreadable spec may account for.
func warnings(before, after *specstore.Copy, changes []Change) string {
	var hints []string
	if health := before.Health(); health.LeftOutFiles+health.LeftOutCases > 0 {
		hints = append(hints, "Some of the earlier specs could not be read, so a case listed as added may only have been fixed.")
	} else if before.Len() == 0 {
		hints = append(hints, "The specs folder held no case then, so all are listed as added. It may have had another name, or not been committed.")
	}
	if after.Health().LeftOutFiles > 0 && slices.ContainsFunc(changes, func(c Change) bool { return c.Kind == Removed }) {
		hints = append(hints, "A case listed as removed may have moved to a spec file that cannot be read.")
	}
	return strings.Join(hints, " ")
}

func nameOf(specs *specstore.Copy) string {
	const shown = 12
	return cmp.Or(specs.Source.Commit, string(specs.Source.Kind)+":"+specs.Digest[:min(shown, len(specs.Digest))])
}

func changesBetween(before, after *registry.Snapshot) ([]Change, error) {
	pairs, pairsErr := registry.Differing(before, after)
	leftOut, leftOutErr := after.LeftOut()
	var changes []Change
	for _, pair := range pairs {
		change, differs := changeOf(pair, leftOut)
		if !differs {
			continue
		}
		if change.Kind == Removed {
			heir, _, err := after.Find(change.ID)
			if err != nil {
				return nil, err
			}
			change.MergedInto = heir.ID
		}
		changes = append(changes, change)
	}
	slices.SortFunc(changes, func(a, b Change) int { return spec.CompareIDs(a.ID, b.ID) })
	return changes, errors.Join(pairsErr, leftOutErr)
}

func changeOf(pair registry.Pair, leftOut []spec.LeftOut) (Change, bool) {
	known := cmp.Or(pair.After, pair.Before)
	change := Change{ID: known.ID, Description: known.Description, pair: pair}
	switch {
	case pair.Before == nil:
		change.Kind = Added
	case pair.After == nil:
		change.Kind = Removed
		if cause := hiddenBy(leftOut, pair.Before); cause != nil {
			change.Kind, change.Cause = Unreadable, cause.String()
		}
	default:
		difference := spec.Diff(pair.Before, pair.After)
		change.Kind, change.Fields, change.Diff = Changed, difference.Fields, difference.Text
		if spec.IDKey(pair.Before.ID) != spec.IDKey(pair.After.ID) {
			change.Kind, change.FormerID = Renamed, pair.Before.ID
		}
	}
	return change, change.Kind != Changed || len(change.Fields) > 0
}
