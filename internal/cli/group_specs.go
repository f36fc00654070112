package cli

import "github.com/spf13/cobra"

// specCommands are those under the heading "Specs" of the help.
func (a *app) specCommands() []*cobra.Command {
	return []*cobra.Command{
		a.searchCommand(),
		a.getCommand(),
		a.templateCommand(),
		a.catalogCommand(),
		a.changesCommand(),
		a.syncCommand(),
		a.importCommand(),
		a.draftCommand(),
		a.lintCommand(),
		a.schemaCommand(),
	}
}
