package template

import (
	"fmt"

	"ctc-mcp/internal/problem"
)

// fault is something wrong in a template.
type fault struct {
	severity problem.Severity
	// line is 0 when no one line is at fault.
	line int
	// message gives the cause, then the cure.
	message string
}

func faultf(line int, format string, args ...any) *fault {
	return &fault{problem.Error, line, fmt.Sprintf(format, args...)}
}

// stops says whether there is a fault, and one that leaves no skeleton fit to use.
func (f *fault) stops() bool { return f != nil && f.severity == problem.Error }

func (f *fault) in(file string) problem.Problem {
	return problem.Problem{Kind: KindBadTemplate, Severity: f.severity, File: file, Line: f.line, Message: f.message + "."}
}
