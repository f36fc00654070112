package formats

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"ctc-mcp/internal/english"
	"ctc-mcp/internal/sheet"
	"ctc-mcp/internal/spec"
)

var (
	defaultTabName = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)^(sheet|worksheet|tabelle|feuil|feuille|hoja|foglio|planilha|blad|arkusz|лист|シート|工作表) ?\d*$`)
	})
	// Such a tab may have the headers of test cases.
	otherTabName = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)^(bugs?|defects?|rtm|(requirements? )?traceability)([ _-]?(reports?|logs?|list|tracker|matrix))?$`)
	})
)

// header is a row that may name the columns.
type header struct {
	at int
	// core counts the kinds of column that make a case: id, title, given, when and then. known counts all that have a role.
	core, known int
	// sure says that it has a column that only test cases have, and steps that it has a column of steps or one that the user named.
	sure, steps bool
}

func judgeHeader(row sheet.Row, mapping Mapping) header {
	var h header
	seen := map[role]bool{roleExtra: true}
	for _, cell := range row.Cells {
		m, key := mapping.meaningOf(cell), ""
		if len(cell) < 40 {
			key = sheet.Key(cell)
		}
		if m.role == roleExtra && m.rank >= 0 && (key == "scenario" || key == "testscenario") {
			m.role = roleTitle
		}
		if seen[m.role] {
			continue
		}
		seen[m.role] = true
		h.known++
		if slices.Contains([]role{roleID, roleTitle, roleGiven, roleWhen, roleThen, roleGherkin}, m.role) {
			h.core++
			h.steps = h.steps || m.rank < 0 || m.role != roleID && m.role != roleTitle
			h.sure = h.sure || h.steps || strings.Contains(key, "test") || key == "allureid"
		}
	}
	h.sure = h.sure || seen[roleID] && seen[roleTitle] && (seen[rolePriority] || seen[roleFeature])
	return h
}

// findHeader picks the best of the first rows, since a title, a tally or another table may stand above it.
func findHeader(rows []sheet.Row, mapping Mapping) header {
	const searched = 50
	var best header
	for at, row := range rows[:min(len(rows), searched)] {
		// A lone name under other rows is more likely a word in a table of something else.
		if h := judgeHeader(row, mapping); (at == 0 || h.known > 1 || h.sure) &&
			slices.Compare([]int{h.core, h.known}, []int{best.core, best.known}) > 0 {
			best, best.at = h, at
		}
	}
	return best
}

func (x *Export) readSheets(data []byte, options Options) error {
	sheets, err := sheet.Parse(data)
	if errors.Is(err, sheet.ErrNotSheet) && !strings.Contains(strings.ToLower(x.File), ".xls") {
		return &NotExportError{"its format is unknown; " + knownFormats}
	} else if err != nil {
		return err
	}
	// Beside tabs with steps, one with none is a list of scenarios or a summary.
	headers, needSteps := make([]header, len(sheets)), false
	for i, tab := range sheets {
		headers[i] = findHeader(tab.Rows, options.Columns)
		options.Strict, needSteps = options.Strict || headers[i].sure, needSteps || headers[i].steps
	}
	for i, tab := range sheets {
		switch h := headers[i]; {
		case len(tab.Rows) == 0:
		case len(sheets) > 1 && otherTabName().MatchString(tab.Name):
			x.skipTab(tab, "Its name says that it holds no test cases, so it is not imported. If it does, rename it.")
		case h.core == 0 || options.Strict && !h.sure || needSteps && !h.steps || !x.readTab(tab, h, options.Columns):
			x.skipTab(tab, "It has no columns of test cases, so it is not imported. If it does, name its title with --column THEIRS=description.")
		}
	}
	if len(x.Tables) == 0 {
		return noTitle(sheets, headers)
	}
	if x.Format != formatSheet && sheet.IsZip(data) {
		x.Format += " XLSX"
	} else if x.Format != formatSheet {
		x.Format += " CSV"
	}
	return nil
}

func (x *Export) skipTab(tab sheet.Sheet, message string) {
	x.Problems = append(x.Problems, x.Problem(&Case{Tab: tab.Name}, KindSkippedTab, message))
}

// readTab reads the table under a header, and those under any later header. It reports whether the first has a title column.
func (x *Export) readTab(tab sheet.Sheet, h header, mapping Mapping) bool {
	place := rowReader{export: x, tab: tab.Name}
	if !defaultTabName().MatchString(tab.Name) {
		place.section = spec.OneLine(tidy(tab.Name))
	}
	for rows, first := tab.Rows[h.at:], true; len(rows) > 0; first = false {
		end := 1 + slices.IndexFunc(rows[1:], func(row sheet.Row) bool { return isHeader(row, rows[0], mapping) })
		if end == 0 {
			end = len(rows)
		}
		t := newTable(rows[0], rows[1:end], mapping)
		if t.first(roleTitle) == nil && first {
			return false
		}
		x.Format, x.UniqueIDs = t.format, t.hasUniqueIDs()
		x.Tables = append(x.Tables, Table{tab.Name, rows[0].Number, t.describe()})
		place.section = place.read(t)
		rows = rows[end:]
	}
	return true
}

// isHeader recognises a header that is repeated further down, perhaps with other columns.
func isHeader(row, previous sheet.Row, mapping Mapping) bool {
	const longestName = 40
	same := 0
	for i, cell := range row.Cells {
		if len(cell) > longestName {
			return false
		}
		if cell != "" && strings.EqualFold(cell, previous.Cell(i)) {
			same++
		}
	}
	return same > 1 && judgeHeader(row, mapping).core > 1
}

// noTitle lists the columns of the row that is most like a header.
func noTitle(sheets []sheet.Sheet, headers []header) error {
	var seen []string
	best, example := -1, ""
	for i, tab := range sheets {
		for at, row := range tab.Rows[:min(len(tab.Rows), 50)] {
			names := withoutEmpty(slices.Clone(row.Cells))
			score := len(names)
			if at == headers[i].at {
				score += 100 * headers[i].known
			}
			if score > best {
				seen, best, example = names, score, likeliestTitle(row, tab.Rows[at+1:])
			}
		}
	}
	if len(seen) == 0 {
		return &NotExportError{"it is empty; " + knownFormats}
	}
	seen = seen[:min(len(seen), 40)]
	for i := range seen {
		seen[i] = fmt.Sprintf("%q", english.Clip(seen[i], 40))
	}
	return &NotExportError{fmt.Sprintf("it has no title column among %s; if it holds test cases, name one, as in --column %q (%s)",
		strings.Join(seen, ", "), english.Clip(example, 40)+"=description", knownFormats)}
}

// likeliestTitle names the first unknown column that starts with a phrase.
func likeliestTitle(header sheet.Row, rows []sheet.Row) string {
	name := "THEIRS"
	for i, cell := range slices.Backward(header.Cells) {
		isPhrase := len(rows) > 0 && strings.Contains(rows[0].Cell(i), " ")
		if cell != "" && (Mapping{}).meaningOf(cell).role == roleExtra && (isPhrase || name == "THEIRS") {
			name = cell
		}
	}
	return name
}
