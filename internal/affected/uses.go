package affected

import (
	"cmp"
	"path"
	"slices"
)

// The weights of the evidence that a test file is for a changed file. BenchmarkTestFilesInHistory measures them.
const (
	sameNameWeight   = 6.0
	namePrefixWeight = 2.0
	// looseMemberWeight is for a member's name in a test that does not name the member's type.
	looseMemberWeight = 1.0
	// furtherSymbol and furtherFile discount each piece of evidence after the strongest.
	furtherSymbol = 0.5
	furtherFile   = 0.4
	minGuessScore = 0.8
)

var roleWeights = [...]float64{mentioned: 0.7, neighbour: 1, namesake: 1.5, resource: 2, changedMember: 3, changedTop: 3}

// maxGuessedFiles is the length to which guesses may fill the list.
const maxGuessedFiles = 10

// use is the evidence that ties one test file to one changed file.
type use struct {
	code *changedCode
	// symbols are those that the test file mentions, the most telling first. Of those that are surely the changed file's,
	// wide are used by too many tests to list this one for it, and certain are the rest.
	symbols, certain, wide []symbol
	// sameName says that the test file is named after the changed file.
	sameName bool
	score    float64
}

func (u *use) isCertain() bool { return len(u.certain) > 0 }

func (u *use) isWide() bool { return len(u.wide) > 0 }

// rankedFile is a test file with its uses, the certain and strongest first.
type rankedFile struct {
	*indexedFile
	uses []use
	// words are what a UI test with no use shares with the change.
	words string
	score float64
}

func (r *rankedFile) isCertain() bool { return len(r.uses) > 0 && r.uses[0].isCertain() }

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
	var ranked []rankedFile
	for i, file := range files {
		r := rankedFile{indexedFile: file}
		for code, symbols := range found.byFile[i] {
			if (code.family == otherFamily || code.family == familyOf(file.name)) && !code.is(file) {
				r.uses = append(r.uses, found.weigh(file, code, symbols))
			}
		}
		if len(r.uses) > 0 {
			ranked = append(ranked, r)
		}
	}
	limitUsers(ranked, found.mostUsers)
	for i := range ranked {
		ranked[i].sum()
	}
	slices.SortStableFunc(ranked, func(a, b rankedFile) int { return cmp.Compare(b.score, a.score) })
	var result ranking
	for _, r := range ranked {
		wide := slices.IndexFunc(r.uses, func(u use) bool { return u.isWide() })
		switch {
		case r.isCertain() || len(result.files) < maxGuessedFiles && r.score >= minGuessScore:
			result.files = append(result.files, r)
		case wide >= 0:
			result.wideFiles++
			if name := r.uses[wide].wide[0].name; !slices.Contains(result.wideNames, name) {
				result.wideNames = append(result.wideNames, name)
			}
		}
	}
	slices.SortStableFunc(result.files, func(a, b rankedFile) int { return compareBools(b.isCertain(), a.isCertain()) })
	result.files = guessUITests(result.files, changed, files)
	return result
}

func (c *changedCode) is(file *indexedFile) bool {
	return path.Base(c.Name) == path.Base(file.name) && c.abs() == file.tree.Root.Abs(file.name)
}

// limitUsers keeps the strongest users of each changed file: one with many names, each used by a few tests, is widely used too.
func limitUsers(ranked []rankedFile, most int) {
	users := map[*changedCode][]*use{}
	for _, r := range ranked {
		for i := range r.uses {
			if u := &r.uses[i]; u.isCertain() {
				users[u.code] = append(users[u.code], u)
			}
		}
	}
	for _, uses := range users {
		slices.SortStableFunc(uses, func(a, b *use) int { return cmp.Compare(b.score, a.score) })
		for _, u := range uses[min(most, len(uses)):] {
			u.wide, u.certain = u.certain, nil
		}
	}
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

// meansAnother says that the test file declares a type of the symbol's name, or imports one from another package.
func (f *indexedFile) meansAnother(s symbol, code *changedCode) bool {
	return s.role != mentioned && f.has(boundKey(s.key)) &&
		!slices.ContainsFunc(code.packages, func(pkg key) bool { return f.has(importKey(pkg, s.key)) })
}

// weigh takes over symbols, which are those of code that file mentions.
func (m mentions) weigh(file *indexedFile, code *changedCode, symbols []symbol) use {
	u := use{code: code, sameName: code.family != otherFamily && subject(file.name) == code.subject}
	visible := len(code.packages) == 0 || slices.ContainsFunc(code.packages, file.has)
	symbols = slices.DeleteFunc(symbols, func(s symbol) bool { return file.meansAnother(s, code) })
	isOwner := func(s symbol) bool { return s.role == changedTop || s.role == namesake }
	// A member's name is the changed file's only in a test that also names the file's type.
	reaches := visible && (u.sameName || slices.ContainsFunc(symbols, isOwner))
	weight := func(s symbol) float64 {
		switch {
		case !visible && (isOwner(s) || s.role == neighbour), s.role == changedMember && !reaches && !isCompound(s.name):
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
		switch {
		case s.role != resource && (!reaches || s.role < namesake):
		case u.sameName || m.users[s.key] <= m.mostUsers:
			u.certain = append(u.certain, s)
		default:
			u.wide = append(u.wide, s)
		}
	}
	// A common name, such as update, still tells which tests of a little used type reach the change.
	if slices.ContainsFunc(u.certain, isOwner) {
		u.certain, u.wide = append(u.certain, u.wide...), nil
	}
	switch {
	case u.sameName:
		u.score += sameNameWeight
	case code.family != otherFamily:
		u.score += namePrefixWeight * sharedPrefix(subject(file.name), code.subject)
	}
	u.score *= 1 + sharedFolders(file.name, code.Name)
	return u
}
