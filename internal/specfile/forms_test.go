package specfile_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/specfile"
)

// Each row's text follows an id on line 1, in a file of one case.
func TestFieldForms(t *testing.T) {
	rows := []struct{ name, text, want, problems string }{
		{"hash in a description", "description: Pays order #42 # a note", `{"description": "Pays order #42"}`, "unquoted-text@2"},
		{"hash first in a description", "description: #1 seller: shown", `{"description": "#1 seller: shown"}`, "unquoted-text@2"},
		{"hash after non-ASCII", "description: Zoë’s 注文 😀 #42", `{"description": "Zoë’s 注文 😀 #42"}`, "unquoted-text@2"},
		{"hash in a long step", "then:\n  - Shows the\n    order #42 as\n    paid", `{"then": ["Shows the order #42 as paid"]}`, "unquoted-text@4"},
		{"hash starting a further line", "then:\n  - Shows order\n    #42\n  - b", `{"then": ["Shows order #42", "b"]}`, "unquoted-text@4"},
		{"hash after a colon", "then:\n  - Error: order #42 is late\n  - Order: #7", `{"then": ["Error: order #42 is late", "Order: #7"]}`, "unquoted-text@3 unquoted-text@4"},
		{"hash in brackets over lines", "then: [\n  Order #42,\n  b, # note\n]", `{"then": ["Order #42", "b"]}`, "unquoted-text@3"},
		{"hash that YAML keeps", "then:\n  - C# and a#b\n  - \"a #1\"\n  - |\n    a #2", `{"then": ["C# and a#b", "a #1", "a #2"]}`, ""},
		{"comments", "then: #note\n  - a # note\n  #- old\n  - b ## note\n    #old: x\n  - \"c\" #note", `{"then": ["a", "b", "c"]}`, ""},
		{"comment after a word", "priority: P1 #urgent: yes\ntags:\n  - smoke #fast", `{"priority": "P1", "tags": ["smoke"]}`, ""},
		{"number after a word", "feature: bug #42", `{"feature": "bug"}`, "unquoted-text@2"},
		{"bangs", "then:\n  - !urgent\n  - ! is shown\n  - !!! Alert\n  - !!str 0010", `{"then": ["!urgent", "! is shown", "!!! Alert", "0010"]}`, "unquoted-text@3 unquoted-text@4 unquoted-text@5"},
		{"ampersands", "then:\n  - &copy is shown\n  - &nbsp; too\n  - &x used\n  - *x", `{"then": ["&copy is shown", "&nbsp; too", "used", "used"]}`, "unquoted-text@3 unquoted-text@4"},
		{"unused anchors on other nodes", "priority: &p P2\ngiven: &g [a]\nwhen: &w\n  - b\nthen: &t \"c\"", `{"priority": "P2", "given": ["a"], "when": ["b"], "then": ["c"]}`, ""},
		{"swallowed in brackets", "then: [!a b, &c d, Hi {name}, {n} left]", `{"then": ["!a b", "&c d", "Hi {name}", "{n} left"]}`, "unquoted-text@2 unquoted-text@2 unquoted-text@2 unquoted-text@2"},
		{"placeholders", "description: {{user}} signs in\nthen:\n  - {name} is shown\n  - Hi {name}\n  - {a}: b", `{"description": "{{user}} signs in", "then": ["{name} is shown", "Hi {name}", "{a}: b"]}`, "unquoted-text@2 unquoted-text@4 unquoted-text@6"},
		{"bracketed description", "description: [WIP]", `{"description": "[WIP]"}`, "unquoted-text@2"},
		{"question marks", "when: [Asks why?, Opens https://example.com/?a=1]\nthen:\n  - ? is shown", `{"when": ["Asks why?", "Opens https://example.com/?a=1"], "then": ["? is shown"]}`, ""},
		{"typed scalars", "description: null\nthen: [null, ~, true, 0x1F, 1e3, 2025-01-15, .inf, <<]", `{"description": "null", "then": ["null", "~", "true", "0x1F", "1e3", "2025-01-15", ".inf", "<<"]}`, ""},
		{"null fields", "given: null\ndesignUrl: ~\ntags:\nteam:", `{"given": null, "designUrl": null, "tags": null, "team": "MM", "extra": null}`, ""},
		{"colon steps", "then:\n  - Zoë: 'it''s'\n  - \"Save\": off\n  - Note:\n  - É: {\"a\":[1,2]} # c\n  - Type: null", `{"then": ["Zoë: 'it''s'", "\"Save\": off", "Note:", "É: {\"a\":[1,2]}", "Type: null"]}`, ""},
		{"colon step in brackets", "then: [Error: no, b]", `{"then": ["Error: no", "b"]}`, ""},
		{"braced step", "then:\n  - {\"ok\":true}", `{"then": ["{\"ok\":true}"]}`, "unquoted-text@3"},
		{"step with nested values", "then:\n  - Shows:\n      - name\n      - Age: 3\n  - Says: >\n      hi\n      there", `{"then": ["Shows:", "name", "Age: 3", "Says: hi there"]}`, ""},
		{"steps as a map", "then:\n  Error: no\n  Code: 007", `{"then": ["Error: no", "Code: 007"]}`, ""},
		{"nested lists", "given: [[a, [b]], c]\nwhen:\n  - - d\n    - e", `{"given": ["a", "b", "c"], "when": ["d", "e"]}`, ""},
		{"overindented dash", "when:\n  - a\n    - b", `{"when": ["a - b"]}`, "unquoted-text@3"},
		{"bullets", "when: |\n  * a\n    more\n\n  2) b\n  • c\n  -5 degrees\n  1.5 l", `{"when": ["a more", "b", "c", "-5 degrees", "1.5 l"]}`, ""},
		{"other bullets and numbers", "when: |\n  1.Opens\n  (2) a\n  b) c\n  ● d\n  -Taps\n  •\u00a0e\n  *Bold*\n  3.x runs\n  (555) 0100", `{"when": ["Opens", "a", "c", "d", "Taps", "e", "*Bold*", "3.x runs", "(555) 0100"]}`, ""},
		{"dashes with no space", "when:\n  -Taps a\n  -Taps b", `{"when": ["Taps a", "Taps b"]}`, ""},
		{"commas of the text", "given: [Costs $1,250,000.50, a]\nwhen: [Types \"Hi, Kim\", b]\nthen: [Shows (a, b) twice, c]", `{"given": ["Costs $1,250,000.50", "a"], "when": ["Types \"Hi, Kim\"", "b"], "then": ["Shows (a, b) twice", "c"]}`, "unquoted-text@2 unquoted-text@3 unquoted-text@4"},
		{"commas of the list", "given: [100,200, Has 5, 300 more]\nwhen: [Is 5\", Types \"a\", Sad :(, Glad :)]", `{"given": ["100", "200", "Has 5", "300 more"], "when": ["Is 5\"", "Types \"a\"", "Sad :(", "Glad :)"]}`, ""},
		{"a bang before brackets", "then:\n  - !note [x]", `{"then": ["!note [x]"]}`, "unquoted-text@3"},
		{"folded bullets", "given: >\n  - a\n  - b\nwhen:\n  1. c\n  2. d\nthen: >\n  e\n  - f", `{"given": ["a", "b"], "when": ["c", "d"], "then": ["e - f"]}`, ""},
		{"numbered block text as an item", "then:\n  - |\n    1. a\n    2. b\n  - c", `{"then": ["a", "b", "c"]}`, ""},
		{"block text as an item", "then:\n  - |\n    a\n    b", `{"then": ["a\nb"]}`, ""},
		{"pairs", "steps:\n  - {step: 1, Action: a, Expected Result: [b, c], data: x}\n  - action: d\nthen: [e]", `{"when": ["a", "data: x", "d"], "then": ["b", "c", "e"]}`, ""},
		{"labelled pairs", "steps:\n  - {id: S1, description: a, expected: b}\n  - {id: TC-A-001-TC01-S2, title: c, expected: d}\n  - {step_number: 3, description: e}", `{"when": ["a", "c", "e"], "then": ["b", "d"]}`, ""},
		{"an id that is no label", "steps: [{action: a, id: button1}, {action: b, number: 5551234}]", `{"when": ["a", "id: button1", "b", "number: 5551234"]}`, ""},
		{"a number as the action", "steps:\n  - {step: 404, expected: 200, precondition: x}\n  - {setup: a, action: 7}", `{"given": ["a"], "when": ["404", "precondition: x", "7"], "then": ["200"]}`, ""},
		{"Gherkin as steps", "steps:\n  - Given: a\n  - And: b\n  - When: c\n  - Then: d\n  - But: e", `{"given": ["a", "b"], "when": ["c"], "then": ["d", "e"]}`, ""},
		{"Gherkin under steps", "steps:\n  given: [a]\n  when: [b]\n  then: [c]", `{"given": ["a"], "when": ["b"], "then": ["c"]}`, ""},
		{"steps under keys of other formats", "Background: a\nwhen: b\nAnd: c", `{"given": null, "when": ["b"], "extra": {"Background": "a", "And": "c"}}`, "misspelt-key@2 misspelt-key@4"},
		{"colon in a description on its own line", "description:\n  Rent: 0010", `{"description": "Rent: 0010", "extra": null}`, ""},
		{"words as block text", "platforms: |\n  - iOS\ntags: |\n  - a\n  - b, c", `{"platforms": ["ios"], "tags": ["a", "b", "c"]}`, ""},
		{"examples are extra", "then: a\nexamples: [{id: 1, name: b, expected: c}]", `{"extra": {"examples": [{"id": "1", "name": "b", "expected": "c"}]}}`, ""},
		{"half a pair is text", "then:\n  - Action: none\n  - Expected: 5", `{"when": null, "then": ["Action: none", "Expected: 5"]}`, ""},
		{"Unicode line breaks", "description: a\u2028b\u0085c\nthen: [x\u2029y]\npriority: P0", `{"description": "a\u2028b\u0085c", "then": ["x\u2029y"]}`, "unknown-value@4"},
		{"JSON escapes", `description: "\ud83d\ude00 a\/b"`, `{"description": "😀 a/b"}`, ""},
		{"harmless tabs", "description:\ta\n\t\n\t# note\nthen:\n  -\tb", `{"description": "a", "then": ["b"]}`, ""},
		{"ours wins", "title: b\ndescription: a\nname: c\nsteps: [x]\nwhen: [y]", `{"description": "a", "when": ["y"], "extra": {"title": "b", "name": "c", "steps": ["x"]}}`, ""},
		{"an empty key does not win", "description:\ntitle: b", `{"description": "b", "extra": null}`, ""},
		{"extra as typed", "zip: 0010\nmeta: {b: [1.10, no], a: <x>}\nblank:\ntests: [A.kt]", `{"extra": {"zip": "0010", "meta": {"a": "<x>", "b": ["1.10", "no"]}, "blank": null, "tests": ["A.kt"]}}`, ""},
		{"related cases are extra", "then: [a]\nrelated: [{id: TC-B-1-TC01, title: b}]", `{"extra": {"related": [{"id": "TC-B-1-TC01", "title": "b"}]}}`, ""},
		{"near keys", "platform: ios\ndezcription: a", `{"platforms": null, "extra": {"platform": "ios", "dezcription": "a"}}`, "misspelt-key@2 misspelt-key@3"},
		{"malformed values", "team: [a, b]\npriority: [high]\ntags: {a: b}", `{"team": "MM", "priority": "P1", "extra": {"team": ["a", "b"], "tags": {"a": "b"}}}`, "bad-value@2 bad-value@4"},
		{"platforms", "platforms: Android / iOS, ios", `{"platforms": ["android", "ios"]}`, ""},
		{"misspelt platform", "platforms: [Anrdoid]", `{"platforms": ["android"]}`, "unknown-value@2"},
		{"unknown platform", "platforms: [iOS, Web]", `{"platforms": ["ios", "web"]}`, "unknown-value@2"},
		{"status", "status: DRAFT", `{"status": "draft"}`, ""},
		{"a team's own status", "status: In Review", `{"status": "In Review"}`, ""},
		{"misspelt status", "status: depreciated", `{"status": "depreciated"}`, "unknown-value@2"},
		{"other collection", "collectionId: TC-B-001", `{"collectionId": "TC-B-001", "warnings": ["line 1: The id TC-A-001-TC01 does not start with its collection's id, TC-B-001. Correct one of them, or move the case."]}`, "id-mismatch@1"},
		{"shorter collection number", "collectionId: TC-A-00", `{}`, "id-mismatch@1"},
		{"collection in another letter case", "collectionId: tc-a-001", `{}`, ""},
	}
	for _, row := range rows {
		t.Run(row.name, func(t *testing.T) {
			set := load(t, input("MM/chat.yaml", "id: TC-A-001-TC01\n"+row.text+"\n"))
			if len(set.Cases) != 1 {
				t.Fatalf("got %d cases: %v", len(set.Cases), set.Problems)
			}
			c := set.Cases[0]
			if len(c.Warnings) != len(set.Problems) {
				t.Errorf("the case carries %q, but lint says %v", c.Warnings, set.Problems)
			}
			c.Warnings = slices.DeleteFunc(c.Warnings, func(w string) bool { return strings.Contains(w, " has no ") })
			checkFields(t, c, row.want)
			if got := listProblems(set, "missing-field"); got != row.problems {
				t.Errorf("problems = %q, want %q: %v", got, row.problems, set.Problems)
			}
		})
	}
}

