package service

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"ctc-mcp/internal/delta"
	"ctc-mcp/internal/measure"
	"ctc-mcp/internal/registry"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/specstore"
)

// ChangesRequest says what to compare the specs with: a ref or date, an older folder,
// or with neither, the last cached copy that differed.
type ChangesRequest struct {
	Since, Against string
	// Roots are source folders, and Merge saved reports, whose tests the changes may touch.
	Roots, Merge []string
	// RootsAreOptional says that nobody chose the roots, so the changes are listed even if those cannot be scanned.
	RootsAreOptional bool
	Filter           registry.Filter
	Page             Page
}

// ChangesReply is a page of changes, by id. From and To are commits, or name a folder's copy.
type ChangesReply struct {
	From    string             `json:"from"`
	To      string             `json:"to"`
	Total   int                `json:"total"`
	Changes []delta.SpecChange `json:"changes"`
	Paged
	// Roots names those whose tests were looked at.
	Roots  []ScannedRoot `json:"roots,omitempty"`
	Hint   string        `json:"hint,omitempty"`
	Source spec.Source   `json:"source"`

	// All is every change, whatever the page.
	All []delta.SpecChange `json:"-"`
	// Untrusted is why a gate cannot rely on the list, if it cannot.
	Untrusted error `json:"-"`
	// Partial is why a test or a removed case may be missing from the list, if one may.
	Partial string `json:"-"`
}

// Changes compares the specs with an earlier state.
func (s *Service) Changes(ctx context.Context, request ChangesRequest) (*ChangesReply, error) {
	inputs, scanErr := measure.Gather(ctx, s.scans.Load(), measure.Request{Paths: request.Roots, Merge: request.Merge, WholeWorkspace: true})
	if scanErr == nil && len(request.Roots) > 0 {
		scanErr = requireTests(inputs.Trees, request.Roots)
	}
	if scanErr != nil && !request.RootsAreOptional {
		return nil, scanErr
	}
	return answer(ctx, s, Checked, func(specs *specstore.Copy) (*ChangesReply, error) {
		reply, err := s.listChanges(ctx, request, specs)
		if err == nil && scanErr != nil && len(reply.Changes) > 0 {
			reply.Hint = strings.TrimSpace(reply.Hint + " No tests are listed: " + clip(scanErr.Error()) + ".")
		} else if err == nil && scanErr == nil && len(request.Roots)+len(request.Merge) > 0 {
			err = reply.addTests(inputs, specs)
		}
		reply.Total, reply.All = len(reply.Changes), slices.Clone(reply.Changes)
		if request.Page.Limit == 0 {
			reply.trimTests()
		}
		paginate(reply, &reply.Changes, request.Page)
		return reply, err
	})
}

func (s *Service) listChanges(ctx context.Context, request ChangesRequest, specs *specstore.Copy) (*ChangesReply, error) {
	reply := &ChangesReply{To: specs.Name(), Source: specs.Source}
	err := s.withBefore(ctx, request, specs, func(before *specstore.Copy, changes []delta.SpecChange) error {
		reply.From = cmp.Or(request.Against, before.Name())
		// A case passes the filter as it was, or as it is.
		reply.Changes = slices.DeleteFunc(changes, func(c delta.SpecChange) bool {
			return (c.Before == nil || !request.Filter.Admits(c.Before)) && (c.After == nil || !request.Filter.Admits(c.After))
		})
		reply.Hint = warnings(before, specs, reply.Changes)
		if health := before.Health(); health.LeftOutFiles+health.LeftOutCases > 0 {
			reply.Partial = "some of the earlier specs cannot be read"
		}
		return request.Filter.KnownToEither(specs.Snapshot, before.Snapshot)
	})
	switch unreadable := slices.IndexFunc(reply.Changes, func(c delta.SpecChange) bool { return c.Kind == delta.Unreadable }); {
	case err != nil:
	case reply.From == "":
		reply.From = reply.To
		reply.Hint = "No earlier copy that differs is cached, so there is nothing to compare with. " +
			"Name a tag, branch, commit or date to compare since."
		reply.Untrusted = errors.New("cannot check the gate: there are no earlier specs to compare with; add --since REF or --against DIR")
		_, err = specs.Select(request.Filter)
	case !specs.Confirmed && !s.offline:
		reply.Untrusted = &specstore.UnavailableError{
			Err: errors.New("cannot check the gate: the source did not confirm that the specs are current; to use the cached copy, add --offline"),
		}
	case unreadable >= 0:
		reply.Untrusted = &specstore.UnavailableError{
			Err: fmt.Errorf("cannot check the gate: %s cannot be read any more; fix the specs (`ctc-mcp lint` lists all)",
				reply.Changes[unreadable].ID),
		}
	}
	return reply, err
}

