package formats

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"ctc-mcp/internal/sheet/sheettest"
	"ctc-mcp/internal/testenv"
)

// show gives a line for each case, with only the fields that it has, and then one for each problem.
func show(x *Export) []string {
	var lines []string
	for _, c := range x.Cases {
		line := fmt.Sprintf("%s/%s/%s", c.ID, c.Feature, c.Description)
		add := func(key string, values ...string) {
			if text := strings.Join(values, "; "); text != "" {
				line += fmt.Sprintf(" %s=%s", key, strings.ReplaceAll(text, "\n", "⏎"))
			}
		}
		add("priority", string(c.Priority))
		add("status", string(c.Status))
		add("tags", c.Tags...)
		add("given", c.Given...)
		add("when", c.When...)
		add("then", c.Then...)
		for _, extra := range c.Extras {
			add(extra.Key, extra.Text)
		}
		lines = append(lines, line)
	}
	for _, p := range x.Problems {
		lines = append(lines, fmt.Sprintf("%s %d", p.Kind, p.Line))
	}
	return lines
}

type example struct{ name, format, in, want string }

var examples = []example{
	{"TestRail, the same steps in several columns", "TestRail CSV", `ID,Title,Created By,Priority,Section,Section Hierarchy,Steps,Steps,Steps (Expected Result),Steps (Step),Expected Result,Type,Steps (References)
C1,Sign in,Ann, High,A/B,Root > A/B,,"1. Open
Expected Result:
Shown
2. Tap
Expected Result:
","1. Shown
2. ","1. Open
2. Tap",,Smoke,"1. 
2. "
C2,Sign out,Ann,Critical,Root,Root,Tap exit,,,,Gone,`, `
C1/A/B/Sign in priority=P1 when=Open; Tap then=Shown sectionHierarchy=Root > A/B sourceType=Smoke
C2/Root/Sign out priority=Critical when=Tap exit then=Gone sectionHierarchy=Root`},
	{"TestRail, steps in one cell", "sheet", `ID,Title,Steps
C1,Labelled,"Step Description: Open
Expected Result: 1. Shown
Step Description: Tap
twice
Expected Result:
2. Gone"
C2,Numbered,"1. Open
Expected Result:
A list:
1. a
2. b
2. Wait
3. Tap
Expected Result:
Gone"
C3,Bare,"Open
Expected Result:
Shown
at once
Tap
Expected Result:
Gone"`, `
C1//Labelled when=Open; Tap⏎twice then=Shown; Gone
C2//Numbered when=Open; Wait; Tap then=A list:⏎1. a⏎2. b; Gone
C3//Bare when=Open; Tap then=Shown⏎at once; Gone
bad-row 4`},
	{"a row for each step", "TestRail CSV", "ID,Title,Steps (Step),Steps (Expected Result)\nC1,A,Open,Shown\n,,\"Tap\nhard\",\n,,,Gone\nC2,A,,", `
C1//A when=Open; Tap⏎hard then=Shown; Gone
C2//A`},
	{"Qase", "Qase CSV", `v2.id,title,description,priority,status,automation,steps_actions,steps_result,steps_data,suite,suite_without_cases
,,,,,,,,,Login,1
7,A,More,low,draft,manual,"1. ""Say \""hi\""\nnow""
2. ""Go""","1. """"
2. ""Gone""","1. """"
2. ""x""",Login,
8,B,,,,,"1. Given a
2. When b
3. And c
4. Then d",,,,`, `
7/Login/A priority=P3 status=draft when=Say "hi"⏎now; Go (data: x) then=Gone sourceDescription=More automation=manual
8//B given=a when=b; c then=d`},
	{"Xray", "Xray CSV", `Issue ID,Issue Key,Test Summary,Test Priority,Action,Data,Result,Test Repo,Precondition,Issue Type,Gherkin Definition
1,,Signed in,,,,,,,precondition,
2,CE-9,A,3,Open,x,Shown,Top/Login,1,,
3,,B,1,,,,,,,"Given a
Then b"
2,,,3,Tap,,Gone,,,,
4,,Unused,,,,,,,precondition,`, `
CE-9/Login/A priority=P2 given=Signed in when=Open (data: x); Tap then=Shown; Gone testRepo=Top/Login
//B priority=Critical given=a then=b
bad-row 6`},
	{"Allure", "Allure TestOps CSV", `allure_id;name;scenario;expected_result;Feature;Priority;automated;tag
12;A;"[step 1] Open
	[step 1.1] Tap
	[expected 1.1] Shown
	[attachment 1.1] a.png";Done;Login;🔴 High;false;a,b`, `
12/Login/A priority=P1 tags=a; b when=Open; Tap then=Shown; Done attachments=a.png automated=false`},
	{"Allure, with text before the steps, a shared step and no feature", "Allure TestOps CSV", `allure_id;name;scenario;Epic;Feature
12;A;"On a phone
[shared 7]
[step 2] Tap
[expected 2] Shown";Auth;`, `
12/Auth/A when=On a phone; [shared 7]; Tap then=Shown epic=Auth`},
	{"Xray, with a precondition that is not in the file", "Xray CSV",
		"Issue ID,Test Summary,Action,Precondition,Issue Type\n1,Signed in,,,precondition\n2,A,Open,\"1,CE-7\",", `
//A given=Signed in; CE-7 when=Open`},
	{"the id and title on each step's row", "TestRail CSV",
		"ID,Title,Steps (Step),Steps (Expected Result)\nC1,A,Open,Shown\nC1,A,Tap,Gone\nC2,B,Go,\nC2,B,Go,", `
C1//A when=Open; Tap then=Shown; Gone
C2//B when=Go
C2//B when=Go`},
	{"totals", "sheet", "ID,Title,Steps,Hours\n1,Total,,2\n,Subtotal,,2\nTotal:,,,2", `
1//Total hours=2
bad-row 3
bad-row 4`},
	{"a sheet that people made", "sheet", `Plan for 4.2
,Module,Description
,Total,3

,TC#ID,Test Scenario,,Test Steps,Expected Results,Result,Status
,1.,Login,Sign in works,1-Open 2-Tap,Shown,Pass,Manual only
,2,,Sign in fails,Use <username> if total < 10,-,Fail,Not automated
,3
,TC#ID,Test Scenario,Title,Test Steps
,4,Cart,,Add,stray`, `
1/Login/Sign in works status=manual when=Open; Tap then=Shown result=Pass
2/Login/Sign in fails when=Use <username> if total < 10 result=Fail sourceStatus=Not automated
4/Cart/ when=Add columnF=stray
bad-row 8
bad-row 10`},
	{"names that only start as usual", "sheet", "Scenario Desciption,Pre Requisite(s),Step to Execute (Action),Expected Resluts\nA,b,c,d", `
//A given=b when=c then=d`},
	{"TestRail XML", "TestRail XML", `<?xml version="1.0" encoding="ISO-8859-1"?><suite><name>S</name><sections><section><name>Top</name><sections><section><name>In</name>
<cases><case><id>C1</id><title>A &amp; B</title><priority>Low</priority><custom><kind><id>6</id><value> Web</value></kind><preconds>In</preconds>
<steps_separated><step><index>1</index><content>Open</content><expected>Shown</expected></step></steps_separated></custom></case></cases>
</section></sections><cases><case><id>C2</id><title>B</title></case></cases></section></sections></suite>`, `
C1/In/A & B priority=P3 given=In when=Open then=Shown sectionHierarchy=Top > In kind=Web
C2/Top/B`},
	{"Zephyr Scale XML", "Zephyr Scale XML", `<project><testCases><testCase id="9" key="CE-T1"><name>A</name><folder>Top/In</folder><status>Draft</status>
<createdBy>Ann</createdBy><labels><label>a</label><label>b</label></labels><testScript type="steps"><steps><step><description><![CDATA[Type <var>Name</var>&nbsp;in]]></description></step><step/></steps></testScript></testCase>
<testCase key="CE-T2"><name>B</name><testScript type="bdd"><details><![CDATA[When <b> is <p>
Examples:
| b |
| 1 |]]></details></testScript></testCase></testCases></project>`, `
CE-T1/In/A status=draft tags=a; b when=Type <Name> in folder=Top/In
CE-T2//B when=<b> is <p> examples=| b |⏎| 1 |`},
	{"Gherkin", "Gherkin", `# language: fr
@C9
Fonctionnalité: Panier
  Contexte:
    Quand a
  Règle: R
    Contexte:
      Soit b
    @smoke @nooc10 @CE-T3 @P1
    Plan du scénario: S
      Quand <x>
        | p\|q |
      Alors c
      Mais d
      Quand e
      @draft
      Exemples:
        | x |
  Règle: Q
    @SHOP-1 @SHOP-2 @BUG-3
    Scénario:
    @SHOP-1
    Scénario: T`, `
CE-T3/Panier/S priority=P1 tags=C9; smoke; nooc10; P1; draft given=a; b when=<x>⏎| p\|q |; e then=c; d rule=R examples=@draft⏎| x |
SHOP-2/Panier/ tags=C9; SHOP-1; BUG-3 given=a rule=Q
/Panier/T tags=C9; SHOP-1 given=a rule=Q
bad-row 21`},
	{"a workbook", "sheet", string(sheettest.XLSX(
		sheettest.Tab{Name: "Summary", Rows: [][]string{{"Test Scenario", "Cases"}, {"Login", "2"}}},
		sheettest.Tab{Name: "Login", Merged: []string{"A2:A3", "B2:B4"}, Rows: [][]string{
			{"Test Case", "Pre-Condition", "Action"}, {"A", "In", "Open"}, {"", "", "Tap"}, {"B", "", "Go"}}},
		sheettest.Tab{Name: "Bug Report", Rows: [][]string{{"Test Case", "Action"}, {"Crash", "Tap"}}},
	)), `
/Login/A given=In when=Open; Tap
/Login/B given=In when=Go
skipped-tab 0
skipped-tab 0`},
}

