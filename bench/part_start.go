package main

import (
	"os"
	"path/filepath"
	"runtime"
	"time"

	"golang.org/x/sync/errgroup"
)

// startsPerRun makes up for a start being short, and so noisy.
const startsPerRun = 8

func measureStart(b *bench) (*table, error) {
	t := newTable("Spawn to first search reply, warm cache", "Cases", "Source", "ctc-mcp", "Empty server",
		"Stat walk", "Ratio, less the walk", "Target", "Found")
	t.note = "Medians. The empty server's figure ends at its reply to the handshake; ctc-mcp's goes on to the reply to a search."
	return t, b.eachSource(func(d *dataset, from source) error { return b.compareStarts(t, d, from) })
}

// compareStarts takes turns, so that a change in the machine's load falls on both servers.
func (b *bench) compareStarts(t *table, d *dataset, from source) error {
	var ours searches
	var empty, walks timings
	for i := range b.runs * startsPerRun {
		err := withSession(b.command(nil, b.binary("emptyserver")), func(s *session) error {
			empty = append(empty, s.greeted.Sub(s.spawned))
			return nil
		})
		if err != nil {
			return err
		}
		err = b.serve(from, func(s *session) error {
			query := d.queries[i%len(d.queries)]
			top, _, err := d.search(s, query)
			ours.add(s.replied.Sub(s.spawned), query, top)
			return err
		})
		if err != nil {
			return err
		}
		walk, err := statWalk(from.folder)
		if err != nil {
			return err
		}
		walks = append(walks, walk)
	}
	lag := ratio(ours.median()-walks.median(), empty.median())
	t.add(count(len(d.Cases)), from.name, duration(ours.median()), duration(empty.median()), duration(walks.median()),
		times(lag), atMost(lag, targetsAt(len(d.Cases)).start, times), ours.share())
	return ours.check()
}

// statWalk times what no server of a folder can avoid: listing each team's files and asking for their stamps, on all cores.
func statWalk(dir string) (time.Duration, error) {
	if dir == "" {
		return 0, nil
	}
	began := time.Now()
	teams, err := os.ReadDir(dir)
	if err != nil {
		return 0, err
	}
	var group errgroup.Group
	group.SetLimit(runtime.NumCPU())
	for _, team := range teams {
		group.Go(func() error { return statFiles(filepath.Join(dir, team.Name())) })
	}
	err = group.Wait()
	return time.Since(began), err
}

func statFiles(dir string) error {
	folder, err := os.Open(dir)
	if err != nil {
		return err
	}
	defer folder.Close()
	_, err = folder.Readdir(0)
	return err
}
