package buildsys

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// gradleLogic is a build's own plugins and functions, from buildSrc and its included builds, and its version catalogs.
type gradleLogic struct {
	// plugins gives the source of a convention plugin by its id.
	plugins map[string]gradleScript
	// declarations gives the source of the top-level functions, classes and objects of a name.
	declarations map[string]gradleScript
	// constants gives the strings that a name may stand for.
	constants map[string][]string
	// aliases gives a plugin's id by its alias in a catalog, with dots.
	aliases    map[string]string
	hasFlavors bool
}

var (
	gradleDeclaration = gradlePattern(`(?m)^(?:\w+ +)*(?:fun|class|object|def) +(?:<[^\n]*?> *)?(?:[\w.]+(?:<[^\n(]*>)?\??\.)?(\w+)`)
	gradleConstant    = gradlePattern(`(\w+)(?: *: *String)? *= *["']([\w.-]+)["']`)
	gradleAlias       = gradlePattern(`\bplugins\.([\w.]+?)(?:\.(?:get|asProvider|pluginId)\b|[^\w.]|$)`)
	gradleReference   = gradlePattern(`((?:\w+\.)*)(\w+)\s*$`)
	gradleNotApplied  = gradlePattern(`\bapply[ (]+false`)
)

func (b *gradleBuild) buildLogic() *gradleLogic {
	if b.logic != nil {
		return b.logic
	}
	b.logic = &gradleLogic{
		plugins: map[string]gradleScript{}, declarations: map[string]gradleScript{},
		constants: map[string][]string{}, aliases: map[string]string{},
	}
	b.readCatalogs()
	dirs := []string{path.Join(b.dir, "buildSrc")}
	for _, call := range b.settings.calls("includeBuild") {
		if dir, _ := call.arguments.filePath(); dir != "" {
			dirs = append(dirs, path.Join(b.dir, dir))
		}
	}
	var scripts []gradleScript
	for _, dir := range dirs {
		scripts = append(scripts, b.readPluginProjects(dir, 3)...)
	}
	for _, script := range scripts {
		b.logic.register(script)
	}
	return b.logic
}

// readPluginProjects reads the sources of the projects, to so many levels from dir, that build plugins. It gives their scripts.
func (b *gradleBuild) readPluginProjects(dir string, levels int) []gradleScript {
	var scripts []gradleScript
	script := b.script(b.buildFile(dir))
	if path.Base(dir) == "buildSrc" || script.has("kotlin-dsl") || script.has("-gradle-plugin") || script.has("gradlePlugin") {
		scripts = append(scripts, script)
		_ = fs.WalkDir(b.fsys, path.Join(dir, "src/main"), func(file string, _ fs.DirEntry, _ error) error {
			if slices.Contains([]string{".kt", ".kts", ".gradle", ".groovy", ".java"}, path.Ext(file)) {
				b.logic.add(path.Base(file), b.script(file))
			}
			return nil
		})
	}
	entries, _ := fs.ReadDir(b.fsys, dir)
	for _, entry := range entries {
		if name := entry.Name(); levels > 1 && entry.IsDir() && name != "src" && name != "build" && name[0] != '.' {
			scripts = append(scripts, b.readPluginProjects(path.Join(dir, name), levels-1)...)
		}
	}
	return scripts
}

var gradlePackage = gradlePattern(`(?m)^package +([\w.]+)`)

func (l *gradleLogic) add(name string, source gradleScript) {
	l.hasFlavors = l.hasFlavors || source.has("productFlavors")
	if id, isPlugin := strings.CutSuffix(strings.TrimSuffix(name, ".kts"), ".gradle"); isPlugin {
		if pkg := gradlePackage().FindStringSubmatch(string(source)); pkg != nil {
			id = pkg[1] + "." + id
		}
		l.plugins[id] = source
		return
	}
	starts := gradleDeclaration().FindAllStringSubmatchIndex(string(source), -1)
	for i, start := range starts {
		end := len(source)
		if i+1 < len(starts) {
			end = starts[i+1][0]
		}
		l.declarations[string(source[start[2]:start[3]])] += "\n" + source[start[0]:end]
	}
	l.addConstants(source, "")
}

// addConstants records each string under its name, and under the name of the object around it.
func (l *gradleLogic) addConstants(source gradleScript, owner string) {
	for _, match := range gradleConstant().FindAllStringSubmatch(string(source), -1) {
		if name := owner + match[1]; !slices.Contains(l.constants[name], match[2]) {
			l.constants[name] = append(l.constants[name], match[2])
		}
	}
	if owner == "" {
		for _, object := range source.blocks("object") {
			l.addConstants(object.block, strings.TrimSpace(string(object.arguments))+".")
		}
	}
}

