package coverage

import "ctc-mcp/internal/platform"

func summarize(cases []Case, platforms []platform.Platform) Summary {
	s := newSummary(platforms)
	for i := range cases {
		s.add(&cases[i])
	}
	s.finish()
	return s
}

func newSummary(platforms []platform.Platform) Summary {
	var s Summary
	for _, p := range platforms {
		figures := &Figures{Statuses: map[Status]int{}}
		if p == platform.Android {
			s.Android = figures
		} else {
			s.IOS = figures
		}
	}
	return s
}

func (s *Summary) add(c *Case) {
	s.Android.addCell(&c.ByPlatform.Android)
	s.IOS.addCell(&c.ByPlatform.IOS)
	s.All.Total += oneIf(c.Counts())
	s.All.Covered += oneIf(c.Covered())
	s.All.Verified += oneIf(c.Verified())
	s.All.Failed += oneIf(c.Has(Failed))
	s.All.Waived += oneIf(c.Has(Waived))
	s.All.Stale += oneIf(c.Stale())
	s.All.Unpinned += oneIf(c.Unpinned())
	s.All.Flaky += oneIf(c.Flaky())
	s.All.NotRun += oneIf(c.NotRun())
}

// addCell does nothing for a platform that is not in the run, whose figures are nil.
func (f *Figures) addCell(cell *Cell) {
	if f == nil {
		return
	}
	f.Statuses[cell.Status]++
	f.Total += oneIf(cell.Status.Counts())
	f.Covered += oneIf(cell.Status.Covered())
	f.Verified += oneIf(cell.Verified())
	f.Failed += oneIf(cell.Status == Failed)
	f.Waived += oneIf(cell.Status == Waived)
	f.Stale += oneIf(cell.Stale)
	f.Unpinned += oneIf(cell.Unpinned)
	f.Flaky += oneIf(cell.Flaky)
	f.NotRun += oneIf(cell.NotRun)
}

func (s *Summary) finish() {
	for _, f := range []*Figures{s.Android, s.IOS, &s.All} {
		if f != nil {
			f.Percent = Percent(f.Covered, f.Total)
		}
	}
}

func parityOf(cases []Case, platforms []platform.Platform) *Parity {
	if len(platforms) < len(platform.All()) {
		return nil
	}
	counts := map[Condition]int{}
	for i := range cases {
		counts[cases[i].parity()]++
	}
	return &Parity{Both: counts[OnBoth], AndroidOnly: counts[OnAndroidOnly], IOSOnly: counts[OnIOSOnly], Neither: counts[OnNeither]}
}

// countUnlinked counts a test that runs on both platforms on each of them, but once in all.
func countUnlinked(summary *Summary, scopes []*scope) {
	counted, all := map[string]bool{}, 0
	for _, s := range scopes {
		unlinked := 0
		for name, root := range s.roots {
			count := root.Tests[s.platform]
			unlinked += count.Unlinked
			all += count.Unlinked - count.SharedUnlinked*oneIf(counted[name])
			counted[name] = true
		}
		summary.On(s.platform).UnlinkedTests = &unlinked
	}
	summary.All.UnlinkedTests = &all
}

func oneIf(yes bool) int {
	if yes {
		return 1
	}
	return 0
}
