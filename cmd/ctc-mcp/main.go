// Command ctc-mcp joins test-case specs to the Android and iOS tests that implement them,
// as an MCP server and as a command line.
package main

import (
	"os"

	"ctc-mcp/internal/cli"
)

func main() { os.Exit(cli.Main()) }
