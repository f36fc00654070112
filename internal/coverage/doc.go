// Package coverage computes which test cases have a test on each platform.
//
// [Gather] turns scanned trees and test results into [Evidence]; [ParseReport] gets evidence back out of a saved report, and
// [Merge] joins several. [Compute] takes evidence and the cases in scope, gives each case one [Status] per platform,
// applies waivers and manual runs, and sums the statuses into a [Report].
// It does no I/O and reads no clock, so the same input always gives the same report.
//
// Start at compute.go. tally.go decides a status, figures.go counts, and ready.go says whether a release is ready.
package coverage
