// Package cache keeps bytes on disk for several processes at once: files named by content, the
// manifest that says which are current, the lock and the sweep. It knows nothing of specs.
//
// Every file is replaced whole, so correctness never rests on a lock. What the disk refuses is kept
// in memory instead. docs/cache.md describes the format.
package cache

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"ctc-mcp/internal/atomicfile"
)

const (
	// formatFolder changes only if a release can no longer read what earlier ones wrote.
	formatFolder = "v1"

	folderMode fs.FileMode = 0o700
	fileMode   fs.FileMode = 0o600

	archiveSuffix = ".zip"
	indexSuffix   = ".idx"
)

// ArchiveName is the file that holds a copy as it was fetched.
func ArchiveName(digest string) string { return digest + archiveSuffix }

// IndexName is the file that one build of the program derives from a copy.
func IndexName(digest, build string) string { return digest + "." + build + indexSuffix }

// digestOf is the copy that a file belongs to, if any.
func digestOf(name string) (digest string, ok bool) {
	digest, _, _ = strings.Cut(name, ".")
	return digest, isDigest(digest) && (strings.HasSuffix(name, archiveSuffix) || strings.HasSuffix(name, indexSuffix))
}

func isDigest(s string) bool { return s != "" && strings.Trim(s, "0123456789abcdef") == "" }

// Store is the cache folder of one project or local folder. It is safe for concurrent use.
type Store struct {
	dir    string
	log    *slog.Logger
	warned sync.Once

	mu sync.Mutex
	// memory holds what could not be written. A nil value hides a bad file that could not be removed.
	memory map[string][]byte
	// refusal is the last write that the disk refused.
	refusal error
}

// New names a store under root, without touching the disk. The label is for people, and the identity
// tells stores apart. With no root, everything stays in memory.
func New(root, label, identity string, log *slog.Logger) *Store {
	s := &Store{log: log, memory: map[string][]byte{}}
	if root != "" {
		sum := sha256.Sum256([]byte(identity))
		s.dir = filepath.Join(root, formatFolder, slug(label)+"-"+hex.EncodeToString(sum[:6]))
	}
	return s
}

// slug makes a name that every file system accepts.
func slug(label string) string {
	words := strings.FieldsFunc(strings.ToLower(label), func(r rune) bool {
		return (r < 'a' || r > 'z') && (r < '0' || r > '9')
	})
	name := strings.Join(words, "-")
	return name[:min(len(name), 60)]
}

// Dir is the store's folder, which may not exist. It is empty for a store in memory.
func (s *Store) Dir() string { return s.dir }

func (s *Store) path(name string) string { return filepath.Join(s.dir, name) }

// File is an open file of a store. It stays readable when the file is replaced or removed.
type File struct {
	io.ReaderAt
	io.Closer
	Size int64
}

// Open opens a file. The caller closes it.
func (s *Store) Open(name string) (*File, error) {
	data, inMemory := s.inMemory(name)
	if data != nil {
		return &File{ReaderAt: bytes.NewReader(data), Closer: io.NopCloser(nil), Size: int64(len(data))}, nil
	}
	if inMemory || s.dir == "" {
		return nil, fs.ErrNotExist
	}
	file, info, err := OpenRegular(s.path(name))
	if err != nil {
		return nil, err
	}
	return &File{ReaderAt: file, Closer: file, Size: info.Size()}, nil
}

// Has says whether a file is there, sound or not.
func (s *Store) Has(name string) bool {
	data, _ := s.inMemory(name)
	return data != nil || s.onDisk(name)
}

func (s *Store) inMemory(name string) (data []byte, ok bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	data, ok = s.memory[name]
	return data, ok
}

func (s *Store) onDisk(name string) bool {
	if _, inMemory := s.inMemory(name); inMemory || s.dir == "" {
		return false
	}
	info, err := os.Stat(s.path(name))
	return err == nil && info.Mode().IsRegular()
}

// Put stores what fill writes. If the disk refuses it, fill runs again into memory, so the only errors are fill's own.
func (s *Store) Put(name string, fill func(io.Writer) error) error {
	refusal := s.Write(name, fill)
	if refusal == nil {
		return nil
	}
	buffer := bytes.NewBuffer([]byte{})
	if err := fill(buffer); err != nil {
		return err
	}
	s.warn(refusal)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.memory[name] = buffer.Bytes()
	return nil
}

var errNoFolder = errors.New("there is no cache folder")

// Write stores what fill writes on disk, or fails and changes nothing.
func (s *Store) Write(name string, fill func(io.Writer) error) error {
	if err := s.makeFolder(); err != nil {
		return err
	}
	if err := atomicfile.Stream(s.path(name), fileMode, fill); err != nil {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.memory, name)
	return nil
}

func (s *Store) makeFolder() error {
	if s.dir == "" {
		return errNoFolder
	}
	return os.MkdirAll(s.dir, folderMode)
}

// Flush tries again to write files that are only in memory.
func (s *Store) Flush(names ...string) {
	for _, name := range names {
		if data, _ := s.inMemory(name); data != nil {
			s.warn(s.Write(name, writing(data)))
		}
	}
}

func writing(data []byte) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	}
}

// Discard removes a damaged file, or hides it from this process if it cannot be removed.
func (s *Store) Discard(name string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.memory, name)
	if s.dir != "" && os.RemoveAll(s.path(name)) != nil {
		s.memory[name] = nil
	}
}

// warn says, once, that the disk refused a write.
func (s *Store) warn(err error) {
	if err == nil || s.dir == "" {
		return
	}
	s.mu.Lock()
	s.refusal = err
	s.mu.Unlock()
	s.warned.Do(func() {
		s.log.Warn("The cache cannot be written, so this process keeps the specs in memory. "+
			"Free some space, or set CTC_CACHE_DIR to a folder you can write to.", "cause", err)
	})
}
