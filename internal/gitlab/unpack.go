package gitlab

import (
	"archive/tar"
	"bufio"
	"compress/gzip"
	"errors"
	"io"
	"path"
	"strings"
)

const (
	// tarEnding is the two empty blocks that end a tar file. The reader does not insist on them.
	tarEnding = 1024
	// tarOverhead is a generous size for one entry's header and padding.
	tarOverhead   = 1024
	maxAttributes = 1 << 20
)

// errNotAllKept says that an archive is sound, but larger than the caller would hold.
var errNotAllKept = errors.New("not every file was kept")

// maxArchiveSize bounds the stream itself, packed or not, whatever its headers claim.
func (c *collection) maxArchiveSize() int64 {
	return c.req.MaxTotalSize + tarOverhead*int64(c.maxEntries())
}

// unpacker reads the output of git archive.
type unpacker struct {
	files   *collection
	stream  *io.LimitedReader
	entries *tar.Reader
	// room is how many more bytes may be kept.
	room int64
	// folders says of each whether anything lies in it.
	folders map[string]bool
}

// unpack adds a gzipped tar file to files, keeping at most hold bytes of content.
func unpack(packed io.Reader, files *collection, hold int64) error {
	unzipped, err := gzip.NewReader(bufio.NewReaderSize(packed, 32<<10))
	if err != nil {
		return err
	}
	stream := &io.LimitedReader{R: unzipped, N: files.maxArchiveSize()}
	u := unpacker{files: files, stream: stream, entries: tar.NewReader(stream), room: hold, folders: map[string]bool{}}
	err = u.readAll()
	switch {
	case stream.N == 0:
		return errOverLimit
	case err != nil:
		return err
	case u.room < 0:
		return errNotAllKept
	}
	// Git has no empty folders: this is how a submodule looks.
	for folder, used := range u.folders {
		if !used {
			err = errors.Join(err, files.addSubmodule(folder))
		}
	}
	return err
}

func (u *unpacker) readAll() error {
	for {
		before := u.stream.N
		header, err := u.entries.Next()
		if errors.Is(err, io.EOF) {
			if before-u.stream.N < tarEnding {
				return io.ErrUnexpectedEOF
			}
			_, err = io.Copy(io.Discard, u.stream) // gzip's checksum comes last.
			return err
		}
		if err != nil && !errors.Is(err, tar.ErrInsecurePath) {
			return err
		}
		if err := u.readEntry(header); err != nil {
			return err
		}
		if _, err := io.Copy(io.Discard, u.entries); err != nil {
			return err
		}
	}
}

func (u *unpacker) readEntry(header *tar.Header) error {
	if header.Typeflag == tar.TypeXGlobalHeader {
		if commit, named := header.PAXRecords["comment"]; named && commit != u.files.req.Commit {
			return u.files.messages.incomplete("the archive was of another commit")
		}
		return nil
	}
	if err := u.files.grow(header.Size); err != nil {
		return err
	}
	name, err := u.admit(header)
	if name == "" {
		return err
	}
	for folder := path.Dir(name); folder != "." && !u.folders[folder]; folder = path.Dir(folder) {
		u.folders[folder] = true
	}
	switch header.Typeflag {
	case tar.TypeDir:
		if _, known := u.folders[name]; !known {
			u.folders[name] = false
		}
		return nil
	case tar.TypeReg:
		return u.readFile(name, header.Size)
	default:
		return u.files.addLink(name)
	}
}

// admit drops the folder that GitLab wraps round the project, whatever its name.
func (u *unpacker) admit(header *tar.Header) (string, error) {
	wrapper, name, _ := strings.Cut(strings.TrimSuffix(header.Name, "/"), "/")
	if wrapper == "" || wrapper == ".." {
		u.files.warnOfPath(header.Name)
		return "", nil
	}
	if name == "" {
		return "", nil
	}
	return u.files.admit(name)
}

func (u *unpacker) readFile(name string, size int64) error {
	switch {
	case path.Base(name) == ".gitattributes" && !u.files.req.Wanted(name):
		rules, err := io.ReadAll(io.LimitReader(u.entries, maxAttributes))
		u.files.exportIgnore = max(u.files.exportIgnore, exportRisk(string(rules), ""))
		return err
	case !u.files.req.takes(name):
		return nil
	case size > u.files.req.MaxFileSize:
		return u.files.add(u.files.oversizeFile(name, size))
	}
	if u.room -= size; u.room < 0 {
		return u.files.add(File{Path: name})
	}
	data := make([]byte, size)
	if _, err := io.ReadFull(u.entries, data); err != nil {
		return err
	}
	return u.files.add(regularFile(name, data))
}
