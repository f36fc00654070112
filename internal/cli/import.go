package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"ctc-mcp/internal/english"
	"ctc-mcp/internal/importer"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/runcmd"
	"ctc-mcp/internal/service"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/specstore"
	"ctc-mcp/internal/terminal"
)

func (a *app) importCommand() *cobra.Command {
	var request service.ImportRequest
	cmd := &cobra.Command{
		Use:   "import PATH...",
		Short: "Turn exports, sheets and Gherkin into spec files",
		Long: "Read Gherkin, the exports of TestRail, Qase, Xray, Zephyr Scale and Allure TestOps, or any CSV or XLSX sheet of test cases.\n" +
			"It shows what it would do unless --write. Importing again changes only what changed there, and keeps edits made by hand.",
		Example: examples("import export.csv", `import cases.xlsx --column "Check=description" --team MM --write`),
		Args: func(cmd *cobra.Command, args []string) error {
			return exactly("The PATH of an export")(cmd, args[:min(len(args), 1)])
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			if request.Paths = args; request.Dir == "" {
				request.Dir = cmp.Or(a.flags.SpecsDir, "specs")
			}
			reply, err := a.runImport(cmd, request)
			if err != nil {
				return err
			}
			if err := show(a, reply, spec.Source{}, printImport); err != nil || problem.Count(reply.Problems, problem.Error) == 0 {
				return err
			}
			return errNo
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&request.Dir, "into", "", "write the spec files under `DIR`; by default, that of --specs, else specs")
	flags.StringVar(&request.Team, "team", "", "give the cases to this `TEAM`")
	flags.StringArrayVar(&request.Columns, "column", nil, "read a column as one of our fields, or as extra: `THEIRS=OURS` (repeatable)")
	flags.StringVar(&request.IDPrefix, "id-prefix", "", "put this `PREFIX` before an id that is a bare number")
	flags.BoolVar(&request.Write, "write", false, "write the files")
	return cmd
}

func (a *app) runImport(cmd *cobra.Command, request service.ImportRequest) (*service.ImportReply, error) {
	request.Progress = func(string, int, int) {}
	if terminal.Is(a.stderr) {
		line := newProgressLine(a.stderr)
		defer line.erase()
		request.Progress = func(message string, done, total int) {
			line.show(specstore.Progress{Message: message, Done: int64(done), Total: int64(total)})
		}
	}
	return service.Import(cmd.Context(), request)
}

// importListed is how much of each list the text shows. --json has all.
const importListed = 20

func printImport(out *screen, reply *service.ImportReply) {
	printExports(out, reply)
	if !reply.Written && reply.Sample != "" {
		out.line("A case as it would be written:")
		fmt.Fprintln(out, terminal.CleanLines(english.Clip(reply.Sample, 3000)))
	}
	var rows [][]string
	for _, change := range reply.Changes {
		rows = append(rows, []string{change.ID, strings.Join(change.Fields, ", ")})
	}
	printSome(out, "Changed cases:", rows)
	rows = nil
	for _, file := range reply.Files {
		rows = append(rows, []string{file})
	}
	printSome(out, "Files:", rows)
	out.problems(reply.Problems)
	summary := fmt.Sprintf("%s read: %d added, %d changed, %d unchanged",
		english.Count(reply.Read, "case"), reply.Added, reply.Changed, reply.Unchanged)
	if reply.Skipped > 0 {
		summary += fmt.Sprintf(", %d skipped", reply.Skipped)
	}
	out.line(fmt.Sprintf("%s; %d gone from the export.", summary, reply.Gone))
	if reply.Drafts > 0 {
		out.line(out.Warning(english.Count(reply.Drafts, "draft")), "will count in no coverage until the status changes.")
	}
	switch files := english.Count(len(reply.Files), "file"); {
	case len(reply.Files) == 0:
		out.line("Nothing to change.")
	case reply.Written:
		out.line(out.Good("Wrote"), files+".")
		out.note("Next: " + runcmd.Quote("ctc-mcp", "coverage", "--specs", reply.Dir, "PATH-OF-YOUR-APP"))
	default:
		out.note("Add --write to write " + files + ".")
	}
}

// printExports shows each export, and in a preview how its columns were understood. Tabs with the same columns are shown once.
func printExports(out *screen, reply *service.ImportReply) {
	var rows [][]string
	for _, export := range reply.Exports {
		rows = append(rows, []string{export.File, export.Format, english.Count(export.Total, "case")})
	}
	printSome(out, "Read:", rows)
	if len(reply.PassedOver) > 0 {
		out.note("Passed over, as holding no test cases: " + english.ListSome(reply.PassedOver))
	}
	var shown [][]importer.Column
	for _, export := range reply.Exports {
		for _, table := range export.Tables {
			columns := slices.DeleteFunc(slices.Clone(table.Columns), func(c importer.Column) bool { return c.Empty })
			if reply.Written || slices.ContainsFunc(shown, func(other []importer.Column) bool { return slices.Equal(other, columns) }) {
				continue
			}
			shown, rows = append(shown, columns), nil
			for _, column := range columns {
				rows = append(rows, []string{column.Name, "→ " + column.As})
			}
			place := export.File
			if table.Tab != "" {
				place += ", tab " + table.Tab
			}
			out.line(terminal.Clean(fmt.Sprintf("Columns of %s, row %d (change one with --column THEIRS=OURS):", place, table.HeaderRow)))
			out.table("  ", rows)
			out.line()
		}
	}
}

func printSome(out *screen, heading string, rows [][]string) {
	if len(rows) == 0 {
		return
	}
	out.line(heading)
	out.table("  ", rows[:min(len(rows), importListed)])
	if len(rows) > importListed {
		out.note(fmt.Sprintf("  and %d more; --json lists all", len(rows)-importListed))
	}
	out.line()
}
