package specfile_test

import (
	"fmt"
	"strings"
	"testing"

	"ctc-mcp/internal/spec"
)

func generatedFile(file, cases int) string {
	var text strings.Builder
	fmt.Fprintf(&text, "collectionId: TC-GEN-%d\nteam: MM\nfeature: messaging\ntestCases:\n", file)
	for i := range cases {
		fmt.Fprintf(&text, `  - id: TC-GEN-%d-TC%02d
    description: User sends message %[2]d of thread %[1]d successfully
    priority: P2
    testType: Bare Integration
    given:
      - User is signed in with a verified account
      - Conversation %[1]d is open, and holds %[2]d messages
    when: [User types a text, User taps the send button]
    then:
      - The text appears at the end of the thread
      - The "delivered" mark is shown under it
`, file, i)
	}
	return text.String()
}

func BenchmarkLoad(b *testing.B) {
	const casesPerFile = 20
	for _, cases := range []int{1000, 10_000, 100_000} {
		b.Run(fmt.Sprint(cases), func(b *testing.B) {
			inputs := make([]spec.Input, cases/casesPerFile)
			for i := range inputs {
				inputs[i] = input(fmt.Sprintf("MM/%d.yaml", i), generatedFile(i, casesPerFile))
			}
			b.ReportAllocs()
			for b.Loop() {
				if set := load(b, inputs...); len(set.Cases) != cases || len(set.Problems) > 0 {
					b.Fatalf("got %d cases and %d problems", len(set.Cases), len(set.Problems))
				}
			}
		})
	}
}

func BenchmarkRefusal(b *testing.B) {
	for name, file := range hostileFiles() {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				load(b, input("MM/bad.yaml", file[0]))
			}
		})
	}
}
