package setup

import (
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"

	"ctc-mcp/internal/config"
	"ctc-mcp/internal/testenv"
)

func newRepo(t *testing.T, folder string) string {
	dir := t.TempDir()
	testenv.Git(t, dir, "init")
	testenv.Commit(t, dir, map[string]string{folder + "/MM/login.yaml": oneCase})
	return dir
}

func TestTheInterviewTakesAGitRepositoryAndAsksForNoToken(t *testing.T) {
	repo, b := newRepo(t, "qa"), newBox(t, nil)
	heard := b.interview("Project URL: ", "git clone "+repo+"-typo", "Project URL [", "git clone "+repo, "Folder of the specs", "qa")
	testenv.WantText(t, heard, "git clone ADDRESS", "Found 1 test case")
	if got := b.settings(); got.SpecsRepo.Address != repo || got.GitLab.Path != "qa" {
		t.Errorf("got %+v", got)
	}
	for answer, want := range map[string]bool{
		"https://github.com/a/b": true, "git@github.com:a/b.git": true, "https://gitlab.example.com/github.com/b": false, "group/name": false,
	} {
		if _, isRepo := repoIn(answer); isRepo != want {
			t.Errorf("%s: got %v", answer, isRepo)
		}
	}
}

func TestANewSourceReplacesTheOldAndAPasswordStaysPrivate(t *testing.T) {
	b := newBox(t, map[string]string{configFile: `{"specsDir": "/old"}`})
	b.init(Request{Flags: config.Flags{Answers: map[config.Key]string{config.KeySpecsRepo: "https://me:secret%2F1@example.com/a.git"}}})
	if got := b.settings().SpecsRepo; got != (config.Repo{Address: "https://example.com/a.git", User: "me", Password: "secret/1"}) {
		t.Errorf("got %+v", got)
	}
	testenv.OK(t, os.Chmod(b.path(configFile), 0o644))
	b.diagnose(DoctorOptions{Flags: config.Flags{Offline: true}}, "permissions")
	b.init(Request{Flags: config.Flags{Project: "https://gitlab.example.com/a/b"}})
	if got := b.settings(); got.GitLab.Project != "a/b" {
		t.Errorf("got %+v", got)
	}
}

func TestDoctorNamesWhatIsWrongWithAGitRemote(t *testing.T) {
	repo := newRepo(t, "specs")
	refusing := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusForbidden) }))
	defer refusing.Close()
	down := httptest.NewServer(http.NotFoundHandler())
	down.Close()
	for failing, env := range map[string]map[string]string{
		"":        {"CTC_SPECS_REPO": repo},
		"host":    {"CTC_SPECS_REPO": down.URL + "/a.git"},
		"access":  {"CTC_SPECS_REPO": strings.Replace(refusing.URL, "://", "://me:secret@", 1) + "/a.git"},
		"project": {"CTC_SPECS_REPO": repo + "-typo"},
		"ref":     {"CTC_SPECS_REPO": repo, "CTC_GITLAB_REF": "nope"},
		"folder":  {"CTC_SPECS_REPO": repo, "CTC_GITLAB_PATH": "nope"},
	} {
		b := newBox(t, nil)
		maps.Copy(b.env, env)
		if checks := b.diagnose(DoctorOptions{}, strings.Fields(failing)...); failing == "" {
			wantSaid(t, checks["ref"], "is at commit "+testenv.Git(t, repo, "rev-parse", "HEAD")[:8])
			wantSaid(t, checks["host"], "Not used, for a path")
			wantSaid(t, checks["specs"], "1 test case")
		}
	}
}
