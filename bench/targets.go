package main

import "time"

// targets are what the product promises at one number of cases. Zero is no promise.
type targets struct {
	// start is in first replies of the empty server, and loadGrowth in loads of a tenth of the cases.
	start, loadGrowth float64
	// searchLead is how many times faster than FTS5.
	searchLead   float64
	serverMemory int64
	// coverage is in runs of grep, and coverageGrowth in runs on a tenth of the files.
	coverage, coverageGrowth  float64
	coverageMemory, dashboard int64
}

// cachedCall is the limit for any tool at any size.
const cachedCall = 500 * time.Millisecond

func targetsAt(cases int) targets {
	return map[int]targets{
		10_000: {
			start: 1.6, searchLead: 10, serverMemory: 40 * megabyte,
			coverage: 2.5, coverageGrowth: 12, coverageMemory: 150 * megabyte, dashboard: 8 * megabyte,
		},
		100_000: {start: 3, searchLead: 10, serverMemory: 150 * megabyte, loadGrowth: 12},
	}[cases]
}
