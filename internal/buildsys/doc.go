// Package buildsys reads what build files say about tests, without running a build tool.
//
// [LoadXcode] takes a root's Xcode projects, schemes, test plans, Swift packages and podspecs. It tells which
// targets compile a file, which schemes run a test, and whether a test can never run. Start with xcode.go,
// then neverrun.go; each format has a file of its own. The files named gradle*.go read Gradle builds.
//
// Build files are often code. What is computed is reported as unknown, never guessed.
package buildsys
