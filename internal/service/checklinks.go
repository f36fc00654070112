package service

import (
	"slices"
	"sort"
	"strings"

	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/english"
	"ctc-mcp/internal/filetree"
	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/repo"
	"ctc-mcp/internal/results"
	"ctc-mcp/internal/scan"
)

// sourceReserve is the room that links leave for the start of their source, and a hint.
const sourceReserve = 500

// addLinks gives the links of the page's cases, and shortens the page if they do not fit beside it.
func (r *CheckReply) addLinks(links []coverage.Link, page Page) {
	for {
		onPage := r.idsOnPage()
		r.Links = []coverage.Link{}
		for i := range links {
			if links[i].InRun && onPage[links[i].CaseID] {
				r.Links = append(r.Links, links[i])
			}
		}
		r.LinkCount = len(r.Links)
		if page.Limit > 0 || sizeOf(r) <= replyBudget-sourceReserve-len(r.Links)*len(`,"endLine":99999`) {
			return
		}
		if len(r.Cases) <= 1 {
			r.addHint("Only the first links fit. Give any limit to get all.")
			r.Links = within(r.Links, (replyBudget-sourceReserve-(sizeOf(r)-sizeOf(r.Links)))*9/10)
			return
		}
		r.Cases = r.Cases[:len(r.Cases)-1]
		r.NextOffset = page.Offset + len(r.Cases)
	}
}

// addFailures gives the first failed and flaky tests of the page's cases, with their messages.
func (r *CheckReply) addFailures(links []coverage.Link, page Page) {
	const most, longestMessage = 5, 200
	onPage := r.idsOnPage()
	for i := 0; i < len(links) && len(r.Failures) < most; i++ {
		if link := &links[i]; link.InRun && onPage[link.CaseID] && (link.Result == results.Failed || link.Flaky) {
			r.Failures = append(r.Failures, Failure{
				ID: link.CaseID, Platform: link.Platform, Test: clip(link.Test), Flaky: link.Flaky, Message: english.Clip(link.Failure, longestMessage),
			})
		}
	}
	if len(r.Failures) > 0 {
		fit(r, &r.Cases, page, r.CaseCount)
	}
}

// Failure is a test that failed, or passed only on a retry.
type Failure struct {
	ID       string            `json:"id"`
	Platform platform.Platform `json:"platform"`
	Test     string            `json:"test"`
	Flaky    bool              `json:"flaky,omitempty"`
	Message  string            `json:"failure,omitempty"`
}

func (r *CheckReply) idsOnPage() map[string]bool {
	onPage := map[string]bool{}
	for i := range r.Cases {
		onPage[r.Cases[i].ID] = true
	}
	return onPage
}

// addSource gives each link its test's last line and source. Short tests are given whole, and the rest share the room that is left.
func (r *CheckReply) addSource(trees []*scan.Tree, ownRoots []string, page Page) {
	const longestExcerpt = 16 << 10
	sources := make([]string, len(r.Links))
	for i := range r.Links {
		link := &r.Links[i]
		at := slices.IndexFunc(trees, func(tree *scan.Tree) bool { return tree.Root.Name == link.Root })
		if link.Owner == nil || at < 0 {
			continue
		}
		if link.EndLine = link.Owner.EndLine; repo.Within(ownRoots, trees[at].Root.Abs(link.File)) {
			sources[i] = filetree.Lines(trees[at].Root, link.File, min(link.Line, link.Owner.StartLine), link.EndLine)
		}
	}
	fill := func(longest int) {
		for i, source := range sources {
			r.Links[i].Excerpt = firstLines(source, longest)
		}
	}
	fill(longestExcerpt)
	if page.Limit > 0 || sizeOf(r) <= replyBudget {
		return
	}
	r.addHint("Some excerpts are cut short: each link's file has its test from line to endLine.")
	fill(sort.Search(longestExcerpt, func(longest int) bool {
		fill(longest + 1)
		return sizeOf(r) > replyBudget
	}))
}

// firstLines gives the whole lines of text that fit in longest bytes.
func firstLines(text string, longest int) string {
	if len(text) <= longest {
		return text
	}
	return text[:max(strings.LastIndexByte(text[:longest], '\n'), 0)]
}
