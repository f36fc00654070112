package main

import (
	"flag"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
)

// fewestCases still gives an app with tests in all three languages.
const fewestCases = 20

type options struct {
	sizes          []int
	parts          []part
	appCases, runs int
	seed           uint64
	data           string
}

func parseOptions(args []string, usage io.Writer) (options, error) {
	var o options
	var names []string
	for _, p := range allParts() {
		names = append(names, p.name)
	}
	flags := flag.NewFlagSet("bench", flag.ContinueOnError)
	flags.SetOutput(usage)
	sizes := flags.String("sizes", "1000,10000,100000", "numbers of cases, with commas between")
	parts := flags.String("parts", strings.Join(names, ","), "what to measure, with commas between")
	flags.IntVar(&o.appCases, "app-cases", 10_000, "cases of the coverage part; its app has 0.6 files and 1.4 markers for each")
	flags.IntVar(&o.runs, "runs", 5, "runs of each command; a start-up is run eight times as often")
	flags.Uint64Var(&o.seed, "seed", 1, "seed of the generated data")
	flags.StringVar(&o.data, "data", "", "keep the binaries, data and caches in this `folder` (default: a temporary one)")
	if err := flags.Parse(args); err != nil {
		return o, err
	}
	if flags.NArg() > 0 {
		return o, fmt.Errorf("%q is no flag; see -help", flags.Arg(0))
	}
	if o.runs < 1 || o.appCases < fewestCases {
		return o, fmt.Errorf("there is too little to measure; give -runs 1 or more, and -app-cases %d or more", fewestCases)
	}
	for text := range strings.SplitSeq(*sizes, ",") {
		size, err := strconv.Atoi(text)
		if err != nil || size < fewestCases {
			return o, fmt.Errorf("-sizes holds %q; give whole numbers of %d or more, such as 1000,10000", text, fewestCases)
		}
		o.sizes = append(o.sizes, size)
	}
	slices.Sort(o.sizes)
	for name := range strings.SplitSeq(*parts, ",") {
		i := slices.Index(names, name)
		if i < 0 {
			return o, fmt.Errorf("-parts holds %q, which is no part; give some of %s", name, strings.Join(names, ","))
		}
		o.parts = append(o.parts, allParts()[i])
	}
	return o, nil
}
