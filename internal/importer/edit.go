package importer

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/specfile"
	"ctc-mcp/internal/textfile"
)

// fileEdit is all that happens to a file that exists.
type fileEdit struct {
	file    string
	changed []*incoming
	added   []addition
}

// addition is cases to add to the list that holds another.
type addition struct {
	beside neighbour
	cases  []*incoming
}

// apply edits a file wholly or not at all.
func (p *planner) apply(edit *fileEdit) {
	text, err := edit.result(p.pathOf(edit.file))
	if err == nil {
		p.files[edit.file] = text
	}
	for _, c := range edit.cases() {
		if c.file = edit.file; err != nil {
			p.refuse(c, fmt.Sprintf("cannot edit %s: %v", edit.file, problem.Cause(err)))
		}
	}
}

func (f *fileEdit) cases() []*incoming {
	cases := slices.Clone(f.changed)
	for _, a := range f.added {
		cases = append(cases, a.cases...)
	}
	return cases
}

func (f *fileEdit) result(path string) ([]byte, error) {
	data, err := textfile.ReadFile(path, specfile.MaxFileSize)
	if err != nil {
		return nil, err
	}
	before := specfile.ReadText(f.file, data)
	editor, err := specfile.NewEditor(data, before.Cases)
	if err != nil {
		return nil, err
	}
	shared := f.sharedEdits(editor, before.Cases)
	for _, c := range f.changed {
		for _, field := range c.edits {
			set := editor.Set
			if _, isShared := shared[field.Key]; isShared {
				set = editor.SetDefault
			}
			if err := set(c.record.current.Line, field); err != nil {
				return nil, err
			}
		}
	}
	for _, a := range f.added {
		if err := editor.Append(a.beside.Line, a.fields(editor, shared)); err != nil {
			return nil, err
		}
	}
	data = editor.Bytes()
	return data, f.verify(before, specfile.ReadText(f.file, data))
}

// fields gives what to write for each case. They take their neighbour's feature, which may have been renamed by hand.
func (a addition) fields(editor *specfile.Editor, shared map[string]specfile.Field) [][]specfile.Field {
	isDefault := func(f specfile.Field) bool {
		if edit, isShared := shared[f.Key]; isShared {
			return hashOf(edit) == hashOf(f)
		}
		return slices.Contains(sharedKeys, f.Key) && editor.Default(a.beside.Line, f.Key) == f.Text
	}
	var cases [][]specfile.Field
	for _, c := range a.cases {
		feature := &c.fields[slices.IndexFunc(c.fields, func(f specfile.Field) bool { return f.Key == "feature" })]
		if feature.Text = a.beside.feature; c.noFeature {
			c.hashes["feature"] = hashOf(*feature)
		}
		cases = append(cases, c.toWrite(isDefault))
	}
	return cases
}

// sharedEdits finds the edits that every case of the file gets in place of a default, such as a feature's new name.
func (f *fileEdit) sharedEdits(editor *specfile.Editor, all []spec.Case) map[string]specfile.Field {
	shared := map[string]specfile.Field{}
	if len(f.changed) == 0 || len(f.changed) != len(all) {
		return shared
	}
	for _, field := range f.changed[0].edits {
		if !slices.ContainsFunc(f.changed, func(c *incoming) bool {
			same := func(other specfile.Field) bool { return other.Key == field.Key && hashOf(other) == hashOf(field) }
			return !slices.ContainsFunc(c.edits, same) || !editor.Inherits(c.record.current.Line, field.Key)
		}) {
			shared[field.Key] = field
		}
	}
	return shared
}

var errSideEffect = errors.New("the edit would change more than it should; write out the anchors and aliases there, or edit it by hand")

// verify checks that the file reads as it did, but for the edits and the new cases.
func (f *fileEdit) verify(before, after *spec.Set) error {
	if len(after.LeftOut) > len(before.LeftOut) || len(after.Cases) != len(before.Cases)+len(f.cases())-len(f.changed) {
		return errSideEffect
	}
	byID := make(map[string]*spec.Case, len(after.Cases))
	for i := range after.Cases {
		byID[after.Cases[i].ID] = &after.Cases[i]
	}
	edited := map[int]*incoming{}
	for _, c := range f.changed {
		edited[c.record.current.Line] = c
	}
	for i := range before.Cases {
		was, id := &before.Cases[i], before.Cases[i].ID
		want := map[string]specfile.Field{}
		for _, key := range slices.AppendSeq(slices.Clone(ourKeys), maps.Keys(was.Extra)) {
			want[key] = specfile.FieldOf(was, key)
		}
		if c := edited[was.Line]; c != nil {
			if id = c.id; id != was.ID {
				delete(want, "collectionId") // it may follow from the id
			}
			for _, field := range c.edits {
				if want[field.Key] = field; field.IsEmpty() {
					delete(want, field.Key) // the reader may have a default for it
				}
			}
		}
		for key, field := range want {
			if byID[id] == nil || hashOf(specfile.FieldOf(byID[id], key)) != hashOf(field) {
				return errSideEffect
			}
		}
	}
	return nil
}
