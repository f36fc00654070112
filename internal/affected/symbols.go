package affected

import (
	"hash/maphash"
	"path"
	"slices"
	"strings"
	"sync"

	"ctc-mcp/internal/repo"
)

// key stands for a name, a string literal or a package in a test file. At 64 bits, two do not collide in practice.
type key uint64

var seed = sync.OnceValue(maphash.MakeSeed)

func nameKey(name string) key    { return key(maphash.String(seed(), name)) }
func literalKey(text string) key { return nameKey(text) + 1 }
func packageKey(pkg string) key  { return nameKey(pkg) + 2 }

// boundKey stands for a type's name that a test file imports or declares, and importKey for the package that it is imported from.
func boundKey(name key) key       { return name + 4 }
func importKey(pkg, name key) key { return 31*pkg + name }

// symbol is something in a changed file that a test may mention.
type symbol struct {
	key  key
	name string
	role role
}

// role is how a symbol takes part in the change, from the weakest to the strongest.
type role uint8

const (
	// mentioned is a name or a literal on a changed line.
	mentioned role = iota
	// neighbour is declared at the top level of the file, and is itself unchanged. So is namesake, after which the file is named.
	neighbour
	namesake
	// resource is a key or a text on a changed line of a file that is not source, or that file's name.
	resource
	// changedMember is a member with a changed line, and changedTop a top-level declaration with one.
	changedMember
	changedTop
)

// changedCode is what tests can see of one changed file.
type changedCode struct {
	*File
	family  family
	subject string
	// packages are those that the file is or was in. A JVM test must be in one, or import from one, to name its declarations.
	packages []key
	symbols  []symbol
	places   map[key]int
	isTest   bool
}

func readCode(f *File) *changedCode {
	c := &changedCode{File: f, family: familyOf(f.Name), subject: subject(f.Name), places: map[key]int{}}
	if c.family == otherFamily {
		c.addResources()
		return c
	}
	changesCode := false
	for _, v := range f.versions() {
		lines := splitSource(v.text)
		c.addSource(lines, v.changed)
		changesCode = changesCode || slices.ContainsFunc(v.changed, func(i int) bool { return !lines[i].isBlank() })
	}
	if !changesCode && f.OldName == "" {
		// With only comments or layout changed, no test uses changed code.
		for i := range c.symbols {
			c.symbols[i].role = neighbour
		}
	}
	if len(f.versions()) == 0 && repo.IsSource(path.Base(f.Name)) {
		// With no text, the name and the folders must stand for the type and its package.
		c.add(nameKey(stem(f.Name)), stem(f.Name), changedTop)
		for _, sources := range []string{"/kotlin/", "/java/"} {
			if _, folders, found := strings.Cut("/"+path.Dir(f.Name), sources); found && c.family == jvm {
				c.packages = append(c.packages, packageKey(strings.ReplaceAll(folders, "/", ".")))
			}
		}
	}
	return c
}

func (c *changedCode) add(k key, name string, r role) {
	if at, known := c.places[k]; known {
		c.symbols[at].role = max(c.symbols[at].role, r)
		return
	}
	if c.NoQuotes && strings.HasPrefix(name, `"`) {
		name = `"..."`
	}
	c.places[k], c.symbols = len(c.symbols), append(c.symbols, symbol{k, name, r})
}

func (c *changedCode) addSource(lines []sourceLine, changedLines []int) {
	owners := outline(lines)
	for i, line := range lines {
		if d := owners[i]; d != nil && d.parent == nil && d.kind != extensionKind && !d.private {
			c.add(nameKey(d.name), d.name, neighbour)
			if d.name == stem(c.Name) {
				c.add(nameKey(d.name), d.name, namesake)
			}
		}
		if pkg, isHeader := line.header(); isHeader && c.family == jvm && strings.HasPrefix(line.code, "package") {
			c.packages = append(c.packages, packageKey(pkg))
		}
	}
	changed := map[*declaration]bool{}
	for _, i := range changedLines {
		if _, isHeader := lines[i].header(); isHeader {
			continue
		}
		if owners[i] != nil {
			changed[owners[i]] = true
			c.addChanged(owners[i])
		}
		for name := range identifiers(lines[i].code) {
			if isCompound(name) {
				c.add(nameKey(name), name, mentioned)
			}
		}
		for _, text := range lines[i].literals {
			if isDistinctive(text) {
				c.add(literalKey(text), `"`+text+`"`, mentioned)
			}
		}
	}
	c.addCallers(lines, owners, changed)
}

