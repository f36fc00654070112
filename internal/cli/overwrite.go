package cli

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"ctc-mcp/internal/atomicfile"
	"ctc-mcp/internal/gate"
	"ctc-mcp/internal/manual"
	"ctc-mcp/internal/repo"
	"ctc-mcp/internal/report"
	"ctc-mcp/internal/textfile"
)

// refuseInputs fails if a report would replace one of the files that the command line names as input, existing or not.
func refuseInputs(files []reportFile, inputs ...string) error {
	for _, file := range files {
		if !atomicfile.IsStream(file.path) && slices.ContainsFunc(inputs, func(input string) bool { return samePath(file.path, input) }) {
			return file.wouldOverwrite("an input of this run")
		}
	}
	return nil
}

// samePath sees through relative paths and links, also for a file that does not exist yet.
func samePath(a, b string) bool {
	if a == "" || b == "" {
		return false
	}
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	if errA == nil && errB == nil {
		return os.SameFile(infoA, infoB)
	}
	return canonicalPath(a) == canonicalPath(b)
}

func canonicalPath(path string) string {
	if abs, err := filepath.Abs(path); err == nil {
		path = abs
	}
	if target, err := atomicfile.Resolve(path); err == nil {
		return target
	}
	return path
}

func (f reportFile) wouldOverwrite(what string) error {
	return fmt.Errorf("the %s report would overwrite %s, which is %s; name another file", f.format, f.path, what)
}

// checkTarget refuses a file that cannot be written, or that is of a kind which runs read. It goes by the file alone,
// so that it needs no scan, and covers inputs found through a folder, a glob or the settings.
func (f reportFile) checkTarget() error {
	if atomicfile.IsStream(f.path) {
		return nil
	}
	if what := inputKind(canonicalPath(f.path), f.format == report.FormatChecklist); what != "" {
		return f.wouldOverwrite(what)
	}
	if data, err := textfile.ReadFile(f.path, textfile.MaxSize); err == nil && manual.HoldsOutcomes(data) {
		return f.wouldOverwrite("a checklist that holds outcomes")
	}
	if err := atomicfile.CheckWritable(f.path); err != nil {
		return f.cannotWrite(err)
	}
	return nil
}

// inputKind says what kind of input an existing file is, or "" if it is none. An earlier report is none, whatever its name.
func inputKind(path string, allowChecklist bool) string {
	head := fileHead(path)
	matches := func(pattern string) bool { return regexp.MustCompile(pattern).Match(head) }
	name := filepath.Base(path)
	switch extension := strings.ToLower(filepath.Ext(name)); {
	case len(head) == 0 || bytes.HasPrefix(head, []byte(`{"schemaVersion"`)):
		return ""
	case repo.IsSource(name):
		return "source code"
	case extension == ".yaml" || extension == ".yml":
		return "a YAML file, as specs are"
	case name == repo.SettingsFile:
		return "a repository's settings"
	case matches(`^(<\?xml|<testsuite|<!--)|^\{[\s\S]*"(testNodes|testPlanConfigurations)"\s*:`):
		return "a file of test results"
	case !allowChecklist && matches(`(?i)^"?id"?[,;\t]"?platform"?[,;\t]"?outcome\b`):
		return "a checklist of manual runs"
	case isBaseline(head):
		return "a baseline"
	}
	return ""
}

// isBaseline looks at the first line that is not a comment.
func isBaseline(head []byte) bool {
	for line := range bytes.Lines(textfile.UnixLines(head)) {
		if line = bytes.TrimSpace(line); len(line) > 0 && line[0] != '#' {
			_, err := gate.ParseBaseline("", line)
			return err == nil
		}
	}
	return false
}

// fileHead is the start of a file as trimmed UTF-8, or nothing if it cannot be read.
func fileHead(path string) []byte {
	const size = 16 << 10
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer file.Close()
	data, _ := io.ReadAll(io.LimitReader(file, size))
	text, _ := textfile.Decode(data)
	return bytes.TrimSpace(text)
}
