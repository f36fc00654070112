// Package examples embeds the sample apps and their test results, so that the demo works from any folder.
package examples

import (
	"embed"
	"io/fs"
)

// The all: prefix brings in each app's .ctc.json.
//
//go:embed all:android all:ios results
var files embed.FS

// Files holds the folders android, ios and results.
func Files() fs.FS { return files }
