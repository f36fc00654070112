// Package affected finds the test files and the cases that a change touches.
//
// [FromGit] and [FromFiles] read a [Change]: each file's text before and after, and what the branch and its commits say.
// [Finder.Tests] ranks the test files that use the changed code (uses.go), and [Finder.Cases] lists the cases: first those that
// a marker or a ticket ties to the change, then guesses from the diff's words (words.go). Start reading at cases.go.
package affected
