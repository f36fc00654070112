package repo

import (
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"ctc-mcp/internal/git"
	"ctc-mcp/internal/problem"
)

// KindUnusedSettings is a .ctc.json that has no source to apply to.
const KindUnusedSettings problem.Kind = "unused-settings"

// nestedLevels is how far below a scanned folder other roots are looked for.
const nestedLevels = 3

// Find groups folders or files by root, in the order first met, and reads each root's settings and commit.
// A folder also stands for the roots just below it. With no paths it is the working directory.
func Find(paths []string) ([]Root, []problem.Problem, error) {
	if len(paths) == 0 {
		paths = []string{"."}
	}
	var f finder
	for _, name := range paths {
		if err := f.add(name, true); err != nil {
			return nil, nil, err
		}
	}
	f.separate()
	var roots []Root
	var problems []problem.Problem
	for _, c := range f.found {
		c.Name = uniqueName(c, f.found)
		c.Paths = outermost(c.Paths)
		c.Partial = c.Paths[0] != "."
		c.Incidental = (!c.named || len(c.Nested) > 0) && !c.Settings.expectTests()
		if !c.onlyGathers() {
			c.readGit()
			roots = append(roots, c.Root)
		} else if c.Settings.expectTests() {
			c.warnings = append(c.warnings, problem.Problem{
				Kind: KindUnusedSettings, Severity: problem.Warning,
				Message: "These settings apply to nothing, since all the source lies in folders with a .ctc.json of their own. " +
					"Move them into those files.",
			})
		}
		for _, warning := range c.warnings {
			warning.Root, warning.File = c.Name, SettingsFile
			problems = append(problems, warning)
		}
	}
	return roots, problems, nil
}

type finder struct{ found []*candidate }

type candidate struct {
	Root
	warnings []problem.Problem
	// named says that the caller gave a path in it.
	named bool
}

// onlyGathers says that all the source in a folder belongs to other roots, so that it is no root itself.
func (c *candidate) onlyGathers() bool {
	return len(c.Nested) > 0 && !slices.ContainsFunc(c.Paths, func(p string) bool { return IsSource(p) || c.holdsSource(p, math.MaxInt) })
}

// separate takes each root out of those around it, so that no file is scanned twice.
func (f *finder) separate() {
	for _, outer := range f.found {
		for _, inner := range f.found {
			if rel, inside := outer.Rel(inner.Dir); inside && inner != outer {
				outer.Nested = append(outer.Nested, rel)
			}
		}
	}
}

func (f *finder) add(name string, named bool) error {
	abs, err := resolve(name)
	var info fs.FileInfo
	if err == nil {
		info, err = os.Stat(abs)
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("%s does not exist; name a folder that holds the tests", name)
	case err != nil:
		return fmt.Errorf("%s cannot be scanned: %w; name a folder that holds the tests", name, err)
	case !info.IsDir() && !IsSource(filepath.Base(abs)):
		return fmt.Errorf("%s is neither a folder nor a Kotlin, Java, Swift or Objective-C file; name a folder that holds the tests", name)
	}
	folder := abs
	if !info.IsDir() {
		folder = filepath.Dir(abs)
	}
	dir, marked := rootAbove(folder)
	root, err := f.rootAt(dir)
	if err != nil {
		return err
	}
	rel, _ := root.Rel(abs)
	root.Paths, root.named = append(root.Paths, rel), root.named || named
	if !info.IsDir() {
		return nil
	}
	return f.addNested(root, rel, marked, nestedLevels)
}

func (f *finder) rootAt(dir string) (*candidate, error) {
	if i := slices.IndexFunc(f.found, func(c *candidate) bool { return c.Dir == dir }); i >= 0 {
		return f.found[i], nil
	}
	settings, warnings, err := readSettings(filepath.Join(dir, SettingsFile))
	root := &candidate{Root: Root{Dir: dir, Settings: settings}, warnings: warnings}
	f.found = append(f.found, root)
	return root, err
}

// addNested looks for roots below a folder. Within a repository, a bare .git is a submodule, and stays part of it.
func (f *finder) addNested(outer *candidate, folder string, inRepository bool, levels int) error {
	entries, _ := os.ReadDir(outer.Abs(folder)) // the scan reports a folder that cannot be read
	for _, entry := range entries {
		name := path.Join(folder, entry.Name())
		if !entry.IsDir() || !outer.Enters(name, entries) || inRepository && git.IsWorktree(outer.Abs(name)) {
			continue
		}
		var err error
		if dir := outer.Abs(name); has(dir, SettingsFile) || !inRepository && has(dir, ".git") {
			err = f.add(dir, false)
		} else if levels > 1 && entry.Name() != "src" {
			err = f.addNested(outer, name, inRepository, levels-1)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// resolve gives the one true name of a path, so that no file is scanned under two.
func resolve(name string) (string, error) {
	abs, err := filepath.Abs(name)
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(abs)
}

func has(dir, name string) bool {
	_, err := os.Lstat(filepath.Join(dir, name))
	return err == nil
}

// above gives the nearest folder at or above dir that holds one of names.
func above(dir string, names ...string) (string, bool) {
	for at := dir; ; at = filepath.Dir(at) {
		if slices.ContainsFunc(names, func(name string) bool { return has(at, name) }) {
			return at, true
		}
		if at == filepath.Dir(at) {
			return dir, false
		}
	}
}

func rootAbove(dir string) (string, bool) { return above(dir, SettingsFile, ".git") }

// outermost sorts paths, and drops those that lie in another.
func outermost(paths []string) []string {
	if slices.Contains(paths, ".") {
		return []string{"."}
	}
	slices.Sort(paths)
	paths = slices.Compact(paths)
	return slices.DeleteFunc(slices.Clone(paths), func(name string) bool {
		for folder := path.Dir(name); folder != "."; folder = path.Dir(folder) {
			if _, listed := slices.BinarySearch(paths, folder); listed {
				return true
			}
		}
		return false
	})
}

// uniqueName is a root's folder, with as many of the folders above it as tell it from the others.
func uniqueName(root *candidate, all []*candidate) string {
	dir := filepath.ToSlash(root.Dir)
	for cut := len(dir); ; {
		if cut = strings.LastIndexByte(dir[:cut], '/'); cut < 0 || dir == "/" {
			return dir
		}
		shared := slices.ContainsFunc(all, func(other *candidate) bool {
			return other != root && strings.HasSuffix(filepath.ToSlash(other.Dir), dir[cut:])
		})
		if !shared {
			return dir[cut+1:]
		}
	}
}
