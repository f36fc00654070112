// Package template writes the skeleton of a test for a case: source that compiles, fails, and counts in no coverage
// until someone finishes it.
//
// [Render] takes a case, a platform and, if the test is to fit a repository, a [Fit] with the conventions of a test file.
// It gives a [Skeleton]: a whole file, and the test alone. It reads no file.
//
// There are two writers. A plain skeleton, and any from a team's own template, comes from a text/template (source.go, engine.go)
// and is scanned before it is handed out (verify.go). A fitted one is assembled from the conventions (fitted_method.go,
// fitted_file.go). Both take names from names.go and escape text with language.go. Start at template.go.
package template
