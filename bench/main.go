// Command bench measures the real binary on generated data, checks its answers, and prints Markdown
// tables with each figure beside its target. docs/performance.md gives the method.
//
//	go run -C bench . [-sizes 1000,10000] [-parts search,coverage] [-data DIR]
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"runtime"
	"time"
)

// A part is one group of figures, as -parts names it.
type part struct {
	name    string
	measure func(*bench) (*table, error)
}

func allParts() []part {
	return []part{
		{"start", measureStart}, {"search", measureSearch}, {"load", measureLoad}, {"import", measureImport},
		{"tools", measureTools}, {"coverage", measureCoverage}, {"workspace", measureWorkspace},
	}
}

func main() {
	if err := run(os.Args[1:], os.Stdout, os.Stderr); err != nil && !errors.Is(err, flag.ErrHelp) {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(args []string, out, progress io.Writer) error {
	began := time.Now()
	o, err := parseOptions(args, progress)
	if err != nil {
		return err
	}
	if runtime.GOOS != "linux" {
		return errors.New("the benchmark reads memory figures from Linux; run it there, or in a container")
	}
	b, err := newBench(o, progress)
	if err != nil {
		return err
	}
	defer b.close()
	fmt.Fprintln(out, describeMachine())
	if err := b.build(); err != nil {
		return err
	}
	for _, p := range o.parts {
		fmt.Fprintf(progress, "Measuring %s\n", p.name)
		figures, err := p.measure(b)
		if err != nil {
			return fmt.Errorf("%s: %w", p.name, err)
		}
		figures.write(out)
	}
	fmt.Fprintf(out, "\nEvery answer was checked. The run took %s, with seed %d.\n", time.Since(began).Round(time.Second), o.seed)
	return nil
}
