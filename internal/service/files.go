package service

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"ctc-mcp/internal/atomicfile"
	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/gate"
	"ctc-mcp/internal/problem"
)

func readReport(path string) (coverage.Evidence, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return coverage.Evidence{}, fmt.Errorf("cannot read the report %s: %w; give the file that `ctc-mcp coverage --report json=FILE` writes",
			path, problem.Cause(err))
	}
	return coverage.ParseReport(path, data)
}

// readBaseline's error wraps fs.ErrNotExist if there is no such file.
func readBaseline(path string) (*gate.Baseline, error) {
	data, err := os.ReadFile(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("cannot read the baseline %s: %w; create it with --update-baseline, and commit it", path, problem.Cause(err))
	case err != nil:
		return nil, fmt.Errorf("cannot read the baseline %s: %w; check the path and its permissions", path, problem.Cause(err))
	}
	return gate.ParseBaseline(path, data)
}

func writeBaseline(path string, baseline *gate.Baseline) error {
	if err := atomicfile.Write(path, baseline.Bytes(), 0o644); err != nil {
		return fmt.Errorf("cannot write the baseline %s: %w; check that its folder exists and may be written to", path, problem.Cause(err))
	}
	return nil
}
