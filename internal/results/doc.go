// Package results reads the outcomes of test runs from the files that build tools write.
//
// [Load] takes files, folders and globs, and gives a [Set]: one [Run] for each test entry in JUnit XML or in
// xcresulttool's JSON, named as the file names it. Whatever could hide a failure (a run that died, a file that
// is cut short, a bundle that was passed over) is an error or a problem. It knows nothing of specs or source;
// package testmatch ties the entries to tests.
//
// Start at load.go. find.go lists the files, read.go tells their format, junit.go and xcresult.go read them,
// and retry.go marks the failures that a later attempt made good.
package results
