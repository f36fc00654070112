package cli

import (
	"fmt"
	"io"
	"sync"
	"time"

	"ctc-mcp/internal/specstore"
	"ctc-mcp/internal/terminal"
)

const (
	eraseLine = "\r\x1b[K"
	// redrawInterval is also the delay before the first drawing, so that a quick answer shows none.
	redrawInterval = 150 * time.Millisecond
)

// progressLine is one line of a terminal that says what is being waited for.
// A progress-bar library would add its start-up cost to every server.
type progressLine struct {
	out   io.Writer
	mutex sync.Mutex
	last  time.Time
	drawn bool
}

func newProgressLine(out io.Writer) *progressLine { return &progressLine{out: out, last: time.Now()} }

func (l *progressLine) show(p specstore.Progress) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if time.Since(l.last) < redrawInterval {
		return
	}
	text := terminal.Clean(p.Message)
	if p.Total > 0 {
		text += fmt.Sprintf(" %d%%", 100*p.Done/p.Total)
	}
	l.last, l.drawn = time.Now(), true
	fmt.Fprint(l.out, eraseLine, text)
}

func (l *progressLine) erase() {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.drawn {
		fmt.Fprint(l.out, eraseLine)
	}
}
