package cli

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"ctc-mcp/internal/service"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/terminal"
)

func (a *app) getCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "get ID",
		Short:             "Show one case in full",
		Example:           examples("get TC-MSG-FUNC-001-TC01 --demo", "get tc-auth-001-tc02 --json --demo"),
		Args:              exactly("The case's ID"),
		ValidArgsFunction: a.completeIDs,
		RunE: func(cmd *cobra.Command, args []string) error {
			reply, err := ask(a, cmd, func(ctx context.Context, svc *service.Service) (*service.GetReply, error) {
				return svc.Get(ctx, args[0])
			})
			if err != nil {
				return err
			}
			if err := show(a, reply, reply.Source, printGet); err != nil || reply.Found {
				return err
			}
			return errNo
		},
	}
}

func printGet(out *screen, reply *service.GetReply) {
	if !reply.Found {
		out.line(terminal.Clean(reply.Err().Error()))
		return
	}
	c := reply.TestCase
	out.line(out.Bold(terminal.Clean(c.ID)), "", terminal.Clean(c.Description))
	out.line()
	var steps [][]string
	for i, label := range []string{"Given", "When", "Then"} {
		for _, step := range [][]string{c.Given, c.When, c.Then}[i] {
			steps, label = append(steps, []string{label, step}), "And"
		}
	}
	if len(steps) > 0 {
		out.table("  ", steps)
		out.line()
	}
	out.table("  ", slices.DeleteFunc(factsOf(c), func(row []string) bool { return row[1] == "" }))
	for _, warning := range c.Warnings {
		out.line(out.Warning("  warning:"), terminal.Clean(warning))
	}
}

func factsOf(c *spec.Case) [][]string {
	var platforms []string
	for _, p := range c.Platforms {
		platforms = append(platforms, p.Title())
	}
	facts := [][]string{
		{"Priority", string(c.Priority)}, {"Type", string(c.TestType)}, {"Team", c.Team}, {"Feature", c.Feature}, {"Collection", c.CollectionID},
		{"Platforms", strings.Join(platforms, ", ")}, {"Status", string(c.Status)}, {"Tags", strings.Join(c.Tags, ", ")},
		{"Former ids", strings.Join(c.FormerIDs, ", ")}, {"Requirements", c.RequirementsURL}, {"Design", c.DesignURL}, {"Updated", c.LastUpdated},
	}
	for _, key := range slices.Sorted(maps.Keys(c.Extra)) {
		var text string
		if json.Unmarshal(c.Extra[key], &text) != nil {
			text = string(c.Extra[key])
		}
		facts = append(facts, []string{key, text})
	}
	return append(facts, []string{"Revision", c.Revision}, []string{"File", fmt.Sprintf("%s:%d", c.File, c.Line)}, []string{"URL", c.URL})
}
