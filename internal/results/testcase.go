package results

import (
	"cmp"
	"encoding/xml"
	"strings"
)

// testcase collects what a testcase element's attributes and children say of its outcome.
type testcase struct {
	attempt
	// failed is its own verdict. failedAttempt is a failure element, which markedFlaky may show to have been retried.
	failed, failedAttempt, skipped bool
	// markedFlaky is flaky="true", and retried is a flakyFailure element.
	markedFlaky, retried bool
	// showsFailure also counts failures that were retried, and unmet assumptions: headers may count those.
	showsFailure bool
	// unknownWord is an outcome that is not understood.
	unknownWord string
}

func newTestcase(element xml.StartElement, suite *junitSuite, file *File) testcase {
	c := testcase{attempt: attempt{Run: Run{File: file, Class: suite.name, Module: suite.module}}}
	for _, attr := range element.Attr {
		value := strings.TrimSpace(attr.Value)
		switch name := attr.Name.Local; name {
		case "name":
			c.Name = value
		case "classname", "className":
			c.Class = cmp.Or(value, suite.name)
		case "time":
		case "status", "result", "outcome", "state":
			c.addWord(value)
		case "flaky":
			c.markedFlaky = c.markedFlaky || value == "true"
		case "device", "configuration":
			c.environment += value + "\n"
		default:
			if value == "true" && outcomeNamed(name) != "" {
				c.addWord(name)
			} else if value == "false" && outcomeNamed(name) == Passed && name != "run" {
				c.addWord("failed")
			}
		}
	}
	return c
}

func (c *testcase) addWord(word string) {
	switch outcome := outcomeNamed(word); {
	case outcome == Failed:
		c.failed, c.showsFailure = true, true
	case outcome == Skipped:
		c.skipped = true
	case strings.EqualFold(word, "flaky"):
		c.markedFlaky = true
	case outcome == "":
		c.unknownWord = cmp.Or(c.unknownWord, word)
	}
}

func (c *testcase) addChild(element xml.StartElement, text string) {
	name := element.Name.Local
	switch name {
	case "system-out", "system-err", "properties", "attachments", "webLink":
		return
	}
	kind, message := attribute(element, "type"), attribute(element, "message")
	switch outcome := outcomeNamed(name); {
	case name == "flakyFailure", name == "flakyError":
		c.retried, c.showsFailure = true, true
		c.addMessage(message, text)
	case outcome == Failed && assumptionException().MatchString(cmp.Or(kind, text, message)):
		c.skipped, c.showsFailure = true, true
	case outcome == Failed:
		c.failedAttempt, c.showsFailure, c.Trace = true, true, cmp.Or(c.Trace, text)
		c.addMessage(message, text)
	// An element that we do not know is taken for an outcome if it is shaped like one, and else for an attachment.
	case outcome != "", message != "", len(element.Attr) == 0 && text == "":
		c.addWord(name)
	}
}

// addMessage keeps the first failure's. Its text often repeats its message attribute, before a stack trace.
func (c *testcase) addMessage(message, text string) {
	if c.Message != "" {
		return
	}
	message, text = firstLines(message), firstLines(text)
	firstLine, _, _ := strings.Cut(message, "\n")
	switch {
	case message == "":
		c.Message = text
	case text == "", strings.Contains(text, firstLine), stackFrame().MatchString(text):
		c.Message = message
	default:
		c.Message = firstLines(message + "\n" + text)
	}
}

func (c *testcase) addProperty(name, value string) {
	switch lowerLetters(name) {
	case "testname":
		c.Alias, c.File.Likely = value, Xcode
	case "repetition":
		c.repetition, c.File.Likely = value, Xcode
	case "device", "configuration":
		c.environment += value + "\n"
	case "testcaseid", "testcaseids":
		c.CaseIDs = append(c.CaseIDs, value)
	}
}

// finish settles the outcome. Flank keeps the failures of a test that passed on a rerun, and marks it flaky;
// Maven's flakyFailure beside a failure is no such mark.
func (c *testcase) finish() attempt {
	switch {
	case c.failed, c.failedAttempt && !c.markedFlaky:
		c.Outcome = Failed
	case c.unknownWord != "":
	case c.skipped && (c.failedAttempt || c.retried):
		c.Outcome = Failed
	case c.skipped:
		c.Outcome = Skipped
	default:
		c.Outcome = Passed
	}
	c.Flaky = (c.markedFlaky || c.retried) && c.Outcome == Passed
	return c.attempt
}
