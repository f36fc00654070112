package results

import (
	"regexp"
	"strings"
	"sync"
	"unicode"
)

// Outcome is how a test ended.
type Outcome string

// The outcomes.
const (
	Passed  Outcome = "passed"
	Failed  Outcome = "failed"
	Skipped Outcome = "skipped"
)

// Worst is the outcome of a test that ran twice: a failure beats a pass, and a pass beats a skip,
// since a test that ran for one parameter or device did run. Either may be empty, for no result.
func Worst(a, b Outcome) Outcome {
	if a == "" || b == Failed || b == Passed && a == Skipped {
		return b
	}
	return a
}

// outcomeNamed reads the word that a tool gives an outcome, as an element's name or a value. It is empty if not known.
func outcomeNamed(word string) Outcome {
	if word == "WARNING" { // Maestro: an optional step failed, and the flow passed.
		return Passed
	}
	switch lowerLetters(word) {
	case "passed", "pass", "success", "successful", "succeeded", "ok", "run", "completed", "expectedfailure":
		return Passed
	case "failed", "fail", "failure", "error", "errored", "broken", "crashed", "timeout", "timedout", "rerunfailure", "rerunerror":
		return Failed
	case "skipped", "skip", "ignored", "disabled", "notrun", "notexecuted", "pending", "todo", "suppressed", "assumptionfailure":
		return Skipped
	default:
		return ""
	}
}

func lowerLetters(word string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, word)
}

var (
	assumptionException = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(?:(?:[\w.]+\.)?(?:AssumptionViolated|TestAborted)|org\.testng\.Skip)Exception(?::|\s*\n|\s*$)`)
	})
	colourCode = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[\x1b\x{FFFD}]\[[\d;]*m`) })
	stackFrame = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\s*at \S.*(?:\)|:\d+)$`) })
)

// The most that is kept of a failure's message.
const (
	messageLines = 5
	messageBytes = 500
)

// firstLines gives the start of a failure's message, up to its stack trace, as plain text.
func firstLines(message string) string {
	message = colourCode().ReplaceAllString(message[:min(len(message), keptText)], "")
	var lines []string
	for line := range strings.Lines(message) {
		line = strings.TrimRightFunc(line, unicode.IsSpace)
		if len(lines) == messageLines || len(lines) > 0 && stackFrame().MatchString(line) {
			break
		}
		if line != "" {
			lines = append(lines, strings.Map(withoutControl, line))
		}
	}
	message = strings.TrimSpace(strings.Join(lines, "\n"))
	if len(message) > messageBytes {
		return strings.ToValidUTF8(message[:messageBytes], "") + "…"
	}
	return message
}

func withoutControl(r rune) rune {
	switch {
	case r == '\t':
		return ' '
	case unicode.IsControl(r):
		return -1
	default:
		return r
	}
}
