package main

import (
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"ctc-mcp/internal/textfile"
)

const (
	noticesFile = "THIRD-PARTY-NOTICES.txt"
	noticesHead = "The " + program + " binaries hold code from the projects below, unchanged, under these terms.\n" +
		"`go mod download PATH@VERSION` gets the source of each module.\n"
	// noticePattern takes LICENSE-MIT and LICENSE.txt, and leaves license.go.
	noticePattern = `(?i)^(licen[cs]e|copying|notice|patents)([-_][\w-]+)?(\.txt|\.md)?$`
)

// notices holds the terms of all code by others that is in any target's binary.
func (c checkout) notices(ctx context.Context, targets []target) (file, error) {
	modules, err := c.linkedModules(ctx, targets)
	if err != nil {
		return file{}, err
	}
	// Some distributions move Go's own licence out of its root. What it vendors from itself has the same.
	modules["The Go standard library"] = []string{c.goRoot, filepath.Join(c.goRoot, "src", "vendor", "golang.org", "x", "crypto")}
	text := []byte(noticesHead)
	for _, name := range slices.Sorted(maps.Keys(modules)) {
		terms, err := readTerms(modules[name])
		if err != nil {
			return file{}, err
		}
		if len(terms) == 0 {
			return file{}, fmt.Errorf("%s has no licence file, so its code may not be passed on; use a version that has one, or do without it", name)
		}
		text = fmt.Appendf(text, "\n%s\n%s\n%[1]s\n\n%[3]s", strings.Repeat("=", 80), name, strings.Join(terms, "\n"))
	}
	return file{name: noticesFile, data: text}, nil
}

// linkedModules maps each PATH@VERSION to its top folder and those of the packages used, which may have terms of their own.
func (c checkout) linkedModules(ctx context.Context, targets []target) (map[string][]string, error) {
	const format = "{{with .Module}}{{if not .Main}}{{.Path}}@{{.Version}}\t{{.Dir}}\t{{$.Dir}}{{end}}{{end}}"
	modules := map[string][]string{}
	for _, t := range targets {
		lines, err := c.listDependencies(ctx, t, format)
		if err != nil {
			return nil, err
		}
		for _, line := range lines {
			fields := strings.Split(line, "\t")
			modules[fields[0]] = append(modules[fields[0]], fields[1:]...)
		}
	}
	return modules, nil
}

// readTerms gives each different text once.
func readTerms(folders []string) ([]string, error) {
	isNotice := regexp.MustCompile(noticePattern).MatchString
	var terms []string
	for _, folder := range slices.Compact(slices.Sorted(slices.Values(folders))) {
		entries, _ := os.ReadDir(folder) // The caller refuses a module with no terms at all.
		for _, entry := range entries {
			if entry.IsDir() || !isNotice(entry.Name()) {
				continue
			}
			data, err := os.ReadFile(filepath.Join(folder, entry.Name()))
			if err != nil {
				return nil, err
			}
			if text := strings.Trim(string(textfile.UnixLines(data)), "\n") + "\n"; !slices.Contains(terms, text) {
				terms = append(terms, text)
			}
		}
	}
	return terms, nil
}
