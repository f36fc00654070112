package cli

import (
	"runtime"
	"runtime/debug"
)

// The heap sizes, in MB, at which garbage is first collected. Go's own 4 MB makes a server's first reply
// a tenth later, and a scan a fifth slower.
const serverHeapMB, commandHeapMB = 10, 80

// putOffCollection lets the heap reach that size before the next collection, and then restores the usual pace.
func putOffCollection(megabytes int) {
	const percentPerMB = 25
	usual := debug.SetGCPercent(megabytes * percentPerMB)
	runtime.AddCleanup(new([32]byte), func(percent int) { debug.SetGCPercent(percent) }, usual)
}
