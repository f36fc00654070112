package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"ctc-mcp/internal/textfile"
)

// expandHomeInPaths replaces a leading ~ in every argument and flag that the help calls a path, as a shell does not
// in --flag=~/x or within quotes. It changes args in place.
func expandHomeInPaths(cmd *cobra.Command, args []string) {
	isPath := func(placeholder string) bool {
		words := []string{"DIR", "FILE", "PATH", "REPORT"}
		return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(placeholder, word) })
	}
	expand := func(paths []string) []string {
		for i := range paths {
			paths[i] = textfile.ExpandHome(paths[i])
		}
		return paths
	}
	if isPath(cmd.Use) {
		expand(args)
	}
	cmd.Flags().Visit(func(flag *pflag.Flag) {
		if placeholder, _ := pflag.UnquoteUsage(flag); !isPath(placeholder) {
			return
		}
		// These flags take any text, so setting one cannot fail.
		if list, isList := flag.Value.(pflag.SliceValue); isList {
			_ = list.Replace(expand(list.GetSlice()))
		} else {
			_ = flag.Value.Set(textfile.ExpandHome(flag.Value.String()))
		}
	})
}
