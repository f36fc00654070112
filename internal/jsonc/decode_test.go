package jsonc

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"ctc-mcp/internal/textfile"
)

type sample struct {
	Server struct {
		Name   string `json:"name"`
		CAFile Scalar `json:"caFile"`
	} `json:"server"`
	Teams []string `json:"teams"`
	Rules []struct {
		ID string `json:"id"`
	} `json:"rules"`
	Strict *bool `json:"strict"`
	Limit  int   `json:"limit"`
}

const secret = "glpat-Zx81secretsecret99"

func TestEveryFormOfOneFileReadsTheSame(t *testing.T) {
	const plain = `{"server": {"name": "0010", "caFile": "é.pem"}, "teams": ["MM"], "rules": [{"id": "7"}, {"id": "8"}], "strict": true}`
	forms := map[string]string{
		"comments":        "/* top */" + plain + " // end",
		"trailing commas": strings.NewReplacer("]", ",]", "}", ",}").Replace(plain),
		"old Mac lines":   plain + "\r// one\r// two",
		"other spellings": strings.NewReplacer(`"server"`, `"Server"`, "caFile", "CA_file").Replace(plain),
		"dotted keys":     `{"server.name": "0010", "server.caFile": "é.pem", "teams": "MM", "rules": [{"id": 7}, {"id": 8}], "strict": true}`,
		"remarks, null":   strings.Replace(plain, "{", `{"$schema": "x", "//": "a", "//": "b", "limit": null, `, 1),
	}
	for _, encoding := range []textfile.Encoding{{Charset: textfile.UTF8, BOM: true}, {Charset: textfile.UTF16LE, BOM: true}, {Charset: textfile.UTF16BE}, {Charset: textfile.Windows1252}} {
		data, err := encoding.Encode([]byte(plain))
		if err != nil {
			t.Fatal(err)
		}
		forms[string(encoding.Charset)] = string(data)
	}
	var want sample
	if _, err := Decode("x.json", []byte(plain), &want); err != nil || want.Server.CAFile != (Scalar{Text: "é.pem", Line: 1}) || want.Rules[1].ID != "8" || !*want.Strict {
		t.Fatalf("got %+v, %v", want, err)
	}
	for name, text := range forms {
		var got sample
		if warnings, err := Decode("x.json", []byte(text), &got); err != nil || len(warnings) > 0 || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v, %v", name, got, warnings, err)
		}
	}
}

func TestAnEmptyFileSetsNothing(t *testing.T) {
	for _, text := range []string{"", " \r\n", "// later", "\ufeff", "null"} {
		var got sample
		if _, err := Decode("x.json", []byte(text), &got); err != nil || !reflect.DeepEqual(got, sample{}) {
			t.Errorf("%q: got %+v, %v", text, got, err)
		}
	}
}

func TestErrorsNameLineAndCauseButNoValue(t *testing.T) {
	for text, want := range map[string]string{
		"{\n\"a\": \"SECRET\"\n\n\"b\": 1}":             "x.json:2: a comma is missing",
		"{\n\"a\": SECRET}":                             "x.json:2: this is not JSON",
		"{\n\"a\": \"SECRET,\n\"b\": 1}":                "x.json:2: a text is not closed on its line",
		"{\n\"a\": \"SECRET\n}\n\n":                     "x.json:2: a text is not closed on its line",
		"{\r\"a\":\r\"C:\\Users\\SECRET\"}":             "x.json:3: a text holds a backslash",
		"{\"a\": \"\tSECRET\"}":                         "x.json:1: a text holds a tab",
		"{\r\n'a': 'SECRET'}":                           "x.json:2: JSON has no single quotes",
		"{\"a\": “SECRET”}":                             "x.json:1: a quote is curly",
		"{\u00a0\"a\": 1}":                              "x.json:1: there is an invisible character (U+00A0)",
		"# SECRET\n{}":                                  "x.json:1: # does not start a comment",
		"{\n\"a\": {\"b\": \"SECRET\"}\n":               "x.json:2: the file ends too early",
		"{} /* SECRET":                                  "x.json:1: a comment is never closed",
		"```json\n{}\n```":                              "x.json:1: a backtick of Markdown",
		"{}\n{}":                                        "x.json:2: there is more text",
		"{\"a\" = \"SECRET\"}":                          "x.json:1: a key is not followed by a colon",
		"{\"a\": }":                                     "x.json:1: } is not expected here",
		"{\"a\": 1,,}":                                  "x.json:1: a comma has no value",
		"[\"SECRET\"]":                                  "x.json:1: the file holds a list; make it an object",
		"{\n\"server\": \"SECRET\"}":                    `x.json:2: "server" is text; make it an object`,
		"{\"server\": {\"caFile\": [\"SECRET\"]}}":      `x.json:1: "server.caFile" is a list`,
		"{\"rules\": [{}, {\"id\": true}]}":             `x.json:1: "rules[1].id" is true; make it text`,
		"{\"strict\": \"SECRET\"}":                      `x.json:1: "strict" is text; make it true or false`,
		"{\"limit\": 1.5}":                              `x.json:1: "limit" is a number; make it a whole number`,
		"{\"teams\": [],\n\"Teams\": [\"SECRET\"]}":     `x.json:2: "teams" is set twice, here and on line 1`,
		"{\"server\": {\"name\": 1},\"server.name\":2}": `x.json:1: "server.name" is set twice`,
		strings.Repeat("[", 1<<20):                      "x.json:1: brackets are nested",
	} {
		_, err := Decode("x.json", []byte(strings.ReplaceAll(text, "SECRET", secret)), &sample{})
		if err == nil || !strings.HasPrefix(err.Error(), want) || strings.Contains(err.Error(), "secret") {
			t.Errorf("%.60q: got %v, want %s", text, err, want)
		}
	}
}

func TestAnUnknownKeyNamesTheNearest(t *testing.T) {
	for text, want := range map[string]string{
		`{"temas": []}`:               `x.json:1: the key "temas" is unknown, and ignored. Did you mean "teams"?`,
		`{"caFile": "a"}`:             `Did you mean "server.caFile"?`,
		`{"server": {"limit": 1}}`:    `Did you mean "limit", at the top level?`,
		`{"rules": [{"caseId": ""}]}`: `The nearest known key is "id".`,
		`{"` + secret + `": ""}`:      "x.json:1: a key is unknown, and ignored. Remove it.",
	} {
		warnings, err := Decode("x.json", []byte(text), &sample{})
		if err != nil || len(warnings) != 1 || !strings.HasSuffix(warnings[0].String(), want) {
			t.Errorf("%s: got %v, %v, want %s", text, warnings, err, want)
		}
	}
}

func FuzzDecodeAndSet(f *testing.F) {
	for _, seed := range []string{`{"server": {"name": "a"}, /* c */ "teams": ["x",],}`, "// c\r{\r}", `{"a": "\x`, "{\n\"server\": null // c\n}"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var located *Error
		if _, err := Decode("x.json", data, &sample{}); err != nil && (!errors.As(err, &located) || located.Line < 1) {
			t.Fatalf("an error with no place: %v", err)
		}
		document, err := Parse("x.json", data)
		if err != nil {
			return
		}
		var name any
		if _, err := document.Get(&name, "server", "name"); err != nil {
			return
		}
		if err := document.Set("new", "server", "name"); err != nil {
			t.Fatal(err)
		}
		if _, err := document.Get(&name, "server", "name"); err != nil || name != "new" {
			t.Fatalf("got %v, %v", name, err)
		}
	})
}
