package setup

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"ctc-mcp/internal/config"
	"ctc-mcp/internal/gitlab/gitlabtest"
	"ctc-mcp/internal/specstore"
	"ctc-mcp/internal/testenv"
)

// diagnose checks that exactly the named checks fail, besides the handshake, which a box's empty program cannot make.
func (b *box) diagnose(e DoctorOptions, failing ...string) map[string]Check {
	b.t.Helper()
	checks, failed := map[string]Check{}, []string{}
	e.Found = func(c Check) {
		checks[c.Name] = c
		if !c.OK && c.Name != "handshake" {
			failed = append(failed, c.Name)
		}
	}
	Diagnose(b.t.Context(), b.Machine, e)
	shown := fmt.Sprint(checks)
	if !slices.Equal(failed, failing) {
		b.t.Errorf("%q failed, not %q: %s", failed, failing, shown)
	}
	if sent := b.env["CTC_GITLAB_TOKEN"]; strings.Contains(shown, "secret") || (sent != "" && strings.Contains(shown, sent)) {
		b.t.Errorf("a token was shown: %s", shown)
	}
	return checks
}

func (b *box) use(server *gitlabtest.Server) {
	for _, variable := range server.Env() {
		name, value, _ := strings.Cut(variable, "=")
		b.env[name] = value
	}
}

// sync fills the cache, and gives its folder.
func (b *box) sync() string {
	b.t.Helper()
	settings, err := config.Load(config.Flags{}, b.Getenv)
	testenv.OK(b.t, err)
	specs := specstore.New(settings, nil)
	defer specs.Close()
	_, err = specs.Refresh(b.t.Context())
	testenv.OK(b.t, err)
	return specs.Inspect().Dir
}

func wantSaid(t *testing.T, c Check, phrase string) {
	t.Helper()
	if !strings.Contains(c.Message, phrase) {
		t.Errorf("%+v does not say %q", c, phrase)
	}
}

func TestOneFaultFailsOneCheck(t *testing.T) {
	for name, c := range map[string]struct {
		env     map[string]string
		fault   gitlabtest.Fault
		failing string
	}{
		"a host that is down": {fault: gitlabtest.Down, failing: "host"},
		"not GitLab":          {fault: gitlabtest.SignInPage, failing: "host"},
		"a private CA":        {env: map[string]string{"CTC_GITLAB_CA_FILE": ""}, failing: "tls"},
		"a missing CA file":   {env: map[string]string{"CTC_GITLAB_CA_FILE": "no.pem"}, failing: "tls"},
		"a wrong token":       {env: map[string]string{"CTC_GITLAB_TOKEN": token}, failing: "token"},
		"an expired token":    {fault: gitlabtest.ExpiredToken, failing: "token"},
		"a wrong scope":       {fault: gitlabtest.WrongScope, failing: "token"},
		"a wrong project":     {env: map[string]string{"CTC_GITLAB_PROJECT": "qa/typo"}, failing: "project"},
		"a wrong ref":         {env: map[string]string{"CTC_GITLAB_REF": "typo"}, failing: "ref"},
		"a wrong folder":      {env: map[string]string{"CTC_GITLAB_PATH": "typo"}, failing: "folder"},
		"a wrong local one":   {env: map[string]string{"CTC_SPECS_DIR": "typo"}, failing: "folder"},
		"no host":             {env: map[string]string{"CTC_GITLAB_URL": ""}, failing: "gitlab.url"},
		"no source":           {env: map[string]string{"CTC_GITLAB_PROJECT": "${PROJECT}"}, failing: "source"},
	} {
		t.Run(name, func(t *testing.T) {
			server, b := newGitLab(t, "specs", gitlabtest.WithTLS()), newBox(t, nil)
			b.use(server)
			// A copy in the cache must not hide the fault.
			b.sync()
			maps.Copy(b.env, c.env)
			if c.fault != "" {
				server.Break(c.fault)
			}
			b.diagnose(DoctorOptions{}, c.failing)
		})
	}
}

func TestAHealthyMachineWithNothingOnIt(t *testing.T) {
	soon := time.Now().AddDate(0, 0, 3)
	server, b := newGitLab(t, "specs", gitlabtest.WithTokenExpiry(soon)), newBox(t, nil)
	b.use(server)
	checks := b.diagnose(DoctorOptions{Flags: config.Flags{Ref: "main"}})
	wantSaid(t, checks["gitlab.ref"], "main (from --ref)")
	wantSaid(t, checks["token"], "Scopes: read_api. It expires on ")
	wantSaid(t, checks["specs"], "1 test case")
	if !checks["token"].Warning || checks["handshake"].OK || b.exists("home/.cache") {
		t.Errorf("got %+v", checks)
	}
}

func TestOfflineOpensNoConnection(t *testing.T) {
	server, b := newGitLab(t, "specs"), newBox(t, nil)
	b.use(server)
	offline := DoctorOptions{Flags: config.Flags{Offline: true}, Fix: true}
	wantSaid(t, b.diagnose(offline)["cache"], "no copy yet")
	cold := len(server.Requests())
	b.sync()
	server.ClearRequests()
	checks := b.diagnose(offline)
	wantSaid(t, checks["specs"], "1 test case")
	if cold+len(server.Requests()) > 0 || !checks["host"].Skipped {
		t.Errorf("got %v, %+v", server.Requests(), checks)
	}
}

