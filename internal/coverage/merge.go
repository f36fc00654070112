package coverage

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/repo"
	"ctc-mcp/internal/results"
)

// Merge joins the evidence of scans and reports, and changes none of it. A root that several of them hold
// counts once, each link with its worst result. Different roots of one name are told apart by a number.
func Merge(parts ...Evidence) (Evidence, error) {
	parts = slices.DeleteFunc(slices.Clone(parts), func(part Evidence) bool { return len(part.Roots)+len(part.Problems) == 0 })
	switch len(parts) {
	case 0:
		return Evidence{}, errors.New("there is nothing to merge; name a folder that holds tests, or a report")
	case 1:
		return parts[0], nil
	}
	var m merger
	var merged Evidence
	for _, part := range parts {
		names := m.add(part)
		merged.UnmatchedResults += part.UnmatchedResults
		for _, p := range part.Problems {
			p.Root = cmp.Or(names[p.Root], p.Root)
			merged.Problems = append(merged.Problems, p)
		}
	}
	for _, root := range m.roots {
		root.LinkCount = len(root.links)
		merged.Roots, merged.Links = append(merged.Roots, root.Root), append(merged.Links, root.links...)
	}
	return merged, nil
}

type merger struct{ roots []*mergedRoot }

// mergedRoot is a root with its links. Its Name may have gained a number; firstName never has.
type mergedRoot struct {
	Root
	firstName string
	links     []Link
}

// add gives the name that each of the part's roots has in the merge.
func (m *merger) add(part Evidence) map[string]string {
	links := map[string][]Link{}
	for _, link := range part.Links {
		links[link.Root] = append(links[link.Root], link)
	}
	names := map[string]string{}
	earlier := slices.Clone(m.roots)
	for _, root := range part.Roots {
		next := &mergedRoot{Root: root, firstName: root.Name, links: links[root.Name]}
		if at := slices.IndexFunc(earlier, next.isSameAs); at >= 0 {
			next.rename(earlier[at].Name)
			earlier[at].absorb(next)
		} else {
			next.rename(m.freeName(root.Name))
			m.roots = append(m.roots, next)
		}
		names[root.Name] = next.Name
	}
	return names
}

func (m *merger) freeName(name string) string {
	free := name
	for n := 2; slices.ContainsFunc(m.roots, func(r *mergedRoot) bool { return r.Name == free }); n++ {
		free = fmt.Sprintf("%s-%d", name, n)
	}
	return free
}

func (r *mergedRoot) rename(name string) {
	r.Name = name
	for i := range r.links {
		r.links[i].Root = name
	}
}

// isSameAs says whether two roots are one checkout. A name alone proves nothing: many are called app.
func (r *mergedRoot) isSameAs(other *mergedRoot) bool {
	if r.Commit != other.Commit || r.Prefix != other.Prefix || r.URL != other.URL && r.URL != "" && other.URL != "" || !sameSettings(r.Settings, other.Settings) {
		return false
	}
	sameContent := maps.Equal(r.Tests, other.Tests) && slices.EqualFunc(r.links, other.links, func(a, b Link) bool { return a.key() == b.key() })
	if r.Name != other.firstName && r.Name != other.Name {
		// Two pipelines may check one commit out under different names.
		return r.Commit != "" && sameContent && len(r.links) > 0
	}
	return r.Commit != "" || r.Partial || other.Partial || sameContent
}

func sameSettings(a, b repo.Settings) bool {
	return slices.Equal(a.Platforms, b.Platforms) && slices.Equal(a.Teams, b.Teams) && slices.Equal(a.Waivers, b.Waivers)
}

// linkKey identifies a link within its root.
type linkKey struct {
	file     string
	line     int
	id       string
	platform platform.Platform
}

func (l *Link) key() linkKey { return linkKey{l.File, l.Line, l.ID, l.Platform} }

func (r *mergedRoot) absorb(other *mergedRoot) {
	r.URL = cmp.Or(r.URL, other.URL)
	r.absorbScan(&other.Root)
	places := make(map[linkKey]int, len(r.links))
	for i := range r.links {
		places[r.links[i].key()] = i
	}
	for _, link := range other.links {
		if at, known := places[link.key()]; known {
			kept := &r.links[at]
			kept.Result, kept.Excerpt = results.Worst(kept.Result, link.Result), cmp.Or(kept.Excerpt, link.Excerpt)
		} else {
			r.links = append(r.links, link)
		}
	}
	slices.SortStableFunc(r.links, func(a, b Link) int { return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line)) })
}

// absorbScan adds up the tests of scans that are apart. Of scans that overlap it keeps the larger count.
func (r *Root) absorbScan(other *Root) {
	apart := r.Partial && other.Partial && !slices.ContainsFunc(r.Scanned, func(mine string) bool {
		return slices.ContainsFunc(other.Scanned, func(theirs string) bool { return overlap(mine, theirs) })
	})
	r.Tests = maps.Clone(r.Tests)
	for p, theirs := range other.Tests {
		if mine := r.Tests[p]; apart {
			r.Tests[p] = TestCount{mine.Total + theirs.Total, mine.Unlinked + theirs.Unlinked, mine.SharedUnlinked + theirs.SharedUnlinked}
		} else if theirs.Total >= mine.Total {
			r.Tests[p] = theirs
		}
	}
	scanned := slices.Compact(slices.Sorted(slices.Values(slices.Concat(r.Scanned, other.Scanned))))
	if r.Partial, r.Scanned = r.Partial && other.Partial, nil; r.Partial {
		r.Scanned = scanned
	}
}

func overlap(a, b string) bool {
	return strings.HasPrefix(a+"/", b+"/") || strings.HasPrefix(b+"/", a+"/")
}
