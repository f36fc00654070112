package gitlab_test

import (
	"cmp"
	"os"
	"testing"

	"ctc-mcp/internal/config"
	"ctc-mcp/internal/gitlab"
)

// TestLive reads a real instance, by both routes. It needs CTC_LIVE_GITLAB_URL and _PROJECT, and
// takes _TOKEN, _REF, _PATH and _CA_FILE. The product's own variables never start it.
func TestLive(t *testing.T) {
	env := func(name string) string { return os.Getenv("CTC_LIVE_GITLAB_" + name) }
	if env("URL") == "" || env("PROJECT") == "" {
		t.Skip("needs CTC_LIVE_GITLAB_URL and CTC_LIVE_GITLAB_PROJECT")
	}
	client, err := gitlab.New(config.Settings{GitLab: config.GitLab{
		URL: env("URL"), Project: env("PROJECT"), Token: config.Secret(env("TOKEN")), Ref: env("REF"), CAFile: env("CA_FILE"),
	}}, nil)
	if err != nil {
		t.Fatal(err)
	}
	head, err := client.Head(t.Context(), env("REF"))
	if err != nil || head.ProjectURL == "" {
		t.Fatalf("got %+v, %v", head, err)
	}
	req := gitlab.Request{Commit: head.Commit, Path: cmp.Or(env("PATH"), "specs")}
	byArchive, err := client.Files(t.Context(), req)
	if err != nil || len(byArchive.Files) == 0 {
		t.Fatalf("got %d files, %v", len(byArchive.Files), err)
	}

	// Holding all files but the first keeps the second route to the listing and a blob or so.
	held := map[string][]byte{}
	for _, file := range byArchive.Files[1:] {
		held[file.Path] = file.Data
	}
	req.Cached = func(path string) ([]byte, bool) { return held[path], held[path] != nil }
	byTree, err := client.FilesByTree(t.Context(), req)
	if err != nil || len(byTree.Files) != len(byArchive.Files) {
		t.Fatalf("the archive has %d files and the tree %d: %v", len(byArchive.Files), len(byTree.Files), err)
	}
}

func TestTheLiveTestPassesOnTheFake(t *testing.T) {
	server := start(t, sample())
	for name, value := range map[string]string{"URL": server.URL, "PROJECT": server.Project, "TOKEN": server.Token, "REF": "", "PATH": "", "CA_FILE": ""} {
		t.Setenv("CTC_LIVE_GITLAB_"+name, value)
	}
	TestLive(t)
	wantRequests(t, server, 4)
}
