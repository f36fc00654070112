package runcmd

import (
	"io/fs"
	"path"
	"regexp"
	"strings"

	"ctc-mcp/internal/buildsys"
	"ctc-mcp/internal/platform"
)

// swiftJob is one Swift package.
type swiftJob struct {
	dir string
	// modules gives the module of each file.
	modules map[string]string
	filters filters
}

func (p *planner) swiftJob(target *buildsys.Target, test instance) job {
	found := p.jobFor(&swiftJob{dir: target.Container, modules: map[string]string{}, filters: filters{}}, "swift", target.Container)
	found.(*swiftJob).modules[test.File] = target.Module
	return found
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
func (j *swiftJob) add(test instance, wholeClass bool) bool {
	filter := "^" + regexp.QuoteMeta(j.modules[test.File]) + `\.`
	if test.Class != "" {
		for name := range strings.SplitSeq(test.Class, ".") {
			filter += regexp.QuoteMeta(swiftName(name)) + "/"
		}
	}
	switch wholeClass = test.Class != "" && (wholeClass || test.Leaf); {
	case wholeClass:
	case test.SwiftTesting:
		filter += regexp.QuoteMeta(swiftName(test.Name) + "(" + test.Labels + ")")
	default:
		filter += regexp.QuoteMeta(test.Name) + "$"
	}
	j.filters[filter] = true
	return wholeClass
}

func (j *swiftJob) command() Command {
	// Without --parallel, XCTest's results are not written. Swift Testing's go to a second file beside them.
	argv := []string{"swift", "test", "--parallel", "--xunit-output", ".build/ctc-results.xml"}
	for _, filter := range j.filters.sorted() {
		argv = append(argv, "--filter", filter)
	}
	return Command{Dir: j.dir, Platform: platform.IOS, Argv: argv, Results: path.Join(j.dir, ".build/ctc-results*.xml")}
}
