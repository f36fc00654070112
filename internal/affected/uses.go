package affected

import (
	"cmp"
	"math"
	"path"
	"slices"
)

// The weights of the evidence that a test file is for a changed file.
var (
	sameNameWeight    = 6.0
	partNameWeight    = 2.0
	nearbyWeight      = 1.0
	roleWeights       = [...]float64{mentioned: 0.7, neighbour: 1.5, resource: 2, changedMember: 3, changedTop: 3}
	looseMemberWeight = 1.0
	// furtherSymbol and furtherFile discount each piece of evidence after the strongest.
	furtherSymbol = 0.5
	furtherFile   = 0.4
	minGuessScore = 1.0
	sizeWeight    = 0.0
)

const (
	// widelyUsed is the number of test files past which a name alone does not tie a test to a change.
	widelyUsed = 25
	// maxGuessedFiles is the length to which guesses may fill the list.
	maxGuessedFiles = 10
)

// use is the evidence that ties one test file to one changed file.
type use struct {
	code *changedCode
	// symbols are those that the test file mentions, the most telling first. certain are those that are surely the changed file's.
	symbols, certain []symbol
	// sameName says that the test file is named after the changed file.
	sameName bool
	// wide says that the test does use the changed file, but only by names that very many do.
	wide  bool
	score float64
}

func (u *use) isCertain() bool { return len(u.certain) > 0 }

// rankedFile is a test file with its uses, the strongest first.
type rankedFile struct {
	*indexedFile
	uses  []use
	score float64
}

func (r *rankedFile) isCertain() bool { return r.uses[0].isCertain() }

// ranking is the test files for a change.
type ranking struct {
	files []rankedFile
	// wideNames are the names too widely used to list their users, and wideFiles counts the files left out for that.
	wideNames []string
	wideFiles int
}

// rankFiles lists the test files that use the changed code, then fills a short list with guesses.
func rankFiles(changed []*changedCode, files []*indexedFile) ranking {
	found := findMentions(changed, files)
	byWord := map[string][]*changedCode{}
	for _, code := range changed {
		if code.family != otherFamily {
			byWord[firstWord(subject(code.Name))] = append(byWord[firstWord(subject(code.Name))], code)
		}
	}
	var result ranking
	var ranked []rankedFile
	for i, file := range files {
		mentions := found.byFile[i]
		for _, code := range byWord[firstWord(subject(file.name))] {
			if _, known := mentions[code]; !known {
				if mentions == nil {
					mentions = map[*changedCode][]symbol{}
				}
				mentions[code] = nil
			}
		}
		r := rankedFile{indexedFile: file}
		for code, symbols := range mentions {
			if (code.family == otherFamily || code.family == familyOf(file.name)) && !code.is(file) {
				r.uses = append(r.uses, found.weigh(file, code, symbols))
			}
		}
		if len(r.uses) > 0 {
			r.sum()
			ranked = append(ranked, r)
		}
	}
	slices.SortStableFunc(ranked, func(a, b rankedFile) int { return cmp.Compare(b.score, a.score) })
	for _, r := range ranked {
		wide := slices.IndexFunc(r.uses, func(u use) bool { return u.wide })
		switch {
		case r.isCertain() || len(result.files) < maxGuessedFiles && r.score >= minGuessScore:
			result.files = append(result.files, r)
		case wide >= 0:
			result.wideFiles++
			if name := r.uses[wide].symbols[0].name; !slices.Contains(result.wideNames, name) {
				result.wideNames = append(result.wideNames, name)
			}
		}
	}
	slices.SortStableFunc(result.files, func(a, b rankedFile) int { return compareBools(b.isCertain(), a.isCertain()) })
	return result
}

func (c *changedCode) is(file *indexedFile) bool {
	return path.Base(c.Name) == path.Base(file.name) && file.tree != nil && c.abs() == file.tree.Root.Abs(file.name)
}

func (r *rankedFile) sum() {
	slices.SortFunc(r.uses, func(a, b use) int {
		return cmp.Or(compareBools(b.isCertain(), a.isCertain()), cmp.Compare(b.score, a.score), cmp.Compare(a.code.Name, b.code.Name))
	})
	share := 1.0
	for _, u := range r.uses {
		r.score, share = r.score+share*u.score, share*furtherFile
	}
}

func compareBools(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return 1
	default:
		return -1
	}
}

// mentions says which test files have which symbols.
type mentions struct {
	// byFile follows the list of test files.
	byFile []map[*changedCode][]symbol
	// users counts the test files that have each key.
	users map[key]int
}

func findMentions(changed []*changedCode, files []*indexedFile) mentions {
	// filter spares most of the lookups in owners.
	var filter [1 << 16]bool
	owners := map[key][]*changedCode{}
	for _, code := range changed {
		for _, s := range code.symbols {
			owners[s.key], filter[uint16(s.key)] = append(owners[s.key], code), true
		}
	}
	m := mentions{byFile: make([]map[*changedCode][]symbol, len(files)), users: map[key]int{}}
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
			// A name that many changed files and many tests share tells nothing, and their pairs would be millions.
			if m.users[k] > widelyUsed && len(owners[k]) > widelyUsed {
				continue
			}
			for _, code := range owners[k] {
				if s := code.symbols[code.places[k]]; s.role != mentioned || m.users[k] <= widelyUsed {
					if m.byFile[i] == nil {
						m.byFile[i] = map[*changedCode][]symbol{}
					}
					m.byFile[i][code] = append(m.byFile[i][code], s)
				}
			}
		}
	}
	return m
}

// rarity falls from 1, for a name that one test file has, towards 0.
func (m mentions) rarity(s symbol) float64 { return 1 / (1 + math.Log(float64(m.users[s.key]))) }

func (m mentions) weigh(file *indexedFile, code *changedCode, symbols []symbol) use {
	u := use{code: code, sameName: code.family != otherFamily && subject(file.name) == subject(code.Name)}
	visible := len(code.packages) == 0 || slices.ContainsFunc(code.packages, file.has)
	isTop := func(s symbol) bool { return s.role == changedTop || s.role == neighbour }
	// A member's name is the changed file's only in a test that also names the file's type.
	reaches := visible && (u.sameName || slices.ContainsFunc(symbols, isTop))
	weight := func(s symbol) float64 {
		switch {
		case isTop(s) && !visible:
			return 0
		case s.role == changedMember && !reaches && !isCompound(s.name):
			return 0
		case s.role == changedMember && !reaches:
			return looseMemberWeight * m.rarity(s)
		default:
			return roleWeights[s.role] * m.rarity(s)
		}
	}
	u.symbols = slices.DeleteFunc(symbols, func(s symbol) bool { return weight(s) == 0 })
	slices.SortFunc(u.symbols, func(a, b symbol) int { return cmp.Or(cmp.Compare(weight(b), weight(a)), cmp.Compare(a.name, b.name)) })
	share := 1.0
	for _, s := range u.symbols {
		u.score, share = u.score+share*weight(s), share*furtherSymbol
		if s.role == resource || reaches && s.role != mentioned {
			if u.sameName || m.users[s.key] <= widelyUsed {
				u.certain = append(u.certain, s)
			} else {
				u.wide = true
			}
		}
	}
	switch {
	case u.sameName:
		u.score += sameNameWeight
	case code.family != otherFamily:
		u.score += partNameWeight * sharedPrefix(subject(file.name), subject(code.Name))
	}
	u.score *= 1 + nearbyWeight*sharedFolders(file.name, code.Name)
	u.score *= 1 + sizeWeight*math.Log1p(float64(len(code.added)+len(code.removed)))
	return u
}
