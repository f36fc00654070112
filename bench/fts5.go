package main

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"fmt"
	"os/exec"
	"time"

	"ctc-mcp/bench/sample"
)

//go:embed fts5.py
var fts5Script string

// searchFTS5 goes through Python to reach SQLite's C library: the Go ports are slower, which would flatter us.
func searchFTS5(cases []sample.Case, queries []sample.Query) (result searches, version string, err error) {
	var job struct {
		Rows    [][3]string `json:"rows"`
		Queries [][]string  `json:"queries"`
	}
	for _, c := range cases {
		job.Rows = append(job.Rows, [3]string{c.Description, c.Feature, c.Steps()})
	}
	for _, q := range queries {
		job.Queries = append(job.Queries, q.Words)
	}
	input, err := json.Marshal(job)
	if err != nil {
		return result, "", err
	}
	python := exec.Command("python3", "-c", fts5Script)
	python.Stdin = bytes.NewReader(input)
	output, err := outputOf(python)
	if err != nil {
		return result, "", fmt.Errorf("%w\nThe search part needs Python 3.9 or later, with FTS5 in its sqlite3; "+
			"install it, or leave the part out of -parts", err)
	}
	var reply struct {
		Version string
		Answers []struct {
			Took time.Duration
			Rows []int
		}
	}
	if err := json.Unmarshal(output, &reply); err != nil {
		return result, "", fmt.Errorf("reading FTS5's answers: %w", err)
	}
	for i, answer := range reply.Answers {
		var top []sample.Case
		for _, row := range answer.Rows {
			top = append(top, cases[row])
		}
		result.add(answer.Took, queries[i], top)
	}
	return result, reply.Version, nil
}
