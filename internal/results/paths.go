package results

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/textfile"
)

// SplitPlatform parts android=PATH or ios=PATH. Any other pattern is all path.
func SplitPlatform(pattern string) (platform.Platform, string) {
	if name, path, found := strings.Cut(pattern, "="); found {
		if p, err := platform.Parse(name); err == nil {
			return p, path
		}
	}
	return "", pattern
}

// InFolders gives a relative pattern once for each of the folders in which it finds results, for Load.
// If it finds none, the answer is one pattern for Load's error to name.
func InFolders(ctx context.Context, pattern string, folders []string) []string {
	p, path := SplitPlatform(pattern)
	if path = textfile.ExpandHome(path); path == "" || filepath.IsAbs(path) || len(folders) == 0 {
		return []string{pattern}
	}
	prefix := ""
	if p != "" {
		prefix = string(p) + "="
	}
	var patterns []string
	fallback := filepath.Join(folders[0], path)
	for _, folder := range folders {
		joined := filepath.Join(folder, path)
		f, err := find(ctx, joined)
		if errors.Is(err, errNoResults) {
			continue
		}
		if fallback = joined; err != nil || f.holdsAnything(ctx) {
			patterns = append(patterns, prefix+joined)
		}
	}
	if len(patterns) == 0 {
		return []string{prefix + fallback}
	}
	return patterns
}

// holdsAnything says whether loading what was found would give results, or a problem about them.
func (f *found) holdsAnything(ctx context.Context) bool {
	return f.named || len(f.bundles)+len(f.checklists) > 0 ||
		slices.ContainsFunc(f.files, func(path string) bool { return isNamedLikeResults(path) || isResultFile(ctx, path) })
}

// HoldsOnlyResults says whether a path that was given as source is a result file, or a folder with such files and no source.
// That is what a shell makes of an unquoted glob after --results.
func HoldsOnlyResults(ctx context.Context, path string) bool {
	errSource, holdsResults := errors.New("source"), false
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		path += string(filepath.Separator) // This makes the walk enter a link.
	}
	err := filepath.WalkDir(path, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.Name() == ".git", entry.Name() == ".ctc.json", hasExtension(path, sourceExtensions):
			return errSource
		case entry.IsDir() && isBundle(path):
			holdsResults = true
			return fs.SkipDir
		case !holdsResults && !entry.IsDir() && hasExtension(path, resultExtensions):
			holdsResults = isResultFile(ctx, path)
		}
		return ctx.Err()
	})
	return err == nil && holdsResults
}

// isResultFile goes by the start of a file.
func isResultFile(ctx context.Context, path string) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	opened, err := os.Open(path)
	if err != nil {
		return false
	}
	defer opened.Close()
	// Stating a size over the limit stops the reading once the format is known.
	_, err = read(&limitedReader{ctx: ctx, from: opened, left: maxFileSize}, maxFileSize+1, &File{})
	return errors.Is(err, errTooBig)
}

var (
	resultExtensions    = []string{".xml", ".json", ".junit"}
	checklistExtensions = []string{".csv", ".tsv", ".xlsx"}
	sourceExtensions    = []string{".kt", ".java", ".swift", ".m", ".mm", ".dart", ".ts", ".tsx", ".feature", ".kts", ".gradle"}
)

func hasExtension(path string, extensions []string) bool {
	return slices.Contains(extensions, strings.ToLower(filepath.Ext(path)))
}

func isBundle(path string) bool {
	return strings.EqualFold(filepath.Ext(filepath.Clean(path)), ".xcresult")
}

// isNamedLikeResults knows the names that only test tools give.
func isNamedLikeResults(path string) bool {
	name := filepath.Base(path)
	stem, isXML := strings.CutSuffix(strings.ToLower(name), ".xml")
	if !isXML {
		return strings.EqualFold(filepath.Ext(name), ".junit")
	}
	return strings.HasPrefix(name, "TEST-") || strings.HasSuffix(stem, "-swift-testing") ||
		slices.Contains([]string{"junit", "junitreport", "junitresults", "reportjunit"}, lowerLetters(stem))
}
