package yamltext

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"gopkg.in/yaml.v3"
)

// Options holds the limits on a file, which count aliases as if they were written out.
type Options struct {
	MaxDepth, MaxNodes, MaxBytes int
	// IsKey recognises the format's own keys. It sharpens guesses at what a line meant.
	IsKey func(key string) bool
}

// File is a parsed file. The values of its scalars must be read through Text.
type File struct {
	// Documents holds each document's root. With Errors, it is what could be read around them, if anything.
	Documents []*yaml.Node
	Errors    []SyntaxError

	typed, parsed lines
	// runes holds the offset of each character of the parsed text, since the parser counts columns in those.
	runes []int32
}

// Parse reads UTF-8 text with LF line ends. Its only error is a *LimitError.
func Parse(text string, options Options) (*File, error) {
	f := &File{typed: lines{text: text}}
	text, controls := withoutControls(strings.TrimRight(text, "\x00\x1a")) // padding, and the end mark of DOS
	text, conflicts := withoutConflicts(text)
	f.Errors = slices.Concat(controls, conflicts)
	if err := f.parseAroundErrors(text, options); err != nil {
		return nil, err
	}
	slices.SortStableFunc(f.Errors, func(a, b SyntaxError) int { return cmp.Compare(a.Line, b.Line) })
	f.Errors = slices.CompactFunc(f.Errors, func(a, b SyntaxError) bool { return a.Line == b.Line })
	if err := checkExpanded(f.Documents, options); err != nil {
		return nil, err
	}
	return f, nil
}

// parseAroundErrors fixes one error after another, until the text parses or no fix is found.
func (f *File) parseAroundErrors(text string, options Options) *LimitError {
	const reparseBudget = 4 << 20
	locator := locator{budget: reparseBudget, isKey: options.IsKey}
	for {
		s := scan(text, options)
		if err := s.size.check(options); err != nil {
			return err
		}
		f.Errors = append(f.Errors, s.errs...)
		if len(f.Errors) >= maxErrors || (len(f.Errors) > 0 && !locator.spend(len(text))) {
			return nil
		}
		f.parsed = lines{text: s.rewritten()}
		result := parse(f.parsed.text)
		if result.err == nil {
			f.Documents = result.documents
			return nil
		}
		if strings.Contains(result.err.Error(), "exceeded max depth") {
			return &LimitError{Limit: Depth}
		}
		syntaxErr, fixed := locator.explain(&f.parsed, locator.errorLine(&f.parsed, result), result)
		f.Errors = append(f.Errors, syntaxErr)
		if fixed == "" {
			return nil
		}
		text = fixed
	}
}

// Line gives a line as typed, counting from 1.
func (f *File) Line(number int) string { return f.typed.line(number) }

// SwallowedLine finds the first line, from that one on, that holds something Text.Swallowed reports.
func (f *File) SwallowedLine(from int) int {
	const longestValue = 100
	for number := from; number < from+longestValue; number++ {
		if _, found := Text(f.parsed.line(number)).Swallowed(); found {
			return number
		}
	}
	return from
}

// Source gives a scalar or a bracketed node with the quotes and brackets that it was typed with.
func (f *File) Source(node *yaml.Node) Text {
	const delimited = yaml.FlowStyle | yaml.SingleQuotedStyle | yaml.DoubleQuotedStyle
	if node.Style&delimited == 0 {
		return Text(node.Value)
	}
	text := f.parsed.text
	start := skipWhile(text, f.offset(node), func(c byte) bool { return !oneOf(c, `"'[{`) })
	depth, previous := 0, byte(',')
	for i := start; i < len(text); i++ {
		switch c := text[i]; {
		case oneOf(c, `"'`) && oneOf(previous, "[{,:"):
			i = max(i, quoteEnd(text, i, -1)-1)
		case oneOf(c, "[{"):
			depth++
		case oneOf(c, "]}"):
			depth--
		}
		if depth == 0 {
			return Text(strings.Join(strings.Fields(text[start:i+1]), " "))
		}
		if !endsWord(text, i) {
			previous = text[i]
		}
	}
	return Text(node.Value)
}

func (f *File) offset(node *yaml.Node) int {
	if f.runes == nil {
		f.runes = make([]int32, 0, utf8.RuneCountInString(f.parsed.text))
		for offset := range f.parsed.text {
			f.runes = append(f.runes, int32(offset))
		}
	}
	first, _ := slices.BinarySearch(f.runes, int32(f.parsed.start(node.Line)))
	return int(f.runes[min(first+node.Column-1, len(f.runes)-1)])
}

// IsBraced tells {key: value} from the bare pair in [key: value], which the parser gives the same style.
func IsBraced(node *yaml.Node) bool {
	return len(node.Content) == 0 || node.Line != node.Content[0].Line || node.Column != node.Content[0].Column
}
