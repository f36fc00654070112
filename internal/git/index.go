package git

import (
	"context"
	"os"
	"path/filepath"
	"strings"
)

// Top gives the top of the checkout that holds dir, which must be absolute, or "" if there is none. It does not run git.
func Top(dir string) string {
	for ; ; dir = filepath.Dir(dir) {
		if _, err := os.Lstat(filepath.Join(dir, ".git")); err == nil {
			return dir
		}
		if dir == filepath.Dir(dir) {
			return ""
		}
	}
}

// IndexFile is the file that changes whenever the result of [Repo.Index] does.
func IndexFile(top string) string {
	own, _ := gitFolders(top)
	return filepath.Join(own, "index")
}

// Index is what git's index says of a folder. Paths are from that folder.
type Index struct {
	// Tracked says that the folder has any entry at all.
	Tracked bool
	// Sparse are the files that a sparse checkout may have left out.
	Sparse     []string
	Submodules []string
}

// Index reads the index entries under Dir.
func (r Repo) Index(ctx context.Context) (Index, error) {
	rows, err := r.list(ctx, "", "ls-files", "-z", "-t", "--stage")
	index := Index{Tracked: len(rows) > 0}
	// Each row is "tag mode id stage\tpath".
	for _, row := range rows {
		switch about, path, _ := strings.Cut(row, "\t"); {
		case strings.Contains(about, " "+string(Submodule)+" "):
			index.Submodules = append(index.Submodules, path)
		case strings.HasPrefix(about, "S "):
			index.Sparse = append(index.Sparse, path)
		}
	}
	return index, err
}

// IsSubmodule says whether a .gitmodules file above dir, which must be absolute, names it. It does not run git,
// which a CI job's image may lack.
func IsSubmodule(dir string) bool {
	for parent := filepath.Dir(dir); ; parent = filepath.Dir(parent) {
		for line := range strings.Lines(readText(filepath.Join(parent, ".gitmodules"))) {
			key, value, _ := strings.Cut(line, "=")
			if strings.TrimSpace(key) == "path" && filepath.Join(parent, strings.Trim(value, " \t\r\n\"")) == dir {
				return true
			}
		}
		if parent == filepath.Dir(parent) {
			return false
		}
	}
}
