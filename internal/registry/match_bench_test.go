package registry

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/testenv"
)

// The time for each test should not grow with their number.
func BenchmarkMatching(b *testing.B) {
	s := snapshotOfFolder(b, os.DirFS(testenv.Shared(b, "corpus/specs")))
	var all []TestText
	testenv.OK(b, s.Each(func(c *spec.Case) error {
		all = append(all, TestText{Name: c.Description, Context: c.Feature, Body: strings.Join(c.Then, "\n"), Platforms: onAndroid})
		return nil
	}))
	for _, size := range []int{3000, 30000} {
		tests := make([]TestText, size)
		for i := range tests {
			tests[i] = all[i%len(all)]
		}
		b.Run(fmt.Sprint("all/", size), func(b *testing.B) {
			for b.Loop() {
				testenv.Must(s.ScoreTests(b.Context(), testenv.Must(s.IndexTests(tests, nil))))
			}
		})
		b.Run(fmt.Sprint("one case/", size), func(b *testing.B) {
			index, one := testenv.Must(s.IndexTests(tests, nil)), s.emptyScope()
			one.add(0)
			for b.Loop() {
				testenv.Must(s.ScoreCases(b.Context(), index, one))
			}
		})
	}
}
