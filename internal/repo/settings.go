package repo

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/bmatcuk/doublestar/v4"

	"ctc-mcp/internal/jsonc"
	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/problem"
)

// SettingsFile is the name of a root's settings.
const SettingsFile = ".ctc.json"

const maxSettingsSize = 8 << 20

// typedSettings is Settings as people type it, each value with its line.
type typedSettings struct {
	Platforms []jsonc.Scalar `json:"platforms"`
	Teams     []jsonc.Scalar `json:"teams"`
	Markers   []jsonc.Scalar `json:"markers"`
	Exclude   []jsonc.Scalar `json:"exclude"`
	Waivers   []typedWaiver  `json:"waivers"`
	Run       typedRun       `json:"run"`
}

type typedWaiver struct {
	ID       jsonc.Scalar `json:"id"`
	Platform jsonc.Scalar `json:"platform"`
	Reason   jsonc.Scalar `json:"reason"`
	Until    jsonc.Scalar `json:"until"`
}

func (s Settings) expectTests() bool {
	return len(s.Platforms)+len(s.Teams)+len(s.Markers)+len(s.Waivers) > 0
}

// readSettings treats a wrong value as an error, since going on without it would give a wrong number.
func readSettings(file string) (Settings, []problem.Problem, error) {
	info, err := os.Stat(file)
	if errors.Is(err, fs.ErrNotExist) && !has(file, "") {
		return Settings{}, nil, nil
	}
	if err == nil && (!info.Mode().IsRegular() || info.Size() > maxSettingsSize) {
		return Settings{}, nil, fmt.Errorf("%s is not a plain file of at most 8 MiB; replace it with one, or remove it", file)
	}
	data, err := os.ReadFile(file)
	if err != nil {
		return Settings{}, nil, fmt.Errorf("cannot read a root's settings: %w; make the file readable", err)
	}
	return ParseSettings(file, data)
}

// ParseSettings reads the text of a .ctc.json. file is for messages.
func ParseSettings(file string, data []byte) (Settings, []problem.Problem, error) {
	var typed typedSettings
	warnings, err := jsonc.Decode(file, data, &typed)
	if err != nil {
		return Settings{}, nil, err
	}
	c := checker{file: file}
	settings := Settings{
		Platforms: each(&c, splitAtCommas(typed.Platforms), platform.Parse),
		Teams:     each(&c, typed.Teams, teamName),
		Markers:   each(&c, typed.Markers, MarkerName),
		Exclude:   each(&c, typed.Exclude, glob),
		Run:       c.run(typed.Run),
	}
	for i, waiver := range typed.Waivers {
		settings.Waivers = append(settings.Waivers, c.waiver(i+1, waiver))
	}
	return settings, warnings, errors.Join(c.errs...)
}

// checker collects all that is wrong in one file, so that one run shows it all.
type checker struct {
	file string
	errs []error
}

func (c *checker) report(line int, err error) {
	if err != nil {
		c.errs = append(c.errs, fmt.Errorf("%s: %w", problem.Problem{File: c.file, Line: line}.Place(), err))
	}
}

// each parses a list, and drops repeats.
func each[T comparable](c *checker, values []jsonc.Scalar, parse func(string) (T, error)) []T {
	var parsed []T
	for _, value := range values {
		item, err := parse(strings.TrimSpace(value.Text))
		c.report(value.Line, err)
		if !slices.Contains(parsed, item) {
			parsed = append(parsed, item)
		}
	}
	return parsed
}

func splitAtCommas(values []jsonc.Scalar) []jsonc.Scalar {
	var split []jsonc.Scalar
	for _, value := range values {
		for part := range strings.SplitSeq(value.Text, ",") {
			split = append(split, jsonc.Scalar{Text: part, Line: value.Line})
		}
	}
	return split
}

func teamName(name string) (string, error) {
	if name == "" {
		return "", errors.New("a team's name is empty; name it, or remove it")
	}
	return name, nil
}

// MarkerName is the simple name of a marker, which people also give as @AllureId or io.qameta.allure.AllureId.
func MarkerName(given string) (string, error) {
	name := strings.TrimPrefix(strings.TrimSpace(given), "@")
	name = name[strings.LastIndexByte(name, '.')+1:]
	illegal := func(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	switch {
	case name == "" || strings.ContainsFunc(name, illegal):
		return "", fmt.Errorf("%q cannot be a marker's name; use one word of letters, digits and _, such as TestCaseId", given)
	case name == "SpecRevision":
		return "", fmt.Errorf("%q is the name of a pin, so it cannot be a marker's; "+
			"use the name that holds the ids, such as TestCaseId", given)
	}
	return name, nil
}

// glob accepts the forms that people carry over from .gitignore and from Windows.
func glob(given string) (string, error) {
	pattern := strings.TrimPrefix(path.Clean(strings.ReplaceAll(given, `\`, "/")), "/")
	switch {
	case pattern == "." || pattern == "" || pattern == ".." || strings.HasPrefix(pattern, "../"):
		return "", fmt.Errorf("exclude holds %q, which names nothing inside the root; "+
			"give a glob from the root, such as samples/**", given)
	case strings.HasPrefix(pattern, "!"):
		return "", fmt.Errorf("exclude holds %q, but a glob cannot be negated; list only what to leave out", given)
	case !doublestar.ValidatePattern(pattern):
		return "", fmt.Errorf("exclude holds %q, in which a bracket or brace is not closed; close it, as in {samples,demos}/**", given)
	}
	return pattern, nil
}

func (c *checker) waiver(number int, typed typedWaiver) Waiver {
	waiver := Waiver{ID: strings.TrimSpace(typed.ID.Text), Reason: strings.TrimSpace(typed.Reason.Text)}
	switch {
	case waiver.ID == "":
		c.report(max(typed.ID.Line, typed.Reason.Line), fmt.Errorf(`waiver %d has no id; add "id", naming the case`, number))
	case waiver.Reason == "" || typed.Reason.IsBool:
		c.report(typed.ID.Line,
			fmt.Errorf(`the waiver of %s has no reason; add "reason", saying why the case needs no test`, waiver.ID))
	}
	var err error
	if strings.TrimSpace(typed.Platform.Text) != "" {
		waiver.Platform, err = platform.Parse(typed.Platform.Text)
		c.report(typed.Platform.Line, err)
	}
	if strings.TrimSpace(typed.Until.Text) != "" {
		waiver.Until, err = lastDay(typed.Until.Text)
		c.report(typed.Until.Line, err)
	}
	return waiver
}
