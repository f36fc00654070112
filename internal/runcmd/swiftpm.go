package runcmd

import (
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"strings"
	"sync"

	"ctc-mcp/internal/buildsys"
	"ctc-mcp/internal/platform"
)

// swiftJob is one Swift package.
type swiftJob struct {
	dir     string
	filters filters
}

var packageName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\bPackage\(\s*name:\s*"([^"\\]+)"`) })

// packageRun gives the scheme that Xcode makes for all of a package, which has its tests.
func (p *planner) packageRun(target *buildsys.Target) (buildsys.Run, error) {
	manifest := readSource(p.files, path.Join(target.Container, "Package.swift"))
	name := packageName().FindStringSubmatch(manifest)
	switch libraries := strings.Count(manifest, ".library("); {
	case name != nil && libraries > 1:
		return buildsys.Run{Scheme: name[1] + "-Package", Container: target.Container}, nil
	case name != nil && libraries == 1 && !strings.Contains(manifest, ".executable"):
		return buildsys.Run{Scheme: name[1], Container: target.Container}, nil
	default:
		return buildsys.Run{}, fmt.Errorf("its package builds only for iOS, which swift test cannot do; "+
			"add %s to a shared scheme", target.Name)
	}
}

// needsIOS says that swift test, which builds for the Mac, cannot build a package.
func (p *planner) needsIOS(dir string) bool {
	needs, known := p.packagesNeedIOS[dir]
	if known {
		return needs
	}
	manifest := readSource(p.files, path.Join(dir, "Package.swift"))
	frameworks := []string{"import UIKit"}
	if strings.Contains(manifest, ".iOS(") && !strings.Contains(manifest, ".macOS(") {
		// With no version of macOS named, it builds for one that has neither.
		frameworks = append(frameworks, "import SwiftUI", "import Combine")
	}
	for _, folder := range []string{"Sources", "Tests"} {
		_ = fs.WalkDir(p.files, path.Join(dir, folder), func(file string, _ fs.DirEntry, _ error) error {
			if path.Ext(file) == ".swift" {
				unconditional, _, _ := strings.Cut(readSource(p.files, file), "#if ")
				needs = needs || mentionsAny(unconditional, frameworks...)
			}
			if needs {
				return fs.SkipAll
			}
			return nil
		})
	}
	p.packagesNeedIOS[dir] = needs
	return needs
}

// add writes a regular expression for Module.Class/test, which Swift Testing follows with the labels and the test's place.
func (j *swiftJob) add(target *buildsys.Target, test instance, wholeClass bool) {
	filter := "^" + regexp.QuoteMeta(target.Module) + `\.`
	if test.Class != "" {
		for name := range strings.SplitSeq(test.Class, ".") {
			filter += regexp.QuoteMeta(swiftName(name)) + "/"
		}
	}
	switch {
	case wholeClass:
	case test.SwiftTesting:
		filter += regexp.QuoteMeta(swiftName(test.Name) + "(" + test.Labels + ")")
	default:
		filter += regexp.QuoteMeta(test.Name) + "$"
	}
	j.filters[filter] = true
}

func (j *swiftJob) command() Command {
	// Without --parallel, XCTest's results are not written. Swift Testing's go to a second file beside them.
	argv := []string{"swift", "test", "--parallel", "--xunit-output", ".build/ctc-results.xml"}
	for _, filter := range j.filters.sorted() {
		argv = append(argv, "--filter", filter)
	}
	const results = ".build/ctc-results*.xml"
	// A run with tests of one framework would leave the other's earlier file.
	return Command{Dir: j.dir, Platform: platform.IOS, Argv: argv, Before: "rm -f " + results, Results: path.Join(j.dir, results)}
}
