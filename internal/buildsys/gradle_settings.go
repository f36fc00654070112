package buildsys

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
)

// gradleBuild is the modules under one settings script.
type gradleBuild struct {
	*Gradle
	dir      string
	settings gradleScript
	// standalone says that there is no settings script in the root: the module is alone, or its build starts further up.
	standalone bool
	// paths gives the project's path for each folder that the settings name.
	paths map[string]string
	// computesIncludes says that the settings may include more, and computesPaths that a path may not follow its folder.
	computesIncludes, computesPaths bool

	logic *gradleLogic
}

// buildAround gives the build of the nearest settings script, or nil.
func (g *Gradle) buildAround(folder string) *gradleBuild {
	build, known := g.builds[folder]
	if known {
		return build
	}
	if file := g.firstFile(path.Join(folder, "settings.gradle")); file != "" {
		build = &gradleBuild{Gradle: g, dir: folder, paths: map[string]string{folder: ":"}}
		build.readSettings(file)
	} else if above := path.Dir(folder); above != folder {
		build = g.buildAround(above)
	}
	g.builds[folder] = build
	return build
}

var (
	gradleProjectDir = gradlePattern(`(?:project\(([^()]*)\)\s*)?\.\s*(?:projectDir\s*=|setProjectDir)([^=].*)`)
	gradleRename     = gradlePattern(`(\w+|\))\.name\s*=[^=]`)
)

func (b *gradleBuild) readSettings(file string) {
	b.settings = b.script(file)
	for _, call := range b.settings.calls("apply") {
		script := b.appliedScript(call, b.dir)
		b.settings += "\n" + script
		b.computesIncludes = b.computesIncludes || script == ""
	}
	folders := map[string]string{}
	for _, call := range b.settings.calls("include") {
		if !call.arguments.isLiteral() {
			b.computesIncludes = true
			continue
		}
		for _, name := range call.arguments.literals() {
			// Including :a:b includes :a too.
			for folder := range gradleFolders(strings.ReplaceAll(strings.TrimPrefix(name, ":"), ":", "/")) {
				if folder != "." {
					folders[":"+strings.ReplaceAll(folder, "/", ":")] = path.Join(b.dir, folder)
				}
			}
		}
	}
	for _, match := range gradleProjectDir().FindAllStringSubmatch(string(b.settings), -1) {
		name := gradleScript(match[1])
		if folder, _ := gradleScript(match[2]).filePath(); folder != "" && name.isLiteral() {
			folders[":"+strings.TrimPrefix(name.literal(), ":")] = path.Join(b.dir, folder)
		} else {
			b.computesPaths = true
		}
	}
	for _, match := range gradleRename().FindAllStringSubmatch(string(b.settings), -1) {
		b.computesPaths = b.computesPaths || match[1] != "rootProject"
	}
	for _, name := range slices.Sorted(maps.Keys(folders)) {
		b.paths[folders[name]] = name
	}
}

// appliedScript gives the script of `apply from: FILE` in a script of dir, if it lies in the root.
func (b *gradleBuild) appliedScript(call gradleCall, dir string) gradleScript {
	file, fromBuild := call.arguments.filePath()
	if !call.arguments.has("from") && !strings.HasPrefix(string(call.arguments), ".from") || file == "" {
		return ""
	}
	if fromBuild {
		dir = b.dir
	}
	return b.script(path.Join(dir, file))
}

func (b *gradleBuild) lists(dir string) bool { return b.paths[dir] != "" }

func (b *gradleBuild) projectPath(dir string) (name string, guessed bool, err error) {
	if b.standalone {
		return ":" + strings.ReplaceAll(strings.TrimPrefix(dir, "."), "/", ":"), true, nil
	}
	if b.lists(dir) {
		return b.paths[dir], b.computesPaths, nil
	}
	name = ":" + strings.ReplaceAll(strings.TrimPrefix(dir, b.dir+"/"), "/", ":")
	switch {
	case b.computesIncludes:
		return name, b.computesPaths, nil
	case b.computesPaths, len(b.paths) == 1 && b.settings.has("plugins"), path.Base(dir) == "buildSrc":
		// A plugin of the settings may include modules, and buildSrc is a build of its own.
		return name, true, nil
	default:
		return "", false, fmt.Errorf("the Gradle settings do not include %s, so no task runs its tests; include it there", dir)
	}
}

// sharedScript is what the build's top script configures for a module below it.
func (b *gradleBuild) sharedScript(project string) gradleScript {
	top := b.script(b.buildFile(b.dir))
	var shared gradleScript
	for _, call := range slices.Concat(top.blocks("subprojects"), top.blocks("allprojects"), top.blocks("project")) {
		if call.name != "project" || call.arguments.literal() == project {
			shared += "\n" + call.block
		}
	}
	return shared
}

// showsFlavors says whether any script at hand declares product flavors.
func (b *gradleBuild) showsFlavors() bool {
	dirs := slices.Collect(maps.Keys(b.paths))
	entries, _ := fs.ReadDir(b.fsys, b.dir)
	for _, entry := range entries {
		if entry.IsDir() {
			dirs = append(dirs, path.Join(b.dir, entry.Name()))
		}
	}
	return b.buildLogic().hasFlavors || slices.ContainsFunc(dirs, func(dir string) bool {
		script, _ := b.expand(b.script(b.buildFile(dir)), dir)
		return script.has("productFlavors")
	})
}
