package report

import (
	"io"
	"strings"

	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/terminal"
)

// Problems writes each problem as "file:line: severity [kind]: message", which editors make clickable,
// with the offending line under it.
func Problems(w io.Writer, problems []problem.Problem, style terminal.Style) error {
	page := textPage{style: style}
	for _, p := range problems {
		page.problem(p, p.Place())
	}
	_, err := io.WriteString(w, page.String())
	return err
}

func (p *textPage) problem(found problem.Problem, place string) {
	severity := p.style.Warning
	if found.Severity == problem.Error {
		severity = p.style.Bad
	}
	message, rest, _ := strings.Cut(found.Message, "\n")
	line := severity(terminal.Clean(string(found.Severity))) + p.style.Dim(" ["+terminal.Clean(string(found.Kind))+"]") +
		": " + terminal.Clean(message)
	if place != "" {
		line = p.style.Bold(terminal.Clean(place)+":") + " " + line
	}
	p.add(line)
	// Further lines, such as a spec's changes, are indented so that none passes for a problem of its own.
	for more := range strings.Lines(rest) {
		p.add("    " + terminal.Clean(strings.TrimSuffix(more, "\n")))
	}
	if strings.TrimSpace(found.Excerpt) != "" {
		p.add(p.style.Dim("    | ") + terminal.Clean(found.Excerpt))
	}
}
