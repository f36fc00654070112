package cache

import (
	"archive/zip"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"sync"
	"testing"
	"time"

	"ctc-mcp/internal/atomicfile"
	"ctc-mcp/internal/testenv"
)

func open(root string) *Store { return New(root, "Group/Name", "id", slog.New(slog.DiscardHandler)) }

func wantFile(t *testing.T, s *Store, name, want string) {
	t.Helper()
	if got, err := s.ReadAll(name); err != nil || string(got) != want {
		t.Errorf("%s holds %q (%v), want %q", name, got, err, want)
	}
}

var epoch = time.Date(2025, time.January, 1, 0, 0, 0, 0, time.UTC)

// publish stores a copy of 100 bytes, checked n hours after the epoch, and gives its digest.
func publish(t *testing.T, slot *Slot, n int) string {
	digest := fmt.Sprintf("%04d", n)
	if err := slot.store.Put(ArchiveName(digest), writing(make([]byte, 100))); err != nil {
		t.Error(err)
	}
	slot.Update(func(r *Record) {
		r.Advance(Version{Digest: digest, CheckedAt: epoch.Add(time.Duration(n) * time.Hour)})
	})
	return digest
}

func sweep(t *testing.T, slot *Slot, maxSize int64) (left []string) {
	lock := slot.store.Lock(t.Context(), time.Minute, func() {})
	defer lock.Unlock()
	slot.Sweep(lock, maxSize)
	for digest := range sizesByDigest(slot.store.files()) {
		left = append(left, digest)
	}
	slices.Sort(left)
	return left
}

func TestFolderNames(t *testing.T) {
	root := t.TempDir()
	dir := New(root, "../GitLab.example.com:8443 qa/é*", "one", nil).Dir()
	if want := filepath.Join(root, "v1", "gitlab-example-com-8443-qa-7692c3ad3540"); dir != want {
		t.Errorf("got %s, want %s", dir, want)
	}
	if New(root, "same", "one", nil).Dir() == New(root, "same", "two", nil).Dir() {
		t.Error("two identities share a folder")
	}
}

func TestFailedFillChangesNothing(t *testing.T) {
	s, broken := open(t.TempDir()), errors.New("broken")
	testenv.OK(t, s.Put("a", writing([]byte("old"))))
	err := s.Put("a", func(w io.Writer) error { return errors.Join(writing([]byte("half"))(w), broken) })
	if wantFile(t, s, "a", "old"); !errors.Is(err, broken) || len(s.files()) != 1 {
		t.Errorf("got %v, and %d files", err, len(s.files()))
	}
}

func TestWhatTheDiskRefusesStaysInMemory(t *testing.T) {
	root := filepath.Join(t.TempDir(), "root")
	testenv.OK(t, os.WriteFile(root, nil, 0o600))
	s := open(root)
	slot := s.Slot(Key{})
	digest := publish(t, slot, 1)
	if !s.Has(ArchiveName(digest)) || slot.Record().Digest != digest || s.Writable() == nil {
		t.Fatalf("got %+v", slot.Record())
	}

	testenv.OK(t, os.Remove(root))
	testenv.OK(t, s.Put("other", writing(nil)))
	if slot.Update(func(*Record) {}); open(root).Slot(Key{}).Record().Digest != "" {
		t.Error("the manifest names a copy that is not on disk")
	}
	s.Flush(ArchiveName(digest))
	if slot.Update(func(*Record) {}); open(root).Slot(Key{}).Record().Digest != digest || len(s.memory) > 0 {
		t.Error("the copy did not reach the disk")
	}
}

func TestUnsavedRecordGivesWayOnlyToANewerOne(t *testing.T) {
	root := t.TempDir()
	ours, theirs := open(root).Slot(Key{}), open(root).Slot(Key{})
	ours.Update(func(r *Record) { r.Advance(Version{Digest: "0002", CheckedAt: epoch.Add(2 * time.Hour)}) })
	if publish(t, theirs, 1); ours.Record().Digest != "0002" {
		t.Error("an older record won")
	}
	if publish(t, theirs, 3); ours.Record().Digest != "0003" {
		t.Error("a newer record lost")
	}
}

func TestSlotSeesEveryRewrite(t *testing.T) {
	root := t.TempDir()
	reader, writer := open(root).Slot(Key{}), open(root).Slot(Key{})
	for n := range 20 {
		if digest := publish(t, writer, n); reader.Record().Digest != digest {
			t.Fatalf("missed %s", digest)
		}
	}
	if got := reader.Record().Earlier; len(got) != keptEarlier || got[0].Digest != "0018" {
		t.Errorf("got the earlier copies %v", got)
	}
}

func TestWritersKeepEachOthersRecords(t *testing.T) {
	root := t.TempDir()
	var writers sync.WaitGroup
	for n := range 4 {
		writers.Go(func() { publish(t, open(root).Slot(Key{Ref: fmt.Sprint(n)}), n) })
	}
	writers.Wait()
	if records, err := open(root).Records(); len(records) != 4 {
		t.Errorf("got %v, %v", records, err)
	}
}

