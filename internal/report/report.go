// Package report renders a coverage report, one file per format. It works out no figure of its own,
// reads no clock, and keeps users' text inert, so the same report always gives the same safe bytes.
package report

import (
	"bufio"
	"fmt"
	"io"

	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/delta"
	"ctc-mcp/internal/near"
	"ctc-mcp/internal/spec"
)

// Format is a kind of report file.
type Format string

// The formats.
const (
	FormatJSON        Format = "json"
	FormatHTML        Format = "html"
	FormatMarkdown    Format = "markdown"
	FormatCSV         Format = "csv"
	FormatCodeQuality Format = "codequality"
	FormatChecklist   Format = "checklist"
)

// ParseFormat reads a format's name, whatever its letter case and dashes.
func ParseFormat(name string) (Format, error) {
	switch format := Format(near.Fold(name)); format {
	case FormatJSON, FormatHTML, FormatMarkdown, FormatCSV, FormatCodeQuality, FormatChecklist:
		return format, nil
	case "md":
		return FormatMarkdown, nil
	default:
		return "", unknownFormat(name)
	}
}

func unknownFormat(name string) error {
	return fmt.Errorf("%q is not a report format; use json, html, markdown, csv, codequality or checklist", name)
}

// Details is what some formats show beyond the report.
type Details struct {
	// Cases holds the whole specs by id, each with its URL. Only the dashboard needs them.
	Cases map[string]*spec.Case
	// SpecsPath is the specs folder from the top of its repository.
	SpecsPath string
	// NextOffset is for JSON that lists only a page of the cases.
	NextOffset int
	// Delta is nil unless earlier tests were compared, and Gate unless a gate was set.
	Delta *delta.Delta
	Gate  *Gate
}

// Gate is how the gates went. They passed if it has neither failures nor an error.
type Gate struct {
	Failures []string
	// Err is why they could not be checked.
	Err error
}

// Write renders r in one format.
func Write(w io.Writer, format Format, r *coverage.Report, d Details) error {
	// A bufio.Writer keeps its first error for Flush, so the formats need not check each write.
	out := bufio.NewWriterSize(w, 64<<10)
	var err error
	switch format {
	case FormatJSON:
		err = writeJSON(out, r, d)
	case FormatHTML:
		err = writeDashboard(out, r, d)
	case FormatMarkdown:
		if d.Delta != nil {
			writeDeltaMarkdown(out, r, d)
		} else {
			writeMarkdown(out, r)
		}
	case FormatCSV:
		err = writeCSV(out, r)
	case FormatCodeQuality:
		err = writeFindings(out, coverageFindings(r, d.SpecsPath))
	case FormatChecklist:
		err = writeChecklist(out, r)
	default:
		err = unknownFormat(string(format))
	}
	if err != nil {
		return err
	}
	return out.Flush()
}
