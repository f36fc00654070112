package scan

import (
	"slices"
	"strings"

	"ctc-mcp/internal/textfile"
)

// Import is one import of a file.
type Import struct {
	// Line is the import as a line of source, with any attribute such as @testable.
	Line string
	// Path is what it imports, and ends in * for a whole package. Name is what the file calls that.
	Path, Name string
}

// ImportedMarker says whether a Kotlin or Java file imports a marker as an annotation, and gives the name that the file calls it.
func ImportedMarker(file string, src []byte, markers []string) (name string, ok bool) {
	if !languageOf(file).onJVM() {
		return "", false
	}
	imported, ok := markerImport(Imports(file, src), markerNames(markers))
	return imported.Name, ok
}

// Imports lists the imports of a Kotlin, Java or Swift file.
func Imports(file string, src []byte) []Import {
	text, _ := textfile.Decode(src)
	var s source
	s.load(languageOf(file), textfile.WithoutLoneCR(text))
	return s.imports()
}

func markerImport(imports []Import, names []string) (Import, bool) {
	for _, name := range names {
		if i := slices.IndexFunc(imports, func(i Import) bool { return lastName(i.Path) == name }); i >= 0 {
			return imports[i], true
		}
	}
	return Import{}, false
}

func lastName(path string) string { return path[strings.LastIndexByte(path, '.')+1:] }

// imports lists the file's imports, but for those under an #if.
func (s *source) imports() []Import {
	var imports []Import
	var h header
	for i, conditional := 0, 0; i < len(s.tokens); i = s.after(h.next) {
		s.readHeader(&h, i)
		conditional += s.conditionalStep(h.next)
		if s.is(h.next, "import") && s.kind(h.next+1) == word && conditional == 0 {
			imports = append(imports, s.importAt(h.first, h.next))
		}
	}
	return imports
}

// conditionalStep is 1 at an #if, -1 at an #endif, and otherwise 0.
func (s *source) conditionalStep(i int) int {
	if s.kind(i) != directive {
		return 0
	}
	switch text := string(s.bytes(s.at(i).span)); {
	case strings.HasPrefix(text, "#if"):
		return 1
	case strings.HasPrefix(text, "#endif"):
		return -1
	default:
		return 0
	}
}

func (s *source) importAt(first, keyword int) Import {
	start := keyword + 1
	if s.kind(start+1) == word && !s.at(start+1).startsLine && !s.is(start+1, "as") {
		start++ // import static, import struct
	}
	last := s.lastOfPath(start)
	if s.kind(last+1) == '.' && s.kind(last+2) == '*' {
		last += 2
	}
	path := strings.ReplaceAll(s.between(start, last), "`", "")
	name := lastName(path)
	if s.is(last+1, "as") {
		last += 2
		name = s.name(last)
	}
	if s.lang == java && s.kind(last+1) == ';' {
		last++
	}
	return Import{Line: strings.Join(strings.Fields(s.between(first, last)), " "), Path: path, Name: name}
}

// between is the source from one token to another, with both.
func (s *source) between(first, last int) string {
	if last < first {
		return ""
	}
	return string(s.text[s.at(first).start:s.at(last).end])
}
