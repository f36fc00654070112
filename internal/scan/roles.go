package scan

import (
	"bytes"
	"unicode"
)

// role is what a call declares in Kotest or Quick.
type role uint8

const (
	noRole role = iota
	leaf
	container
	// sharedExamples is Quick's itBehavesLike, which needs no block.
	sharedExamples
	// The rest are containers if their block holds tests. Otherwise Quick's pending and Kotest's withData are leaves,
	// and a wrapper, which is any other call with a name and a block, is one if it is marked.
	pending
	dataDriven
	wrapper
)

// roleOf knows the words of each style. An x before one switches it off, and an f (focus) changes nothing.
func roleOf(name []byte, lang language) (r role, off bool) {
	name = bytes.Trim(name, "`")
	if r = plainRole(name, lang); r != noRole {
		return r, false
	}
	if len(name) > 1 && (name[0] == 'x' || name[0] == 'f') {
		return plainRole(name[1:], lang), name[0] == 'x'
	}
	if lang == swift && string(name) == "pending" {
		return pending, true
	}
	return noRole, false
}

func plainRole(name []byte, lang language) role {
	switch string(name) {
	case "it", "test":
		return leaf
	case "describe", "context":
		return container
	case "itBehavesLike":
		return sharedExamples
	case "withData", "withTests", "withContexts", "withIts", "withDescribes", "withShoulds", "withThens", "withWhens", "withGivens",
		"withAnds", "withScenarios", "withFeatures", "withExpects":
		if lang == kotlin {
			return dataDriven
		}
	case "should", "scenario", "expect", "then", "Then":
		if lang == kotlin {
			return leaf
		}
	case "feature", "given", "Given", "when", "When", "and", "And", "Context":
		if lang == kotlin {
			return container
		}
	}
	return noRole
}

// isSwitchedOffWrapper knows the x of names such as xtestWithDatabase and xitRetrying.
func isSwitchedOffWrapper(name []byte) bool {
	first := bytes.IndexFunc(name, unicode.IsUpper)
	return first > 1 && name[0] == 'x' && plainRole(name[1:first], kotlin) != noRole
}
