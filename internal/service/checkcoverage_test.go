package service

import (
	"fmt"
	"log/slog"
	"strings"
	"testing"

	"ctc-mcp/internal/config"
	"ctc-mcp/internal/measure"
	"ctc-mcp/internal/testenv"
)

func TestOneCasesLinksAreCutToFitUnlessThereIsALimit(t *testing.T) {
	const id, tests = "TC-AUTH-001-TC01", 100
	var source strings.Builder
	for i := range tests {
		fmt.Fprintf(&source, "// @TestCaseId(%q)\n@Test fun logsIn%d() { check() }\n", id, i)
	}
	dir := t.TempDir()
	testenv.WriteFiles(t, dir, map[string]string{"LoginTest.kt": source.String()})
	s := New(config.Settings{Demo: true}, slog.New(slog.DiscardHandler))
	defer s.Close()
	for _, limit := range []int{0, 1} {
		reply, err := s.CheckCoverage(t.Context(), CheckRequest{
			CoverageRequest: CoverageRequest{Request: measure.Request{Paths: []string{dir}}, IDs: []string{id}}, Page: Page{Limit: limit}, OwnRoots: []string{dir},
		})
		if err != nil {
			t.Fatal(err)
		}
		isWhole := len(reply.Links) == tests
		if reply.LinkCount != tests || len(reply.Links) == 0 || isWhole != (limit > 0) || (!isWhole && sizeOf(reply) > replyBudget) {
			t.Errorf("limit %d: %d of %d links in %d bytes", limit, len(reply.Links), reply.LinkCount, sizeOf(reply))
		}
	}
}
