package specfile

import (
	"slices"
	"strings"
	"unicode"

	"ctc-mcp/internal/platform"
)

// platformNames reads one lower-case item of platforms, such as "both", "android/ios", "iphone" or "ios 17+".
// An item with any other word in it, such as "android auto" or "mobile web", is kept as typed.
func platformNames(item string) []string {
	var names []string
	general := false
	for _, word := range strings.FieldsFunc(item, func(r rune) bool { return !unicode.IsLetter(r) }) {
		switch word {
		case "android":
			names = append(names, string(platform.Android))
		case "ios", "ipados", "iphone", "iphones", "ipad", "ipads":
			names = append(names, string(platform.IOS))
		case "both", "all", "mobile":
			general = true
		case "and", "or", "only", "later", "newer", "above", "up", "v", "x", "api", "sdk", // as in "ios 17.x and later"
			"app", "apps", "native", "platforms", "phone", "phones", "tablet", "tablets", "pro", "max", "mini", "air", "plus", "se":
		default:
			return []string{item}
		}
	}
	switch {
	case len(names) > 0:
		slices.Sort(names)
		return names
	case general:
		return []string{string(platform.Android), string(platform.IOS)}
	default:
		return []string{item}
	}
}
