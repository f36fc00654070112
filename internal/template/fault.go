package template

import (
	"fmt"

	"ctc-mcp/internal/problem"
)

// fault is something wrong in a template.
type fault struct {
	severity problem.Severity
	// usable says that the skeleton is handed out all the same, with the message as its warning.
	usable bool
	// line is 0 when no one line is at fault.
	line int
	// message gives the cause, then the hint.
	message string
}

func faultf(line int, format string, args ...any) *fault {
	return &fault{severity: problem.Error, line: line, message: fmt.Sprintf(format, args...)}
}

// flaw is a fault that leaves the skeleton usable.
func flaw(severity problem.Severity, format string, args ...any) *fault {
	return &fault{severity: severity, usable: true, message: fmt.Sprintf(format, args...)}
}

// stops says whether there is a fault, and one that leaves no skeleton fit to use.
func (f *fault) stops() bool { return f != nil && !f.usable }

func (f *fault) in(file string) problem.Problem {
	return problem.Problem{Kind: KindBadTemplate, Severity: f.severity, File: file, Line: f.line, Message: f.message + "."}
}
