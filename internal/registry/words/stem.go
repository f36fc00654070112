package words

import (
	"strings"

	"github.com/blevesearch/snowballstem"
	"github.com/blevesearch/snowballstem/english"
)

// Stem gives the term that all forms of a word share. The word is one that Split gave.
func Stem(word string) string {
	if len(word) < 3 || strings.ContainsFunc(word, func(r rune) bool { return r < 'a' || r > 'z' }) {
		return word
	}
	env := snowballstem.NewEnv(americanSpelling(regularForm(word)))
	english.Stem(env)
	return env.Current()
}

// Stems splits text and stems each word.
func Stems(text string) []string {
	stems := Split(text)
	for i, word := range stems {
		stems[i] = Stem(word)
	}
	return stems
}

// irregularForms lists "form:base" for what a stemmer cannot relate. Forms that are as often another
// word ("left", "saw") are not in it. It is a string so that start-up builds no map.
const irregularForms = " sent:send resent:resend paid:pay bought:buy sold:sell shown:show hidden:hide hid:hide chosen:choose chose:choose" +
	" written:write wrote:write seen:see made:make kept:keep lost:lose found:find given:give gave:give taken:take took:take" +
	" got:get gotten:get gone:go went:go began:begin begun:begin broken:break broke:break brought:bring built:build" +
	" held:hold told:tell spent:spend forgot:forget forgotten:forget frozen:freeze froze:freeze ran:run thrown:throw threw:throw" +
	" drawn:draw withdrawn:withdraw withdrew:withdraw known:know met:meet caught:catch stuck:stick undone:undo forbidden:forbid" +
	" overridden:override overwritten:overwrite children:child people:person" +
	" indices:index creation:create addition:add added:add adding:add "

func regularForm(word string) string {
	_, rest, found := strings.Cut(irregularForms, " "+word+":")
	if !found {
		return word
	}
	base, _, _ := strings.Cut(rest, " ")
	return base
}

// americanSpelling makes "authorised" meet "authorized", and "colour" meet "color".
func americanSpelling(word string) string {
	const shortestStart = 3
	for _, ending := range [...]string{"ise", "ised", "ises", "ising", "isation", "isations"} {
		if start, ok := strings.CutSuffix(word, ending); ok && len(start) > shortestStart {
			return start + "iz" + ending[2:]
		}
	}
	for _, ending := range [...]string{"our", "ours", "oured", "ouring", "ourite", "ourites", "ourited"} {
		if start, ok := strings.CutSuffix(word, ending); ok && len(start) >= shortestStart {
			return start + "or" + ending[3:]
		}
	}
	return word
}
