package testmatch

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// frame matches a call in a JVM stack trace, for its class, function, file and line. A class loader may stand before them.
var frame = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?m)^\s*at (?:\S*/)?([^(/\n]+)\.([^.(\n]+)\((?:([^:)\n]+):(\d+))?`)
})

// thrower gives the candidate that a failure's stack trace runs through, if there is just one.
func (s *scope) thrower(candidates []*sourceTest, trace string) *sourceTest {
	var found []*sourceTest
	for _, call := range frame().FindAllStringSubmatch(trace, -1) {
		class, function, file := strings.Map(dotForNesting, call[1]), call[2], "/"+call[3]
		// A lambda is named after its function: lambda$sums$0 in Java, sums$lambda$0 in Kotlin.
		function, _, _ = strings.Cut(strings.TrimPrefix(function, "lambda$"), "$")
		for _, t := range s.exact[function] {
			if !t.Leaf && class == strings.TrimPrefix(t.Package+"."+t.Class, ".") && slices.Contains(candidates, t) {
				found = append(found, t)
			}
		}
		if !s.hasLeaves || !strings.HasPrefix(class, candidates[0].Package) {
			continue
		}
		// A leaf shows only by its lines, which may have moved since the run. So this never hands a failure to an unmarked test.
		line, _ := strconv.Atoi(call[4])
		for _, t := range candidates {
			if t.Line <= line && line <= t.EndLine && t.Leaf && t.Linked && strings.HasSuffix("/"+t.File, file) {
				found = append(found, t)
			}
		}
	}
	if len(slices.Compact(found)) != 1 {
		return nil
	}
	return found[0]
}
