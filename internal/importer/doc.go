// Package importer turns other tools' exports into spec files, and keeps those files in step with later exports.
//
// [ReadPaths] finds and reads the exports, through package formats. [NewPlan] compares their cases with a specs folder,
// and [Plan.Write] saves the result. A plan is made in four steps:
//
//   - match.go ties each case to its record in .ctc/imports.json (state.go), or else to the same case in the specs.
//   - ids.go gives ids to the cases that are new.
//   - merge.go compares each field three ways: as it was last imported, as the export has it, and as the spec has it.
//   - files.go renders the new files, and edits the others.
//
// The records are saved last. A run that is killed before that leaves cases with no record, which the next run recognises.
package importer
