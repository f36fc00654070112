package specfile_test

import (
	"strings"
	"testing"

	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/specfile"
	"ctc-mcp/internal/testenv"
)

const oneCase = "id: A\ndescription: Sends\npriority: P1\ntestType: UI\nthen: [It is sent]\n"

func TestFilesThatLookLikeSpecsAreNamed(t *testing.T) {
	for _, c := range []struct {
		name, text string
		warns      bool
	}{
		{"b.yaml.txt", oneCase, true}, {"b.YML copy", "", true}, {"b.yalm", oneCase, true}, {"b.yaml ", oneCase, true}, {"b.yaml.bak", oneCase, true},
		{"b", oneCase, true}, {"b.txt", oneCase, true}, {"b.json", `{"testCases": [{"id": "B", "title": "Sends", "expected": "Sent"}]}`, true},
		{"a.yaml.bak", oneCase, false}, {"a.yaml~", oneCase, false}, {".a.yaml.swp", oneCase, false}, {"new.yaml.example", oneCase, false},
		{"README.md", oneCase, false}, {"notes.txt", "Log in, and then see.", false}, {"b.xml", "", false}, {".drafts/b.yaml.txt", oneCase, false},
		{"users.json", `[{"id": "U-1", "description": "An expected user"}]`, false}, {"spec.schema.json", string(specfile.Schema()), false},
	} {
		set := load(t, input("MM/a.yaml", oneCase), input("MM/"+c.name, c.text))
		if got := listProblems(set); (got == "unread-file@0") != c.warns || got != "" && !c.warns || set.Files != 1 || len(set.Cases) != 1 {
			t.Errorf("%q: got %q, and %d cases in %d files", c.name, got, len(set.Cases), set.Files)
		}
	}
}

func TestATeamOneTypoFromItsFolder(t *testing.T) {
	for team, want := range map[string]string{
		"SOHP": "team-typo@1", "SHOPP": "team-typo@1", "shp": "team-typo@1", "shop": "", "PAY": "", "SHIP": "", // SHIP has a folder
	} {
		cases := "team: " + team + "\ntestCases: [{id: B, then: [b]}, {id: C, then: [c]}]"
		set := load(t, input("SHIP/a.yaml", oneCase), input("SHOP/b.yaml", cases))
		testenv.Equal(t, team, listProblems(set, "missing-field"), want)
	}
}

func TestPlatformWords(t *testing.T) {
	for typed, want := range map[string]string{
		"iPhone": "ios", "[iPhone, iPad]": "ios", "iOS 17+": "ios", "iPadOS17.2": "ios", "iPhone 15 Pro": "ios", "iOS only": "ios",
		"Android 12 and later": "android", "android mobile": "android", "Mobile": "android,ios", "iOS / Android": "android,ios",
		"android/iPad": "android,ios", "Android Auto": "android auto", "mobile web": "mobile web", "not iOS": "not ios", "tablet": "tablet",
	} {
		set := load(t, input("a.yaml", oneCase+"platforms: "+typed))
		testenv.Equal(t, typed, platformsOf(set.Cases[0]), want)
	}
}

func platformsOf(c spec.Case) string {
	var names []string
	for _, p := range c.Platforms {
		names = append(names, string(p))
	}
	return strings.Join(names, ",")
}
