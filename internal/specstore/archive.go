package specstore

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"ctc-mcp/internal/cache"
	"ctc-mcp/internal/specfile"
)

const digestSize = 16

// errLost says that a copy's archive is missing or damaged, so only its source can bring it back.
var errLost = errors.New("the cached copy of the specs was lost while it was being read; try again")

// digestOf names a copy by its content. Archives are checked against it, so the formula is part of the cache's format.
func digestOf(files []file) string {
	sum := sha256.New()
	for _, f := range files {
		fmt.Fprintf(sum, "%d %d %d\n%s%s", len(f.path), len(f.skipped), len(f.data), f.path, f.skipped)
		sum.Write(f.data)
	}
	return hex.EncodeToString(sum.Sum(nil)[:digestSize])
}

func sizeOf(files []file) (size int) {
	for _, f := range files {
		size += len(f.data)
	}
	return size
}

// writeArchive stores files as a zip. A skipped file is an empty entry with the reason as its comment.
// The zip's own comment says what was fetched, in case the manifest is lost.
func writeArchive(w io.Writer, files []file, label cache.Record) error {
	archive := zip.NewWriter(w)
	packer, err := flate.NewWriter(io.Discard, flate.BestSpeed)
	if err != nil {
		return err
	}
	archive.RegisterCompressor(zip.Deflate, func(out io.Writer) (io.WriteCloser, error) {
		packer.Reset(out)
		return packer, nil
	})
	for _, f := range files {
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: f.path, Comment: f.skipped, Method: zip.Deflate})
		if err != nil {
			return err
		}
		if _, err := entry.Write(f.data); err != nil {
			return err
		}
	}
	// Only an outsize warning could overflow the comment, and then the archive does without.
	_ = archive.SetComment(cache.Label(label))
	return archive.Close()
}

// readArchive gives a copy's files, or errLost. It discards a damaged archive, so that the next check fetches it again.
func (s *Store) readArchive(digest string) ([]file, error) {
	files, err := s.unpackStored(digest)
	switch {
	case err == nil:
		return files, nil
	case errors.Is(err, cache.ErrDamaged):
		s.log.Warn("A copy of the specs in the cache is damaged, and was removed.", "digest", digest)
		s.store.Discard(cache.ArchiveName(digest))
	case !errors.Is(err, fs.ErrNotExist):
		s.log.Warn("A copy of the specs in the cache cannot be read.", "cause", err)
	}
	return nil, errLost
}

func (s *Store) unpackStored(digest string) ([]file, error) {
	data, err := s.store.ReadAll(cache.ArchiveName(digest))
	if err != nil {
		return nil, err
	}
	files, ok := unpack(data)
	if !ok || digestOf(files) != digest {
		return nil, cache.ErrDamaged
	}
	return files, nil
}

func unpack(data []byte) (files []file, ok bool) {
	// The names never become paths, so zip.ErrInsecurePath does not matter.
	archive, _ := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if archive == nil {
		return nil, false
	}
	var total uint64
	for _, entry := range archive.File {
		if total += entry.UncompressedSize64; entry.UncompressedSize64 > specfile.MaxFileSize || total > specfile.MaxTotalSize {
			return nil, false
		}
		content, err := entry.Open()
		if err != nil {
			return nil, false
		}
		f := file{path: entry.Name, skipped: entry.Comment, data: make([]byte, entry.UncompressedSize64)}
		_, err = io.ReadFull(content, f.data)
		if errors.Join(err, content.Close()) != nil {
			return nil, false
		}
		files = append(files, f)
	}
	return files, true
}
