package formats

import (
	"bytes"
	"fmt"
	"path"
	"strings"

	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/sheet"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/specfile"
	"ctc-mcp/internal/textfile"
)

// The kinds of problem in an export. docs/import.md lists them.
const (
	KindBadRow     problem.Kind = "bad-row"
	KindSkippedTab problem.Kind = "skipped-tab"
)

// Options says how to read a file.
type Options struct {
	// Columns overrides what columns are taken for.
	Columns Mapping
	// Strict asks for more than a title column, since the file was only found in a folder.
	Strict bool
}

// Export is what one file holds.
type Export struct {
	// File is the name that Read was given.
	File   string  `json:"file"`
	Format string  `json:"format"`
	Total  int     `json:"cases"`
	Tables []Table `json:"tables,omitempty"`
	// UniqueIDs says that the tool never gives one id to two cases, even in different projects.
	UniqueIDs bool              `json:"-"`
	Cases     []*Case           `json:"-"`
	Problems  []problem.Problem `json:"-"`
}

// Case is a case as the export has it. Its id, title and feature may be empty, and its id need not be unique.
type Case struct {
	spec.Case
	// Tab names the tab of a workbook. Line is the row's number there, and in a CSV file.
	Tab string
	// Extras are the fields that are none of ours, in the export's order.
	Extras []specfile.Field
	// Keys are the fields that the export has a column for. It is nil if the format always has them all.
	Keys map[string]bool
}

// NotExportError says that a file holds no test cases in any known format.
type NotExportError struct{ message string }

func (e *NotExportError) Error() string { return e.message }

const knownFormats = "import reads Gherkin, CSV, XLSX, and the XML of TestRail and Zephyr Scale"

// Read reads one file. Its errors leave the file's name to the caller.
func Read(file string, data []byte, options Options) (*Export, error) {
	x := &Export{File: file}
	var start []byte
	if !sheet.IsZip(data) {
		start, _ = textfile.Decode(data[:min(len(data), 64<<10)])
		start = bytes.TrimSpace(start)
	}
	var err error
	switch {
	case bytes.HasPrefix(start, []byte("<")):
		err = x.readXML(textfile.Text(data))
	case strings.EqualFold(path.Ext(file), ".feature") || looksLikeGherkin(start):
		err = x.readGherkin(textfile.Text(data))
	default:
		err = x.readSheets(data, options)
	}
	if err != nil {
		return nil, err
	}
	x.Total = len(x.Cases)
	return x, nil
}

// Problem is a warning at a case's place in the export.
func (x *Export) Problem(c *Case, kind problem.Kind, message string) problem.Problem {
	if c.Tab != "" {
		message = fmt.Sprintf("Tab %q: %s", c.Tab, message)
	}
	return problem.Problem{Kind: kind, Severity: problem.Warning, File: x.File, Line: c.Line, Message: message}
}

func (x *Export) warn(c *Case, message string) {
	x.Problems = append(x.Problems, x.Problem(c, KindBadRow, message))
}
