package gitlab_test

import (
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"ctc-mcp/internal/config"
	"ctc-mcp/internal/gitlab"
	fake "ctc-mcp/internal/gitlab/gitlabtest"
	"ctc-mcp/internal/testenv"
)

func TestAHeadCostsOneRequestAndASyncTwo(t *testing.T) {
	server := start(t, sample())
	client := connect(t, server.Settings())
	wantRequests(t, server, 0)
	wantFiles(t, mustFetch(t, client), sampleSpecs)
	wantRequests(t, server, 2)

	server.ClearRequests()
	head, err := client.Head(t.Context(), "")
	if err != nil || head.ProjectURL != server.URL+"/qa/test-cases" || head.Warning != "" {
		t.Errorf("got %+v, %v", head, err)
	}
	wantRequests(t, server, 1)
}

func TestRefs(t *testing.T) {
	server := start(t, nil, fake.WithProject("acme/mobile.apps/qa/specs"))
	first := server.Push(sample())
	server.Tag("v1.0", first)
	branch := server.PushAt("release/2.x#é", time.Now(), numbered(1))
	last := server.Push(numbered(2))
	client := connect(t, server.Settings())
	for ref, want := range map[string]string{"": last, "main": last, "v1.0": first, "release/2.x#é": branch, first: first, first[:8]: first} {
		if head, err := client.Head(t.Context(), ref); err != nil || head.Commit != want {
			t.Errorf("%q: got %+v, %v; want %s", ref, head, err, want)
		}
	}
	pinned := mustFetch(t, client, func(req *gitlab.Request) { req.Commit = first })
	wantFiles(t, pinned, sampleSpecs)
}

func TestAnUnknownRefBlamesTheSettingOnlyIfItCameFromThere(t *testing.T) {
	settings := start(t, sample()).Settings()
	settings.GitLab.Ref, settings.Origins[config.KeyRef] = "mian", "--ref"
	client := connect(t, settings)
	_, err := client.Head(t.Context(), "mian")
	wantFailure(t, err, gitlab.Ref, `"mian"`, "gitlab.ref (from --ref)")
	_, err = client.Head(t.Context(), "v9")
	wantFailure(t, err, gitlab.Ref, `"v9"`, "check its spelling")
}

func TestHeadAt(t *testing.T) {
	day := func(n int) time.Time { return time.Date(2025, 3, n, 12, 0, 0, 0, time.FixedZone("", 2*3600)) }
	server := start(t, nil)
	first, second := server.PushAt("main", day(10), numbered(1)), server.PushAt("main", day(20), numbered(2))
	side := server.PushAt("team/next", day(22), numbered(3))
	client := connect(t, server.Settings())
	for _, test := range []struct {
		ref  string
		at   time.Time
		want string
	}{{"", day(10), first}, {"", day(20).Add(-time.Second), first}, {"main", day(25), second}, {"team/next", day(25), side}} {
		if head, err := client.HeadAt(t.Context(), test.ref, test.at); err != nil || head.Commit != test.want {
			t.Errorf("%q at %s: got %+v, %v", test.ref, test.at, head, err)
		}
	}
	_, err := client.HeadAt(t.Context(), "", day(1))
	wantFailure(t, err, gitlab.Ref, "no commit at or before 2025-03-01")
	_, err = client.HeadAt(t.Context(), "nope", day(25))
	wantFailure(t, err, gitlab.Ref, "no such branch")
}

