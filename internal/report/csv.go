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

// writeCSV writes the matrix: a row for each case, and four columns for each platform in the run.
func writeCSV(out io.Writer, r *coverage.Report) error {
	table := csv.NewWriter(out)
	header := []string{"id", "description", "priority", "testType", "team", "feature"}
	for _, p := range r.Platforms {
		header = append(header, string(p), string(p)+"Stale", string(p)+"Tests", string(p)+"Waiver")
	}
	if err := table.Write(header); err != nil {
		return err
	}
	links := linksByCase(r)
	for _, c := range r.Select(r.Selection) {
		row := []string{c.ID, c.Description, string(c.Priority), string(c.TestType), c.Team, c.Feature}
		for _, p := range r.Platforms {
			verdict := c.ByPlatform.On(p)
			row = append(row, string(verdict.Status), strconv.FormatBool(verdict.Stale), placesOn(r, links[c.ID], p), verdict.Reason)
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
			places = append(places, placeText(r, link.Root, link.File, link.Line))
		}
	}
	return strings.Join(places, ", ")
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
