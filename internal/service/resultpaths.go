package service

import (
	"context"

	"ctc-mcp/internal/results"
)

// WithResults keeps those of several full paths or globs that find test results. If none does, it keeps one for an error to name.
func WithResults(ctx context.Context, patterns []string) []string {
	return results.InFolders(ctx, ".", patterns)
}
