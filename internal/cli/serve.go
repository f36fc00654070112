package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"ctc-mcp/internal/config"
	"ctc-mcp/internal/service"
	"ctc-mcp/internal/terminal"
	"ctc-mcp/internal/textfile"
	"ctc-mcp/internal/tools"
)

func (a *app) serveCommand() *cobra.Command {
	var address string
	var roots []string
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Run the MCP server (the default)",
		Long: "Run the MCP server on stdio, as editors do.\n" +
			"With --http it serves /mcp on a loopback address instead, to clients that send the httpToken setting as a bearer token.",
		Example: examples("serve --root ~/code/android-app", "serve --http 127.0.0.1:7341"),
		Args:    exactly(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			if cmd.Flags().Changed("http") && address == "" {
				return errors.New("--http has no address; give one such as 127.0.0.1:7341")
			}
			return a.serve(cmd.Context(), address, roots)
		},
	}
	cmd.Flags().StringVar(&address, "http", "", "serve HTTP on this loopback `ADDRESS`")
	cmd.Flags().StringArrayVar(&roots, "root", nil, "scan this `DIR` when a call names none (repeatable)")
	return cmd
}

func (a *app) serve(ctx context.Context, address string, roots []string) error {
	settings, log, err := a.settings()
	if err != nil && address != "" {
		return err
	}
	svc := service.New(settings, log)
	if err != nil {
		// An editor hides why a server did not start, but shows what its tools say.
		a.printError(err.Error())
		svc = service.Broken(err, log)
	}
	defer closeWithin(svc, time.Second)
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	server := tools.NewServer(svc, absoluteRoots(roots), log)
	if address != "" {
		return a.serveHTTP(ctx, server, svc, address, settings.HTTPToken)
	}
	if input, isFile := a.stdin.(*os.File); isFile && terminal.Is(input) {
		fmt.Fprintln(a.stderr, "ctc-mcp is waiting for an MCP client on stdin. "+
			"Press Ctrl-C, then try `ctc-mcp demo` or `ctc-mcp --help`.")
	}
	// A client that has gone is no crash.
	signal.Ignore(syscall.SIGPIPE)
	go svc.Watch(ctx)
	return server.ServeStdio(ctx, a.stdin, a.stdout)
}

func (a *app) serveHTTP(ctx context.Context, server *tools.Server, svc *service.Service, address string, token config.Secret) error {
	listener, err := tools.ListenOnLoopback(address)
	if err != nil {
		return err
	}
	defer listener.Close()
	if token == "" {
		return errors.New("--http needs a bearer token, or any program on this machine could read the specs; " +
			"set httpToken in config.json or CTC_HTTP_TOKEN; `ctc-mcp init --client android-studio --write` picks one")
	}
	fmt.Fprintf(a.stderr, "Serving http://%s%s\n", listener.Addr(), tools.HTTPPath)
	go svc.Watch(ctx)
	return server.ServeOn(ctx, listener, token)
}

// closeWithin does not let a stuck call delay the exit. The cache is written atomically, so nothing is lost.
func closeWithin(svc *service.Service, limit time.Duration) {
	closed := make(chan struct{})
	go func() {
		svc.Close()
		close(closed)
	}()
	select {
	case <-closed:
	case <-time.After(limit):
	}
}

// absoluteRoots drops a root that an editor left as ${...}, as settings do.
func absoluteRoots(roots []string) []string {
	var absolute []string
	for _, root := range roots {
		if full, err := filepath.Abs(textfile.ExpandHome(root)); err == nil && config.IsSet(root) {
			absolute = append(absolute, full)
		}
	}
	return absolute
}
