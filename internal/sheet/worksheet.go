package sheet

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// worksheet gathers one tab's rows from its tags. Empty rows and cells are not stored, so each says where it is.
type worksheet struct {
	book   *workbook
	rows   []Row
	row    Row
	column int
	kind   string // the cell's t attribute
	style  int
	value  string
	inline runs
}

func (b *workbook) readRows(part string) ([]Row, error) {
	w := worksheet{book: b}
	err := b.walk(part, w.visit)
	return w.rows, err
}

func (w *worksheet) visit(e element) error {
	w.inline.add(e)
	switch {
	case e.opens("row"):
		number, _ := strconv.Atoi(e.attr("r"))
		number = max(number, w.row.Number+1)
		w.row, w.column = Row{Number: number, Line: number}, -1
	case e.closes("row") && len(w.row.Cells) > 0:
		w.rows = append(w.rows, w.row)
		w.row.Cells = nil
		return w.book.cells.spend(4 * cellSize)
	case e.opens("c"):
		column, _ := position(e.attr("r"))
		if column < 0 {
			column = w.column + 1
		}
		w.column, w.kind, w.value = column, e.attr("t"), ""
		w.style, _ = strconv.Atoi(cmp.Or(e.attr("s"), "0"))
	case e.closes("v"):
		w.value = cellText(e.text)
	case e.closes("c"):
		return w.endCell()
	case e.opens("mergeCell"):
		return w.merge(e.attr("ref"))
	}
	return nil
}

func (w *worksheet) endCell() error {
	text := cmp.Or(w.inline.take(), w.value)
	switch {
	case text == "" || w.column < 0:
		return nil
	case w.kind == "s":
		index, err := strconv.Atoi(text)
		if err != nil || index < 0 || index >= len(w.book.strings) {
			return fmt.Errorf("the text of cell %s%d is missing", ColumnName(w.column), w.row.Number)
		}
		text = w.book.strings[index]
	case w.kind == "b":
		text = strings.ToUpper(strconv.FormatBool(text == "1" || text == "true"))
	case w.kind == "d":
		text = strings.TrimSuffix(strings.TrimSuffix(strings.TrimSuffix(text, "Z"), ".000"), "T00:00:00")
	case w.kind == "" || w.kind == "n":
		text = w.book.number(text, w.style)
	}
	if text == "" {
		return nil
	}
	missing := max(w.column+1-len(w.row.Cells), 0)
	if err := w.book.cells.spend(len(text) + missing*cellSize); err != nil {
		return err
	}
	w.row.Cells = append(w.row.Cells, make([]string, missing)...)
	w.row.Cells[w.column] = text
	return nil
}

// merge notes a range's text in the rows under its first. Ranges are stored after all rows.
func (w *worksheet) merge(ref string) error {
	from, to, _ := strings.Cut(ref, ":")
	column, top := position(from)
	_, bottom := position(to)
	first, found := slices.BinarySearchFunc(w.rows, top, func(r Row, number int) int { return cmp.Compare(r.Number, number) })
	if !found || w.rows[first].Cell(column) == "" {
		return nil
	}
	text := w.rows[first].Cell(column)
	for i := first + 1; i < len(w.rows) && w.rows[i].Number <= bottom; i++ {
		if err := w.book.cells.spend(len(text) + 4*cellSize); err != nil {
			return err
		}
		if w.rows[i].Merged == nil {
			w.rows[i].Merged = map[int]string{}
		}
		w.rows[i].Merged[column] = text
	}
	return nil
}

// position reads a reference such as C7 as column 2, row 7. With no letters, the column is -1.
func position(ref string) (column, row int) {
	at := 0
	for ; at < min(len(ref), 3) && ref[at] >= 'A' && ref[at] <= 'Z'; at++ {
		column = column*26 + int(ref[at]-'A') + 1
	}
	row, _ = strconv.Atoi(ref[at:])
	return column - 1, row
}
