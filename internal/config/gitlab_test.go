package config

import (
	"fmt"
	"strings"
	"testing"
)

func TestPastedAddresses(t *testing.T) {
	const guessed, exact = "https://example.com a/b true", "https://example.com a/b false"
	for _, c := range []struct{ url, project, want string }{
		{"https://example.com/", "/a/b/", exact},
		{"Example.com:443/api/v4/", "a%2Fb", exact},
		{`"https://example.com"`, "example.com/a/b", exact},
		{"https://example.com", "first.last/sub/b", "https://example.com first.last/sub/b false"},
		{"http://127.0.0.1:8080", "42", "http://127.0.0.1:8080 42 false"},
		{"", "https://example.com/a/b", guessed},
		{"", "HTTPS://EXAMPLE.com/a/b.git/", guessed},
		{"", "https://me@example.com/a/b?tab=readme#top", guessed},
		{"", "https://example.com/a/b/-/tree/main/specs?ref_type=heads", guessed},
		{"", "https://example.com/a/b/-/blob/main/specs/MM/a.yaml", guessed},
		{"", "https://example.com/a/b/tree/master", guessed},
		{"", "https://example.com/a/b/-/merge_requests/7", guessed},
		{"", "example.com/a/b", guessed},
		{"", "https://example.com/projects/12", "https://example.com 12 true"},
		{"https://example.com", "https://example.com/api/v4/projects/12", "https://example.com 12 false"},
		{"", "localhost:8080/a/b", "https://localhost:8080 a/b true"},
		{"", "http://[::1]:8080/a/b/c", "http://[::1]:8080 a/b/c true"},
		{"", "git@example.com:a/b.git", exact},
		{"", "example.com:a/b.git", exact},
		{"", "git@example.com:2024/b.git", "https://example.com 2024/b false"},
		{"", "ssh://git@example.com:2222/a/b.git", exact},
		{"https://example.com", "git@ssh.example.com:a/b.git", exact},
		{"https://example.com/gitlab", "https://example.com/gitlab/a/b", "https://example.com/gitlab a/b false"},
		{"https://example.com/gitlab", "example.com/gitlab/a/b", "https://example.com/gitlab a/b false"},
		{"https://example.com/gitlab", "git@example.com:gitlab/a/b.git", "https://example.com/gitlab gitlab/a/b false"},
	} {
		got := resolved(t, Flags{}, env{"CTC_GITLAB_URL": c.url, "CTC_GITLAB_PROJECT": c.project}, "")
		if place := fmt.Sprint(got.GitLab.URL, " ", got.GitLab.Project, " ", got.GitLab.URLIsGuessed); place != c.want || len(got.Warnings) > 0 {
			t.Errorf("%+v: got %s, %q", c, place, got.Warnings)
		}
	}
}

func TestTheStrongerLayerGivesTheHost(t *testing.T) {
	ci := func(project string) env {
		return env{"CI_SERVER_URL": "https://ci.example.com/gl", "CI_SERVER_TLS_CA_FILE": "ca.pem", "CTC_GITLAB_PROJECT": project}
	}
	for _, c := range []struct {
		env        env
		file, want string
	}{
		{env{"CTC_GITLAB_PROJECT": "https://env.example.com/a/b"}, `{"gitlab": {"url": "https://file.example.com"}}`, "https://env.example.com"},
		{env{"CTC_GITLAB_URL": "https://env.example.com"}, `{"gitlab": {"project": "https://file.example.com/a/b"}}`, "https://env.example.com"},
		{env{"CTC_GITLAB_PROJECT": "a/b"}, `{"gitlab": {"project": "https://file.example.com/c/d"}}`, "https://file.example.com"},
		{ci("a/b"), `{"gitlab": {"project": "https://file.example.com/c/d"}}`, "https://file.example.com"},
		{ci("a/b"), "", "https://ci.example.com/gl"},
		{ci("https://ci.example.com/gl/a/b"), "", "https://ci.example.com/gl"},
		{ci("https://env.example.com/a/b"), "", "https://env.example.com"},
		{ci("a/b"), `{"gitlab": {"url": "https://file.example.com"}}`, "https://file.example.com"},
	} {
		got := resolved(t, Flags{}, c.env, c.file).GitLab
		if got.URL != c.want || got.Project != "a/b" || got.CAFile != c.env["CI_SERVER_TLS_CA_FILE"] {
			t.Errorf("%+v: got %+v", c, got)
		}
	}
}

