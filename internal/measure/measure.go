// Package measure gathers the inputs of a coverage run and computes its report: scanned source, result files, checklists
// and saved reports, and for a comparison the tests at an earlier commit or in an earlier report.
//
// [Gather] does all the I/O, before any spec is opened. [Inputs.Evidence] and [Inputs.Compute] then add the cases.
package measure

import (
	"context"
	"fmt"
	"slices"

	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/delta"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/results"
	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/workspace"
)

// Request names the inputs.
type Request struct {
	// Paths are source folders, Results are result files, checklists, folders or globs, and Merge are saved JSON reports.
	Paths, Results, Merge []string
	Markers               []string
	// WholeWorkspace says that nobody chose the paths, so some may well hold no tests.
	WholeWorkspace bool
	// Excerpts adds the start of each marked test's source.
	Excerpts bool
	// Compare is a git ref or a saved JSON report. It may be empty.
	Compare string
}

// Inputs is all that a run has read.
type Inputs struct {
	// Trees are the roots that were scanned, which those of a saved report are not.
	Trees []*scan.Tree

	results  *results.Set
	manual   []results.ManualRun
	problems []problem.Problem
	saved    []coverage.Evidence
	base     *base
}

// Gather reads the inputs. cache may be nil.
func Gather(ctx context.Context, cache *workspace.Cache, request Request) (*Inputs, error) {
	for _, path := range request.Paths {
		if results.HoldsOnlyResults(ctx, path) {
			return nil, fmt.Errorf("%s stands where a source folder should, but holds only results; "+
				"put --results or --merge before each such path, and quotes around a glob", path)
		}
	}
	in := &Inputs{}
	if err := in.scan(ctx, cache, request); err != nil {
		return nil, err
	}
	if err := in.readResults(ctx, request); err != nil {
		return nil, err
	}
	return in, in.readSaved(request.Merge)
}

func (in *Inputs) scan(ctx context.Context, cache *workspace.Cache, request Request) (err error) {
	opts := scan.Options{Markers: request.Markers, Excerpts: request.Excerpts}
	if request.Compare != "" && !isReport(request.Compare) {
		return in.scanWithBase(ctx, request, opts)
	}
	if request.Compare != "" {
		if in.base, err = savedBase(request.Compare); err != nil {
			return err
		}
	}
	in.Trees, in.problems, err = workspace.Paths(ctx, cache, request.Paths, opts)
	if request.WholeWorkspace && slices.ContainsFunc(in.Trees, HasTests) {
		in.Trees = slices.DeleteFunc(in.Trees, func(tree *scan.Tree) bool { return !HasTests(tree) })
	}
	return err
}

// HasTests is true too of a tree that shows signs of tests: markers, or files that could not be read.
func HasTests(tree *scan.Tree) bool { return len(tree.Tests)+len(tree.Links)+len(tree.Problems) > 0 }

// Evidence joins the inputs. catalog knows the ids that other tools' results may name.
func (in *Inputs) Evidence(catalog coverage.Catalog) (coverage.Evidence, error) {
	scanned := coverage.GatherWithIDs(in.Trees, in.results, catalog)
	scanned.Problems, scanned.ManualRuns = append(scanned.Problems, in.problems...), in.manual
	return in.withSaved(scanned)
}

// Compute gives the report of an input that holds this evidence. The delta is nil unless a comparison was asked for.
func (in *Inputs) Compute(input coverage.Input) (*coverage.Report, *delta.Delta, error) {
	report, err := coverage.Compute(input)
	if err != nil || in.base == nil {
		return report, nil, err
	}
	change, err := in.compare(input, report)
	return report, change, err
}

func (in *Inputs) withSaved(scanned coverage.Evidence) (coverage.Evidence, error) {
	if len(in.saved) == 0 {
		return scanned, nil
	}
	return coverage.Merge(append([]coverage.Evidence{scanned}, in.saved...)...)
}
