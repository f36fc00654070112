package textfile

import "testing"

func TestEveryEncodingReadsBackWhatItWrote(t *testing.T) {
	const text = "id: “café” €\r\n"
	for _, enc := range []Encoding{
		{UTF8, false}, {UTF8, true}, {UTF16LE, true}, {UTF16LE, false}, {UTF16BE, true}, {UTF16BE, false},
		{UTF32LE, true}, {UTF32BE, true}, {Windows1252, false},
	} {
		data, err := enc.Encode([]byte(text))
		if err != nil {
			t.Fatal(err)
		}
		if got, gotEnc := Decode(data); string(got) != text || gotEnc != enc {
			t.Errorf("%v read back as %q, %v", enc, got, gotEnc)
		}
	}
}

func TestEncodeRefusesACharacterTheCharsetLacks(t *testing.T) {
	if _, err := (Encoding{Charset: Windows1252}).Encode([]byte("送")); err == nil {
		t.Error("no error")
	}
}

func TestUnixLines(t *testing.T) {
	if got := string(UnixLines([]byte("a\r\nb\rc\n"))); got != "a\nb\nc\n" {
		t.Errorf("got %q", got)
	}
}

func TestLinesAreFoundWhateverEndsThem(t *testing.T) {
	for _, end := range []string{"\n", "\r\n", "\r"} {
		text := []byte("a" + end + end + "\t b c")
		last := len(text) - 1
		if line, lead := LineAt(text, last), Lead(text, last); line != 3 || lead != "\t b " || Indent(lead) != "\t " {
			t.Errorf("%q: line %d, lead %q, indent %q", end, line, lead, Indent(lead))
		}
		if got := FirstLineEnd(text); got != end {
			t.Errorf("the first line end is %q, want %q", got, end)
		}
	}
	if got := string(WithoutLoneCR([]byte("a\r\nb\rc\r"))); got != "a\r\nb\nc\n" {
		t.Errorf("got %q", got)
	}
}
