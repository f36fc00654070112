package measure

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"time"

	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/manual"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/results"
	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/testmatch"
	"ctc-mcp/internal/textfile"
)

// readSaved reads the reports to merge. One that is named twice is read once, so that its results are not counted twice.
func (in *Inputs) readSaved(paths []string) error {
	failures := testmatch.NewSavedFailures(in.results.Runs)
	var seen []fs.FileInfo
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil {
			if slices.ContainsFunc(seen, func(other fs.FileInfo) bool { return os.SameFile(info, other) }) {
				continue
			}
			seen = append(seen, info)
		}
		saved, err := readReport(path)
		if err != nil {
			return err
		}
		for i := 0; i < len(saved.Links) && len(failures) > 0; i++ {
			link := &saved.Links[i]
			isScanned := slices.ContainsFunc(in.Trees, func(tree *scan.Tree) bool { return tree.Root.Name == link.Root })
			if p, found := failures.Problem(&link.Link); found && !isScanned {
				link.UnmatchedFailure, saved.Problems = true, append(saved.Problems, p)
			}
		}
		in.saved = append(in.saved, saved)
	}
	return nil
}

// readReport reads a report that the coverage command wrote as JSON.
func readReport(path string) (coverage.Evidence, error) {
	data, err := textfile.ReadFile(path, textfile.MaxSize)
	if err != nil {
		return coverage.Evidence{}, fmt.Errorf("cannot read the report %s: %w; give the file that `ctc-mcp coverage --report json=FILE` writes",
			path, problem.Cause(err))
	}
	return coverage.ParseReport(path, data)
}

func (in *Inputs) readResults(ctx context.Context, request Request) error {
	set, problems, err := results.Load(ctx, request.Results)
	if err != nil {
		return err
	}
	in.results, in.problems = set, append(in.problems, problems...)
	if len(request.Paths) == 0 && slices.ContainsFunc(set.Files, func(file *results.File) bool { return len(file.Platforms) == 0 }) {
		return errors.New("results can only be tied to tests that are scanned now; " +
			"name the source folder too, or give --results to the run that wrote each report")
	}
	checklists, seen := 0, map[string]bool{}
	for _, checklist := range set.Checklists {
		if seen[checklist.Path] {
			continue
		}
		// A folder of results may hold any spreadsheet, such as JaCoCo's.
		switch err := in.readChecklist(checklist); {
		case err == nil:
			checklists, seen[checklist.Path] = checklists+1, true
		case checklist.Named:
			return fmt.Errorf("cannot read the checklist %s: %w; start from the file that --report checklist=FILE writes", checklist.Name, err)
		case !errors.Is(err, manual.ErrNotChecklist):
			in.problems = append(in.problems, problem.Problem{
				Kind: results.KindUnread, Severity: problem.Warning, File: checklist.Name,
				Message: fmt.Sprintf("This sheet was passed over: %v. If it is a checklist, save it again.", err),
			})
		}
	}
	if len(set.Checklists) > 0 && checklists+len(set.Files) == 0 {
		return fmt.Errorf("there are no results at %s: no file there is JUnit XML, xcresulttool's JSON or a checklist; "+
			"run the tests first, or correct the path", strings.Join(request.Results, ", "))
	}
	return nil
}

func (in *Inputs) readChecklist(checklist results.Checklist) error {
	data, err := textfile.ReadFile(checklist.Path, textfile.MaxSize)
	if err != nil {
		return problem.Cause(err)
	}
	runs, problems, err := manual.Read(manual.File{Name: checklist.Name, Data: data, Platform: checklist.Platform}, time.Now())
	in.manual, in.problems = append(in.manual, runs...), append(in.problems, problems...)
	return err
}
