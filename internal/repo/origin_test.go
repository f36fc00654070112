package repo

import (
	"os/exec"
	"strings"
	"testing"

	"ctc-mcp/internal/testenv"
)

func TestCommitAndURLAreThoseThatGitGives(t *testing.T) {
	program := testenv.Program(t, "git")
	inTree(t, empty("main/apps/ios/.ctc.json"))
	git := func(args string) string {
		t.Helper()
		out, err := exec.Command(program, strings.Fields("-C main -c user.name=a -c user.email=a@example.com -c commit.gpgsign=false "+args)...).CombinedOutput()
		if err != nil {
			t.Fatalf("git %s: %s", args, out)
		}
		return strings.TrimSpace(string(out))
	}
	git("init")
	if root := find(t, "main/apps/ios")[0]; root.Commit != "" || root.URL != "" {
		t.Errorf("a new repository gives %+v", root)
	}
	git("remote add fork https://example.com/fork.git")
	git("remote add origin git@gitlab.example.com:group/app.git")
	git("add .")
	for _, step := range []string{"commit -m one", "pack-refs --all", "commit --allow-empty -m two", "worktree add -b side ../side HEAD~", "checkout --detach HEAD~"} {
		git(step)
		root := find(t, "main/apps/ios")[0]
		if root.Commit != git("rev-parse HEAD") || root.URL != "https://gitlab.example.com/group/app" || root.Prefix != "apps/ios" {
			t.Errorf("after git %s: %+v", step, root)
		}
	}
	if root := find(t, "side/apps/ios")[0]; root.Commit != git("rev-parse side") || root.URL == "" {
		t.Errorf("a worktree gives %+v", root)
	}
}

func TestCIVariablesServeOnlyTheJobsOwnCheckout(t *testing.T) {
	inTree(t, empty("job/.ctc.json job/clone/.git/HEAD other/.ctc.json"))
	commit := strings.Repeat("a", 40)
	t.Setenv("CI_PROJECT_DIR", "job")
	t.Setenv("CI_PROJECT_URL", "https://gitlab.example.com/group/app")
	t.Setenv("CI_COMMIT_SHA", commit)
	for _, root := range find(t, "job", "job/clone", "other") {
		if own := root.Name == "job"; own != (root.Commit == commit) || own != (root.URL != "") {
			t.Errorf("got %+v", root)
		}
	}
}
