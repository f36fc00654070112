package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/english"
	"ctc-mcp/internal/spec"
)

// readinessText is the answer to "can we ship?".
func readinessText(r *coverage.Report) string {
	reasons := r.Incomplete()
	if r.Summary.All.Total == 0 && r.Manual == nil {
		reasons = append(reasons, "no case counts")
	}
	switch {
	case r.Ready:
		return "Ready to release"
	case len(reasons) == 0:
		return "Not ready to release"
	default:
		return "Not ready to release: " + strings.Join(reasons, "; ")
	}
}

// obstacleTitle says what the cases of an obstacle have in common, to follow their number.
func obstacleTitle(r *coverage.Report, condition coverage.Condition) string {
	switch condition {
	case coverage.MayHaveFailed:
		return "may have failed"
	case coverage.IsManualFailed:
		return "failed a manual run"
	case coverage.Condition(coverage.Written):
		if r.Results == nil {
			return "with no result given"
		}
		return "not run"
	case coverage.IsPending:
		return "waiting for a manual run"
	case coverage.IsUncovered:
		return "with no working test"
	default:
		return string(condition)
	}
}

// obstacleLine is one kind of case that stands in the way.
type obstacleLine struct {
	count, title string
	// examples names its most urgent cases.
	examples string
}

// obstacleLines names no case if the reader has chosen which to list.
func obstacleLines(r *coverage.Report, paged bool) (lines []obstacleLine) {
	for _, obstacle := range r.Obstacles() {
		line := obstacleLine{count: strconv.Itoa(obstacle.Cases), title: obstacleTitle(r, obstacle.Condition)}
		if obstacle.Urgent > 0 {
			line.title += fmt.Sprintf(" (%d P1)", obstacle.Urgent)
		}
		if obstacle.Condition == coverage.IsFlaky {
			line.title += "; does not block"
		}
		if !paged && len(r.Selection) == 0 {
			line.examples = mostUrgent(r, obstacle)
		}
		lines = append(lines, line)
	}
	return lines
}

func mostUrgent(r *coverage.Report, obstacle coverage.Obstacle) string {
	const named = 3
	var cases []*coverage.Case
	for i := range r.Cases {
		if obstacle.Condition.Holds(&r.Cases[i]) {
			cases = append(cases, &r.Cases[i])
		}
	}
	slices.SortStableFunc(cases, func(a, b *coverage.Case) int { return spec.ComparePriorities(a.Priority, b.Priority) })
	var ids []string
	for _, c := range cases[:min(len(cases), named)] {
		ids = append(ids, english.Clip(c.ID, 60))
	}
	if len(cases) > named {
		ids = append(ids, "...")
	}
	return strings.Join(ids, ", ")
}
