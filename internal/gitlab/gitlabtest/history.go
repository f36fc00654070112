package gitlabtest

import (
	"crypto/sha1"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
	"time"
)

// DefaultBranch is the branch that HEAD names.
const DefaultBranch = "main"

// Prefixes that mark a pushed value as something other than a file's text.
const (
	linkMark      = "\x00link:"
	submoduleMark = "\x00submodule"
	lfsMark       = "\x00lfs:"
	ignoredMark   = "\x00export-ignore:"
)

// Symlink is a value to push for a symbolic link.
func Symlink(target string) string { return linkMark + target }

// Submodule is a value to push for a submodule.
func Submodule() string { return submoduleMark }

// LFS is a value to push for a file in Git LFS: the archive has its text, and its blob is a pointer.
func LFS(text string) string { return lfsMark + text }

// ExportIgnored is a value to push for a file that archives leave out.
func ExportIgnored(text string) string { return ignoredMark + text }

// An entry is a row of a commit's tree.
type entry struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Type string `json:"type"`
	Path string `json:"path"`
	Mode string `json:"mode"`

	blob, archived string
	ignored        bool
}

const (
	fileMode      = "100644"
	linkMode      = "120000"
	folderMode    = "040000"
	submoduleMode = "160000"
)

// A commit never changes, so it is read without the lock.
type commit struct {
	id     string
	parent *commit
	at     time.Time
	// entries are sorted by path, folders included.
	entries []entry
}

type history struct {
	commits []*commit
	refs    map[string]*commit
	blobs   map[string]string
}

func newHistory() history {
	return history{refs: map[string]*commit{}, blobs: map[string]string{}}
}

// Push commits a whole tree, keyed by paths such as "specs/MM/a.yaml", to the default branch.
func (s *Server) Push(files map[string]string) (commit string) {
	return s.PushAt(DefaultBranch, time.Now(), files)
}

// PushAt commits a whole tree to a branch, with a date. A new branch starts from the default one.
func (s *Server) PushAt(branch string, at time.Time, files map[string]string) string {
	next := &commit{at: at.Truncate(time.Second), entries: entriesOf(files)}
	s.mu.Lock()
	defer s.mu.Unlock()
	h := &s.history
	if next.parent = h.refs[branch]; next.parent == nil {
		next.parent = h.refs[DefaultBranch]
	}
	sum := sha1.New()
	fmt.Fprintln(sum, len(h.commits))
	for _, e := range next.entries {
		fmt.Fprintln(sum, e.Path, e.ID)
		if e.Type == "blob" {
			h.blobs[e.ID] = e.blob
		}
	}
	next.id = fmt.Sprintf("%x", sum.Sum(nil))
	h.commits, h.refs[branch] = append(h.commits, next), next
	return next.id
}

// PushDir commits a folder on disk as the whole tree, placed under a path such as "specs".
func (s *Server) PushDir(dir, under string) (commit string) {
	files, folder := map[string]string{}, os.DirFS(dir)
	must(fs.WalkDir(folder, ".", func(name string, d fs.DirEntry, err error) error {
		if err != nil || d.IsDir() {
			return err
		}
		data, err := fs.ReadFile(folder, name)
		files[path.Join(under, name)] = string(data)
		return err
	}))
	return s.Push(files)
}

// Tag points a tag, or a branch, at a commit.
func (s *Server) Tag(name, commit string) {
	target := s.resolve(commit)
	if target == nil {
		panic("gitlabtest: no commit " + commit)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.history.refs[name] = target
}

func (s *Server) resolve(ref string) *commit {
	if ref == "" || ref == "HEAD" {
		ref = DefaultBranch
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if found := s.history.refs[ref]; found != nil {
		return found
	}
	for _, c := range s.history.commits {
		if len(ref) >= 7 && strings.HasPrefix(c.id, ref) {
			return c
		}
	}
	return nil
}

// find gives the zero entry if there is no such commit or path.
func (c *commit) find(name string) entry {
	if c != nil {
		if i := slices.IndexFunc(c.entries, func(e entry) bool { return e.Path == name }); i >= 0 {
			return c.entries[i]
		}
	}
	return entry{}
}

// under is the entries inside a folder, or all of them for "".
func (c *commit) under(folder string) []entry {
	return slices.DeleteFunc(slices.Clone(c.entries), func(e entry) bool {
		return folder != "" && !strings.HasPrefix(e.Path, folder+"/")
	})
}

func entriesOf(files map[string]string) []entry {
	byPath := map[string]entry{}
	for name, value := range files {
		byPath[name] = newEntry(name, value)
		for folder := path.Dir(name); folder != "." && byPath[folder].ID == ""; folder = path.Dir(folder) {
			byPath[folder] = entry{ID: objectID("tree", folder), Name: path.Base(folder), Type: "tree", Path: folder, Mode: folderMode}
		}
	}
	return slices.SortedFunc(maps.Values(byPath), func(a, b entry) int { return strings.Compare(a.Path, b.Path) })
}

func newEntry(name, value string) entry {
	e := entry{Name: path.Base(name), Type: "blob", Path: name, Mode: fileMode}
	value, e.ignored = strings.CutPrefix(value, ignoredMark)
	e.blob, e.archived = value, value
	if target, ok := strings.CutPrefix(value, linkMark); ok {
		e.Mode, e.blob = linkMode, target
	} else if text, ok := strings.CutPrefix(value, lfsMark); ok {
		e.archived = text
		e.blob = fmt.Sprintf("version https://git-lfs.github.com/spec/v1\noid sha256:%x\nsize %d\n", sha256.Sum256([]byte(text)), len(text))
	} else if value == submoduleMark {
		e.Type, e.Mode = "commit", submoduleMode
	}
	e.ID = objectID(e.Type, e.blob)
	return e
}

func objectID(kind, content string) string {
	return fmt.Sprintf("%x", sha1.Sum(fmt.Appendf(nil, "%s %d\x00%s", kind, len(content), content)))
}
