package buildsys

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"ctc-mcp/internal/textfile"
)

// maxGradleFileSize is the size of the largest script that is read.
const maxGradleFileSize = 8 << 20

// Gradle reads what a root's Gradle files say about its tests. Scripts are programs, and it runs none: it follows
// the literal names in them. It reads each file when first needed, and is not safe for concurrent use.
type Gradle struct {
	fsys    fs.FS
	scripts map[string]gradleScript
	builds  map[string]*gradleBuild
	modules map[string]*GradleModule
}

// GradleModule is one Gradle project. Folders are from the root, with slashes; "." is the root.
type GradleModule struct {
	Dir string
	// BuildDir holds the settings script of the module's build. With none, it is Dir.
	BuildDir string
	// Path is the project's path, such as ":core:data". If PathGuessed, the settings may give it another.
	Path        string
	PathGuessed bool
	// WrapperDir is the nearest folder, at or above BuildDir, that holds gradlew. It is empty if none does.
	WrapperDir string

	build *gradleBuild
	// own is the module's build script, and applied is that with all the plugins and functions that it uses.
	own, applied gradleScript
	plugins      []string
	kind         gradleKind
}

// NewGradle reads from the files of a root.
func NewGradle(fsys fs.FS) *Gradle {
	return &Gradle{fsys: fsys, scripts: map[string]gradleScript{}, builds: map[string]*gradleBuild{}, modules: map[string]*GradleModule{}}
}

// Module gives the module and the source set of a source file. The source set is empty for a file outside src.
func (g *Gradle) Module(file string) (module *GradleModule, sourceSet string, err error) {
	for dir := range gradleFolders(path.Dir(file)) {
		rest, inSrc := strings.CutPrefix(file, path.Join(dir, "src")+"/")
		build := g.buildAround(dir)
		// A module needs no script of its own if the settings name it.
		if !g.isModule(dir) && (!inSrc || build == nil || !build.lists(dir)) {
			continue
		}
		if inSrc && strings.Contains(rest, "/") {
			sourceSet, _, _ = strings.Cut(rest, "/")
		}
		module, err = g.module(dir, build)
		return module, sourceSet, err
	}
	return nil, "", errors.New("no build.gradle or build.gradle.kts lies above it, and only Gradle's tests can be selected on the JVM")
}

func (g *Gradle) isModule(dir string) bool { return g.buildFile(dir) != "" }

// buildFile also knows the convention of naming a script after its module.
func (g *Gradle) buildFile(dir string) string {
	return g.firstFile(path.Join(dir, "build.gradle"), path.Join(dir, path.Base(dir)+".gradle"))
}

// firstFile gives the first of the scripts that exists, in Groovy or in Kotlin.
func (g *Gradle) firstFile(names ...string) string {
	for _, name := range names {
		for _, file := range []string{name, name + ".kts"} {
			if g.exists(file) {
				return file
			}
		}
	}
	return ""
}

func (g *Gradle) exists(file string) bool {
	info, err := fs.Stat(g.fsys, file)
	return err == nil && info.Mode().IsRegular()
}

// read gives no text for a file that cannot be read. What it would have told then stays unknown.
func (g *Gradle) read(file string) []byte {
	if !g.exists(file) {
		return nil
	}
	opened, err := g.fsys.Open(file)
	if err != nil {
		return nil
	}
	defer opened.Close()
	data, err := textfile.ReadAll(opened, maxGradleFileSize)
	if err != nil {
		return nil
	}
	text, _ := textfile.Decode(data)
	return text
}

func (g *Gradle) script(file string) gradleScript {
	script, known := g.scripts[file]
	if !known {
		script = newGradleScript(string(g.read(file)))
		g.scripts[file] = script
	}
	return script
}

func (g *Gradle) module(dir string, build *gradleBuild) (*GradleModule, error) {
	if m := g.modules[dir]; m != nil {
		return m, nil
	}
	if build == nil {
		build = &gradleBuild{Gradle: g, dir: dir, standalone: true}
	}
	m := &GradleModule{Dir: dir, BuildDir: build.dir, build: build, own: g.script(g.buildFile(dir))}
	var err error
	if m.Path, m.PathGuessed, err = build.projectPath(dir); err != nil {
		return nil, err
	}
	for above := range gradleFolders(build.dir) {
		if g.exists(path.Join(above, "gradlew")) {
			m.WrapperDir = above
			break
		}
	}
	m.applied, m.plugins = build.expand(m.own, dir)
	if dir != build.dir {
		shared, plugins := build.expand(build.sharedScript(m.Path), build.dir)
		m.applied += "\n" + shared
		// What the root applies to all its modules is often under a condition, so a module's own plugins come first.
		if m.findKind() == gradleUnknown {
			m.plugins = append(m.plugins, plugins...)
		}
	}
	m.kind = m.findKind()
	g.modules[dir] = m
	return m, nil
}

// gradleKind is the family of plugins that gives a module its test tasks.
type gradleKind uint8

const (
	gradleUnknown gradleKind = iota
	gradleJVM
	gradleAndroid
	gradleMultiplatform
)

func (m *GradleModule) findKind() gradleKind {
	jvm := m.applies("org.jetbrains.kotlin.jvm", "kotlin", "java", "java-library", "application", "groovy",
		"kotlin-dsl", "java-gradle-plugin")
	android := m.applies("com.android.application", "com.android.library", "com.android.dynamic-feature", "com.android.test")
	switch {
	case m.applies("org.jetbrains.kotlin.multiplatform", "kotlin-multiplatform"):
		return gradleMultiplatform
	case android && !jvm, len(m.own.blocks("android")) > 0, m.build.exists(path.Join(m.Dir, "src/main/AndroidManifest.xml")):
		return gradleAndroid
	case jvm && !android:
		return gradleJVM
	default:
		return gradleUnknown
	}
}

// applies also accepts an id's end, such as .kotlin.jvm, which is all that an alias tells when its catalog is not at hand.
func (m *GradleModule) applies(ids ...string) bool {
	return slices.ContainsFunc(m.plugins, func(plugin string) bool {
		return slices.ContainsFunc(ids, func(id string) bool { return id == plugin || plugin[0] == '.' && strings.HasSuffix(id, plugin) })
	})
}

// gradleFolders yields a folder and those above it, up to the root.
func gradleFolders(dir string) func(yield func(string) bool) {
	return func(yield func(string) bool) {
		for yield(dir) && dir != path.Dir(dir) {
			dir = path.Dir(dir)
		}
	}
}
