package spec

import (
	"crypto/sha256"
	"encoding/hex"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Revision is a hash of what a test must do. Users commit it in pins, so its formula never changes.
func Revision(c *Case) string { return DigestOf(c).Revision() }

// Digest is the whole hash, which unlike a revision does not collide in a large set.
type Digest [sha256.Size]byte

// Revision is the start of the hash.
func (d Digest) Revision() string { return hex.EncodeToString(d[:4]) }

// DigestOf hashes the steps of a case, or its description if it has none.
func DigestOf(c *Case) Digest {
	lines := make([]byte, 0, 1024)
	add := func(label string, steps ...string) {
		for _, step := range steps {
			lines = append(lines, label...)
			lines = append(lines, OneLine(norm.NFC.String(step))...)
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

// OneLine trims text and makes each run of white space one space.
func OneLine(text string) string {
	for i := range len(text) {
		lonelySpace := text[i] == ' ' && i > 0 && i < len(text)-1 && text[i-1] != ' '
		if !lonelySpace && (text[i] <= ' ' || text[i] >= utf8.RuneSelf) {
			return strings.Join(strings.Fields(text), " ")
		}
	}
	return text
}
