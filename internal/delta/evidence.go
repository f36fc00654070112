package delta

import (
	"slices"
	"strings"

	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/results"
	"ctc-mcp/internal/scan"
)

// OfSameRoots narrows a saved report's evidence to the roots that now has too, and gives them today's teams and waivers,
// so that only the tests differ. If now has a root that it lacks, a checkout may have been renamed, and all of its roots
// on the same platform are kept.
func OfSameRoots(saved, now coverage.Evidence) coverage.Evidence {
	same := coverage.Evidence{Results: saved.Results, Problems: saved.Problems}
	kept := map[string]bool{"": true}
	isSame := func(a, b coverage.Root) bool {
		return a.Prefix == b.Prefix && (a.URL == b.URL && a.URL != "" || a.Name == b.Name)
	}
	for _, root := range saved.Roots {
		at := slices.IndexFunc(now.Roots, func(other coverage.Root) bool { return isSame(root, other) })
		mayBeRenamed := slices.ContainsFunc(now.Roots, func(other coverage.Root) bool {
			return sharePlatform(root, other) && !slices.ContainsFunc(saved.Roots, func(known coverage.Root) bool { return isSame(known, other) })
		})
		if at >= 0 {
			root.Settings = now.Roots[at].Settings
		}
		if kept[root.Name] = at >= 0 || mayBeRenamed; kept[root.Name] {
			same.Roots = append(same.Roots, root)
		}
	}
	same.Links = slices.DeleteFunc(slices.Clone(saved.Links), func(link coverage.Link) bool { return !kept[link.Root] })
	return same
}

func sharePlatform(a, b coverage.Root) bool {
	return slices.ContainsFunc(platform.All(), func(p platform.Platform) bool {
		_, inA := a.Tests[p]
		_, inB := b.Tests[p]
		return inA && inB
	})
}

// WithRunOf gives a commit's evidence what only today's test run can say, so that the run makes no difference between
// the two: the links that results make, and that a test which is still active was skipped.
func WithRunOf(earlier, now coverage.Evidence) coverage.Evidence {
	type key struct {
		root, id, class, test string
		platform              platform.Platform
	}
	keyOf := func(l *coverage.Link) key { return key{l.Root, l.ID, l.Class, l.Test, l.Platform} }
	skipped := map[key]results.Outcome{}
	for i := range now.Links {
		switch link := &now.Links[i]; {
		case link.Via != "":
			earlier.Links = append(earlier.Links, *link)
		case link.State == scan.Active && link.Result == results.Skipped:
			skipped[keyOf(link)] = link.Result
		}
	}
	for i := 0; i < len(earlier.Links) && len(skipped) > 0; i++ {
		if link := &earlier.Links[i]; link.Via == "" {
			link.Result = skipped[keyOf(link)]
		}
	}
	return earlier
}

// NewUnlinkedTests counts the tests with no marker that now has and before lacks. A test that only moved is not new.
func NewUnlinkedTests(before, now []*scan.Tree, platforms []platform.Platform) int {
	type key struct{ root, class, containers, name string }
	counts := map[key]int{}
	each := func(trees []*scan.Tree, visit func(key)) {
		for _, tree := range trees {
			for _, test := range tree.Tests {
				if !test.Linked && slices.ContainsFunc(test.Platforms, func(p platform.Platform) bool { return slices.Contains(platforms, p) }) {
					visit(key{tree.Root.Name, test.Class, strings.Join(test.Containers, "\n"), test.Name})
				}
			}
		}
	}
	each(before, func(k key) { counts[k]++ })
	added := 0
	each(now, func(k key) {
		if counts[k]--; counts[k] < 0 {
			added++
		}
	})
	return added
}
