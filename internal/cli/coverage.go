package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/gate"
	"ctc-mcp/internal/registry"
	"ctc-mcp/internal/report"
	"ctc-mcp/internal/service"
	"ctc-mcp/internal/terminal"
)

// coverageRun is one coverage command, with its flags checked.
type coverageRun struct {
	request service.CoverageRequest
	page    service.Page
	files   []reportFile
	gate    *service.Gate
}

func (a *app) coverageCommand() *cobra.Command {
	request := service.CoverageRequest{Freshness: service.Checked}
	var reports []string
	cmd := &cobra.Command{
		Use:   "coverage [DIR...]",
		Short: "Say which cases have a real test on each platform, and gate on it",
		Long: "Say which cases have a real test on each platform. Disabled, empty and commented-out tests do not count.\n" +
			"A failed gate gives exit code 1, and specs that a gate cannot trust give 3. Reports are written either way.",
		Example: examples("coverage examples/android examples/ios --results examples/results --demo",
			"coverage --compare origin/main --fail-on lost --report markdown=coverage.md",
			"coverage --merge android.json --merge ios.json --results checklist.csv --fail-on notReady"),
	}
	flags := cmd.Flags()
	flags.StringArrayVar(&request.Results, "results", nil,
		"read test results or a checklist from this file, folder or glob (`PATH`, repeatable); android=PATH or ios=PATH for other tools' tests")
	flags.StringVar(&request.ManualSince, "manual-since", "", "count no manual pass from before this `DATE`")
	flags.StringArrayVar(&request.Merge, "merge", nil, "evaluate again the links of this JSON `REPORT` (repeatable)")
	flags.StringVar(&request.Compare, "compare", "", "say what was lost and gained since this `REF_OR_REPORT`")
	flags.StringArrayVar(&reports, "report", nil, "also write `FORMAT=FILE`: json, html, markdown, csv, codequality, checklist (repeatable)")
	addMarkerFlag(cmd, &request.Markers)
	gates := addGateFlags(cmd)
	flags.StringArrayVar(&request.IDs, "id", nil, "only the case with this `ID` (repeatable)")
	flags.StringVar(&request.Query, "query", "", "only the cases that a search for these `WORDS` finds")
	flags.BoolVar(&request.AllWords, "all-words", false, "only the cases that hold every word of --query")
	flags.StringVar(&request.Status, "status", "",
		"list only cases with this `STATUS`, or uncovered, stale, flaky, notRun, pending, notReady, androidOnly...; the figures stay")
	flags.StringVar(&request.GroupBy, "group-by", "",
		"add figures by `FIELD`: team, feature, priority, testType, requirement, tag, collectionId")
	completeFlag(cmd, "id", a.completeIDs)
	completeFlag(cmd, "status", completeWords(coverage.AllConditions()))
	completeFlag(cmd, "fail-on", completeWords(gate.FailOnWords()))
	completeFlag(cmd, "group-by", completeWords(coverage.GroupFields()))
	filters := a.addFilterFlags(cmd, registry.Facets()...)
	pages := addPageFlags(cmd, service.NoLimit)
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		if request.Paths, request.Filter = args, filters.filter(); len(request.Merge) == 0 {
			request.Paths = orHere(args)
		}
		if err := refuseEmpty(cmd, "baseline", "compare", "manual-since"); err != nil {
			return err
		}
		run := coverageRun{request: request, page: pages.page()}
		if run.files, err = parseReportFiles(reports); err != nil {
			return err
		}
		inputs := slices.Concat(request.Merge, request.Results, []string{gates.Baseline, request.Compare, a.flags.ConfigFile})
		if err := refuseInputs(run.files, inputs...); err != nil {
			return err
		}
		gates.Compares = request.Compare != ""
		if run.gate, err = service.NewGate(*gates); err != nil {
			return err
		}
		return a.coverage(cmd, run)
	}
	return cmd
}

// refuseEmpty keeps an unset variable in a pipeline from switching a check off.
func refuseEmpty(cmd *cobra.Command, names ...string) error {
	for _, name := range names {
		if flag := cmd.Flags().Lookup(name); flag.Changed && flag.Value.String() == "" {
			return fmt.Errorf("--%s is empty; give it a value, or leave it out", name)
		}
	}
	return nil
}

func (a *app) coverage(cmd *cobra.Command, run coverageRun) error {
	wants := func(formats ...report.Format) bool {
		return slices.ContainsFunc(run.files, func(file reportFile) bool { return slices.Contains(formats, file.format) })
	}
	// A JSON report may become a dashboard later, through --merge.
	run.request.Specs, run.request.Excerpts = wants(report.FormatHTML, report.FormatChecklist), wants(report.FormatHTML, report.FormatJSON)
	verdict, err := ask(a, cmd, func(ctx context.Context, svc *service.Service) (*service.Verdict, error) {
		return svc.Coverage(ctx, run.request)
	})
	if err != nil {
		return run.gate.Refuse(err)
	}
	outcome, gateErr := run.gate.Check(verdict)
	if run.gate.IsSet() {
		verdict.Details.Gate = &report.Gate{Failures: outcome.Failures, Err: gateErr}
	}
	for _, file := range run.files {
		if err := file.write(func(w io.Writer) error { return report.Write(w, file.format, verdict.Report, verdict.Details) }); err != nil {
			return err
		}
	}
	if err := cmp.Or(a.printCoverage(verdict, run), gateErr); err != nil {
		return err
	}
	return a.printGate(outcome)
}

func (a *app) printCoverage(verdict *service.Verdict, run coverageRun) error {
	listed, details := verdict.Report, verdict.Details
	text := report.TextOptions{
		Style: terminal.StyleFor(a.stdout), Delta: details.Delta, Gate: details.Gate,
		AllCases: run.request.Status != "" || len(run.request.IDs) > 0,
	}
	if run.page != (service.Page{Limit: service.NoLimit}) {
		part, paged := service.PageOf(listed, run.page)
		listed, details.NextOffset, text.Page = &part, paged.NextOffset, part.Cases
	}
	if a.json {
		return report.Write(a.stdout, report.FormatJSON, listed, details)
	}
	return report.Text(a.stdout, verdict.Report, text)
}
