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
	if _, err := os.Stat(request.Dir); !errors.Is(err, fs.ErrNotExist) {
		if request.Dir, err = specstore.FindFolder(request.Dir); err != nil {
			return nil, err
		}
		request.Dir = fromWorkingDir(request.Dir)
	}
	var plan *importer.Plan
	if request.Write {
		err = importer.WithLock(request.Dir, func() error {
			if plan, err = planImport(ctx, inputs, request); err != nil {
				return err
			}
			return plan.Write(ctx, request.Progress)
		})
	} else {
		plan, err = planImport(ctx, inputs, request)
	}
	if err != nil {
		return nil, err
	}
	return &ImportReply{plan.Summary, request.Write, request.Dir, inputs.Exports, inputs.PassedOver}, nil
}

// planImport compares the exports with the specs folder, which may be missing or empty.
func planImport(ctx context.Context, inputs *importer.Inputs, request ImportRequest) (*importer.Plan, error) {
	specs := &spec.Set{}
	if _, err := os.Stat(request.Dir); !errors.Is(err, fs.ErrNotExist) {
		request.Progress("Reading the specs", 0, 0)
		if found, _, err := specstore.ReadFolder(ctx, request.Dir); err == nil {
			specs = found
		} else if !errors.Is(err, specstore.ErrNoSpecFile) {
			return nil, err
		}
	}
	return importer.NewPlan(ctx, inputs, specs, request.Options, request.Progress)
}
