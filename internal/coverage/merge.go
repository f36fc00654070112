package coverage

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/repo"
	"ctc-mcp/internal/results"
	"ctc-mcp/internal/scan"
)

// Merge joins the evidence of scans and reports, and changes none of it. A root that several of them hold
// counts once, each link with its worst result. Different roots of one name are told apart by a number.
func Merge(parts ...Evidence) (Evidence, error) {
	parts = slices.DeleteFunc(slices.Clone(parts), func(part Evidence) bool {
		return len(part.Roots)+len(part.Problems)+len(part.ManualRuns) == 0 && part.Results == nil
	})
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
		merged.Results, merged.ManualRuns = merged.Results.Plus(part.Results, names), append(merged.ManualRuns, part.ManualRuns...)
		for _, p := range part.Problems {
			p.Root = cmp.Or(names[p.Root], p.Root)
			merged.Problems = append(merged.Problems, p)
		}
	}
	for _, root := range m.roots {
		root.LinkCount = len(root.links)
		merged.Roots, merged.Links = append(merged.Roots, root.Root), append(merged.Links, root.links...)
		if root.differsIn != "" && root.Commit != "" {
			merged.Problems = append(merged.Problems, problem.Problem{
				Kind: KindMixedSources, Severity: problem.Warning, Root: root.Name, File: root.differsIn,
				Message: fmt.Sprintf("The reports of %s name one commit but differ in their tests, as after an uncommitted change. "+
					"Merge only reports of the same source.", root.Name),
			})
		}
	}
	merged.Links = append(merged.Links, m.rootless...)
	return merged, nil
}

type merger struct {
	roots []*mergedRoot
	// rootless are the links that results made in a run that scanned nothing.
	rootless []Link
}

// mergedRoot is a root with its links. Its Name may have gained a number; firstName never has.
type mergedRoot struct {
	Root
	firstName string
	links     []Link
	// differsIn is the first file whose links two reports of the root disagree on.
	differsIn string
}

// add gives the name that each of the part's roots has in the merge.
func (m *merger) add(part Evidence) map[string]string {
	links := map[string][]Link{}
	for _, link := range part.Links {
		links[link.Root] = append(links[link.Root], link)
	}
	m.rootless = append(m.rootless, links[""]...)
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
	if r.Commit != other.Commit || r.Prefix != other.Prefix || r.URL != other.URL && r.URL != "" && other.URL != "" ||
		!sameSettings(r.Settings, other.Settings) {
		return false
	}
	sameContent := maps.Equal(r.Tests, other.Tests) &&
		slices.EqualFunc(r.links, other.links, func(a, b Link) bool { return a.key() == b.key() })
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
	// test tells apart the links that have no file.
	test string
}

func (l *Link) key() linkKey {
	key := linkKey{file: l.File, line: l.Line, id: l.ID, platform: l.Platform}
	if l.Via != "" {
		key.test = l.Class + "." + l.Test
	}
	return key
}

func (r *mergedRoot) absorb(other *mergedRoot) {
	r.differsIn = cmp.Or(r.differsIn, r.firstUnseenBy(other), other.firstUnseenBy(r))
	r.URL = cmp.Or(r.URL, other.URL)
	r.absorbScan(&other.Root)
	places := r.places()
	for _, link := range other.links {
		at, known := places[link.key()]
		if !known {
			r.links = append(r.links, link)
			continue
		}
		kept := &r.links[at]
		kept.MergeResult(&link)
		kept.Excerpt = cmp.Or(kept.Excerpt, link.Excerpt)
		if slices.Compare(link.Pins, kept.Pins) < 0 {
			kept.Pins = link.Pins // Either may be the right one, so only the order of the reports must not decide.
		}
		if kept.State == link.State {
			continue
		}
		// Whatever the order, a test counts only if both say that it is active, or one saw it run.
		r.differsIn = cmp.Or(r.differsIn, link.File)
		if ran := kept.Result == results.Passed || kept.Result == results.Failed; ran == (link.State == scan.Active) {
			kept.State, kept.Reason = link.State, link.Reason
		}
	}
	slices.SortStableFunc(r.links, func(a, b Link) int { return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line)) })
}

func (r *mergedRoot) places() map[linkKey]int {
	places := make(map[linkKey]int, len(r.links))
	for i := range r.links {
		places[r.links[i].key()] = i
	}
	return places
}

// firstUnseenBy gives the first file with a marker that other lacks, or has with other pins, though it scanned that file.
func (r *mergedRoot) firstUnseenBy(other *mergedRoot) string {
	theirs := other.places()
	for i := range r.links {
		link := &r.links[i]
		scanned := !other.Partial || slices.ContainsFunc(other.Scanned, func(path string) bool { return overlap(path, link.File) })
		if at, seen := theirs[link.key()]; link.Via == "" && scanned && (!seen || !slices.Equal(link.Pins, other.links[at].Pins)) {
			return link.File
		}
	}
	return ""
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