func (r *ChangesReply) addTests(inputs *measure.Inputs, specs *specstore.Copy) error {
	summaries, err := specs.Summaries()
	if err != nil {
		return err
	}
	evidence, err := inputs.Evidence(summaries)
	for _, root := range evidence.Roots {
		r.Roots = append(r.Roots, ScannedRoot{root.Name, root.Partial})
		if root.Partial {
			r.Partial = "only part of " + root.Name + " was scanned"
			r.Hint = strings.TrimSpace(r.Hint + " Only part of " + root.Name + " was scanned, so other tests may be touched too.")
		}
	}
	delta.AddTests(r.Changes, evidence.Links, summaries)
	return err
}

// trimTests keeps one change with hundreds of tests from filling a reply.
func (r *ChangesReply) trimTests() {
	const budget = 2500
	for i := range r.Changes {
		if c := &r.Changes[i]; len(within(c.Tests, budget)) < len(c.Tests) {
			c.TestCount, c.Tests = len(c.Tests), within(c.Tests, budget)
		}
	}
}

// withBefore calls use with the copy to compare with, and all that has changed since it.
func (s *Service) withBefore(ctx context.Context, request ChangesRequest, specs *specstore.Copy,
	use func(*specstore.Copy, []delta.SpecChange) error,
) error {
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

// warnings says which of the changes an unreadable spec may account for.
func warnings(before, after *specstore.Copy, changes []delta.SpecChange) string {
	var hints []string
	if health := before.Health(); health.LeftOutFiles+health.LeftOutCases > 0 {
		hints = append(hints, "Some of the earlier specs could not be read, so a case listed as added may only have been fixed.")
	} else if before.Len() == 0 {
		hints = append(hints, "The specs folder held no case then, so all are listed as added. "+
			"It may have had another name, or not been committed.")
	}
	if after.Health().LeftOutFiles > 0 && slices.ContainsFunc(changes, func(c delta.SpecChange) bool { return c.Kind == delta.Removed }) {
		hints = append(hints, "A case listed as removed may have moved to a spec file that cannot be read.")
	}
	return strings.Join(hints, " ")
}

func changesBetween(before, after *registry.Snapshot) ([]delta.SpecChange, error) {
	pairs, pairsErr := registry.Differing(before, after)
	leftOut, leftOutErr := after.LeftOut()
	var changes []delta.SpecChange
	for _, pair := range pairs {
		change, differs := delta.NewSpecChange(pair.Before, pair.After)
		if change.Kind == delta.Removed {
			successor, _, err := after.Find(change.ID)
			if err != nil {
				return nil, err
			}
			if cause := hiddenBy(leftOut, pair.Before); cause != nil {
				change.Kind, change.Cause = delta.Unreadable, cause.String()
			} else {
				change.MergedInto = successor.ID
			}
		}
		if differs {
			changes = append(changes, change)
		}
	}
	slices.SortFunc(changes, func(a, b delta.SpecChange) int { return spec.CompareIDs(a.ID, b.ID) })
	delta.FindRenumbered(changes)
	return changes, errors.Join(pairsErr, leftOutErr)
}