func TestFormats(t *testing.T) {
	for _, e := range examples {
		t.Run(e.name, func(t *testing.T) {
			x, err := Read("export", []byte(e.in), Options{})
			testenv.OK(t, err)
			testenv.Equal(t, "format", x.Format, e.format)
			testenv.WantRows(t, show(x), strings.Split(e.want, "\n")[1:])
		})
	}
}

func TestMarkup(t *testing.T) {
	for in, want := range map[string]string{
		"total < 10 and x > 2<br>next":                       "total < 10 and x > 2\nnext",
		"<p>Type <username>, <<<UserName>>> or <code></p>":   "Type <username>, <<<UserName>>> or <code>",
		"Enter <script>alert(1)</script>":                    "Enter <script>alert(1)</script>",
		"Enter <img src=x onerror=alert(1)>":                 "Enter <img src=x onerror=alert(1)>",
		"if a <p and q> holds":                               "if a <p and q> holds",
		"<ol><li><p>One</p></li><li>Two &amp; co</li></ol>":  "1. One\n2. Two & co",
		"<table><tr><td>a<br></td><td>b</td></tr></table>c":  "| a | b\nc",
		`<img src="a.png"> <a href="http://x/">here</a>`:     "![](a.png) here (http://x/)",
		`<span color: red; margin: 0">kept</span>`:           "kept",
		"<b>Open</b> /?a=1&copy=2\u00a0now <span title='cut": "Open /?a=1&copy=2 now <span title='cut",
	} {
		testenv.Equal(t, in, plain(in), want)
	}
}

