package sheet_test

import (
	"archive/zip"
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"ctc-mcp/internal/sheet"
	"ctc-mcp/internal/sheet/sheettest"
	"ctc-mcp/internal/textfile"
)

// show gives each row as "number:cell|cell", with a ! after a bad quote.
func show(t *testing.T, data []byte) string {
	t.Helper()
	sheets, err := sheet.Parse(data)
	if err != nil {
		t.Fatal(err)
	}
	var rows []string
	for _, row := range sheets[0].Rows {
		text := fmt.Sprintf("%d:%s", row.Number, strings.Join(row.Cells, "|"))
		if row.BadQuote {
			text += "!"
		}
		rows = append(rows, text)
	}
	return strings.Join(rows, " ")
}

func TestCSV(t *testing.T) {
	utf16, _ := textfile.Encoding{Charset: textfile.UTF16LE, BOM: true}.Encode([]byte("a\tb\r\né, ü\t2\r\n"))
	for _, test := range []struct{ name, in, want string }{
		{"BOM and CRLF", "\xef\xbb\xbfa,b\r\n1,2\r\n", "1:a|b 2:1|2"},
		{"semicolons, with commas in the text", "a;b\nx, y, z;2\n", "1:a|b 2:x, y, z|2"},
		{"semicolons, with lines of commas", "a;b\n1;\"p, q\nr, s\nt, u\"\n", "1:a|b 2:1|p, q\nr, s\nt, u"},
		{"UTF-16 with tabs", string(utf16), "1:a|b 2:é, ü|2"},
		{"Windows-1252", "a,b\ncaf\xe9,2", "1:a|b 2:café|2"},
		{"sep line", "sep=|\na|b,c\n", "1:a|b,c"},
		{"title and blank rows", "Plan, v2\n\n;;\na;b\n1;2\n", "1:Plan, v2 4:a|b 5:1|2"},
		{"lines in a cell", "a,b\r\"x\r\n\"\"y\"\"\",2\r3,4", "1:a|b 2:x\n\"y\"|2 3:3|4"},
		{"typed spaces", "a, b\n1, \"x, y\" \n", "1:a|b 2:1|x, y"},
		{"quoted word", "a,b\n\"Save\" works,5\" wide\n", "1:a|b 2:\"Save\" works|5\" wide"},
		{"unclosed quote", "a,b\n1,\"open\n2,\"x\"\n", "1:a|b 2:1|\"open! 3:2|x"},
	} {
		if got := show(t, []byte(test.in)); got != test.want {
			t.Errorf("%s: got %q, want %q", test.name, got, test.want)
		}
	}
}

func TestHeaderUnderTitleRows(t *testing.T) {
	sheets, _ := sheet.Parse([]byte("sep=,\n\"Release\n4\"\n,ID , Out-come\n,7,ok\n"))
	header, rows, found := sheets[0].Header("id", "outcome")
	if !found || rows[0].Cell(header.Column("outcome")) != "ok" || rows[0].Number != 3 || rows[0].Line != 5 {
		t.Errorf("got %+v, %+v", header, rows)
	}
}

func TestXLSXCells(t *testing.T) {
	parts := sheettest.Parts(sheettest.Tab{Name: "A"})
	parts["xl/sharedStrings.xml"] = `<sst><si><r><t>Sign </t></r><r><t>in_x000D_now</t></r><rPh><t>guide</t></rPh></si></sst>`
	parts["xl/styles.xml"] = `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="[$-409]d\.m\.yy;@"/>
		<numFmt numFmtId="165" formatCode="&quot;TC-&quot;000"/><numFmt numFmtId="166" formatCode="0.0&quot; days&quot;"/></numFmts>
		<cellStyleXfs><xf numFmtId="14"/></cellStyleXfs>
		<cellXfs><xf/><xf numFmtId="14"/><xf numFmtId="164"/><xf numFmtId="165"/><xf numFmtId="166"/><xf numFmtId="9"/><xf numFmtId="20"/></cellXfs></styleSheet>`
	parts["xl/worksheets/sheet1.xml"] = `<worksheet><sheetData><row r="2"><c r="A2" s="1"/></row>
		<row r="7"><c r="B7" t="s"><v>0</v></c><c><v>123456.0</v></c><c t="b"><v>1</v></c><c t="str"><f>A1</f><v>x</v></c></row>
		<row><c s="1"><v>45672</v></c><c s="2"><v>45672.5</v></c><c s="3"><v>7</v></c><c s="4"><v>0.30000000000000004</v></c>
		<c s="5"><v>0.07</v></c><c s="6"><v>0.25</v></c></row></sheetData></worksheet>`
	want := "7:|Sign in\nnow|123456|TRUE|x 8:2025-01-15|2025-01-15T12:00:00|TC-007|0.3|7%|06:00:00"
	if got := show(t, sheettest.Zip(parts)); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	parts["xl/workbook.xml"] = strings.Replace(parts["xl/workbook.xml"], "<sheets>", `<workbookPr date1904="1"/><sheets>`, 1)
	if got := show(t, sheettest.Zip(parts)); !strings.Contains(got, "8:2029-01-16|") {
		t.Errorf("dates from 1904: got %q", got)
	}
}

