package cli

import (
	"fmt"
	"path"
	"slices"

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
	// Roots often have files of the same name, so with several, each path starts with its root.
	roots := map[string]bool{}
	for _, link := range reply.Links {
		roots[link.Root] = true
	}
	for _, p := range reply.Problems {
		roots[p.Root] = true
	}
	shown := func(root, file string) string {
		if len(roots) > 1 && file != "" {
			return path.Join(root, file)
		}
		return file
	}
	rows := make([][]string, len(reply.Links))
	for i, link := range reply.Links {
		place := fmt.Sprintf("%s:%d", shown(link.Root, link.File), link.Line)
		rows[i] = []string{link.ID, string(link.State), string(link.Platform), link.Test, place, link.Reason}
	}
	problems := slices.Clone(reply.Problems)
	for i, p := range problems {
		problems[i].File = shown(p.Root, p.File)
	}
	out.table("", rows)
	out.problems(problems)
	out.note(fmt.Sprintf("%s, %s, %s.", english.Count(reply.Tests, "test"), english.Count(len(reply.Links), "link"),
		english.Count(len(reply.Problems), "problem")))
}
