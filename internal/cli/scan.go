package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"ctc-mcp/internal/english"
	"ctc-mcp/internal/service"
	"ctc-mcp/internal/spec"
)

func (a *app) scanCommand() *cobra.Command {
	var markers []string
	cmd := &cobra.Command{
		Use:     "scan [DIR...]",
		Short:   "List the markers in source, each with its test and state",
		Long:    "List the markers in source, each with its test and state. It needs no specs.",
		Example: examples("scan examples/android", "scan examples/ios --marker TestCaseId --marker AllureId --json"),
		RunE: func(cmd *cobra.Command, args []string) error {
			reply, err := service.Scan(cmd.Context(), orHere(args), markers)
			if err != nil {
				return err
			}
			return show(a, reply, spec.Source{}, printScan)
		},
	}
	addMarkerFlag(cmd, &markers)
	return cmd
}

func printScan(out *screen, reply *service.ScanReply) {
	rows := make([][]string, len(reply.Links))
	for i, link := range reply.Links {
		rows[i] = []string{link.ID, string(link.State), string(link.Platform), link.Test, fmt.Sprintf("%s:%d", link.File, link.Line)}
	}
	out.table("", rows)
	out.problems(reply.Problems)
	out.note(fmt.Sprintf("%s, %s, %s.", english.Count(reply.Tests, "test"), english.Count(len(reply.Links), "link"), english.Count(len(reply.Problems), "problem")))
}
