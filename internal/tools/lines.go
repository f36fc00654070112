package tools

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"regexp"
)

const maxRequestSize = 4 << 20

// lineReader reads one message a line, and never holds more than maxRequestSize of it.
type lineReader struct {
	in *bufio.Reader
	// refuse is given the id of each request that is too large.
	refuse func(id json.RawMessage)
}

// next returns the next line that is not blank, or nil when the input has ended.
func (r lineReader) next() []byte {
	for {
		line, err := r.readLine()
		if line = bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\ufeff"))); len(line) > 0 {
			return line
		}
		if err != nil {
			return nil
		}
	}
}

// readLine returns nothing for a line that is too long, having refused it.
func (r lineReader) readLine() ([]byte, error) {
	const keptEnd = 256
	var line, end []byte
	for {
		piece, err := r.in.ReadSlice('\n')
		if end == nil && len(line)+len(bytes.TrimRight(piece, "\r\n")) <= maxRequestSize {
			line = append(line, piece...)
		} else {
			end = append(end[max(0, len(end)-keptEnd):], piece...)
		}
		if errors.Is(err, bufio.ErrBufferFull) {
			continue
		}
		if end == nil {
			return line, err
		}
		r.refuse(idOfOversized(line[:keptEnd], end))
		return nil, err
	}
}

// idOfOversized looks for the id where clients put it, first or last, so that the right call fails.
func idOfOversized(start, end []byte) []byte {
	const id = `"id"\s*:\s*(-?(?:0|[1-9]\d*)|"[^"\\\x00-\x1f]*")`
	if match := regexp.MustCompile(`^[^{]*\{[^{\[]*?` + id + `\s*,`).FindSubmatch(start); match != nil {
		return match[1]
	}
	if match := regexp.MustCompile(id + `[^{}\[\]]*\}\s*$`).FindSubmatch(end); match != nil {
		return match[1]
	}
	return []byte("null")
}
