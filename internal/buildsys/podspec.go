package buildsys

import (
	"cmp"
	"encoding/json"
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

const (
	// maxPodPatterns bounds a list that a podspec doubles again and again, and maxPatternLength a string.
	maxPodPatterns   = 10000
	maxPatternLength = 1000
	// maxAlternations bounds the {a,b} groups of a pattern, which the matcher tries in every combination.
	maxAlternations = 6
)

// globSet is the files of a spec. Its patterns are from dir, and all are pathKeys.
type globSet struct {
	dir                string
	included, excluded []string
}

func (s *globSet) contains(file string) bool { return s.matches(s.included, file) && !s.excludes(file) }
func (s *globSet) excludes(file string) bool { return s.matches(s.excluded, file) }

// matches also takes a pattern that names a folder for the files in it, as CocoaPods does.
func (s *globSet) matches(patterns []string, file string) bool {
	if s.dir != "." {
		var inside bool
		if file, inside = strings.CutPrefix(file, s.dir+"/"); !inside {
			return false
		}
	}
	return slices.ContainsFunc(patterns, func(pattern string) bool {
		matched, _ := doublestar.Match(pattern, file) // addPatterns has validated it
		return matched || isWithin(file, pattern)
	})
}

// addPatterns is not ok if it had to leave one out.
func addPatterns(to *[]string, patterns []string) (ok bool) {
	ok = true
	for _, pattern := range patterns {
		if key := pathKey(pattern); pattern != "" && doublestar.ValidatePattern(key) && strings.Count(key, "{") <= maxAlternations {
			*to = append(*to, key)
		} else {
			ok = false
		}
	}
	return ok
}

// addSpec adds a target for a pod, a subspec, or with a name a test spec.
func (b *buildFile) addSpec(testSpec string) *globSet {
	name, _, _ := strings.Cut(path.Base(b.path), ".podspec")
	if testSpec != "" {
		name += "-Unit-" + testSpec
	}
	sources := &globSet{dir: b.scope}
	b.targets = append(b.targets, &Target{
		Kind: PodTarget, Name: name, Module: moduleName(name), Container: b.path, Test: testSpec != "", sources: sources,
	})
	return sources
}

func (x *Xcode) loadPodspec(file string) {
	b := &buildFile{path: file, scope: pathKey(path.Dir(file))}
	x.builds = append(x.builds, b)
	text, err := x.read(file)
	switch {
	case err != nil:
		b.incomplete = true
	case path.Ext(file) == ".json":
		var spec podspecJSON
		b.incomplete = json.Unmarshal(text, &spec) != nil
		spec.addTo(b, "")
	default:
		readRubyPodspec(b, string(text))
	}
}

type podspecJSON struct {
	Name         string        `json:"name"`
	SourceFiles  patternsJSON  `json:"source_files"`
	ExcludeFiles patternsJSON  `json:"exclude_files"`
	IOS          *podspecJSON  `json:"ios"`
	MacOS        *podspecJSON  `json:"osx"`
	Subspecs     []podspecJSON `json:"subspecs"`
	TestSpecs    []podspecJSON `json:"testspecs"`
}

// patternsJSON is one string or a list.
type patternsJSON []string

func (p *patternsJSON) UnmarshalJSON(data []byte) error {
	if data[0] == '"' {
		data = slices.Concat([]byte("["), data, []byte("]"))
	}
	return json.Unmarshal(data, (*[]string)(p))
}

func (s *podspecJSON) addTo(b *buildFile, testSpec string) {
	sources := b.addSpec(testSpec)
	addPatterns(&sources.excluded, s.ExcludeFiles)
	for _, part := range []*podspecJSON{s, s.IOS, s.MacOS} {
		if part != nil && !addPatterns(&sources.included, part.SourceFiles) {
			b.incomplete = true
		}
	}
	for _, subspec := range s.Subspecs {
		subspec.addTo(b, testSpec)
	}
	for _, tests := range s.TestSpecs {
		tests.addTo(b, cmp.Or(tests.Name, "Tests"))
	}
}
