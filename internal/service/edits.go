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
	Notes []string `json:"notes,omitempty"`
	// Failures name the markers and files that cannot take a pin.
	Failures []string    `json:"failures,omitempty"`
	Source   spec.Source `json:"source,omitzero"`
}

func (r *EditReply) add(edits []marker.Edit, names fileNames) {
	for _, edit := range edits {
		r.Markers, r.Files = r.Markers+edit.Markers, append(r.Files, FileEdit{edit, edit.Diff(names.of(edit.Root, edit.File))})
	}
}

// carryOut lists the edits and, if asked, writes all of them or none.
func (r *EditReply) carryOut(edits []marker.Edit, names fileNames, write bool) error {
	r.Files = []FileEdit{}
	r.add(edits, names)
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

// inRoot is the text of an error that names a file from its root.
func (n fileNames) inRoot(root string, err error) string {
	if n.roots > 1 {
		return "in " + root + ": " + err.Error()
	}
	return err.Error()
}
