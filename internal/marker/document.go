package marker

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"ctc-mcp/internal/repo"
	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/textfile"
)

// document is a source file being edited. Changes are planned on its decoded text, and then made
// in its own bytes, so that even those which do not decode are kept.
type document struct {
	edit     Edit
	text     []byte
	encoding textfile.Encoding
	markers  []string
	// sites start as the file's markers, and are kept as they should read after the changes.
	sites []scan.Site
	// added are the new markers, each with the Start of what it is put before.
	added   []scan.Site
	changes []change
}

// change replaces the text from start to end.
type change struct {
	start, end int
	text       string
}

func open(root repo.Root, file string, markers []string) (*document, error) {
	data, err := readSource(root.Abs(file), file)
	if err != nil {
		return nil, err
	}
	return newDocument(Edit{Root: root.Name, File: file, path: root.Abs(file), before: data}, markers), nil
}

func newDocument(edit Edit, markers []string) *document {
	text, encoding := textfile.Decode(edit.before)
	return &document{edit: edit, text: text, encoding: encoding, markers: markers, sites: scan.Sites(edit.File, text, markers)}
}

// clone copies a document that has no changes yet.
func (d *document) clone() *document {
	clone := *d
	clone.sites = slices.Clone(d.sites)
	return &clone
}

// finish makes the changes in memory, and scans the result to be sure that it reads as was meant.
func (d *document) finish() (Edit, error) {
	after, err := d.splice()
	if err != nil {
		return Edit{}, fmt.Errorf("%s: %w; save the file as UTF-8", d.edit.File, err)
	}
	if len(after) > repo.MaxSourceSize {
		return Edit{}, fmt.Errorf("%s would grow past the limit of 8 MiB, and no longer be scanned; split it", d.edit.File)
	}
	text, _ := textfile.Decode(after)
	got := scan.Sites(d.edit.File, text, d.markers)
	wanted := slices.Concat(d.added, d.sites)
	slices.SortStableFunc(wanted, func(a, b scan.Site) int { return a.Start - b.Start })
	for i, want := range wanted {
		if len(got) != len(wanted) || got[i].Test != want.Test || !slices.Equal(got[i].IDs, want.IDs) || !slices.Equal(got[i].Pins, want.Pins) {
			return Edit{}, &misreadError{Place{d.edit.File, textfile.LineAt(d.text, want.Start)}}
		}
	}
	d.edit.after, d.edit.changes = after, d.changes
	return d.edit, nil
}

// misreadError names the first marker that would not read as planned after the changes.
type misreadError struct{ Place }

func (e *misreadError) Error() string {
	return fmt.Sprintf("%s:%d: a comment written here would not be read as meant; "+
		"give the marker and the start of its test lines of their own, with no commented-out test between them", e.File, e.Line)
}

func (d *document) splice() ([]byte, error) {
	slices.SortStableFunc(d.changes, func(a, b change) int { return a.start - b.start })
	bom, err := d.encoding.Encode(nil)
	if err != nil {
		return nil, err
	}
	out, rest, done := bom, d.edit.before[len(bom):], 0
	for _, c := range d.changes {
		added, err := textfile.Encoding{Charset: d.encoding.Charset}.Encode([]byte(c.text))
		if err != nil {
			return nil, err
		}
		kept := min(d.encoding.Charset.StoredSize(d.text[done:c.start]), len(rest))
		out = append(append(out, rest[:kept]...), added...)
		rest, done = rest[min(kept+d.encoding.Charset.StoredSize(d.text[c.start:c.end]), len(rest)):], c.end
	}
	return append(out, rest...), nil
}

// lineBreak is the one that ends offset's line; for a last line with none, the file's first.
func (d *document) lineBreak(offset int) string {
	return cmp.Or(textfile.FirstLineEnd(d.text[offset:]), textfile.FirstLineEnd(d.text), "\n")
}

// call is @name("a", "b").
func call(name string, values ...string) string {
	escaper := strings.NewReplacer(`\`, `\\`, `"`, `\"`)
	quoted := make([]string, len(values))
	for i, value := range values {
		quoted[i] = `"` + escaper.Replace(value) + `"`
	}
	return "@" + name + "(" + strings.Join(quoted, ", ") + ")"
}
