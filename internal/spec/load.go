package spec

import (
	"context"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/textfile"
)

// Load reads the files of a specs folder.
func Load(ctx context.Context, inputs []Input) (*Set, error) {
	inputs = slices.SortedFunc(slices.Values(inputs), func(a, b Input) int { return strings.Compare(a.Path, b.Path) })
	set := &Set{Templates: map[string]string{}}
	seen := map[string]bool{}
	for _, in := range inputs {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		role := roleOf(in.Path)
		if role == ignoredFile {
			continue
		}
		if role == specFile {
			set.Files++
		}
		if err := set.add(in, role, seen); err != nil {
			p := problem.Problem{Kind: "unreadable", Severity: problem.Error, File: in.Path, Message: err.Error()}
			set.Problems = append(set.Problems, p)
			if role == specFile {
				set.LeftOut = append(set.LeftOut, LeftOut{Problem: p, WholeFile: true, Teams: []string{firstFolder(in.Path)}})
			}
		}
	}
	return set, nil
}

func (s *Set) add(in Input, role role, seen map[string]bool) error {
	if in.Size > MaxFileSize {
		return &yaml.TypeError{Errors: []string{"The file is over the limit of 8 MiB. Split it."}}
	}
	data, err := in.Read()
	if err != nil {
		return err
	}
	data, _ = textfile.Decode(data)
	if role == templateFile {
		s.Templates[stem(in.Path)] = string(data)
		return nil
	}
	if role == glossaryFile {
		return yaml.Unmarshal(data, &s.Glossary)
	}
	type fields struct {
		ID              string   `yaml:"id"`
		CollectionID    string   `yaml:"collectionId"`
		RequirementsURL string   `yaml:"requirementsUrl"`
		DesignURL       string   `yaml:"designUrl"`
		LastUpdated     string   `yaml:"lastUpdated"`
		TestType        TestType `yaml:"testType"`
		FormerIDs       []string `yaml:"formerIds"`

		Team, Feature, Description string
		Priority                   Priority
		Status                     Status
		Given, When, Then, Tags    []string
		Platforms                  []platform.Platform
	}
	var file struct {
		Defaults fields      `yaml:",inline"`
		Cases    []yaml.Node `yaml:"testCases"`
	}
	file.Defaults.Team, file.Defaults.Feature = firstFolder(in.Path), stem(in.Path)
	if err := yaml.Unmarshal(data, &file); err != nil {
		return err
	}
	for _, node := range file.Cases {
		f := file.Defaults
		if err := node.Decode(&f); err != nil {
			return err
		}
		c := Case{
			ID: f.ID, CollectionID: f.CollectionID, Team: f.Team, Feature: f.Feature, Description: f.Description, Priority: f.Priority,
			TestType: f.TestType, Given: f.Given, When: f.When, Then: f.Then, RequirementsURL: f.RequirementsURL, DesignURL: f.DesignURL,
			LastUpdated: f.LastUpdated, Platforms: f.Platforms, Tags: f.Tags, Status: f.Status, FormerIDs: f.FormerIDs, File: in.Path, Line: node.Line,
		}
		if c.CollectionID == "" {
			c.CollectionID = c.ID[:max(0, strings.LastIndex(c.ID, "-TC"))]
		}
		c.Revision = Revision(&c)
		if c.ID != "" && !seen[IDKey(c.ID)] {
			seen[IDKey(c.ID)] = true
			s.Cases = append(s.Cases, c)
		}
	}
	return nil
}
