package words

import (
	"strings"
	"sync"
)

// Role is how much a word says about what is being looked for.
type Role uint8

// The roles.
const (
	// Content words find cases.
	Content Role = iota
	// Framing words are those of asking about tests ("which test cases cover…"). They may be meant
	// ("existing user"), so they help to rank, but find nothing alone.
	Framing
	// Stop words only join others. "Not" and "no" are not among them.
	Stop
)

var stopWords = wordSet{list: "" +
	"a an the and or but if then than so as at by for from in into of on onto to with about via per is are was were be been being" +
	" am do does did doing has have had having can could should would will shall may might must i me my mine we us our you your he" +
	" him his she her it its they them their this that these those there here what which who whom whose when where why how while" +
	" whether any some also just very please s"}

var framingWords = wordSet{list: "" +
	"test tests tested testing case cases spec specs scenario scenarios tc cover covers covered covering coverage exist exists" +
	" feature features verify verifies verifying check checks checking ensure ensures sure happen happens work works related" +
	" regarding anything something someone somebody anyone show find list tell give given need want able get gets up out all" +
	" correctly properly"}

// RoleOf gives the role of a word that Split gave.
func RoleOf(word string) Role {
	switch {
	case stopWords.has(word):
		return Stop
	case framingWords.has(word):
		return Framing
	default:
		return Content
	}
}

var codeWords = wordSet{list: "" +
	"test tests spec assert xct equal equals true false nil null val var let fun func void new try await async throws throw self" +
	" expect verify every returns mock mockk fake stub sut view model vm result state repository repo impl run suspend co string" +
	" int first value given then suite specs case cases scenario fixture harness helper base subject actual expected outcome" +
	" execute perform invoke compute regression smoke sanity misc legacy general integration acceptance ui app flow behavior" +
	" behaviour robot presenter controller activity fragment core basic main launch node r id is that want ok seed"}

// IsCode says whether a word that Split gave belongs to the language or the test framework more often than to the app.
func IsCode(word string) bool { return codeWords.has(word) }

var negativeStems = wordSet{list: "" +
	"not no never without unabl inabl prevent fail failur reject refus deni forbid block invalid wrong incorrect error tri imposs" +
	" miss blank empti ignor requir mandatori nonexist non unknown duplic throw fals nil null cannot attempt hide uniqu bogus" +
	" malform unauthor disallow"}

// IsNegative says whether a stem marks a test of something that must not work.
func IsNegative(stem string) bool { return negativeStems.has(stem) }

var fillerStems = wordSet{list: "tri see view abl exist new correct proper specif specifi receiv success add doe"}

// IsFiller says whether a stem is one that specs' descriptions use for form, and test names leave out.
func IsFiller(stem string) bool { return fillerStems.has(stem) }

// wordSet builds its table at first use, so that it costs a start nothing.
type wordSet struct {
	list  string
	once  sync.Once
	table map[string]bool
}

func (s *wordSet) has(word string) bool {
	s.once.Do(func() {
		s.table = map[string]bool{}
		for listed := range strings.FieldsSeq(s.list) {
			s.table[listed] = true
		}
	})
	return s.table[word]
}
