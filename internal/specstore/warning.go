package specstore

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"ctc-mcp/internal/cache"
	"ctc-mcp/internal/english"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/registry"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/specfile"
	"ctc-mcp/internal/terminal"
)

// stalenessOf says why the version served may not be what the source holds.
func stalenessOf(source string, record cache.Record, served cache.Version, now time.Time) string {
	var lost, recovered, failed string
	if served.Digest != record.Digest {
		lost = fmt.Sprintf("The newest copy in the cache is damaged, so an earlier one is served, last confirmed %s ago. "+
			"Run `ctc-mcp sync` when %s can be reached.", age(now.Sub(served.CheckedAt)), source)
	}
	if record.Recovered {
		recovered = "The cache's manifest was lost, so this recovered copy may not be the last one fetched. " +
			"Run `ctc-mcp sync` when " + source + " can be reached."
	}
	if record.Failure != "" {
		failed = fmt.Sprintf("The last check of %s failed, so these specs are a cached copy, last confirmed %s ago: %s.",
			source, age(now.Sub(served.CheckedAt)), strings.TrimSuffix(record.Failure, "."))
	}
	return sentences(lost, recovered, failed, record.Notice)
}

// maxNamed is how many files a warning names, since it is repeated in every reply.
const maxNamed = 3

// leftOutOf counts what is not served, and says where it is.
func leftOutOf(snapshot *registry.Snapshot) string {
	var parts []string
	health := snapshot.Health()
	if health.LeftOutFiles > 0 {
		parts = append(parts, english.Count(health.LeftOutFiles, "spec file"))
	}
	if health.LeftOutCases > 0 {
		parts = append(parts, english.Count(health.LeftOutCases, "test case"))
	}
	if len(parts) == 0 {
		return ""
	}
	// If the list is damaged, the counts still stand.
	lost, _ := snapshot.LeftOut()
	return strings.Join(parts, " and ") + " could not be read and had to be left out" + placesOf(lost) + ". Run `ctc-mcp lint` to see why."
}

func placesOf(lost []spec.LeftOut) string {
	var names []string
	for _, each := range lost {
		name := terminal.Clean(each.Problem.File)
		if slices.Contains(names, name) {
			continue
		}
		if len(names) == maxNamed {
			return " (" + strings.Join(names, ", ") + " and more)"
		}
		names = append(names, name)
	}
	if len(names) == 0 {
		return ""
	}
	return " (" + strings.Join(names, ", ") + ")"
}

func age(d time.Duration) string {
	const day = 24 * time.Hour
	switch {
	case d < time.Minute:
		return "less than a minute"
	case d < time.Hour:
		return english.Count(int(d/time.Minute), "minute")
	case d < 2*day:
		return english.Count(int(d/time.Hour), "hour")
	}
	return english.Count(int(d/day), "day")
}

// sentences joins those that are not empty.
func sentences(all ...string) string {
	return strings.Join(slices.DeleteFunc(all, func(s string) bool { return s == "" }), " ")
}

func coverageWarnings(snapshot *registry.Snapshot) ([]problem.Problem, error) {
	if snapshot.Health().Problems == 0 {
		return nil, nil
	}
	problems, err := snapshot.Problems()
	// The clone lets go of the other problems, which may be many.
	return slices.Clone(slices.DeleteFunc(problems, func(p problem.Problem) bool { return !specfile.AffectsCoverage(p) })), err
}
