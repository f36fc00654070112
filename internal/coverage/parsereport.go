package coverage

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/results"
	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/textfile"
)

const writeAReport = "give the file that `ctc-mcp coverage --report json=FILE` writes"

// savedReport is the part of a report that a merge reads. The rest is computed anew.
type savedReport struct {
	SchemaVersion int                 `json:"schemaVersion"`
	Roots         []Root              `json:"roots"`
	Links         []Link              `json:"links"`
	Problems      []problem.Problem   `json:"problems"`
	ProblemCount  int                 `json:"problemCount"`
	Results       *Ledger             `json:"results"`
	ManualRuns    []results.ManualRun `json:"manualRuns"`
}

// ParseReport takes the evidence out of a report that the coverage command wrote as JSON. path is for error messages.
func ParseReport(path string, data []byte) (Evidence, error) {
	text, _ := textfile.Decode(data)
	saved, err := decodeReport(text)
	if err != nil {
		return Evidence{}, fmt.Errorf("%s %w", path, err)
	}
	computed := ComputedKinds()
	carried := slices.DeleteFunc(saved.Problems, func(p problem.Problem) bool { return slices.Contains(computed, p.Kind) })
	return Evidence{Roots: saved.Roots, Links: saved.Links, Problems: carried, Results: saved.Results, ManualRuns: saved.ManualRuns}, nil
}

// decodeReport's errors follow the file's path in a sentence.
func decodeReport(data []byte) (*savedReport, error) {
	var saved savedReport
	// A field of the wrong type does not stop the decoding, so a newer report still shows its version.
	err := json.Unmarshal(data, &saved)
	_, malformed := errors.AsType[*json.SyntaxError](err)
	mistyped, _ := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case malformed:
		return nil, fmt.Errorf("is cut short or is not JSON (%w); %s", err, writeAReport)
	case saved.SchemaVersion > SchemaVersion:
		return nil, fmt.Errorf("has schemaVersion %d, and this ctc-mcp reads up to %d; upgrade ctc-mcp, or write the report with this version",
			saved.SchemaVersion, SchemaVersion)
	case mistyped != nil && mistyped.Field != "":
		return nil, fmt.Errorf("has a value of the wrong type in %s; %s", mistyped.Field, writeAReport)
	case err != nil || saved.SchemaVersion < 1 || len(saved.Roots) == 0:
		return nil, errors.New("is not a coverage report; " + writeAReport)
	}
	return &saved, saved.check()
}

// check refuses a report that lacks links, or has some that could not be computed, since either would falsify the figures.
func (s *savedReport) check() error {
	excerpt := errors.New("holds only part of a report, as a reply of check_coverage does; " + writeAReport)
	if s.Links == nil || s.ProblemCount > len(s.Problems) {
		return excerpt
	}
	roots, links := map[string]*Root{}, map[string]int{}
	for i := range s.Roots {
		root := &s.Roots[i]
		if roots[root.Name] != nil {
			return fmt.Errorf("has two roots named %q; %s", root.Name, writeAReport)
		}
		if roots[root.Name] = root; root.Tests == nil {
			root.Tests = map[platform.Platform]TestCount{}
		}
	}
	for i := range s.Links {
		link := &s.Links[i]
		root := roots[link.Root]
		if link.Root == "" && link.Via != "" {
			root = &Root{Tests: map[platform.Platform]TestCount{}}
		}
		if field, value := link.unknownField(root); field != "" {
			return fmt.Errorf("has a link, to %.80q, with the unknown %s %.80q; %s", link.ID, field, value, writeAReport)
		}
		links[link.Root]++
		root.noteTestFile(link.Platform)
	}
	for name, root := range roots {
		if links[name] < root.LinkCount {
			return excerpt
		}
		root.LinkCount = links[name]
	}
	return nil
}

// unknownField names the first field whose value cannot be computed, if there is one.
func (l *Link) unknownField(root *Root) (field, value string) {
	switch {
	case root == nil:
		return "root", l.Root
	case !slices.Contains(platform.All(), l.Platform):
		return "platform", string(l.Platform)
	case !slices.Contains([]scan.State{scan.Active, scan.Disabled, scan.Placeholder, scan.Detached}, l.State):
		return "state", string(l.State)
	case !slices.Contains([]results.Outcome{"", results.Passed, results.Failed, results.Skipped}, l.Result):
		return "result", string(l.Result)
	default:
		return "", ""
	}
}