func TestATokenGoesOnlyToItsHost(t *testing.T) {
	const (
		home, away = "https://home.example.com", "https://away.example.com"
		byURL      = `{"gitlab": {"url": "` + home + `", "project": "a/b", "token": "file"}}`
		byProject  = `{"gitlab": {"project": "git@home.example.com:a/b.git", "token": "file"}}`
		hostless   = `{"gitlab": {"token": "file"}}`
		torn       = `{"gitlab": {"url": "` + home + `", "project": "` + away + `/a/b", "token": "file"}}`
	)
	for name, c := range map[string]struct {
		baked, file string
		env         env
		want        Secret
		withheld    bool
	}{
		"its own host":          {"", byURL, env{"GITLAB_TOKEN": "shared"}, "file", false},
		"spelt another way":     {"", byURL, env{"CTC_GITLAB_URL": "HOME.example.com:443/"}, "file", false},
		"another host":          {"", byURL, env{"CTC_GITLAB_URL": away}, "", true},
		"another port":          {"", byURL, env{"CTC_GITLAB_URL": home + ":8443"}, "", true},
		"without TLS":           {"", byURL, env{"CTC_GITLAB_URL": "http://home.example.com"}, "", true},
		"a pasted project":      {"", byURL, env{"CTC_GITLAB_PROJECT": away + "/a/b"}, "", true},
		"the next token":        {"", byURL, env{"CTC_GITLAB_URL": away, "GITLAB_TOKEN": "shared\n"}, "shared", true},
		"our variable":          {"", byURL, env{"CTC_GITLAB_URL": away, "CTC_GITLAB_TOKEN": " env\r\n"}, "env", false},
		"bound by its project":  {"", byProject, env{"CTC_GITLAB_URL": away}, "", true},
		"a file with two hosts": {"", torn, env{"CTC_GITLAB_PROJECT": away + "/a/b"}, "", true},
		"the baked host":        {home, hostless, env{"CTC_GITLAB_PROJECT": "a/b"}, "file", false},
		"not the baked host":    {home, hostless, env{"CTC_GITLAB_PROJECT": away + "/a/b"}, "", true},
		"a baked host replaced": {away, byProject, env{"CTC_GITLAB_PROJECT": "c/d"}, "file", false},
		"no host in the file":   {"", hostless, env{"CTC_GITLAB_PROJECT": away + "/a/b", "CI_SERVER_URL": home}, "file", false},
		"a job at home":         {"", "", env{"CTC_GITLAB_PROJECT": "a/b", "CI_SERVER_URL": home, "CI_JOB_TOKEN": "job"}, "job", false},
		"a job away":            {"", "", env{"CTC_GITLAB_PROJECT": away + "/a/b", "CI_SERVER_URL": home, "CI_JOB_TOKEN": "job"}, "", true},
		"a job with no server":  {"", "", env{"CTC_GITLAB_PROJECT": away + "/a/b", "CI_JOB_TOKEN": "job"}, "", true},
		"a job with a token":    {"", "", env{"CTC_GITLAB_PROJECT": "a/b", "CI_SERVER_URL": home, "CI_JOB_TOKEN": "job", "GITLAB_TOKEN": "shared"}, "shared", false},
	} {
		t.Run(name, func(t *testing.T) {
			bake(t, c.baked, "", "", "")
			got := resolved(t, Flags{}, c.env, c.file)
			said := strings.Contains(strings.Join(got.Warnings, " "), "is not sent to")
			if got.GitLab.Token != c.want || got.GitLab.JobToken != (c.want == "job") || said != c.withheld {
				t.Errorf("got the token %q, and %+v", string(got.GitLab.Token), got)
			}
		})
	}
}

func TestABakedBuildNeedsOnlyAToken(t *testing.T) {
	bake(t, "", "https://example.com/a/b", "stable", "qa")
	got := resolved(t, Flags{}, nil, `{"gitlab": {"token": "file"}, "logLevel": "info"}`).GitLab
	if want := (GitLab{URL: "https://example.com", URLIsGuessed: true, Project: "a/b", Token: "file", Ref: "stable", Path: "qa"}); got != want {
		t.Errorf("got %+v", got)
	}
}

func TestAJobTokenIsKnownUnderAnyName(t *testing.T) {
	for token, want := range map[string]bool{"glcbt-64_abc": true, "job": true, "glpat-abc": false} {
		got := resolved(t, Flags{}, env{"CTC_GITLAB_PROJECT": "https://example.com/a/b", "CTC_GITLAB_TOKEN": token, "CI_JOB_TOKEN": "job"}, "")
		if got.GitLab.JobToken != want {
			t.Errorf("%s: want %v", token, want)
		}
	}
}