func TestNoChangedByteOfTheManifestGoesUnnoticed(t *testing.T) {
	s := open(t.TempDir())
	publish(t, s.Slot(Key{Ref: "a<b>", Path: "specs"}), 1)
	want, err := s.Records()
	testenv.OK(t, err)
	sound, err := s.ReadAll(ManifestName)
	testenv.OK(t, err)
	for i := range sound {
		garbled := slices.Clone(sound)
		garbled[i] ^= 1
		for _, data := range [][]byte{garbled, sound[:i]} {
			s.memory[ManifestName] = data
			if got, err := s.Records(); err == nil && !reflect.DeepEqual(got, want) {
				t.Fatalf("took %s", data)
			}
		}
	}
}

func TestRecoverTrustsOnlySoundLabels(t *testing.T) {
	s := open(t.TempDir())
	label := Label(Record{Version: Version{Digest: "aa", Commit: "1"}})
	for _, comment := range []string{"", label[:len(label)-1], "0" + label[1:] + " ", Label(Record{Version: Version{Digest: "bb"}}), label} {
		testenv.OK(t, s.Put(ArchiveName("aa"), func(w io.Writer) error {
			archive := zip.NewWriter(w)
			return errors.Join(archive.SetComment(comment), archive.Close())
		}))
		if got := s.Slot(Key{}).Recover(); got.Recovered != (comment == label) {
			t.Errorf("from %q: %+v", comment, got)
		}
	}
}

func TestSweepDropsTheLeastNeededFirst(t *testing.T) {
	s := open(t.TempDir())
	own, branch, look := s.Slot(Key{}), s.Slot(Key{Ref: "branch"}), s.Slot(Key{Since: "v1"})
	publish(t, own, 1)
	publish(t, own, 2)
	publish(t, branch, 3)
	publish(t, look, 4)
	testenv.OK(t, s.Put(IndexName("0009", "unnamed"), writing(nil)))
	for _, step := range []struct {
		maxSize int64
		want    string
	}{{400, "[0001 0002 0003 0004]"}, {399, "[0001 0002 0003]"}, {299, "[0002 0003]"}, {0, "[0002]"}} {
		if got := fmt.Sprint(sweep(t, own, step.maxSize)); got != step.want {
			t.Errorf("within %d bytes: got %s, want %s", step.maxSize, got, step.want)
		}
	}
}

func TestLooksIntoThePastNeverPushOutACopyServed(t *testing.T) {
	s := open(t.TempDir())
	publish(t, s.Slot(Key{}), 0)
	var look *Slot
	for n := 1; n <= 2*keptLooks; n++ {
		look = s.Slot(Key{Since: fmt.Sprint(n)})
		publish(t, look, n)
	}
	if got := sweep(t, look, 1<<30); len(got) != keptLooks+2 {
		t.Errorf("got %v", got)
	}
	if got := fmt.Sprint(sweep(t, look, 0)); got != "[0000 0016]" {
		t.Errorf("got %s", got)
	}
}

func TestSweepLeavesWhatMayBeInUse(t *testing.T) {
	s := open(t.TempDir())
	slot := s.Slot(Key{})
	publish(t, slot, 1)
	fresh, abandoned, unnamed := atomicfile.TempPrefix+"fresh", atomicfile.TempPrefix+"abandoned", ArchiveName("0002")
	for _, name := range []string{fresh, abandoned, unnamed, "notes.zip"} {
		testenv.OK(t, s.Put(name, writing(nil)))
	}
	testenv.OK(t, os.Chtimes(s.path(abandoned), epoch, time.Now().Add(-2*abandonedAfter)))
	if slot.Sweep(Lock{}, 0); !s.Has(unnamed) {
		t.Error("swept without the lock")
	}
	testenv.OK(t, s.Put(ManifestName, writing([]byte("garbled"))))
	if sweep(t, slot, 0); !s.Has(unnamed) || !s.Has(fresh) || s.Has(abandoned) {
		t.Error("with a damaged manifest, only the abandoned file may go")
	}
	slot.Update(func(*Record) {})
	if sweep(t, slot, 0); s.Has(unnamed) || !s.Has("notes.zip") {
		t.Error("the sweep must take our unnamed files, and no others")
	}
}

func TestLock(t *testing.T) {
	root := t.TempDir()
	holder := open(root).Lock(t.Context(), time.Minute, func() {})
	if !holder.Held() || open(root).Lock(t.Context(), 3*lockPoll, func() {}).Held() {
		t.Fatal("exactly the first must hold the lock")
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if open(root).Lock(cancelled, time.Hour, func() {}).Held() {
		t.Error("held twice")
	}

	moved, next := make(chan struct{}), make(chan Lock)
	go func() { next <- open(root).Lock(t.Context(), time.Hour, sync.OnceFunc(func() { close(moved) })) }()
	for seen := false; !seen; {
		holder.Beat()
		select {
		case <-moved:
			seen = true
		case <-time.After(lockPoll):
		}
	}
	holder.Unlock()
	lock := <-next
	defer lock.Unlock()
	if !lock.Held() {
		t.Error("the lock did not pass on")
	}
}

func TestTakingTheLockIsNoProgress(t *testing.T) {
	store := open(t.TempDir())
	store.Lock(t.Context(), time.Minute, func() {}).Unlock()
	long := time.Unix(1e9, 0)
	if err := os.Chtimes(store.path(fetchLockName), long, long); err != nil {
		t.Fatal(err)
	}
	store.Lock(t.Context(), time.Minute, func() {}).Unlock()
	if stamp, err := StampOf(store.path(fetchLockName)); err != nil || stamp.Modified != long.UnixNano() {
		t.Errorf("those who wait would see a beat: %+v, %v", stamp, err)
	}
}
