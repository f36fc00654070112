package spec

import (
	"time"
)

// SourceKind says where specs come from.
type SourceKind string

// The kinds of source.
const (
	FromGitLab SourceKind = "gitlab"
	FromGit    SourceKind = "git"
	FromDir    SourceKind = "dir"
	FromDemo   SourceKind = "demo"
)

// Source tells the reader of a reply which copy of the specs it rests on.
type Source struct {
	Kind      SourceKind `json:"kind"`
	Ref       string     `json:"ref,omitempty"`
	Commit    string     `json:"commit,omitempty"`
	CheckedAt time.Time  `json:"checkedAt,omitzero"`
	Warning   string     `json:"warning,omitempty"`
}
