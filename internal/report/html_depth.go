package report

import (
	"cmp"

	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/weblink"
)

// depth is the bulk of the dashboard's data, which is packed, and opened once the overview is on screen.
type depth struct {
	// Cases run parallel to the overview's rows.
	Cases    []caseDepth     `json:"cases"`
	Problems []placedProblem `json:"problems"`
}

type caseDepth struct {
	Spec  *pageSpec    `json:"spec,omitempty"`
	Tests []placedLink `json:"tests,omitempty"`
	// Notes holds a waiver's reason, or how a manual run went.
	Notes map[platform.Platform]string `json:"notes,omitempty"`
}

// pageSpec hides the longer fields that the overview has already.
type pageSpec struct {
	*spec.Case
	ID          struct{} `json:"id,omitzero"`
	Description struct{} `json:"description,omitzero"`
}

// place is where something is in a scanned root, in words and, when known, on GitLab.
type place struct {
	Place string `json:"place,omitempty"`
	URL   string `json:"url,omitempty"`
}

type placedLink struct {
	*coverage.Link
	place
	// File is hidden, since the place says it again.
	File struct{} `json:"file,omitzero"`
}

type placedProblem struct {
	problem.Problem
	place
}

func newDepth(r *coverage.Report, d Details) depth {
	data := depth{Cases: make([]caseDepth, len(r.Cases)), Problems: make([]placedProblem, len(r.Problems))}
	links := linksByCase(r)
	for i := range r.Cases {
		c := &r.Cases[i]
		data.Cases[i].Notes = cellNotes(c)
		if whole := d.Cases[c.ID]; whole != nil {
			data.Cases[i].Spec = &pageSpec{Case: whole}
		}
		for _, link := range links[c.ID] {
			data.Cases[i].Tests = append(data.Cases[i].Tests, placedLink{Link: link, place: placeOf(r, link.Root, link.File, link.Line)})
		}
	}
	for i, p := range r.Problems {
		data.Problems[i] = placedProblem{p, placeOf(r, p.Root, p.File, p.Line)}
	}
	return data
}

func cellNotes(c *coverage.Case) map[platform.Platform]string {
	notes := map[platform.Platform]string{}
	for _, p := range platform.All() {
		if cell := c.ByPlatform.On(p); cell.Reason != "" || cell.ManualNote != "" {
			notes[p] = cmp.Or(cell.ManualNote, cell.Reason)
		}
	}
	return notes
}

func placeOf(r *coverage.Report, rootName, file string, line int) place {
	found := place{Place: placeText(r, rootName, file, line)}
	if root := r.Root(rootName); file != "" {
		found.URL = weblink.FileURL(root.URL, root.Commit, root.InRepository(file), line)
	}
	return found
}
