package registry

import (
	"bytes"
	"io/fs"
	"testing"

	"ctc-mcp/internal/spec"
)

func indexOf(t testing.TB, set *spec.Set) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := Write(&file, "digest", set); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func snapshotOf(t testing.TB, set *spec.Set) *Snapshot {
	t.Helper()
	data := indexOf(t, set)
	s, err := Open(bytes.NewReader(data), int64(len(data)), "digest")
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func setOfFolder(t testing.TB, folder fs.FS) *spec.Set {
	t.Helper()
	var inputs []spec.Input
	err := fs.WalkDir(folder, ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && spec.Wanted(path) {
			data, readErr := fs.ReadFile(folder, path)
			inputs = append(inputs, spec.Input{Path: path, Size: int64(len(data)), Read: func() ([]byte, error) { return data, readErr }})
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	set, err := spec.Load(t.Context(), inputs)
	if err != nil {
		t.Fatal(err)
	}
	return set
}

func snapshotOfFolder(t testing.TB, folder fs.FS) *Snapshot {
	t.Helper()
	return snapshotOf(t, setOfFolder(t, folder))
}

func searchIDs(t testing.TB, s *Snapshot, search Search, depth int) []string {
	t.Helper()
	ranking, err := s.Rank(search, depth)
	if err != nil {
		t.Fatal(err)
	}
	summaries, err := ranking.From(0)
	if err != nil {
		t.Fatal(err)
	}
	var ids []string
	for _, summary := range summaries {
		ids = append(ids, summary.ID)
	}
	return ids
}
