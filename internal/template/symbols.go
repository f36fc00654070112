package template

import (
	"regexp"
	"sync"
)

// spelling puts words in place of a symbol.
type spelling struct {
	symbol *regexp.Regexp
	words  string
}

// Comparisons are spelt only before a number, since "Settings > Privacy", "a -> b" and "<name>" are none.
var spellings = sync.OnceValue(func() []spelling {
	comparison := func(symbol, words string) spelling {
		return spelling{regexp.MustCompile(`(^|[^-=<>!])(?:` + symbol + `)\s*(-?\p{Sc}?\d)`), "$1 " + words + " $2"}
	}
	return []spelling{
		comparison(`<=|≤`, "at most"), comparison(`>=|≥`, "at least"), comparison(`!=|≠`, "not"),
		comparison(`<`, "under"), comparison(`>`, "over"),
		{regexp.MustCompile(`(\pL )[-−](\p{Sc}?\d)`), "$1 minus $2"},
		{regexp.MustCompile(`(\d) ?%`), "$1 percent "},
		{regexp.MustCompile(` & `), " and "},
	}
})

// spellSymbols keeps in a name what tells "Balance < 0" from "Balance > 0".
func spellSymbols(description string) string {
	for _, s := range spellings() {
		description = s.symbol.ReplaceAllString(description, s.words)
	}
	return description
}
