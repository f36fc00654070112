package specstore

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"
	"time"

	"ctc-mcp/internal/cache"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/specfile"
)

const folderHint = "name the specs folder, or a checkout that holds specs/"

func (s *Store) serveFolder(dir string) {
	absolute, err := filepath.Abs(dir)
	if err != nil {
		absolute = dir
	}
	store := cache.New(s.settings.CacheDir, "dir "+filepath.Base(absolute), absolute, s.log)
	from := newFolderSource(dir)
	from.offline = s.settings.Offline
	s.serve(from, spec.FromDir, store, cache.Key{Path: absolute})
}

// ErrNoSpecFile says that a folder exists, and has nothing to read.
var ErrNoSpecFile = errors.New("no spec file (.yaml or .yml)")

// FindFolder gives the specs folder that dir is, or that it holds as a checkout.
func FindFolder(dir string) (string, error) { return newFolderSource(dir).specsFolder() }

// ReadFolder reads a specs folder, or the one in a checkout, without the cache.
func ReadFolder(ctx context.Context, dir string) (set *spec.Set, specsDir string, err error) {
	found, err := newFolderSource(dir).head(ctx)
	if err != nil {
		return nil, "", err
	}
	got, err := found.fetch(ctx, transfer{})
	if err != nil {
		return nil, "", err
	}
	set, err = load(ctx, got.files)
	return set, found.local.dir, err
}

// SourceOf describes a specs folder that ReadFolder has found.
func SourceOf(ctx context.Context, specsDir string) spec.Source {
	return spec.Source{Kind: spec.FromDir, Commit: new(checkoutReader).read(ctx, specsDir).commit}
}

// folderSource is a specs folder on this machine, or a checkout holding one.
type folderSource struct {
	dir      string
	checkout *checkoutReader
	// offline keeps a partial clone from fetching what its history lacks.
	offline bool
}

func newFolderSource(dir string) folderSource {
	return folderSource{dir: dir, checkout: &checkoutReader{}}
}

func (s folderSource) head(ctx context.Context) (head, error) {
	dir, err := s.specsFolder()
	if err != nil {
		return head{}, err
	}
	began := time.Now()
	read := make(chan checkoutState, 1)
	go func() { read <- s.checkout.read(ctx, dir) }()
	entries, emptyFolders, err := walk(ctx, dir)
	checkout := <-read
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return head{}, err
	}
	entries = append(entries, checkout.absent(dir, emptyFolders)...)
	if !slices.ContainsFunc(entries, func(e entry) bool { return !e.isExtra() }) {
		return head{}, fmt.Errorf("the folder %s holds %w; %s", dir, ErrNoSpecFile, folderHint)
	}
	return head{
		commit: fingerprint(entries, began), local: localFolder{dir, checkout.commit},
		fetch: func(ctx context.Context, _ transfer) (download, error) { return readAll(ctx, dir, entries) },
	}, nil
}

func readAll(ctx context.Context, dir string, entries []entry) (download, error) {
	files := make([]file, len(entries))
	var incomplete atomic.Bool
	err := inParallel(ctx, len(entries), func(i int) {
		var err error
		if files[i], err = entries[i].read(dir); err != nil && entries[i].isExtra() {
			files[i] = file{path: entries[i].path}
		} else if err != nil {
			files[i] = file{path: entries[i].path, skipped: unreadable(err)}
			// Fixing a permission changes the file's stamp, but any other error may pass without a trace.
			if !errors.Is(err, fs.ErrPermission) {
				incomplete.Store(true)
			}
		}
	})
	return download{files: files, incomplete: incomplete.Load()}, err
}

func (s folderSource) specsFolder() (string, error) {
	inner := filepath.Join(s.dir, "specs")
	if info, err := os.Stat(inner); err == nil && info.IsDir() {
		return inner, nil
	}
	switch info, err := os.Stat(s.dir); {
	case errors.Is(err, fs.ErrNotExist):
		return "", fmt.Errorf("the specs folder %s does not exist; %s", s.dir, folderHint)
	case err != nil:
		return "", fmt.Errorf("the specs folder %s cannot be opened: %w; %s", s.dir, problem.Cause(err), folderHint)
	case !info.IsDir():
		return "", fmt.Errorf("%s is a file, not a folder; %s", s.dir, folderHint)
	}
	return filepath.Clean(s.dir), nil
}

// fingerprint stands in for a commit. It is empty when a file was written so lately that a further
// edit could leave its stamp unchanged, so the next check reads the files again.
func fingerprint(entries []entry, walked time.Time) string {
	sum := sha256.New()
	var line []byte
	for _, e := range entries {
		if !e.stamp.Settled(walked) {
			return ""
		}
		line = append(append(line[:0], e.path...), 0)
		line = append(append(line, e.skipped...), 0)
		for _, n := range [...]uint64{uint64(e.stamp.Size), uint64(e.stamp.Modified), uint64(e.stamp.Changed), e.stamp.Inode} {
			line = binary.LittleEndian.AppendUint64(line, n)
		}
		sum.Write(line)
	}
	return hex.EncodeToString(sum.Sum(nil)[:digestSize])
}

func (e entry) read(dir string) (file, error) {
	if e.skipped != "" {
		return file{path: e.path, skipped: e.skipped}, nil
	}
	handle, info, err := cache.OpenRegular(filepath.Join(dir, e.path))
	if err != nil {
		return file{}, err
	}
	defer handle.Close()
	if info.Size() > specfile.MaxFileSize {
		return file{path: e.path, skipped: skippedForSize}, nil
	}
	data := make([]byte, info.Size())
	// A file that shrinks meanwhile has a new stamp, so the next check reads it again.
	n, err := io.ReadFull(handle, data)
	if err != nil && !errors.Is(err, io.ErrUnexpectedEOF) && !errors.Is(err, io.EOF) {
		return file{}, err
	}
	return file{path: e.path, data: data[:n]}, nil
}

func unreadable(err error) string {
	return fmt.Sprintf("It cannot be read: %v. Check its permissions.", problem.Cause(err))
}
