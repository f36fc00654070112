package specfile

import (
	"path"
	"strings"
	"unicode"
)

// The limits on one spec file, and on all of them together.
const (
	MaxFileSize  = 8 << 20
	MaxDepth     = 64
	MaxNodes     = 1_000_000
	MaxFiles     = 200_000
	MaxTotalSize = 512 << 20
)

const (
	ownFolder       = ".ctc"
	templatesFolder = ownFolder + "/templates"
	templateSuffix  = ".tmpl"
)

// role is what a file of the specs folder is for.
type role int

const (
	ignoredFile role = iota
	specFile
	glossaryFile
	templateFile
)

// Wanted says whether Load reads the file at this path, which is from the specs folder, with slashes.
func Wanted(path string) bool { return roleOf(path) != ignoredFile }

// WantedFolder says whether a folder, named as for Wanted, may hold wanted files.
func WantedFolder(path string) bool {
	path = strings.TrimSuffix(path, "/")
	return path == "." || path == ownFolder || path == templatesFolder || !inDotFolder(path)
}

// MayNameSpecs says whether a link whose target is not known may stand for a spec file, or for a folder of them.
func MayNameSpecs(link string) bool {
	// "notes.md" names a file, but "shared" and "v1.2" may name folders.
	ext := path.Ext(link)
	return Wanted(link) || WantedFolder(link) && (len(ext) < 2 || !unicode.IsLetter(rune(ext[1])))
}

func roleOf(file string) role {
	folder, name := path.Split(file)
	ext := strings.ToLower(path.Ext(name))
	isYAML := ext == ".yaml" || ext == ".yml"
	switch {
	case folder == ownFolder+"/" && isYAML && strings.EqualFold(stem(name), "glossary"):
		return glossaryFile
	case folder == templatesFolder+"/" && ext == templateSuffix:
		return templateFile
	case isYAML && !inDotFolder(folder) && !isToolFile(name):
		return specFile
	default:
		return ignoredFile
	}
}

// isToolFile recognises GitLab's pipeline, and the side files that macOS and Emacs put beside a real one.
func isToolFile(name string) bool {
	return name == ".gitlab-ci.yml" || strings.HasPrefix(name, "._") || strings.HasPrefix(name, ".#")
}

func inDotFolder(path string) bool {
	return strings.HasPrefix(path, ".") || strings.Contains(path, "/.")
}

// stem is a file's name less its folder and extension.
func stem(file string) string {
	return strings.TrimSuffix(path.Base(file), path.Ext(file))
}

// firstFolder is empty for a file directly in the specs folder.
func firstFolder(file string) string {
	if folder, _, nested := strings.Cut(file, "/"); nested {
		return folder
	}
	return ""
}
