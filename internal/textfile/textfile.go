// Package textfile turns the bytes that editors save into UTF-8 and back, and finds lines whatever ends them.
package textfile

import (
	"bytes"
	"fmt"
	"io"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// Charset is a character encoding's usual name.
type Charset string

// The charsets that are recognised. Bytes that fit no other are taken for Windows-1252, which is a guess.
const (
	UTF8        Charset = "UTF-8"
	UTF16LE     Charset = "UTF-16LE"
	UTF16BE     Charset = "UTF-16BE"
	UTF32LE     Charset = "UTF-32LE"
	UTF32BE     Charset = "UTF-32BE"
	Windows1252 Charset = "Windows-1252"
)

// Encoding is how a file was saved.
type Encoding struct {
	Charset Charset
	BOM     bool
}

// UTF-32LE stands before UTF-16LE, whose mark starts its own.
var byteOrderMarks = []struct {
	charset Charset
	mark    string
}{
	{UTF8, "\xef\xbb\xbf"}, {UTF32LE, "\xff\xfe\x00\x00"}, {UTF32BE, "\x00\x00\xfe\xff"}, {UTF16LE, "\xff\xfe"}, {UTF16BE, "\xfe\xff"},
}

// Decode gives data as UTF-8 with no byte order mark. Line ends are kept. UTF-8 input is not copied.
func Decode(data []byte) ([]byte, Encoding) {
	var enc Encoding
	for _, bom := range byteOrderMarks {
		if bytes.HasPrefix(data, []byte(bom.mark)) {
			enc, data = Encoding{bom.charset, true}, data[len(bom.mark):]
			break
		}
	}
	if !enc.BOM {
		enc.Charset = guessWide(data)
	}
	if enc.Charset == UTF8 {
		if utf8.Valid(data) {
			return data, enc
		}
		enc.Charset = Windows1252
	}
	// These decoders replace what they cannot read, and so never fail.
	text, _ := enc.Charset.codec().NewDecoder().Bytes(data)
	return text, enc
}

// Text is Decode with LF line ends, for a file that is only read.
func Text(data []byte) string {
	text, _ := Decode(data)
	return string(UnixLines(text))
}

// Encode is the reverse of Decode. It fails if the charset lacks one of text's characters.
func (e Encoding) Encode(text []byte) ([]byte, error) {
	data, err := e.Charset.codec().NewEncoder().Bytes(text)
	if err != nil {
		return nil, fmt.Errorf("the text has a character that %s lacks", e.Charset)
	}
	for _, bom := range byteOrderMarks {
		if e.BOM && bom.charset == e.Charset {
			return append([]byte(bom.mark), data...), nil
		}
	}
	return data, nil
}

// Reader decodes a stream that is too large to hold. A byte order mark is passed on.
func (c Charset) Reader(data io.Reader) io.Reader { return c.codec().NewDecoder().Reader(data) }

// StoredSize is how many bytes of a file a stretch of its decoded text came from.
func (c Charset) StoredSize(text []byte) int {
	switch c {
	case Windows1252:
		return utf8.RuneCount(text)
	case UTF16LE, UTF16BE:
		return 2 * len(utf16.Encode(bytes.Runes(text)))
	case UTF32LE, UTF32BE:
		return 4 * utf8.RuneCount(text)
	default:
		return len(text)
	}
}

// guessWide recognises UTF-16 with no mark by its first characters, which in these files are ASCII.
func guessWide(data []byte) Charset {
	switch {
	case len(data) < 4:
		return UTF8
	case data[0] != 0 && data[1] == 0 && data[2] != 0 && data[3] == 0:
		return UTF16LE
	case data[0] == 0 && data[1] != 0 && data[2] == 0 && data[3] != 0:
		return UTF16BE
	default:
		return UTF8
	}
}

func (c Charset) codec() encoding.Encoding {
	switch c {
	case UTF16LE:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case UTF16BE:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case UTF32LE:
		return utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM)
	case UTF32BE:
		return utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM)
	case Windows1252:
		return charmap.Windows1252
	default:
		return encoding.Nop
	}
}
