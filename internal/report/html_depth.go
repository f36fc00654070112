package report

import (
	"ctc-mcp/internal/coverage"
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
	Spec  *spec.Case   `json:"spec,omitempty"`
	Tests []placedLink `json:"tests,omitempty"`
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

func newDepth(r *coverage.Report, cases []coverage.Case, d Details) depth {
	data := depth{Cases: make([]caseDepth, len(cases)), Problems: make([]placedProblem, len(r.Problems))}
	links := linksByCase(r)
	for i, c := range cases {
		data.Cases[i].Spec = d.Cases[c.ID]
		for _, link := range links[c.ID] {
			data.Cases[i].Tests = append(data.Cases[i].Tests, placedLink{Link: link, place: placeOf(r, link.Root, link.File, link.Line)})
		}
	}
	for i, p := range r.Problems {
		data.Problems[i] = placedProblem{p, placeOf(r, p.Root, p.File, p.Line)}
	}
	return data
}

func placeOf(r *coverage.Report, rootName, file string, line int) place {
	found := place{Place: placeText(r, rootName, file, line)}
	if root := r.Root(rootName); file != "" {
		found.URL = weblink.FileURL(root.URL, root.Commit, root.InRepository(file), line)
	}
	return found
}
