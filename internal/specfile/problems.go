package specfile

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"ctc-mcp/internal/problem"
)

// The kinds of problem in a specs folder. Scripts match on these words, and docs/lint.md lists them.
const (
	KindUnreadableFile problem.Kind = "unreadable-file"
	KindOverLimit      problem.Kind = "over-limit"
	KindSyntax         problem.Kind = "syntax"
	KindEncoding       problem.Kind = "encoding"
	KindNoCases        problem.Kind = "no-cases"
	KindUnreadFile     problem.Kind = "unread-file"
	KindTeamTypo       problem.Kind = "team-typo"
	KindNotACase       problem.Kind = "not-a-case"
	KindMissingID      problem.Kind = "missing-id"
	KindDuplicateID    problem.Kind = "duplicate-id"
	KindDuplicateKey   problem.Kind = "duplicate-key"
	KindMisspeltKey    problem.Kind = "misspelt-key"
	KindMissingField   problem.Kind = "missing-field"
	KindUnquotedText   problem.Kind = "unquoted-text"
	KindUnknownValue   problem.Kind = "unknown-value"
	KindBadValue       problem.Kind = "bad-value"
	KindBadDate        problem.Kind = "bad-date"
	KindIDMismatch     problem.Kind = "id-mismatch"
	KindFormerIDClash  problem.Kind = "former-id-clash"
	KindSameSteps      problem.Kind = "same-steps"
	KindBadGlossary    problem.Kind = "bad-glossary"
	KindMoreProblems   problem.Kind = "more-problems"
)

// These keep a generated file that repeats one mistake from flooding memory and replies.
const (
	maxFileProblems = 10_000
	maxCaseWarnings = 20
)

// finding is a problem before it is given its file.
type finding struct {
	kind    problem.Kind
	line    int
	message string
}

func findingAt(line int, kind problem.Kind, format string, args ...any) finding {
	return finding{kind, line, fmt.Sprintf(format, args...)}
}

func (c *parsedCase) addWarning(f finding) {
	if len(c.Warnings) < maxCaseWarnings {
		c.Warnings = append(c.Warnings, fmt.Sprintf("line %d: %s", f.line, f.message))
	}
}

// shorten keeps an author's text short enough to show. It copies, so that the file's text can be freed.
func shorten(text string) string {
	const longest = 300
	if len(text) <= longest {
		return strings.Clone(text)
	}
	end := longest
	for !utf8.RuneStart(text[end]) {
		end--
	}
	return text[:end] + "…"
}
