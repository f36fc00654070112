package importer

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"ctc-mcp/internal/atomicfile"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/textfile"
)

// WithLock makes a specs folder if need be, and calls run while no other import writes there.
// run must read the specs too, or two imports would give out the same ids and replace each other's files.
func WithLock(dir string, run func() error) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return fmt.Errorf("cannot make the folder %s: %w; name another with --into", dir, problem.Cause(err))
	}
	ran := false
	// Update locks the folder of a file, and writes none when it is given no data.
	err := atomicfile.Update(filepath.Join(dir, "import.lock"), 0o644, func() ([]byte, error) {
		ran = true
		return nil, run()
	})
	if err != nil && !ran {
		return fmt.Errorf("cannot import into %s: %w; try again when the other import has ended", dir, problem.Cause(err))
	}
	return err
}

// Write saves the files that change, each whole or not at all, and then the records.
func (p *Plan) Write(ctx context.Context, progress Progress) error {
	// Most of a write is waiting for the disk, which serves many at once.
	const writers = 16
	group, stopped := errgroup.WithContext(ctx)
	group.SetLimit(writers)
	p.sweep()
	var done atomic.Int64
	for file, text := range p.files {
		group.Go(func() error {
			if err := stopped.Err(); err != nil {
				return err
			}
			progress("Writing the files", int(done.Add(1)), len(p.files))
			return p.writeFile(file, text)
		})
	}
	if err := group.Wait(); err != nil || p.Read == 0 {
		return err
	}
	// Git may have given the file other line ends.
	if saved, err := textfile.ReadFile(p.pathOf(statePath), textfile.MaxSize); err == nil && bytes.Equal(textfile.UnixLines(saved), p.state) {
		return nil
	}
	return p.writeFile(statePath, p.state)
}

// sweep removes the temporary files of a run that was killed. They lie beside the files that it did not finish.
func (p *Plan) sweep() {
	folders := map[string]bool{filepath.Dir(p.pathOf(statePath)): true}
	for file := range p.files {
		folders[filepath.Dir(p.pathOf(file))] = true
	}
	for folder := range folders {
		entries, _ := os.ReadDir(folder) // most do not exist yet
		for _, entry := range entries {
			if strings.HasPrefix(entry.Name(), atomicfile.TempPrefix) {
				_ = os.Remove(filepath.Join(folder, entry.Name()))
			}
		}
	}
}

func (p *Plan) writeFile(file string, data []byte) error {
	path := p.pathOf(file)
	err := os.MkdirAll(filepath.Dir(path), 0o755)
	if err == nil {
		err = atomicfile.Write(path, data, 0o644)
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w; fix that and import again, which finishes the work", path, problem.Cause(err))
	}
	return nil
}
