// Command release builds ctc-mcp for every platform, packs it for npm, and checks what it packed.
// It publishes nothing. See docs/dev/releasing.md.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, os.Args[1:], os.Stdout)
	stop()
	if err != nil && !errors.Is(err, flag.ErrHelp) {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

// run makes a release of the checkout that holds the working directory. It writes nothing unless every check passes.
func run(ctx context.Context, args []string, out io.Writer) error {
	options, err := parseOptions(args, out)
	if err != nil {
		return err
	}
	if _, err := earlierRelease(options.out); err != nil {
		return err
	}
	source, err := findCheckout(ctx)
	if err != nil {
		return err
	}
	if options.version == "" {
		options.version = source.taggedVersion(ctx)
	}
	guard, err := newGuard(ctx, source, options)
	if err != nil {
		return err
	}
	notices, err := source.notices(ctx, options.targets)
	if err != nil {
		return err
	}

	files := []file{notices}
	var packages []npmPackage
	for _, target := range options.targets {
		fmt.Fprintln(out, "Building", target)
		binary, err := source.build(ctx, target, options)
		if err != nil {
			return err
		}
		files = append(files, file{name: target.fileName(options.version), data: binary, executable: true})
		packages = append(packages, platformPackage(options, target, binary, notices))
	}
	launcher, err := launcherPackage(options, source.root)
	if err != nil {
		return err
	}
	for _, pkg := range append(packages, launcher) {
		tarball, err := pkg.pack()
		if err != nil {
			return err
		}
		if err := guard.check(tarball); err != nil {
			return fmt.Errorf("nothing was written, since a check failed.\n%w", err)
		}
		files = append(files, tarball)
	}
	return writeRelease(options.out, files, out)
}
