// Package demo holds the sample specs that --demo serves: a home-search app, as three teams would specify it.
package demo

import (
	"embed"
	"io/fs"
)

// The all: prefix brings in specs/.ctc, which embed would otherwise pass over for its dot.
//
//go:embed all:specs
var files embed.FS

// Specs is the sample specs folder.
func Specs() fs.FS {
	specs, err := fs.Sub(files, "specs")
	if err != nil {
		panic(err) // Only a malformed folder name can fail.
	}
	return specs
}
