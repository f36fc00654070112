package runcmd

import (
	"io/fs"
	"slices"
	"strings"
	"unicode"

	"ctc-mcp/internal/repo"
	"ctc-mcp/internal/textfile"
)

// source gives the text of a source file, or "" if it cannot be read.
func (p *planner) source(file string) string {
	text, known := p.sources[file]
	if !known {
		text = readSource(p.files, file)
		p.sources[file] = text
	}
	return text
}

func readSource(files fs.FS, file string) string {
	if info, err := fs.Stat(files, file); err != nil || !info.Mode().IsRegular() || info.Size() > repo.MaxSourceSize {
		return ""
	}
	data, _ := fs.ReadFile(files, file)
	text, _ := textfile.Decode(data)
	return string(text)
}

func isWordRune(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }

func isIdentifier(name string) bool {
	return !strings.ContainsFunc(name, func(r rune) bool { return !isWordRune(r) })
}

// modifiers gives the words on the line that declares a name, up to its keyword.
func modifiers(source, name string, keywords ...string) []string {
	for rest := source; name != ""; {
		at := strings.Index(rest, name)
		if at < 0 {
			break
		}
		line := rest[strings.LastIndexByte(rest[:at], '\n')+1 : at]
		rest = rest[at+len(name):]
		words := strings.Fields(strings.TrimSuffix(line, "`"))
		isWhole := rest == "" || !isWordRune(rune(rest[0]))
		if isWhole && len(words) > 0 && slices.Contains(keywords, words[len(words)-1]) && !strings.ContainsAny(words[0], "/*") {
			return words
		}
	}
	return nil
}

// isAbstract says that a Kotlin or Java class runs no tests itself.
func isAbstract(source, class string) bool {
	words := modifiers(source, class[strings.LastIndexByte(class, '.')+1:], "class", "interface")
	return slices.Contains(words, "abstract") || slices.Contains(words, "interface")
}

// isInternal says that a Kotlin function has its module's name added to its own.
func isInternal(source, function string) bool {
	return slices.Contains(modifiers(source, function, "fun"), "internal")
}

func mentionsAny(source string, words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(source, word) })
}
