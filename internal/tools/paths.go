package tools

import (
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"ctc-mcp/internal/textfile"
)

// localPath reads the forms that no shell has expanded for a tool: ~/app, file:///app and vscode-remote://host/app.
func localPath(path string) string {
	scheme, rest, _ := strings.Cut(path, ":")
	if !strings.HasPrefix(rest, "/") || !strings.EqualFold(scheme, "file") && !strings.EqualFold(scheme, "vscode-remote") {
		return textfile.ExpandHome(path)
	}
	// url.Parse refuses hosts such as wsl%2Bubuntu, and would cut a path at a # that a client left unescaped.
	host := ""
	if authority, found := strings.CutPrefix(rest, "//"); found {
		host, rest, _ = strings.Cut(authority, "/")
	}
	rest = strings.TrimPrefix(rest, "/")
	if decoded, err := url.PathUnescape(rest); err == nil && (exists("/"+decoded) || !exists("/"+rest)) {
		rest = decoded
	}
	// On Windows: file:///C:/app, file://C:/app and file://server/share.
	for _, onWindows := range []string{rest, host + "/" + rest, "//" + host + "/" + rest} {
		isShare := strings.HasPrefix(onWindows, "//")
		if filepath.VolumeName(onWindows) != "" && (!isShare || strings.EqualFold(scheme, "file") && host != "" && host != "localhost") {
			return filepath.Clean(onWindows)
		}
	}
	return filepath.Clean("/" + rest)
}

// decodedIfMissing undoes the escapes of a path copied from a URI, such as My%20App, unless a file has the literal name.
func decodedIfMissing(path string) string {
	if decoded, err := url.PathUnescape(path); err == nil && decoded != path && !matchesAny(path) && matchesAny(decoded) {
		return decoded
	}
	return path
}

// cutPlatform splits android=PATH or ios=PATH after the equals sign.
func cutPlatform(pattern string) (prefix, path string) {
	if name, rest, found := strings.Cut(pattern, "="); found && slices.Contains([]string{"android", "ios"}, strings.ToLower(name)) {
		return name + "=", rest
	}
	return "", pattern
}

func isRelative(pattern string) bool {
	_, path := cutPlatform(pattern)
	return !filepath.IsAbs(localPath(path))
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// matchesAny says whether a path exists, or matches something as a glob.
func matchesAny(path string) bool {
	found := exists(path)
	if !found {
		walkGlob(path, func(string) bool {
			found = true
			return false
		})
	}
	return found
}

// expandGlob returns a glob's matches. A path that exists, or that matches nothing, is returned as it is.
func expandGlob(path string) (matches []string) {
	if !exists(path) {
		walkGlob(path, func(match string) bool {
			matches = append(matches, match)
			return true
		})
	}
	if len(matches) == 0 {
		return []string{path}
	}
	return matches
}

// walkGlob visits a glob's matches until visit returns false. Leading folders that exist are taken literally, brackets and all.
func walkGlob(glob string, visit func(path string) bool) {
	base := filepath.Dir(glob)
	for !exists(base) && base != filepath.Dir(base) {
		base = filepath.Dir(base)
	}
	pattern, err := filepath.Rel(base, glob)
	if err != nil || !strings.ContainsAny(pattern, "*?[{") {
		return
	}
	// A malformed glob matches nothing here, and is reported by whatever reads it.
	_ = doublestar.GlobWalk(os.DirFS(base), filepath.ToSlash(pattern), func(match string, _ fs.DirEntry) error {
		if !visit(filepath.Join(base, match)) {
			return errStopWalk
		}
		return nil
	}, doublestar.WithNoFollow())
}

var errStopWalk = errors.New("stop the walk")
