package cli

import (
	"fmt"

	"ctc-mcp/internal/english"
	"ctc-mcp/internal/service"
)

// showEdits prints what pin or link did to source files, or would do.
func (a *app) showEdits(reply *service.EditReply, noun string) error {
	return show(a, reply, reply.Source, func(out *screen, reply *service.EditReply) {
		for _, note := range reply.Notes {
			a.warn(note)
		}
		amount := fmt.Sprintf("%s in %s", english.Count(reply.Markers, noun), english.Count(len(reply.Files), "file"))
		switch {
		case len(reply.Files) == 0:
			out.line("Nothing to change.")
		case reply.Written:
			out.line(out.Good("Wrote"), amount+".")
		default:
			for _, file := range reply.Files {
				out.diff("", file.Diff)
			}
			out.note("Add --write to write " + amount + ".")
		}
	})
}
