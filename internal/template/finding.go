package template

import (
	"fmt"

	"ctc-mcp/internal/problem"
)

// finding is an error or a warning about a template.
type finding struct {
	severity problem.Severity
	// usable says that the skeleton is handed out all the same, with the message as its warning.
	usable bool
	// line is 0 when no one line is the cause.
	line int
	// message gives the cause, then the hint.
	message string
}

func fatalf(line int, format string, args ...any) *finding {
	return &finding{severity: problem.Error, line: line, message: fmt.Sprintf(format, args...)}
}

// nonFatalf makes a finding that leaves the skeleton usable.
func nonFatalf(severity problem.Severity, format string, args ...any) *finding {
	return &finding{severity: severity, usable: true, message: fmt.Sprintf(format, args...)}
}

// fatal says whether there is a finding, and one that leaves no skeleton fit to use.
func (f *finding) fatal() bool { return f != nil && !f.usable }

func (f *finding) in(file string) problem.Problem {
	return problem.Problem{Kind: KindBadTemplate, Severity: f.severity, File: file, Line: f.line, Message: f.message + "."}
}
