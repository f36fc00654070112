package results

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"regexp"
	"strconv"
	"sync"
	"unicode/utf8"

	"ctc-mcp/internal/textfile"
)

// keptText is how much of the start of each text is passed on.
const keptText = 64

// markupReader passes on an XML stream's tags, cleaned, and next to none of its text. Nearly all of a result
// file is the tests' output, which encoding/xml would hold in memory and refuse at its first control character.
type markupReader struct {
	from    *bufio.Reader
	pending []byte
	buffer  []byte
	// lines counts the line ends read so far.
	lines int
}

// Read gives no more than one tag at a time, so that lines stays with the decoder.
func (m *markupReader) Read(p []byte) (int, error) {
	for len(m.pending) == 0 {
		if err := m.next(); err != nil {
			return 0, err
		}
	}
	n := copy(p, m.pending)
	m.pending = m.pending[n:]
	return n, nil
}

func (m *markupReader) next() error {
	start, err := m.from.Peek(keptText)
	if len(start) == 0 {
		return err
	}
	switch {
	case start[0] != '<':
		m.keepPlainStart(start)
		return m.skipText()
	case bytes.HasPrefix(start, []byte("<![CDATA[")):
		m.keepPlainStart(start[len("<![CDATA["):])
		return m.skipPast("]]>")
	case bytes.HasPrefix(start, []byte("<!--")):
		return m.skipPast("-->")
	case bytes.HasPrefix(start, []byte("<?")):
		return m.skipPast("?>")
	case bytes.HasPrefix(start, []byte("<!")):
		return m.skipPast(">")
	default:
		return m.readTag()
	}
}

// keepPlainStart passes on the words that a text starts with, up to the first character that XML could mind.
func (m *markupReader) keepPlainStart(text []byte) {
	text = bytes.TrimSpace(text)
	if end := bytes.IndexFunc(text, func(r rune) bool { return r != ' ' && (r < 'A' || r > 'z' || r == ']') }); end >= 0 {
		text = text[:end]
	}
	m.buffer = append(m.buffer[:0], text...)
	m.pending = m.buffer
}

func (m *markupReader) skipText() error {
	if err := m.skipTo("<"); !errors.Is(err, io.EOF) {
		return err
	}
	return nil
}

func (m *markupReader) skipPast(end string) error {
	if err := m.skipTo(end); err != nil {
		return cutIfEOF(err)
	}
	_, err := m.from.Discard(len(end))
	return err
}

// skipTo discards what stands before the next end. Without one, it discards all.
func (m *markupReader) skipTo(end string) error {
	for {
		window, err := m.from.Peek(max(m.from.Buffered(), len(end)))
		skip := bytes.Index(window, []byte(end))
		reached := skip >= 0
		if !reached && err != nil {
			skip = len(window)
		} else if !reached {
			skip = len(window) - len(end) + 1
		}
		m.lines += bytes.Count(window[:skip], []byte("\n"))
		_, _ = m.from.Discard(skip)
		if reached || err != nil {
			return err
		}
	}
}

func (m *markupReader) readTag() error {
	m.buffer = m.buffer[:0]
	var quote byte
	for {
		chunk, err := m.from.ReadSlice('>')
		if err != nil && !errors.Is(err, bufio.ErrBufferFull) {
			return cutIfEOF(err)
		}
		m.buffer = append(m.buffer, chunk...)
		for _, b := range chunk {
			if b == quote {
				quote = 0
			} else if quote == 0 && (b == '"' || b == '\'') {
				quote = b
			}
		}
		if err == nil && quote == 0 {
			m.lines += bytes.Count(m.buffer, []byte("\n"))
			m.pending = cleanTag(m.buffer)
			return nil
		}
	}
}

var characterReference = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`&#(?:\d+|x[[:xdigit:]]+);`) })

// cleanTag replaces the characters that XML forbids, written out or as references.
func cleanTag(tag []byte) []byte {
	if !utf8.Valid(tag) {
		tag, _ = textfile.Decode(tag)
	}
	if bytes.ContainsFunc(tag, forbidden) {
		tag = bytes.Map(func(r rune) rune {
			if forbidden(r) {
				return utf8.RuneError
			}
			return r
		}, tag)
	}
	if !bytes.Contains(tag, []byte("&#")) {
		return tag
	}
	return characterReference().ReplaceAllFunc(tag, func(reference []byte) []byte {
		digits, base := reference[len("&#"):len(reference)-1], 10
		if digits[0] == 'x' {
			digits, base = digits[1:], 16
		}
		if code, err := strconv.ParseInt(string(digits), base, 32); err != nil || forbidden(rune(code)) {
			return []byte(string(utf8.RuneError))
		}
		return reference
	})
}

func forbidden(r rune) bool {
	return r < ' ' && r != '\t' && r != '\n' && r != '\r' || r == 0xFFFE || r == 0xFFFF
}

func cutIfEOF(err error) error {
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return errCut
	}
	return err
}
