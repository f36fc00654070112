package buildsys

import (
	"regexp"
	"strings"
	"sync"
)

// gradleScript is Kotlin or Groovy source with no comments.
type gradleScript string

func gradlePattern(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

func newGradleScript(text string) gradleScript {
	var code strings.Builder
	for i := 0; i < len(text); {
		switch rest := text[i:]; {
		case strings.HasPrefix(rest, "//"):
			i += gradleIndexOrEnd(rest, "\n")
		case strings.HasPrefix(rest, "/*"):
			i += 4 + gradleIndexOrEnd(rest[2:], "*/")
			code.WriteByte(' ')
		case rest[0] == '\r':
			i++
		default:
			length := gradleTokenLength(rest)
			code.WriteString(rest[:length])
			i += length
		}
	}
	return gradleScript(code.String())
}

func gradleIndexOrEnd(text, sought string) int {
	before, _, _ := strings.Cut(text, sought)
	return len(before)
}

// gradleTokenLength is the length of the string literal that text starts with, else 1.
func gradleTokenLength(text string) int {
	quote := text[0]
	if quote != '"' && quote != '\'' {
		return 1
	}
	if len(text) > 2 && text[1] == quote && text[2] == quote {
		return min(len(text), 6+gradleIndexOrEnd(text[3:], text[:3]))
	}
	for i := 1; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case quote:
			return i + 1
		case '\n':
			return i
		}
	}
	return len(text)
}

// bracketed splits a script that starts with a bracket into what the bracket holds and what follows it.
func (s gradleScript) bracketed() (inside, rest gradleScript) {
	depth := 0
	for i := 0; i < len(s); i += gradleTokenLength(string(s[i:])) {
		switch s[i] {
		case '(', '{', '[':
			depth++
		case ')', '}', ']':
			if depth--; depth == 0 {
				return s[1:i], s[i+1:]
			}
		}
	}
	return s[1:], ""
}

func (s gradleScript) trimLeft() gradleScript {
	return gradleScript(strings.TrimLeft(string(s), " \t"))
}

func (s gradleScript) has(text string) bool { return strings.Contains(string(s), text) }

func isGradleWordByte(b byte) bool {
	return b == '_' || b >= '0' && b <= '9' || b|0x20 >= 'a' && b|0x20 <= 'z' || b >= 0x80
}

// gradleCall is a name with what follows it: name(arguments) { block }, name arguments, or name = arguments.
type gradleCall struct {
	name             string
	arguments, block gradleScript
	hasBlock         bool
	// tail is the rest of the line after the arguments' brackets, such as "apply false".
	tail gradleScript
}

// readCall reads the call whose name ends where s starts, and gives what follows its arguments and block.
func (s gradleScript) readCall(name string) (call gradleCall, rest gradleScript) {
	call.name, rest = name, s.trimLeft()
	if strings.HasPrefix(string(rest), "<") {
		types := min(len(rest), 1+gradleIndexOrEnd(string(rest), ">"))
		call.arguments, rest = rest[:types], rest[types:]
	}
	switch {
	case strings.HasPrefix(string(rest), "("):
		inside, after := rest.bracketed()
		call.arguments, rest = call.arguments+inside, after.trimLeft()
		call.tail = rest[:gradleIndexOrEnd(string(rest), "\n")]
	case !strings.HasPrefix(string(rest), "{"):
		end := rest.statementEnd()
		call.arguments, rest = rest[:end], rest[end:]
	}
	if call.hasBlock = strings.HasPrefix(string(rest), "{"); call.hasBlock {
		call.block, rest = rest.bracketed()
	}
	return call, rest
}

// statementEnd finds the end of arguments with no brackets around them. They go on to the next line after a comma.
func (s gradleScript) statementEnd() int {
	last := byte(0)
	for i := 0; i < len(s); {
		switch c := s[i]; {
		case c == '{' || c == '}' || c == ')' || c == ';' || c == '\n' && last != ',':
			return i
		case c == '(' || c == '[':
			_, rest := s[i:].bracketed()
			i, last = len(s)-len(rest), c
		case c == ' ' || c == '\t' || c == '\n':
			i++
		default:
			i, last = i+gradleTokenLength(string(s[i:])), c
		}
	}
	return len(s)
}

// words yields each name outside strings, with the script after it.
func (s gradleScript) words(yield func(word string, after gradleScript) bool) {
	for i := 0; i < len(s); {
		start := i
		for i < len(s) && isGradleWordByte(s[i]) {
			i++
		}
		if i == start {
			i += gradleTokenLength(string(s[i:]))
		} else if !yield(string(s[start:i]), s[i:]) {
			return
		}
	}
}

// calls lists the calls of a name, at any depth.
func (s gradleScript) calls(name string) []gradleCall {
	var calls []gradleCall
	if !s.has(name) {
		return nil
	}
	for word, after := range s.words {
		if word == name {
			call, _ := after.readCall(name)
			calls = append(calls, call)
		}
	}
	return calls
}

// blocks lists the calls of a name that have a block.
func (s gradleScript) blocks(name string) []gradleCall {
	var blocks []gradleCall
	for _, call := range s.calls(name) {
		if call.hasBlock {
			blocks = append(blocks, call)
		}
	}
	return blocks
}

// statements lists the calls at the top level. One that starts with a string, as in "dev" { }, is named by its text.
func (s gradleScript) statements() []gradleCall {
	var calls []gradleCall
	for s != "" {
		end := 0
		for end < len(s) && isGradleWordByte(s[end]) {
			end++
		}
		if end = max(end, gradleTokenLength(string(s))); end == 1 && !isGradleWordByte(s[0]) {
			s = s[1:]
			continue
		}
		var call gradleCall
		call, s = s[end:].readCall(strings.Trim(string(s[:end]), `"'`))
		calls = append(calls, call)
	}
	return calls
}

// literals lists the strings in s, without their quotes.
func (s gradleScript) literals() []string {
	var literals []string
	for i := 0; i < len(s); {
		length := gradleTokenLength(string(s[i:]))
		if length > 1 {
			literals = append(literals, strings.Trim(string(s[i:i+length]), `"'`))
		}
		i += length
	}
	return literals
}

// literal gives the first string in s, or "".
func (s gradleScript) literal() string {
	if literals := s.literals(); len(literals) > 0 {
		return literals[0]
	}
	return ""
}

// isLiteral says that s holds strings, and neither a name nor a template that would make its value another.
func (s gradleScript) isLiteral() bool {
	for range s.words {
		return false
	}
	return s.literal() != "" && !s.has("$")
}

var gradleRootPrefix = gradlePattern(`^\$\{?(?:project\.|rootProject\.)?(?:rootDir|settingsDir|projectDir)\}?/`)

// filePath gives the path in an expression such as file("a") or "$rootDir/a", and whether it starts at the build's folder.
// The path is empty if it is computed.
func (s gradleScript) filePath() (file string, fromBuild bool) {
	literals := s.literals()
	if len(literals) != 1 {
		return "", false
	}
	if file = gradleRootPrefix().ReplaceAllString(literals[0], ""); strings.Contains(file, "$") {
		return "", false
	}
	return strings.TrimPrefix(file, "/"), s.has("rootDir") || s.has("rootProject")
}
