package gitlab

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
)

const (
	maxWarnings = 10
	// entriesPerFile allows for the folders and other files that lie among the specs.
	entriesPerFile = 4
)

// collection gathers a download. The archive and the tree both go through it, so they agree on
// what is left out and on the limits.
type collection struct {
	req      Request
	messages messages

	files    []File
	warnings []string
	seen     map[string]bool
	entries  int
	size     int64
	// exportIgnore is the risk from the rules inside the folder.
	exportIgnore risk
}

func (c *Client) newCollection(req Request) *collection {
	return &collection{req: req, messages: c.messages, seen: map[string]bool{}}
}

// admit counts an entry, named from the top of the project, and gives its path from the specs folder.
// That is empty for an entry that lies elsewhere.
func (c *collection) admit(name string) (string, error) {
	if c.entries++; c.entries > c.maxEntries() {
		return "", c.tooManyFiles()
	}
	// Git allows a name in any encoding.
	if !fs.ValidPath(strings.ToValidUTF8(name, "?")) {
		c.warnOfPath(name)
		return "", nil
	}
	if c.seen[name] {
		return "", c.messages.incomplete(fmt.Sprintf("GitLab repeated %q", c.messages.quote(name)))
	}
	c.seen[name] = true
	if c.req.Path == "" {
		return name, nil
	}
	if inside, ok := strings.CutPrefix(name, c.req.Path+"/"); ok {
		return inside, nil
	}
	return "", nil
}

func (c *collection) maxEntries() int { return entriesPerFile*c.req.MaxFiles + 100 }

func (c *collection) tooManyFiles() *Error {
	return c.messages.tooLarge(c.req, fmt.Sprintf("%d files", c.req.MaxFiles))
}

func (c *collection) tooManyBytes() *Error {
	return c.messages.tooLarge(c.req, byteCount(c.req.MaxTotalSize))
}

// grow counts bytes towards the limit.
func (c *collection) grow(size int64) error {
	if size > c.req.MaxTotalSize-c.size {
		return c.tooManyBytes()
	}
	c.size += size
	return nil
}

func (c *collection) add(file File) error {
	if len(c.files) == c.req.MaxFiles {
		return c.tooManyFiles()
	}
	c.files = append(c.files, file)
	return nil
}

// set replaces a file that was added before its content was known.
func (c *collection) set(index int, file File) error {
	c.files[index] = file
	return c.grow(file.Size)
}

func regularFile(name string, data []byte) File {
	return File{Path: name, Data: data, Size: int64(len(data))}
}

func (c *collection) oversizeFile(name string, size int64) File {
	return File{Path: name, Size: size, Skipped: fmt.Sprintf("It is larger than the limit of %s for one file. Split it.",
		byteCount(c.req.MaxFileSize))}
}

// addLink reports a link that stands for a spec file, or may stand for a folder of them.
func (c *collection) addLink(name string) error {
	if !c.req.Wanted(name) && (hasFileEnding(name) || !c.mayHoldSpecs(name)) {
		return nil
	}
	return c.add(File{Path: name, Skipped: "It is a symbolic link, which is never followed. " +
		"Commit the real file or folder in its place, or move the link out of the specs folder."})
}

// addSubmodule also stands for a folder that export-ignore has emptied: in an archive they look alike.
func (c *collection) addSubmodule(name string) error {
	if !c.mayHoldSpecs(name) {
		return nil
	}
	return c.add(File{Path: name,
		Skipped: "GitLab sent none of this folder's files: it is a submodule, or export-ignore in .gitattributes hides them. " +
			"Commit them to this project without that rule, or move the folder out of the specs folder."})
}

func (c *collection) mayHoldSpecs(folder string) bool { return c.req.Wanted(folder + "/any.yaml") }

// hasSpecs says whether a spec file came, besides those in dot folders, which hold settings.
func (c *collection) hasSpecs() bool {
	return slices.ContainsFunc(c.files, func(file File) bool { return c.req.Wanted(file.Path) && !strings.HasPrefix(file.Path, ".") })
}

func (c *collection) countWanted() (count int) {
	for _, file := range c.files {
		if c.req.Wanted(file.Path) {
			count++
		}
	}
	return count
}

func (c *collection) warnOfPath(name string) {
	c.warn(fmt.Sprintf("The entry %q was skipped: its path leaves the specs folder or is not valid. Rename or remove it.",
		c.messages.quote(name)))
}

func (c *collection) warn(warning string) {
	switch {
	case len(c.warnings) < maxWarnings:
		c.warnings = append(c.warnings, warning)
	case len(c.warnings) == maxWarnings:
		c.warnings = append(c.warnings, "More entries were skipped.")
	}
}

func (c *collection) download() Download {
	slices.SortFunc(c.files, func(a, b File) int { return strings.Compare(a.Path, b.Path) })
	return Download{Files: c.files, Warnings: c.warnings}
}
