// Package yamltext parses YAML as people type it, knowing nothing of test cases.
//
// [Parse] takes a file's text and gives its documents and its syntax errors. The parser is yaml.v3. Around it, this
// package keeps the words that YAML would swallow (see [Text]), refuses a file past the limits before it can fill
// memory, and reports every syntax error that it can get past, on its true line and in plain words.
//
// Start at yamltext.go. scanner.go walks the text before the parser does, and locate.go explains what the parser rejects.
package yamltext
