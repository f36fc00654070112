package jsonc

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/tailscale/hujson"

	"ctc-mcp/internal/near"
	"ctc-mcp/internal/problem"
)

func (d *decoder) warnOfUnknown(member hujson.ObjectMember, in reflect.Type) {
	key := keyOf(member)
	if isRemark(key) {
		return
	}
	warning := problem.Problem{Kind: problem.UnknownKey, Severity: problem.Warning, File: d.name, Line: d.lineAt(member.Name.StartOffset)}
	switch meant := mistakenFor(key, in); {
	case mayBeSecret(key):
		warning.Message = "a key is unknown, and ignored. Remove it."
	case meant != "":
		warning.Message = fmt.Sprintf("the key %q is unknown, and ignored. Did you mean %q?", key, meant)
	default:
		warning.Message = fmt.Sprintf("the key %q is unknown, and ignored. %s", key, hintForUnknown(key, keysOf(in), keysOf(d.top)))
	}
	d.warnings = append(d.warnings, warning)
}

// mistakenFor is the key whose "mistaken" tag lists this word for it, which no spelling would find.
func mistakenFor(key string, in reflect.Type) string {
	if in.Kind() != reflect.Struct {
		return ""
	}
	for _, field := range reflect.VisibleFields(in) {
		if words, ok := field.Tag.Lookup("mistaken"); ok && slices.Contains(strings.Split(words, ","), near.Fold(key)) {
			return nameOf(field)
		}
	}
	return ""
}

// hintForUnknown looks for a typo among the keys here, then for a key put at the wrong level.
func hintForUnknown(key string, here, top []string) string {
	meant := func(known string) bool {
		_, isSlip := near.Typo(key, []string{known, known[strings.LastIndex(known, ".")+1:]})
		return isSlip
	}
	if i := slices.IndexFunc(here, meant); i >= 0 {
		return fmt.Sprintf("Did you mean %q?", here[i])
	}
	if i := slices.IndexFunc(top, meant); i >= 0 {
		return fmt.Sprintf("Did you mean %q, at the top level?", top[i])
	}
	if nearest := near.Nearest(key, here, 1); len(nearest) > 0 {
		return fmt.Sprintf("The nearest known key is %q.", nearest[0])
	}
	return "Remove it."
}

// isRemark knows the keys that people and editors add to say something about a JSON file.
func isRemark(key string) bool {
	return strings.HasPrefix(key, "//") || key == "$schema" || key == "$comment" || strings.HasPrefix(key, "_comment")
}

// mayBeSecret is true of a token pasted where a key belongs. Real keys are short words.
func mayBeSecret(key string) bool {
	return len(key) > 24 || strings.HasPrefix(key, "glpat") || (len(key) > 12 && strings.ContainsAny(key, "0123456789"))
}
