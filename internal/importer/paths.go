package importer

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"ctc-mcp/internal/english"
	"ctc-mcp/internal/importer/formats"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/sheet"
)

// Progress is told what is being done. total is 0 when it is not known. It may be called from any goroutine.
type Progress func(message string, done, total int)

// Export is what one file holds.
type Export = formats.Export

// Column says how one column of an export was understood.
type Column = formats.Column

// Inputs is what the paths of one import hold.
type Inputs struct {
	Exports []*formats.Export
	// PassedOver lists the sheets and XML files in folders that hold no test cases.
	PassedOver []string
	Problems   []problem.Problem

	// names holds each export's name for the records: its path from the folder that was named, or that it was named in,
	// after that folder's own name.
	names map[*formats.Export]string
	// folders are the names of the arguments that are folders.
	folders []string
	seen    map[string]bool
}

// ReadPaths reads exports, and those in folders. A file that was named must be readable; one in a folder is a problem if it is not.
func ReadPaths(ctx context.Context, paths, columns []string, progress Progress) (*Inputs, error) {
	mapping, err := formats.ParseMapping(columns)
	if err != nil {
		return nil, err
	}
	in := &Inputs{names: map[*formats.Export]string{}, seen: map[string]bool{}}
	for _, path := range paths {
		info, err := os.Stat(path)
		switch {
		case err == nil && info.IsDir():
			err = in.readFolder(ctx, path, mapping, progress)
		case err == nil:
			progress("Reading "+path, 0, 0)
			name := filepath.Join(filepath.Base(filepath.Dir(path)), filepath.Base(path))
			err = in.readFile(path, filepath.ToSlash(name), formats.Options{Columns: mapping})
		}
		if err != nil {
			return nil, fmt.Errorf("cannot import %s: %w", path, problem.Cause(err))
		}
	}
	if unused := mapping.Unused(in.Exports); len(unused) > 0 {
		return nil, fmt.Errorf("cannot use --column: no sheet has a column named %s; run it without that flag to see the columns",
			english.ListSome(unused))
	}
	return in, ctx.Err()
}

func (in *Inputs) readFile(path, name string, options formats.Options) error {
	absolute, err := filepath.Abs(path)
	if err != nil || in.seen[absolute] {
		return err
	}
	data, err := sheet.ReadFile(path)
	if err != nil {
		return err
	}
	export, err := formats.Read(filepath.ToSlash(path), data, options)
	if err != nil {
		return err
	}
	in.Exports, in.names[export], in.seen[absolute] = append(in.Exports, export), name, true
	in.Problems = append(in.Problems, export.Problems...)
	return nil
}

// In a folder, only files with these extensions are opened, so that step code and videos are not.
var extensions = []string{".feature", ".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".xml"}

func (in *Inputs) readFolder(ctx context.Context, dir string, mapping formats.Mapping, progress Progress) error {
	absolute, err := filepath.Abs(dir)
	if err != nil {
		return err
	}
	folder := filepath.Base(absolute) + "/"
	in.folders = append(in.folders, folder)
	found, problems, passedOver := 0, len(in.Problems), len(in.PassedOver)
	err = fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		path := filepath.Join(dir, name)
		switch {
		case err != nil:
		case name == ".":
			return nil
		case entry.IsDir() && (strings.HasPrefix(entry.Name(), ".") || entry.Name() == "node_modules"):
			return fs.SkipDir
		case !mayBeExport(path):
			return nil
		default:
			progress("Reading "+path, 0, 0)
			err = in.readFile(path, folder+name, formats.Options{Columns: mapping, Strict: true})
		}
		switch {
		case err == nil:
			found++
		case errors.As(err, new(*formats.NotExportError)):
			in.PassedOver = append(in.PassedOver, filepath.ToSlash(path))
		default:
			in.Problems = append(in.Problems, problem.Problem{Kind: KindUnreadableExport, Severity: problem.Error, File: filepath.ToSlash(path),
				Message: fmt.Sprintf("The file is not imported: %v.", problem.Cause(err))})
		}
		return ctx.Err()
	})
	switch {
	case err != nil || found > 0:
		return err
	case len(in.Problems) > problems:
		return errors.New(strings.TrimSuffix(in.Problems[problems].String(), "."))
	case len(in.PassedOver) > passedOver:
		return fmt.Errorf("it holds no export; name a file such as %s to see why it is none", in.PassedOver[passedOver])
	}
	return fmt.Errorf("it holds no export; name a file, or a folder with %s files", strings.Join(extensions, ", "))
}

// mayBeExport leaves out hidden files, and the lock file of a workbook that is open.
func mayBeExport(path string) bool {
	name := filepath.Base(path)
	if strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$") || !slices.Contains(extensions, strings.ToLower(filepath.Ext(name))) {
		return false
	}
	info, err := os.Stat(path)
	return err != nil || info.Mode().IsRegular()
}
