package coverage_test

import (
	"flag"
	"os"
	"testing"

	"ctc-mcp/internal/platform"
)

const android, ios = platform.Android, platform.IOS

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // The command line, parsed later, can still give another.
	os.Exit(m.Run())
}
