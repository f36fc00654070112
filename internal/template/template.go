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
	// Framework may be spelt loosely. When it is empty, the file that the test joins decides, else the case's test type.
	Framework string
	// Marker is the marker's name, unless Fit has one; TestCaseId when empty.
	Marker string
	// Overrides are the team's own templates, by framework.
	Overrides map[string]string
	// Fit is nil for a plain skeleton.
	Fit *Fit
}

// Skeleton is an unfinished test.
type Skeleton struct {
	// Code is a whole file, and Method the test alone, to paste into a class.
	Code      string    `json:"code"`
	Method    string    `json:"method"`
	FileName  string    `json:"fileName"`
	Framework Framework `json:"framework"`
	Warning   string    `json:"warning,omitempty"`
	// MissingImports are the lines that Method needs and the file that it joins lacks.
	MissingImports []string `json:"-"`
}

// Render writes the skeleton of a test for a case.
func Render(request Request) (Skeleton, error) {
	target, err := platform.Parse(string(request.Platform))
	if err != nil {
		return Skeleton{}, err
	}
	request.Platform = target
	choice, err := request.Choice()
	if err != nil {
		return Skeleton{}, err
	}
	marker, err := repo.MarkerName(cmp.Or(request.Marker, scan.DefaultMarker))
	if err != nil {
		return Skeleton{}, err
	}
	skeleton, warning, err := request.write(choice.profileFor(request.Fit), marker)
	if err != nil {
		return Skeleton{}, err
	}
	skeleton.Warning = strings.TrimSpace(strings.Join(append(caseWarnings(request.Case, target), warning), " "))
	return skeleton, nil
}

// write uses a template, unless the test joins a file and the team has none of its own. A team's templates are never Java.
func (r Request) write(p profile, marker string) (skeleton Skeleton, warning string, err error) {
	from, n := sourceFor(p, r.Overrides), p.names(r.Case)
	if r.Fit != nil {
		marker, n = r.Fit.markerName(marker), r.Fit.names(r.Case, p, p.language())
		if r.Fit.Joins && (from.file == "" || r.Fit.IsJava()) {
			return r.Fit.write(r.Case, p, marker), "", nil
		}
	}
	skeleton, f := from.render(r.Case, n, marker)
	if f.fatal() {
		return Skeleton{}, "", errors.New(f.in(from.file).String())
	}
	if f != nil {
		warning = f.in(from.file).String()
	}
	if r.Fit != nil {
		r.Fit.adapt(&skeleton, from)
	}
	return skeleton, warning, nil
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
