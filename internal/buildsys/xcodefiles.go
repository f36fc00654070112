package buildsys

import (
	"io/fs"
	"path"
	"strings"

	"golang.org/x/text/unicode/norm"

	"ctc-mcp/internal/textfile"
)

// maxXcodeFileSize is several times the project file of a large app.
const maxXcodeFileSize = 64 << 20

// IsXcodeFile says whether a file or folder of this name tells how Swift and Objective-C tests are built or run.
// A walk notes the paths of these for [LoadXcode]; it need not enter the folders.
func IsXcodeFile(name string) bool { return kindOf(name) != notBuildFile }

type fileKind uint8

const (
	notBuildFile fileKind = iota
	projectFolder
	workspaceFolder
	testPlanFile
	packageManifest
	podspecFile
	// generatorInput is the input of XcodeGen or Tuist, and otherBuildFile one of Bazel or Buck. Neither is read.
	generatorInput
	otherBuildFile
)

func kindOf(name string) fileKind {
	switch path.Ext(name) {
	case ".xcodeproj":
		return projectFolder
	case ".xcworkspace":
		return workspaceFolder
	case ".xctestplan":
		return testPlanFile
	case ".podspec":
		return podspecFile
	}
	switch name {
	case "Package.swift":
		return packageManifest
	case "project.yml", "project.yaml", "Project.swift":
		return generatorInput
	case "BUILD", "BUILD.bazel", "BUCK":
		return otherBuildFile
	}
	switch {
	case strings.HasPrefix(name, "Package@swift-") && strings.HasSuffix(name, ".swift"):
		return packageManifest
	case strings.HasSuffix(name, ".podspec.json"):
		return podspecFile
	}
	return notBuildFile
}

// FindXcode is [LoadXcode] for a caller that has not walked the root.
func FindXcode(root fs.FS) *Xcode {
	var paths []string
	// The callback returns no error: a folder that cannot be read holds no build file that could be.
	_ = fs.WalkDir(root, ".", func(file string, entry fs.DirEntry, _ error) error {
		if entry == nil || file == "." {
			return nil
		}
		isBuildFile := IsXcodeFile(entry.Name())
		if isBuildFile {
			paths = append(paths, file)
		}
		if entry.IsDir() && (isBuildFile || holdsNoOwnProjects(entry.Name())) {
			return fs.SkipDir
		}
		return nil
	})
	return LoadXcode(root, paths, nil)
}

func holdsNoOwnProjects(folder string) bool {
	switch folder {
	case "build", "Pods", "Carthage", "DerivedData", "SourcePackages", "node_modules":
		return true
	default:
		return strings.HasPrefix(folder, ".") || path.Ext(folder) == ".xcassets" || path.Ext(folder) == ".xcresult"
	}
}

// read gives a file's text as UTF-8.
func (x *Xcode) read(file string) ([]byte, error) {
	// Opening a named pipe would block.
	if info, err := fs.Stat(x.root, file); err != nil || !info.Mode().IsRegular() {
		return nil, fs.ErrNotExist
	}
	f, err := x.root.Open(file)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	data, err := textfile.ReadAll(f, maxXcodeFileSize)
	text, _ := textfile.Decode(data)
	return textfile.WithoutLoneCR(text), err
}

// pathKey makes paths equal that name the same file on macOS, which ignores letter case and Unicode form.
func pathKey(file string) string { return strings.ToLower(norm.NFC.String(path.Clean(file))) }

// isWithin says whether file is dir or lies below it. Both are clean.
func isWithin(file, dir string) bool {
	if dir == "." || strings.Trim(dir, "./") == "" {
		return true // the root, or a folder above it
	}
	rest, found := strings.CutPrefix(file, dir)
	return found && (rest == "" || rest[0] == '/')
}
