package cli

import (
	"fmt"
	"slices"

	"ctc-mcp/internal/english"
	"ctc-mcp/internal/service"
)

// showEdits prints what pin or link did to source files, or would do.
func (a *app) showEdits(reply *service.EditReply, noun string) error {
	err := show(a, reply, reply.Source, func(out *screen, reply *service.EditReply) {
		for _, note := range slices.Concat(reply.Notes, reply.Failures) {
			a.warn(note)
		}
		amount := fmt.Sprintf("%s in %s", english.Count(reply.Markers, noun), english.Count(len(reply.Files), "file"))
		switch {
		case len(reply.Files) == 0 && len(reply.Failures) > 0:
			out.line("Nothing can be changed.")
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
	if err == nil && reply.Written && len(reply.Failures) > 0 {
		return fmt.Errorf("cannot write every %s (%s); fix those, and run the command again", noun, english.Count(len(reply.Failures), "failure"))
	}
	return err
}
