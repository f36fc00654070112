package jsonc

import (
	"flag"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // The command line, parsed later, can still give another.
	m.Run()
}

func parsed(t interface{ Fatal(...any) }, text string) *Document {
	document, err := Parse("x.json", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return document
}

func TestSetFollowsTheLayoutOfTheFile(t *testing.T) {
	const fresh = "{\n  \"a\": {\n    \"b\": 1\n  }\n}\n"
	for before, want := range map[string]string{
		"":                                      fresh,
		"{}\n":                                  fresh,
		"// none yet":                           "// none yet\n" + fresh,
		"{\n  \"a\": {}\n}\n":                   fresh,
		"{\n  \"a\": null\n}\n":                 fresh,
		"{\n  \"a\": {\n    \"b\": 0\n  }\n}\n": fresh,
		`{"x": 0}`:                              `{"x": 0, "a": {"b":1}}`,
		`{"a": {}}`:                             `{"a": {"b": 1}}`,
		"{\r\n\t\"x\": 0 // of x\r\n}":          "{\r\n\t\"x\": 0, // of x\r\n\t\"a\": {\r\n\t\t\"b\": 1\r\n\t}\r\n}",
		"\ufeff{\n    \"x\": 0,\n}":             "\ufeff{\n    \"x\": 0,\n    \"a\": {\n        \"b\": 1\n    },\n}",
		"{\n \"a\": {\n  // empty\n }\n}":       "{\n \"a\": {\n  // empty\n  \"b\": 1\n }\n}",
	} {
		document := parsed(t, before)
		if err := document.Set(1, "a", "b"); err != nil {
			t.Fatal(err)
		}
		if got, err := document.Bytes(); err != nil || string(got) != want {
			t.Errorf("%q became %q, %v; want %q", before, got, err, want)
		}
	}
}

func TestSetRefusesToOverwriteWhatItDoesNotUnderstand(t *testing.T) {
	for text, want := range map[string]string{
		`[]`:                      "x.json:1: the file holds a list",
		`{"a": []}`:               `x.json:1: "a" is a list`,
		"{\"a\": {},\n\"a\": {}}": `x.json:2: "a" is set twice`,
	} {
		if err := parsed(t, text).Set(1, "a", "b"); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s: got %v", text, err)
		}
	}
}

func TestSpellingFindsAKeyAsTheFileHasIt(t *testing.T) {
	for text, want := range map[string][]string{
		``:                                    {"gitlab", "caFile"},
		`{"GitLab": {"ca_file": ""}}`:         {"GitLab", "ca_file"},
		`{"GitLab": {}}`:                      {"GitLab", "caFile"},
		`{"gitlab": {}, "gitlab.cafile": ""}`: {"gitlab.cafile"},
	} {
		if got := parsed(t, text).Spelling("gitlab", "caFile"); !slices.Equal(got, want) {
			t.Errorf("%s: got %q", text, got)
		}
	}
}

func TestDiffHidesValuesAndComments(t *testing.T) {
	text := "{\n  // " + secret + "\n  \"other\": [\"" + secret + "\", 4711],\n  \"token\": \"" + secret + "\"\n}\n"
	after := parsed(t, text)
	for key, value := range map[string]string{"token": secret + "2", "name": "shown"} {
		if err := after.Set(value, key); err != nil {
			t.Fatal(err)
		}
	}
	got := Diff(parsed(t, text), after, func(value string) bool { return value == "shown" })
	const want = `--- x.json
+++ x.json
@@ -1,5 +1,6 @@
 {
   /* ... */
   "other": ["[hidden]", "[hidden]"],
-  "token": "[hidden]"
+  "token": "[hidden, changed]",
+  "name": "shown"
 }
`
	if got != want {
		t.Errorf("got\n%s", got)
	}
}

// randomObject writes an object with space, comments and trailing commas in every place that can have them.
func randomObject(t *rapid.T, depth int) string {
	gap := func() string {
		return rapid.SampledFrom([]string{"", " ", "\n", "\r\n\t", "\n    ", " /* }, */ ", " // \"x\",\n"}).Draw(t, "gap")
	}
	var members []string
	for _, key := range rapid.SliceOfNDistinct(rapid.SampledFrom([]string{"a", "b", "c"}), 0, 3, rapid.ID).Draw(t, "keys") {
		value := `["}", 1]`
		if depth > 0 {
			value = randomObject(t, depth-1)
		}
		members = append(members, fmt.Sprintf("%s%q%s:%s%s%s", gap(), key, gap(), gap(), value, gap()))
	}
	if len(members) > 0 && rapid.Bool().Draw(t, "trailing comma") {
		members = append(members, "")
	}
	return "{" + strings.Join(members, ",") + gap() + "}"
}

func TestSetKeepsEveryOtherValueAndComment(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := randomObject(t, 1)
		document := parsed(t, text)
		var want, got map[string]map[string]any
		if _, err := document.Get(&want); err != nil {
			t.Fatal(err)
		}
		if want["a"] == nil {
			want["a"] = map[string]any{}
		}
		want["a"]["new"] = map[string]any{"k": "<é>"}
		if err := document.Set(want["a"]["new"], "a", "new"); err != nil {
			t.Fatal(err)
		}
		after := string(document.text)
		if _, err := parsed(t, after).Get(&got); err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("%q became %q: %v", text, after, err)
		}
		for _, comment := range []string{"/* }, */", `// "x",`} {
			if strings.Count(after, comment) != strings.Count(text, comment) {
				t.Fatalf("%q became %q", text, after)
			}
		}
	})
}
