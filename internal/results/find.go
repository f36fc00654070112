package results

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"ctc-mcp/internal/problem"
)

const globCharacters = "*?[{"

var errNoResults = errors.New("there are no results")

// found is what one pattern stands for.
type found struct {
	files, checklists []string
	// named says that the pattern is the one file's own path, so that it must be a result file or a checklist.
	named bool
	// bundles are the .xcresult folders met, which only Xcode can read.
	bundles []string
	// links are the links that were met and not followed: those to folders, and those that lead nowhere.
	links []string
	// fileGlob is what a glob asks of a file's name, if it ends in an extension.
	fileGlob string
}

func find(ctx context.Context, pattern string) (found, error) {
	var f found
	info, err := os.Stat(pattern)
	switch {
	case err == nil && info.Mode().IsRegular():
		f.named = true
		f.addFile(pattern)
	case err == nil && !info.IsDir():
		// Reading a pipe could wait for ever, or swallow the server's own input.
		err = fmt.Errorf("%s is a pipe or a device; save the results to a file, and give that", pattern)
	case err == nil:
		err = f.addFolder(ctx, pattern)
	case strings.ContainsAny(pattern, globCharacters):
		err = f.addMatches(ctx, pattern)
	case errors.Is(err, fs.ErrNotExist):
		err = fmt.Errorf("%w at %q: no such file or folder; run the tests first, or correct the path", errNoResults, pattern)
	default:
		err = unreadable(pattern, err)
	}
	return f, err
}

func (f *found) addFile(path string) {
	switch {
	case !hasExtension(path, checklistExtensions):
		f.files = append(f.files, path)
	case f.named || !strings.HasPrefix(filepath.Base(path), "~$"): // Excel's lock file
		f.checklists = append(f.checklists, path)
	}
}

// splitGlob parts a pattern after its longest leading folder that exists, whose name is then taken literally.
func splitGlob(pattern string) (folder, glob string) {
	for folder = filepath.Dir(pattern); folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		if info, err := os.Stat(folder); err == nil && info.IsDir() {
			break
		}
	}
	glob, err := filepath.Rel(folder, pattern)
	if err != nil {
		return ".", filepath.ToSlash(pattern)
	}
	return folder, filepath.ToSlash(glob)
}

func (f *found) addMatches(ctx context.Context, pattern string) error {
	folder, glob := splitGlob(filepath.Clean(pattern))
	var links []string
	matches, err := doublestar.Glob(linkRecorder{os.DirFS(folder), &links}, glob, doublestar.WithNoFollow())
	if err != nil {
		return fmt.Errorf("%q is not a valid glob; close each [ and {, or name a file or folder", pattern)
	}
	if len(matches) == 0 {
		return fmt.Errorf("%w at %q: it matches nothing; run the tests first, or correct the pattern", errNoResults, pattern)
	}
	if path.Ext(glob) != "" {
		f.fileGlob = path.Base(glob)
	}
	for _, link := range links {
		if mayLeadThrough(glob, link) {
			f.links = append(f.links, filepath.Join(folder, link))
		}
	}
	slices.Sort(matches)
	walked := ""
	for _, match := range matches {
		match = filepath.Join(folder, match)
		info, err := os.Stat(match)
		switch {
		case walked != "" && strings.HasPrefix(match, walked):
		case err != nil:
			f.links = append(f.links, match)
		case info.IsDir():
			walked = match + string(filepath.Separator)
			if err := f.addFolder(ctx, match); err != nil {
				return err
			}
		case info.Mode().IsRegular():
			f.addFile(match)
		}
	}
	return nil
}

// mayLeadThrough says whether a glob could match something below a folder.
func mayLeadThrough(glob, folder string) bool {
	parts := strings.Split(glob, "/")
	for i, name := range strings.Split(folder, "/") {
		if i == len(parts)-1 || parts[i] == "**" {
			return parts[i] == "**"
		}
		if !doublestar.MatchUnvalidated(parts[i], name) {
			return false
		}
	}
	return true
}

func (f *found) addFolder(ctx context.Context, folder string) error {
	// The separator makes the walk enter a folder that is itself a link.
	top := filepath.Clean(folder) + string(filepath.Separator)
	return filepath.WalkDir(top, func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return unreadable(path, err)
		}
		wanted := hasExtension(path, resultExtensions) || hasExtension(path, checklistExtensions)
		switch {
		case entry.IsDir() && isBundle(path):
			f.bundles = append(f.bundles, filepath.Clean(path))
			return fs.SkipDir
		case entry.IsDir() && path != top && (entry.Name() == ".git" || entry.Name() == "node_modules"):
			return fs.SkipDir
		case entry.Type()&fs.ModeSymlink != 0:
			if info, err := os.Stat(path); err != nil || info.IsDir() {
				f.links = append(f.links, path)
			} else if wanted && info.Mode().IsRegular() {
				f.addFile(path)
			}
		case wanted && entry.Type().IsRegular():
			f.addFile(path)
		}
		return ctx.Err()
	})
}

// nothingError says why a pattern that exists gave no result file.
func (f *found) nothingError(pattern string, readings []*reading) error {
	for _, r := range readings {
		if errors.Is(r.err, errOtherFormat) || isNamedLikeResults(r.file.Name) {
			return r.err
		}
	}
	if len(f.bundles) > 0 {
		return fmt.Errorf("%s is a bundle that only Xcode can read; export it with `%s`, and give that file",
			f.bundles[0], exportCommand(f.bundles[0]))
	}
	return fmt.Errorf("%w at %q: no file there is JUnit XML or xcresulttool's JSON; run the tests first, or correct the path",
		errNoResults, pattern)
}

func exportCommand(bundle string) string {
	stem := strings.ReplaceAll(strings.TrimSuffix(bundle, filepath.Ext(bundle)), "'", `'\''`)
	return fmt.Sprintf("xcrun xcresulttool get test-results tests --path '%s%s' > '%[1]s.json'", stem, filepath.Ext(bundle))
}

func unreadable(path string, err error) error {
	return fmt.Errorf("cannot read %s: %w; check the path and its permissions", path, problem.Cause(err))
}
