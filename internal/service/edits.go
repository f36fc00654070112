package service

import (
	"ctc-mcp/internal/marker"
	"ctc-mcp/internal/spec"
)

// FileEdit is a change to one source file.
type FileEdit struct {
	marker.Edit
	Diff string `json:"diff"`
}

// EditReply is what was changed in source files, or would be.
type EditReply struct {
	// Markers counts those that are added, or whose pin is added or renewed.
	Markers int        `json:"markers"`
	Files   []FileEdit `json:"files"`
	Written bool       `json:"written"`
	// Notes say what was left alone, and why.
	Notes  []string    `json:"notes,omitempty"`
	Source spec.Source `json:"source,omitzero"`
}

func (r *EditReply) carryOut(edits []marker.Edit, names fileNames, write bool) error {
	r.Files = []FileEdit{}
	for _, edit := range edits {
		r.Markers, r.Files = r.Markers+edit.Markers, append(r.Files, FileEdit{edit, edit.Diff(names.of(edit.Root, edit.File))})
	}
	if !write {
		return nil
	}
	r.Written = true
	return marker.Apply(edits)
}

// fileNames names source files for people: from their root, and with its name when there are several.
type fileNames struct{ roots int }

func (n fileNames) of(root, file string) string {
	if n.roots > 1 {
		return root + "/" + file
	}
	return file
}
