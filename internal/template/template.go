// Package template writes the skeleton of a test for a case: source that compiles, fails, and
// counts in no coverage until someone finishes it.
package template

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/repo"
	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/spec"
)

// Request asks for one skeleton.
type Request struct {
	Case     *spec.Case
	Platform platform.Platform
	// Framework may be spelt loosely. When it is empty, the case's test type decides.
	Framework string
	// Marker is the marker's name; TestCaseId when empty.
	Marker string
	// Overrides are the team's own templates, by framework.
	Overrides map[string]string
}

// Skeleton is an unfinished test.
type Skeleton struct {
	// Code is a whole file, and Method the test alone, to paste into a class.
	Code      string    `json:"code"`
	Method    string    `json:"method"`
	FileName  string    `json:"fileName"`
	Framework Framework `json:"framework"`
	Warning   string    `json:"warning,omitempty"`
}

// Render writes the skeleton of a test for a case.
func Render(request Request) (Skeleton, error) {
	target, err := platform.Parse(string(request.Platform))
	if err != nil {
		return Skeleton{}, err
	}
	chosen, err := choose(target, request.Framework, request.Case.TestType)
	if err != nil {
		return Skeleton{}, err
	}
	marker, err := repo.MarkerName(cmp.Or(request.Marker, scan.DefaultMarker))
	if err != nil {
		return Skeleton{}, err
	}
	from := sourceFor(chosen, request.Overrides)
	skeleton, f := from.render(request.Case, marker)
	if f.fatal() {
		return Skeleton{}, errors.New(f.in(from.file).String())
	}
	warnings := caseWarnings(request.Case, target)
	if f != nil {
		warnings = append(warnings, f.in(from.file).String())
	}
	skeleton.Warning = strings.Join(warnings, " ")
	return skeleton, nil
}

// caseWarnings says why a test for the case would count for nothing.
func caseWarnings(c *spec.Case, target platform.Platform) []string {
	var warnings []string
	if !c.AppliesTo(target) {
		warnings = append(warnings, fmt.Sprintf(
			"The platforms of %s leave out %s, so this test will count in no coverage. If it should, add %s to the case's platforms.",
			c.ID, target.Title(), target))
	}
	if !c.Status.Counts() {
		warnings = append(warnings, fmt.Sprintf(
			"The status of %s is %s, so this test will count in no coverage until the case is active.", c.ID, c.Status))
	}
	return warnings
}
