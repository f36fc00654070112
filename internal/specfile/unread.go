package specfile

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"ctc-mcp/internal/near"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/spec"
)

// MayBeMisnamed says whether a file that [Wanted] refuses may be a spec under a wrong name. A source passes such files
// to Load too, where it can, and Load warns of those that are. Their cases are never served.
func MayBeMisnamed(file string) bool {
	folder, name := path.Split(file)
	if Wanted(file) || inDotFolder(folder) || strings.HasPrefix(name, ".") || strings.HasPrefix(name, "#") {
		return false
	}
	return isNamedLikeYAML(name) || slices.Contains([]string{"", ".txt", ".json"}, strings.ToLower(path.Ext(name)))
}

// isNamedLikeYAML knows a.yaml.txt, "a.yml copy" and a.yalm. A template or an example is meant not to be read.
func isNamedLikeYAML(name string) bool {
	name = strings.ToLower(name)
	ext := path.Ext(name)
	if slices.Contains([]string{".example", ".sample", ".template", ".tmpl", ".tpl", ".j2", ".dist", ".xml", ".xaml", ".haml", ".saml"}, ext) {
		return false
	}
	return strings.Contains(name, ".yaml") || strings.Contains(name, ".yml") ||
		strings.HasPrefix(ext, ".y") && min(near.Distance(ext, ".yaml", 1), near.Distance(ext, ".yml", 1)) <= 1
}

// IsMisnamed says whether a file that [MayBeMisnamed] admits does look like a spec, by its name or its content.
func IsMisnamed(in spec.Input) bool { return isNamedLikeYAML(path.Base(in.Path)) || holdsCases(in) }

// warnOfMisnamed checks files that MayBeMisnamed admits. specs are the inputs that are read, in path order.
func warnOfMisnamed(candidates, specs []spec.Input) (warnings []problem.Problem) {
	for _, in := range candidates {
		if isBackup(in.Path, specs) || !IsMisnamed(in) {
			continue
		}
		warnings = append(warnings, problem.Problem{
			Kind: KindUnreadFile, Severity: problem.Warning, File: in.Path,
			Message: "The file looks like a spec, but is not read. End its name in .yaml, or move it out of the specs folder.",
		})
	}
	return warnings
}

// isBackup knows what editors and merge tools leave beside a spec file.
func isBackup(file string, specs []spec.Input) bool {
	return slices.ContainsFunc([]string{"~", ".bak", ".orig", ".rej", ".swp", ".tmp"}, func(ending string) bool {
		original, found := strings.CutSuffix(file, ending)
		_, exists := slices.BinarySearchFunc(specs, original, func(in spec.Input, file string) int { return strings.Compare(in.Path, file) })
		return found && exists
	})
}

// holdsCases says whether a file would give a case with an outcome if it were named .yaml. Test data has ids too.
func holdsCases(in spec.Input) bool {
	data, err := in.Read()
	if lower := bytes.ToLower(bytes.ReplaceAll(data, []byte{0}, nil)); err != nil ||
		!bytes.Contains(lower, []byte("then")) && !bytes.Contains(lower, []byte("expect")) {
		return false
	}
	in.Path += ".yaml"
	return slices.ContainsFunc(readFile(in).cases, func(c *parsedCase) bool {
		return len(c.Then) > 0 && (c.Description != "" || len(c.When) > 0)
	})
}

// AffectsCoverage says whether a problem is a warning that cases may be missing from a figure, or counted under the wrong team.
func AffectsCoverage(p problem.Problem) bool {
	return p.Kind == KindUnreadFile || p.Kind == KindTeamTypo || p.Kind == KindNoCases && p.Line == 0
}
