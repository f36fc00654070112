package main

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"ctc-mcp/internal/testenv"
)

// footprint is what a process holds.
type footprint struct{ files, residentKB int }

func footprintOf(t testing.TB, s *session) footprint {
	process := fmt.Sprint("/proc/", s.cmd.Process.Pid)
	files, err := os.ReadDir(process + "/fd")
	status, _ := os.ReadFile(process + "/status")
	_, resident, _ := strings.Cut(string(status), "VmRSS:")
	used := footprint{files: len(files)}
	if _, scanErr := fmt.Sscan(resident, &used.residentKB); err != nil || scanErr != nil {
		t.Fatal(err, scanErr)
	}
	return used
}

// soak gives the server's footprint after the 10th and after the 50th refresh, each with so many calls.
func soak(t testing.TB, callsPerRefresh int) (early, late footprint) {
	server, env := startGitLab(t)
	server.Push(numberedCases(1, "first"))
	s := startSession(t, command(t, env))
	defer s.close()
	calls := [][2]string{
		{"search_test_cases", `{"query":"case outcom 7"}`}, {"get_test_case", `{"testCaseId":"TC-N-TC7"}`}, {"get_catalog", `{}`},
		{"get_implementation_template", `{"testCaseId":"TC-N-TC9","platform":"ios"}`}, {"find_unimplemented_test_cases", `{"implementedIds":["TC-N-TC1"]}`},
	}
	for round := 1; round <= 50; round++ {
		commit := server.Push(numberedCases(100, fmt.Sprint("round", round)))
		testenv.WantText(t, s.call("refresh_test_cases", "{}"), commit)
		testenv.WantText(t, s.call("list_spec_changes", "{}"), commit)
		for i := range callsPerRefresh {
			testenv.WantText(t, s.call(calls[i%len(calls)][0], calls[i%len(calls)][1]), commit)
		}
		if round == 10 {
			early = footprintOf(t, s)
		}
	}
	return early, footprintOf(t, s)
}

func TestOpenFilesStayFlatOverFiftyRefreshes(t *testing.T) {
	// A connection may be open at one count and not at the other.
	if early, late := soak(t, 5); late.files > early.files+2 {
		t.Errorf("open files grew from %d to %d", early.files, late.files)
	}
}

// BenchmarkSoak makes 50,000 calls across 50 refreshes, and fails if memory grows by half.
func BenchmarkSoak(b *testing.B) {
	for b.Loop() {
		early, late := soak(b, 1000)
		b.ReportMetric(float64(early.residentKB)/1024, "MB-after-10k-calls")
		b.ReportMetric(float64(late.residentKB)/1024, "MB-after-50k-calls")
		b.ReportMetric(float64(late.files-early.files), "more-open-files")
		if 2*late.residentKB > 3*early.residentKB {
			b.Errorf("memory grew from %d KB to %d KB", early.residentKB, late.residentKB)
		}
	}
}
