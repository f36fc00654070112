package repo

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"ctc-mcp/internal/git"

	"github.com/bmatcuk/doublestar/v4"
)

// Abs is the place on disk of a path from the root.
func (r *Root) Abs(name string) string { return filepath.Join(r.Dir, filepath.FromSlash(name)) }

// Rel is an absolute path as seen from the root, with slashes, and whether it lies in the root at all.
func (r *Root) Rel(abs string) (string, bool) {
	rel, err := filepath.Rel(r.Dir, abs)
	return filepath.ToSlash(rel), err == nil && filepath.IsLocal(rel)
}

// IsSource says whether a file of that name is scanned. Names that start with ._ are macOS's metadata.
func IsSource(name string) bool {
	switch path.Ext(name) {
	case ".kt", ".java", ".swift", ".m", ".mm":
		return !strings.HasPrefix(name, "._")
	default:
		return false
	}
}

// Excludes says whether the settings leave out a path from the root, or a folder above it.
func (r *Root) Excludes(name string) bool {
	for _, glob := range r.Settings.Exclude {
		for part := name; ; {
			if doublestar.MatchUnvalidated(glob, part) {
				return true
			}
			slash := strings.LastIndexByte(part, '/')
			if slash < 0 {
				break
			}
			part = part[:slash]
		}
	}
	return false
}

// Enters says whether a scan goes into a folder, given the entries beside it.
func (r *Root) Enters(folder string, siblings []fs.DirEntry) bool {
	return !isOutput(folder, siblings) && !slices.Contains(r.Nested, folder) && !r.Excludes(folder)
}

// Reaches says whether a scan of the root's paths would come to a file, which need not exist.
func (r *Root) Reaches(file string) bool {
	for name := file; !r.Excludes(name); name = path.Dir(name) {
		if slices.Contains(r.Paths, name) || name == "." {
			return name != "." || !r.Partial
		}
		var siblings []fs.DirEntry
		if isOutputName(path.Base(name)) {
			siblings, _ = os.ReadDir(r.Abs(path.Dir(name)))
		}
		if name != file && !r.Enters(name, siblings) {
			return false
		}
	}
	return false
}

// IsOtherCheckout says that a folder met on the way, with these entries, is a git worktree: its tests are another branch's.
func (r *Root) IsOtherCheckout(folder string, entries []fs.DirEntry) bool {
	hasGitFile := slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return entry.Name() == ".git" && !entry.IsDir() })
	return hasGitFile && folder != "." && git.IsWorktree(r.Abs(folder))
}

// isOutput knows the folders of build output, dependencies and tools.
func isOutput(folder string, siblings []fs.DirEntry) bool {
	switch name := path.Base(folder); name {
	case ".git", ".gradle", ".kotlin", ".idea", ".cxx", ".build", ".swiftpm",
		"Pods", "Carthage", "DerivedData", "SourcePackages", "node_modules":
		return true
	default:
		if isOutputName(name) {
			// Below src these may be names of packages, unless a module starts there.
			return !strings.Contains("/"+folder, "/src/") || slices.ContainsFunc(siblings, isBuildScript)
		}
		return strings.HasSuffix(name, ".xcodeproj") || strings.HasSuffix(name, ".xcresult")
	}
}

func isOutputName(name string) bool { return name == "build" || name == "target" }

func isBuildScript(entry fs.DirEntry) bool {
	switch entry.Name() {
	case "build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts", "pom.xml", "Package.swift", "Podfile":
		return true
	default:
		return strings.HasSuffix(entry.Name(), ".xcodeproj") || strings.HasSuffix(entry.Name(), ".xcworkspace")
	}
}

// holdsSource says whether a scan of folder would meet a source file within so many levels.
func (r *Root) holdsSource(folder string, levels int) bool {
	entries, _ := os.ReadDir(r.Abs(folder))
	return !r.IsOtherCheckout(folder, entries) && slices.ContainsFunc(entries, func(entry fs.DirEntry) bool {
		name := path.Join(folder, entry.Name())
		if entry.IsDir() {
			return levels > 1 && r.Enters(name, entries) && r.holdsSource(name, levels-1)
		}
		return IsSource(entry.Name()) && !r.Excludes(name)
	})
}

const (
	// MaxSourceSize is the size of the largest source file that is read.
	MaxSourceSize = 8 << 20
	// SourceTooBig is the cause and the fix for a larger one.
	SourceTooBig = "It is larger than the limit of 8 MiB. Split it, or add it to exclude in .ctc.json."
)

// Within says whether an absolute path, whose links are resolved, lies in one of folders.
func Within(folders []string, abs string) bool {
	return slices.ContainsFunc(folders, func(folder string) bool {
		dir, err := resolve(folder)
		_, inside := (&Root{Dir: dir}).Rel(abs)
		return err == nil && inside
	})
}
