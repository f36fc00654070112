package registry

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"testing"

	"ctc-mcp/internal/demo"
	"ctc-mcp/internal/testenv"
)

type labelledQuery struct {
	Query, Kind          string
	Relevant, Rewordings []string
}

func readLabelled[T any](t *testing.T, path string) []T {
	t.Helper()
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	var rows []T
	for lines := bufio.NewScanner(file); lines.Scan(); {
		var row T
		if err := json.Unmarshal(lines.Bytes(), &row); err != nil {
			t.Fatal(err)
		}
		rows = append(rows, row)
	}
	return rows
}

// checkMRR reports MRR@10 for each kind of query, and fails where it is under its floor.
func checkMRR(t *testing.T, s *Snapshot, queries []labelledQuery, floors map[string]float64) {
	t.Helper()
	sums, counts := map[string]float64{}, map[string]float64{}
	score := func(q labelledQuery, rewordings []string, kinds ...string) {
		ids := searchIDs(t, s, Search{Query: q.Query, Rewordings: rewordings}, 10)
		rank := slices.IndexFunc(ids, func(id string) bool { return slices.Contains(q.Relevant, id) }) + 1
		for _, kind := range kinds {
			if counts[kind]++; rank > 0 {
				sums[kind] += 1 / float64(rank)
			}
		}
	}
	for _, q := range queries {
		score(q, nil, q.Kind, "all")
		if len(q.Rewordings) > 0 {
			score(q, q.Rewordings, q.Kind+" reworded")
		}
	}
	var report []string
	for kind, floor := range floors {
		mrr := sums[kind] / counts[kind]
		report = append(report, fmt.Sprintf("%s %.3f", kind, mrr))
		if counts[kind] == 0 || mrr < floor {
			t.Errorf("%s: MRR@10 is %.3f over %v queries, under the floor of %.3f", kind, mrr, counts[kind], floor)
		}
	}
	slices.Sort(report)
	t.Log("MRR@10:", report)
}

// The queries are model-labelled. Here and below, each floor lies just under the figure that the ranking reaches.
func TestRankingOnTheDemoSpecs(t *testing.T) {
	checkMRR(t, snapshotOfFolder(t, demo.Specs()), readLabelled[labelledQuery](t, "testdata/demo-queries.jsonl"), map[string]float64{
		"all": 0.96, "keywords": 0.99, "question": 0.99, "inflection": 0.99, "typo": 0.99, "identifier": 0.99,
		"paraphrase": 0.78, "paraphrase reworded": 0.99,
	})
}

func TestRankingOnTheSharedCorpus(t *testing.T) {
	s := snapshotOfFolder(t, os.DirFS(testenv.Shared(t, "corpus/specs")))
	checkMRR(t, s, readLabelled[labelledQuery](t, testenv.Shared(t, "corpus/queries.jsonl")), map[string]float64{
		"all": 0.88, "keywords": 0.99, "question": 0.89, "inflection": 0.99, "typo": 0.99, "identifier": 0.965,
		"paraphrase": 0.43, "paraphrase reworded": 0.94,
	})
}
