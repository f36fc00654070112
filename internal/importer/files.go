package importer

import (
	"context"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"ctc-mcp/internal/near"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/specfile"
)

// fullSize is where a feature goes on in another file. It leaves room under the reader's limit for edits.
const fullSize = specfile.MaxFileSize / 2

// sharedKeys are the fields that a new file gives all its cases, if they agree.
var sharedKeys = []string{
	"collectionId", "team", "feature",
	"featureDescription", "backgroundDescription", "sectionHierarchy", "sectionDescription", "folder", "testRepo",
}

func noDefault(specfile.Field) bool { return false }

// place is what decides a case's file.
// Spellings that filters cannot tell apart share one.
type place struct{ team, feature string }

func placeOf(team, feature string) place {
	return place{near.Fold(norm.NFC.String(team)), near.Fold(norm.NFC.String(feature))}
}

// render works out the new bytes of each file. New cases join the file that their feature was imported to before.
func (p *planner) render(ctx context.Context, added, changed []*incoming, progress Progress) error {
	edits := map[string]*fileEdit{}
	editOf := func(file string) *fileEdit {
		if edits[file] == nil {
			edits[file] = &fileEdit{file: file}
		}
		return edits[file]
	}
	for _, c := range changed {
		editOf(c.file).changed = append(editOf(c.file).changed, c)
	}
	places, byPlace := groupByPlace(added)
	neighbours := p.neighbours()
	taken := map[string]bool{}
	for i, at := range places {
		if err := ctx.Err(); err != nil {
			return err
		}
		progress("Preparing the files", i, len(places))
		cases := byPlace[at]
		p.takeSample(cases)
		if beside := neighbours[at]; beside.Case != nil && p.hasRoom(beside.File, cases) {
			edit := editOf(beside.File)
			edit.added = append(edit.added, addition{beside, cases})
			continue
		}
		file := specfile.NewPath(cases[0].Team, cases[0].Feature)
		if err := p.checkNoLink(path.Dir(file)); err != nil {
			for _, c := range cases {
				p.refuse(c, err.Error())
			}
			continue
		}
		for len(cases) > 0 {
			cases = p.renderNew(p.freePath(file, taken), cases)
		}
	}
	for _, file := range slices.Sorted(maps.Keys(edits)) {
		p.apply(edits[file])
	}
	return ctx.Err()
}

func groupByPlace(cases []*incoming) (places []place, byPlace map[place][]*incoming) {
	byPlace = map[place][]*incoming{}
	for _, c := range cases {
		at := placeOf(c.Team, c.Feature)
		if byPlace[at] == nil {
			places = append(places, at)
		}
		byPlace[at] = append(byPlace[at], c)
	}
	return places, byPlace
}

// neighbour is a case that new cases of a feature are added beside, with the feature that it has in the specs after this import.
type neighbour struct {
	*spec.Case
	feature string
}

// neighbours gives each place the file with most of its cases, of those in which at least half of the imported cases are of that place.
// The export decides a case's place, since a feature may have been renamed on either side.
func (p *planner) neighbours() map[place]neighbour {
	type filePlace struct {
		file string
		place
	}
	inExport := make(map[*record]*incoming, len(p.cases))
	records := slices.DeleteFunc(slices.Clone(p.records), func(r *record) bool { return r.matched })
	for _, c := range p.cases {
		if c.record != nil {
			inExport[c.record], records = c, append(records, c.record)
		}
	}
	records = slices.DeleteFunc(records, func(r *record) bool { return r.current == nil })
	inFile, ofPlace := map[string]int{}, map[filePlace]int{}
	for _, r := range records {
		inFile[r.File]++
	}
	neighbours := map[place]neighbour{}
	for _, r := range records {
		at, beside := placeOf(specfile.FieldOf(r.current, "team").Text, r.current.Feature), neighbour{r.current, r.current.Feature}
		if c := inExport[r]; c != nil {
			if at = placeOf(c.Team, c.Feature); slices.ContainsFunc(c.edits, func(f specfile.Field) bool { return f.Key == "feature" }) {
				beside.feature = c.Feature
			}
		}
		ofPlace[filePlace{r.File, at}]++
		count, best := ofPlace[filePlace{r.File, at}], neighbours[at]
		if 2*count >= inFile[r.File] && (best.Case == nil || count >= ofPlace[filePlace{best.File, at}]) {
			neighbours[at] = beside
		}
	}
	return neighbours
}

func (p *planner) hasRoom(file string, cases []*incoming) bool {
	info, err := os.Stat(p.pathOf(file))
	if err != nil {
		return false
	}
	size := int(info.Size())
	for _, c := range cases {
		size += len(specfile.AppendCase(nil, specfile.CaseIndent, c.toWrite(noDefault)))
	}
	return size <= fullSize
}

// freePath never gives a file that exists, so nothing that people wrote is replaced.
func (p *planner) freePath(first string, taken map[string]bool) string {
	for n, file := 2, first; ; n++ {
		if key := strings.ToLower(file); !taken[key] {
			if taken[key] = true; !exists(p.pathOf(file)) {
				return file
			}
		}
		file = fmt.Sprintf("%s-%d.yaml", strings.TrimSuffix(first, ".yaml"), n)
	}
}

// checkNoLink refuses a path through a symbolic link, which may lead out of the specs folder, and which no reader follows.
func (p *Plan) checkNoLink(file string) error {
	for ; file != "."; file = path.Dir(file) {
		if info, err := os.Lstat(p.pathOf(file)); err == nil && info.Mode()&fs.ModeSymlink != 0 {
			return fmt.Errorf("%s is a symbolic link; put the real file or folder in its place", filepath.ToSlash(p.pathOf(file)))
		}
	}
	return nil
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// renderNew fills a new file, and gives the cases that did not fit.
func (p *planner) renderNew(file string, cases []*incoming) []*incoming {
	var defaults []specfile.Field
	for _, key := range sharedKeys {
		hash := cases[0].hashes[key]
		if hash != "" && !slices.ContainsFunc(cases, func(c *incoming) bool { return c.hashes[key] != hash }) {
			defaults = append(defaults, cases[0].field(key))
		}
	}
	isDefault := func(f specfile.Field) bool {
		return slices.ContainsFunc(defaults, func(d specfile.Field) bool { return d.Key == f.Key })
	}
	text := specfile.AppendHeader(nil, defaults)
	for ; len(cases) > 0; cases = cases[1:] {
		before := len(text)
		if p.files[file] != nil {
			text = append(text, '\n')
		}
		switch text = specfile.AppendCase(text, specfile.CaseIndent, cases[0].toWrite(isDefault)); {
		case len(text) <= fullSize:
			p.files[file], cases[0].file = text, file
		case p.files[file] != nil:
			return cases
		default:
			text = text[:before]
			p.refuse(cases[0], fmt.Sprintf("it is larger than %d MiB; shorten its text, or remove pasted pictures", fullSize>>20))
		}
	}
	return nil
}

// takeSample prefers a case that has steps.
func (p *planner) takeSample(cases []*incoming) {
	at := slices.IndexFunc(cases, func(c *incoming) bool { return len(c.When) > 0 && len(c.Then) > 0 })
	if p.Sample == "" || at >= 0 && !strings.Contains(p.Sample, "  then:\n") {
		p.Sample = string(specfile.AppendCase(nil, specfile.CaseIndent, cases[max(at, 0)].toWrite(noDefault)))
	}
}
