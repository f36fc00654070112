// Package sheet reads the rows of a CSV, TSV or XLSX file, as Excel, Numbers and Google Sheets save them.
//
// [Parse] tells the formats apart by content and gives every cell as text. XLSX is read with archive/zip and encoding/xml:
// excelize, the library that knows merged cells and dates, makes 21,000 allocations (1.3 MB) at every start of the server.
package sheet

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/textfile"
)

// MaxSize limits a file, what it unpacks to, and the cells that it holds.
const MaxSize = textfile.MaxSize

var (
	// ErrTooLarge is returned for a file past MaxSize.
	ErrTooLarge = errors.New("it holds more than the limit of 256 MiB; split it into smaller files")
	// ErrNotSheet is returned for a file that is neither text nor an XLSX workbook.
	ErrNotSheet = errors.New("it is neither CSV nor XLSX; save it as one of them")
)

// Sheet is a CSV file, or one tab of a workbook.
type Sheet struct {
	// Name is the tab's name. It is empty for a CSV file.
	Name   string
	Hidden bool
	// Rows leaves out the rows that hold no text.
	Rows []Row
}

// Row is one row with some text in it.
type Row struct {
	// Number is the row's number as a spreadsheet program shows it, from 1.
	Number int
	// Line is the line of a CSV file that the row starts on. In a workbook it equals Number.
	Line int
	// Cells start at column A and end at the last one with text. They are trimmed, and their lines end in LF.
	// A date is 2025-01-15, or 2025-01-15T09:30:00 if it has a time.
	Cells []string
	// Merged holds, by column, the text of each merged range that starts in an earlier row and reaches this one.
	Merged map[int]string
	// BadQuote reports a quote that opens a CSV cell and does not close it. It was read as text, so cells may have shifted.
	BadQuote bool
}

// Cell is the text in a column, counted from 0. It is empty for any column that the row lacks, -1 included.
func (r Row) Cell(column int) string {
	if column < 0 || column >= len(r.Cells) {
		return ""
	}
	return r.Cells[column]
}

// Column is the first column whose text has the same [Key] as name, or -1.
func (r Row) Column(name string) int {
	key := Key(name)
	return slices.IndexFunc(r.Cells, func(cell string) bool { return Key(cell) == key })
}

// Header finds the first row that has all the named columns, under any title rows, and gives the rows after it.
func (s Sheet) Header(names ...string) (header Row, rows []Row, found bool) {
	for i, row := range s.Rows {
		if !slices.ContainsFunc(names, func(name string) bool { return row.Column(name) < 0 }) {
			return row, s.Rows[i+1:], true
		}
	}
	return Row{}, nil, false
}

// Key reduces a column's name to its letters and digits, in lower case.
func Key(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}

// ColumnName gives a column's letters: A for 0, AA for 26.
func ColumnName(column int) string {
	name := ""
	for ; column >= 0; column = column/26 - 1 {
		name = string(rune('A'+column%26)) + name
	}
	return name
}

// ReadFile reads a file of at most MaxSize bytes. Its errors leave the path to the caller.
func ReadFile(path string) ([]byte, error) {
	data, err := textfile.ReadFile(path, MaxSize)
	if _, tooLarge := errors.AsType[*textfile.TooLargeError](err); tooLarge {
		return nil, ErrTooLarge
	}
	return data, problem.Cause(err)
}

// IsZip reports whether data starts as a zip archive does, and so as a workbook does.
func IsZip(data []byte) bool { return bytes.HasPrefix(data, []byte("PK\x03\x04")) }

// Parse gives the one sheet of a CSV or TSV file, or the tabs of a workbook in their order.
func Parse(data []byte) ([]Sheet, error) {
	switch {
	case len(data) > MaxSize:
		return nil, ErrTooLarge
	case IsZip(data):
		return parseXLSX(data)
	case bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")):
		return nil, fmt.Errorf("%w (this is an old .xls file, or has a password)", ErrNotSheet)
	}
	only, err := parseCSV(data)
	if err != nil {
		return nil, err
	}
	return []Sheet{only}, nil
}

// budget is how many bytes of cells a file may still give. A small file can name a long text, or a far column, many times.
type budget int

// cellSize is what a cell costs apart from its text: a string header.
const cellSize = 16

func (b *budget) spend(size int) error {
	if *b -= budget(size); *b < 0 {
		return ErrTooLarge
	}
	return nil
}
