package cli

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"ctc-mcp/internal/atomicfile"
	"ctc-mcp/internal/report"
)

// reportFile is one --report FORMAT=FILE.
type reportFile struct {
	format report.Format
	path   string
}

func parseReportFiles(values []string) ([]reportFile, error) {
	var files []reportFile
	for _, value := range values {
		name, path, _ := strings.Cut(value, "=")
		if path == "" || path == "-" {
			return nil, fmt.Errorf("--report %s names no file; use FORMAT=FILE, such as codequality=quality.json", value)
		}
		format, err := report.ParseFormat(name)
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(files, func(other reportFile) bool { return filepath.Clean(other.path) == filepath.Clean(path) }) {
			return nil, fmt.Errorf("two reports would both be written to %s; give each a file of its own", path)
		}
		files = append(files, reportFile{format, path})
	}
	return files, nil
}

// write replaces the file whole, making its folder if need be.
func (f reportFile) write(render func(io.Writer) error) error {
	var content bytes.Buffer
	if err := render(&content); err != nil {
		return err
	}
	save := atomicfile.Write
	// A pipe or a device, such as /dev/stdout, must be written to and not replaced.
	if info, err := os.Stat(f.path); (err == nil && !info.Mode().IsRegular()) || strings.HasPrefix(f.path, "/dev/") {
		save = os.WriteFile
	}
	err := os.MkdirAll(filepath.Dir(f.path), 0o755)
	if err == nil {
		err = save(f.path, content.Bytes(), 0o644)
	}
	if err != nil {
		return fmt.Errorf("cannot write the %s report to %s: %w; name a file that can be written", f.format, f.path, err)
	}
	return nil
}
