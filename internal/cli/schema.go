package cli

import (
	"github.com/spf13/cobra"

	"ctc-mcp/internal/specfile"
)

func (a *app) schemaCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "schema",
		Short: "Print the JSON Schema of a spec file, for editors",
		Long: "Print the JSON Schema of a spec file. Save it in the specs' repository, and start each spec file with:\n\n" +
			"  # yaml-language-server: $schema=../spec.schema.json",
		Example: examples("schema > specs/spec.schema.json"),
		Args:    exactly(),
		RunE: func(*cobra.Command, []string) error {
			_, err := a.stdout.Write(specfile.Schema())
			return err
		},
	}
}
