package words

import (
	"strings"
	"sync"
)

// opposites lists, for each contrast that tells sibling tests apart, the words of one side and then of the other.
var opposites = [...][2]string{
	{"enable", "disable off"},
	{"show display visible appear", "hide invisible disappear"},
	{"success succeed successful", "fail failure error"},
	{"add", "remove delete"},
	{"valid correct", "invalid incorrect wrong malformed"},
	{"accept allow grant", "decline deny reject refuse"},
	{"start", "stop"},
	{"open", "close dismiss"},
	{"confirm", "cancel"},
	{"incoming", "outgoing"},
	{"online", "offline"},
	{"public", "private"},
	{"light", "dark"},
	{"ascending", "descending"},
	{"minimum min", "maximum max"},
	{"first", "last"},
	{"upload", "download"},
	{"lock block mute follow pin", "unlock unblock unmute unfollow unpin"},
}

// Tone is what some words say for or against: the sides that they take in each contrast, and whether any is negative.
// The tones of several words are joined with |.
type Tone uint64

const (
	negativeTone Tone = 1 << 63
	secondSide        = len(opposites)
	oneSide      Tone = 1<<secondSide - 1
)

var sides = sync.OnceValue(func() map[string]Tone {
	tones := map[string]Tone{}
	for contrast, pair := range opposites {
		for side, listed := range pair {
			for word := range strings.FieldsSeq(listed) {
				tones[Stem(word)] |= 1 << (contrast + side*secondSide)
			}
		}
	}
	return tones
})

// ToneOf gives the tone of one stem.
func ToneOf(stem string) Tone {
	if IsNegative(stem) {
		return sides()[stem] | negativeTone
	}
	return sides()[stem]
}

// IsNegative says whether the words are about something that must not work.
func (t Tone) IsNegative() bool { return t&negativeTone != 0 }

// Opposes says whether, in some contrast, each takes only the side that the other does not.
func (t Tone) Opposes(other Tone) bool {
	first, second := t&oneSide, t>>secondSide&oneSide
	otherFirst, otherSecond := other&oneSide, other>>secondSide&oneSide
	return (first^second)&(otherFirst^otherSecond)&(first^otherFirst) != 0
}
