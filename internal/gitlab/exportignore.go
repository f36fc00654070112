package gitlab

import (
	"context"
	"errors"
	"path"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// risk is how likely it is that an export-ignore rule keeps spec files out of an archive.
type risk int

const (
	noRisk risk = iota
	// someRisk is a rule for every folder of some name, such as docs, which there may be among the specs.
	someRisk
	highRisk
)

// exportRisk reads a .gitattributes file. specs is the specs folder as seen from that file, or "" if the file is inside it.
func exportRisk(attributes, specs string) (worst risk) {
	for line := range strings.Lines(attributes) {
		fields := strings.Fields(line)
		if len(fields) < 2 || strings.HasPrefix(line, "#") || !slices.Contains(fields[1:], "export-ignore") {
			continue
		}
		if strings.HasPrefix(fields[0], "[attr]") || strings.HasPrefix(fields[0], `"`) {
			worst = max(worst, someRisk) // a macro, or a quoted pattern
			continue
		}
		worst = max(worst, patternRisk(strings.TrimSuffix(fields[0], "/"), specs))
	}
	return worst
}

func patternRisk(pattern, specs string) risk {
	name := path.Base(pattern)
	isYAML := slices.ContainsFunc([]string{".yaml", ".yml"}, func(ext string) bool {
		matches, _ := path.Match(strings.ToLower(path.Ext(name)), ext)
		return matches
	})
	switch anywhere := !strings.Contains(pattern, "/") || strings.HasPrefix(pattern, "**/"); {
	case strings.HasPrefix(name, "."), hasFileEnding(name) && !isYAML:
		return noRisk
	case specs == "", anywhere && isYAML && strings.ContainsAny(name, "*?["):
		return highRisk
	case anywhere:
		return someRisk
	}
	segments := strings.Split(strings.TrimPrefix(pattern, "/"), "/")
	for i, folder := range strings.Split(specs, "/") {
		if i == len(segments) || segments[i] == "**" {
			break
		}
		if matches, _ := path.Match(segments[i], folder); !matches {
			return noRisk
		}
	}
	return highRisk
}

// hasFileEnding tells "notes.md" from "shared" and "v1.2".
func hasFileEnding(name string) bool {
	ending := path.Ext(name)
	return len(ending) > 1 && unicode.IsLetter(rune(ending[1]))
}

// unlistedFiles stands for the files that a rule hides from a job token, which may not list them.
func unlistedFiles() File {
	return File{Path: ".gitattributes", Skipped: "An export-ignore rule keeps spec files out of GitLab's archive, " +
		"and a job token cannot fetch them another way. Remove the rule, or " + jobTokenHint + "."}
}

const mayBeUnlisted = "An export-ignore rule in .gitattributes may keep spec files out of GitLab's archive, " +
	"and a job token cannot check. Start the rule with a slash, or " + jobTokenHint + "."

// Omitted finds the spec files that an export-ignore rule above the folder kept out of a download, which cannot show that
// itself. downloaded holds its paths. It costs one request for most projects; with mustList, it always lists the files.
func (c *Client) Omitted(ctx context.Context, req Request, downloaded map[string]bool, mustList bool) (Download, error) {
	req = req.withDefaults()
	// A short list costs no more than the rules do, and is exact.
	if c.settings.JobToken || !mustList && len(downloaded) > pageSize/2 {
		switch found, err := c.riskAbove(ctx, req); {
		case err != nil || found == noRisk:
			return Download{}, err
		case c.settings.JobToken && found == highRisk:
			return Download{Files: []File{unlistedFiles()}}, nil
		case c.settings.JobToken:
			return Download{Warnings: []string{mayBeUnlisted}}, nil
		}
	}
	listed, blobs, err := c.listing(ctx, req)
	if err != nil {
		return Download{}, err
	}
	var omitted Download
	for _, each := range blobs {
		// The listing garbles a name that is not UTF-8.
		if name := listed.files[each.index].Path; req.Wanted(name) && !downloaded[name] && !strings.ContainsRune(name, utf8.RuneError) {
			omitted.Files = append(omitted.Files, File{
				Path: name, Skipped: "GitLab's archive leaves it out, so a sync misses it. Remove its export-ignore rule from .gitattributes.",
			})
		}
	}
	return omitted, nil
}

// riskAbove reads the .gitattributes of each folder above the specs.
func (c *Client) riskAbove(ctx context.Context, req Request) (worst risk, err error) {
	if req.Path == "" {
		return noRisk, nil
	}
	folders := strings.Split(req.Path, "/")
	for depth := range folders {
		data, err := c.FileAt(ctx, req.Commit, path.Join(path.Join(folders[:depth]...), ".gitattributes"), maxAttributes)
		if err != nil && !errors.Is(err, ErrNoFile) {
			return noRisk, err
		}
		worst = max(worst, exportRisk(string(data), path.Join(folders[depth:]...)))
	}
	return worst, nil
}
