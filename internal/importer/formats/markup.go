package formats

import (
	"fmt"
	"regexp"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/net/html"
)

// Only the tags that editors of rich text write are known. <input>, <title> and <script> are test data or placeholders.
var (
	knownTag = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)<(/?)(br|hr|img|p|div|li|ul|ol|table|thead|tbody|tfoot|tr|td|th|col|colgroup|h[1-6]|blockquote|pre|` +
			`figure|a|b|i|u|s|em|strong|span|font|code|var|sub|sup|del|ins|strike|mark|small)[\s/>]`)
	})
	// An entity needs its semicolon here, so that ?a=1&copy=2 stays an address.
	entity      = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`&#?[A-Za-z0-9]{1,32};`) })
	indentedRow = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\n[ \t]+\|`) })
	blankLines  = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\n{3,}`) })
)

// plain turns the known HTML in a cell into text. Markdown and all other text stay as they are.
func plain(text string) string {
	if strings.Contains(text, "<") {
		if escaped, found := escapeUnknownTags(text); found {
			return tidy(htmlToText(escaped))
		}
	}
	if strings.Contains(text, "  |") || strings.Contains(text, "\t|") {
		text = indentedRow().ReplaceAllString(text, "\n|")
	}
	return tidy(strings.ReplaceAll(text, "&nbsp;", " "))
}

// fromHTML is plain for text that is known to be HTML, though it may have no tag.
func fromHTML(text string) string {
	escaped, _ := escapeUnknownTags(text)
	return tidy(htmlToText(escaped))
}

// tidy trims text, and replaces the characters that cannot be seen or that a spec file may not hold.
func tidy(text string) string {
	text = strings.Map(func(r rune) rune {
		switch {
		case r == '\n' || r >= ' ' && r <= '~':
			return r
		case r == '\r' || r == '\ufeff' || r == '\u200b':
			return -1
		case r == '\u2028' || r == '\u2029':
			return '\n'
		case unicode.IsSpace(r) || unicode.IsControl(r):
			return ' '
		case unicode.Is(unicode.Noncharacter_Code_Point, r):
			return unicode.ReplacementChar
		}
		return r
	}, text)
	if strings.Contains(text, " \n") || strings.Contains(text, "\n\n\n") {
		lines := strings.Split(text, "\n")
		for i := range lines {
			lines[i] = strings.TrimRight(lines[i], " ")
		}
		text = blankLines().ReplaceAllString(strings.Join(lines, "\n"), "\n\n")
	}
	return strings.TrimSpace(text)
}

// escapeUnknownTags hides from the tokenizer each < that starts no known tag. A tag that wraps words must also be
// closed somewhere, or have attributes: alone, <code> or <b> is a placeholder.
func escapeUnknownTags(text string) (escaped string, found bool) {
	tags := knownTag().FindAllStringSubmatchIndex(text, -1)
	known := map[string]bool{"br": true, "hr": true, "img": true, "li": true, "p": true, "tr": true, "td": true, "col": true}
	for _, tag := range tags {
		if tag[3] > tag[2] {
			known[strings.ToLower(text[tag[4]:tag[5]])] = true
		}
	}
	var out strings.Builder
	done := 0
	for _, tag := range tags {
		rest := text[tag[5]:min(tag[5]+len(" style="), len(text))]
		if known[strings.ToLower(text[tag[4]:tag[5]])] || rest == " style=" || rest == " class=" {
			out.WriteString(strings.ReplaceAll(text[done:tag[0]], "<", "&lt;") + "<")
			done, found = tag[0]+1, true
		}
	}
	return out.String() + strings.ReplaceAll(text[done:], "<", "&lt;"), found
}

// textWriter gathers the text of HTML.
type textWriter struct {
	out []byte
	// lists holds the last number of each open list, or -1 for one with bullets.
	lists []int
	// lineStart is where the words of the current line start, after any bullet.
	lineStart int
	inCell    bool
	link      string
	linkStart int
}

func htmlToText(markup string) string {
	var w textWriter
	tokens := html.NewTokenizer(strings.NewReader(markup))
	for {
		kind := tokens.Next()
		raw := string(tokens.Raw())
		if kind == html.TextToken || kind == html.ErrorToken || !w.tag(tokens.Token()) {
			w.out = append(w.out, entity().ReplaceAllStringFunc(raw, html.UnescapeString)...)
		}
		if kind == html.ErrorToken {
			return string(w.out)
		}
	}
}

// tag writes what a tag stands for. It refuses one that is more likely text: <p and q>, or <img onerror=...> in a security test.
func (w *textWriter) tag(token html.Token) bool {
	attributes := map[string]string{}
	hasValue := len(token.Attr) == 0
	for _, attribute := range token.Attr {
		attributes[attribute.Key], hasValue = attribute.Val, hasValue || attribute.Val != "" || strings.ContainsAny(attribute.Key, ":;")
	}
	if !hasValue || attributes["onerror"] != "" || attributes["onload"] != "" || token.Data == "img" && len(token.Attr) == 0 {
		return false
	}
	opens := token.Type != html.EndTagToken
	switch token.Data {
	case "br":
		w.write(w.inCell, " ", "\n")
	case "table", "tr":
		w.inCell = false
		w.endLine()
	case "p", "div", "hr", "blockquote", "pre", "figure", "h1", "h2", "h3", "h4", "h5", "h6":
		w.endLine()
	case "ul", "ol", "li":
		w.list(token.Data, opens)
	case "td", "th":
		if w.inCell = opens; len(w.out) > 0 && w.out[len(w.out)-1] > ' ' {
			w.out = append(w.out, ' ')
		}
		w.write(opens, "| ", "")
	case "img":
		w.out = fmt.Appendf(w.out, "![%s](%s)", attributes["alt"], attributes["src"])
	case "var":
		w.write(opens, "<", ">") // Zephyr's parameter
	case "a":
		if !opens && w.link != "" && string(w.out[w.linkStart:]) != w.link {
			w.out = fmt.Appendf(w.out, " (%s)", w.link)
		}
		w.link, w.linkStart = attributes["href"], len(w.out)
	}
	return true
}

func (w *textWriter) write(condition bool, then, otherwise string) {
	if condition {
		w.out = append(w.out, then...)
	} else {
		w.out = append(w.out, otherwise...)
	}
}

func (w *textWriter) endLine() {
	if w.inCell {
		w.out = append(w.out, ' ')
	} else if len(w.out) > w.lineStart && w.out[len(w.out)-1] != '\n' {
		w.out = append(w.out, '\n')
	}
}

func (w *textWriter) list(tag string, opens bool) {
	w.endLine()
	last := len(w.lists) - 1
	switch {
	case tag != "li" && !opens:
		w.lists = w.lists[:max(last, 0)]
	case tag == "ul":
		w.lists = append(w.lists, -1)
	case tag == "ol":
		w.lists = append(w.lists, 0)
	case opens && last >= 0 && w.lists[last] >= 0:
		w.lists[last]++
		w.out = fmt.Appendf(w.out, "%d. ", w.lists[last])
		w.lineStart = len(w.out)
	case opens:
		w.out = append(w.out, "- "...)
		w.lineStart = len(w.out)
	}
}
