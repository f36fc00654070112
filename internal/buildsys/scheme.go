package buildsys

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// scheme is a shared scheme. If it has plans, they decide, and its own testables are leftovers.
type scheme struct {
	// container is the project or workspace that holds it.
	name, container string
	plans           []planReference
	testables       *testSelection
}

type planReference struct {
	plan      *testSelection
	isDefault bool
}

type schemeXML struct {
	XMLName xml.Name `xml:"Scheme"`
	Plans   []struct {
		Reference string `xml:"reference,attr"`
		Default   string `xml:"default,attr"`
	} `xml:"TestAction>TestPlans>TestPlanReference"`
	Testables []struct {
		Skipped      string `xml:"skipped,attr"`
		OnlySelected string `xml:"useTestSelectionWhitelist,attr"`
		Target       struct {
			Name      string `xml:"BlueprintName,attr"`
			ID        string `xml:"BlueprintIdentifier,attr"`
			Container string `xml:"ReferencedContainer,attr"`
		} `xml:"BuildableReference"`
		SkippedTests  []schemeTest `xml:"SkippedTests>Test"`
		SelectedTests []schemeTest `xml:"SelectedTests>Test"`
	} `xml:"TestAction>Testables>TestableReference"`
}

type schemeTest struct {
	Identifier string `xml:"Identifier,attr"`
}

func identifiers(tests []schemeTest) []string {
	ids := make([]string, len(tests))
	for i, test := range tests {
		ids[i] = test.Identifier
	}
	return ids
}

func (x *Xcode) loadSchemes(container string) {
	dir := path.Join(container, "xcshareddata/xcschemes")
	entries, err := fs.ReadDir(x.root, dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		x.schemes = append(x.schemes, &scheme{testables: &testSelection{path: dir, unread: true}})
	}
	for _, entry := range entries {
		if name, ok := strings.CutSuffix(entry.Name(), ".xcscheme"); ok {
			s := &scheme{name: name, container: container, testables: &testSelection{path: path.Join(dir, entry.Name())}}
			x.readScheme(s)
			x.schemes = append(x.schemes, s)
		}
	}
}

func (x *Xcode) readScheme(s *scheme) {
	var decoded schemeXML
	if text, err := x.read(s.testables.path); err != nil || xml.Unmarshal(text, &decoded) != nil {
		s.testables.unread = true
		return
	}
	for _, ref := range decoded.Plans {
		_, file, _ := strings.Cut(ref.Reference, ":")
		s.plans = append(s.plans, planReference{x.loadPlan(path.Join(path.Dir(s.container), file)), ref.Default == "YES"})
	}
	for _, t := range decoded.Testables {
		target := selectedTarget{name: t.Target.Name, id: t.Target.ID, container: t.Target.Container, off: t.Skipped == "YES"}
		if t.OnlySelected == "YES" {
			target.selected = identifiers(t.SelectedTests)
		} else {
			target.skipped = identifiers(t.SkippedTests)
		}
		s.testables.targets = append(s.testables.targets, target)
	}
}

// workspace is an .xcworkspace folder, and the pathKeys of the projects and packages in it.
type workspace struct {
	path    string
	members []string
}

func (x *Xcode) loadWorkspace(folder string) {
	text, err := x.read(path.Join(folder, "contents.xcworkspacedata"))
	if err != nil {
		return
	}
	w := workspace{path: folder}
	dirs := []string{path.Dir(folder)}
	for decoder := xml.NewDecoder(bytes.NewReader(text)); len(dirs) < maxPlistDepth; {
		token, err := decoder.Token()
		if err != nil {
			if !errors.Is(err, io.EOF) {
				return
			}
			break
		}
		switch element := token.(type) {
		case xml.StartElement:
			location := locationOf(element, dirs[0], dirs[len(dirs)-1])
			dirs = append(dirs, location)
			if element.Name.Local == "FileRef" {
				w.members = append(w.members, pathKey(location))
			}
			if path.Ext(location) == ".xcodeproj" {
				x.noteIfMissing(location)
			}
		case xml.EndElement:
			dirs = dirs[:len(dirs)-1]
		}
	}
	x.workspaces = append(x.workspaces, w)
}

// locationOf is the path of a workspace's group or file, which starts from the group around it or from the workspace's folder.
func locationOf(element xml.StartElement, workspaceDir, groupDir string) string {
	for _, attr := range element.Attr {
		if kind, name, _ := strings.Cut(attr.Value, ":"); attr.Name.Local == "location" && kind == "group" {
			return path.Join(groupDir, name)
		} else if attr.Name.Local == "location" {
			return path.Join(workspaceDir, name)
		}
	}
	return groupDir
}

// workspaceOf gives the workspace that holds a project, the one beside it first; else the project itself.
// A project that uses CocoaPods builds only through its workspace.
func (x *Xcode) workspaceOf(project string) string {
	found := project
	for _, w := range x.workspaces {
		if slices.Contains(w.members, pathKey(project)) {
			if path.Dir(w.path) == path.Dir(project) {
				return w.path
			}
			found = w.path
		}
	}
	return found
}
