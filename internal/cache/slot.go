package cache

import (
	"cmp"
	"errors"
	"io/fs"
	"sync"
	"time"
)

// Slot follows one record of the manifest. It remembers the record when the manifest is deleted,
// damaged or cannot be written, so that a running process loses nothing.
type Slot struct {
	store *Store
	key   Key
	// updating orders this process's writers, and is never taken by a reader.
	updating sync.Mutex

	mu     sync.Mutex
	record Record
	// seen is the stamp of the manifest last read; unsaved says that record is ahead of the manifest.
	seen    Stamp
	unsaved bool
}

// Slot follows the record of key. It does not touch the disk.
func (s *Store) Slot(key Key) *Slot { return &Slot{store: s, key: key, record: Record{Key: key}} }

// Record is the newest state, from any process. It costs one stat unless the manifest has changed.
func (s *Slot) Record() Record {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.store.dir == "" {
		return s.record
	}
	now := time.Now()
	stamp, err := StampOf(s.store.path(ManifestName))
	if err != nil || stamp == s.seen {
		return s.record
	}
	records, err := s.store.Records()
	if i := indexOf(records, s.key); i >= 0 && (!s.unsaved || records[i].CheckedAt.After(s.record.CheckedAt)) {
		s.record, s.unsaved = records[i], false
	}
	if stamp.Settled(now) && (err == nil || errors.Is(err, ErrDamaged)) {
		s.seen = stamp
	}
	return s.record
}

// Update changes the newest state and stores it. The manifest never names a copy that is not on
// disk: such a record stays in this process, and the others keep the copy they have.
func (s *Slot) Update(change func(*Record)) {
	s.updating.Lock()
	defer s.updating.Unlock()
	defer s.store.lockManifest()()
	record := s.Record()
	change(&record)
	saved := s.store.onDisk(ArchiveName(record.Digest)) && s.save(record)

	s.mu.Lock()
	defer s.mu.Unlock()
	s.record, s.unsaved, s.seen = record, !saved, Stamp{}
}

func (s *Slot) save(record Record) bool {
	records, err := s.store.Records()
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, ErrDamaged) {
		// Otherwise the next sweep would take the copies of every other ref.
		records, err = s.store.recovered(), nil
	}
	if err == nil {
		if i := indexOf(records, s.key); i >= 0 {
			records[i] = record
		} else {
			records = append(records, record)
		}
		err = s.store.writeRecords(records)
	}
	s.store.warn(err)
	return err == nil
}

// Unsaved says why other processes cannot read this one's current copy. It is nil if they can.
func (s *Slot) Unsaved() error {
	own := s.Record()
	records, _ := s.store.Records()
	if i := indexOf(records, s.key); i >= 0 && s.store.onDisk(ArchiveName(records[i].Digest)) &&
		(records[i].Digest == own.Digest && records[i].Commit == own.Commit || records[i].CheckedAt.After(own.CheckedAt)) {
		return nil
	}
	s.store.mu.Lock()
	defer s.store.mu.Unlock()
	return cmp.Or(s.store.refusal, errNoFolder)
}
