package results

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// content is what one result file holds.
type content struct {
	runs []Run
	// incomplete is the first sign that a failure may be missing from the runs. It follows the file's name in a sentence.
	incomplete string
	// unfinished names the first test that has an entry and, by the file's own word, no outcome.
	unfinished string
}

func (c *content) noteIncomplete(format string, args ...any) {
	if c.incomplete == "" {
		c.incomplete = fmt.Sprintf(format, args...)
	}
}

func (c *content) noteUnknownOutcome(run *Run, word string) {
	c.noteIncomplete("gives %s the outcome %s, which is not known, so that test has no result", quote(run.FullName()), quote(word))
}

// noteRunFailure knows the entries under which Xcode, Gradle and JUnit report that the runner itself failed.
func (c *content) noteRunFailure(run *Run) {
	if run.Outcome != Failed {
		return
	}
	runners := []string{"System Failures", "JUnit Jupiter", "JUnit Vintage", "JUnit Platform Suite", "Kotest", "UnknownClass"}
	if slices.Contains(runners, run.Class) || strings.HasPrefix(run.Class, "Gradle Test ") || run.Class+run.Name == "" ||
		strings.HasSuffix(run.Name, ") encountered an error") {
		run.OfRunner = true
		c.noteIncomplete("says that the run failed outside any test (%s)", quote(cmp.Or(run.Message, run.FullName())))
	}
}

// quote puts the first line of a file's own text into a message.
func quote(text string) string {
	line, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	return fmt.Sprintf("%.160q", strings.TrimSpace(line))
}
