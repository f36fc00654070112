package results

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"ctc-mcp/internal/problem"

	"github.com/bmatcuk/doublestar/v4"
)

// found is what one pattern stands for.
type found struct {
	files []string
	// named says that the pattern is the one file's own path, so that it must be a result file.
	named bool
	// bundles are the .xcresult folders met, which only Xcode can read.
	bundles []string
}

func find(ctx context.Context, pattern string) (found, error) {
	var f found
	info, err := os.Stat(pattern)
	switch {
	case err == nil && info.Mode().IsRegular():
		return found{files: []string{pattern}, named: true}, nil
	case err == nil && !info.IsDir():
		// Reading a pipe could wait for ever, or swallow the server's own input.
		err = fmt.Errorf("%s is a pipe or a device; save the results to a file, and give that", pattern)
	case err == nil:
		err = f.addFolder(ctx, pattern)
	case strings.ContainsAny(pattern, "*?[{"):
		err = f.addMatches(ctx, pattern)
	case errors.Is(err, fs.ErrNotExist):
		err = fmt.Errorf("there are no results at %q: no such file or folder; run the tests first, or correct the path", pattern)
	default:
		err = unreadable(pattern, err)
	}
	return f, err
}

func (f *found) addMatches(ctx context.Context, pattern string) error {
	matches, err := doublestar.FilepathGlob(pattern, doublestar.WithNoFollow())
	if err != nil {
		return fmt.Errorf("%q is not a valid glob; close each [ and {, or name a file or folder", pattern)
	}
	if len(matches) == 0 {
		return fmt.Errorf("there are no results at %q: it matches nothing; run the tests first, or correct the pattern", pattern)
	}
	slices.Sort(matches)
	walked := ""
	for _, match := range matches {
		info, err := os.Stat(match)
		switch {
		case err != nil, walked != "" && strings.HasPrefix(match, walked):
		case info.IsDir():
			walked = match + string(filepath.Separator)
			if err := f.addFolder(ctx, match); err != nil {
				return err
			}
		case info.Mode().IsRegular():
			f.files = append(f.files, match)
		}
	}
	return nil
}

func (f *found) addFolder(ctx context.Context, folder string) error {
	// The separator makes the walk enter a folder that is itself a link.
	top := filepath.Clean(folder) + string(filepath.Separator)
	return filepath.WalkDir(top, func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return unreadable(path, err)
		}
		switch {
		case entry.IsDir() && strings.EqualFold(filepath.Ext(filepath.Clean(path)), ".xcresult"):
			f.bundles = append(f.bundles, filepath.Clean(path))
			return fs.SkipDir
		case entry.IsDir() && path != top && (entry.Name() == ".git" || entry.Name() == "node_modules"):
			return fs.SkipDir
		case hasResultExtension(path):
			if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
				f.files = append(f.files, path)
			}
		}
		return ctx.Err()
	})
}

func hasResultExtension(path string) bool {
	return slices.Contains([]string{".xml", ".json", ".junit"}, strings.ToLower(filepath.Ext(path)))
}

// nothingError says why a pattern that exists gave no result file.
func (f *found) nothingError(pattern string) error {
	if len(f.bundles) > 0 {
		return fmt.Errorf("%s is a bundle that only Xcode can read; export it with `xcrun xcresulttool get test-results tests --path %[1]q > results.json`, and give that file",
			f.bundles[0])
	}
	return fmt.Errorf("there are no results at %q: no file there is JUnit XML or xcresulttool's JSON; run the tests first, or correct the path", pattern)
}

func unreadable(path string, err error) error {
	return fmt.Errorf("%s cannot be read: %w; check the path and its permissions", path, problem.Cause(err))
}
