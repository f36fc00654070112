package buildsys

import (
	"io/fs"
	"path"
)

// loadPackage reads a Package.swift. The manifest is code, so every target that it may declare counts.
func (x *Xcode) loadPackage(file string) {
	text, err := x.read(file)
	tokens, ok := lexManifest(string(text), swiftManifest)
	b := &buildFile{path: file, scope: pathKey(path.Dir(file)), incomplete: err != nil || !ok}
	for i := 0; i < len(tokens); i++ {
		if tokens[i].kind != '.' {
			continue
		}
		switch member, next := tokens.identifier(i+1), tokens.at(i+2).kind; member {
		case "target", "testTarget", "executableTarget", "macro":
			if next == '(' {
				arguments, n := tokens[i+3:].split(',')
				x.addPackageTarget(b, member == "testTarget", arguments)
				i += 3 + n // .target(name:) among its dependencies declares nothing
				b.incomplete = b.incomplete || i >= len(tokens)
			}
		case "path", "sources", "exclude":
			// The manifest changes a target after declaring it.
			b.incomplete = b.incomplete || next == '=' || next == '+' || next == '.' || next == '?'
		}
	}
	b.incomplete = b.incomplete || len(b.targets) == 0
	x.builds = append(x.builds, b)
}

func (x *Xcode) addPackageTarget(b *buildFile, test bool, arguments []manifestTokens) {
	values := map[string][]string{}
	for _, argument := range arguments {
		switch label := argument.identifier(0); label {
		case "name", "path", "sources", "exclude":
			texts, ok := swiftStrings(argument[min(2, len(argument)):])
			if !ok {
				b.incomplete = true
				if label == "path" {
					return
				}
			}
			values[label] = texts
		}
	}
	if len(values["name"]) != 1 {
		b.incomplete = true
		return
	}
	name, packageDir := values["name"][0], path.Dir(b.path)
	var dir string
	if len(values["path"]) == 1 {
		dir = path.Join(packageDir, values["path"][0])
	} else {
		dir = x.defaultTargetDir(packageDir, name, test)
	}
	if values["sources"] == nil {
		values["sources"] = []string{"."}
	}
	b.targets = append(b.targets, &Target{
		Kind: PackageTarget, Name: name, Module: moduleName(name), Container: packageDir, Test: test,
		sources: &pathSet{included: pathKeys(dir, values["sources"]), excluded: pathKeys(dir, values["exclude"])},
	})
}

func pathKeys(dir string, names []string) map[string]bool {
	keys := make(map[string]bool, len(names))
	for _, name := range names {
		keys[pathKey(path.Join(dir, name))] = true
	}
	return keys
}

// defaultTargetDir searches the folders that SwiftPM does. A lone target may keep its files straight in the first.
func (x *Xcode) defaultTargetDir(packageDir, name string, test bool) string {
	parents := []string{"Tests", "Sources", "Source", "src", "srcs"}
	if !test {
		parents = parents[1:]
	}
	for _, parent := range parents {
		dir := path.Join(packageDir, parent, name)
		if _, err := fs.Stat(x.root, dir); err == nil {
			return dir
		}
	}
	return path.Join(packageDir, parents[0])
}

// swiftStrings reads a string, an array of strings, or nil. It is not ok for anything computed.
func swiftStrings(value manifestTokens) (texts []string, ok bool) {
	if len(value) == 1 && value.identifier(0) == "nil" {
		return nil, true
	}
	for _, token := range value {
		switch token.kind {
		case stringToken:
			texts = append(texts, token.text)
		case '[', ']', ',':
		default:
			return nil, false
		}
	}
	return texts, true
}
