package affected

import "math"

// mentions says which test files have which symbols of the changed files.
type mentions struct {
	// byFile follows the list of test files. A changed file with no symbol is there for its similar name.
	byFile []map[*changedCode][]symbol
	// users counts the test files that have each key. A name with more than mostUsers is widely used.
	users     map[key]int
	mostUsers int
}

func findMentions(changed []*changedCode, files []*indexedFile) mentions {
	const fewest, most, share = 8, 25, 4
	m := mentions{
		byFile: make([]map[*changedCode][]symbol, len(files)), users: map[key]int{}, mostUsers: min(max(len(files)/share, fewest), most),
	}
	m.addSymbols(changed, files)
	m.addSimilarNames(changed, files)
	return m
}

func (m mentions) add(file int, code *changedCode, symbols ...symbol) {
	if m.byFile[file] == nil {
		m.byFile[file] = map[*changedCode][]symbol{}
	}
	m.byFile[file][code] = append(m.byFile[file][code], symbols...)
}

func (m mentions) addSymbols(changed []*changedCode, files []*indexedFile) {
	// filter spares most of the lookups in owners.
	var filter [1 << 16]bool
	owners := map[key][]*changedCode{}
	for _, code := range changed {
		for _, s := range code.symbols {
			owners[s.key], filter[uint16(s.key)] = append(owners[s.key], code), true
		}
	}
	shared := make([][]key, len(files))
	for i, file := range files {
		for _, k := range file.keys {
			if filter[uint16(k)] && owners[k] != nil {
				shared[i] = append(shared[i], k)
				m.users[k]++
			}
		}
	}
	for i, keys := range shared {
		for _, k := range keys {
			wide := m.users[k] > m.mostUsers
			// A name that many changed files and many tests share tells nothing, and their pairs would be millions.
			if wide && len(owners[k]) > m.mostUsers {
				continue
			}
			for _, code := range owners[k] {
				if s := code.symbols[code.places[k]]; s.role != mentioned || !wide {
					m.add(i, code, s)
				}
			}
		}
	}
}

// addSimilarNames pairs files whose names start with the same word or, where too many do, have the same subject.
func (m mentions) addSimilarNames(changed []*changedCode, files []*indexedFile) {
	byWord, bySubject := map[string][]*changedCode{}, map[string][]*changedCode{}
	for _, code := range changed {
		if word := firstWord(code.subject); code.family != otherFamily {
			byWord[word], bySubject[code.subject] = append(byWord[word], code), append(bySubject[code.subject], code)
		}
	}
	for i, file := range files {
		name := subject(file.name)
		similar := byWord[firstWord(name)]
		if len(similar) > m.mostUsers {
			similar = bySubject[name]
		}
		for _, code := range similar[:min(len(similar), m.mostUsers)] {
			m.add(i, code)
		}
	}
}

// rarity falls from 1, for a name that one test file has, towards 0.
func (m mentions) rarity(s symbol) float64 { return 1 / (1 + math.Log(float64(m.users[s.key]))) }
