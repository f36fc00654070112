package cache

import (
	"archive/zip"
	"encoding/json"
	"fmt"
	"hash/crc32"
)

const sealSize = len("00000000 ")

// Label is the comment for an archive, from which its record can be recovered if the manifest is lost.
func Label(record Record) string {
	text, _ := json.Marshal(record)
	return sealed(text)
}

func sealed(text []byte) string { return fmt.Sprintf("%08x %s", crc32.ChecksumIEEE(text), text) }

// labelOf reads an archive's label. It does not check the archive's files.
func (s *Store) labelOf(name string) (label Record, ok bool) {
	file, err := s.Open(name)
	if err != nil {
		return label, false
	}
	defer file.Close()
	archive, _ := zip.NewReader(file, file.Size)
	if archive == nil || len(archive.Comment) < sealSize {
		return label, false
	}
	text := []byte(archive.Comment[sealSize:])
	ok = sealed(text) == archive.Comment && json.Unmarshal(text, &label) == nil
	return label, ok && ArchiveName(label.Digest) == name
}

// recovered are the records that the archives were fetched for. Of each, the archive last written or promoted is current.
func (s *Store) recovered() (records []Record) {
	for _, file := range s.files() {
		if digest, _ := digestOf(file.Name()); file.Name() != ArchiveName(digest) {
			continue
		}
		label, ok := s.labelOf(file.Name())
		if !ok {
			continue
		}
		if i := indexOf(records, label.Key); i >= 0 {
			records[i].Earlier = append(records[i].Earlier, label.Version)
		} else {
			label.Recovered = true
			records = append(records, label)
		}
	}
	return records
}

// Promote marks an archive as the one to recover first.
func (s *Store) Promote(digest string) {
	if s.onDisk(ArchiveName(digest)) {
		touch(s.path(ArchiveName(digest)))
	}
}

// Recover is Record, but makes a record that is lost again from the archives, if it can.
func (s *Slot) Recover() Record {
	if record := s.Record(); record.Digest != "" {
		return record
	}
	records := s.store.recovered()
	if i := indexOf(records, s.key); i >= 0 {
		s.Update(func(r *Record) {
			if r.Digest == "" {
				*r = records[i]
			}
		})
	}
	return s.Record()
}
