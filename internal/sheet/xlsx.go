package sheet

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"path"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"ctc-mcp/internal/textfile"
)

// workbook holds what the tabs of an XLSX file share.
type workbook struct {
	parts    map[string]*zip.File // by name in lower case
	strings  []string
	formats  []numberFormat // by a cell's style
	from1904 bool
	unpacked budget // a part may be named by many tabs, so each reading counts
	cells    budget
}

type relationship struct{ kind, target string }

func parseXLSX(data []byte) ([]Sheet, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, damaged(err)
	}
	book := workbook{parts: map[string]*zip.File{}, unpacked: MaxSize, cells: MaxSize}
	var total uint64
	for _, file := range archive.File {
		// archive/zip fails a part that outgrows its declared size, so the sum can be trusted.
		if total += min(file.UncompressedSize64, MaxSize+1); total > MaxSize {
			return nil, ErrTooLarge
		}
		book.parts[strings.ToLower(strings.ReplaceAll(file.Name, `\`, "/"))] = file
	}
	if book.parts["xl/workbook.xml"] == nil {
		return nil, ErrNotSheet
	}
	sheets, err := book.read()
	if err != nil && !errors.Is(err, ErrTooLarge) {
		return nil, damaged(err)
	}
	return sheets, err
}

func damaged(cause error) error {
	return fmt.Errorf("the workbook is damaged (%w); open it and save it again", cause)
}

func (b *workbook) read() ([]Sheet, error) {
	related, err := b.readRelationships()
	if err != nil {
		return nil, err
	}
	var sheets []Sheet
	var parts []string
	err = b.walk("xl/workbook.xml", func(e element) error {
		switch to := related[e.attr("id")]; {
		case e.opens("workbookPr"):
			b.from1904 = b.from1904 || e.attr("date1904") == "1" || e.attr("date1904") == "true"
		case e.opens("sheet") && to.kind != "chartsheet":
			hidden := e.attr("state") != "" && e.attr("state") != "visible"
			sheets, parts = append(sheets, Sheet{Name: strings.TrimSpace(e.attr("name")), Hidden: hidden}), append(parts, to.target)
			return b.cells.spend(16 * cellSize)
		}
		return nil
	})
	for _, to := range related {
		switch {
		case err != nil:
		case to.kind == "sharedStrings" && b.parts[to.target] != nil:
			err = b.readStrings(to.target)
		case to.kind == "styles" && b.parts[to.target] != nil:
			err = b.readStyles(to.target)
		}
	}
	for i := 0; i < len(sheets) && err == nil; i++ {
		sheets[i].Rows, err = b.readRows(parts[i])
	}
	if err != nil {
		return nil, err
	}
	return sheets, nil
}

func (b *workbook) readRelationships() (map[string]relationship, error) {
	related := map[string]relationship{}
	return related, b.walk("xl/_rels/workbook.xml.rels", func(e element) error {
		if e.opens("Relationship") {
			target, absolute := strings.CutPrefix(e.attr("Target"), "/")
			if !absolute {
				target = path.Join("xl", target)
			}
			related[e.attr("Id")] = relationship{path.Base(e.attr("Type")), strings.ToLower(target)}
		}
		return nil
	})
}

func (b *workbook) readStrings(part string) error {
	var text runs
	return b.walk(part, func(e element) error {
		text.add(e)
		if !e.closes("si") {
			return nil
		}
		b.strings = append(b.strings, text.take())
		return b.cells.spend(cellSize)
	})
}

// element is a start or an end tag. An end tag carries the text since the tag before it.
type element struct {
	name  string
	end   bool
	attrs []xml.Attr
	text  []byte
}

func (e element) opens(name string) bool  { return !e.end && e.name == name }
func (e element) closes(name string) bool { return e.end && e.name == name }

func (e element) attr(name string) string {
	for _, attr := range e.attrs {
		if attr.Name.Local == name {
			return attr.Value
		}
	}
	return ""
}

// walk streams a part's tags. It expands no entity and keeps no stack, so nesting costs nothing.
func (b *workbook) walk(part string, visit func(element) error) error {
	file := b.parts[part]
	if file == nil {
		return fmt.Errorf("it lacks the part %q", part)
	}
	if err := b.unpacked.spend(int(file.UncompressedSize64)); err != nil {
		return err
	}
	content, err := file.Open()
	if err != nil {
		return err
	}
	defer content.Close()
	decoder := xml.NewDecoder(content)
	var text []byte
	for depth := 0; err == nil; {
		var token xml.Token
		token, err = decoder.RawToken()
		switch token := token.(type) {
		case xml.CharData:
			text = append(text, token...)
		case xml.StartElement:
			if depth++; depth > 100 {
				return fmt.Errorf("%s nests more than 100 levels", part)
			}
			text, err = text[:0], visit(element{name: token.Name.Local, attrs: token.Attr})
		case xml.EndElement:
			depth--
			text, err = text[:0], visit(element{name: token.Name.Local, end: true, text: text})
		}
		if errors.Is(err, io.EOF) {
			if depth == 0 {
				return nil
			}
			err = io.ErrUnexpectedEOF
		}
	}
	return err
}

// runs gathers a string that is stored in differently styled runs, without its phonetic guide.
type runs struct {
	text     []byte
	phonetic bool
}

func (r *runs) add(e element) {
	switch {
	case e.name == "rPh":
		r.phonetic = !e.end
	case e.closes("t") && !r.phonetic:
		r.text = append(r.text, e.text...)
	}
}

func (r *runs) take() string {
	text := cellText(r.text)
	r.text = r.text[:0]
	return text
}

var escapedCharacter = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`_x[0-9A-Fa-f]{4}_`) })

// cellText undoes the format's own escapes, such as _x000D_ for a carriage return.
func cellText(stored []byte) string {
	if bytes.Contains(stored, []byte("_x")) {
		stored = escapedCharacter().ReplaceAllFunc(stored, func(escape []byte) []byte {
			code, _ := strconv.ParseUint(string(escape[2:6]), 16, 16)
			return []byte(string(rune(code)))
		})
	}
	return strings.TrimSpace(string(textfile.UnixLines(stored)))
}
