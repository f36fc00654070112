package scan

import (
	"bytes"
	"strings"
)

// preamble reads a package or import line.
func (p *parser) preamble(keyword int) int {
	first := keyword + 1
	if p.kind(first) != word {
		return first
	}
	if p.kind(first+1) == word && !p.at(first+1).startsLine && !p.is(first+1, "as") {
		first++ // import static, import struct
	}
	last := p.lastOfPath(first)
	path := p.text[p.at(first).start:p.at(last).end]
	switch {
	case p.is(last+1, "as"):
		if p.aliases == nil {
			p.aliases = map[string][]byte{}
		}
		p.aliases[p.name(last+2)] = p.word(last)
	case p.is(keyword, "package"):
		p.pkg = strings.ReplaceAll(string(path), "`", "")
	case p.is(last, "TestCase"):
		p.foreignTestCase = string(path) != "junit.framework.TestCase"
	case string(path) == "Quick" || bytes.HasPrefix(path, []byte("io.kotest.core")) || bytes.HasPrefix(path, []byte("io.kotlintest.specs")):
		p.importsSpecs = true
	case p.is(last, "Test") || p.is(last, "Factory") || p.kind(last+2) == '*':
		p.importsJupiter = p.importsJupiter || bytes.HasPrefix(path, []byte("org.junit.jupiter.api")) && !p.is(keyword+1, "static")
		p.importsTestNG = p.importsTestNG || bytes.HasPrefix(path, []byte("org.testng.annotations"))
	}
	return last + 1
}
