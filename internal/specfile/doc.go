// Package specfile reads YAML spec files into test cases.
//
// [Load] takes the files of a specs folder as [spec.Input] values, parses them on all cores, and returns a [spec.Set]:
// the cases, a problem for everything that is wrong, and the files and cases that had to be left out.
// [Wanted] and [MayBeMisnamed] say which paths it reads, so that a source fetches nothing else.
//
// Start at load.go. reader.go parses one file, structure.go finds the cases in it, fields.go and steps.go read one case,
// and crosscheck.go makes the checks that need every file. Package yamltext finds and explains YAML syntax errors.
package specfile
