package report

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/manual"
	"ctc-mcp/internal/spec"
)

// writeChecklist writes an empty row for each manual case and platform, for testers to fill in.
func writeChecklist(out io.Writer, r *coverage.Report) error {
	rows := [][]string{manual.Columns()}
	for _, c := range r.Select(r.Selection) {
		for _, p := range r.Platforms {
			var alone coverage.Case
			*alone.ByPlatform.On(p) = *c.ByPlatform.On(p)
			isChosen := len(r.Selection) == 0 || slices.ContainsFunc(r.Selection, func(w coverage.Condition) bool { return w.Holds(&alone) })
			if c.ByPlatform.On(p).Manual == "" || !isChosen {
				continue
			}
			whole := cmp.Or(c.Whole, &spec.Case{})
			rows = append(rows, []string{
				spreadsheetText(c.ID), string(p), "", "", "", "", manual.RevisionCell(c.Revision),
				spreadsheetText(c.Description), stepsCell(whole.Given), stepsCell(whole.When), stepsCell(whole.Then),
			})
		}
	}
	var text bytes.Buffer
	if err := csv.NewWriter(&text).WriteAll(rows); err != nil {
		return err
	}
	// Without a byte order mark, Excel reads a CSV file in the system's code page.
	if bytes.ContainsFunc(text.Bytes(), func(r rune) bool { return r > unicode.MaxASCII }) {
		fmt.Fprint(out, "\ufeff")
	}
	_, err := text.WriteTo(out)
	return err
}

func stepsCell(steps []string) string {
	lines := make([]string, len(steps))
	for i, step := range steps {
		lines[i] = spreadsheetText(step)
	}
	return strings.Join(lines, "\n")
}
