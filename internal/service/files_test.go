package service

import (
	"errors"
	"io/fs"
	"path/filepath"
	"testing"

	"ctc-mcp/internal/gate"
	"ctc-mcp/internal/testenv"
)

func TestMissingFilesAreNamedWithTheFix(t *testing.T) {
	absent := filepath.Join(t.TempDir(), "no", "file")
	_, err := readBaseline(absent)
	testenv.Equal(t, "is ErrNotExist", errors.Is(err, fs.ErrNotExist), true)
	testenv.WantError(t, err, absent, "--update-baseline")
	_, err = readReport(absent)
	testenv.WantError(t, err, absent, "--report json=FILE")
	testenv.WantError(t, writeBaseline(absent, &gate.Baseline{}), "cannot write the baseline")
}
