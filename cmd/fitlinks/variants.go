package main

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"ctc-mcp/internal/registry"
	"ctc-mcp/internal/spec"
)

// asLabelled names the variant that has all of an app's tests and cases.
const asLabelled = "as labelled"

// labelledTest is a test with the id of its case, or with none.
type labelledTest struct {
	registry.TestText
	id string
}

// variant is one set of tests and cases.
type variant struct {
	name  string
	tests []labelledTest
	cases []spec.Case
}

// variantsOf makes, from one app's labels, the other situations that the weights must serve.
func variantsOf(tests []labelledTest, cases, unrelated []spec.Case) []variant {
	random := rand.New(rand.NewPCG(1, uint64(len(tests))))
	bare := slices.Clone(cases)
	for i := range bare {
		bare[i].Given, bare[i].When, bare[i].Then, bare[i].TestType = nil, nil, nil, ""
	}
	named, nameOnly := slices.Clone(tests), slices.Clone(tests)
	for i, test := range tests {
		if at := slices.IndexFunc(cases, func(c spec.Case) bool { return c.ID == test.id }); at >= 0 && random.IntN(2) == 0 {
			named[i].Name, named[i].DisplayName = cases[at].Description, ""
			nameOnly[i] = named[i]
		}
		nameOnly[i].Body = ""
	}
	variants := []variant{
		{asLabelled, tests, cases},
		{"titles only", tests, bare},
		{"half named after their case", named, cases},
		{"the same with no bodies", nameOnly, cases},
		// A case whose test is gone still has that test's neighbours, which are the hardest to reject.
		{"half the true tests gone", keep(tests, func(t labelledTest) bool { return t.id == "" || random.IntN(2) == 0 }), cases},
	}
	if len(unrelated) > 0 {
		variants = append(variants, variant{"among unrelated cases", tests, slices.Concat(cases, unrelated)})
	}
	for size := 1; size <= 16; size++ {
		variants = append(variants, variant{fmt.Sprint("a few tests ", size), fewOf(tests, (size+1)/2, random), cases})
	}
	for size := 1; size <= 4; size++ {
		at := random.Perm(len(cases))
		var few []spec.Case
		for _, i := range at[:min(size*size/2+1, len(at))] {
			few = append(few, cases[i])
		}
		variants = append(variants, variant{fmt.Sprint("a few cases ", size), tests, few})
	}
	if len(unrelated) > 0 {
		variants = append(variants, variant{"only unrelated cases", fewOf(tests, 60, random), unrelated})
	}
	return slices.Concat(variants, smallApps(tests, cases, random), singleFiles(tests, cases, random))
}

// singleFiles gives a true test and up to three others of its file, which share its class's words but have no case.
func singleFiles(tests []labelledTest, cases []spec.Case, random *rand.Rand) (variants []variant) {
	for _, linked := range keep(tests, func(t labelledTest) bool { return t.id != "" }) {
		others := keep(tests, func(t labelledTest) bool { return t.File == linked.File && t.id == "" })
		if len(others) > 0 {
			random.Shuffle(len(others), func(i, j int) { others[i], others[j] = others[j], others[i] })
			few := slices.Concat(others[:min(len(others), 1+random.IntN(3))], []labelledTest{linked})
			variants = append(variants, variant{fmt.Sprint("part of one file ", len(variants)+1), few, cases})
		}
	}
	return variants
}

// fewOf picks about n tests, a third of them with a case if there are others.
func fewOf(tests []labelledTest, n int, random *rand.Rand) []labelledTest {
	linked := len(keep(tests, func(t labelledTest) bool { return t.id != "" }))
	return keep(tests, func(t labelledTest) bool {
		if t.id != "" {
			return random.IntN(3*linked) < n
		}
		return random.IntN(3*(len(tests)-linked)) < 2*n
	})
}

// smallApps deals out the files that have a true link, each part with its own cases and some that have no test.
func smallApps(tests []labelledTest, cases []spec.Case, random *rand.Rand) (variants []variant) {
	const count = 4
	parts, ids := map[string]int{}, map[string]int{}
	for _, test := range tests {
		if _, seen := parts[test.File]; test.id != "" {
			if !seen {
				parts[test.File] = 1 + random.IntN(count)
			}
			ids[test.id] = parts[test.File]
		}
	}
	for part := 1; part <= count; part++ {
		variants = append(variants, variant{
			fmt.Sprint("small app ", part),
			keep(tests, func(t labelledTest) bool { return parts[t.File] == part && (t.id != "" || random.IntN(part*part) == 0) }),
			keep(cases, func(c spec.Case) bool { return ids[c.ID] == part || (ids[c.ID] == 0 && random.IntN(count) == 0) }),
		})
	}
	return variants
}

func keep[T any](items []T, wanted func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !wanted(item) })
}
