package results

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
)

const failureMessage = "Failure Message"

// node is one of xcresulttool's test nodes.
type node struct {
	kind, name, identifier, result string
	children                       []node
}

// readXCResult reads the JSON of `xcresulttool get test-results tests`.
func readXCResult(text *bufio.Reader, file *File) (content, error) {
	stream := nodeStream{json.NewDecoder(text)}
	var nodes []node
	recognised, isSummary := false, false
	err := stream.object(func(key string) (err error) {
		if key != "testNodes" {
			isSummary = isSummary || key == "failedTests"
			return stream.skip()
		}
		recognised = true
		nodes, err = stream.nodes(0)
		return err
	})
	_, malformed := errors.AsType[*json.SyntaxError](err)
	_, mistyped := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case !recognised && isSummary:
		return content{}, errOtherFormat
	case !recognised && (err == nil || malformed):
		return content{}, errForeign
	case malformed || mistyped || errors.Is(err, errShape):
		return content{}, fmt.Errorf("is not JSON as xcresulttool writes it (%w); export it again", err)
	case err != nil:
		return content{}, cutIfEOF(err)
	case stream.More():
		return content{}, errors.New("goes on after its JSON ends, so results may be missed; export each bundle to a file of its own")
	}
	file.Toolchain = Xcode
	var c content
	c.addRuns(nodes, Run{File: file}, nil)
	return c, nil
}

// addRuns adds a run for each test case, and says whether any of them shows a failure. suites names the nodes above.
func (c *content) addRuns(nodes []node, run Run, suites []string) (anyFailure bool) {
	for i := range nodes {
		n, run, failure := &nodes[i], run, false
		switch {
		case n.kind == failureMessage:
			continue
		case n.kind == "Test Case":
			failure = c.addCase(n, run, suites)
		case n.kind == "Test Suite":
			failure = c.addRuns(n.children, run, append(suites, n.name))
		case strings.HasSuffix(n.kind, "test bundle"):
			run.Module = n.name
			failure = c.addRuns(n.children, run, nil)
		default:
			failure = c.addRuns(n.children, run, suites)
		}
		if !failure && outcomeNamed(n.result) == Failed {
			c.noteIncomplete("says that %s failed, but none of its tests did", quote(n.name))
		}
		anyFailure = anyFailure || failure
	}
	return anyFailure
}

func (c *content) addCase(n *node, run Run, suites []string) (showsFailure bool) {
	run.Class, run.Name = splitIdentifier(n.identifier, len(suites))
	if n.identifier == "" {
		run.Class, run.Name = strings.Join(suites, "."), n.name
	}
	if slices.Contains(suites, "System Failures") {
		run.Class = "System Failures"
	}
	v := n.verdict()
	run.Alias, run.Outcome, run.Flaky = n.name, v.outcome, v.retried && v.outcome == Passed
	switch {
	case v.outcome == Failed:
	case v.unknownWord != "":
		run.Outcome, run.Flaky = "", false
		c.noteUnknownOutcome(&run, v.unknownWord)
	case v.outcome == "":
		c.unfinished = cmp.Or(c.unfinished, run.FullName())
	}
	if showsFailure = run.Outcome == Failed || run.Flaky; showsFailure {
		run.Message = n.message()
	}
	c.noteRunFailure(&run)
	c.runs = append(c.runs, run)
	return showsFailure
}

// splitIdentifier parts Suite/Inner/name(). Below the known suites, a slash in a name made of words is the name's own.
func splitIdentifier(identifier string, suites int) (class, name string) {
	var types []string
	for {
		first, rest, nested := strings.Cut(identifier, "/")
		if !nested || len(types) >= suites && strings.ContainsAny(identifier, " `") {
			return strings.Join(types, "."), identifier
		}
		types, identifier = append(types, first), rest
	}
}

// verdict is how a node ended.
type verdict struct {
	outcome Outcome
	// retried says that a failed attempt was made good. unknownWord is a result that is not understood.
	retried     bool
	unknownWord string
}

// verdict is the worst of a test's arguments, devices and configurations, each after its retries. The node's own failure stands.
func (n *node) verdict() verdict {
	var v verdict
	var repetitions []Outcome
	own := outcomeNamed(n.result)
	if own == "" && n.result != "unknown" {
		v.unknownWord = n.result
	}
	for i := range n.children {
		child := &n.children[i]
		if !slices.Contains([]string{"Repetition", "Arguments", "Device", "Test Plan Configuration", "Test Case Run"}, child.kind) {
			continue
		}
		part := child.verdict()
		v.retried, v.unknownWord = v.retried || part.retried, cmp.Or(v.unknownWord, part.unknownWord)
		if child.kind == "Repetition" {
			repetitions = append(repetitions, part.outcome)
		} else {
			v.outcome = Worst(v.outcome, part.outcome)
		}
	}
	if endsInPass(repetitions) {
		v.retried, repetitions = v.retried || slices.Contains(repetitions, Failed), []Outcome{Passed}
	}
	for _, repeated := range repetitions {
		v.outcome = Worst(v.outcome, repeated)
	}
	if own == Failed || v.outcome == "" {
		v.outcome = own
	}
	return v
}

// message is the first failure message at or below a node. Those of skipped nodes are reasons for skipping.
func (n *node) message() string {
	if n.kind == failureMessage {
		return n.name
	}
	for i := range n.children {
		if child := &n.children[i]; child.kind == failureMessage || outcomeNamed(child.result) != Skipped {
			if message := child.message(); message != "" {
				return message
			}
		}
	}
	return ""
}
