package results

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
)

// node is one of xcresulttool's test nodes.
type node struct {
	kind, name, identifier, result string
	children                       []node
}

// readXCResult reads the JSON of `xcresulttool get test-results tests`.
func readXCResult(text *bufio.Reader, file *File) (content, error) {
	stream := nodeStream{json.NewDecoder(text)}
	var nodes []node
	recognised := false
	err := stream.object(func(key string) (err error) {
		if key != "testNodes" {
			return stream.skip()
		}
		recognised = true
		nodes, err = stream.nodes(0)
		return err
	})
	_, malformed := errors.AsType[*json.SyntaxError](err)
	_, mistyped := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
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

// addRuns adds a run for each test case that has an outcome. suites names the nodes above.
func (c *content) addRuns(nodes []node, run Run, suites []string) {
	for i := range nodes {
		switch n, run := &nodes[i], run; {
		case n.kind == "Test Case":
			run.Class, run.Name = splitIdentifier(n.identifier, len(suites))
			if n.identifier == "" {
				run.Class, run.Name = strings.Join(suites, "."), n.name
			}
			run.Alias = n.name
			if run.Outcome, _ = n.outcome(); run.Outcome != "" {
				c.runs = append(c.runs, run)
			} else if n.result != "unknown" {
				c.oddResult = cmp.Or(c.oddResult, n.result)
			}
		case n.kind == "Test Suite":
			c.addRuns(n.children, run, append(suites, n.name))
		case strings.HasSuffix(n.kind, "test bundle"):
			run.Module = n.name
			c.addRuns(n.children, run, nil)
		default:
			c.addRuns(n.children, run, suites)
		}
	}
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

// outcome is the worst of a test's arguments, devices and configurations, each after its retries.
func (n *node) outcome() (outcome Outcome, retried bool) {
	var repetitions []Outcome
	for i := range n.children {
		switch child := &n.children[i]; child.kind {
		case "Repetition":
			repeated, _ := child.outcome()
			repetitions = append(repetitions, repeated)
		case "Arguments", "Device", "Test Plan Configuration", "Test Case Run":
			part, partRetried := child.outcome()
			outcome, retried = Worst(outcome, part), retried || partRetried
		}
	}
	if passedOnRetry(repetitions) {
		repetitions, retried = []Outcome{Passed}, true
	}
	for _, repeated := range repetitions {
		outcome = Worst(outcome, repeated)
	}
	own := outcomeNamed(n.result)
	if own == Failed && !retried {
		return Failed, false
	}
	return cmp.Or(outcome, own), retried
}

func outcomeNamed(result string) Outcome {
	switch result {
	case "Passed", "Expected Failure":
		return Passed
	case "Failed":
		return Failed
	case "Skipped":
		return Skipped
	default:
		return ""
	}
}
