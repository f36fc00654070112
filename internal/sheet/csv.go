package sheet

import (
	"slices"
	"strings"

	"ctc-mcp/internal/textfile"
)

// csvScanner splits CSV text into rows. Unlike encoding/csv it counts blank rows, as a spreadsheet does,
// and a stray quote spoils one row and does not swallow those after it.
type csvScanner struct {
	text      string
	separator byte
	number    int
	line      int
	cells     []string // reused from row to row
}

// maxColumns is Excel's limit.
const maxColumns = 16384

func parseCSV(data []byte) (Sheet, error) {
	scanner := csvScanner{text: textfile.Text(data)}
	if isBinary(scanner.text[:min(len(scanner.text), 1024)]) {
		return Sheet{}, ErrNotSheet
	}
	first, rest, _ := strings.Cut(scanner.text, "\n")
	if hint := strings.TrimPrefix(first, `"`); len(hint) > 4 && len(hint) < 8 && strings.EqualFold(hint[:4], "sep=") {
		// Excel does not show this line, so it has no row number.
		scanner.text, scanner.separator, scanner.line = rest, hint[4], 1
	} else {
		scanner.separator = guessSeparator(scanner.text)
	}
	var sheet Sheet
	left := budget(MaxSize)
	for scanner.text != "" {
		row := scanner.row()
		if len(row.Cells) == 0 {
			continue
		}
		if err := left.spend((len(row.Cells) + 4) * cellSize); err != nil {
			return Sheet{}, err
		}
		row.Cells = slices.Clone(row.Cells)
		sheet.Rows = append(sheet.Rows, row)
	}
	return sheet, nil
}

// isBinary allows for a stray NUL that was pasted into a cell.
func isBinary(start string) bool {
	controls := 0
	for _, c := range []byte(start) {
		if c < ' ' && c != '\t' && c != '\n' {
			controls++
		}
	}
	return strings.Contains(start, "\x00") && controls*50 > len(start)
}

// guessSeparator picks the separator that splits the largest share of the first rows, and the most evenly; then the most finely.
// It goes by shares, since a wrong separator makes rows of the lines in a cell.
func guessSeparator(text string) byte {
	best, bestScore := byte(','), []int{0, 0}
	for _, separator := range []byte(",;\t") {
		scanner := csvScanner{text: text[:min(len(text), 1<<20)], separator: separator}
		split, usual, widths := 0, 0, map[int]int{}
		for scanner.text != "" && scanner.number < 100 {
			row := scanner.row()
			if width := len(scanner.cells); width > 1 && !row.BadQuote {
				split++
				if widths[width]++; widths[width] > widths[usual] {
					usual = width
				}
			}
		}
		if score := []int{1000 * (split + widths[usual]) / max(scanner.number, 1), usual}; slices.Compare(score, bestScore) > 0 {
			best, bestScore = separator, score
		}
	}
	return best
}

// row reads the next row. Its cells are valid until the next call.
func (s *csvScanner) row() Row {
	s.number++
	s.line++
	row := Row{Number: s.number, Line: s.line}
	s.cells = s.cells[:0]
	filled := 0
	for more := true; more; {
		cell, end, quoted := s.quotedCell()
		if !quoted {
			end = s.cellEnd(len(s.cells) == maxColumns-1)
			cell = strings.TrimSpace(s.text[:end])
			row.BadQuote = row.BadQuote || strings.HasPrefix(cell, `"`) && strings.Count(cell, `"`)%2 == 1
		}
		if s.cells = append(s.cells, cell); cell != "" {
			filled = len(s.cells)
		}
		s.line += strings.Count(s.text[:end], "\n")
		more = end < len(s.text) && s.text[end] == s.separator
		s.text = s.text[min(end+1, len(s.text)):]
	}
	row.Cells = s.cells[:filled]
	return row
}

// cellEnd finds the end of a cell with no quotes. The last column takes the rest of its line.
func (s *csvScanner) cellEnd(last bool) int {
	for i := range len(s.text) {
		if c := s.text[i]; c == '\n' || c == s.separator && !last {
			return i
		}
	}
	return len(s.text)
}

// quotedCell reads a cell that is wholly in quotes. People who type CSV put spaces around them.
func (s *csvScanner) quotedCell() (cell string, end int, ok bool) {
	body, ok := strings.CutPrefix(strings.TrimLeft(s.text, " "), `"`)
	if !ok || len(s.cells) >= maxColumns-1 {
		return "", 0, false
	}
	for at := 0; ; at += 2 {
		next := strings.IndexByte(body[at:], '"')
		if next < 0 {
			return "", 0, false
		}
		at += next
		if strings.HasPrefix(body[at:], `""`) {
			continue
		}
		after := strings.TrimLeft(body[at+1:], " ")
		if after != "" && after[0] != s.separator && after[0] != '\n' {
			return "", 0, false
		}
		return strings.TrimSpace(strings.ReplaceAll(body[:at], `""`, `"`)), len(s.text) - len(after), true
	}
}
