package cli

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"ctc-mcp/internal/near"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// examples lays out command lines for the help.
func examples(lines ...string) string {
	for i, line := range lines {
		if !strings.Contains(line, "ctc-mcp ") {
			line = "ctc-mcp " + line
		}
		lines[i] = "  " + line
	}
	return strings.Join(lines, "\n")
}

// exactly accepts one argument for each name, and otherwise says which is missing or spare.
func exactly(names ...string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) < len(names):
			return fmt.Errorf("%s is missing; use: %s", names[len(args)], cmd.UseLine())
		case len(args) > len(names):
			return fmt.Errorf("the argument %q is one too many; use: %s", args[len(names)], cmd.UseLine())
		default:
			return nil
		}
	}
}

func explainFlagError(cmd *cobra.Command, err error) error {
	if unknown := (*pflag.NotExistError)(nil); errors.As(err, &unknown) {
		var names []string
		cmd.Flags().VisitAll(func(flag *pflag.Flag) { names = append(names, flag.Name) })
		typed := unknown.GetSpecifiedName()
		if meant, found := near.Typo(typed, names); found {
			return fmt.Errorf("%s has no flag --%s; use --%s", cmd.CommandPath(), typed, meant)
		}
	}
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		hints := map[string]string{"uint": "give a whole number, 0 or more", "bool": "give true or false, or the flag alone"}
		if hint, known := hints[invalid.GetFlag().Value.Type()]; known {
			return fmt.Errorf("--%s is %q; %s", invalid.GetFlag().Name, invalid.GetValue(), hint)
		}
	}
	return fmt.Errorf("%w; see `%s --help`", err, cmd.CommandPath())
}

// flagFor spells a tool's argument as a flag: groupBy is --group-by.
func flagFor(argument string) string {
	var flag strings.Builder
	for _, r := range argument {
		if unicode.IsUpper(r) {
			flag.WriteByte('-')
		}
		flag.WriteRune(unicode.ToLower(r))
	}
	return "--" + flag.String()
}
