package report

import (
	"bufio"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"encoding/json"
	"html"
	"io/fs"
	"strings"

	"ctc-mcp/internal/coverage"
)

//go:embed dashboard
var dashboardFiles embed.FS

// writeDashboard writes one HTML file that needs nothing else. Users' text enters it only as JSON,
// and the scripts put it on the page only as text nodes.
func writeDashboard(out *bufio.Writer, r *coverage.Report, d Details) error {
	// Marshal escapes <, > and &, so nothing in the data can close its script element.
	overview, err := json.Marshal(newOverview(r, d))
	if err != nil {
		return err
	}
	packed, err := pack(newDepth(r, d))
	if err != nil {
		return err
	}
	var plain strings.Builder
	if err := Text(&plain, r, TextOptions{}); err != nil {
		return err
	}
	page, style, script := joinFiles("page.html"), joinFiles("*.css"), `"use strict";`+"\n"+joinFiles("*.js")+"main();\n"
	// A Replacer makes one pass, so a slot's name inside the data stays as it is.
	_, err = strings.NewReplacer(
		"{{policy}}", contentPolicy(style, script),
		"{{style}}", style,
		"{{script}}", script,
		"{{plain}}", html.EscapeString(plain.String()),
		"{{overview}}", string(overview),
		"{{depth}}", packed,
	).WriteString(out, page)
	return err
}

// joinFiles joins the embedded files that match, in order of name.
func joinFiles(pattern string) string {
	// Neither call can fail: the patterns are constants, and the files are in the binary.
	names, _ := fs.Glob(dashboardFiles, "dashboard/"+pattern)
	var joined strings.Builder
	for _, name := range names {
		data, _ := dashboardFiles.ReadFile(name)
		joined.Write(data)
	}
	return joined.String()
}

// contentPolicy lets the page run its own style and script, and load or send nothing.
func contentPolicy(style, script string) string {
	hash := func(text string) string {
		sum := sha256.Sum256([]byte(text))
		return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
	}
	return "default-src 'none'; style-src " + hash(style) + "; script-src " + hash(script) +
		"; img-src data:; base-uri 'none'; form-action 'none'"
}

// pack gives JSON, gzipped, in base64: the densest form that a browser opens with no library.
func pack(data depth) (string, error) {
	var packed strings.Builder
	text := base64.NewEncoder(base64.StdEncoding, &packed)
	zipped := gzip.NewWriter(text)
	if err := json.NewEncoder(zipped).Encode(data); err != nil {
		return "", err
	}
	if err := zipped.Close(); err != nil {
		return "", err
	}
	err := text.Close()
	return packed.String(), err
}
