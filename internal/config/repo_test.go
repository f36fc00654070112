package config

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
)

func TestRepoAddressesLoseTheirCredentials(t *testing.T) {
	here, _ := filepath.Abs("qa/specs")
	for text, want := range map[string]Repo{
		"https://example.com/a/b.git":                 {Address: "https://example.com/a/b.git"},
		"https://me:p%2Fss@w0rd@example.com:8443/a/b": {"https://example.com:8443/a/b", "me", "p/ss@w0rd"},
		"https://ghp_secret@example.com/a/b":          {"https://example.com/a/b", "ghp_secret", ""},
		"ssh://git:secret@example.com:2222/a/b.git":   {Address: "ssh://git@example.com:2222/a/b.git"},
		"git@example.com:a/b.git":                     {Address: "git@example.com:a/b.git"},
		"file:///srv/specs.git":                       {Address: "file:///srv/specs.git"},
		"qa/specs":                                    {Address: here},
	} {
		got := resolved(t, Flags{Ref: "v1"}, env{"CTC_SPECS_REPO": text, "CTC_GITLAB_TOKEN": "unused"}, "")
		if got.SpecsRepo != want || got.GitLab != (GitLab{Ref: "v1", Path: "specs"}) || !got.HasSource() || len(got.Warnings) > 0 {
			t.Errorf("%s: got %+v", text, got)
		}
	}
}

func TestABadRepoAddressIsNotQuoted(t *testing.T) {
	for _, text := range []string{
		"https://me:sec/ret@example.com/a", "me:secret@example.com/a", "https://example.com/a?token=secret", "--upload-pack=secret",
		"https://me:secret%0A@example.com/a", "https://",
	} {
		_, err := Load(Flags{}, func(name string) string { return env{"CTC_SPECS_REPO": text}[name] })
		if got := fmt.Sprint(err); !strings.HasPrefix(got, "CTC_SPECS_REPO ") || strings.Contains(got, "sec") {
			t.Errorf("%s: got %v", text, err)
		}
	}
}

func TestWhichSourceWins(t *testing.T) {
	const project, repo = "https://example.com/a/b", "git@example.com:a/b.git"
	for _, c := range []struct {
		env  env
		file string
		want Key
	}{
		{env{"CTC_SPECS_DIR": "d", "CTC_SPECS_REPO": repo, "CTC_GITLAB_PROJECT": project}, "", KeySpecsDir},
		{env{"CTC_SPECS_REPO": repo, "CTC_GITLAB_PROJECT": project}, "", KeySpecsRepo},
		{env{"CTC_SPECS_REPO": repo}, `{"specsDir": "d"}`, KeySpecsRepo},
		{env{"CTC_GITLAB_PROJECT": project}, `{"specsRepo": "` + repo + `"}`, KeyProject},
	} {
		got := resolved(t, Flags{}, c.env, c.file)
		for key, value := range map[Key]string{KeySpecsDir: got.SpecsDir, KeySpecsRepo: got.SpecsRepo.Address, KeyProject: got.GitLab.Project} {
			if (value != "") != (key == c.want) {
				t.Errorf("%+v: %s is %q", c, key, value)
			}
		}
	}
}

func TestEveryPathSettingTakesATilde(t *testing.T) {
	home := t.TempDir()
	for key, read := range map[Key]func(Settings) string{
		KeyFile:      func(s Settings) string { return s.File },
		KeyCacheDir:  func(s Settings) string { return s.CacheDir },
		KeyCAFile:    func(s Settings) string { return s.GitLab.CAFile },
		KeySpecsDir:  func(s Settings) string { return s.SpecsDir },
		KeySpecsRepo: func(s Settings) string { return s.SpecsRepo.Address },
	} {
		got, err := Load(Flags{}, func(name string) string { return env{"HOME": home, key.Variable(): "~/x"}[name] })
		if err != nil || read(got) != filepath.Join(home, "x") {
			t.Errorf("%s: got %q, %v", key, read(got), err)
		}
	}
}
