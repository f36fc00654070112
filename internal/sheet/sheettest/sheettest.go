// Package sheettest builds XLSX workbooks for tests.
package sheettest

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Tab is a tab whose cells are all text. Merged holds ranges such as A2:A4.
type Tab struct {
	Name   string
	Rows   [][]string
	Merged []string
}

// XLSX builds a workbook.
func XLSX(tabs ...Tab) []byte { return Zip(Parts(tabs...)) }

// Parts gives a workbook's files by name. The tabs are stored in reverse order, as after moving them about.
func Parts(tabs ...Tab) map[string]string {
	parts := map[string]string{}
	var names, links strings.Builder
	for i, tab := range tabs {
		part := fmt.Sprintf("worksheets/sheet%d.xml", len(tabs)-i)
		fmt.Fprintf(&names, `<sheet name="%s" sheetId="%d" r:id="rId%d"/>`, escape(tab.Name), i+1, i+1)
		fmt.Fprintf(&links, `<Relationship Id="rId%d" Type="relationships/worksheet" Target="%s"/>`, i+1, part)
		parts["xl/"+part] = tab.xml()
	}
	parts["xl/workbook.xml"] = "<workbook><sheets>" + names.String() + "</sheets></workbook>"
	parts["xl/_rels/workbook.xml.rels"] = "<Relationships>" + links.String() +
		`<Relationship Id="s" Type="relationships/sharedStrings" Target="/xl/sharedStrings.xml"/>` +
		`<Relationship Id="t" Type="relationships/styles" Target="styles.xml"/></Relationships>`
	return parts
}

func (t Tab) xml() string {
	var out strings.Builder
	out.WriteString("<worksheet><sheetData>")
	for r, row := range t.Rows {
		fmt.Fprintf(&out, `<row r="%d">`, r+1)
		for _, cell := range row {
			fmt.Fprintf(&out, `<c t="inlineStr"><is><t>%s</t></is></c>`, escape(cell))
		}
		out.WriteString("</row>")
	}
	out.WriteString("</sheetData><mergeCells>")
	for _, ref := range t.Merged {
		fmt.Fprintf(&out, `<mergeCell ref="%s"/>`, ref)
	}
	return out.String() + "</mergeCells></worksheet>"
}

func escape(text string) string {
	var out strings.Builder
	_ = xml.EscapeText(&out, []byte(text))
	return out.String()
}

// Zip packs files. Writing to memory cannot fail.
func Zip(parts map[string]string) []byte {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(parts)) {
		file, _ := archive.Create(name)
		_, _ = file.Write([]byte(parts[name]))
	}
	_ = archive.Close()
	return out.Bytes()
}
