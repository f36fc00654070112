// Package marker writes markers and pins into test source, and changes no other byte.
package marker

import (
	"bytes"
	"errors"
	"fmt"

	"ctc-mcp/internal/atomicfile"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/repo"
	"ctc-mcp/internal/textfile"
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

// Apply writes the edits, each atomically. It writes none if a file is read-only or has changed since it was read,
// and undoes the others if one cannot be written.
func Apply(edits []Edit) error {
	for _, e := range edits {
		if err := e.expect(e.before); err != nil {
			return err
		}
		if err := atomicfile.CheckWritable(e.path); err != nil {
			return cannotWrite(e.File, err)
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
	got, err := readSource(e.path, e.File)
	if err == nil && !bytes.Equal(got, want) {
		return fmt.Errorf("%s has changed since it was read; run the command again", e.File)
	}
	return err
}

func (e Edit) replace(old, data []byte) error {
	return update(e.path, e.File, func() ([]byte, error) { return data, e.expect(old) })
}

// update is atomicfile.Update with errors that call the file name.
func update(path, name string, change func() ([]byte, error)) error {
	var changeErr error
	err := atomicfile.Update(path, 0o666, func() (data []byte, _ error) {
		data, changeErr = change()
		return data, changeErr
	})
	if err == nil || changeErr != nil {
		return err
	}
	return cannotWrite(name, err)
}

func cannotWrite(name string, err error) error {
	advice := "check that its folder is writable and the disk is not full"
	if errors.Is(err, atomicfile.ErrReadOnly) {
		advice = "make it writable, and run the command again"
	}
	return fmt.Errorf("cannot write %s: %w; %s", name, problem.Cause(err), advice)
}

func readSource(path, name string) ([]byte, error) {
	data, err := textfile.ReadFile(path, repo.MaxSourceSize)
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w; check that it is still there", name, problem.Cause(err))
	}
	return data, nil
}
