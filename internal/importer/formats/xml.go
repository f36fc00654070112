package formats

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"

	"ctc-mcp/internal/specfile"
)

// The limits on the elements of one case. The decoder expands no entity that a file defines.
const (
	maxDepth    = 100
	maxElements = 100_000
)

// element is an XML element with all that it holds.
type element struct {
	name     string
	attrs    []xml.Attr
	text     string
	children []*element
	line     int
}

// child gives the first child of that name, or an empty element.
func (e *element) child(name string) *element {
	for _, child := range e.children {
		if child.name == name {
			return child
		}
	}
	return &element{}
}

func (e *element) attr(name string) string {
	for _, attr := range e.attrs {
		if attr.Name.Local == name {
			return attr.Value
		}
	}
	return ""
}

// flatten gives the text of an element that has no field of ours. Each record in it, such as a name with its value, is a line.
func (e *element) flatten(clean func(string) string) string {
	parts, separator := []string{e.attr("name"), clean(e.text)}, ": "
	for _, child := range e.children {
		// A choice's id means nothing outside its tool.
		if child.name != "id" || e.child("value").name == "" {
			parts = append(parts, child.flatten(clean))
		}
		if len(child.children) > 0 || child != e.children[0] && child.name == e.children[0].name {
			separator = "\n"
		}
	}
	return strings.Join(withoutEmpty(parts), separator)
}

// setElement reads an element that holds no step, as a column of its name would be.
func (c *Case) setElement(e *element, clean func(string) string) {
	text := e.flatten(clean)
	r := Mapping{}.meaningOf(e.name).role
	if r == roleID || r == roleTitle {
		r = roleExtra // the readers know which elements hold those
	}
	if text != "" && !c.set(r, text) {
		c.keep(specfile.ExtraKey(e.name), text)
	}
}

// xmlReader streams a document, so that only one case is held as elements at a time.
type xmlReader struct {
	decoder *xml.Decoder
	depth   int
}

func (x *Export) readXML(text string) error {
	// Exports hold pasted control characters, which XML forbids.
	text = strings.Map(func(r rune) rune {
		if r < ' ' && r != '\n' && r != '\t' {
			return ' '
		}
		return r
	}, text)
	r := &xmlReader{decoder: xml.NewDecoder(strings.NewReader(text))}
	r.decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	root, _, err := r.next(nil)
	switch {
	case err != nil:
	case root.name == "suite" || root.name == "sections":
		x.Format, err = "TestRail XML", x.readTestRail(r, nil, "")
	case root.name == "project":
		x.Format, err = "Zephyr Scale XML", x.readZephyr(r)
	}
	switch {
	case err != nil && x.Format != "":
		return fmt.Errorf("it is not valid XML: %w; export it again", err)
	case len(x.Cases) == 0:
		return &NotExportError{"it is XML with no test cases of a known format; " + knownFormats}
	}
	x.UniqueIDs = true
	return nil
}

// next gives the next child of the element being read, and false at that element's end. It adds the text before it to text.
func (r *xmlReader) next(text *strings.Builder) (*element, bool, error) {
	for {
		token, err := r.decoder.Token()
		if err != nil {
			return nil, false, err
		}
		line, _ := r.decoder.InputPos()
		switch token := token.(type) {
		case xml.CharData:
			if text != nil {
				text.Write(token)
			}
		case xml.EndElement:
			r.depth--
			return nil, false, nil
		case xml.StartElement:
			if r.depth++; r.depth > maxDepth {
				return nil, false, fmt.Errorf("line %d nests deeper than the limit of %d levels", line, maxDepth)
			}
			return &element{name: token.Name.Local, attrs: token.Attr, line: line}, true, nil
		}
	}
}

// each visits the children of the element being read. visit must read each to its end.
func (r *xmlReader) each(visit func(*element) error) error {
	for {
		child, more, err := r.next(nil)
		if !more {
			return err
		}
		if err := visit(child); err != nil {
			return err
		}
	}
}

func (r *xmlReader) skip(*element) error { return r.each(r.skip) }

// load reads the rest of an element into it.
func (r *xmlReader) load(e *element) error { return r.loadWithin(e, new(maxElements)) }

func (r *xmlReader) loadWithin(e *element, left *int) error {
	var text strings.Builder
	for {
		child, more, err := r.next(&text)
		if !more {
			e.text = strings.TrimSpace(text.String())
			return err
		}
		if *left--; *left < 0 {
			return errors.New("one case has more than the limit of 100,000 elements")
		}
		e.children = append(e.children, child)
		if err := r.loadWithin(child, left); err != nil {
			return err
		}
	}
}

func (x *Export) addXMLCase(c *Case) {
	c.sortByKeywords()
	if c.Description == "" {
		x.warn(c, "The case has no title, and is imported without a description. Give it one.")
	}
	x.Cases = append(x.Cases, c)
}
