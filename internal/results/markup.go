package results

import (
	"bufio"
	"bytes"
	"errors"
	"html"
	"io"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"ctc-mcp/internal/textfile"
)

// keptText is how much of the start of an element's text is kept.
const keptText = 2 << 10

const cdataStart = "<![CDATA["

// markupReader passes on an XML stream's tags, cleaned, and none of its text. Nearly all of a result file
// is the tests' output, which encoding/xml would hold in memory and refuse at its first control character.
type markupReader struct {
	from    *bufio.Reader
	pending []byte
	buffer  []byte
	// kept is the start of the text since startText, if keeping.
	kept    []byte
	keeping bool
	// lines counts the line ends read so far.
	lines int
}

// startText forgets the text so far, and says whether to keep what follows the tag that was read last.
func (m *markupReader) startText(keep bool) { m.kept, m.keeping = m.kept[:0], keep }

func (m *markupReader) text() string {
	return strings.ToValidUTF8(string(bytes.TrimSpace(m.kept)), string(utf8.RuneError))
}

// Read gives no more than one tag at a time, so that lines and the kept text stay with the decoder.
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
	start, err := m.from.Peek(len(cdataStart))
	if len(start) == 0 {
		return err
	}
	switch {
	case start[0] != '<':
		m.keep("<", html.UnescapeString)
		return m.skipText()
	case bytes.HasPrefix(start, []byte(cdataStart)):
		_, _ = m.from.Discard(len(cdataStart))
		m.keep("]]>", strings.Clone)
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

// keep adds the start of the text that stands before end.
func (m *markupReader) keep(end string, unescape func(string) string) {
	if !m.keeping || len(m.kept) >= keptText {
		return
	}
	ahead, _ := m.from.Peek(keptText) // An error comes again when the text is skipped.
	if text, _, _ := bytes.Cut(ahead, []byte(end)); len(bytes.TrimSpace(text)) > 0 {
		m.kept = append(m.kept, unescape(string(text))...)
	}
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
