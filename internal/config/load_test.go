package config

import (
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"ctc-mcp/internal/testenv"
)

type env map[string]string

func (e env) get(name string) string { return e[name] }

const token = "glpat-Zx81secretsecret99"

func preview(flags Flags, e env, file string) (Settings, error) {
	flags.ConfigFile = "c.json"
	return Preview(flags, e.get, []byte(file))
}

func resolved(t *testing.T, flags Flags, e env, file string) Settings {
	t.Helper()
	settings, err := preview(flags, e, file)
	if err != nil {
		t.Fatalf("%v, %v, %s: %v", flags, e, file, err)
	}
	return settings
}

func bake(t *testing.T, url, project, ref, path string) {
	bakedURL, bakedProject, bakedRef, bakedPath = url, project, ref, path
	t.Cleanup(func() { bakedURL, bakedProject, bakedRef, bakedPath = "", "", "", "" })
}

func TestTheFirstReleasesFileKeepsOpening(t *testing.T) {
	file := filepath.Join("testdata", "v1.json")
	got, err := Load(Flags{ConfigFile: file}, env{"HOME": "/home/a"}.get)
	if err != nil {
		t.Fatal(err)
	}
	want := Settings{
		GitLab: GitLab{
			URL: "https://example.com/gitlab", Project: "4711", Token: "not-a-real-token", Ref: "release/1.0", Path: "qa/specs",
			CAFile: filepath.Join("testdata", "certs", "company.pem"),
		},
		Offline: true, LogLevel: slog.LevelInfo, HTTPToken: "not-a-real-http-token", HTTPPort: 7341,
		File: file, CacheDir: filepath.Join("/home/a", "cache"),
		Origins: got.Origins, Transient: got.Transient, Ignored: map[Key]string{},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestTheExampleFileLoadsCleanly(t *testing.T) {
	got, err := Load(Flags{ConfigFile: filepath.Join(testenv.Root(t), "config.example.json")}, env{}.get)
	if err != nil || len(got.Warnings) > 0 || got.GitLab.Project == "" || got.GitLab.Token != "" {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestEachLayerBeatsTheNext(t *testing.T) {
	bake(t, "https://baked.example.com", "a/b", "baked", "")
	const file = `{"gitlab": {"ref": "file"}}`
	for _, c := range []struct{ flag, variable, file, want, origin string }{
		{"flag", "env", file, "flag", "--ref"},
		{"", "env", file, "env", "CTC_GITLAB_REF"},
		{" ", "${env:REF}", file, "file", "c.json"},
		{"${ref}", "", `{"gitlab": {"ref": "v${N}"}}`, "baked", "this build"},
	} {
		got := resolved(t, Flags{Ref: c.flag}, env{"CTC_GITLAB_REF": c.variable}, c.file)
		if got.GitLab.Ref != c.want || got.Origins[KeyRef] != c.origin {
			t.Errorf("%+v: got %q from %q", c, got.GitLab.Ref, got.Origins[KeyRef])
		}
	}
	if resolved(t, Flags{}, env{"CTC_OFFLINE": "0"}, `{"offline": true}`).Offline {
		t.Error("CTC_OFFLINE=0 should beat the file")
	}
}

func TestPrecedenceChoosesOneSource(t *testing.T) {
	const project, both = "https://example.com/a/b", `{"specsDir": "file", "gitlab": {"project": "https://example.com/c/d"}}`
	for _, c := range []struct {
		flags      Flags
		env        env
		file, want string
	}{
		{Flags{}, nil, "", "false  "},
		{Flags{}, nil, both, "false file "},
		{Flags{}, env{"CTC_GITLAB_PROJECT": project}, both, "false  a/b"},
		{Flags{}, env{"CTC_GITLAB_PROJECT": "nonsense", "CTC_SPECS_DIR": "env"}, both, "false env "},
		{Flags{SpecsDir: "flag"}, env{"CTC_GITLAB_PROJECT": project}, both, "false flag "},
		{Flags{Demo: true}, env{"CTC_SPECS_DIR": "env"}, both, "true  "},
	} {
		got := resolved(t, c.flags, c.env, c.file)
		if source := fmt.Sprint(got.Demo, " ", got.SpecsDir, " ", got.GitLab.Project); source != c.want {
			t.Errorf("%+v: got %q", c, source)
		}
	}
}

func TestFolders(t *testing.T) {
	for _, c := range []struct {
		env         env
		file, cache string
	}{
		{env{}, "", ""},
		{env{"HOME": "/h"}, "/h/.config/ctc-mcp/config.json", "/h/.cache/ctc-mcp"},
		{env{"HOME": "/h", "XDG_CONFIG_HOME": "/c", "XDG_CACHE_HOME": "/k"}, "/c/ctc-mcp/config.json", "/k/ctc-mcp"},
		{env{"HOME": "/h", "XDG_CONFIG_HOME": "c", "XDG_CACHE_HOME": "~/k"}, "/h/.config/ctc-mcp/config.json", "/h/.cache/ctc-mcp"},
		{env{"HOME": "/h", "CTC_CONFIG": "~/my.json", "CTC_CACHE_DIR": "~kept"}, "/h/my.json", "~kept"},
	} {
		got, err := Preview(Flags{}, c.env.get, nil)
		if err != nil || filepath.ToSlash(got.File) != c.file || filepath.ToSlash(got.CacheDir) != c.cache {
			t.Errorf("%v: got %q, %q, %v", c.env, got.File, got.CacheDir, err)
		}
	}
	for typed, want := range map[string]string{"": "specs", ".": "", "/": "", `.\qa\specs\`: "qa/specs"} {
		if got := resolved(t, Flags{}, env{"CTC_GITLAB_PATH": typed}, "").GitLab.Path; got != want {
			t.Errorf("the folder %q became %q", typed, got)
		}
	}
}

func TestOnlyAFileNamedByTheFlagMustExist(t *testing.T) {
	home := t.TempDir()
	if _, err := Load(Flags{}, env{"HOME": home}.get); err != nil {
		t.Error(err)
	}
	if got, err := Load(Flags{}, env{"CTC_CONFIG": filepath.Join(home, "no.json")}.get); err != nil || len(got.Warnings) != 1 || !strings.Contains(got.Warnings[0], "named by CTC_CONFIG, does not exist") {
		t.Errorf("got %q, %v", got.Warnings, err)
	}
	huge := filepath.Join(home, "huge.json")
	if err := os.WriteFile(huge, make([]byte, maxFileSize+1), 0o600); err != nil {
		t.Fatal(err)
	}
	for file, want := range map[string]string{filepath.Join(home, "no.json"): "named by --config, does not exist", home: "cannot be read", huge: "1 MiB"} {
		got, err := Load(Flags{ConfigFile: file}, env{"HOME": home}.get)
		if err == nil || !strings.Contains(err.Error(), want) || got.File != file || got.CacheDir == "" {
			t.Errorf("%s: got %+v, %v", file, got, err)
		}
	}
}

func TestBadSettingsNamePlaceAndCauseButNoToken(t *testing.T) {
	for _, c := range []struct {
		flags Flags
		env   env
		file  string
		key   Key
		want  string
	}{
		{Flags{Demo: true, SpecsDir: "x"}, nil, "", KeySpecsDir, "--specs cannot be used with --demo"},
		{Flags{}, nil, "{\n\"logLevel\": \"loud\"}", KeyLogLevel, `c.json:2: logLevel is "loud", which is not a log level`},
		{Flags{}, env{"CTC_OFFLINE": "maybe"}, "", KeyOffline, `CTC_OFFLINE is "maybe"`},
		{Flags{}, nil, `{"httpPort": 70000}`, KeyHTTPPort, "c.json:1: httpPort is"},
		{Flags{}, nil, `{"gitlab": {"token": true}}`, KeyToken, "c.json:1: gitlab.token is true"},
		{Flags{}, nil, `{"gitlab": {"token": ` + token + `}}`, KeyFile, "c.json:1: this is not JSON"},
		{Flags{}, env{"CTC_GITLAB_TOKEN": "Bearer " + token}, "", KeyToken, "CTC_GITLAB_TOKEN holds a space"},
		{Flags{}, env{"CTC_GITLAB_PROJECT": "a/b"}, "", KeyURL, "CTC_GITLAB_PROJECT names a project but no GitLab host"},
		{Flags{}, env{"CTC_GITLAB_PROJECT": token}, "", KeyProject, "CTC_GITLAB_PROJECT is [hidden], which is not a project"},
		{Flags{}, env{"CTC_GITLAB_PROJECT": "https://me:secret@example.com/group"}, "", KeyProject, "CTC_GITLAB_PROJECT is [hidden]"},
		{Flags{}, env{"CTC_GITLAB_URL": token}, "", KeyURL, "CTC_GITLAB_URL is [hidden], which is not a web address"},
		{Flags{}, env{"CTC_GITLAB_URL": "ftp://example.com"}, "", KeyURL, `CTC_GITLAB_URL is "ftp://example.com"`},
		{Flags{}, env{"CTC_GITLAB_URL": "a.example.com", "CTC_GITLAB_PROJECT": "https://me:secret@b.example.com/a/b"}, "", KeyURL, "CTC_GITLAB_PROJECT is https://b.example.com/a/b, which is not on https://a.example.com"},
		{Flags{}, env{"CTC_GITLAB_URL": "a.example.com/a/b", "CTC_GITLAB_PROJECT": "a/b"}, "", KeyURL, "CTC_GITLAB_URL is https://a.example.com/a/b, which is the project's address"},
		{Flags{Project: "./qa/specs"}, nil, "", KeyProject, `--project is "./qa/specs", which is a path on this machine`},
		{Flags{Project: `C:\qa\specs`}, nil, "", KeyProject, `--project is "C:\\qa\\specs", which is a path on this machine`},
		{Flags{}, env{"CTC_GITLAB_PATH": "../specs"}, "", KeyPath, `CTC_GITLAB_PATH is "../specs"`},
		{Flags{SpecsDir: "~/specs"}, nil, "", KeySpecsDir, "--specs starts with ~"},
	} {
		_, err := preview(c.flags, c.env, c.file)
		var bad *Error
		if !errors.As(err, &bad) || bad.Key != c.key || !strings.HasPrefix(bad.Message, c.want) || strings.Contains(bad.Message, "secret") {
			t.Errorf("got %v, want %s: %s", err, c.key, c.want)
		}
	}
}

func TestWarnings(t *testing.T) {
	for _, c := range []struct {
		flags      Flags
		file, want string
	}{
		{Flags{}, `{"gitlab": {"tokn": "x"}}`, `c.json:1: the key "tokn" is unknown, and ignored. Did you mean "token"?`},
		{Flags{}, `{"gitlab": {"Branch": "x"}}`, `Did you mean "ref"?`},
		{Flags{}, `{"token": "x"}`, `Did you mean "gitlab.token"?`},
		{Flags{}, `{"gitlab": {"url": "https://example.com/a/b"}}`, "c.json:1: gitlab.url looks like a project's address"},
		{Flags{}, `{"gitlab": {"token": "$TOKEN"}}`, "c.json:1: gitlab.token looks like the name of a variable"},
		{Flags{Ref: "v1", SpecsDir: "x"}, "", "--ref has no effect"},
		{Flags{Project: "https://oauth2:" + token + "@example.com/a/b.git"}, "", "The password in the GitLab address is not used"},
		{Flags{Project: "https://example.com/a/b/-/tree/develop/qa"}, "", `ends in "develop/qa", which chooses no branch or folder`},
	} {
		got := resolved(t, c.flags, nil, c.file)
		if len(got.Warnings) != 1 || !strings.Contains(got.Warnings[0], c.want) || strings.Contains(fmt.Sprintf("%+v", got), "secret") {
			t.Errorf("got %+v, want the warning %s", got, c.want)
		}
	}
}

func TestSettingsNeverPrintAToken(t *testing.T) {
	settings := resolved(t, Flags{}, env{"CTC_GITLAB_TOKEN": token, "CTC_HTTP_TOKEN": token}, "")
	encoded, err := json.Marshal(settings)
	if shown := fmt.Sprintf("%v %+v %#v %s", settings, settings, settings, encoded); err != nil || settings.GitLab.Token != token || strings.Contains(shown, "secret") {
		t.Errorf("got %s, %v", shown, err)
	}
}

func BenchmarkLoad(b *testing.B) {
	for b.Loop() {
		if _, err := Load(Flags{ConfigFile: "testdata/v1.json"}, env{"HOME": "/h"}.get); err != nil {
			b.Fatal(err)
		}
	}
}
