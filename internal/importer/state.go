package importer

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"

	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/specfile"
	"ctc-mcp/internal/textfile"
)

const (
	statePath    = ".ctc/imports.json"
	stateVersion = 1
)

// record is a case as it was last imported.
type record struct {
	// ID and File say where the case is in the specs.
	ID   string `json:"id"`
	File string `json:"file"`
	// Source names the export that first had the case, and Key is its id there, if it has one.
	Source string `json:"source"`
	Key    string `json:"key,omitempty"`
	// NoFeature says that the export named no feature, so that the file's name was used.
	NoFeature bool `json:"noFeature,omitempty"`
	// Fields holds the hash of each field that was not empty.
	Fields map[string]string `json:"fields"`

	// current is the case in the specs, if it is there.
	current *spec.Case
	matched bool
	// merged says that another recorded case has this one's id among its former ids.
	merged bool
}

// hashOf is part of the format of imports.json: 6 bytes of the SHA-256 of the text, or of the items, each followed by a NUL.
func hashOf(f specfile.Field) string {
	if f.IsEmpty() {
		return ""
	}
	data := append(make([]byte, 0, 512), f.Text...)
	for _, item := range f.List {
		data = append(append(data, item...), 0)
	}
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:6])
}

func readState(dir string) ([]*record, error) {
	path := filepath.Join(dir, statePath)
	data, err := textfile.ReadFile(path, textfile.MaxSize)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", path, problem.Cause(err))
	}
	var state struct {
		Version int       `json:"version"`
		Cases   []*record `json:"cases"`
	}
	data, _ = textfile.Decode(data)
	err = json.Unmarshal(data, &state)
	if state.Version > stateVersion {
		return nil, fmt.Errorf("cannot read %s: it has version %d, and this ctc-mcp knows %d; upgrade ctc-mcp", path, state.Version, stateVersion)
	}
	if err == nil && (state.Version < 1 || slices.ContainsFunc(state.Cases, func(r *record) bool { return r == nil || r.ID == "" })) {
		err = errors.New("it lacks its version, or the id of a case")
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w; restore it from version control, or delete it to start again from the specs", path, err)
	}
	return state.Cases, nil
}

// encodeState gives each case a line, so that version control shows and merges changes by case.
func encodeState(records []*record) ([]byte, error) {
	out := fmt.Appendf(make([]byte, 0, 300*len(records)), `{"version":%d,"cases":[`, stateVersion)
	for i, r := range records {
		line, err := json.Marshal(r)
		if err != nil {
			return nil, err
		}
		if i > 0 {
			out = append(out, ',')
		}
		out = append(append(out, '\n'), line...)
	}
	return append(out, "\n]}\n"...), nil
}
