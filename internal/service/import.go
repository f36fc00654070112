package service

import (
	"context"
	"errors"
	"io/fs"
	"os"

	"ctc-mcp/internal/importer"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/specstore"
)

// ImportRequest names exports, and the specs folder that their cases go to.
type ImportRequest struct {
	Paths []string
	importer.Options
	// Columns holds pairs of the form THEIRS=OURS.
	Columns  []string
	Write    bool
	Progress importer.Progress
}

// ImportReply is what an import did, or would do.
type ImportReply struct {
	importer.Summary
	Written    bool               `json:"written"`
	Dir        string             `json:"dir"`
	Exports    []*importer.Export `json:"exports"`
	PassedOver []string           `json:"passedOver,omitempty"`
}

// Import turns exports into spec files. It needs no settings and no cache.
func Import(ctx context.Context, request ImportRequest) (*ImportReply, error) {
	inputs, err := importer.ReadPaths(ctx, request.Paths, request.Columns, request.Progress)
	if err != nil {
		return nil, err
	}
	specs := &spec.Set{}
	if _, err := os.Stat(request.Dir); !errors.Is(err, fs.ErrNotExist) {
		request.Progress("Reading the specs", 0, 0)
		if specs, request.Dir, err = specstore.ReadFolder(ctx, request.Dir); err != nil {
			return nil, err
		}
		request.Dir = fromWorkingDir(request.Dir)
	}
	plan, err := importer.NewPlan(ctx, inputs, specs, request.Options, request.Progress)
	if err == nil && request.Write {
		err = plan.Write(ctx, request.Progress)
	}
	if err != nil {
		return nil, err
	}
	return &ImportReply{plan.Summary, request.Write, request.Dir, inputs.Exports, inputs.PassedOver}, nil
}
