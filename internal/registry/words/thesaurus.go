package words

import (
	_ "embed"
	"hash/crc32"
	"strings"
)

//go:embed thesaurus.txt
var thesaurus string

// Thesaurus gives groups of words and phrases that mean the same in apps and their tests.
func Thesaurus() [][]string {
	var groups [][]string
	for line := range strings.Lines(thesaurus) {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			groups = append(groups, strings.Split(line, ", "))
		}
	}
	return groups
}

// Fingerprint changes with the word lists, so that an index built with others is not used.
func Fingerprint() uint32 {
	return crc32.ChecksumIEEE([]byte(thesaurus + irregularForms + stopWords.list))
}
