package coverage

import (
	"fmt"
	"slices"

	"ctc-mcp/internal/english"
	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/repo"
)

// slot is one case, by its place in Report.Cases, on one platform.
type slot struct {
	index    int
	platform platform.Platform
}

// guarded says whether the case counts and has an active link. One that the results skipped still has.
func (c *Cell) guarded() bool { return c.Status.Covered() || c.Status == Skipped }

// standing is what a report says of a baseline's line.
type standing int

const (
	// unjudged is outside this run's filters, teams or platforms, or may be in a spec that cannot be read.
	unjudged standing = iota
	held
	// lost still counts, but has no active link.
	lost
	// retired is gone from the specs, or no longer counts by its own fields or by a waiver.
	retired
)

func (r *Report) standingOf(line baselineLine) (standing, slot) {
	t := r.ids.resolve(line.id)
	at := slot{t.index, line.platform}
	switch {
	case r.Summary.On(line.platform) == nil:
		return unjudged, at
	case t.summary == nil && r.seesEveryCase:
		return retired, at
	case t.index == outOfScope:
		return unjudged, at
	}
	c := &r.Cases[t.index]
	switch cell := c.ByPlatform.On(line.platform); {
	case cell.guarded():
		return held, at
	case cell.Status.Counts():
		return lost, at
	case cell.Status == Waived || !c.Status.Counts() || !c.AppliesTo(line.platform):
		return retired, at
	default:
		return unjudged, at
	}
}

func (r *Report) isPartial() bool {
	return slices.ContainsFunc(r.Roots, func(root Root) bool { return root.Partial })
}

// Check gives a sentence for each listed case that still counts but has no active link.
// The report must be as Judge made it. It is an error if no case counts there.
func (b *Baseline) Check(r *Report) (failures []string, err error) {
	if r.Summary.All.Total == 0 {
		return nil, errNoCases
	}
	cure := "Restore the test, or drop the line with --update-baseline --prune."
	if r.isPartial() {
		cure = "The scan was partial, so the test may lie elsewhere: scan the whole repository."
	}
	seen := map[slot]bool{}
	for _, line := range b.lines {
		if standing, at := r.standingOf(line); standing == lost && !seen[at] {
			seen[at] = true
			c := &r.Cases[at.index]
			failures = append(failures, fmt.Sprintf("%s is in the baseline for %s, but has no active test now (%s). %s",
				c.ID, at.platform.Title(), c.ByPlatform.On(at.platform).Status, cure))
		}
	}
	return failures, nil
}

// BlindSpots gives a sentence for each way in which the check may pass with less to go on than it seems.
func (b *Baseline) BlindSpots(r *Report) (sentences []string) {
	var gone []string
	checked, elsewhere := 0, map[platform.Platform]int{}
	for _, line := range b.lines {
		switch standing, _ := r.standingOf(line); {
		case standing == held || standing == lost:
			checked++
		case r.Summary.On(line.platform) == nil:
			elsewhere[line.platform]++
		case standing == retired && r.ids.resolve(line.id).summary == nil:
			gone = append(gone, line.id)
		}
	}
	if checked == 0 {
		sentences = append(sentences, "The baseline lists no case that counts here, so it guards nothing. Check the path, or fill it with --update-baseline.")
	}
	for _, p := range platform.All() {
		if elsewhere[p] > 0 && r.Filters["platform"] == "" {
			sentences = append(sentences, fmt.Sprintf("%s is not judged here, which leaves %s of the baseline unchecked. If its tests should be here, list %s under platforms in %s.",
				p.Title(), english.Count(elsewhere[p], "line"), p, repo.SettingsFile))
		}
	}
	if gone = slices.Compact(gone); len(gone) > 0 {
		sentences = append(sentences, fmt.Sprintf("The baseline lists %s that the specs no longer have: %s. If that is meant, drop them with --update-baseline --prune.",
			english.Count(len(gone), "id"), english.ListSome(gone)))
	}
	return sentences
}

// BaselineChange is what an update did.
type BaselineChange struct {
	Added, Dropped int
	// Warning says why nothing was pruned, if that was asked for and could not be done.
	Warning string
}

// Update adds each case that counts and has an active link, under its present id. With prune it also drops
// the lines that are lost, retired or said twice, unless a scan was partial.
// The report must be as Judge made it. It is an error if no case counts there.
func (b *Baseline) Update(r *Report, prune bool) (BaselineChange, error) {
	var change BaselineChange
	if r.Summary.All.Total == 0 {
		return change, errNoCases
	}
	if prune && r.isPartial() {
		prune, change.Warning = false, "Nothing was pruned: the scan was partial, so the tests may lie elsewhere. Scan the whole repository to prune."
	}
	listed := map[slot]bool{}
	var lines []baselineLine
	for _, line := range b.lines {
		standing, at := r.standingOf(line)
		renamed := r.ids.resolve(line.id).renamed
		if prune && (standing == lost || standing == retired || standing == held && (renamed || listed[at])) {
			change.Dropped++
			continue
		}
		lines, listed[at] = append(lines, line), listed[at] || !renamed
	}
	for i := range r.Cases {
		for _, p := range r.Platforms {
			if c := &r.Cases[i]; c.ByPlatform.On(p).guarded() && !listed[slot{i, p}] {
				lines = append(lines, baselineLine{id: c.ID, platform: p})
				change.Added++
			}
		}
	}
	b.lines = lines
	return change, nil
}