func TestAPastedAddressFindsTheInstanceUnderItsSubPath(t *testing.T) {
	for _, test := range []struct {
		subPath, project string
		requests         int
	}{
		{"", "acme/qa/specs", 2},
		{"", "gitlab/qa/specs", 3},
		{"/gitlab", "acme/qa/specs", 2},
		{"/scm", "qa/specs", 3},
		{"/tools/scm", "acme/qa/specs", 4},
	} {
		t.Run(test.subPath+" "+test.project, func(t *testing.T) {
			server := start(t, sample(), fake.WithSubPath(test.subPath), fake.WithProject(test.project))
			pasted := server.Settings()
			pasted.GitLab.URL, pasted.GitLab.URLIsGuessed = strings.TrimSuffix(server.URL, test.subPath), true
			pasted.GitLab.Project = (test.subPath + "/" + test.project)[1:]

			wantFiles(t, mustFetch(t, connect(t, pasted)), sampleSpecs)
			wantRequests(t, server, test.requests)
			if _, err := connect(t, pasted).TokenInfo(t.Context()); err != nil {
				t.Error(err)
			}
			wantFiles(t, mustFetch(t, connect(t, server.Settings())), sampleSpecs)

			pasted.GitLab.Project += "-typo"
			_, err := fetch(t.Context(), connect(t, pasted))
			wantFailure(t, err, gitlab.Project)
			pasted.GitLab.Token = "not-the-token"
			_, err = fetch(t.Context(), connect(t, pasted))
			wantFailure(t, err, gitlab.Token)
		})
	}
}

func TestTheSiteBesideGitLabMayAnswerAnything(t *testing.T) {
	server := start(t, sample(), fake.WithSubPath("/scm"))
	pasted := server.Settings()
	pasted.GitLab.URL, pasted.GitLab.Project, pasted.GitLab.URLIsGuessed = strings.TrimSuffix(server.URL, "/scm"), "scm/"+server.Project, true
	for _, status := range []int{200, 401, 403, 404, 502} {
		replace(server, fake.RouteUnknown, func(w http.ResponseWriter, _ *http.Request) { http.Error(w, "Welcome", status) })
		wantFiles(t, mustFetch(t, connect(t, pasted)), sampleSpecs)
	}
}

func TestAMovedProjectIsFollowedByNumberWithAWarning(t *testing.T) {
	server := start(t, nil)
	server.Tag("v1.0", server.Push(sample()))
	server.Move("acme/specs")
	client := connect(t, server.Settings())
	head, err := client.Head(t.Context(), "v1.0")
	if err != nil {
		t.Fatal(err)
	}
	testenv.WantText(t, head.Warning, "has moved", "gitlab.project (from CTC_GITLAB_PROJECT)", server.URL+"/acme/specs", server.ProjectID)
	wantRequests(t, server, 2)
	wantFiles(t, mustFetch(t, client), sampleSpecs)
	wantRequests(t, server, 4)
}

func TestAccess(t *testing.T) {
	private, public := start(t, sample()), start(t, sample(), fake.Public())
	anonymous := func(server *fake.Server) *gitlab.Client {
		settings := server.Settings()
		settings.GitLab.Token = ""
		return connect(t, settings)
	}
	wantFiles(t, mustFetch(t, anonymous(public)), sampleSpecs)
	if _, sent := public.Requests()[0].Header["Private-Token"]; sent {
		t.Error("an empty token was sent")
	}
	_, err := fetch(t.Context(), anonymous(private))
	wantFailure(t, err, gitlab.Project, "none is set")

	padded := private.Settings()
	padded.GitLab.Token += "\r\n"
	padded.GitLab.Project = private.ProjectID
	wantFiles(t, mustFetch(t, connect(t, padded)), sampleSpecs)
}

func TestJobToken(t *testing.T) {
	server := start(t, sample())
	client := connect(t, withJobToken(server))
	wantFiles(t, mustFetch(t, client), sampleSpecs)

	for fault, cause := range map[fake.Fault]gitlab.Cause{
		fake.ArchiveRateLimit: gitlab.RateLimited, fake.ArchiveCut: gitlab.Incomplete, fake.ArchiveServerError: gitlab.Unavailable,
		fake.ArchiveNotFound: gitlab.Folder, fake.ArchiveWithoutSpecs: gitlab.Folder, fake.NoProject: gitlab.Project,
	} {
		server.Break(fault)
		_, err := fetch(t.Context(), client)
		wantFailure(t, err, cause, "read_api", "checkout")
		server.Heal()
	}
	if server.Count(fake.RouteTree) > 0 {
		t.Error("a job token asked for the tree")
	}
	server.Break(fake.GuestRole)
	_, err := fetch(t.Context(), client)
	wantFailure(t, err, gitlab.Forbidden, "allowlist")
}

