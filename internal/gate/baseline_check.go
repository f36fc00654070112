package gate

import (
	"fmt"
	"slices"

	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/english"
	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/repo"
	"ctc-mcp/internal/scan"
)

// slot is one case on one platform.
type slot struct {
	c        *coverage.Case
	platform platform.Platform
}

// baselineStatus is what a report says of a baseline's line.
type baselineStatus int

const (
	// unchecked is outside this run's filters, teams or platforms, or may be in a spec that cannot be read.
	unchecked baselineStatus = iota
	kept
	// lost still counts, but has no active link.
	lost
	// retired is gone from the specs, or no longer counts by its own fields or by a waiver.
	retired
)

func statusOf(r *coverage.Report, line baselineLine) (baselineStatus, slot) {
	ref := r.Resolve(line.id)
	at := slot{ref.Case, line.platform}
	switch {
	case r.Summary.On(line.platform) == nil:
		return unchecked, at
	case ref.Gone:
		return retired, at
	case ref.Case == nil:
		return unchecked, at
	}
	c := ref.Case
	switch cell := c.ByPlatform.On(line.platform); {
	case cell.Marked && cell.Status.Counts():
		return kept, at
	case cell.Status.Counts():
		return lost, at
	case cell.Status == coverage.Waived || !c.Status.Counts() || !c.AppliesTo(line.platform):
		return retired, at
	default:
		return unchecked, at
	}
}

// Check gives a sentence for each listed case that still counts but has no active link.
// The report must be as Compute made it. It is an error if no case counts there.
func (b *Baseline) Check(r *coverage.Report) (failures []string, err error) {
	if r.Summary.All.Total == 0 {
		return nil, errNoCases
	}
	hint := "Restore the test, or drop the line with --update-baseline --prune."
	if unscanned := unscannedFiles(r); r.Partial() {
		hint = "The scan was partial, so the test may lie elsewhere: scan the whole repository."
	} else if len(unscanned) > 0 {
		hint = "It may be in " + english.ListSome(unscanned) + ", which could not be scanned."
	}
	seen := map[slot]bool{}
	for _, line := range b.lines {
		if status, at := statusOf(r, line); status == lost && !seen[at] {
			seen[at] = true
			c := at.c
			failures = append(failures, fmt.Sprintf("%s is in the baseline for %s, but has no active test now (%s). %s",
				c.ID, at.platform.Title(), c.ByPlatform.On(at.platform).Status, hint))
		}
	}
	return failures, nil
}

// Warnings gives a sentence for each way in which the check may pass with less to go on than it seems.
func (b *Baseline) Warnings(r *coverage.Report) (sentences []string) {
	var gone []string
	checked, elsewhere := 0, map[platform.Platform]int{}
	for _, line := range b.lines {
		switch status, _ := statusOf(r, line); {
		case status == kept || status == lost:
			checked++
		case r.Summary.On(line.platform) == nil:
			elsewhere[line.platform]++
		case status == retired && r.Resolve(line.id).Gone:
			gone = append(gone, line.id)
		}
	}
	if checked == 0 {
		sentences = append(sentences, "The baseline lists no case that counts here, so it guards nothing. "+
			"Check the path, or fill it with --update-baseline.")
	}
	for _, p := range platform.All() {
		if elsewhere[p] > 0 && r.Filters["platform"] == "" {
			sentences = append(sentences, fmt.Sprintf("%s is not in this run, which leaves %s of the baseline unchecked. "+
				"If its tests should be here, list %s under platforms in %s.",
				p.Title(), english.Count(elsewhere[p], "line"), p, repo.SettingsFile))
		}
	}
	if gone = slices.Compact(gone); len(gone) > 0 {
		sentences = append(sentences, fmt.Sprintf("The baseline lists %s that the specs no longer have: "+
			"%s. If that is meant, drop them with --update-baseline --prune.",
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

// Update adds each case that counts and has an active, marked test, under its present id. With prune it also drops
// the lines that are lost, retired or said twice, but none whose test may only have gone unseen.
// The report must come from coverage.Compute. It is an error if no case counts there.
func (b *Baseline) Update(r *coverage.Report, prune bool) (BaselineChange, error) {
	var change BaselineChange
	if r.Summary.All.Total == 0 {
		return change, errNoCases
	}
	if prune && r.Partial() {
		prune = false
		change.Warning = "Nothing was pruned: the scan was partial, so the tests may lie elsewhere. Scan the whole repository to prune."
	}
	if prune {
		b.prune(r, &change)
	}
	added := b.unlisted(r)
	b.lines, change.Added = append(b.lines, added...), len(added)
	return change, nil
}

func (b *Baseline) prune(r *coverage.Report, change *BaselineChange) {
	unscanned, seen := unscannedFiles(r), map[slot]bool{}
	b.lines = slices.DeleteFunc(b.lines, func(line baselineLine) bool {
		status, at := statusOf(r, line)
		if status == lost && len(unscanned) > 0 {
			change.Warning = fmt.Sprintf("Cases with no test were not pruned, since it may be in %s, which could not be scanned. "+
				"Fix that or exclude it, and prune again.", english.ListSome(unscanned))
			return false
		}
		if status == lost || status == retired || status == kept && (r.Resolve(line.id).Renamed || seen[at]) {
			change.Dropped++
			return true
		}
		seen[at] = true
		return false
	})
}

func unscannedFiles(r *coverage.Report) (files []string) {
	for _, p := range r.Problems {
		if p.Kind == scan.KindSkippedFile || p.Kind == scan.KindBrokenSource {
			files = append(files, p.File)
		}
	}
	return slices.Compact(files)
}

// unlisted gives a line for each case that has an active, marked test and is not listed under its present id.
func (b *Baseline) unlisted(r *coverage.Report) (lines []baselineLine) {
	listed := map[slot]bool{}
	for _, line := range b.lines {
		if ref := r.Resolve(line.id); !ref.Renamed {
			listed[slot{ref.Case, line.platform}] = true
		}
	}
	for i := range r.Cases {
		c := &r.Cases[i]
		for _, p := range r.Platforms {
			if cell := c.ByPlatform.On(p); cell.Marked && cell.Status.Counts() && !listed[slot{c, p}] {
				lines = append(lines, baselineLine{id: c.ID, platform: p})
			}
		}
	}
	return lines
}