// register reads the ids that a script's gradlePlugin block gives to classes.
func (l *gradleLogic) register(script gradleScript) {
	for _, plugins := range script.blocks("plugins") {
		for _, plugin := range plugins.block.statements() {
			ids, classes := plugin.block.calls("id"), plugin.block.calls("implementationClass")
			if len(ids) > 0 && len(classes) > 0 {
				class := classes[0].arguments.literal()
				l.plugins[l.pluginID(ids[0].arguments)] = l.declarations[class[strings.LastIndexByte(class, '.')+1:]]
			}
		}
	}
	delete(l.plugins, "")
}

// pluginID evaluates a string, a catalog's alias or a constant. It gives "" for anything else.
// An alias that no catalog has comes back after a dot, since it is likely the end of the id.
func (l *gradleLogic) pluginID(expression gradleScript) string {
	alias := ""
	if match := gradleAlias().FindStringSubmatch(string(expression)); match != nil && expression.literal() == "" {
		alias = gradleAliasKey(match[1])
	} else if expression.has("findPlugin") {
		alias = gradleAliasKey(expression.literal())
	}
	switch {
	case l.aliases[alias] != "":
		return l.aliases[alias]
	case alias != "":
		return "." + alias
	case expression.literal() != "":
		return expression.literal()
	}
	if match := gradleReference().FindStringSubmatch(string(expression)); match != nil {
		owner := match[1][strings.LastIndexByte(strings.TrimSuffix(match[1], "."), '.')+1:]
		for _, name := range []string{owner + match[2], match[2]} {
			if values := l.constants[name]; len(values) == 1 {
				return values[0]
			}
		}
	}
	return ""
}

func gradleAliasKey(alias string) string {
	return strings.NewReplacer("-", ".", "_", ".").Replace(alias)
}

func (b *gradleBuild) readCatalogs() {
	files := []string{"gradle/libs.versions.toml"}
	for _, literal := range b.settings.literals() {
		if strings.HasSuffix(literal, ".toml") {
			files = append(files, gradleRootPrefix().ReplaceAllString(literal, ""))
		}
	}
	for _, file := range files {
		var catalog struct {
			// A value is "id:version", a table with an id, or a table of more aliases.
			Plugins map[string]any `toml:"plugins"`
		}
		if toml.Unmarshal(b.read(path.Join(b.dir, file)), &catalog) == nil {
			b.logic.addAliases("", catalog.Plugins)
		}
	}
}

func (l *gradleLogic) addAliases(prefix string, table map[string]any) {
	for alias, value := range table {
		switch alias = prefix + gradleAliasKey(alias); value := value.(type) {
		case string:
			l.aliases[strings.TrimSuffix(alias, ".id")], _, _ = strings.Cut(value, ":")
		case map[string]any:
			l.addAliases(alias+".", value)
		}
	}
}

// expand adds to a script of dir the source of all that it uses, directly or not, and lists the plugins that they apply.
func (b *gradleBuild) expand(script gradleScript, dir string) (whole gradleScript, plugins []string) {
	logic := b.buildLogic()
	var joined strings.Builder
	sources := []gradleScript{script}
	add := func(source gradleScript) {
		if source != "" && !slices.Contains(sources, source) {
			sources = append(sources, source)
		}
	}
	for i := 0; i < len(sources); i++ {
		joined.WriteString(string(sources[i]) + "\n")
		for _, id := range logic.appliedBy(sources[i]) {
			plugins = append(plugins, id)
			add(logic.plugins[id])
		}
		for _, call := range sources[i].calls("apply") {
			add(b.appliedScript(call, dir))
		}
		for word := range sources[i].words {
			add(logic.declarations[word])
		}
	}
	return gradleScript(joined.String()), plugins
}

// appliedBy lists the ids of the plugins that a script applies itself.
func (l *gradleLogic) appliedBy(script gradleScript) []string {
	calls := script.calls("apply")
	for _, block := range script.blocks("apply") {
		calls = append(calls, block.block.calls("plugin")...)
	}
	for _, block := range script.blocks("plugins") {
		calls = append(calls, gradleScript(strings.ReplaceAll(string(block.block), "`", `"`)).statements()...)
	}
	var ids []string
	for _, call := range calls {
		id := l.pluginID(call.arguments)
		switch {
		case call.hasBlock || gradleNotApplied().MatchString(string(call.arguments+call.tail)):
			continue
		case call.name == "kotlin":
			id = "org.jetbrains.kotlin." + id
		case strings.TrimSpace(string(call.arguments)) == "":
			id = call.name
		}
		if id != "" {
			ids = append(ids, id)
		}
	}
	return ids
}
