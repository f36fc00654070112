package results

import (
	"bufio"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"
)

// junitReader reads JUnit XML, which has no one schema: it takes each testcase at any depth.
type junitReader struct {
	content
	file   *File
	markup *markupReader
	// open holds the elements around the current token.
	open   []xml.StartElement
	suites []junitSuite
	// current is the testcase being read, which opened at currentDepth; that is 0 outside any.
	current      testcase
	currentDepth int
	sawRoot      bool
}

type junitSuite struct {
	name, module string
	attempts     []attempt
	// entries counts the testcases in it, at any depth, and failures those that show a failure of any sort.
	entries, failures int
}

func isSuite(element string) bool { return element == "testsuite" || element == "testsuites" }

func readJUnit(text *bufio.Reader, file *File) (content, error) {
	r := junitReader{file: file, markup: &markupReader{from: text}}
	decoder := xml.NewDecoder(r.markup)
	decoder.Strict = false // Tools write a bare & and HTML's entities.
	for {
		token, err := decoder.RawToken()
		switch token := token.(type) {
		case xml.StartElement:
			err = r.start(token)
		case xml.EndElement:
			err = r.end(token.Name.Local)
		}
		syntax, malformed := errors.AsType[*xml.SyntaxError](err)
		switch {
		case err == nil:
		case !r.sawRoot && malformed:
			return content{}, errForeign
		case malformed:
			return content{}, fmt.Errorf("is not well-formed XML at line %d (%s); run the tests again, and give the file as the tool wrote it",
				r.markup.lines+1, syntax.Msg)
		case !errors.Is(err, io.EOF):
			return content{}, err
		case !r.sawRoot || len(r.open) > 0:
			return content{}, errCut
		default:
			return r.content, nil
		}
	}
}

func (r *junitReader) start(element xml.StartElement) error {
	name := element.Name.Local
	switch {
	case !r.sawRoot && !isSuite(name):
		return errForeign
	case len(r.open) >= maxDepth:
		return errTooDeep
	}
	r.open, r.sawRoot = append(r.open, element), true
	switch {
	case r.currentDepth > 0:
	case isSuite(name):
		r.suites = append(r.suites, junitSuite{name: attribute(element, "name")})
		if attribute(element, "name") == "TestResults" && attribute(element, "skipped") == "" {
			r.file.SkipsAsPasses = true
		}
		r.noteTime(attribute(element, "timestamp"))
	case name == "testcase" && len(r.suites) > 0:
		suite := &r.suites[len(r.suites)-1]
		r.currentDepth, r.current = len(r.open), newTestcase(element, suite, r.file)
	}
	// An element's text starts afresh, unless it adds to that of a testcase's child, as Maven's stackTrace does.
	if r.currentDepth == 0 || len(r.open) <= r.currentDepth+1 || name == "property" {
		r.markup.startText(name != "testcase" && name != "system-out" && !isSuite(name))
	}
	return nil
}

func (r *junitReader) end(name string) error {
	depth := len(r.open)
	if depth == 0 || name != r.open[depth-1].Name.Local {
		return &xml.SyntaxError{Msg: fmt.Sprintf("</%s> closes nothing that is open there", name)}
	}
	element := r.open[depth-1]
	r.open = r.open[:depth-1]
	switch {
	case len(r.suites) == 0:
	case depth == r.currentDepth:
		r.endCase()
	case name == "property":
		r.property(attribute(element, "name"), cmp.Or(attribute(element, "value"), r.markup.text()))
	case r.currentDepth > 0:
		if depth == r.currentDepth+1 {
			r.current.addChild(element, r.markup.text())
		}
	case isSuite(name):
		r.endSuite(element)
	case name == "system-err":
		if note := endedEarly().FindString(r.markup.text()); note != "" {
			r.noteIncomplete("says that the run ended early (%s), so the tests it did not reach have no result", quote(note))
		}
	case isSuite(r.open[depth-2].Name.Local) && outcomeNamed(name) == Failed:
		r.suites[len(r.suites)-1].failures++
		r.noteIncomplete("holds a failure outside any test (%s)", quote(cmp.Or(attribute(element, "message"), r.markup.text(), name)))
	}
	return nil
}

// endedEarly matches what Android's tools write when the app cannot be installed, or its process or the instrumentation dies.
var endedEarly = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?m)^\s*(?:Test run failed to complete|Instrumentation run failed|Failed to install (?:split )?APK|` +
		`(?:onError: .*)?INSTRUMENTATION_(?:ABORTED|FAILED)).*`)
})

func (r *junitReader) endCase() {
	suite := &r.suites[len(r.suites)-1]
	a := r.current.finish()
	r.noteRunFailure(&a.Run)
	suite.attempts, r.currentDepth = append(suite.attempts, a), 0
	suite.entries++
	if r.current.showsFailure || a.Outcome == "" {
		suite.failures++
	}
	if a.Outcome == "" {
		r.noteUnknownOutcome(&a.Run, r.current.unknownWord)
	}
}

// endSuite trusts no count in a header, but one that the entries cannot explain shows that some are missing.
func (r *junitReader) endSuite(element xml.StartElement) {
	suite := r.suites[len(r.suites)-1]
	r.suites = r.suites[:len(r.suites)-1]
	markRetries(suite.attempts)
	for i := range suite.attempts {
		r.runs = append(r.runs, suite.attempts[i].Run)
	}
	count := func(name string) int {
		n, _ := strconv.Atoi(attribute(element, name))
		return n
	}
	switch {
	case suite.failures == 0 && (count("failures") > 0 || count("errors") > 0):
		r.noteIncomplete("counts failures in the header of the suite %s, but no test entry there holds one", quote(suite.name))
	case len(r.suites) == 0 && suite.entries == 0 && count("tests") > count("skipped")+count("disabled"):
		r.noteIncomplete("counts tests in its header, but holds no testcase element")
	}
	if len(r.suites) > 0 {
		parent := &r.suites[len(r.suites)-1]
		parent.entries, parent.failures = parent.entries+suite.entries, parent.failures+suite.failures
	}
}

func (r *junitReader) property(name, value string) {
	switch {
	case r.currentDepth > 0:
		r.current.addProperty(name, value)
	case name == "flavor":
		r.file.Toolchain, r.file.OnDevice = Gradle, true
	case name == "project":
		r.suites[len(r.suites)-1].module = strings.ReplaceAll(strings.TrimPrefix(value, ":"), ":", "/")
	case name == "specId":
		r.file.SpacesForPunctuation = true
	case strings.HasPrefix(name, "java."):
		r.file.Toolchain = Gradle
	}
}

// noteTime reads a time with no zone as UTC. Gradle dates a class that never started to 1970.
func (r *junitReader) noteTime(timestamp string) {
	if timestamp == "" {
		return
	}
	timestamp = strings.Replace(timestamp, " ", "T", 1)
	for _, zone := range []string{"Z07:00", "", "Z0700", " Z0700", " UTC"} {
		if at, err := time.Parse("2006-01-02T15:04:05"+zone, timestamp); err == nil && at.Year() >= 2000 && at.After(r.file.RanAt) {
			r.file.RanAt = at.UTC().Truncate(time.Second)
		}
	}
}

func attribute(element xml.StartElement, name string) string {
	for _, attr := range element.Attr {
		if attr.Name.Local == name {
			return strings.TrimSpace(attr.Value)
		}
	}
	return ""
}
