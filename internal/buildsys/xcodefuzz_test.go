package buildsys

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"pgregory.net/rapid"
)

// FuzzXcodeFiles gives one text to every reader. None may crash, or say that a file is both in a target and in none.
func FuzzXcodeFiles(f *testing.F) {
	for _, seed := range []string{
		pbxproj(nil), planWith(`"skippedTests": ["A"],`), schemeWith(`<TestPlanReference reference="container:../A"/>`, "", ""),
		`.testTarget(name: "T", path: "Tests", exclude: ["A.swift"]) /* /* */`, `{"testspecs": [{"source_files": "Tests/*"}]}`,
		"Pod::Spec.new do |s|\na = ['x'] + [b + 'y']\ns.source_files += a\nend\n<<-A\n", `<Workspace><FileRef location="group:A.xcodeproj"/></Workspace>`,
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, name := range []string{
			projectPath, "A.xctestplan", schemesDir + "S.xcscheme", "Package.swift", "A.podspec", "A.podspec.json", "W.xcworkspace/contents.xcworkspacedata",
		} {
			x := FindXcode(memoryRoot(texts{projectPath: pbxproj(nil), "Tests/A.swift": ""}, texts{name: text}))
			if x.InNoTarget("Tests/A.swift") && x.Plans("Tests/A.swift").LeftOutBy(TestID{Class: "A", Name: "testA"}) != nil {
				t.Errorf("as %s: in no target, yet left out of one", name)
			}
		}
	})
}

// Whichever kind of build file lists some of a folder's files, just the others are in no target. Cut short, it never disables a listed one.
func TestOnlyUnlistedFilesAreInNoTarget(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		names := rapid.SliceOfNDistinct(rapid.StringMatching(`[a-zé][a-z0-9 +#(-]{0,6}\.swift`), 2, 6, rapid.ID).Draw(t, "names")
		listed := rapid.IntRange(1, len(names)).Draw(t, "listed")
		root, objects := memoryRoot(), texts{}
		var quoted, refs, entries []string
		for i, name := range names {
			if root["Tests/"+name] = (&fstest.MapFile{}); i < listed {
				quoted, refs, entries = append(quoted, `"Tests/`+name+`"`), append(refs, fmt.Sprint("r", i)), append(entries, fmt.Sprint("e", i))
				objects[refs[i]], objects[entries[i]] = `path = "`+name+`";`, "fileRef = "+refs[i]+";"
			}
		}
		objects["tests"], objects["sources"] = "path = Tests; children = ("+strings.Join(refs, ",")+");", "isa = PBXSourcesBuildPhase; files = ("+strings.Join(entries, ",")+");"
		list := strings.Join(quoted, ",\n")
		files := texts{
			projectPath:     pbxproj(objects),
			"Package.swift": `.testTarget(name: "T", path: ".", sources: [` + list + "])",
			"A.podspec":     "Pod::Spec.new do |s|\ns.test_spec do |t|\nt.source_files = " + list + "\nend\nend",
		}
		file := rapid.SampledFrom([]string{projectPath, "Package.swift", "A.podspec"}).Draw(t, "file")
		for _, text := range []string{files[file], files[file][:rapid.IntRange(0, len(files[file])).Draw(t, "cut")]} {
			root[file] = &fstest.MapFile{Data: []byte(text)}
			x := FindXcode(root)
			for i, name := range names {
				if out := x.InNoTarget("Tests/" + name); out && i < listed || !out && i >= listed && text == files[file] {
					t.Fatalf("%s: in no target = %v, by\n%s", name, out, text)
				}
			}
		}
	})
}

func BenchmarkParseProject(b *testing.B) {
	objects, refs, entries := texts{}, "", ""
	for i := range 3000 {
		objects[fmt.Sprint("r", i)] = fmt.Sprintf(`isa = PBXFileReference; lastKnownFileType = sourcecode.swift; path = F%d.swift; sourceTree = "<group>";`, i)
		objects[fmt.Sprint("e", i)] = fmt.Sprintf("isa = PBXBuildFile; fileRef = r%d /* F%[1]d.swift */;", i)
		refs, entries = refs+fmt.Sprint("r", i, ","), entries+fmt.Sprint("e", i, ",")
	}
	objects["tests"], objects["sources"] = "path = Tests; children = ("+refs+");", "isa = PBXSourcesBuildPhase; files = ("+entries+");"
	text := []byte(pbxproj(objects))
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		parseProject("Shop.xcodeproj", text)
	}
}
