package report

import (
	"bufio"
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"strings"
	"unicode"

	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/results"
	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/terminal"
)

type severity string

const (
	severityInfo     severity = "info"
	severityMinor    severity = "minor"
	severityMajor    severity = "major"
	severityCritical severity = "critical"
)

// finding is one entry of GitLab's Code Quality report. GitLab stops reading, silently, at the first
// entry that lacks a field.
type finding struct {
	Description string   `json:"description"`
	CheckName   string   `json:"check_name"`
	Fingerprint string   `json:"fingerprint"`
	Severity    severity `json:"severity"`
	Location    location `json:"location"`

	// subject tells findings of one check in one file apart, and survives edits around them.
	subject string
}

type location struct {
	Path  string `json:"path"`
	Lines struct {
		Begin int `json:"begin"`
	} `json:"lines"`
}

// CodeQuality writes problems as a GitLab Code Quality report.
func CodeQuality(w io.Writer, problems []problem.Problem) error {
	findings := make([]finding, len(problems))
	for i, p := range problems {
		findings[i] = problemFinding(p)
	}
	out := bufio.NewWriter(w)
	if err := writeFindings(out, findings); err != nil {
		return err
	}
	return out.Flush()
}

// coverageFindings are the failed tests and gaps of the selected cases, then the problems.
func coverageFindings(r *coverage.Report, specsPath string) []finding {
	var findings []finding
	links := linksByCase(r)
	for _, c := range r.Select(r.Selection) {
		for _, p := range r.Platforms {
			cell := c.ByPlatform.On(p)
			if cell.Status.Covered() {
				findings = append(findings, testFindings(r, c, p, links[c.ID], specsPath)...)
			} else if cell.Status.Counts() {
				findings = append(findings, gapFinding(r, c, p, links[c.ID], specsPath))
			}
			if cell.Manual == coverage.ManualFailed {
				findings = append(findings, finding{
					Description: fmt.Sprintf("%s failed its manual run on %s. %s", c.ID, p.Title(), cell.ManualNote), CheckName: "failed-manual-run",
					Severity: severityCritical, Location: specLocation(c, specsPath), subject: c.ID + "\n" + string(p),
				})
			}
		}
	}
	for _, p := range r.Problems {
		findings = append(findings, placedFinding(r, p, specsPath))
	}
	return findings
}

// placedFinding gives a problem a path and a subject that are the same in every checkout.
func placedFinding(r *coverage.Report, p problem.Problem, specsPath string) finding {
	switch {
	case p.Kind == coverage.KindUnreadableSpec || p.Kind == coverage.KindSpecWarning:
		p.File = path.Join(specsPath, p.File)
	case p.Root == "" && p.File != "":
		// A result file or a checklist is named from the working directory, and is in no repository.
		p.File = path.Base(p.File)
	default:
		p.File = r.Root(p.Root).InRepository(p.File)
	}
	f := problemFinding(p)
	// A message about no one line may name a checkout's folder, or a path from the working directory.
	if p.ID == "" && p.Line == 0 {
		f.subject = ""
	}
	return f
}

// testFindings are the tests of a covered case that failed, were flaky, or were not run.
func testFindings(r *coverage.Report, c coverage.Case, p platform.Platform, links []*coverage.Link, specsPath string) []finding {
	var findings []finding
	for _, link := range links {
		f := finding{Location: specLocation(c, specsPath), subject: c.ID + "\n" + string(p) + "\n" + testName(link)}
		if link.File != "" {
			f.Location = locate(r.Root(link.Root).InRepository(link.File), link.Line)
		}
		switch where := fmt.Sprintf("on %s, in %s", p.Title(), testName(link)); {
		case link.Platform != p || link.State != scan.Active:
			continue
		case link.Result == results.Failed:
			f.CheckName, f.Severity, f.Description = "failed-test", severityCritical, c.ID+" fails "+where+". Fix the app or the test."
		case link.Flaky:
			f.CheckName, f.Severity, f.Description = "flaky-test", severityMinor, c.ID+" passed only on a retry "+where+"."
		case link.Result == "" && c.ByPlatform.On(p).NotRun:
			f.CheckName, f.Severity, f.Description = "test-not-run", severityInfo, c.ID+" has no result "+where+"."
		default:
			continue
		}
		f.Description = strings.TrimSpace(f.Description + " " + firstLine(link.Failure))
		findings = append(findings, f)
	}
	return findings
}

func specLocation(c coverage.Case, specsPath string) location {
	return locate(path.Join(specsPath, c.File), c.Line)
}

// gapFinding points at the test that does not count, if there is one, since GitLab can only open files
// of the pipeline's own project; else at the spec.
func gapFinding(r *coverage.Report, c coverage.Case, p platform.Platform, links []*coverage.Link, specsPath string) finding {
	status := c.ByPlatform.On(p).Status
	description := fmt.Sprintf("%s has no test on %s", c.ID, p.Title())
	place := specLocation(c, specsPath)
	for _, link := range links {
		if link.Platform == p && link.File != "" && linkTrouble(link) == string(status) {
			description = fmt.Sprintf("%s has only a %s test on %s", c.ID, status, p.Title())
			place = locate(r.Root(link.Root).InRepository(link.File), link.Line)
			break
		}
	}
	return finding{
		Description: strings.TrimSuffix(description+": "+c.Description, ": "),
		CheckName:   "uncovered-case",
		Severity:    gapSeverity(c.Priority),
		Location:    place,
		subject:     c.ID + "\n" + string(p),
	}
}

func gapSeverity(priority spec.Priority) severity {
	switch {
	case spec.ComparePriorities(priority, spec.P1) <= 0:
		return severityMajor
	case priority == spec.P3:
		return severityInfo
	default:
		return severityMinor
	}
}

func problemFinding(p problem.Problem) finding {
	level := severityMinor
	if p.Severity == problem.Error {
		level = severityMajor
	}
	// A message may quote line numbers, which move.
	withoutNumbers := strings.Join(strings.FieldsFunc(p.Message, unicode.IsDigit), "")
	return finding{
		Description: cmp.Or(p.Message, string(p.Kind)),
		CheckName:   string(p.Kind),
		Severity:    level,
		Location:    locate(p.File, p.Line),
		subject:     cmp.Or(p.ID, withoutNumbers),
	}
}

// locate gives a relative path and a line from 1, as GitLab requires, even when neither is known.
func locate(file string, line int) location {
	file = filepath.FromSlash(file)
	if filepath.IsAbs(file) {
		file = fromWorkingDirectory(file)
	}
	place := location{Path: path.Clean(filepath.ToSlash(file))}
	place.Lines.Begin = max(line, 1)
	return place
}

func fromWorkingDirectory(file string) string {
	if dir, err := os.Getwd(); err == nil {
		if relative, err := filepath.Rel(dir, file); err == nil {
			return relative
		}
	}
	return filepath.Base(file)
}

// writeFindings fingerprints the findings and writes them. GitLab shows equal fingerprints as one and
// compares them between branches, so twins are numbered and no line goes in.
func writeFindings(out *bufio.Writer, findings []finding) error {
	seen := make(map[string]int, len(findings))
	for i := range findings {
		f := &findings[i]
		key := f.CheckName + "\n" + f.Location.Path + "\n" + f.subject
		sum := sha256.Sum256(fmt.Appendf(nil, "%s\n%d", key, seen[key]))
		seen[key]++
		f.Fingerprint = hex.EncodeToString(sum[:16])
		f.Description = terminal.Clean(f.Description)
	}
	return writeList(out, "", findings, "\n")
}
