package affected

import (
	"path"
	"slices"
	"strings"
)

// subject is what a file is about: Cart for CartTests.swift, Cart+Totals.swift and CartImpl.kt.
func subject(name string) string {
	s, _, _ := strings.Cut(stem(name), "+")
	for _, suffix := range []string{"Tests", "Test", "TestCase", "Spec", "Impl"} {
		if len(s) > len(suffix) {
			s = strings.TrimSuffix(s, suffix)
		}
	}
	return s
}

// wordEnd gives the end of the camel-case word that starts at start.
func wordEnd(name string, start int) int {
	end := start + 1
	for end < len(name) && (!isCapitalized(name[end:]) || isCapitalized(name[end-1:])) {
		end++
	}
	return min(end, len(name))
}

func firstWord(name string) string { return name[:wordEnd(name, 0)] }

// sharedPrefix is the share of two names that lies in the whole words which both start with.
func sharedPrefix(a, b string) float64 {
	shared := 0
	for shared < min(len(a), len(b)) && a[shared:wordEnd(a, shared)] == b[shared:wordEnd(b, shared)] {
		shared = wordEnd(a, shared)
	}
	return 2 * float64(shared) / float64(max(1, len(a)+len(b)))
}

// sharedFolders is the share of a changed file's folders whose names are on the test file's path too.
func sharedFolders(test, changed string) float64 {
	ofTest := strings.Split(path.Dir(test), "/")
	shared, all := 0, 0
	for folder := range strings.SplitSeq(path.Dir(changed), "/") {
		if all++; slices.Contains(ofTest, folder) {
			shared++
		}
	}
	return float64(shared) / float64(all)
}
