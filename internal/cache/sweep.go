package cache

import (
	"cmp"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"ctc-mcp/internal/atomicfile"
)

const (
	// abandonedAfter is how long a temporary file must lie untouched before it is taken for a crash's.
	abandonedAfter = 10 * time.Minute
	// keptLooks is how many looks into the past stay, whatever their size.
	keptLooks = 8
)

// Sweep removes what crashes left and copies that no record names. While the rest is larger than
// maxSize, it drops earlier copies and then other keys' records, least recently checked first, but
// never this slot's current copy. A process that has a file open goes on reading it.
//
// Without the lock, only memory is swept: another process may be about to publish a file.
func (s *Slot) Sweep(lock Lock, maxSize int64) {
	s.updating.Lock()
	defer s.updating.Unlock()
	own := s.Record()
	s.store.sweepMemory(own)
	if !lock.Held() {
		return
	}
	defer s.store.lockManifest()()
	files := s.store.files()
	for _, file := range files {
		if strings.HasPrefix(file.Name(), atomicfile.TempPrefix) && time.Since(file.ModTime()) > abandonedAfter {
			_ = os.Remove(s.store.path(file.Name()))
		}
	}
	records, err := s.store.Records()
	if err != nil {
		return
	}
	records, trimmed := trim(records, s.key, sizesByDigest(files), maxSize)
	if trimmed && s.store.writeRecords(records) != nil {
		return
	}
	named := digestsOf(records)
	for _, file := range files {
		if digest, ok := digestOf(file.Name()); ok && !named[digest] && digest != own.Digest {
			_ = os.Remove(s.store.path(file.Name()))
		}
	}
}

// sweepMemory keeps only the archives of earlier copies, which are far smaller than their indexes.
func (s *Store) sweepMemory(own Record) {
	named := digestsOf([]Record{own})
	s.mu.Lock()
	defer s.mu.Unlock()
	maps.DeleteFunc(s.memory, func(name string, _ []byte) bool {
		digest, isCopy := digestOf(name)
		return isCopy && digest != own.Digest && (!named[digest] || name != ArchiveName(digest))
	})
}

// trim takes copies out of the records until they fit.
func trim(records []Record, own Key, sizes map[string]int64, maxSize int64) (kept []Record, trimmed bool) {
	slices.SortStableFunc(records, func(a, b Record) int { return a.CheckedAt.Compare(b.CheckedAt) })
	isLook := func(r Record) bool { return r.Since != "" && r.Key != own }
	for ; ; trimmed = true {
		var size int64
		for digest := range digestsOf(records) {
			size += sizes[digest]
		}
		looks := len(slices.DeleteFunc(slices.Clone(records), func(r Record) bool { return !isLook(r) }))
		look := slices.IndexFunc(records, isLook)
		withEarlier := slices.IndexFunc(records, func(r Record) bool { return len(r.Earlier) > 0 })
		other := slices.IndexFunc(records, func(r Record) bool { return r.Key != own })
		switch tooLarge := size > maxSize; {
		case looks > keptLooks, tooLarge && look >= 0:
			records = slices.Delete(records, look, look+1)
		case tooLarge && withEarlier >= 0:
			r := &records[withEarlier]
			r.Earlier = r.Earlier[:len(r.Earlier)-1]
		case tooLarge && other >= 0 && own.Since == "":
			records = slices.Delete(records, other, other+1)
		default:
			return records, trimmed
		}
	}
}

func digestsOf(records []Record) map[string]bool {
	digests := map[string]bool{}
	for _, record := range records {
		for _, version := range record.Versions() {
			digests[version.Digest] = true
		}
	}
	return digests
}

func sizesByDigest(files []fs.FileInfo) map[string]int64 {
	sizes := map[string]int64{}
	for _, file := range files {
		if digest, ok := digestOf(file.Name()); ok {
			sizes[digest] += file.Size()
		}
	}
	return sizes
}

// files lists the folder, newest first.
func (s *Store) files() []fs.FileInfo {
	entries, _ := os.ReadDir(s.dir)
	var files []fs.FileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil {
			files = append(files, info)
		}
	}
	slices.SortFunc(files, func(a, b fs.FileInfo) int {
		return cmp.Or(b.ModTime().Compare(a.ModTime()), cmp.Compare(a.Name(), b.Name()))
	})
	return files
}

// SweepNeighbours removes the other stores under the same root that have not been written
// for idle, and all of whose records are obsolete.
func (s *Store) SweepNeighbours(idle time.Duration, obsolete func(Record) bool) {
	if s.dir == "" {
		return
	}
	parent := Store{dir: filepath.Dir(s.dir)}
	for _, folder := range parent.files() {
		neighbour := Store{dir: parent.path(folder.Name())}
		if neighbour.dir == s.dir || time.Since(folder.ModTime()) < idle {
			continue
		}
		if records, err := neighbour.Records(); err == nil && len(slices.DeleteFunc(records, obsolete)) == 0 {
			_ = os.RemoveAll(neighbour.dir)
		}
	}
}
