package sheet

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"
)

// numberFormat is the part of a cell's format that changes what its number means.
type numberFormat struct {
	date, clock, percent bool
	// An id is often a number shown with leading zeros and a prefix, as by "TC-"000.
	prefix string
	digits int
}

func (b *workbook) readStyles(part string) error {
	custom := map[int]numberFormat{}
	inCellStyles := false
	return b.walk(part, func(e element) error {
		id, _ := strconv.Atoi(e.attr("numFmtId"))
		switch {
		case e.opens("numFmt"):
			custom[id] = parseFormat(e.attr("formatCode"))
		case e.name == "cellXfs":
			inCellStyles = !e.end
		case e.opens("xf") && inCellStyles:
			format, ok := custom[id]
			if !ok {
				format = builtinFormat(id)
			}
			b.formats = append(b.formats, format)
			return b.cells.spend(2 * cellSize)
		}
		return nil
	})
}

// builtinFormat follows ECMA-376 part 1, 18.8.30. The ids from 27 to 36 and from 50 to 58 are East Asian dates.
func builtinFormat(id int) numberFormat {
	return numberFormat{
		percent: id == 9 || id == 10,
		date:    id >= 14 && id <= 17 || id == 22 || id >= 27 && id <= 36 || id >= 50 && id <= 58,
		clock:   id >= 18 && id <= 21 || id >= 45 && id <= 47,
	}
}

func parseFormat(code string) numberFormat {
	var literal, symbols strings.Builder
	for code != "" && code[0] != ';' {
		var text string
		switch first, rest := code[0], code[1:]; {
		case first == '"':
			text, code, _ = strings.Cut(rest, `"`)
		case first == '[': // a colour, a locale or a condition
			_, code, _ = strings.Cut(rest, "]")
		case first == '\\' && rest != "":
			text, code = rest[:1], rest[1:]
		case first == '-':
			text, code = "-", rest
		default:
			symbols.WriteByte(first)
			code = rest
		}
		if symbols.Len() == 0 {
			literal.WriteString(text)
		}
	}
	pattern := strings.ToLower(symbols.String())
	if pattern != "" && len(pattern) <= 20 && strings.Trim(pattern, "0") == "" && (len(pattern) > 1 || literal.Len() > 0) {
		return numberFormat{prefix: strings.ToValidUTF8(literal.String(), ""), digits: len(pattern)}
	}
	clock := strings.ContainsAny(pattern, "hs")
	return numberFormat{
		date:    strings.ContainsAny(pattern, "yd") || strings.Contains(pattern, "m") && !clock,
		clock:   clock,
		percent: strings.Contains(pattern, "%"),
	}
}

// number gives a stored number as text. Like Excel it keeps 15 digits, so that 0.1+0.2 is 0.3.
func (b *workbook) number(stored string, style int) string {
	value, err := strconv.ParseFloat(stored, 64)
	if err != nil {
		return stored
	}
	var format numberFormat
	if style >= 0 && style < len(b.formats) {
		format = b.formats[style]
	}
	const lastDay = 2958465 // 9999-12-31
	switch {
	case (format.date || format.clock) && value >= 0 && value <= lastDay:
		return b.date(value, format)
	case format.percent:
		return decimal(value*100) + "%"
	case format.digits > 0 && value >= 0 && value == math.Trunc(value):
		return fmt.Sprintf("%s%0*.0f", format.prefix, format.digits, value)
	}
	return decimal(value)
}

func decimal(value float64) string {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(value, 'g', 15, 64), 64)
	return strconv.FormatFloat(rounded, 'f', -1, 64)
}

func (b *workbook) date(days float64, format numberFormat) string {
	const day = 24 * 60 * 60
	seconds := int64(math.Round(days * day))
	if !format.date {
		return fmt.Sprintf("%02d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	epoch := time.Date(1899, 12, 30, 0, 0, 0, 0, time.UTC)
	if b.from1904 {
		epoch = time.Date(1904, 1, 1, 0, 0, 0, 0, time.UTC)
	}
	moment := time.Unix(epoch.Unix()+seconds, 0).UTC()
	if seconds%day == 0 {
		return moment.Format(time.DateOnly)
	}
	return moment.Format("2006-01-02T15:04:05")
}
