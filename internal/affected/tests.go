package affected

import (
	"context"
	"fmt"
	"path"
	"slices"
	"sort"

	"ctc-mcp/internal/english"
	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/repo"
	"ctc-mcp/internal/scan"
)

// TestFile is a file of tests that a change touches.
type TestFile struct {
	Root   string `json:"root"`
	File   string `json:"file"`
	Reason string `json:"reason"`

	Tree *scan.Tree `json:"-"`
}

// Tests is what a change means for the tests.
type Tests struct {
	// Files are those that changed, those that use the changed code, then guesses.
	Files []TestFile
	// WideNames are changed names that too many tests use to list them all. WideFiles counts the files that were left out.
	WideNames []string
	WideFiles int

	// platforms are those asked for, else those that have tests.
	platforms []platform.Platform
	// links are the markers of the touched tests, the likeliest first.
	links []touchedLink
}

// touchedLink is a marker's id, as it was written, and why its test is touched.
type touchedLink struct {
	id     string
	reason Reason
	// direct is false if only the code around the test is touched, such as its set-up.
	direct bool
}

// Tests finds the test files that the changed files are or that use them. platforms may be empty for all.
func (f *Finder) Tests(ctx context.Context, files []*File, trees []*scan.Tree, platforms []platform.Platform) (*Tests, error) {
	indexed, err := f.index(ctx, trees)
	if err != nil {
		return nil, err
	}
	if len(platforms) > 0 {
		indexed = slices.DeleteFunc(indexed, func(file *indexedFile) bool { return !file.runsOn(platforms) })
	}
	if len(platforms) == 0 {
		platforms = slices.DeleteFunc(platform.All(), func(p platform.Platform) bool {
			return !slices.ContainsFunc(indexed, func(file *indexedFile) bool { return slices.Contains(file.platforms, p) })
		})
	}
	byID := make(map[fileID]*indexedFile, len(indexed))
	for _, file := range indexed {
		byID[fileID{file.tree.Root.Dir, file.name}] = file
	}
	tests, listed := &Tests{Files: []TestFile{}, platforms: platforms}, map[*indexedFile]bool{}
	list := func(file *indexedFile, reason string) {
		if !listed[file] {
			listed[file], tests.Files = true, append(tests.Files, TestFile{file.tree.Root.Name, file.name, reason, file.tree})
		}
	}
	var changed []*changedCode
	for _, file := range files {
		code := readCode(file)
		if tree, name := treeOf(trees, file); tree != nil && repo.IsSource(path.Base(name)) {
			links, own := changedLinks(file, tree, name), byID[fileID{tree.Root.Dir, name}]
			if tests.links = append(tests.links, links...); own != nil {
				list(own, file.whatHappened())
			}
			if own != nil || len(links) > 0 {
				// Other tests may extend its class or call its helpers, but the names in its tests say nothing of them.
				code.keepDeclarations()
			}
		}
		changed = append(changed, code)
	}
	ranked := rankFiles(changed, indexed)
	tests.WideNames, tests.WideFiles = ranked.wideNames, ranked.wideFiles
	var buffer []byte
	for _, file := range ranked.files {
		list(file.indexedFile, file.reason())
		if links := linksIn(file.tree, file.name); len(links) > 0 && len(file.uses) > 0 {
			tests.links = append(tests.links, file.usingLinks(links, file.lines(&buffer))...)
		}
	}
	return tests, ctx.Err()
}

func (f *File) whatHappened() string {
	switch {
	case f.onlyMoved():
		return "It was moved."
	case f.isNew:
		return "It is new."
	default:
		return "It changed."
	}
}

func (c *changedCode) keepDeclarations() {
	all := c.symbols
	c.symbols, c.places, c.isTest = nil, map[key]int{}, true
	for _, s := range all {
		if s.role == changedTop {
			c.add(s.key, s.name, s.role)
		}
	}
}

// treeOf gives the tree that scans a file, which need not exist, and its name there.
func treeOf(trees []*scan.Tree, file *File) (*scan.Tree, string) {
	for _, tree := range trees {
		if name, inside := tree.Root.Rel(file.abs()); inside && tree.Root.Reaches(name) {
			return tree, name
		}
	}
	return nil, ""
}

