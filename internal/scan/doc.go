// Package scan finds tests and their markers in Kotlin, Java, Swift and Objective-C source.
// It does no I/O and knows nothing of specs: an id is any string.
//
// A scan has two steps. [Scanner.Scan] turns one file's text into [Findings], which depend on no other
// file and never change, so they can be cached. [NewTree] resolves the findings of a root against each
// other (base classes, annotations, extensions) and gives a [Tree] of tests, links and problems.
//
// Start with file.go. Text becomes tokens in lexer.go, and declarations in structure.go; markers.go reads
// the markers, and owner.go gives each its test. The second step is in tree.go and hierarchy.go.
package scan