func TestDates(t *testing.T) {
	rows := map[string][]string{
		"2025-01-15": {"2025/01/15", "January 15, 2025", "20250115", "2025-01-15T23:30:00-08:00"},
		"":           {"03/04/2025", "2025-02-30", "soon"},
	}
	for want, spellings := range rows {
		for _, spelling := range spellings {
			set := load(t, input("a.yaml", "id: TC-1\nlastUpdated: "+spelling))
			if got := set.Cases[0].LastUpdated; got != want || (listProblems(set, "missing-field") == "bad-date@2") != (want == "") {
				t.Errorf("%q gave %q and %v, want %q", spelling, got, set.Problems, want)
			}
		}
	}
}

func TestContainers(t *testing.T) {
	const a, b = "{id: A, then: x}", "{id: B, then: y}"
	rows := []struct{ name, text, want, problems string }{
		{"other names", "Test Cases: [" + a + "]\nacceptance: [" + b + "]", "A/chat B/chat", ""},
		{"container twice", "cases: [" + a + "]\ncases: [" + b + "]", "A/chat B/chat", ""},
		{"feature keys", "Sign in: [" + a + "]\nsetup: [" + b + "]", "A/Sign in B/setup", ""},
		{"feature keys in a container", "testCases:\n  login:\n    - " + a + "\n  logout:\n    cases: [" + b + "]", "A/login B/logout", ""},
		{"a stated feature wins", "feature: f\nsmoke: [" + a + "]", "A/f", ""},
		{"nested groups", "suites:\n  - feature: f\n    tests: [" + a + "]\n  - scenarios: [[" + b + "]]", "A/f B/chat", ""},
		{"a wrapper", "testSuite:\n  id: S-1\n  testCases: [" + a + "]", "A/chat", ""},
		{"misspelt container", "testCase: [" + a + "]", "A/chat", "misspelt-key@1"},
		{"ids as keys", "testCases:\n  TC-A-1-TC01: {title: t, then: x}", "TC-A-1-TC01/chat", ""},
		{"one case in a container", "testCases: " + a, "A/chat", ""},
		{"empty entries", "testCases:\n  -\n  - ~\n  - {}\n  - #todo\n  - " + a, "A/chat", ""},
		{"document markers", "%YAML 1.2\n---\n---\n- " + a + "\n...\n--- # next\n" + b + "\n---\n", "A/chat B/chat", ""},
		{"JSON", "{\n\t\"testCases\": [\n\t\t{\"id\":\"A\",\n\"then\": [\"x\"]}\n\t]\n}", "A/chat", ""},
		{"tagged and anchored cases", "- !Case\n  id: A\n  then: x\n- &b\n  id: B\n- &c id: C", "A/chat B/chat C/chat", ""},
		{"templates are not cases", "base: &base {title: t, when: w, then: x}\ncases: [{<<: [*base], id: A}]", "A/chat", ""},
		{"a case used through its alias", "first: &a " + a + "\ncases: [*a]", "A/first", ""},
		{"text among cases", "cases:\n  - Sends a text\n  - " + a, "A/chat", "not-a-case@2"},
		{"an include", "cases: !include more.yaml", "", "not-a-case@1"},
		{"a case among steps", "- id: A\n  then:\n  - x\n  - id: TC-B-1\n    title: t", "A/chat", "not-a-case@4"},
		{"a case of any id among outcomes", "- id: Q\n  then:\n  - x\n  - id: 7\n    title: t\n    then: y", "Q/chat", "not-a-case@4"},
		{"a case of any id among actions", "- id: Q\n  when:\n  - x\n  - id: R\n    title: t\n    priority: P1", "Q/chat", "not-a-case@4"},
		{"named features", "features:\n- {name: Login, cases: [" + a + "]}\n- {title: Map, feature: maps, cases: [" + b + "]}", "A/Login B/maps", ""},
		{"no id under an unknown key", "checks:\n  - {title: t, when: w, then: x}", "", "missing-id@2"},
		{"unknown keys throughout", "faelle:\n  - {nr: TC-A-1-TC01, text: t, dann: x}", "", "missing-id@2"},
		{"an id is not inherited", "id: S\ncases:\n  - {title: t}", "", "missing-id@3"},
		{"a key twice in two spellings", "- id: A\n  test_type: UI\n  testType: UI\n- " + b, "B/chat", "duplicate-key@3"},
		{"a default twice", "team: X\nteam: Y\ncases: [" + a + "]", "", "duplicate-key@2"},
		{"other YAML", "id: rentals\nname: Rentals\nmembers: [{id: 1, name: Kim}]\njobs: [{name: b, steps: [make]}]\ntests: [unit, ui]", "", "no-cases@0"},
		{"features named like wrappers and fields", "login: [" + a + "]\ngroups: [" + b + "]\ntags: [{id: TC-3, title: t}]", "A/login B/groups TC-3/tags", ""},
		{"a feature of bare cases", "login: [" + a + "]\nsearch: [{id: S-1, name: n}]\nmap: [{name: n, steps: [s]}]\nlinks: [{title: t, url: u}]", "A/login S-1/search", "missing-id@3"},
		{"requirements beside the cases", "requirements: [{id: REQ-1, title: t, priority: High}]\nrelated: [{id: TC-9, title: t}]\ncases: [" + a + "]", "A/chat", ""},
		{"more cases beside the cases", "cases: [" + a + "]\nedge: [" + b + "]\nlater: [{title: t, then: x}]", "A/chat B/edge", "missing-id@3"},
		{"people with titles", "members: [{id: kim, title: QA lead}]", "", "no-cases@0"},
		{"a table inside a case", "cases:\n  - {id: A, then: x, scenarios: [{name: empty, expected: error}]}", "A/chat", ""},
		{"variants inside a case", "- {id: M-1, then: x, variants: [{id: M-2, then: y}]}", "M-1/chat M-2/variants", ""},
		{"a suite with an id and a default step", "id: S\nwhen: [w]\ntestCases: [" + a + "]", "A/chat", ""},
		{"a case among tags", "- id: M-1\n  then: x\n  tags:\n  - id: M-2\n    then: y", "M-1/chat", "bad-value@3 not-a-case@4"},
		{"a copy that keeps the id", "- &a " + a + "\n- {<<: *a, then: y}", "A/chat", "duplicate-id@1 duplicate-id@2"},
		{"a header document", "team: X\n---\n" + a, "A/chat", "no-cases@1"},
		{"pasted ids", "- {id: “A”, then: x}\n- {id: B–1, then: y}\n- {id: C., then: z}", "“A”/chat B–1/chat C./chat", "bad-value@1 bad-value@2 bad-value@3"},
		{"an empty container", "testCases: []", "", "no-cases@0"},
	}
	for _, row := range rows {
		t.Run(row.name, func(t *testing.T) {
			set := load(t, input("MM/chat.yaml", row.text))
			var got []string
			for _, c := range set.Cases {
				got = append(got, c.ID+"/"+c.Feature)
			}
			if problems := listProblems(set, "missing-field"); strings.Join(got, " ") != row.want || problems != row.problems {
				t.Errorf("got %q with %q, want %q with %q: %v", got, problems, row.want, row.problems, set.Problems)
			}
			if errors := problem.Count(set.Problems, problem.Error); errors != len(set.LeftOut) {
				t.Errorf("%d errors, but %d left out", errors, len(set.LeftOut))
			}
		})
	}
}