func TestSplitSteps(t *testing.T) {
	for in, want := range map[string]string{
		"1) Open\nuser: a\n2) Tap\n2) Wait": "Open\nuser: a|Tap|Wait",
		"1.Open   2.Tap 3.Wait":             "Open|Tap|Wait",
		"1. Set it to 2. Save":              "Set it to 2. Save",
		"1.5 litres\n404 - page":            "1.5 litres|404 - page",
		"1-click checkout":                  "1-click checkout",
		"Step 1: Open\nStep 2: Tap":         "Open|Tap",
		"- Open\n* Tap\n-5 degrees":         "Open|Tap|-5 degrees",
		"Every product is shown with its quantity, its description\nand its price": "Every product is shown with its quantity, its description and its price",
	} {
		testenv.Equal(t, in, strings.Join(splitSteps(in), "|"), want)
	}
}

func TestRefusals(t *testing.T) {
	const laughs = `<!DOCTYPE s [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;&a;">]><suite><name>&b;</name></suite>`
	for _, test := range []struct {
		in, want  string
		notExport bool
	}{
		{"Ref,Check,Outcome\n1,a,b", `"Ref", "Check", "Outcome"`, true},
		{"ID,Check,Steps\n1,a,b", `--column "Check=description"`, true},
		{"<testsuite><testcase/></testsuite>", "XML with no test cases", true},
		{"<project><groupId>a</groupId></project>", "XML with no test cases", true},
		{"\x89PNG\r\n\x1a\n\x00", "format is unknown", true},
		{"", "empty", true},
		{laughs, "not valid XML", false},
		{"<suite>" + strings.Repeat("<sections>", 1000), "100 levels", false},
		{"<suite><cases><case><id>C1</id></case>", "not valid XML", false},
		{"Feature: A\nScenario: B\nGiven c\nnonsense", "(4:1)", false},
	} {
		_, err := Read("export", []byte(test.in), Options{})
		testenv.WantError(t, err, test.want)
		testenv.Equal(t, test.want+" is no export", errors.As(err, new(*NotExportError)), test.notExport)
	}
}

// FuzzRead demands text that a spec file can hold exactly, since a later import compares the two.
func FuzzRead(f *testing.F) {
	for _, e := range examples {
		f.Add([]byte(e.in))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		x, err := Read("export", data, Options{})
		if err != nil {
			return
		}
		for _, c := range x.Cases {
			for _, step := range slices.Concat(c.Given, c.When, c.Then, c.Tags) {
				if step == "" || step != strings.TrimSpace(step) || !utf8.ValidString(step) {
					t.Fatalf("the step or tag %q", step)
				}
			}
		}
	})
}
