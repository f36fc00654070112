package filetree

import "time"

// coarsestClock is the longest that a file system may go on giving a changing file the same time: FAT's two seconds.
const coarsestClock = 2 * time.Second

// Stamp changes whenever a file's content does, once it has settled.
type Stamp struct {
	size, modified, changed int64
	inode                   uint64
}

// Stamp must be taken before the file is read. ok is false if it cannot be had.
func (f File) Stamp() (stamp Stamp, ok bool) { return stampOf(f.path) }

// Settled says that the stamp was old enough, at the time now, for any later edit to change it.
func (s Stamp) Settled(now time.Time) bool {
	newest, tick := max(s.modified, s.changed), 20*time.Millisecond
	if newest%int64(time.Millisecond*10) == 0 {
		tick = coarsestClock
	}
	return now.UnixNano()-newest > int64(tick)
}
