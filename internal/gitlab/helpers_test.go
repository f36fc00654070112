package gitlab_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"net/http"
	"strings"
	"testing"
	"time"

	"ctc-mcp/internal/config"
	"ctc-mcp/internal/gitlab"
	fake "ctc-mcp/internal/gitlab/gitlabtest"
	"ctc-mcp/internal/testenv"
)

var quick = gitlab.Timing{Stall: 10 * time.Second, Backoff: time.Millisecond, Budget: 10 * time.Second}

func sample() map[string]string {
	return map[string]string{
		"README.md":           "outside",
		"specs-old/x.yaml":    "beside",
		"specs/MM/a.yaml":     "a: 1\n",
		"specs/MM/notes.txt":  "unwanted",
		"specs/GTM/é b#.yaml": "b: 2\r\n",
	}
}

var sampleSpecs = map[string]string{"MM/a.yaml": "a: 1\n", "GTM/é b#.yaml": "b: 2\r\n"}

func numbered(n int) map[string]string {
	files := map[string]string{}
	for i := range n {
		files[fmt.Sprintf("specs/%04d.yaml", i)] = fmt.Sprintf("n: %d\n", i)
	}
	return files
}

func start(t *testing.T, files map[string]string, options ...fake.Option) *fake.Server {
	t.Helper()
	server := fake.New(options...)
	t.Cleanup(func() {
		server.Close()
		if server.Count(fake.RouteElsewhere) > 0 {
			t.Error("the client asked another origin")
		}
	})
	if files != nil {
		server.Push(files)
	}
	return server
}

// connect makes a client, and fails the test if its debug log ever holds the token.
func connect(t *testing.T, settings config.Settings, options ...gitlab.Option) *gitlab.Client {
	t.Helper()
	var log bytes.Buffer
	logger := slog.New(slog.NewTextHandler(&log, &slog.HandlerOptions{Level: slog.LevelDebug}))
	client, err := gitlab.New(settings, logger, append([]gitlab.Option{gitlab.WithTiming(quick)}, options...)...)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		client.Close()
		if token := string(settings.GitLab.Token); token != "" && strings.Contains(log.String(), token) {
			t.Errorf("the token is in the log:\n%s", &log)
		}
	})
	return client
}

func stallAfter(stall time.Duration) gitlab.Option {
	timing := quick
	timing.Stall = stall
	return gitlab.WithTiming(timing)
}

func withJobToken(server *fake.Server) config.Settings {
	settings := server.Settings()
	settings.GitLab.Token, settings.GitLab.JobToken = config.Secret(server.JobToken), true
	return settings
}

// fetch is a whole sync.
func fetch(ctx context.Context, client *gitlab.Client, changes ...func(*gitlab.Request)) (gitlab.Download, error) {
	head, err := client.Head(ctx, "")
	if err != nil {
		return gitlab.Download{}, err
	}
	req := gitlab.Request{
		Commit: head.Commit, Path: "specs",
		Wanted:      func(path string) bool { return strings.HasSuffix(path, ".yaml") && !strings.HasPrefix(path, ".") },
		MaxFileSize: 8 << 20, MaxTotalSize: 512 << 20, MaxFiles: 200_000,
	}
	for _, change := range changes {
		change(&req)
	}
	return client.Files(ctx, req)
}

func mustFetch(t *testing.T, client *gitlab.Client, changes ...func(*gitlab.Request)) gitlab.Download {
	t.Helper()
	download, err := fetch(t.Context(), client, changes...)
	if err != nil {
		t.Fatal(err)
	}
	return download
}

func wantFiles(t *testing.T, download gitlab.Download, want map[string]string) {
	t.Helper()
	got := map[string]string{}
	for i, file := range download.Files {
		if i > 0 && download.Files[i-1].Path >= file.Path {
			t.Errorf("%s is out of order", file.Path)
		}
		if file.Skipped == "" {
			got[file.Path] = string(file.Data)
		}
	}
	if !maps.Equal(got, want) {
		t.Errorf("got the files %q, want %q", got, want)
	}
}

func wantFailure(t *testing.T, err error, cause gitlab.Cause, phrases ...string) {
	t.Helper()
	failure, ok := errors.AsType[*gitlab.Error](err)
	if !ok || failure.Cause != cause {
		t.Fatalf("got %#v, want the cause %q", err, cause)
	}
	testenv.WantText(t, err.Error(), phrases...)
}

func wantRequests(t *testing.T, server *fake.Server, want int) {
	t.Helper()
	if got := server.Requests(); len(got) != want {
		t.Errorf("got %d requests, want %d: %v", len(got), want, got)
	}
}

// replace answers one route with a handler of the test's own.
func replace(server *fake.Server, route fake.Route, handler http.HandlerFunc) {
	server.Intercept(func(taken fake.Route, w http.ResponseWriter, r *http.Request, next http.Handler) {
		if taken == route {
			next = handler
		}
		next.ServeHTTP(w, r)
	})
}
