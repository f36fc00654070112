package specfile

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/semaphore"

	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/spec"
)

// bytesInFlight bounds the text being parsed at once, since its nodes can take a hundred times as much.
// A larger file is parsed alone.
const bytesInFlight = 2 << 20

// Load reads the files of a specs folder, given in any order, on all cores. What is wrong with a file is
// in the set; the only errors are cancellation and the limits on all specs together.
func Load(ctx context.Context, inputs []spec.Input) (*spec.Set, error) {
	misnamed := slices.DeleteFunc(slices.Clone(inputs), func(in spec.Input) bool { return !MayBeMisnamed(in.Path) })
	inputs = slices.DeleteFunc(slices.Clone(inputs), func(in spec.Input) bool { return !Wanted(in.Path) })
	slices.SortFunc(inputs, func(a, b spec.Input) int { return strings.Compare(a.Path, b.Path) })
	if err := checkTotals(inputs); err != nil {
		return nil, err
	}
	results, err := readAll(ctx, inputs)
	if err != nil {
		return nil, err
	}
	set := &spec.Set{Templates: map[string]string{}}
	for i, result := range results {
		if roleOf(inputs[i].Path) == specFile {
			set.Files++
		}
		if result.template != nil {
			set.Templates[stem(inputs[i].Path)] = *result.template
		}
		set.Problems = append(set.Problems, result.problems...)
		set.LeftOut = append(set.LeftOut, result.leftOut...)
		set.Glossary = append(set.Glossary, result.glossary...)
	}
	setBuilder{set}.addCases(results)
	setBuilder{set}.warnOfTeamTypos(inputs, results)
	set.Problems = append(set.Problems, warnOfMisnamed(misnamed, inputs)...)
	problem.Sort(set.Problems)
	return set, nil
}

func checkTotals(inputs []spec.Input) error {
	const hint = "point ctc-mcp at a folder that holds only specs"
	if len(inputs) > MaxFiles {
		return fmt.Errorf("the specs folder holds %d YAML files, more than the limit of 200,000; %s", len(inputs), hint)
	}
	var total int64
	for _, in := range inputs {
		if in.Size <= MaxFileSize {
			total += in.Size
		}
	}
	if total > MaxTotalSize {
		return fmt.Errorf("the spec files are together larger than the limit of %d MiB; %s", MaxTotalSize>>20, hint)
	}
	return nil
}

func readAll(ctx context.Context, inputs []spec.Input) ([]fileResult, error) {
	results := make([]fileResult, len(inputs))
	room := semaphore.NewWeighted(bytesInFlight)
	var taken atomic.Int64
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), len(inputs)) {
		workers.Go(func() {
			for i := taken.Add(1) - 1; i < int64(len(inputs)); i = taken.Add(1) - 1 {
				weight := min(max(inputs[i].Size, 1), bytesInFlight)
				if room.Acquire(ctx, weight) != nil {
					return
				}
				results[i] = readFile(inputs[i])
				room.Release(weight)
			}
		})
	}
	workers.Wait()
	return results, ctx.Err()
}
