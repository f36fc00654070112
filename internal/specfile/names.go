package specfile

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// NewPath names the spec file for a team's feature, from the specs folder. Whatever the names hold,
// the path stays inside that folder and is legal on Windows, macOS and Linux.
func NewPath(team, feature string) string {
	name := cmp.Or(safeName(strings.ToLower(feature)), "cases") + ".yaml"
	folder := safeName(team)
	// A folder of that name would be taken for the specs folder of a checkout.
	if strings.EqualFold(folder, "specs") {
		folder += "-team"
	}
	return path.Join(folder, name)
}

func safeName(text string) string {
	const longest = 48
	name := []rune(strings.Join(strings.FieldsFunc(norm.NFC.String(text), func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark)
	}), "-"))
	safe := strings.TrimRight(string(name[:min(len(name), longest)]), "-")
	device := strings.TrimRight(strings.ToLower(safe), digits)
	if slices.Contains([]string{"con", "prn", "aux", "nul", "com", "lpt"}, device) {
		safe += "-cases"
	}
	return safe
}

// NewCollectionID names a collection after a feature, in ASCII: TC-SIGN-IN-001.
func NewCollectionID(feature string) string {
	const mostWords, longest = 3, 24
	unaccented := strings.Map(func(r rune) rune {
		if unicode.IsMark(r) {
			return -1
		}
		return unicode.ToUpper(r)
	}, norm.NFD.String(feature))
	words := strings.FieldsFunc(unaccented, func(r rune) bool { return (r < 'A' || r > 'Z') && (r < '0' || r > '9') })
	name := strings.Join(words[:min(len(words), mostWords)], "-")
	return "TC-" + cmp.Or(strings.TrimRight(name[:min(len(name), longest)], "-"), "CASE") + "-001"
}
