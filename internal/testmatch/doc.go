// Package testmatch ties each entry of a result file to the scanned test that it belongs to, and accounts for the rest.
//
// [Match] takes scanned trees and loaded results. It gives a [Verdict] for each link, the links that entries make by
// naming a case's id, problems for what could not be tied, and [Counts] in which every entry stands exactly once.
// It does no I/O.
//
// An entry is tied only if one test fits it. A failure that is not tied but may be a marked test's is an error at that
// marker, so it cannot pass a gate. The rules, in the order that they are tried, are listed in match.go: start there.
// classes.go and names.go find tests by class and name, patterns.go by a name pattern, and similar.go by similarity;
// twins.go tells tests of one name apart.
package testmatch
