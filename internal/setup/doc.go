// Package setup gets ctc-mcp working on a machine: it writes the config file and editors' files, and diagnoses both.
//
// [Init] takes a [Request] and a [Machine], asks for the source of specs if it must (interview.go), and returns a [Plan] of file changes,
// which it applies on request. clients.go lists the editors and their files. [Diagnose] reports one [Check] at a time (check_*.go).
// Both try the source by really fetching from it (probe.go). Start reading at init.go or doctor.go.
package setup
