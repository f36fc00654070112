package service

import (
	"errors"
	"fmt"
	"path"
	"slices"

	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/registry"
	"ctc-mcp/internal/spec"
)

var errMayBeUnreadable = errors.New("it may be in a spec that cannot be read: `ctc-mcp lint` lists those")

// blameUnreadable adds to the error of an unknown id or value that a spec which was left out may hold it.
func blameUnreadable(err error, leftOut []spec.LeftOut, teams []string) error {
	unknown := IsUnknownID(err) || errors.As(err, new(*registry.UnknownValueError))
	if unknown && slices.ContainsFunc(leftOut, func(left spec.LeftOut) bool { return coverage.MayBeOfTeams(left, teams) }) {
		return fmt.Errorf("%w; %w", err, errMayBeUnreadable)
	}
	return err
}

// hiddenBy gives the error that may be keeping a once-known case from being served, or nil.
// A broken file counts under any folder and ending, since it may have been moved as it broke.
func hiddenBy(leftOut []spec.LeftOut, c *spec.Case) *problem.Problem {
	stem := func(file string) string { return path.Base(file[:len(file)-len(path.Ext(file))]) }
	for i := range leftOut {
		lost := &leftOut[i]
		sameID := lost.Problem.ID != "" && spec.IDKey(lost.Problem.ID) == spec.IDKey(c.ID)
		sameFile := c.File != "" && lost.Problem.File == c.File && (lost.WholeFile || lost.Problem.ID == "")
		moved := c.File != "" && lost.WholeFile && stem(lost.Problem.File) == stem(c.File) &&
			(len(lost.Teams) == 0 || slices.Contains(lost.Teams, c.Team))
		if sameID || sameFile || moved {
			return &lost.Problem
		}
	}
	return nil
}
