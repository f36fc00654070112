// Package formats reads the test cases in other tools' exports. It touches no file.
//
// [Read] takes a file's bytes and tells its format by content. It gives the cases with the ids that they have there,
// how each column was understood, and a problem for each row that is unclear. There are three readers:
//
//   - gherkin.go walks the document of the official parser.
//   - xml.go streams the XML of TestRail (testrail.go) and Zephyr Scale (zephyr.go).
//   - table.go reads CSV and XLSX. Vendors' files and sheets that people make are read alike: columns.go gives each
//     column a role by its name, rows.go groups rows into cases, and cells.go reads the steps of a case's rows.
//
// They share markup.go (HTML to text), steps.go (text to steps) and fields.go (priority, status and extra keys).
package formats