func TestAnIDUsedManyTimesDoesNotFloodItsFirstCase(t *testing.T) {
	set := load(t, input("a.yaml", strings.Repeat("- {id: A, title: t, priority: 1, type: UI, then: x}\n", 100)))
	if errors, warnings := problem.Count(set.Problems, problem.Error), problem.Count(set.Problems, problem.Warning); errors != 99 || warnings != 20 {
		t.Errorf("got %d errors and %d warnings, want 99 and 20", errors, warnings)
	}
}

func TestDefaults(t *testing.T) {
	set := load(t, input("chat.yaml", `
priority: P0
preconditions: [Signed in]
then: [No crash]
owner: core
base: &base {description: merged, testType: UI}
testCases:
  - {<<: *base, id: A-TC1, title: own}
  - {<<: *base, id: B, given: [], steps: [{action: a, expected: b}], owner: web}
  - {<<: *base, id: C, priority: 1}
`))
	warning := `line 2: The priority \"P0\" is kept as typed and sorts first, but a filter or gate for P1 leaves it out. Use P1, P2 or P3.`
	checkFields(t, set.Cases[0], fmt.Sprintf(`{"team": %q, "feature": "chat", "collectionId": "A", "description": "own", "priority": "P0",
		"given": ["Signed in"], "then": ["No crash"], "extra": {"owner": "core"}, "warnings": ["%s"], "line": 8}`, specfile.DefaultTeam, warning))
	checkFields(t, set.Cases[1], `{"collectionId": "B", "description": "merged", "given": null, "then": ["b"], "extra": {"owner": "web"}}`)
	checkFields(t, set.Cases[2], `{"priority": "P1", "warnings": null}`)
	if got := listProblems(set, "same-steps"); got != "unknown-value@2" {
		t.Errorf("a default's problem should be listed once, got %q", got)
	}
}
