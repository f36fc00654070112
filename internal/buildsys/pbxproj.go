package buildsys

import (
	"io/fs"
	"path"
	"slices"
	"strings"
)

const projectFileName = "project.pbxproj"

// projectReader reads one project.pbxproj.
type projectReader struct {
	*buildFile
	objects pbxDict
	// sourceRoot is the folder that SOURCE_ROOT stands for.
	sourceRoot string
	// paths are those of groups and files, by id. One that depends on a build variable is empty.
	paths map[string]string
	// syncedGroups are the ids of the folders whose files need no entry.
	syncedGroups []string
}

func (x *Xcode) loadProject(folder string) {
	text, err := x.read(path.Join(folder, projectFileName))
	if err != nil {
		x.addUnread(path.Join(folder, projectFileName), ".")
		return
	}
	project := parsedProjects.get(folder, text)
	x.builds = append(x.builds, project)
	for _, subproject := range project.subprojects {
		x.noteIfMissing(subproject)
	}
}

func parseProject(folder string, text []byte) *buildFile {
	b := &buildFile{
		path: path.Join(folder, projectFileName), scope: pathKey(projectScope(path.Dir(folder), text, nil)),
		listed: map[string]bool{}, compiled: map[string][]string{},
	}
	top, err := decodePlist(text)
	objects := top.dict("objects")
	project := objects.dict(top.text("rootObject"))
	if b.incomplete = err != nil || objects.dict(project.text("mainGroup")) == nil; b.incomplete {
		return b
	}
	r := projectReader{
		buildFile: b, objects: objects, paths: map[string]string{}, sourceRoot: joinLiteral(path.Dir(folder), project.text("projectDirPath")),
	}
	r.locate(project.text("mainGroup"), r.sourceRoot, 0)
	for _, id := range project.list("targets") {
		r.addTarget(id, folder)
	}
	return b
}

// noteIfMissing takes a project that is referred to but absent, as in a sparse checkout, for one that was not read.
func (x *Xcode) noteIfMissing(project string) {
	if _, err := fs.Stat(x.root, project); err != nil && fs.ValidPath(project) {
		x.addUnread(path.Join(project, projectFileName), path.Dir(project))
	}
}

// joinLiteral joins two paths, unless one is unknown, absolute or has a build variable.
func joinLiteral(dir, name string) string {
	if dir == "" || path.IsAbs(name) || strings.Contains(name, "$(") || strings.Contains(name, "${") {
		return ""
	}
	return path.Join(dir, name)
}

// locate finds the paths of a group or file and of all below it.
func (r *projectReader) locate(id, parent string, depth int) {
	if _, seen := r.paths[id]; seen || depth > maxPlistDepth {
		return
	}
	object, file := r.objects.dict(id), ""
	switch object.text("sourceTree") {
	case "<group>", "":
		file = joinLiteral(parent, object.text("path"))
	case "SOURCE_ROOT":
		file = joinLiteral(r.sourceRoot, object.text("path"))
	}
	r.paths[id] = file
	switch {
	case object.text("isa") == "PBXFileSystemSynchronizedRootGroup":
		r.syncedGroups = append(r.syncedGroups, id)
	case path.Ext(file) == ".xcodeproj":
		r.subprojects = append(r.subprojects, file)
	case file != "":
		r.listed[pathKey(file)] = true
	}
	for _, child := range object.list("children") {
		r.locate(child, file, depth+1)
	}
}

func (r *projectReader) addTarget(id, container string) {
	object := r.objects.dict(id)
	if object == nil {
		r.incomplete = true
		return
	}
	sources := &pathSet{included: map[string]bool{}, excluded: map[string]bool{}}
	productType := object.text("productType")
	uiTest := strings.HasSuffix(productType, ".ui-testing")
	r.targets = append(r.targets, &Target{
		Kind: ProjectTarget, Name: object.text("name"), Module: r.module(object), Container: container,
		Test: uiTest || strings.HasSuffix(productType, "unit-test"), UITest: uiTest, id: id, sources: sources,
	})
	var sourcePhases []string
	for _, phaseID := range object.list("buildPhases") {
		if phase := r.objects.dict(phaseID); phase.text("isa") == "PBXSourcesBuildPhase" {
			sourcePhases = append(sourcePhases, phaseID)
			for _, entry := range phase.list("files") {
				r.addSource(r.objects.dict(entry).text("fileRef"), sources)
			}
		}
	}
	own := object.list("fileSystemSynchronizedGroups")
	for _, group := range own {
		r.locate(group, "", 0)
		r.include(r.paths[group], sources)
	}
	for _, group := range r.syncedGroups {
		for _, setID := range r.objects.dict(group).list("exceptions") {
			set := r.objects.dict(setID)
			ofTarget := set.text("target") == id
			if ofTarget || slices.Contains(sourcePhases, set.text("buildPhase")) {
				r.applyExceptions(set, r.paths[group], ofTarget && slices.Contains(own, group), sources)
			}
		}
	}
}

func (r *projectReader) addSource(id string, sources *pathSet) {
	r.locate(id, "", 0) // a file may be in no group
	file, base := r.paths[id], pathKey(path.Base(r.objects.dict(id).text("path")))
	r.compiled[base] = append(r.compiled[base], file)
	if file != "" && base != "." {
		sources.included[pathKey(file)] = true
	}
}

func (r *projectReader) include(file string, sources *pathSet) {
	if file == "" {
		r.incomplete, r.scope = true, "."
		return
	}
	sources.included[pathKey(file)] = true
}

// applyExceptions takes files out of a target that has their synchronized group, and puts them into one that does not.
func (r *projectReader) applyExceptions(set pbxDict, group string, hasGroup bool, sources *pathSet) {
	for _, name := range set.list("membershipExceptions") {
		file := joinLiteral(group, strings.TrimPrefix(name, "/"))
		switch {
		case !hasGroup:
			r.include(file, sources)
		case path.Ext(file) != "": // Xcode applies no exception to the files below a plain folder
			sources.excluded[pathKey(file)] = true
		}
	}
}

// module is the Swift module of a target, by the settings of its first configuration.
func (r *projectReader) module(target pbxDict) string {
	if configurations := r.objects.dict(target.text("buildConfigurationList")).list("buildConfigurations"); len(configurations) > 0 {
		settings := r.objects.dict(configurations[0]).dict("buildSettings")
		for _, key := range []string{"PRODUCT_MODULE_NAME", "PRODUCT_NAME"} {
			if name := settings.text(key); name != "" && !strings.Contains(name, "$") {
				return moduleName(name)
			}
		}
	}
	return moduleName(target.text("name"))
}

// pathSet is files and folders, less others. All are pathKeys.
type pathSet struct{ included, excluded map[string]bool }

func (s *pathSet) contains(file string) bool {
	return hasAncestor(s.included, file) && !s.excludes(file)
}
func (s *pathSet) excludes(file string) bool { return hasAncestor(s.excluded, file) }

// hasAncestor says whether a set has the file or a folder above it.
func hasAncestor(set map[string]bool, file string) bool {
	for end := len(file); end > 0 && len(set) > 0; end = strings.LastIndexByte(file[:end], '/') {
		if set[file[:end]] {
			return true
		}
	}
	return set["."]
}
