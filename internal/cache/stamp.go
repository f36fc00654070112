package cache

import (
	"errors"
	"io/fs"
	"os"
	"time"
)

// Stamp tells one state of a file from another without reading it.
type Stamp struct {
	Size int64
	// Modified and Changed are in nanoseconds. Changed also moves when a tool puts the old Modified back.
	Modified, Changed int64
	Inode             uint64
}

// Settled says whether any write after now must give another stamp. File systems round times,
// so a second write soon after the first may not.
func (s Stamp) Settled(now time.Time) bool {
	tick := 50 * time.Millisecond
	if s.Changed%int64(time.Second) == 0 {
		tick += 2 * time.Second
	}
	return now.Sub(time.Unix(0, s.Changed)).Abs() > tick
}

// OpenRegular opens a file for reading. It refuses a pipe or a device, on which a read could wait for ever.
func OpenRegular(path string) (*os.File, fs.FileInfo, error) {
	file, err := os.OpenFile(path, os.O_RDONLY|openWithoutWaiting, 0)
	if err != nil {
		return nil, nil, err
	}
	info, err := file.Stat()
	if err == nil && !info.Mode().IsRegular() {
		err = &fs.PathError{Op: "open", Path: path, Err: errors.New("not a regular file")}
	}
	if err != nil {
		_ = file.Close()
		return nil, nil, err
	}
	return file, info, nil
}
