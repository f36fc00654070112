package report

import (
	"encoding/csv"
	"io"
	"strconv"
	"strings"
	"unicode"

	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/terminal"
)

// writeCSV writes the matrix: a row for each case, and columns for each platform in the run.
// Those added since the first release come last, so that a script which counts columns keeps working.
func writeCSV(out io.Writer, r *coverage.Report) error {
	table := csv.NewWriter(out)
	header := []string{"id", "description", "priority", "testType", "team", "feature"}
	for _, p := range r.Platforms {
		header = append(header, string(p), string(p)+"Stale", string(p)+"Tests", string(p)+"Waiver")
	}
	for _, p := range r.Platforms {
		header = append(header, string(p)+"Flaky", string(p)+"NotRun", string(p)+"Failure", string(p)+"Manual")
	}
	if err := table.Write(header); err != nil {
		return err
	}
	links := linksByCase(r)
	for _, c := range r.Select(r.Selection) {
		row := []string{c.ID, c.Description, string(c.Priority), string(c.TestType), c.Team, c.Feature}
		for _, p := range r.Platforms {
			cell := c.ByPlatform.On(p)
			row = append(row, string(cell.Status), strconv.FormatBool(cell.Stale), placesOn(r, links[c.ID], p), cell.Reason)
		}
		for _, p := range r.Platforms {
			cell := c.ByPlatform.On(p)
			row = append(row, strconv.FormatBool(cell.Flaky), strconv.FormatBool(cell.NotRun), failureOn(links[c.ID], p), string(cell.Manual))
		}
		for i, text := range row {
			row[i] = spreadsheetText(text)
		}
		if err := table.Write(row); err != nil {
			return err
		}
	}
	table.Flush()
	return table.Error()
}

func placesOn(r *coverage.Report, links []*coverage.Link, p platform.Platform) string {
	var places []string
	for _, link := range links {
		if link.Platform == p {
			places = append(places, linkPlace(r, link))
		}
	}
	return strings.Join(places, ", ")
}

// failureOn is the message of the first failed or flaky test.
func failureOn(links []*coverage.Link, p platform.Platform) string {
	for _, link := range links {
		if link.Platform == p && link.Failure != "" {
			return firstLine(link.Failure)
		}
	}
	return ""
}

// spreadsheetText keeps a cell on one line, and puts an apostrophe before what would run as a formula.
// Where the list separator is a semicolon, spreadsheets start a new cell after one, so those count too.
func spreadsheetText(text string) string {
	parts := strings.Split(terminal.Clean(text), ";")
	for i, part := range parts {
		start := strings.TrimLeftFunc(part, func(r rune) bool { return unicode.IsSpace(r) || r == '"' })
		if strings.IndexAny(start, "=+-@＝＋－＠") == 0 {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}
