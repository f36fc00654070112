package setup

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"ctc-mcp/internal/atomicfile"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/textfile"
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
	folderMode := fs.FileMode(0o777)
	if c.secret {
		folderMode = 0o700
	}
	if err := os.MkdirAll(filepath.Dir(c.Path), folderMode); err != nil {
		return c.cannotWrite(err)
	}
	var readErr error
	err := atomicfile.Update(c.Path, c.mode, func() ([]byte, error) {
		if readErr = c.checkUnchanged(); readErr != nil {
			return nil, readErr
		}
		// Before the secret goes in, since the new file takes the old one's mode.
		if c.secret {
			if err := os.Chmod(c.Path, c.mode); err != nil && !errors.Is(err, fs.ErrNotExist) {
				return nil, err
			}
		}
		return c.after, nil
	})
	if c.Written = err == nil; err == nil || readErr != nil {
		return err
	}
	return c.cannotWrite(err)
}

func (c *Change) checkUnchanged() error {
	current, err := readIfThere(c.Path)
	// Another run of init may have made the same change.
	if err == nil && !bytes.Equal(current, c.before) && !bytes.Equal(current, c.after) {
		return fmt.Errorf("%s was changed by another program just now, and is left as it is; run init again", c.Path)
	}
	return err
}

func (c *Change) cannotWrite(err error) error {
	return fmt.Errorf("cannot write %s: %w; check that you may write to it and to its folder", c.Path, problem.Cause(err))
}

// copyOf is the change that puts this program at path.
func copyOf(executable, path string) (*Change, error) {
	program, err := os.ReadFile(executable)
	if err != nil {
		return nil, fmt.Errorf("this program cannot read its own file: %w; install it, and run init again", err)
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
		return nil, fmt.Errorf("%s is not an ordinary file; move it away, or name another", path)
	}
	data, err := textfile.ReadFile(path, textfile.MaxSize)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("cannot read %s: %w; make it a file that you may read", path, problem.Cause(err))
	}
	return data, nil
}