func (c *changedCode) addChanged(d *declaration) {
	for ; d != nil; d = d.parent {
		switch {
		case d.private:
		case d.kind == extensionKind:
			// Of an extension of String, only the members are the file's own. One in Cart+Totals.swift is part of Cart.
			if strings.HasPrefix(stem(c.Name), d.name) {
				c.add(nameKey(d.name), d.name, namesake)
			}
		case d.parent == nil:
			c.add(nameKey(d.name), d.name, changedTop)
		default:
			c.add(nameKey(d.name), d.name, changedMember)
		}
	}
}

// addCallers counts the declarations that call a changed private one as changed, since tests reach it through them.
func (c *changedCode) addCallers(lines []sourceLine, owners []*declaration, changed map[*declaration]bool) {
	hidden := map[string]bool{}
	for d := range changed {
		if d.private && d.name != "init" {
			hidden[d.name] = true
		}
	}
	for i := 0; i < len(lines) && len(hidden) > 0; i++ {
		for name := range identifiers(lines[i].code) {
			if hidden[name] {
				c.addChanged(owners[i])
			}
		}
	}
}

func (f *File) isResource() bool {
	return slices.Contains([]string{".xml", ".strings", ".xcstrings", ".storyboard", ".xib"}, path.Ext(f.Name))
}

// isInResourceFolder says that a test may load the file by its name without the extension.
func (f *File) isInResourceFolder() bool {
	folders := strings.ToLower(path.Dir(f.Name))
	return slices.ContainsFunc([]string{"test", "fixture", "mock", "resources", "assets"},
		func(word string) bool { return strings.Contains(folders, word) })
}

// startsSetting says that text ends in an XML attribute, such as layout_width=, whose value is no key and no text on the screen.
func startsSetting(text string) bool {
	attribute, found := strings.CutSuffix(strings.ToLower(text), "=")
	return found && strings.TrimSpace(attribute) != "" &&
		!slices.ContainsFunc([]string{"name", "id", "identifier", "key", "tag", "text", "title", "label", "hint", "placeholder", "description"},
			func(suffix string) bool { return strings.HasSuffix(attribute, suffix) })
}

// addResources finds what a test may name in a layout, a table of strings or a fixture.
func (c *changedCode) addResources() {
	for _, name := range []string{path.Base(c.Name), stem(c.Name)} {
		switch {
		case !isDistinctive(name):
		case name == path.Base(c.Name) || c.isInResourceFolder():
			c.add(literalKey(name), `"`+name+`"`, resource)
		default:
			c.add(literalKey(name), `"`+name+`"`, mentioned)
		}
	}
	if !c.addsWords() || !c.isResource() {
		return
	}
	for _, v := range c.versions() {
		lines := strings.Split(v.text, "\n")
		for _, i := range v.changed {
			parts := strings.FieldsFunc(lines[i], func(r rune) bool { return r == '"' || r == '<' || r == '>' })
			for at, part := range parts {
				if at > 0 && startsSetting(parts[at-1]) {
					continue
				}
				if part = strings.TrimPrefix(part, "@+id/"); isDistinctive(part) && !strings.Contains(part, "=") {
					c.add(literalKey(part), `"`+part+`"`, resource)
					if strings.Contains(part, "_") {
						c.add(nameKey(part), part, resource)
					}
				}
			}
		}
	}
}

// isCompound says that a name has several words, so that two uses of it likely mean one thing.
func isCompound(name string) bool {
	for i := 1; i < len(name); i++ {
		if name[i] == '_' || isCapitalized(name[i:]) && 'a' <= name[i-1] && name[i-1] <= 'z' {
			return true
		}
	}
	return false
}

// isDistinctive is isCompound for a literal.
func isDistinctive(text string) bool {
	const shortest, longest = 6, 120
	text = strings.TrimSpace(text)
	return len(text) >= shortest && len(text) <= longest && (isCompound(text) || strings.ContainsAny(text, " .-/"))
}

// keysOf gives what some lines of a test mention, sorted.
func keysOf(lines []sourceLine) []key {
	var keys []key
	for _, line := range lines {
		if pkg, isHeader := line.header(); isHeader {
			keys = append(keys, packageKey(pkg))
			if name := line.importedType(); name != "" {
				keys = append(keys, boundKey(nameKey(name)), importKey(packageKey(pkg), nameKey(name)))
			}
		}
		for name, end := range identifiers(line.code) {
			if keys = append(keys, nameKey(name)); isCapitalized(name) && line.declaresTypeAt(end-len(name)) {
				keys = append(keys, boundKey(nameKey(name)))
			}
		}
		for _, text := range line.literals {
			keys = append(keys, literalKey(text))
		}
	}
	slices.Sort(keys)
	return slices.Clone(slices.Compact(keys))
}
