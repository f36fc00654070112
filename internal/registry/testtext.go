package registry

import (
	"iter"
	"path"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/spec"
)

// TestText is what a test says about the case that it is for.
type TestText struct {
	Name, DisplayName string
	// Context is its class and the blocks around it, and Body its source.
	Context, Body string
	// File is from the root, with slashes.
	File      string
	Platforms []platform.Platform
}

// testKind is the kind of case that a test is likeliest to be for.
type testKind uint8

const (
	// anyKind is that of a case whose type is absent or not understood.
	anyKind testKind = iota
	logicKind
	uiKind
	snapshotKind
	kindCount
)

func kindOfCase(testType spec.TestType) testKind {
	switch testType {
	case spec.BareIntegration:
		return logicKind
	case spec.UI:
		return uiKind
	case spec.Snapshot:
		return snapshotKind
	default:
		return anyKind
	}
}

// kind goes by the folder and the file's name, and then by the calls of well-known test libraries.
func (t *TestText) kind() testKind {
	has := func(text string, parts ...string) bool {
		return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
	}
	switch file := strings.ToLower(t.File); {
	case has(file, "snapshottest", "screenshottest", "previewtest", "paparazzi", "roborazzi"):
		return snapshotKind
	case has(file, "androidtest", "instrumentedtest", "devicetest", "uitest", "e2e"):
		return uiKind
	case has(t.Body, "assertSnapshot", "paparazzi.", "captureRoboImage"):
		return snapshotKind
	case has(t.Body, "onNode", "onView(", "ComposeUiTest", "composeTestRule", "XCUI") || has(file, "viewtest", "screentest"):
		return uiKind
	default:
		return logicKind
	}
}

// folders gives the names of the folders nearest to the test, which often name its feature.
func (t *TestText) folders() string {
	const nearest = 2
	names := strings.Split(path.Dir(t.File), "/")
	return strings.Join(names[max(0, len(names)-nearest):], " ")
}

// bodyParts yields the pieces of the body, and whether each is prose: a comment, or a string of several words such as
// a step's title. It need not be exact, so one rule serves all languages.
func (t *TestText) bodyParts() iter.Seq2[string, bool] {
	const longestBody = 32 << 10
	return func(yield func(string, bool) bool) {
		before, rest, _ := strings.Cut(t.Body[:min(len(t.Body), longestBody)], t.Name)
		for _, text := range [...]string{before, rest} {
			for text != "" {
				piece, isProse := nextPart(text)
				if !yield(piece, isProse) {
					return
				}
				text = text[len(piece):]
			}
		}
	}
}

func nextPart(text string) (part string, isProse bool) {
	through := func(from, at, length int) string {
		if at < 0 {
			return text
		}
		return text[:from+at+length]
	}
	switch {
	case strings.HasPrefix(text, "//"):
		return through(0, strings.IndexByte(text, '\n'), 1), true
	case strings.HasPrefix(text, "/*"):
		return through(0, strings.Index(text, "*/"), len("*/")), true
	case text[0] == '"':
		part = through(1, strings.IndexAny(text[1:], "\"\n"), 1)
		return part, strings.Count(part, " ") > 1
	default:
		return through(1, strings.IndexAny(text[1:], `"/`), 0), false
	}
}

// runsOf yields each run of letters, digits, underscores, dashes and apostrophes: a word, an identifier or an id.
func runsOf(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		start := -1
		for at, r := range text {
			inRun := r|0x20 >= 'a' && r|0x20 <= 'z' || r >= '0' && r <= '9' || r == '_' || r == '-' || r == '\'' ||
				r >= utf8.RuneSelf && !unicode.IsSpace(r)
			if inRun && start < 0 {
				start = at
			} else if !inRun && start >= 0 {
				if !yield(text[start:at]) {
					return
				}
				start = -1
			}
		}
		if start >= 0 {
			yield(text[start:])
		}
	}
}

// quotedIn gives the cases whose ids a run spells out, as TC_AUTH_001_TC01 does.
func (x idIndex) quotedIn(run string) (quoted []caseNumber) {
	// An id that is shorter could be any variable's name.
	const shortestID, mostParts = 4, 8
	mayBeID := func(text string) bool {
		return len(text) >= shortestID && strings.ContainsFunc(text, unicode.IsDigit) && strings.ContainsFunc(text, unicode.IsUpper)
	}
	if !mayBeID(run) {
		return nil
	}
	parts := strings.FieldsFunc(run, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	for start := range parts {
		// The longest wins, since one id may start with another.
		for end := min(start+mostParts, len(parts)); end > start; end-- {
			if id := strings.Join(parts[start:end], "-"); mayBeID(id) {
				if owner, found := x.find(id); found {
					quoted = append(quoted, owner.number())
					break
				}
			}
		}
	}
	return quoted
}
