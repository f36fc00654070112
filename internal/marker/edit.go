// Package marker writes markers and pins into test source, and changes no other byte.
package marker

import (
	"bytes"
	"errors"
	"fmt"
	"os"

	"ctc-mcp/internal/atomicfile"
)

// Edit is a change to one file that has been planned and checked, but not yet written.
type Edit struct {
	// Root is the root's name, and File the path from it, with slashes.
	Root string `json:"root"`
	File string `json:"file"`
	// Markers counts the markers that are added, or whose pin is added or renewed.
	Markers int `json:"markers"`

	path          string
	before, after []byte
	// changes are in order, with offsets into the decoded text.
	changes []change
}

// Apply writes the edits, each atomically. It writes none if a file has changed since it was read,
// and undoes the others if one cannot be written.
func Apply(edits []Edit) error {
	for _, e := range edits {
		if err := e.expect(e.before); err != nil {
			return err
		}
	}
	for i, e := range edits {
		if err := e.replace(e.before, e.after); err != nil {
			for _, done := range edits[:i] {
				if undoErr := done.replace(done.after, done.before); undoErr != nil {
					err = errors.Join(err, fmt.Errorf("%s keeps its new markers, as they could not be taken out again: %w", done.File, undoErr))
				}
			}
			return err
		}
	}
	return nil
}

func (e Edit) expect(want []byte) error {
	got, err := os.ReadFile(e.path)
	if err != nil {
		return fmt.Errorf("%s can no longer be read: %w; run the command again", e.File, err)
	}
	if !bytes.Equal(got, want) {
		return fmt.Errorf("%s has changed since it was read; run the command again", e.File)
	}
	return nil
}

func (e Edit) replace(old, data []byte) error {
	if err := e.expect(old); err != nil {
		return err
	}
	if err := atomicfile.Write(e.path, data, 0o644); err != nil {
		return fmt.Errorf("%s cannot be written: %w; check that its folder is writable and the disk is not full", e.File, err)
	}
	return nil
}
