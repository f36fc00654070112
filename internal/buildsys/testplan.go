package buildsys

import (
	"encoding/json"
	"path"
	"slices"
	"strings"
)

// testSelection is the tests that a test plan, or a scheme with no plan, runs.
type testSelection struct {
	path string
	// unread says that the file is missing or not understood, so it may run anything.
	unread  bool
	targets []selectedTarget
}

// selectedTarget is one test target of a plan or scheme.
type selectedTarget struct {
	// container is as written: "container:App.xcodeproj".
	name, id, container string
	off                 bool
	// skipped and selected hold "Class" and "Class/testName()". With none selected, all are.
	skipped, selected []string
}

// isNamed says that the entry may be for a target. Xcode keeps both a name and an id, and either may be out of date.
func (s *selectedTarget) isNamed(target *Target) bool {
	return s.name == target.Name || s.id != "" && s.id == target.id
}

// is also compares containers, since projects reuse target names. A plan does not say what its paths start from.
func (s *selectedTarget) is(target *Target) bool {
	if !s.isNamed(target) {
		return false
	}
	_, container, _ := strings.Cut(s.container, ":")
	container = strings.TrimLeft(pathKey(container), "./")
	own := "/" + pathKey(target.Container)
	return container == "" || strings.HasSuffix(own, "/"+container) || strings.HasSuffix("/"+container, own)
}

func (s *selectedTarget) keeps(test TestID) bool {
	if s.off || slices.ContainsFunc(s.skipped, test.isWithin) {
		return false
	}
	return len(s.selected) == 0 || slices.ContainsFunc(s.selected, test.mayBeWithin)
}

// isWithin says that an entry names the test or a suite around it.
func (t TestID) isWithin(entry string) bool {
	name := strings.TrimPrefix(strings.ReplaceAll(t.Class, ".", "/")+"/"+t.Name, "/")
	if strings.HasPrefix(name, entry+"/") {
		return true
	}
	return !t.Dynamic && (entry == name+"("+t.Labels+")" || entry == name && t.Labels == "")
}

// mayBeWithin is lenient, since a selected test that goes unrecognised would be disabled.
func (t TestID) mayBeWithin(entry string) bool {
	entry, _, _ = strings.Cut(strings.ReplaceAll(entry, "`", ""), "(")
	parts := strings.FieldsFunc(entry, func(r rune) bool { return r == '/' || r == '.' })
	// A Quick example may be shared, and run in a class other than its own.
	if len(parts) == 0 || t.Dynamic {
		return true
	}
	classes, last := strings.Split(t.Class, "."), strings.TrimSuffix(parts[len(parts)-1], "AndReturnError:")
	inClass := t.Class == "" || slices.Contains(parts, classes[len(classes)-1])
	return slices.Contains(classes, last) || inClass && last == t.Name
}

func (s *testSelection) has(target *Target) bool {
	return slices.ContainsFunc(s.targets, func(t selectedTarget) bool { return t.is(target) })
}

func (s *testSelection) runs(target *Target, test TestID) bool {
	return slices.ContainsFunc(s.targets, func(t selectedTarget) bool { return t.is(target) && t.keeps(test) })
}

func (s *testSelection) mayRun(target *Target, test TestID) bool {
	return s.unread || slices.ContainsFunc(s.targets, func(t selectedTarget) bool { return t.isNamed(target) && t.keeps(test) })
}

type planJSON struct {
	TestTargets []struct {
		Enabled *bool `json:"enabled"`
		Target  struct {
			Name          string `json:"name"`
			Identifier    string `json:"identifier"`
			ContainerPath string `json:"containerPath"`
		} `json:"target"`
		SkippedTests  json.RawMessage `json:"skippedTests"`
		SelectedTests json.RawMessage `json:"selectedTests"`
	} `json:"testTargets"`
}

// loadPlan reads a plan once, however many schemes refer to it.
func (x *Xcode) loadPlan(file string) *testSelection {
	if plan := x.plans[pathKey(file)]; plan != nil && !plan.unread {
		return plan
	}
	plan := x.plans[pathKey(file)]
	if plan == nil {
		plan = &testSelection{}
		x.plans[pathKey(file)] = plan
	}
	var decoded planJSON
	text, err := x.read(file)
	plan.path, plan.unread = path.Clean(file), err != nil || json.Unmarshal(text, &decoded) != nil
	if plan.unread {
		return plan
	}
	for _, t := range decoded.TestTargets {
		plan.targets = append(plan.targets, selectedTarget{
			name: t.Target.Name, id: t.Target.Identifier, container: t.Target.ContainerPath, off: t.Enabled != nil && !*t.Enabled,
			skipped: planEntries(t.SkippedTests), selected: planEntries(t.SelectedTests),
		})
	}
	return plan
}

// planEntries reads a list of strings. Any other shape, such as Swift Testing's objects, leaves nothing out.
func planEntries(list json.RawMessage) []string {
	var entries []string
	if json.Unmarshal(list, &entries) != nil {
		return nil
	}
	return entries
}
