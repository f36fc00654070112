package cli

import (
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"ctc-mcp/internal/registry"
	"ctc-mcp/internal/service"
	"ctc-mcp/internal/terminal"
)

func (a *app) completionCommand() *cobra.Command {
	shells := []string{"bash", "zsh", "fish", "powershell"}
	return &cobra.Command{
		Use:       "completion SHELL",
		Short:     "Print a script that completes commands, ids and filters",
		Long:      "Print a script for bash, zsh, fish or powershell that completes commands, flags, ids and filter values.",
		Example:   examples("source <(ctc-mcp completion zsh)", "completion fish > ~/.config/fish/completions/ctc-mcp.fish"),
		Args:      exactly("The SHELL"),
		ValidArgs: shells,
		RunE: func(cmd *cobra.Command, args []string) error {
			switch root := cmd.Root(); args[0] {
			case "bash":
				return root.GenBashCompletionV2(a.stdout, true)
			case "zsh":
				return root.GenZshCompletion(a.stdout)
			case "fish":
				return root.GenFishCompletion(a.stdout, true)
			case "powershell":
				return root.GenPowerShellCompletionWithDesc(a.stdout)
			default:
				return fmt.Errorf("there is no script for the shell %q; use one of: %s", args[0], strings.Join(shells, ", "))
			}
		},
	}
}

func (a *app) completeIDs(cmd *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	return a.complete(cmd, func(ctx context.Context, svc *service.Service) (service.Completions, error) {
		return svc.CompleteID(ctx, typed, service.NoLimit)
	})
}

func (a *app) completeValues(facet registry.Facet) cobra.CompletionFunc {
	return func(cmd *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
		last := startOfLastValue(typed)
		return a.complete(cmd, func(ctx context.Context, svc *service.Service) (service.Completions, error) {
			found, err := svc.CompleteValue(ctx, facet, typed[last:], service.NoLimit)
			for i, value := range found.Values {
				found.Values[i] = typed[:last] + value
			}
			return found, err
		})
	}
}

func completeWords[Word ~string](words []Word) cobra.CompletionFunc {
	return func(_ *cobra.Command, _ []string, typed string) (fitting []string, _ cobra.ShellCompDirective) {
		last := startOfLastValue(typed)
		for _, word := range words {
			if strings.HasPrefix(string(word), typed[last:]) {
				fitting = append(fitting, typed[:last]+string(word))
			}
		}
		return fitting, cobra.ShellCompDirectiveNoFileComp
	}
}

// startOfLastValue finds the one being typed, where a flag takes several with commas.
func startOfLastValue(typed string) int { return strings.LastIndex(typed, ",") + 1 }

// complete says nothing of failures, which would land in the middle of the user's line.
func (a *app) complete(
	cmd *cobra.Command, question func(context.Context, *service.Service) (service.Completions, error),
) ([]string, cobra.ShellCompDirective) {
	quiet := *a
	quiet.stderr = io.Discard
	found, _ := ask(&quiet, cmd, question)
	for i, value := range found.Values {
		found.Values[i] = terminal.Clean(value)
	}
	return found.Values, cobra.ShellCompDirectiveNoFileComp
}

func completeFlag(cmd *cobra.Command, name string, complete cobra.CompletionFunc) {
	if err := cmd.RegisterFlagCompletionFunc(name, complete); err != nil {
		panic(err) // The flag's name is misspelt in this package.
	}
}
