package marker

import (
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"ctc-mcp/internal/textfile"
)

// Diff shows the change as a unified diff, in UTF-8 and LF whatever the file has. It calls the file name.
// It is made from the planned changes: a search for differences gives up when they are many, and shows kept lines as deleted.
func (e Edit) Diff(name string) string {
	text, _ := textfile.Decode(e.before)
	before := string(textfile.UnixLines(text))
	edits := make([]udiff.Edit, len(e.changes))
	done, offset := 0, 0
	for i, c := range e.changes {
		offset += len(textfile.UnixLines(text[done:c.start]))
		done = c.start
		edits[i] = udiff.Edit{Start: offset, End: offset + len(textfile.UnixLines(text[c.start:c.end])),
			New: string(textfile.UnixLines([]byte(c.text)))}
		if c.start == c.end {
			edits[i] = asWholeLines(before, edits[i])
		}
	}
	diff, err := udiff.ToUnified("a/"+name, "b/"+name, before, edits, udiff.DefaultContextLines)
	if err != nil {
		return udiff.Unified("a/"+name, "b/"+name, before, textfile.Text(e.after))
	}
	return diff
}

// asWholeLines moves an insertion to the start of a line where that gives the same text, so that its neighbour shows as unchanged.
func asWholeLines(text string, insertion udiff.Edit) udiff.Edit {
	at := insertion.Start
	if line, ok := strings.CutPrefix(insertion.New, "\n"); ok && strings.HasPrefix(text[at:], "\n") {
		return udiff.Edit{Start: at + 1, End: at + 1, New: line + "\n"}
	}
	start := strings.LastIndexByte(text[:at], '\n') + 1
	if line, ok := strings.CutSuffix(insertion.New, "\n"+text[start:at]); ok {
		return udiff.Edit{Start: start, End: start, New: text[start:at] + line + "\n"}
	}
	return insertion
}
