// Package repo finds the repositories that hold tests, and reads what they say about themselves.
package repo

import (
	"time"

	"ctc-mcp/internal/platform"
)

// Root is one scanned repository.
type Root struct {
	// Name is unique among the roots of one run.
	Name   string `json:"name"`
	Commit string `json:"commit,omitempty"`
	// CommittedAt is when Commit was made, if that is known.
	CommittedAt time.Time `json:"committedAt,omitzero"`
	// URL is the project's web address, with no credentials.
	URL string `json:"url,omitempty"`
	// Prefix is the root's folder within its git repository, with slashes; empty at the top.
	// A file's page is at URL, under Prefix.
	Prefix string `json:"prefix,omitempty"`
	// Partial says that only some of the root was scanned, so gaps may be false.
	Partial  bool     `json:"partial"`
	Settings Settings `json:"settings"`

	// Dir is absolute, with symbolic links resolved. It is empty for a root read from a report.
	Dir string `json:"-"`
	// InGit says that it lies in a git checkout.
	InGit bool `json:"-"`
	// Paths are the folders or files to scan, from Dir, with slashes; "." is all of it.
	Paths []string `json:"-"`
	// Nested are the folders, from Dir, that are roots of their own and so no part of this one.
	Nested []string `json:"-"`
	// Incidental says that nobody claimed tests for it: it was met below a scanned folder, or is what
	// is left of one that holds other roots. If it has no tests, that is no mistake.
	Incidental bool `json:"-"`
}

// Settings is a root's .ctc.json.
type Settings struct {
	Platforms []platform.Platform `json:"platforms,omitempty"`
	Teams     []string            `json:"teams,omitempty"`
	Markers   []string            `json:"markers,omitempty"`
	Exclude   []string            `json:"exclude,omitempty"`
	Waivers   []Waiver            `json:"waivers,omitempty"`
	// Run changes no figure, so reports leave it out.
	Run RunSettings `json:"-"`
}

// Waiver excuses a case from coverage.
type Waiver struct {
	ID string `json:"id"`
	// Platform is empty for all of the root's platforms.
	Platform platform.Platform `json:"platform,omitempty"`
	Reason   string            `json:"reason"`
	// Until is the last day that it holds, as YYYY-MM-DD; empty for good.
	Until string `json:"until,omitempty"`
}
