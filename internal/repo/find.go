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

	"ctc-mcp/internal/problem"
)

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
		if err := f.add(name); err != nil {
			return nil, nil, err
		}
	}
	// A folder that only gathers other roots is no root itself.
	found := slices.DeleteFunc(f.found, func(c *candidate) bool {
		return len(c.Nested) > 0 && !slices.ContainsFunc(c.Paths, func(p string) bool { return IsSource(p) || c.holdsSource(p, math.MaxInt) })
	})
	roots := make([]Root, len(found))
	var problems []problem.Problem
	for i, c := range found {
		c.Name = uniqueName(c, found)
		c.Paths = outermost(c.Paths)
		c.Partial = c.Paths[0] != "."
		c.readGit()
		roots[i] = c.Root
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
}

func (f *finder) add(name string) error {
	abs, err := resolve(name)
	var info fs.FileInfo
	if err == nil {
		info, err = os.Stat(abs)
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("%s does not exist. Name a folder that holds the tests", name)
	case err != nil:
		return fmt.Errorf("%s cannot be scanned: %w. Name a folder that holds the tests", name, err)
	case !info.IsDir() && !IsSource(filepath.Base(abs)):
		return fmt.Errorf("%s is neither a folder nor a Kotlin, Java, Swift or Objective-C file. Name a folder that holds the tests", name)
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
	root.Paths = append(root.Paths, rel)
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
	root := &candidate{Root{Dir: dir, Settings: settings}, warnings}
	f.found = append(f.found, root)
	return root, err
}

// addNested looks for roots below a folder. Within a repository, a bare .git is a submodule, and stays part of it.
func (f *finder) addNested(outer *candidate, folder string, inRepository bool, levels int) error {
	entries, _ := os.ReadDir(outer.Abs(folder)) // the scan reports a folder that cannot be read
	for _, entry := range entries {
		name := path.Join(folder, entry.Name())
		if !entry.IsDir() || !outer.Enters(name, entries) {
			continue
		}
		var err error
		if dir := outer.Abs(name); has(dir, SettingsFile) || !inRepository && has(dir, ".git") {
			outer.Nested = append(outer.Nested, name)
			err = f.add(dir)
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
