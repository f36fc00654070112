package results

import (
	"os"
	"path"
	"path/filepath"
	"regexp"
	"sync"

	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/textfile"
)

// gradleRecord is where Gradle 9 keeps its own record of a test task, from the folder of the task's XML files.
const gradleRecord = "binary/results-generic.bin"

var gradleCrash = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`Process 'Gradle Test Executor \d+' finished with non-zero exit value -?\d+`)
})

// reportGradleCrashes finds the test JVMs that died. Gradle's XML shows only a skipped test then, but its record has the error as text.
func (l *loader) reportGradleCrashes() {
	seen := map[string]bool{}
	for _, file := range l.set.Files {
		folder := path.Dir(file.Path)
		if seen[folder] {
			continue
		}
		seen[folder] = true
		record := filepath.FromSlash(path.Join(folder, gradleRecord))
		if info, err := os.Stat(record); err != nil || !info.Mode().IsRegular() {
			continue
		}
		// Only its owner may read the record, and one that cannot be read is no worse than none.
		data, _ := textfile.ReadFile(record, maxFileSize)
		if crash := gradleCrash().Find(data); crash != nil {
			l.report(KindIncomplete, problem.Error, "%s says that a test JVM died (%s). Check the run's log, and run the tests again.",
				path.Join(path.Dir(filepath.ToSlash(file.Name)), gradleRecord), crash)
		}
	}
}
