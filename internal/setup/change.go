package setup

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"ctc-mcp/internal/atomicfile"
	"ctc-mcp/internal/jsonc"
	"ctc-mcp/internal/problem"
)

const ownerOnly fs.FileMode = 0o600

// Change is one file that init would write.
type Change struct {
	Path string `json:"file"`
	// Diff shows the change without any secret. It is empty when there is nothing to do.
	Diff    string `json:"diff,omitempty"`
	Written bool   `json:"written"`

	before, after []byte
	// mode is for a new file. A secret one gets it even if it exists.
	mode   fs.FileMode
	secret bool
}

// apply writes the file, unless someone else has since the change was planned.
func (c *Change) apply() error {
	if c.Diff == "" {
		return nil
	}
	current, err := readIfThere(c.Path)
	if err != nil {
		return err
	}
	if !bytes.Equal(current, c.before) {
		return fmt.Errorf("%s was changed by another program just now, and is left as it is. Run init again.", c.Path)
	}
	if err := c.write(); err != nil {
		return fmt.Errorf("%s cannot be written: %w. Check that you may write to it and to its folder.", c.Path, problem.Cause(err))
	}
	c.Written = true
	return nil
}

func (c *Change) write() error {
	folderMode := fs.FileMode(0o755)
	if c.secret {
		folderMode = 0o700
		// Before the secret goes in, since the new file takes the old one's mode.
		if err := os.Chmod(c.Path, c.mode); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	if err := os.MkdirAll(filepath.Dir(c.Path), folderMode); err != nil {
		return err
	}
	return atomicfile.Write(c.Path, c.after, c.mode)
}

// draft is a JSON file being edited in memory.
type draft struct {
	*jsonc.Document
	path   string
	before []byte
	// written holds the values that init put in, which are the only ones that a diff may show.
	written map[string]bool
	// err is the first edit that failed.
	err error
}

func openDraft(path string) (*draft, error) {
	before, err := readIfThere(path)
	if err != nil {
		return nil, err
	}
	document, err := jsonc.Parse(path, before)
	if err != nil {
		return nil, err
	}
	return &draft{Document: document, path: path, before: before, written: map[string]bool{}}, nil
}

// set edits the draft. shown are the texts in value that are no secret.
func (d *draft) set(value any, path []string, shown ...string) {
	for _, text := range shown {
		d.written[text] = true
	}
	if d.err == nil {
		d.err = d.Set(value, path...)
	}
}

func (d *draft) change(mode fs.FileMode, secret bool) (*Change, error) {
	if d.err != nil {
		return nil, d.err
	}
	after, err := d.Bytes()
	if err != nil {
		return nil, fmt.Errorf("%s: %w. Save the file as UTF-8.", d.path, err)
	}
	original, err := jsonc.Parse(d.path, d.before)
	if err != nil {
		return nil, err
	}
	diff := jsonc.Diff(original, d.Document, func(value string) bool { return d.written[value] })
	return &Change{Path: d.path, Diff: diff, before: d.before, after: after, mode: mode, secret: secret}, nil
}

// copyOf is the change that puts this program at path.
func copyOf(executable, path string) (*Change, error) {
	program, err := os.ReadFile(executable)
	if err != nil {
		return nil, fmt.Errorf("This program cannot read its own file: %w. Install it, and run init again.", err)
	}
	before, err := readIfThere(path)
	if err != nil {
		return nil, err
	}
	change := &Change{Path: path, before: before, after: program, mode: 0o755}
	if !bytes.Equal(before, program) {
		change.Diff = fmt.Sprintf("+++ %s\n+(a copy of this program)\n", path)
	}
	return change, nil
}

// readIfThere refuses a pipe, on which it could wait for ever, and a device, which must never be replaced.
func readIfThere(path string) ([]byte, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not an ordinary file. Move it away, or name another.", path)
	}
	data, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s cannot be read: %w. Make it a file that you may read.", path, problem.Cause(err))
	}
	return data, nil
}
