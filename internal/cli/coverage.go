package cli

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/gate"
	"ctc-mcp/internal/registry"
	"ctc-mcp/internal/report"
	"ctc-mcp/internal/service"
	"ctc-mcp/internal/terminal"
)

func (a *app) coverageCommand() *cobra.Command {
	request := service.CoverageRequest{Freshness: service.Checked}
	var reports []string
	cmd := &cobra.Command{
		Use:   "coverage [DIR...]",
		Short: "Say which cases have a real test on each platform, and gate on it",
		Long: "Say which cases have a real test on each platform. Disabled, empty and commented-out tests do not count.\n" +
			"A failed gate gives exit code 1, and specs that a gate cannot trust give 3. Reports are written first.",
		Example: examples("coverage examples/android examples/ios --results examples/results --demo",
			"coverage --report html=coverage.html --baseline .ctc-baseline", "coverage --merge android.json --merge ios.json --fail-under 60"),
	}
	flags := cmd.Flags()
	flags.StringArrayVar(&request.Results, "results", nil, "read test results from this file, folder or glob (`PATH`, repeatable)")
	flags.StringArrayVar(&request.Merge, "merge", nil, "evaluate again the links of this JSON `REPORT` (repeatable)")
	flags.StringArrayVar(&reports, "report", nil, "also write `FORMAT=FILE`: json, html, markdown, csv, codequality (repeatable)")
	addMarkerFlag(cmd, &request.Markers)
	gates := addGateFlags(cmd)
	flags.StringArrayVar(&request.IDs, "id", nil, "only the case with this `ID` (repeatable)")
	flags.StringVar(&request.Query, "query", "", "only the cases that a search for these `WORDS` finds")
	flags.StringVar(&request.Status, "status", "", "list only cases with this `STATUS`, or covered, uncovered, stale, androidOnly...; the figures stay")
	flags.StringVar(&request.GroupBy, "group-by", "", "add figures by `FIELD`: team, feature, priority, testType")
	completeFlag(cmd, "id", a.completeIDs)
	completeFlag(cmd, "status", completeWords(coverage.AllConditions()))
	completeFlag(cmd, "fail-on", completeWords(gate.FailOnWords()))
	completeFlag(cmd, "group-by", completeWords(coverage.GroupFields()))
	filters := a.addFilterFlags(cmd, registry.Facets()...)
	pages := addPageFlags(cmd, service.NoLimit)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if request.Paths, request.Filter = args, filters.filter(); len(request.Merge) == 0 {
			request.Paths = orHere(args)
		}
		if err := refuseStrayFiles(args); err != nil {
			return err
		}
		files, err := parseReportFiles(reports)
		if err != nil {
			return err
		}
		gate, err := gates.gate()
		if err != nil {
			return err
		}
		return a.coverage(cmd, request, pages.page(), files, gate)
	}
	return cmd
}

// refuseStrayFiles explains what is left over when the shell expands a glob after --results or --merge.
func refuseStrayFiles(folders []string) error {
	for _, name := range folders {
		if info, err := os.Stat(name); err == nil && !info.IsDir() && slices.Contains([]string{".xml", ".junit", ".json"}, filepath.Ext(name)) {
			return fmt.Errorf("%s stands where a source folder should; put --results or --merge before each such file; a glob after --results needs quotes", name)
		}
	}
	return nil
}

func (a *app) coverage(cmd *cobra.Command, request service.CoverageRequest, page service.Page, files []reportFile, gate *service.Gate) error {
	wants := func(format report.Format) bool {
		return slices.ContainsFunc(files, func(file reportFile) bool { return file.format == format })
	}
	// A JSON report may become a dashboard later, through --merge.
	request.Specs, request.Excerpts = wants(report.FormatHTML), wants(report.FormatHTML) || wants(report.FormatJSON)
	verdict, err := ask(a, cmd, func(ctx context.Context, svc *service.Service) (*service.Verdict, error) {
		return svc.Coverage(ctx, request)
	})
	if err != nil {
		return gate.Refuse(err)
	}
	for _, file := range files {
		if err := file.write(func(w io.Writer) error { return report.Write(w, file.format, verdict.Report, verdict.Details) }); err != nil {
			return err
		}
	}
	if err := a.printCoverage(verdict.Report, request, page); err != nil {
		return err
	}
	return a.applyGate(gate, verdict)
}

func (a *app) printCoverage(verdict *coverage.Report, request service.CoverageRequest, page service.Page) error {
	var details report.Details
	isPaged := page != service.Page{Limit: service.NoLimit}
	if isPaged {
		part, paged := service.PageOf(verdict, page)
		verdict, details.NextOffset = &part, paged.NextOffset
	}
	if a.json {
		return report.Write(a.stdout, report.FormatJSON, verdict, details)
	}
	return report.Text(a.stdout, verdict, report.TextOptions{Style: terminal.StyleFor(a.stdout), AllCases: isPaged || request.Status != "" || len(request.IDs) > 0})
}
