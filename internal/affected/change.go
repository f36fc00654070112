package affected

import (
	"bytes"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"ctc-mcp/internal/git"
	"ctc-mcp/internal/textfile"
)

// Change is the files that differ from a commit, or those that the user named.
type Change struct {
	// Base is the commit. It is empty for named files.
	Base  string
	Files []*File
	// Unread counts the files that are known only by name, because the change or the file is too large or cannot be read.
	Unread   int
	Branch   string
	Messages []git.Message
}

// File is one changed file.
type File struct {
	// Dir is an absolute folder. Name is from there, with slashes, and so is OldName, which is set if the file was moved.
	Dir, Name, OldName string
	// NoQuotes keeps the file's literals out of the reasons.
	NoQuotes bool
	// before and after are the text with Unix line ends. Both are empty if the file is binary or was not read.
	before, after string
	// removed and added are the changed lines of before and of after, counted from 0.
	removed, added []int
	binary         bool
	// isNew and isGone tell a file that was added or deleted from one that was or is empty.
	isNew, isGone bool
	// named says that the user named the file, so that all of it counts as changed.
	named bool
}

func (f *File) abs() string { return filepath.Join(f.Dir, filepath.FromSlash(f.Name)) }

func (f *File) onlyMoved() bool { return f.OldName != "" && len(f.added)+len(f.removed) == 0 }

// stem is the file's name without folders and extensions.
func stem(name string) string {
	before, _, _ := strings.Cut(path.Base(name), ".")
	return before
}

// setContent decodes the two versions, either of which may be nil, and compares them.
func (f *File) setContent(before, after []byte) {
	before, _ = textfile.Decode(before)
	after, _ = textfile.Decode(after)
	if f.binary = bytes.IndexByte(before, 0) >= 0 || bytes.IndexByte(after, 0) >= 0; !f.binary {
		f.before, f.after = string(textfile.UnixLines(before)), string(textfile.UnixLines(after))
		f.compare()
	}
}

// compare finds the changed lines. Indentation and blank lines do not count.
func (f *File) compare() {
	f.removed, f.added = diffLines(trimmedLines(f.before), trimmedLines(f.after))
}

func trimmedLines(text string) []string {
	lines := strings.Split(text, "\n")
	for i := range lines {
		lines[i] = strings.TrimSpace(lines[i])
	}
	return lines
}

// version is a file's text before or after the change, with the lines that only it has.
type version struct {
	text    string
	changed []int
}

func (f *File) versions() []version {
	return slices.DeleteFunc([]version{{f.after, f.added}, {f.before, f.removed}}, func(v version) bool { return v.text == "" })
}
