package affected

import (
	"strings"
)

// declaration is a type, function or property that is not local to a function.
type declaration struct {
	name   string
	kind   declarationKind
	parent *declaration
	indent int
	// private says that no test can name it.
	private bool
}

type declarationKind uint8

const (
	typeKind declarationKind = iota + 1
	// extensionKind adds members to a type that is declared elsewhere.
	extensionKind
	memberKind
)

// outline gives, for each line, the innermost declaration that it belongs to, or nil. It goes by indentation.
func outline(lines []sourceLine) []*declaration {
	owners := make([]*declaration, len(lines))
	var open *declaration
	for i, line := range lines {
		code := strings.TrimLeft(line.code, " \t")
		if line.inLiteral {
			owners[i] = open
		}
		if code == "" || line.inLiteral {
			continue
		}
		indent := len(line.code) - len(code)
		continues := strings.ContainsAny(code[:1], "{})]:")
		for open != nil && (indent < open.indent || indent == open.indent && !continues) {
			open = open.parent
		}
		if _, isHeader := line.header(); !isHeader && (open == nil || open.kind != memberKind) {
			if d := declared(code, open != nil); d.name != "" {
				d.parent, d.indent = open, indent
				open = &d
			}
		}
		owners[i] = open
	}
	// An annotation on a line of its own belongs to what follows.
	for i := len(lines) - 2; i >= 0; i-- {
		if code := strings.TrimSpace(lines[i].code); strings.HasPrefix(code, "@") && declared(code, false).name == "" {
			owners[i] = owners[i+1]
		}
	}
	return owners
}

// declared reads the declaration that a line starts. Its name is empty if there is none.
func declared(code string, inType bool) declaration {
	var d declaration
	// An Objective-C method: - (void)name
	if (code[0] == '-' || code[0] == '+') && strings.HasPrefix(strings.TrimSpace(code[1:]), "(") {
		_, rest, _ := strings.Cut(code, ")")
		for name := range identifiers(rest) {
			return declaration{name: name, kind: memberKind}
		}
	}
	names := 0
	for name, end := range identifiers(code) {
		start, next := end-len(name), strings.TrimSpace(code[end:])
		switch kind := keywordKind(name); {
		case d.kind == 0 && (strings.Count(code[:start], "(") > strings.Count(code[:start], ")") || strings.HasSuffix(code[:start], ".")):
		case kind != 0 && (d.kind == 0 || next != "" && isNameByte(next[0])):
			d.kind = kind
		case d.kind == memberKind && (strings.Count(code[:start], "<") > strings.Count(code[:start], ">") || isReceiver(next)):
		case d.kind != 0:
			d.name = name
			return d
		case name == "private" || name == "fileprivate":
			d.private = !strings.HasPrefix(next, "(")
		case name == "init" || name == "constructor":
			return declaration{name: name, kind: memberKind, private: true}
		case start > 0 && code[start-1] == '@':
		case strings.ContainsAny(code[:start], "={") && code[0] != '@':
			return declaration{}
		case inType && names > 0 && next != "" && strings.ContainsAny(next[:1], "(=;"):
			// A Java method or field follows its type.
			d.name, d.kind = name, memberKind
			return d
		default:
			names++
		}
	}
	return declaration{}
}

// isReceiver says, from what follows a name, that it is the type which a Kotlin extension is for.
func isReceiver(next string) bool {
	head := next[:strings.IndexAny(next+"(", "(:={")]
	return strings.Contains(head, ".")
}

func keywordKind(word string) declarationKind {
	switch word {
	case "class", "interface", "object", "enum", "struct", "protocol", "actor", "typealias", "record", "implementation":
		return typeKind
	case "extension":
		return extensionKind
	case "fun", "func", "val", "var", "let", "case":
		return memberKind
	default:
		return 0
	}
}