func TestFixMendsPermissionsAndTheCache(t *testing.T) {
	server, b := newGitLab(t, "specs"), newBox(t, map[string]string{configFile: `{"gitlab": {"token": "${TOKEN}"}}`})
	b.use(server)
	b.diagnose(DoctorOptions{})

	cache := b.sync()
	archives, err := filepath.Glob(filepath.Join(cache, "*.zip"))
	testenv.OK(b.t, err)
	testenv.OK(b.t, os.Truncate(archives[0], 10))
	testenv.WriteFiles(t, b.root, map[string]string{configFile: `{"httpToken": "secret"}`})
	b.diagnose(DoctorOptions{}, "permissions", "cache")
	b.diagnose(DoctorOptions{}, "permissions", "cache")

	checks := b.diagnose(DoctorOptions{Fix: true})
	if !checks["permissions"].Fixed || !checks["cache"].Fixed || b.mode(configFile) != 0o600 {
		t.Errorf("got %+v", checks)
	}
	testenv.OK(b.t, os.Chmod(cache, 0o755))
	b.diagnose(DoctorOptions{}, "permissions")
	b.diagnose(DoctorOptions{Fix: true})
}

func TestABrokenConfigIsAFailedCheck(t *testing.T) {
	server, b := newGitLab(t, "specs"), newBox(t, map[string]string{configFile: "{\n\"gitlab\": {\"token\": secret}}"})
	b.use(server)
	wantSaid(t, b.diagnose(DoctorOptions{}, "config")["config"], "config.json:2:")
	if requests := server.Requests(); len(requests) > 0 {
		t.Errorf("half-read settings led to %v", requests)
	}
}

func TestSpecsThatWereLeftOutFail(t *testing.T) {
	b := newBox(t, map[string]string{"specs/MM/login.yaml": oneCase, "specs/MM/broken.yaml": "testCases: [\n"})
	wantSaid(t, b.diagnose(DoctorOptions{Flags: config.Flags{SpecsDir: b.root}}, "specs")["specs"], "broken.yaml")
}

func TestClientFiles(t *testing.T) {
	b := newBox(t, map[string]string{
		"project/.cursor/mcp.json":                         `{"mcpServers": {"ctc-mcp": {"command": "/gone/ctc-mcp"}, "ctc": {"command": "ctc-mcp"}, "other": {"command": 1}}}`,
		"project/.vscode/mcp.json":                         `{"servers": {secret}}`,
		"project/firebender.json":                          `{"rules": []}`,
		"project/.mcp.json":                                `{"mcpServers": {"ctc-mcp": {"command": "ctc-mcp", "env": {"CTC_GITLAB_TOKEN": "secret"}}}}`,
		"project/.gemini/settings.json":                    `{"mcpServers": {"ctc-mcp": {"command": "ctc-mcp", "env": {"GITLAB_TOKEN": "$GITLAB_TOKEN"}}}}`,
		"home/.config/Google/AndroidStudio2025.1/mcp.json": `{"mcpServers": {"ctc-mcp": {"httpUrl": "x", "headers": {"Authorization": "Bearer secret"}}}}`,
	})
	demo := DoctorOptions{Flags: config.Flags{Demo: true}}
	checks := b.diagnose(demo, "client cursor", "client vscode", "client android-studio")
	wantSaid(t, checks["client claude-code"], "holds a token")
	wantSaid(t, checks["client gemini-cli"], "starts ctc-mcp")

	// The hint that doctor names must work.
	if shown := shownBy(b.init(Request{Clients: []string{"cursor", "android-studio"}})); !strings.Contains(shown, `also starts ctc-mcp as "ctc"`) {
		t.Errorf("the second entry was not named:\n%s", shown)
	}
	b.diagnose(demo, "client vscode")
}

func TestAnEntryThatDiffersFromWhatWasCheckedIsNamed(t *testing.T) {
	for entry, want := range map[string]string{
		`"ctc": {"command": "npx", "args": ["-y", "@example/ctc-mcp@1.2.0"]}`:              "this shell's CTC_SPECS_DIR",
		`"ctc": {"command": "cmd", "args": ["/c", "npx", "ctc-mcp", "--ref=next"]}`:        "its own --ref",
		`"ctc-mcp": {"command": "ctc-mcp", "args": ["--config=other.json"]}`:               "its own --config",
		`"ctc-mcp": {"command": "ctc-mcp", "env": {"CTC_CONFIG": "other.json"}}`:           "its own CTC_CONFIG",
		`"ctc-mcp": {"command": "ctc-mcp", "env": {"CTC_GITLAB_PROJECT": 7}}`:              "its own CTC_GITLAB_PROJECT",
		`"ctc-mcp": {"command": "ctc-mcp", "env": {"CTC_SPECS_DIR": ""}}`:                  "this shell's CTC_SPECS_DIR",
		`"ctc-mcp": {"command": "ctc-mcp", "disabled": true}`:                              "is switched off",
		`"files": {"command": "npx", "args": ["-y", "server-filesystem", "/src/ctc-mcp"]}`: "",
	} {
		b := newBox(t, map[string]string{"specs/MM/login.yaml": oneCase, "project/.mcp.json": `{"mcpServers": {` + entry + `}}`})
		b.env["CTC_SPECS_DIR"] = b.root
		if got := b.diagnose(DoctorOptions{})["client claude-code"]; got.Warning != (want != "") || !strings.Contains(got.Message, want) {
			t.Errorf("%s: got %+v, want %q", entry, got, want)
		}
	}
}

func TestArgumentsInACommandAreKeptAndFail(t *testing.T) {
	const text = `{"mcpServers": {"ctc-mcp": {"command": "ctc-mcp serve --demo"}}}`
	b := newBox(t, map[string]string{"project/.mcp.json": text})
	if b.init(Request{Clients: []string{"claude-code"}}); b.read("project/.mcp.json") != text {
		t.Errorf("got %s", b.read("project/.mcp.json"))
	}
	wantSaid(t, b.diagnose(DoctorOptions{Flags: config.Flags{Demo: true}}, "client claude-code")["client claude-code"], `Move them to "args"`)
}
