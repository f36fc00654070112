package spec

import (
	"crypto/sha256"
	"encoding/hex"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Revision is a hash of what a test must do. Users commit it in pins, so its formula never changes.
func Revision(c *Case) string { return digestOf(c).revision() }

// digest is the whole hash, which unlike a revision does not collide in a large set.
type digest [sha256.Size]byte

func (d digest) revision() string { return hex.EncodeToString(d[:4]) }

func digestOf(c *Case) digest {
	lines := make([]byte, 0, 1024)
	add := func(label string, steps ...string) {
		for _, step := range steps {
			lines = append(lines, label...)
			lines = append(lines, oneLine(norm.NFC.String(step))...)
			lines = append(lines, '\n')
		}
	}
	add("given:", c.Given...)
	add("when:", c.When...)
	add("then:", c.Then...)
	if len(lines) == 0 {
		add("description:", c.Description)
	}
	return sha256.Sum256(lines)
}

// oneLine trims text and makes each run of white space one space.
func oneLine(text string) string {
	for i := range len(text) {
		lonelySpace := text[i] == ' ' && i > 0 && i < len(text)-1 && text[i-1] != ' '
		if !lonelySpace && (text[i] <= ' ' || text[i] >= utf8.RuneSelf) {
			return strings.Join(strings.Fields(text), " ")
		}
	}
	return text
}
