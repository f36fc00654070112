package specstore

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"slices"

	"ctc-mcp/internal/cache"
	"ctc-mcp/internal/spec"
)

// These two files are for people's scripts, and are never read back.
const (
	casesExport = "test_cases.json"
	teamsExport = "teams.json"
)

// exportsStamp says which copy the exports were written from, so that a sync that changes nothing need not write them.
const exportsStamp = "exports.stamp"

type exportedTeam struct {
	Name     string   `json:"name"`
	Total    int      `json:"total"`
	Features []string `json:"features"`
}

func (s *Store) hasExports() bool { return s.store.Has(casesExport) && s.store.Has(teamsExport) }

// export writes the current copy as JSON. No reply depends on that, so a failure is only logged.
func (s *Store) export(ctx context.Context) {
	if s.isHistorical() || s.store.Dir() == "" {
		return
	}
	record := s.slot.Record()
	if written, _ := s.store.ReadAll(exportsStamp); string(written) == s.stampOfExports(record) {
		return
	}
	err := s.withVersion(ctx, record, record.Version, outcome{}, toServe, func(c *Copy) error {
		teams := map[string]*exportedTeam{}
		if err := s.store.Write(casesExport, func(w io.Writer) error { return writeCases(ctx, w, c, teams) }); err != nil {
			return err
		}
		if err := s.store.Write(teamsExport, func(w io.Writer) error { return writeTeams(w, teams) }); err != nil {
			return err
		}
		return s.store.Write(exportsStamp, func(w io.Writer) error {
			_, err := io.WriteString(w, s.stampOfExports(record))
			return err
		})
	})
	if err != nil {
		s.log.Debug("The exports were not written.", "cause", err)
	}
}

func (s *Store) stampOfExports(record cache.Record) string {
	// A file that is missing has the zero stamp, which was never written down.
	cases, _ := cache.StampOf(filepath.Join(s.store.Dir(), casesExport))
	teams, _ := cache.StampOf(filepath.Join(s.store.Dir(), teamsExport))
	return fmt.Sprintln(indexName(record.Digest), record.Commit, record.ProjectURL, cases, teams)
}

// writeCases writes an array with one case on each line, and tallies the teams.
func writeCases(ctx context.Context, w io.Writer, c *Copy, teams map[string]*exportedTeam) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	_, err := io.WriteString(w, "[\n")
	separator := " "
	if err == nil {
		err = c.Each(func(each *spec.Case) error {
			tally(teams, each)
			linked := *each
			linked.URL = c.FileURL(each.File, each.Line)
			_, err := io.WriteString(w, separator)
			separator = ","
			return errors.Join(ctx.Err(), err, encoder.Encode(&linked))
		})
	}
	if err == nil {
		_, err = io.WriteString(w, "]\n")
	}
	return err
}

func tally(teams map[string]*exportedTeam, c *spec.Case) {
	team := teams[c.Team]
	if team == nil {
		team = &exportedTeam{Name: c.Team}
		teams[c.Team] = team
	}
	team.Total++
	if i, known := slices.BinarySearch(team.Features, c.Feature); !known {
		team.Features = slices.Insert(team.Features, i, c.Feature)
	}
}

func writeTeams(w io.Writer, teams map[string]*exportedTeam) error {
	sorted := make([]*exportedTeam, 0, len(teams))
	for _, name := range slices.Sorted(maps.Keys(teams)) {
		sorted = append(sorted, teams[name])
	}
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(sorted)
}
