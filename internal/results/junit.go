package results

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"
)

// junitReader reads JUnit XML, which has no one schema: it takes each testcase at any depth, and no header count.
type junitReader struct {
	content
	file *File
	// open holds the names of the elements around the current token.
	open   []string
	suites []junitSuite
	// current is the testcase being read, which opened at currentDepth; that is 0 outside any.
	current      attempt
	currentDepth int
	flaky        bool
	sawRoot      bool
}

type junitSuite struct {
	name, module string
	attempts     []attempt
}

func isSuite(element string) bool { return element == "testsuite" || element == "testsuites" }

func readJUnit(text *bufio.Reader, file *File) (content, error) {
	markup := &markupReader{from: text}
	decoder := xml.NewDecoder(markup)
	decoder.Strict = false // Tools write a bare & and HTML's entities.
	r := junitReader{file: file}
	for {
		token, err := decoder.RawToken()
		if err == nil {
			err = r.take(token)
		}
		syntax, malformed := errors.AsType[*xml.SyntaxError](err)
		switch {
		case err == nil:
		case !r.sawRoot && malformed:
			return content{}, errForeign
		case malformed:
			return content{}, fmt.Errorf("is not well-formed XML at line %d (%s); run the tests again, and give the file as the tool wrote it", markup.lines+1, syntax.Msg)
		case !errors.Is(err, io.EOF):
			return content{}, err
		case !r.sawRoot || len(r.open) > 0:
			return content{}, errCut
		default:
			return r.content, nil
		}
	}
}

func (r *junitReader) take(token xml.Token) error {
	switch token := token.(type) {
	case xml.StartElement:
		return r.start(token)
	case xml.EndElement:
		return r.end(token.Name.Local)
	case xml.CharData:
		if r.parent() == "system-err" && r.currentDepth == 0 && bytes.HasPrefix(token, []byte("Test run failed to complete")) {
			r.endedEarly = true
		}
	}
	return nil
}

func (r *junitReader) parent() string {
	if len(r.open) == 0 {
		return ""
	}
	return r.open[len(r.open)-1]
}

func (r *junitReader) start(element xml.StartElement) error {
	name, parent := element.Name.Local, r.parent()
	switch {
	case !r.sawRoot && !isSuite(name):
		return errForeign
	case len(r.open) >= maxDepth:
		return errTooDeep
	}
	r.open, r.sawRoot = append(r.open, name), true
	switch {
	case isSuite(name):
		r.suites = append(r.suites, junitSuite{name: attribute(element, "name")})
	case len(r.suites) == 0:
	case name == "testcase" && r.currentDepth == 0:
		r.startCase(element)
	case name == "property":
		r.property(attribute(element, "name"), attribute(element, "value"))
	case parent == "testcase" && (name == "failure" || name == "error"):
		r.current.Outcome = Failed
	case parent == "testcase" && name == "skipped" && r.current.Outcome != Failed:
		r.current.Outcome = Skipped
	}
	return nil
}

func (r *junitReader) startCase(element xml.StartElement) {
	suite := &r.suites[len(r.suites)-1]
	r.currentDepth, r.flaky = len(r.open), attribute(element, "flaky") == "true"
	r.current = attempt{Run: Run{
		File: r.file, Class: cmp.Or(attribute(element, "classname"), suite.name), Name: attribute(element, "name"),
		Module: suite.module, Outcome: Passed,
	}}
	switch attribute(element, "status") {
	case "skipped", "disabled", "notrun":
		r.current.Outcome = Skipped
	}
}

func (r *junitReader) property(name, value string) {
	inCase := r.currentDepth > 0
	switch {
	case inCase && name == "testname":
		r.current.Alias, r.file.Likely = value, Xcode
	case inCase && name == "repetition":
		r.current.repetition, r.file.Likely = value, Xcode
	case inCase:
	case name == "flavor":
		r.file.Toolchain, r.file.OnDevice = Gradle, true
	case name == "project":
		r.suites[len(r.suites)-1].module = strings.ReplaceAll(strings.TrimPrefix(value, ":"), ":", "/")
	case strings.HasPrefix(name, "java."):
		r.file.Toolchain = Gradle
	}
}

func (r *junitReader) end(name string) error {
	if name != r.parent() {
		return &xml.SyntaxError{Msg: fmt.Sprintf("</%s> closes nothing that is open there", name)}
	}
	last := len(r.suites) - 1
	if len(r.open) == r.currentDepth {
		// Flank keeps the failures of a test that passed on a rerun, and marks it flaky.
		if r.flaky && r.current.Outcome == Failed {
			r.current.Outcome = Passed
		}
		r.suites[last].attempts, r.currentDepth = append(r.suites[last].attempts, r.current), 0
	} else if isSuite(name) {
		markRetries(r.suites[last].attempts)
		for _, a := range r.suites[last].attempts {
			r.runs = append(r.runs, a.Run)
		}
		r.suites = r.suites[:last]
	}
	r.open = r.open[:len(r.open)-1]
	return nil
}

func attribute(element xml.StartElement, name string) string {
	for _, attr := range element.Attr {
		if attr.Name.Local == name {
			return strings.TrimSpace(attr.Value)
		}
	}
	return ""
}
