package jsonc

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"github.com/aymanbagabas/go-udiff"
	"github.com/tailscale/hujson"

	"ctc-mcp/internal/textfile"
)

// What a diff shows in place of text that may be secret.
const (
	hiddenValue   = "[hidden]"
	changedValue  = "[hidden, changed]"
	hiddenComment = "/* ... */"
)

// HidesText says whether something is masked in a diff.
func HidesText(diff string) bool {
	return strings.Contains(diff, hiddenValue) || strings.Contains(diff, changedValue) || strings.Contains(diff, hiddenComment)
}

// Diff is the unified difference between two versions of a file. Any value or comment in it could be a
// secret, so all are hidden but the values for which isPublic says otherwise.
func Diff(before, after *Document, isPublic func(value string) bool) string {
	old := map[string]string{}
	from := before.masked(func(path []string, value string) string {
		old[strings.Join(path, "\x00")] = value
		if isPublic(value) {
			return ""
		}
		return hiddenValue
	})
	to := after.masked(func(path []string, value string) string {
		was, existed := old[strings.Join(path, "\x00")]
		switch {
		case isPublic(value):
			return ""
		case existed && was != value:
			return changedValue
		default:
			return hiddenValue
		}
	})
	return udiff.Unified(before.name, after.name, from, to)
}

// masker gives the text to show in place of a value, or "" to show the value.
type masker func(path []string, value string) string

func (d *Document) masked(mask masker) string {
	if d.root.Value == nil {
		return ""
	}
	root := d.root.Clone()
	mask.apply(&root, nil)
	text := textfile.UnixLines(root.Pack())
	return string(bytes.TrimRight(text, "\n")) + "\n"
}

func (mask masker) apply(value *hujson.Value, path []string) {
	hideComments(&value.BeforeExtra)
	hideComments(&value.AfterExtra)
	switch inner := value.Value.(type) {
	case *hujson.Object:
		hideComments(&inner.AfterExtra)
		for i := range inner.Members {
			member := &inner.Members[i]
			hideComments(&member.Name.BeforeExtra)
			hideComments(&member.Name.AfterExtra)
			mask.apply(&member.Value, append(slices.Clip(path), keyOf(*member)))
		}
	case *hujson.Array:
		hideComments(&inner.AfterExtra)
		for i := range inner.Elements {
			mask.apply(&inner.Elements[i], append(slices.Clip(path), strconv.Itoa(i)))
		}
	case hujson.Literal:
		if kind := inner.Kind(); (kind != '"' && kind != '0') || inner.String() == "" {
			return
		}
		if shown := mask(path, inner.String()); shown != "" {
			value.Value = hujson.String(shown)
		}
	}
}

// hideComments keeps the lines, so that the diff's line numbers stay true.
func hideComments(extra *hujson.Extra) {
	if extra.IsStandard() {
		return
	}
	lines := strings.Split(string(*extra), "\n")
	for i, line := range lines {
		if comment := strings.TrimSpace(line); comment != "" {
			lines[i] = strings.Replace(line, comment, hiddenComment, 1)
		}
	}
	*extra = hujson.Extra(strings.Join(lines, "\n"))
}
