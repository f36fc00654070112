package cli

import "github.com/spf13/cobra"

// testCommands are those under the heading "Tests" of the help.
func (a *app) testCommands() []*cobra.Command {
	return []*cobra.Command{
		a.coverageCommand(),
		a.affectedCommand(),
		a.selectCommand(),
		a.scanCommand(),
		a.unimplementedCommand(),
		a.suggestCommand(),
		a.linkCommand(),
		a.pinCommand(),
	}
}
