package repo

import (
	"reflect"
	"strings"
	"testing"

	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/textfile"
)

func TestSettingsReadTheSameHoweverTheyAreSaved(t *testing.T) {
	want := Settings{
		Platforms: platform.All(), Teams: []string{"MM"}, Markers: []string{"AllureId"}, Exclude: []string{"samples/**"},
		Waivers: []Waiver{{ID: "12", Platform: platform.IOS, Reason: "needs a SIM", Until: "2027-06-30"}},
	}
	const clean = `{"platforms": ["android", "ios"], "teams": ["MM"], "markers": ["AllureId"], "exclude": ["samples/**"],
		"waivers": [{"id": "12", "platform": "ios", "reason": "needs a SIM", "until": "2027-06-30"}]}`
	const loose = `{"Platforms": "Android, iOS, ios", /* ours */ "teams": " MM", "markers": ["@io.qameta.allure.AllureId"], "exclude": ".\\samples\\**",` +
		"\r\n" + `"waivers": [{"ID": 12, "platform": "iOS", "reason": "needs a SIM", "until": "June 30, 2027",},],}`
	wide, _ := textfile.Encoding{Charset: textfile.UTF16LE, BOM: true}.Encode([]byte(clean))
	for _, text := range []string{clean, loose, string(wide)} {
		inTree(t, map[string]string{SettingsFile: text})
		if got := find(t)[0].Settings; !reflect.DeepEqual(got, want) {
			t.Errorf("%q gives %+v", text, got)
		}
	}
}

func TestWrongSettingIsAnErrorWithItsLine(t *testing.T) {
	for setting, want := range map[string]string{
		`"platforms": ["web"]`:         `"web" is not a platform`,
		`"teams": [""]`:                "name is empty",
		`"markers": ["Test Id"]`:       "cannot be a marker's name",
		`"markers": ["SpecRevision"]`:  "the name of a pin",
		`"exclude": ["a/[b"]`:          "is not closed",
		`"exclude": ["../a"]`:          "nothing inside the root",
		`"exclude": ["!a"]`:            "cannot be negated",
		`"waivers": [{"id": "A"}]`:     "the waiver of A has no reason",
		`"waivers": [{"reason": "r"}]`: "waiver 1 has no id",
		`"waivers": [{"id": "A", "reason": "r", "platform": "tv"}]`:       "not a platform",
		`"waivers": [{"id": "A", "reason": "r", "until": "03/04/2027"}]`:  "ambiguous",
		`"waivers": [{"id": "A", "reason": "r", "until": "2027-02-30"}]`:  "not a date",
		`"waivers": [{"id": "A", "reason": "r", "until": "next spring"}]`: "not a date",
	} {
		inTree(t, map[string]string{SettingsFile: "{\n" + setting + "}"})
		if _, _, err := Find(nil); err == nil || !strings.Contains(err.Error(), ".ctc.json:2: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v", setting, err)
		}
	}
}

func TestUnknownKeyIsAWarning(t *testing.T) {
	inTree(t, map[string]string{SettingsFile: `{"exclud": []}`})
	_, problems, err := Find(nil)
	if err != nil || len(problems) != 1 || problems[0].Root != "top" || problems[0].Place() != ".ctc.json:1" || !strings.Contains(problems[0].Message, "exclude") {
		t.Errorf("got %+v, %v", problems, err)
	}
}

func TestDateSpellings(t *testing.T) {
	for _, given := range []string{
		"2027-09-30", "2027/9/30", "20270930", "30.09.2027", "9/30/2027", "30 Sep 2027", "30-SEP-2027", "September 30th, 2027", "Sept. 30, 2027",
		"2027-09-30T23:00:00-05:00", "2027-09-30 08:00",
	} {
		if got, err := lastDay(given); got != "2027-09-30" {
			t.Errorf("%s gives %q, %v", given, got, err)
		}
	}
}

// The text is what users of the first release may have stored. Never edit it.
func TestTheFirstReleasesSettingsKeepOpening(t *testing.T) {
	inTree(t, map[string]string{SettingsFile: `{"platforms": ["android"], "teams": ["MM"], "markers": ["TestCaseId"], "exclude": ["samples/**"],
		"waivers": [{"id": "TC-1", "platform": "android", "reason": "needs a real SIM", "until": "2027-06-30"}, {"id": "TC-2", "reason": "manual"}]}`})
	want := Settings{
		Platforms: []platform.Platform{platform.Android}, Teams: []string{"MM"}, Markers: []string{"TestCaseId"}, Exclude: []string{"samples/**"},
		Waivers: []Waiver{{ID: "TC-1", Platform: platform.Android, Reason: "needs a real SIM", Until: "2027-06-30"}, {ID: "TC-2", Reason: "manual"}},
	}
	roots, problems, err := Find(nil)
	if err != nil || len(problems) > 0 || !reflect.DeepEqual(roots[0].Settings, want) {
		t.Errorf("got %+v, %v, %v", roots, problems, err)
	}
}
