package runcmd

import (
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"ctc-mcp/internal/repo"
	"ctc-mcp/internal/textfile"
)

// jvmSource is what a Kotlin or Java file shows about how its tests run.
type jvmSource struct {
	text string
	// hasRows says that a JUnit 4 runner may add a row of parameters to each method's name.
	hasRows bool
	// takesScreenshots also holds for a test that leaves the tool to a base class or a helper.
	takesScreenshots, importsPaparazzi bool
	isKotest                           bool
}

var (
	runWith = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\(\s*(?:value\s*=\s*)?(?:\w+\.)*([A-Z]\w*)`) })
	// plainRunners name each test by its method alone.
	plainRunners = []string{
		"JUnit4", "AndroidJUnit4", "AndroidJUnit4ClassRunner", "RobolectricTestRunner",
		"MockitoJUnitRunner", "Enclosed", "Theories",
	}
)

func (p *planner) source(file string) *jvmSource {
	if p.sources[file] == nil {
		p.sources[file] = newJVMSource(readSource(p.files, file))
	}
	return p.sources[file]
}

func newJVMSource(text string) *jvmSource {
	return &jvmSource{
		text: text, hasRows: hasRows(text), isKotest: strings.Contains(text, "io.kotest.core.spec"),
		takesScreenshots: mentionsAny(strings.ToLower(text), "paparazzi", "roborazzi", "snapshot", "screenshot"),
		importsPaparazzi: strings.Contains(text, "import app.cash.paparazzi.Paparazzi"),
	}
}

// hasRows also knows the annotations of parameters, since the runner may be named by a base class.
func hasRows(text string) bool {
	for _, after := range strings.Split(text, "@RunWith")[1:] {
		if match := runWith().FindStringSubmatch(after); match == nil || !slices.Contains(plainRunners, match[1]) {
			return true
		}
	}
	return mentionsAny(text, "junit.runners.Parameterized", "testparameterinjector", "ParameterizedRobolectricTestRunner")
}

// takesParameters says that a Kotlin class has a constructor with parameters, which only a runner with rows fills.
func (s *jvmSource) takesParameters(class string) bool {
	_, after, found := strings.Cut(s.text, "class "+class[strings.LastIndexByte(class, '.')+1:]+"(")
	return found && !strings.HasPrefix(strings.TrimSpace(after), ")")
}

// readSource gives the text of a file, or "" if it cannot be read.
func readSource(files fs.FS, file string) string {
	if info, err := fs.Stat(files, file); err != nil || !info.Mode().IsRegular() || info.Size() > repo.MaxSourceSize {
		return ""
	}
	data, _ := fs.ReadFile(files, file)
	text, _ := textfile.Decode(data)
	return string(text)
}

func isSeparator(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }

func isIdentifier(name string) bool { return !strings.ContainsFunc(name, isSeparator) }

func mentionsAny(source string, words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(source, word) })
}
