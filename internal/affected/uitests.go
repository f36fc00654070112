package affected

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"ctc-mcp/internal/registry"
)

// A UI test that drives the whole app names none of its code, so only words can tie it to a change.

// minUIScore keeps out a file that shares only common or incidental words with the change.
const minUIScore = 0.2

func wordKey(stem string) key { return nameKey(stem) + 3 }

// fileKeys is keysOf, and for a UI test also the words of its code and literals.
func fileKeys(name string, lines []sourceLine) []key {
	file := indexedFile{cachedFile: cachedFile{keys: keysOf(lines)}}
	if !file.drivesApp() {
		return file.keys
	}
	v, terms := newVocabulary(), registry.Terms{}
	v.add(terms, subject(name), 1)
	for _, line := range lines {
		if _, isHeader := line.header(); !isHeader {
			v.add(terms, line.code+" "+strings.Join(line.literals, " "), 1)
		}
	}
	for s := range terms {
		file.keys = append(file.keys, wordKey(s))
	}
	slices.Sort(file.keys)
	return slices.Clone(file.keys)
}

// drivesApp knows XCUITest, Espresso, UI Automator, and Compose tests that start an activity.
func (f *indexedFile) drivesApp() bool {
	names := [...]string{"XCUIApplication", "staticTexts", "buttons", "onView", "UiDevice", "createAndroidComposeRule", "ActivityScenario"}
	return slices.ContainsFunc(names[:], func(name string) bool { return f.has(nameKey(name)) })
}

// guessUITests fills a short list with the UI tests that share rare words with the changed code.
func guessUITests(listed []rankedFile, changed []*changedCode, files []*indexedFile) []rankedFile {
	if len(listed) >= maxGuessedFiles {
		return listed
	}
	files = slices.DeleteFunc(slices.Clone(files), func(f *indexedFile) bool { return !f.drivesApp() })
	var guesses []rankedFile
	for _, language := range []family{jvm, apple} {
		own := slices.DeleteFunc(slices.Clone(files), func(f *indexedFile) bool { return familyOf(f.name) != language })
		v := newVocabulary()
		for _, code := range changed {
			if len(own) > 0 && (code.family == language || code.isResource()) && !code.isTest {
				v.addFile(code.File)
			}
		}
		guesses = append(guesses, v.rankFiles(own)...)
	}
	slices.SortStableFunc(guesses, func(a, b rankedFile) int { return cmp.Compare(b.score, a.score) })
	for _, g := range guesses {
		isListed := slices.ContainsFunc(listed, func(r rankedFile) bool { return r.indexedFile == g.indexedFile })
		if !isListed && len(listed) < maxGuessedFiles && g.score >= minUIScore {
			listed = append(listed, g)
		}
	}
	return listed
}

// rankFiles scores each file by the weight and the rarity of the words that it has.
func (v *vocabulary) rankFiles(files []*indexedFile) []rankedFile {
	const mostStems, mostShown = 100, 3
	query := v.query()
	heaviest := func(weights map[string]float64, most int) []string {
		stems := slices.SortedFunc(maps.Keys(weights), func(a, b string) int {
			return cmp.Or(cmp.Compare(weights[b], weights[a]), cmp.Compare(a, b))
		})
		return stems[:min(len(stems), most)]
	}
	ranked, gains := make([]rankedFile, len(files)), make([]registry.Terms, len(files))
	for i := range files {
		ranked[i].indexedFile, gains[i] = files[i], registry.Terms{}
	}
	for _, s := range heaviest(query, mostStems) {
		var users []int
		for i, k := 0, wordKey(s); i < len(files); i++ {
			if files[i].has(k) {
				users = append(users, i)
			}
		}
		for _, i := range users {
			gains[i][s] = query[s] * math.Log(float64(len(files)+1)/float64(len(users))) / math.Log(float64(len(files)+1))
			ranked[i].score += gains[i][s]
		}
	}
	for i := range ranked {
		if ranked[i].score >= minUIScore {
			ranked[i].words = v.spell(heaviest(gains[i], mostShown))
		}
	}
	return ranked
}
