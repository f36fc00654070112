package cache

import (
	"bytes"
	"encoding/json"
	"errors"
	"hash/crc32"
	"io"
	"io/fs"
	"slices"
	"time"
)

// ManifestName is the file that says which copies are current.
const ManifestName = "manifest.json"

// keptEarlier is how many earlier copies a record remembers.
const keptEarlier = 8

// ErrDamaged marks a file that was read, but is not what was written.
var ErrDamaged = errors.New("the file is damaged")

// Key says what a record is a copy of.
type Key struct {
	Ref  string `json:"ref,omitempty"`
	Path string `json:"path,omitempty"`
	// Since is set when the record is a look into the past, which no server serves.
	Since string `json:"since,omitempty"`
}

// Version is one copy.
type Version struct {
	// Commit is the source's name for what it held: for a local folder, a hash of its files' stamps.
	Commit string `json:"commit,omitempty"`
	Digest string `json:"digest"`
	Cases  int    `json:"cases"`
	// CheckedAt is when the source last confirmed it.
	CheckedAt time.Time `json:"checkedAt"`
	// Warning is what its fetch warned of.
	Warning string `json:"warning,omitempty"`
	// Audited says that the copy was checked for files that the source left out in silence.
	Audited bool `json:"audited,omitempty"`
}

// Record is what the manifest holds for one key. With no Digest, there is no copy.
type Record struct {
	Key
	Version
	// Earlier are the copies before this one that differ from it, newest first.
	Earlier    []Version `json:"earlier,omitempty"`
	ProjectURL string    `json:"projectUrl,omitempty"`
	// Notice is what the last good check had to say, such as that the project moved.
	Notice string `json:"notice,omitempty"`
	// Failure is why the last check failed, if it did.
	Failure  string    `json:"failure,omitempty"`
	FailedAt time.Time `json:"failedAt,omitzero"`
	// Recovered says that the record was made from the archives' labels, and has not been confirmed since.
	Recovered bool `json:"recovered,omitempty"`
	// MissedAt is when an unknown id last caused a check.
	MissedAt time.Time `json:"missedAt,omitzero"`
}

// Versions are the current copy, if any, then the earlier ones.
func (r *Record) Versions() []Version {
	if r.Digest == "" {
		return nil
	}
	return append([]Version{r.Version}, r.Earlier...)
}

// Advance makes next the current copy.
func (r *Record) Advance(next Version) {
	earlier := slices.DeleteFunc(r.Versions(), func(v Version) bool { return v.Digest == next.Digest })
	r.Version, r.Earlier = next, earlier[:min(len(earlier), keptEarlier)]
}

// manifest carries a checksum because a garbled digit would still be JSON, and name the wrong commit.
type manifest struct {
	Checksum uint32          `json:"checksum"`
	Records  json.RawMessage `json:"records"`
}

// Records reads the manifest from disk.
func (s *Store) Records() ([]Record, error) {
	if s.dir == "" {
		return nil, fs.ErrNotExist
	}
	data, err := s.ReadAll(ManifestName)
	if err != nil {
		return nil, err
	}
	var (
		m       manifest
		compact bytes.Buffer
		records []Record
	)
	if json.Unmarshal(data, &m) != nil || json.Compact(&compact, m.Records) != nil ||
		crc32.ChecksumIEEE(compact.Bytes()) != m.Checksum || json.Unmarshal(m.Records, &records) != nil {
		return nil, ErrDamaged
	}
	return records, nil
}

// ReadAll reads a whole file.
func (s *Store) ReadAll(name string) ([]byte, error) {
	file, err := s.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data := make([]byte, file.Size)
	_, err = io.ReadFull(io.NewSectionReader(file, 0, file.Size), data)
	return data, err
}

func (s *Store) writeRecords(records []Record) error {
	compact, err := json.Marshal(records)
	if err != nil {
		return err
	}
	data, err := json.MarshalIndent(manifest{Checksum: crc32.ChecksumIEEE(compact), Records: compact}, "", "  ")
	if err != nil {
		return err
	}
	return s.Write(ManifestName, writing(append(data, '\n')))
}

func indexOf(records []Record, key Key) int {
	return slices.IndexFunc(records, func(r Record) bool { return r.Key == key })
}
