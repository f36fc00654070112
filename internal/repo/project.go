package repo

import (
	"os"
	"path/filepath"
	"slices"
)

// isProject says whether dir is fit to scan unasked: it lies in a repository, or plainly holds code.
// The top of the disk and the home folder never are.
func isProject(dir string) bool {
	dir, err := resolve(dir)
	if err != nil || isTooWide(dir) {
		return false
	}
	if top, marked := rootAbove(dir); marked && !isTooWide(top) {
		return true
	}
	const levels = 8
	entries, _ := os.ReadDir(dir)
	root := Root{Dir: dir}
	return slices.ContainsFunc(entries, isBuildScript) || root.holdsSource(".", levels)
}

// isTooWide is true of the home folder, those above it, and the top of a disk.
func isTooWide(dir string) bool {
	if dir == filepath.Dir(dir) {
		return true
	}
	home, err := os.UserHomeDir()
	if err != nil {
		return false
	}
	if resolved, err := resolve(home); err == nil {
		home = resolved
	}
	_, holdsHome := (&Root{Dir: dir}).Rel(home)
	return holdsHome
}

// ProjectHere is the working directory if that is a project, else "".
func ProjectHere() string {
	if here, err := os.Getwd(); err == nil && isProject(here) {
		return here
	}
	return ""
}
