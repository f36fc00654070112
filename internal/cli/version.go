package cli

import (
	"runtime"

	"github.com/spf13/cobra"

	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/version"
)

type versionReply struct {
	Version  string `json:"version"`
	Go       string `json:"go"`
	Platform string `json:"platform"`
}

func (a *app) versionCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "version",
		Short:   "Print the version",
		Example: examples("version", "version --json"),
		Args:    exactly(),
		RunE: func(*cobra.Command, []string) error {
			reply := versionReply{version.String(), runtime.Version(), runtime.GOOS + "/" + runtime.GOARCH}
			return show(a, reply, spec.Source{}, func(out *screen, reply versionReply) { out.line("ctc-mcp", reply.Version) })
		},
	}
}