func TestTokenInfo(t *testing.T) {
	expiry := time.Date(2030, 5, 6, 0, 0, 0, 0, time.UTC)
	server := start(t, nil, fake.WithTokenExpiry(expiry))
	client := connect(t, server.Settings())
	if info, err := client.TokenInfo(t.Context()); err != nil || !info.ExpiresAt.Equal(expiry) || !slices.Equal(info.Scopes, []string{"read_api"}) {
		t.Errorf("got %+v, %v", info, err)
	}
	if _, err := connect(t, withJobToken(server)).TokenInfo(t.Context()); !errors.Is(err, gitlab.ErrNoTokenInfo) {
		t.Errorf("a job token: got %v", err)
	}
	server.BreakFor(fake.NoRoute, 1)
	if _, err := client.TokenInfo(t.Context()); !errors.Is(err, gitlab.ErrNoTokenInfo) {
		t.Errorf("an old instance: got %v", err)
	}
	server.Break(fake.ExpiredToken)
	_, err := client.TokenInfo(t.Context())
	wantFailure(t, err, gitlab.Token, "has expired", "gitlab.token (from CTC_GITLAB_TOKEN)")
}

func TestOnlyAPlainWebAddressBecomesTheProjectURL(t *testing.T) {
	server := start(t, nil)
	client := connect(t, server.Settings())
	for webURL, want := range map[string]string{
		"https://gitlab.example.com/commit/specs/-/commit/1":         "https://gitlab.example.com/commit/specs",
		"https://gitlab.example.com/qa/specs/commit/1":               "https://gitlab.example.com/qa/specs",
		"javascript:alert(1)//-/commit/1":                            "",
		"https://me:pw@gitlab.example.com/qa/specs/-/commit/1":       "",
		"https://gitlab.example.com/" + server.Token + "/-/commit/1": "",
		"": "",
	} {
		replace(server, fake.RouteCommit, func(w http.ResponseWriter, _ *http.Request) {
			fmt.Fprintf(w, `{"id":%q,"web_url":%q}`, strings.Repeat("a", 64), webURL)
		})
		if head, err := client.Head(t.Context(), ""); err != nil || head.ProjectURL != want {
			t.Errorf("%s: got %+v, %v", webURL, head, err)
		}
	}
}

func TestAClientServesManyCallersAtOnce(t *testing.T) {
	server := start(t, sample(), fake.WithRateLimit(1000, time.Minute))
	server.Move("acme/specs")
	server.Break(fake.ArchiveRateLimit)
	client := connect(t, server.Settings())
	var callers sync.WaitGroup
	for range 8 {
		callers.Go(func() {
			download, err := fetch(t.Context(), client)
			if err != nil {
				t.Error(err)
			}
			wantFiles(t, download, sampleSpecs)
		})
	}
	callers.Wait()
}

func TestOnlyTheIDAndPageOfACommitAreRead(t *testing.T) {
	id := strings.Repeat("a", 40)
	commit := `{"id": "` + id + `", "extended_trailers": {"Signed-off-by": ["QA"]}, "authored_date": "12345-01-01T00:00:00.000Z"}`
	server := start(t, sample())
	client := connect(t, server.Settings())

	replace(server, fake.RouteCommit, func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, commit) })
	if head, err := client.Head(t.Context(), ""); err != nil || head.Commit != id {
		t.Errorf("Head gave %+v, %v", head, err)
	}
	replace(server, fake.RouteHistory, func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "["+commit+"]") })
	if head, err := client.HeadAt(t.Context(), "", time.Now()); err != nil || head.Commit != id {
		t.Errorf("HeadAt gave %+v, %v", head, err)
	}
}
