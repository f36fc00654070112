package setup

import (
	"context"
	"os/exec"
	"time"

	"ctc-mcp/internal/config"
	"ctc-mcp/internal/english"
	"ctc-mcp/internal/tools"
)

// handshakeLimit is the shortest wait that a client is known to give a server.
const handshakeLimit = 10 * time.Second

// checkHandshake starts this program as an editor would.
func (d *doctor) checkHandshake(ctx context.Context) {
	const name, hint = "handshake", "Run `ctc-mcp serve` with CTC_LOG_LEVEL=debug to see why, and install it again if it does not start."
	ctx, cancel := context.WithTimeout(ctx, handshakeLimit)
	defer cancel()
	server, err := tools.Start(ctx, exec.CommandContext(ctx, d.machine.Executable, serveArguments(d.Flags)...))
	if err != nil {
		d.fail(name, "Started as %s, %v. %s", d.machine.Executable, err, hint)
		return
	}
	defer server.Close()
	names, err := server.ToolNames(ctx)
	if err != nil {
		d.fail(name, "The server did not list its tools: %v. %s", err, hint)
		return
	}
	d.pass(name, "%s %s answers over stdio, with %s.", server.ServerName, server.ServerVersion, english.Count(len(names), "tool"))
}

// serveArguments keep the server offline, since GitLab has checks of its own.
func serveArguments(flags config.Flags) []string {
	arguments := []string{"serve", "--offline", "--config=" + flags.ConfigFile, "--specs=" + flags.SpecsDir, "--ref=" + flags.Ref}
	if flags.Demo {
		arguments = append(arguments, "--demo")
	}
	return arguments
}
