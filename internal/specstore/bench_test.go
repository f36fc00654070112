package specstore

import (
	"fmt"
	"os"
	"testing"

	"ctc-mcp/internal/config"
	"ctc-mcp/internal/testenv"
)

// largeTree holds 10,000 cases in 5,000 files.
func largeTree() map[string]string {
	files := map[string]string{}
	for i := range 5000 {
		files[fmt.Sprintf("specs/team%d/area%d/feature%d.yaml", i%10, i%100, i)] = specFile(numbered(fmt.Sprint("TC-", i), 2)...)
	}
	return files
}

func useNothing(*Copy) error { return nil }

func BenchmarkLibrary(b *testing.B) {
	w := newWorld(b)
	w.Push(largeTree())
	for name, source := range map[string]func(*config.Settings){"gitlab": ref(""), "folder": folder(checkout(b, largeTree()))} {
		start := func(b *testing.B) {
			l := w.open(source)
			testenv.OK(b, l.With(b.Context(), Cached, useNothing))
			l.Close()
		}
		b.Run(name+"/cold", func(b *testing.B) {
			for b.Loop() {
				testenv.OK(b, os.RemoveAll(w.settings.CacheDir))
				start(b)
			}
		})
		start(b)
		b.Run(name+"/warm", func(b *testing.B) {
			for b.Loop() {
				start(b)
			}
		})
		b.Run(name+"/call", func(b *testing.B) {
			l := w.open(source)
			for b.Loop() {
				testenv.OK(b, l.With(b.Context(), Cached, useNothing))
			}
		})
	}
}
