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
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/report"
	"ctc-mcp/internal/textfile"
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
		if path = textfile.ExpandHome(path); path == "" || path == "-" {
			return nil, fmt.Errorf("--report %s names no file; use FORMAT=FILE, such as codequality=quality.json", value)
		}
		format, err := report.ParseFormat(name)
		if err != nil {
			return nil, err
		}
		// Two names for one terminal or pipe, as /dev/stdout and /dev/stderr often are, lose nothing.
		isTaken := func(other reportFile) bool {
			return other.path == path || samePath(other.path, path) && !atomicfile.IsStream(path)
		}
		if slices.ContainsFunc(files, isTaken) {
			return nil, fmt.Errorf("two reports would both be written to %s; give each a file of its own", path)
		}
		if err := (reportFile{format, path}).checkTarget(); err != nil {
			return nil, err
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
	err := os.MkdirAll(filepath.Dir(f.path), 0o777)
	if err == nil {
		err = atomicfile.Write(f.path, content.Bytes(), 0o666)
	}
	if err != nil {
		return f.cannotWrite(err)
	}
	return nil
}

func (f reportFile) cannotWrite(err error) error {
	return fmt.Errorf("cannot write the %s report to %s: %w; name a file that can be written", f.format, f.path, problem.Cause(err))
}
