package buildsys

import (
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

type texts = map[string]string

func memoryRoot(files ...texts) fstest.MapFS {
	root := fstest.MapFS{}
	for _, some := range files {
		for name, text := range some {
			root[name] = &fstest.MapFile{Data: []byte(text)}
		}
	}
	return root
}

// pbxproj is a project whose test target T compiles the file references a and b. objects adds entries or replaces them.
func pbxproj(objects texts) string {
	all := texts{
		"project": `isa = PBXProject; mainGroup = main; projectDirPath = ""; targets = (T, );`,
		"main":    `isa = PBXGroup; children = (tests, sync); sourceTree = "<group>";`,
		"tests":   `isa = PBXGroup; children = (a, b, listed); path = Tests; sourceTree = "<group>";`,
		"a":       `isa = PBXFileReference; path = A.swift; sourceTree = "<group>";`,
		"b":       `isa = PBXFileReference; path = "More/B+X.swift"; sourceTree = SOURCE_ROOT;`,
		"listed":  `isa = PBXFileReference; path = Old/Listed.swift; sourceTree = "<group>";`,
		"T":       `isa = PBXNativeTarget; name = "Shop Tests"; buildPhases = (sources); productType = "com.apple.product-type.bundle.unit-test";`,
		"sources": `isa = PBXSourcesBuildPhase; files = (fa /* A.swift in Sources */, fb);`,
		"fa":      `isa = PBXBuildFile; fileRef = a;`,
		"fb":      `isa = PBXBuildFile; fileRef = b;`,
	}
	maps.Copy(all, objects)
	var text strings.Builder
	for _, id := range slices.Sorted(maps.Keys(all)) {
		fmt.Fprintf(&text, "\t\t%s = {%s};\n", id, all[id])
	}
	return "// !$*UTF8*$!\n{\n\tobjects = {\n" + text.String() + "\t};\n\trootObject = project;\n}\n"
}

const projectPath = "Shop.xcodeproj/project.pbxproj"

// checkMembership checks each file: in (a target), out (of all), or unknown.
func checkMembership(t *testing.T, root fstest.MapFS, want texts) {
	t.Helper()
	for file := range want {
		root[file] = &fstest.MapFile{}
	}
	x := FindXcode(root)
	for file, membership := range want {
		got := "unknown"
		if len(x.Targets(file)) > 0 {
			got = "in"
		} else if x.InNoTarget(file) {
			got = "out"
		}
		if got != membership {
			t.Errorf("%s is %s, want %s", file, got, membership)
		}
	}
}

func TestWhatAProjectCompiles(t *testing.T) {
	const syncedTarget = `isa = PBXNativeTarget; name = T; buildPhases = (sources); fileSystemSynchronizedGroups = (sync);`
	const group = `isa = PBXFileSystemSynchronizedRootGroup; path = Synced; sourceTree = "<group>"; exceptions = (except);`
	plain, unknown := texts{projectPath: pbxproj(nil)}, texts{"Tests/A.swift": "in", "Tests/Absent.swift": "unknown"}
	for name, c := range map[string]struct{ files, more, want texts }{
		"groups": {plain, nil, texts{
			"Tests/A.swift": "in", "more/b+x.swift": "in", "Tests/Old/Listed.swift": "out", "Tests/Absent.swift": "out",
			"Tests/Other/A.swift": "unknown",
		}},
		"another Unicode form": {texts{projectPath: pbxproj(texts{"a": `path = "Cafe\U0301.swift"; sourceTree = "<group>";`})}, nil, texts{"Tests/Café.swift": "in"}},
		"a project in a subfolder": {texts{"ios/" + projectPath: pbxproj(texts{"tests": `children = (a); path = ../Tests;`})}, nil,
			texts{"Tests/A.swift": "in", "Tests/Absent.swift": "out"}},
		"exceptions take files out": {texts{projectPath: pbxproj(texts{
			"T": syncedTarget, "sync": group, "except": `target = T; membershipExceptions = (Deep/Out.swift, Folder);`,
		})}, nil, texts{"Synced/Deep/In.swift": "in", "Synced/Deep/Out.swift": "out", "Synced/Folder/In.swift": "in"}},
		"another target's exceptions": {texts{projectPath: pbxproj(texts{
			"T": syncedTarget, "sync": group, "except": `target = U; membershipExceptions = (In.swift);`,
		})}, nil, texts{"Synced/In.swift": "in"}},
		"exceptions put files in": {texts{projectPath: pbxproj(texts{"sync": group, "except": `target = T; membershipExceptions = (In.swift);`})}, nil,
			texts{"Synced/In.swift": "in", "Synced/Out.swift": "out"}},
		"exceptions of a build phase": {texts{projectPath: pbxproj(texts{"sync": group, "except": `buildPhase = sources; membershipExceptions = (In.swift);`})}, nil,
			texts{"Synced/In.swift": "in"}},
		"a file through a variable":   {texts{projectPath: pbxproj(texts{"b": `path = Absent.swift; sourceTree = SHARED_DIR;`})}, nil, unknown},
		"a folder through a variable": {texts{projectPath: pbxproj(texts{"T": syncedTarget, "sync": `path = "$(SHARED)";`})}, nil, unknown},
		"a second project takes it": {plain, texts{"Other.xcodeproj/project.pbxproj": pbxproj(texts{"a": `path = Absent.swift;`})},
			texts{"Tests/A.swift": "in", "Tests/Absent.swift": "in"}},
		"a broken project":          {plain, texts{"Other.xcodeproj/project.pbxproj": "{ objects = {\n<<<<<<< HEAD"}, unknown},
		"a project nested too deep": {plain, texts{"Other.xcodeproj/project.pbxproj": strings.Repeat("(", 1<<20)}, unknown},
		"a project with no file":    {plain, texts{"Other.xcodeproj/xcshareddata/x": ""}, unknown},
		"a missing project":         {plain, texts{"Shop.xcworkspace/contents.xcworkspacedata": `<Workspace><FileRef location="group:Gone.xcodeproj"/></Workspace>`}, unknown},
		"missing pods": {plain, texts{"Shop.xcworkspace/contents.xcworkspacedata": `<Workspace><FileRef location="group:Pods/Pods.xcodeproj"/></Workspace>`},
			texts{"Tests/A.swift": "in", "Tests/Absent.swift": "out"}},
		"Bazel":                        {plain, texts{"Tests/BUILD.bazel": ""}, unknown},
		"XcodeGen that reaches out":    {plain, texts{"Other/project.yml": "sources: [../Tests]"}, unknown},
		"XcodeGen with its result":     {plain, texts{"project.yml": ""}, texts{"Tests/A.swift": "in", "Tests/Absent.swift": "out"}},
		"XcodeGen without its project": {texts{"project.yml": ""}, nil, texts{"Tests/A.swift": "unknown"}},
	} {
		t.Run(name, func(t *testing.T) { checkMembership(t, memoryRoot(c.files, c.more), c.want) })
	}
	t.Run("a symbolic link", func(t *testing.T) {
		root := memoryRoot(texts{projectPath: pbxproj(texts{"b": `path = More/Absent.swift; sourceTree = SOURCE_ROOT;`})})
		root["More/Absent.swift"] = &fstest.MapFile{Mode: fs.ModeSymlink, Data: []byte("../Tests/Absent.swift")}
		checkMembership(t, root, unknown)
	})
}

func TestWhatAPackageCompiles(t *testing.T) {
	unknown := texts{"P/Tests/T/In.swift": "in", "P/Tests/T/Out.swift": "unknown"}
	const excluding = `.testTarget(name: "T", exclude: ["Out.swift"])`
	for targets, want := range map[string]texts{
		`.testTarget(name: "T", dependencies: [.target(name: "L")], exclude: ["Out.swift", "Old/", /* "In.swift" */])`: {
			"P/Tests/T/In.swift": "in", "P/Tests/T/Out.swift": "out", "P/Tests/T/Old/A.swift": "out", "P/Tests/U/A.swift": "unknown",
		},
		`.testTarget(name: "T", path: "./Checks", sources: ["In.swift"], resources: [.copy("Out.swift")])`: {"P/Checks/In.swift": "in", "P/Checks/Out.swift": "out"},
		`.testTarget(name: "T")`:                                           {"P/Tests/Lone.swift": "in"},
		`.target(name: "L"), .testTarget(name: "T")`:                       {"P/Sources/L/Base.swift": "in", "P/Sources/T/A.swift": "in"},
		excluding + `] + [.testTarget(name: "U", path: "Tests/T")`:         {"P/Tests/T/Out.swift": "in"},
		excluding + "\n// , .testTarget(name: \"U\", path: \"Tests/T\")\n": {"P/Tests/T/Out.swift": "out"},
		excluding + `, .testTarget(name: "U", path: dir)`:                  unknown,
		excluding + `, .testTarget(name: "\(name)Tests")`:                  unknown,
		excluding + "])\npackage.targets[0].exclude = (([":                 unknown,
	} {
		t.Run(targets, func(t *testing.T) {
			checkMembership(t, memoryRoot(texts{"P/Package.swift": "let package = Package(name: \"P\", targets: [" + targets + "])"}), want)
		})
	}
}

func TestWhatAPodspecCompiles(t *testing.T) {
	out, in := texts{"Tests/In.swift": "in", "Tests/Out.swift": "out"}, texts{"Tests/In.swift": "in", "Tests/Out.swift": "in"}
	unknown := texts{"Tests/In.swift": "in", "Tests/Out.swift": "unknown"}
	const all = "t.source_files = 'Tests/**/*.{m,swift}'\n"
	for code, want := range map[string]texts{
		all:                        {"Tests/Deep/A.m": "in", "Other/A.swift": "unknown"},
		"t.source_files = 'Tests'": in,
		"t.source_files = 'Tests/I[mn].swift',\n# 'Tests/Out.swift',\n'B'":                         out,
		`t.source_files = [base + 'In.swift', 'A\+B.h']`:                                           out,
		"t.source_files = ['A']\nt.source_files += [base + 'In.swift']":                            out,
		"list = ['A']\nlist += ['Tests/In.swift']\nt.source_files = list":                          out,
		all + "t.exclude_files = \"Tests/Out*\"":                                                   out,
		all + "t.osx.exclude_files = 'Tests/Out*'":                                                 in,
		all + "t.exclude_files = 'Tests/Out*' if ENV['CI']":                                        in,
		all + "unless ENV['CI']\nt.exclude_files = 'Tests/Out*'\nend":                              in,
		all + "t.exclude_files = 'Tests/Out*'\nt.exclude_files = 'B'":                              in,
		"t.source_files = 'Tests/In.swift'\nt.ios.source_files = \"#{dir}/*\"":                     unknown,
		"list = ['A']\nlist << more\nt.source_files = 'Tests/In.swift'\nt.ios.source_files = list": unknown,
	} {
		t.Run(code, func(t *testing.T) {
			checkMembership(t, memoryRoot(texts{"Shop.podspec": "Pod::Spec.new do |s|\ns.description = <<-DESC\n It's what you do.\n DESC\n" +
				"base = 'Tests/'\ns.exclude_files = 'Tests/**/*'\ns.test_spec 'Unit' do |t|\n" + code + "\nend\nend\n"}), want)
		})
	}
	t.Run("JSON", func(t *testing.T) {
		checkMembership(t, memoryRoot(texts{"Shop.podspec.json": `{"testspecs": [{"source_files": "Tests/*", "exclude_files": ["**/Out.swift"]}]}`}), out)
	})
	t.Run("what a package excludes, a pod may run", func(t *testing.T) {
		checkMembership(t, memoryRoot(texts{
			"Shop.podspec.json": `{"testspecs": [{"source_files": "Tests/*"}]}`, "Package.swift": `.testTarget(name: "T", exclude: ["Out.swift"])`,
		}), in)
	})
}

func TestWhatIsKnownOfATarget(t *testing.T) {
	x := FindXcode(memoryRoot(texts{
		"ios/" + projectPath:                       pbxproj(texts{"T": `name = "Shop UI"; buildPhases = (sources); productType = "com.apple.product-type.bundle.ui-testing";`}),
		"All.xcworkspace/contents.xcworkspacedata": `<Workspace><Group location="container:ios"><FileRef location="group:Shop.xcodeproj"/></Group></Workspace>`,
	}))
	target := x.Targets("ios/Tests/A.swift")[0]
	got := fmt.Sprint(target.Name, "|", target.Module, "|", target.Container, "|", target.Test, target.UITest, "|", x.Container(target))
	if want := "Shop UI|Shop_UI|ios/Shop.xcodeproj|true true|All.xcworkspace"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestXcodeFilesAsEditorsSaveThem(t *testing.T) {
	for file, text := range (texts{
		projectPath:     pbxproj(nil),
		"Package.swift": "// comment\n.testTarget(name: \"T\", path: \"Tests\",\nsources: [\"A.swift\"])\n",
		"A.podspec":     "# comment\nPod::Spec.new do |s|\ns.test_spec do |t|\nt.source_files =\n'Tests/A.swift'\nend\nend\n",
	}) {
		for _, saved := range []string{
			"\ufeff" + text, strings.ReplaceAll(text, "\n", "\r\n"), strings.ReplaceAll(text, "\n", "\r"),
			"\xff\xfe" + strings.Join(strings.Split(text, ""), "\x00") + "\x00",
		} {
			checkMembership(t, memoryRoot(texts{file: saved}), texts{"Tests/A.swift": "in", "Tests/Absent.swift": "out"})
		}
	}
}
