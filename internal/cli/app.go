// Package cli is the command-line adapter: one thin file for each command. Errors become exit codes here.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"ctc-mcp/internal/config"
	"ctc-mcp/internal/service"
	"ctc-mcp/internal/specstore"
	"ctc-mcp/internal/terminal"
)

// The exit codes.
const (
	exitDone        = 0
	exitNo          = 1
	exitBadInput    = 2
	exitNoSpecs     = 3
	exitInterrupted = 130
)

// errNo ends a command whose answer, already printed, is no.
var errNo = errors.New("the answer is no")

// app is what all commands share.
type app struct {
	flags          config.Flags
	json           bool
	stdin          io.Reader
	stdout, stderr io.Writer
}

// Main runs the command line, and gives the exit code.
func Main() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	// A second signal ends the process at once, whatever it is waiting for.
	context.AfterFunc(ctx, stop)
	a := &app{stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr}
	err := a.rootCommand().ExecuteContext(ctx)
	switch {
	case err == nil:
		return exitDone
	case errors.Is(err, errNo):
		return exitNo
	case ctx.Err() != nil:
		return exitInterrupted
	}
	if bad, ok := errors.AsType[*service.ArgumentError](err); ok {
		err = fmt.Errorf("%s: %w", flagFor(bad.Name), bad.Err)
	}
	a.printError(err.Error())
	if errors.As(err, new(*specstore.UnavailableError)) {
		return exitNoSpecs
	}
	return exitBadInput
}

func (a *app) printError(message string) {
	fmt.Fprintln(a.stderr, terminal.StyleFor(a.stderr).Bad("error:"), terminal.CleanLines(message))
}

func (a *app) warn(message string) {
	if message != "" {
		fmt.Fprintln(a.stderr, terminal.StyleFor(a.stderr).Warning("warning:"), terminal.Clean(message))
	}
}

// settings resolves the settings, and prints their warnings.
func (a *app) settings() (config.Settings, *slog.Logger, error) {
	settings, err := config.Load(a.flags, os.Getenv)
	for _, warning := range settings.Warnings {
		a.warn(warning)
	}
	return settings, slog.New(slog.NewTextHandler(a.stderr, &slog.HandlerOptions{Level: settings.LogLevel})), err
}

// ask puts one question to the service, showing progress on a terminal while the specs are fetched.
func ask[R any](a *app, cmd *cobra.Command, question func(context.Context, *service.Service) (R, error)) (R, error) {
	settings, log, err := a.settings()
	if err != nil {
		var none R
		return none, err
	}
	svc := service.New(settings, log)
	defer svc.Close()
	ctx := cmd.Context()
	if terminal.Is(a.stderr) {
		line := newProgressLine(a.stderr)
		defer line.erase()
		ctx = specstore.WithProgress(ctx, line.show)
	}
	return question(ctx, svc)
}