func TestXLSXTabsAndMerges(t *testing.T) {
	sheets, err := sheet.Parse(sheettest.XLSX(
		sheettest.Tab{Name: "Login", Rows: [][]string{{"F", "a"}, {"", "b"}, {"", "c"}}, Merged: []string{"A1:A2"}},
		sheettest.Tab{Name: "Cart", Rows: [][]string{{"z"}}}))
	if err != nil {
		t.Fatal(err)
	}
	if rows := sheets[0].Rows; sheets[1].Name != "Cart" || rows[1].Merged[0] != "F" || rows[1].Cell(0) != "" || rows[2].Merged != nil {
		t.Errorf("got %+v", sheets)
	}
}

func TestRefusals(t *testing.T) {
	with := func(rows string) []byte {
		parts := sheettest.Parts(sheettest.Tab{Name: "A"})
		parts["xl/sharedStrings.xml"] = "<sst><si><t>" + strings.Repeat("x", 1<<20) + "</t></si></sst>"
		parts["xl/worksheets/sheet1.xml"] = rows
		return sheettest.Zip(parts)
	}
	var declared bytes.Buffer
	archive := zip.NewWriter(&declared)
	if _, err := archive.CreateRaw(&zip.FileHeader{Name: "xl/workbook.xml", UncompressedSize64: 1 << 30}); errors.Join(err, archive.Close()) != nil {
		t.Fatal(err)
	}
	for name, test := range map[string]struct {
		data []byte
		want string
	}{
		"zip bomb":       {declared.Bytes(), "256 MiB"},
		"repeated text":  {with(strings.Repeat(`<row><c t="s"><v>0</v></c></row>`, 300)), "256 MiB"},
		"entities":       {with(`<!DOCTYPE a [<!ENTITY b "c">]><row><c><v>&b;</v></c></row>`), "damaged"},
		"nesting":        {with(strings.Repeat("<a>", 1000)), "100 levels"},
		"cut short":      {with(`<sheetData><row><c><v>1</v></c></row>`), "damaged"},
		"other zip":      {sheettest.Zip(map[string]string{"content.xml": ""}), "neither CSV nor XLSX"},
		"old Excel file": {[]byte("\xd0\xcf\x11\xe0\xa1\xb1"), ".xls"},
		"picture":        {[]byte("\x89PNG\r\n\x1a\n\x00\x00"), "neither CSV nor XLSX"},
	} {
		if _, err := sheet.Parse(test.data); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s: got %v, want %q", name, err, test.want)
		}
	}
}

func TestWhatIsSavedIsRead(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cell := rapid.StringMatching(`[a-zé"=][a-z,;"\t\n <&]{0,8}[a-z"]`)
		rows := append([][]string{{"id", "title", "steps"}}, rapid.SliceOfN(rapid.SliceOfN(cell, 3, 3), 1, 6).Draw(t, "rows")...)
		var text bytes.Buffer
		writer := csv.NewWriter(&text)
		writer.Comma, writer.UseCRLF = rapid.SampledFrom([]rune(",;\t")).Draw(t, "separator"), rapid.Bool().Draw(t, "CRLF")
		if err := writer.WriteAll(rows); err != nil {
			t.Fatal(err)
		}
		for _, data := range [][]byte{text.Bytes(), sheettest.XLSX(sheettest.Tab{Name: "A", Rows: rows})} {
			sheets, err := sheet.Parse(data)
			if err != nil {
				t.Fatal(err)
			}
			var got [][]string
			for _, row := range sheets[0].Rows {
				got = append(got, row.Cells)
			}
			if !reflect.DeepEqual(got, rows) {
				t.Fatalf("got %q", got)
			}
		}
	})
}

// FuzzParse reads its input as a file, and as each part of a workbook.
func FuzzParse(f *testing.F) {
	f.Add("sep=;\na;\"b\n\"\"c\"\n")
	f.Add(`<row r="2"><c r="B2" s="0"><v>4.5</v></c></row><row><c t="s"><v>0</v></c></row><mergeCell ref="B2:B3"/>`)
	f.Add(`<si><t>a_x000A_</t></si><numFmt numFmtId="1" formatCode="\a00"/><cellXfs><xf numFmtId="1"/></cellXfs><row><c><v>1</v></c></row>`)
	f.Fuzz(func(t *testing.T, text string) {
		parts := sheettest.Parts(sheettest.Tab{Name: "A"})
		parts["xl/worksheets/sheet1.xml"], parts["xl/styles.xml"], parts["xl/sharedStrings.xml"] = text, text, text
		for _, data := range [][]byte{[]byte(text), sheettest.Zip(parts)} {
			sheets, _ := sheet.Parse(data)
			for _, tab := range sheets {
				for _, row := range tab.Rows {
					if row.Cell(len(row.Cells)-1) == "" {
						t.Fatalf("row %d ends in an empty cell", row.Number)
					}
				}
			}
		}
	})
}
