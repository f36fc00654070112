package setup

import (
	"fmt"
	"io/fs"

	"ctc-mcp/internal/jsonc"
)

// draft is a JSON file being edited in memory.
type draft struct {
	*jsonc.Document
	path   string
	before []byte
	// written holds the values that init put in, which are the only ones that a diff may show.
	written map[string]bool
	// err is the first edit that failed.
	err error
}

func openDraft(path string) (*draft, error) {
	before, err := readIfThere(path)
	if err != nil {
		return nil, err
	}
	document, err := jsonc.Parse(path, before)
	if err != nil {
		return nil, err
	}
	return &draft{Document: document, path: path, before: before, written: map[string]bool{}}, nil
}

// set edits the draft. shown are the texts in value that are no secret.
func (d *draft) set(value any, path []string, shown ...string) {
	for _, text := range shown {
		d.written[text] = true
	}
	if d.err == nil {
		d.err = d.Set(value, path...)
	}
}

func (d *draft) change(mode fs.FileMode, secret bool) (*Change, error) {
	if d.err != nil {
		return nil, d.err
	}
	after, err := d.Bytes()
	if err != nil {
		return nil, fmt.Errorf("%s: %w; save the file as UTF-8", d.path, err)
	}
	original, err := jsonc.Parse(d.path, d.before)
	if err != nil {
		return nil, err
	}
	diff := jsonc.Diff(original, d.Document, func(value string) bool { return d.written[value] })
	return &Change{Path: d.path, Diff: diff, before: d.before, after: after, mode: mode, secret: secret}, nil
}
