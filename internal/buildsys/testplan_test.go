package buildsys

import (
	"fmt"
	"testing"
)

const schemesDir = "Shop.xcodeproj/xcshareddata/xcschemes/"

func planWith(keys string) string {
	return `{"testTargets": [{` + keys + `"target": {"containerPath": "container:Shop.xcodeproj", "identifier": "T", "name": "Shop Tests"}}]}`
}

func schemeWith(plans, attributes, tests string) string {
	return `<?xml version="1.0" encoding="UTF-8"?><Scheme><TestAction><TestPlans>` + plans + `</TestPlans><Testables><TestableReference ` +
		attributes + `><BuildableReference BlueprintName="Shop Tests" ReferencedContainer="container:Shop.xcodeproj"/>` + tests +
		`</TestableReference></Testables></TestAction></Scheme>`
}

func TestWhatPlansAndSchemesLeaveOut(t *testing.T) {
	const (
		toPlan  = `<TestPlanReference reference="container:A.xctestplan"/>`
		skipped = `<SkippedTests><Test Identifier="Cart/testAdds()"/></SkippedTests>`
	)
	skipping := planWith(`"skippedTests": ["Cart\/testAdds()"],`)
	for name, c := range map[string]struct {
		files   texts
		leftOut bool
	}{
		"no plan or scheme":        {nil, false},
		"skipped":                  {texts{"A.xctestplan": skipping}, true},
		"its class is skipped":     {texts{"A.xctestplan": planWith(`"skippedTests": ["Cart"],`)}, true},
		"as Objective-C writes it": {texts{"A.xctestplan": planWith(`"skippedTests": ["Cart/testAdds"],`)}, true},
		"a prefix is no match":     {texts{"A.xctestplan": planWith(`"skippedTests": ["Car", "Cart/testAdd()", "Cart/testAdds(n:)"],`)}, false},
		"the target is off":        {texts{"A.xctestplan": planWith(`"enabled": false,`)}, true},
		"not selected":             {texts{"A.xctestplan": planWith(`"selectedTests": ["Cart/testOther()", "Other/testAdds()"],`)}, true},
		"selected":                 {texts{"A.xctestplan": planWith(`"selectedTests": ["Cart/testAdds()"],`)}, false},
		"its class is selected":    {texts{"A.xctestplan": planWith(`"selectedTests": ["Cart"],`)}, false},
		"an unknown shape":         {texts{"A.xctestplan": planWith(`"selectedTests": {"suites": []}, "skippedTests": [{"name": "Cart"}],`)}, false},
		"another plan runs it":     {texts{"A.xctestplan": skipping, "B.xctestplan": planWith("")}, false},
		"another lacks the target": {texts{"A.xctestplan": skipping, "B.xctestplan": `{"testTargets": []}`}, true},
		"another is broken":        {texts{"A.xctestplan": skipping, "B.xctestplan": "{"}, false},
		"another project's target": {texts{"A.xctestplan": `{"testTargets": [{"enabled": false, "target": {"containerPath": "container:B.xcodeproj", "name": "Shop Tests"}}]}`}, false},
		"a package runs it too":    {texts{"A.xctestplan": skipping, "Package.swift": `.testTarget(name: "T", path: "Tests")`}, false},

		"a scheme skips it":          {texts{schemesDir + "S.xcscheme": schemeWith("", "", skipped)}, true},
		"a scheme skips its target":  {texts{schemesDir + "S.xcscheme": schemeWith("", `skipped="YES"`, "")}, true},
		"a scheme selects others":    {texts{schemesDir + "S.xcscheme": schemeWith("", `useTestSelectionWhitelist="YES"`, `<SelectedTests><Test Identifier="B"/></SelectedTests>`)}, true},
		"a selection that is unused": {texts{schemesDir + "S.xcscheme": schemeWith("", "", `<SelectedTests><Test Identifier="B"/></SelectedTests>`)}, false},
		"a scheme runs it":           {texts{"A.xctestplan": skipping, schemesDir + "S.xcscheme": schemeWith("", "", "")}, false},
		"a workspace's scheme does":  {texts{"A.xctestplan": skipping, "W.xcworkspace/xcshareddata/xcschemes/S.xcscheme": schemeWith("", "", "")}, false},
		"leftovers beside a plan":    {texts{"A.xctestplan": skipping, schemesDir + "S.xcscheme": schemeWith(toPlan, "", "")}, true},
		"a scheme's plan is missing": {texts{"B.xctestplan": skipping, schemesDir + "S.xcscheme": schemeWith(toPlan, "", "")}, false},
		"a scheme is broken":         {texts{"A.xctestplan": skipping, schemesDir + "S.xcscheme": "<Scheme>"}, false},
	} {
		t.Run(name, func(t *testing.T) {
			x := FindXcode(memoryRoot(texts{projectPath: pbxproj(nil)}, c.files))
			if by := x.Plans("Tests/A.swift").LeftOutBy(TestID{Class: "Cart", Name: "testAdds"}); (by != nil) != c.leftOut {
				t.Errorf("left out by %q, want it left out: %v", by, c.leftOut)
			}
		})
	}
}

func TestWhatGitIgnoresDisablesNothing(t *testing.T) {
	root := memoryRoot(texts{projectPath: pbxproj(nil), "A.xctestplan": planWith(`"enabled": false,`)})
	for ignored, want := range map[string]string{"": "true true", projectPath: "false false", "A.xctestplan": "true false"} {
		calls := 0
		x := LoadXcode(root, []string{"Shop.xcodeproj", "A.xctestplan"}, func([]string) map[string]bool {
			calls++
			return map[string]bool{ignored: true}
		})
		got := fmt.Sprint(x.InNoTarget("Tests/Old/Listed.swift"), x.Plans("Tests/A.swift").LeftOutBy(TestID{Class: "C", Name: "t"}) != nil)
		if got != want || calls != 1 {
			t.Errorf("with %q ignored: in no target, left out = %s after %d calls; want %s after 1", ignored, got, calls, want)
		}
	}
}

func TestTheRunsOfATest(t *testing.T) {
	x := FindXcode(memoryRoot(texts{
		projectPath: pbxproj(nil), "A.xctestplan": planWith(`"skippedTests": ["Cart"],`), "Plans/B.xctestplan": planWith(""),
		schemesDir + "Plain.xcscheme": schemeWith("", "", ""),
		schemesDir + "Shop.xcscheme": schemeWith(`<TestPlanReference reference="container:A.xctestplan" default="YES"/>`+
			`<TestPlanReference reference="container:Plans/B.xctestplan"/>`, "", ""),
	}))
	for class, want := range map[string]string{
		"Cart":  "[{Plain  false Shop.xcodeproj} {Shop B false Shop.xcodeproj}]",
		"Other": "[{Plain  false Shop.xcodeproj} {Shop A true Shop.xcodeproj} {Shop B false Shop.xcodeproj}]",
	} {
		if got := fmt.Sprint(x.Runs(x.Targets("Tests/A.swift")[0], TestID{Class: class, Name: "testA"})); got != want {
			t.Errorf("%s: got %s, want %s", class, got, want)
		}
	}
}
