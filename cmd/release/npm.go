package main

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"ctc-mcp/internal/textfile"
)

const (
	manifestFile = "package.json"
	readmeFile   = "README.md"
	launcherFile = "bin/" + program + ".js"
	binaryFile   = "bin/" + program
	// tarFolder is where npm expects a package's files in its tarball.
	tarFolder = "package/"
)

// A file is one file of a release or of a package.
type file struct {
	name       string
	data       []byte
	executable bool
}

func (f file) mode() fs.FileMode {
	if f.executable {
		return 0o755
	}
	return 0o644
}

// manifest is package.json. It has no field for scripts: nothing may run at install time.
type manifest struct {
	Name                 string            `json:"name"`
	Version              string            `json:"version"`
	Description          string            `json:"description"`
	Bin                  map[string]string `json:"bin,omitempty"`
	Engines              map[string]string `json:"engines,omitempty"`
	OptionalDependencies map[string]string `json:"optionalDependencies,omitempty"`
	OS                   []string          `json:"os,omitempty"`
	CPU                  []string          `json:"cpu,omitempty"`
	// PreferUnplugged makes Yarn put the binary on disk, where it can run.
	PreferUnplugged bool `json:"preferUnplugged,omitempty"`
}

type npmPackage struct {
	manifest manifest
	files    []file
}

func platformPackage(o options, t target, binary []byte, notices file) npmPackage {
	return npmPackage{
		manifest: manifest{
			Name: o.platformPackageName(t), Version: o.version,
			Description: "The " + t.String() + " binary of " + o.packageName(),
			OS:          []string{t.nodeOS()}, CPU: []string{t.nodeCPU()}, PreferUnplugged: true,
		},
		files: []file{{name: binaryFile + t.extension(), data: binary, executable: true}, notices},
	}
}

// launcherPackage is the one that people install. It depends on every platform's, and npm takes the one that fits.
func launcherPackage(o options, root string) (npmPackage, error) {
	launcher, launcherErr := os.ReadFile(filepath.Join(root, "npm", "launcher.js"))
	readme, readmeErr := os.ReadFile(filepath.Join(root, "npm", readmeFile))
	platforms := map[string]string{}
	for _, t := range o.targets {
		platforms[o.platformPackageName(t)] = o.version
	}
	return npmPackage{
		manifest: manifest{
			Name: o.packageName(), Version: o.version,
			Description: "MCP server and command line that joins test-case specs in GitLab with Android and iOS tests",
			Bin:         map[string]string{program: launcherFile}, Engines: map[string]string{"node": ">=18"},
			OptionalDependencies: platforms,
		},
		files: []file{
			// After a checkout on Windows, a carriage return would spoil the #! line.
			{name: launcherFile, data: textfile.UnixLines(launcher), executable: true},
			{name: readmeFile, data: bytes.ReplaceAll(textfile.UnixLines(readme), []byte("{{package}}"), []byte(o.packageName()))},
		},
	}, errors.Join(launcherErr, readmeErr)
}

// pack makes the tarball that npm pack would. Doing it here needs no Node, keeps the executable
// bit when releasing from Windows, and gives the same bytes every time.
func (p npmPackage) pack() (file, error) {
	var description, packed bytes.Buffer
	encoder := json.NewEncoder(&description)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(p.manifest); err != nil {
		return file{}, err
	}
	zipper := gzip.NewWriter(&packed)
	archive := tar.NewWriter(zipper)
	for _, f := range append([]file{{name: manifestFile, data: description.Bytes()}}, p.files...) {
		header := &tar.Header{Name: tarFolder + f.name, Size: int64(len(f.data)), Mode: int64(f.mode()),
			ModTime: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)}
		if err := archive.WriteHeader(header); err != nil {
			return file{}, err
		}
		if _, err := archive.Write(f.data); err != nil {
			return file{}, err
		}
	}
	if err := errors.Join(archive.Close(), zipper.Close()); err != nil {
		return file{}, err
	}
	name := strings.NewReplacer("@", "", "/", "-").Replace(p.manifest.Name)
	return file{name: "npm/" + name + "-" + p.manifest.Version + ".tgz", data: packed.Bytes()}, nil
}
