package cli

import (
	"github.com/spf13/cobra"

	"ctc-mcp/internal/version"
)

// The headings of the help.
const (
	groupSpecs = "specs"
	groupTests = "tests"
	groupSetup = "setup"
)

func (a *app) rootCommand() *cobra.Command {
	cobra.EnableCommandSorting = false
	// An editor may start the server on Windows, where cobra would take that for a double click.
	cobra.MousetrapHelpText = ""
	root := a.serveCommand()
	root.Use, root.Version, root.GroupID = "ctc-mcp", version.String(), ""
	root.Short = "Join test-case specs to the Android and iOS tests that implement them"
	root.Long = root.Short + ".\nWith no command, it is an MCP server on stdio.\n\n" +
		"Exit codes: 0 done; 1 the answer is no; 2 bad usage, settings or input; 3 the specs are unavailable."
	root.Example = examples("demo", "init --client cursor", `search "resend a failed message" --demo`,
		"coverage examples/android examples/ios --demo")
	root.Args, root.SilenceErrors, root.SilenceUsage = nil, true, true
	serve := a.serveCommand()
	root.PersistentPreRun = func(cmd *cobra.Command, args []string) {
		expandHomeInPaths(cmd, args)
		a.flags.Online = cmd.Flags().Changed("offline") && !a.flags.Offline
		if cmd == root || cmd == serve {
			putOffCollection(serverHeapMB)
		} else {
			putOffCollection(commandHeapMB)
		}
	}
	root.SetVersionTemplate("ctc-mcp {{.Version}}\n")
	root.SetFlagErrorFunc(explainFlagError)

	flags := root.PersistentFlags()
	flags.StringVar(&a.flags.SpecsDir, "specs", "", "read specs from this local `DIR`")
	flags.BoolVar(&a.flags.Demo, "demo", false, "use the embedded sample specs")
	flags.StringVar(&a.flags.Ref, "ref", "", "read this branch, tag or commit (`REF`)")
	flags.BoolVar(&a.flags.Offline, "offline", false, "open no connection")
	flags.StringVar(&a.flags.ConfigFile, "config", "", "read settings from this `FILE`")
	flags.BoolVar(&a.json, "json", false, "print JSON, as the matching tool does")

	addGroup(root, groupSpecs, "Specs:", a.specCommands()...)
	addGroup(root, groupTests, "Tests:", a.testCommands()...)
	addGroup(root, groupSetup, "Set-up:",
		a.demoCommand(),
		a.initCommand(),
		a.doctorCommand(),
		serve,
		a.versionCommand(),
		a.completionCommand(),
	)
	root.SetHelpCommandGroupID(groupSetup)
	root.InitDefaultHelpCmd()
	if help, _, err := root.Find([]string{"help"}); err == nil {
		// By itself, cobra takes help on an unknown command for a success.
		help.Args = func(_ *cobra.Command, args []string) error {
			_, _, err := root.Find(args)
			return err
		}
	}
	return root
}

func addGroup(root *cobra.Command, id, title string, commands ...*cobra.Command) {
	root.AddGroup(&cobra.Group{ID: id, Title: title})
	for _, command := range commands {
		command.GroupID = id
		root.AddCommand(command)
	}
}