func (r *rankedFile) reason() string {
	if len(r.uses) == 0 {
		return "A guess from shared words: " + r.words + "."
	}
	u := r.uses[0]
	from := path.Base(u.code.Name)
	switch {
	case u.isCertain():
		return fmt.Sprintf("It uses %s of %s.", namesOf(u.certain), from)
	case u.isWide():
		return fmt.Sprintf("Like many others, it uses %s of %s.", namesOf(u.wide), from)
	case len(u.symbols) > 0 && !u.sameName:
		return fmt.Sprintf("A guess: it shares %s with %s.", namesOf(u.symbols), from)
	default:
		return fmt.Sprintf("A guess: it is named like %s.", from)
	}
}

// namesOf names the first two symbols.
func namesOf(symbols []symbol) string {
	const longest = 60
	names := english.Clip(symbols[0].name, longest)
	if len(symbols) > 1 {
		names += " and " + english.Clip(symbols[1].name, longest)
	}
	return names
}

// usingLinks gives the markers whose tests mention the changed code, themselves or in the code that the file's tests share.
func (r *rankedFile) usingLinks(links []scan.Link, lines []sourceLine) []touchedLink {
	var around []sourceLine
	for i, inTest := range linesInTests(r.tests, len(lines)) {
		if _, isHeader := lines[i].header(); !inTest && !isHeader {
			around = append(around, lines[i])
		}
	}
	certain := func(u *use) []symbol { return u.certain }
	aroundUse, aroundSymbols := r.firstUseIn(keysOf(around), certain)
	named := slices.IndexFunc(r.uses, func(u use) bool { return u.sameName && !u.isCertain() })
	var touched []touchedLink
	for _, link := range links {
		if link.Owner == nil || link.Owner.File != r.name || link.Owner.EndLine > len(lines) {
			continue
		}
		add := func(kind Kind, u *use, direct bool, format, names string) {
			detail := fmt.Sprintf(format, english.Clip(link.Test, longestTestName), names)
			touched = append(touched, touchedLink{link.ID, Reason{kind, u.code.Name, detail}, direct})
		}
		keys := keysOf(lines[link.Owner.Line-1 : max(link.Owner.Line, link.Owner.EndLine)])
		if u, symbols := r.firstUseIn(keys, certain); u != nil {
			add(TestUses, u, true, "The test %q uses %s.", namesOf(symbols))
		} else if aroundUse != nil {
			add(TestUses, aroundUse, false, "The code around the test %q uses %s.", namesOf(aroundSymbols))
		} else if u, symbols := r.firstUseIn(keys, (*use).sharedLiterals); u != nil {
			add(Words, u, true, "A guess: the test %q has the changed text %s.", namesOf(symbols))
		} else if named >= 0 {
			add(Words, &r.uses[named], false, "A guess: the test %q is in a file named after %s.", path.Base(r.uses[named].code.Name))
		}
	}
	return touched
}

// sharedLiterals are such as the accessibility ids by which a UI test finds a view.
func (u *use) sharedLiterals() []symbol {
	return slices.DeleteFunc(slices.Clone(u.symbols), func(s symbol) bool { return s.role != mentioned || s.name[0] != '"' })
}

// firstUseIn gives the strongest use that has some of its chosen symbols among keys, and those symbols.
func (r *rankedFile) firstUseIn(keys []key, choose func(*use) []symbol) (*use, []symbol) {
	for i := range r.uses {
		symbols := slices.DeleteFunc(slices.Clone(choose(&r.uses[i])), func(s symbol) bool {
			_, found := slices.BinarySearch(keys, s.key)
			return !found
		})
		if len(symbols) > 0 {
			return &r.uses[i], symbols
		}
	}
	return nil, nil
}

// linesInTests says of each line, counted from 0, whether it is part of a test.
func linesInTests(tests []*scan.Test, lines int) []bool {
	inTest := make([]bool, lines)
	for _, test := range tests {
		for i := test.Line - 1; i < min(test.EndLine, lines); i++ {
			inTest[i] = true
		}
	}
	return inTest
}

// linksIn relies on a tree's links being in order of file.
func linksIn(tree *scan.Tree, name string) []scan.Link {
	start := sort.Search(len(tree.Links), func(i int) bool { return tree.Links[i].File >= name })
	end := sort.Search(len(tree.Links), func(i int) bool { return tree.Links[i].File > name })
	return tree.Links[start:end]
}
