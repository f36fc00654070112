package words

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

func TestSplit(t *testing.T) {
	for text, want := range map[string]string{
		"testUserSendsText":            "test user sends text",
		"user_sends-text.fast":         "user sends text fast",
		"HTMLParser opens URLs":        "html parser opens urls",
		"listsIDsOfUsers":              "lists ids of users",
		"iOS17 2FA":                    "i os 17 2 fa",
		"Café Straße ØRE ｆｕｌｌ":         "cafe strasse ore full",
		"can't, won’t, doesn't":        "can not will not does not",
		"cannot see the user's bag":    "can not see the user bag",
		"'quoted' l'adresse":           "quoted l adresse",
		"送信する ok":                      "送信 信す する ok",
		"ｶﾞｲﾄﾞ":                        "ガイ イド",
		"Отправить 👍":                  "отправить 👍",
		"$1,250,000 for 1,2 or 3,4567": "1250000 for 1 2 or 3 4567",
		"\xff\x00":                     "",
	} {
		if got := strings.Join(Split(text), " "); got != want {
			t.Errorf("Split(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestCompoundsAreAlsoKeptWhole(t *testing.T) {
	var line Line
	line.Split("PayPal uses OAuth2")
	if want := []string{"paypal", "oauth2", "oauth"}; !slices.Equal(line.Extras, want) {
		t.Errorf("got %q, want %q", line.Extras, want)
	}
}

func TestFormsOfAWordShareAStem(t *testing.T) {
	for _, forms := range []string{"send sends sending sent", "pay paid paying", "authorised authorize authorization", "colours color", "add added adding", "cancelled canceled"} {
		if stems := slices.Compact(Stems(forms)); len(stems) != 1 {
			t.Errorf("%s gives %v", forms, stems)
		}
	}
}

func TestEveryThesaurusGroupHasTwoEntries(t *testing.T) {
	groups := Thesaurus()
	if len(groups) < 300 {
		t.Errorf("only %d groups", len(groups))
	}
	for _, group := range groups {
		if len(group) < 2 || strings.Contains(strings.Join(group, ""), ",") {
			t.Errorf("the group %q is not entries joined by a comma and a space", group)
		}
	}
}

func FuzzSplit(f *testing.F) {
	for _, seed := range []string{"userSendsText", "can't 送信", "É's URLs\u0301", "'t'", "A\xc3"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, word := range Split(text) {
			if word == "" || !utf8.ValidString(word) || strings.Contains(word, " ") || Stem(word) == "" {
				t.Fatalf("Split(%q) gave the word %q", text, word)
			}
		}
	})
}
