package specstore

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"path/filepath"

	"ctc-mcp/internal/cache"
	"ctc-mcp/internal/demo"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/specfile"
	"ctc-mcp/internal/textfile"
)

// ReadFile gives the bytes of one of a copy's spec files, named as a case names it.
func (s *Store) ReadFile(c *Copy, path string) ([]byte, error) {
	switch {
	case c.Source.Kind == spec.FromDemo:
		return fs.ReadFile(demo.Specs(), path)
	case c.Dir != "":
		return textfile.ReadFile(filepath.Join(c.Dir, filepath.FromSlash(path)), specfile.MaxFileSize)
	}
	data, err := s.store.ReadAll(cache.ArchiveName(c.Digest))
	if err != nil {
		return nil, errLost
	}
	// The names never become paths, so zip.ErrInsecurePath does not matter.
	archive, _ := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if archive == nil {
		return nil, errLost
	}
	for _, entry := range archive.File {
		if entry.Name == path {
			content, err := entry.Open()
			if err != nil {
				return nil, err
			}
			defer content.Close()
			return textfile.ReadAll(content, specfile.MaxFileSize)
		}
	}
	return nil, fs.ErrNotExist
}
