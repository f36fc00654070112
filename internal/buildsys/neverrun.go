package buildsys

import (
	"io/fs"
	"path"
	"slices"
)

// InNoTarget says that it is certain that nothing compiles a file: a build file that was understood names it or takes
// the files beside it, none takes the file itself, and none that could was left unread.
func (x *Xcode) InNoTarget(file string) bool {
	if len(x.Targets(file)) > 0 {
		return false
	}
	key, neighbours := pathKey(file), x.neighbours(file)
	return slices.ContainsFunc(x.builds, func(b *buildFile) bool {
		return !b.incomplete && b.passesOver(key, neighbours) && !x.isIgnored(b.path)
	}) && x.knowsEveryTarget(file)
}

// neighbours gives the pathKeys of the source files in a file's folder.
func (x *Xcode) neighbours(file string) []string {
	var keys []string
	entries, _ := fs.ReadDir(x.root, path.Dir(file)) // with none, the file only stays active
	for _, entry := range entries {
		if ext := path.Ext(entry.Name()); ext == ".swift" || ext == ".m" || ext == ".mm" {
			keys = append(keys, pathKey(path.Join(path.Dir(file), entry.Name())))
		}
	}
	return keys
}

func (b *buildFile) passesOver(file string, neighbours []string) bool {
	return b.listed[file] || slices.ContainsFunc(b.targets, func(t *Target) bool {
		return t.Test && t.sources.excludes(file) || slices.ContainsFunc(neighbours, t.sources.contains)
	})
}

// knowsEveryTarget says that no target but those of [Xcode.Targets] can compile a file.
func (x *Xcode) knowsEveryTarget(file string) bool {
	key := pathKey(file)
	for _, b := range x.builds {
		// A project that git ignores is generated, and may be out of date.
		if isWithin(key, b.scope) && (b.incomplete || x.isIgnored(b.path)) {
			return false
		}
		// A symbolic link, or a path through a build variable, may lead to the file.
		for _, other := range b.compiled[path.Base(key)] {
			if other == "" {
				return false
			}
			if info, err := fs.Lstat(x.root, other); err == nil && info.Mode()&fs.ModeSymlink != 0 {
				return false
			}
		}
	}
	return true
}

// FilePlans is the test plans and schemes, as they bear on one file.
type FilePlans struct {
	xcode   *Xcode
	file    string
	targets []*Target
}

// Plans looks up a file's targets once, for all its tests.
func (x *Xcode) Plans(file string) FilePlans { return FilePlans{x, file, x.Targets(file)} }

// LeftOutBy lists the test plans and schemes that have a target of the file, if it is certain that they all leave out
// the test. Otherwise it gives nil.
func (p FilePlans) LeftOutBy(test TestID) []string {
	var files []string
	x := p.xcode
	for _, target := range p.targets {
		// swift test and pod lib lint obey no plan, and a library's tests run in the bundles that link it.
		if target.Kind != ProjectTarget || !target.Test {
			return nil
		}
		before := len(files)
		for _, s := range x.selections {
			if s.mayRun(target, test) {
				return nil
			}
			if s.has(target) {
				files = append(files, s.path)
			}
		}
		// Xcode makes a scheme by itself for a target that has none.
		if files = append(files[:before], slices.DeleteFunc(files[before:], x.isIgnored)...); len(files) == before {
			return nil
		}
	}
	if files == nil || !x.knowsEveryTarget(p.file) {
		return nil
	}
	slices.Sort(files)
	return slices.Compact(files)
}
