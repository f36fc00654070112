package spec

import (
	"ctc-mcp/internal/problem"
)

// Input is one file of a specs folder, not yet read.
type Input struct {
	// Path is relative to the specs folder, with slashes.
	Path string
	Size int64
	Read func() ([]byte, error)
}

// Set is everything that a specs folder holds.
type Set struct {
	// Files counts the spec files met, readable or not.
	Files int
	// Cases are in path order, and no two share an id.
	Cases    []Case
	Problems []problem.Problem
	LeftOut  []LeftOut
	// Glossary holds the team's groups of terms that mean the same, from .ctc/glossary.yaml.
	Glossary [][]string
	// Templates holds the team's skeletons by framework, from .ctc/templates.
	Templates map[string]string
}

// LeftOut is a file, or one case in it, that could not be served.
type LeftOut struct {
	// Problem is the first error that caused it. Its ID is the case's, when that is known.
	Problem   problem.Problem `json:"problem"`
	WholeFile bool            `json:"wholeFile,omitempty"`
	// Teams are those that the lost cases may belong to. When empty, it may be any.
	Teams []string `json:"teams,omitempty"`
}

// ReaderVersion is raised whenever the same bytes would read differently, so that stored indexes are rebuilt.
const ReaderVersion = 6
