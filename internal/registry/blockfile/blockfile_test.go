package blockfile

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
)

func tableFile(t *testing.T, records [][]byte) ([]byte, TableSpans) {
	t.Helper()
	var file bytes.Buffer
	w := NewWriter(&file)
	spans := w.AppendTable(slices.Values(records))
	if err := w.Finish("label", []byte("directory")); err != nil {
		t.Fatal(err)
	}
	return file.Bytes(), spans
}

func open(data []byte, label string) (*Reader, []byte, error) {
	return Open(bytes.NewReader(data), int64(len(data)), label)
}

func randomRecords(random *rand.Rand) [][]byte {
	records := make([][]byte, random.IntN(40))
	for i := range records {
		records[i] = bytes.Repeat([]byte{byte(i)}, []int{0, 1, blockSize, random.IntN(3 * blockSize)}[random.IntN(4)])
	}
	return records
}

func TestRecordsReadBackInAnyOrder(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 100 {
		records := randomRecords(random)
		data, spans := tableFile(t, records)
		file, directory, err := open(data, "label")
		if err != nil || string(directory) != "directory" {
			t.Fatalf("directory %q, error %v", directory, err)
		}
		table, window := file.Table(spans), Window{ReadAhead: int64(random.IntN(2) * 3 * blockSize)}
		list, err := table.Load()
		if err != nil || list.Len() != len(records) {
			t.Fatalf("%d records, error %v", list.Len(), err)
		}
		kept := file.Kept(spans, 1+random.IntN(8))
		for _, i := range random.Perm(len(records)) {
			if got, err := kept.Record(&window, i); err != nil || !bytes.Equal(got, records[i]) {
				t.Fatalf("kept record %d differs; error %v", i, err)
			}
			if got, err := table.Record(&window, i); err != nil || !bytes.Equal(got, records[i]) || list.At(i) != string(records[i]) {
				t.Fatalf("record %d differs; error %v", i, err)
			}
		}
	}
}

func TestEveryFlippedByteAndEveryCutIsNoticed(t *testing.T) {
	data, _ := tableFile(t, [][]byte{bytes.Repeat([]byte("x"), blockSize+10)})
	check := func(data []byte) error {
		file, _, err := open(data, "label")
		if err != nil {
			return err
		}
		return file.Verify()
	}
	for at := range data {
		flipped := slices.Clone(data)
		flipped[at] ^= 0x40
		if !errors.Is(check(flipped), ErrDamaged) || !errors.Is(check(data[:at]), ErrDamaged) {
			t.Fatalf("damage at byte %d went unnoticed", at)
		}
	}
	if _, _, err := open(data, "another label"); !errors.Is(err, ErrDamaged) {
		t.Errorf("another label gave %v", err)
	}
}

func TestListLookups(t *testing.T) {
	data, spans := tableFile(t, [][]byte{[]byte(""), []byte("ab"), []byte("abc"), []byte("b"), []byte("cab")})
	file, _, _ := open(data, "label")
	list, _ := file.Table(spans).Cached()
	if from, to := list.WithPrefix("ab"); from != 1 || to != 3 {
		t.Errorf("WithPrefix gave %d to %d", from, to)
	}
	// "bc" also spans the records "b" and "cab", which is no match.
	for part, want := range map[string][]int{"ab": {1, 2, 4}, "bc": {2}, "ba": nil} {
		if got := list.Containing(part); !slices.Equal(got, want) {
			t.Errorf("Containing(%q) = %v, want %v", part, got, want)
		}
	}
}
