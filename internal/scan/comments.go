package scan

import "bytes"

func appendCommentLines(lines []span, text []byte, comment span) []span {
	start, end, leader := int(comment.start)+2, int(comment.end), text[comment.start+1]
	if leader == '*' && bytes.HasSuffix(text[start:end], []byte("*/")) {
		end = start + len(bytes.TrimRight(text[start:end-1], "*"))
	}
	for text = text[:end]; start <= end; {
		stop := lineEnd(text, start)
		line := text[start:stop]
		if leader == '*' {
			line = bytes.TrimLeft(line, " \t")
		}
		line = line[runLength(line, 0, leader):]
		lines = append(lines, spanOf(stop-len(line)+leadingBlanks(line), stop))
		start = stop + 1
	}
	return lines
}

// sampleCloser gives what ends the code sample that a line of a comment starts, or "" if it starts none.
func sampleCloser(line []byte) string {
	if len(line) == 0 {
		return ""
	}
	if first := line[0]; first == '`' || first == '~' {
		if n := runLength(line, 0, first); n >= 3 && bytes.IndexByte(line[n:], first) < 0 {
			return string(line[:3])
		}
	}
	if bytes.IndexByte(line, '<') >= 0 {
		for _, tag := range [...][2]string{{"<pre>", "</pre>"}, {"<code>", "</code>"}} {
			if bytes.Contains(line, []byte(tag[0])) && !bytes.Contains(line, []byte(tag[1])) {
				return tag[1]
			}
		}
	}
	switch line = bytes.TrimRight(line, " \t\r"); {
	case bytes.HasSuffix(line, []byte("{@code")) || bytes.HasSuffix(line, []byte("{@snippet :")):
		return "}"
	case string(line) == "@code":
		return "@endcode"
	default:
		return ""
	}
}

// dropCodeSamples takes the lines of code samples out of r.lines: they hold no marker and no commented-out test.
func (r *markerReader) dropCodeSamples() {
	kept := r.lines[:0]
	for i := 0; i < len(r.lines); i++ {
		line := r.lines[i]
		kept = append(kept, line)
		if closer := sampleCloser(r.bytes(line)); closer != "" && r.isDocComment(line) {
			i = r.sampleEnd(i, closer)
		}
	}
	r.lines = kept
}

// sampleEnd is the index of the last line of the sample that starts at first. One that is not closed ends with its comment.
func (r *markerReader) sampleEnd(first int, closer string) int {
	braces := 0
	for i := first + 1; i < len(r.lines); i++ {
		text := r.bytes(r.lines[i])
		if !r.continuesComment(i) {
			r.checkUnclosedSample(first, i)
			return i - 1
		}
		braces += bytes.Count(text, []byte("{")) - bytes.Count(text, []byte("}"))
		if bytes.Contains(text, []byte(closer)) && (closer != "}" || braces < 0) {
			return i
		}
	}
	r.checkUnclosedSample(first, len(r.lines))
	return len(r.lines) - 1
}

func (r *markerReader) checkUnclosedSample(first, end int) {
	for _, line := range r.lines[first+1 : end] {
		if text := r.bytes(line); len(text) > 0 && text[0] == '@' && r.mentionsMarker(text) {
			r.report(line.start, "This marker is not read, since the code sample above it is never closed. Close the sample.")
		}
	}
}

// isDocComment says that a line is in a /* */ or /// comment. A plain // line is more often commented-out code.
func (r *markerReader) isDocComment(line span) bool {
	comment, ok := r.commentAround(line.start - 1)
	return ok && (r.text[comment.start+1] == '*' || bytes.HasPrefix(r.bytes(comment), []byte("///")))
}

// continuesComment says that a line is in the same block comment as the one before it, or that both are adjacent /// lines.
func (r *markerReader) continuesComment(i int) bool {
	before, _ := r.commentAround(r.lines[i-1].start - 1)
	if r.lines[i].start <= before.end {
		return true
	}
	this, _ := r.commentAround(r.lines[i].start - 1)
	return r.text[before.start+1] == '/' && bytes.HasPrefix(r.bytes(this), []byte("///")) &&
		len(bytes.TrimSpace(r.text[before.end:this.start])) == 0
}

// isIndentedSample finds Markdown's other kind of code block: after a blank line, and four spaces deeper than the text above.
func (r *markerReader) isIndentedSample(i int) bool {
	const indent = 4
	if i < 2 || r.lines[i-1].start < r.lines[i-1].end || r.lines[i-2].start == r.lines[i-2].end {
		return false
	}
	column := func(line span) int32 { return line.start - r.lineStarts[r.line(line.start)-1] }
	return r.isDocComment(r.lines[i]) && r.continuesComment(i) && r.continuesComment(i-1) && column(r.lines[i]) >= column(r.lines[i-2])+indent
}
