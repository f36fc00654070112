package specstore

import (
	"bytes"
	"crypto/rand"
	"io"
	"io/fs"
	"log"
	"maps"
	"net/http"
	"net/http/cgi"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"ctc-mcp/internal/config"
	"ctc-mcp/internal/git"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/testenv"
)

// gitHost is a real repository behind git's own HTTP server, which wants the world's token as the password.
type gitHost struct {
	*world
	dir, url string
	fault    atomic.Pointer[gitFault]
	sent     atomic.Int64
}

type gitFault func(w http.ResponseWriter, r *http.Request, next http.Handler)

func newGitHost(t *testing.T, settings ...string) *gitHost {
	h := &gitHost{world: newWorld(t), dir: t.TempDir()}
	testenv.Git(t, h.dir, "init", "-q")
	for _, setting := range settings {
		testenv.Git(t, h.dir, "config", setting, "true")
	}
	backend := &cgi.Handler{
		Path: testenv.Program(t, "git"), Args: []string{"http-backend"}, Root: "/specs.git", Stderr: io.Discard, Logger: log.New(io.Discard, "", 0),
		Env: []string{"GIT_PROJECT_ROOT=" + filepath.Join(h.dir, ".git"), "GIT_HTTP_EXPORT_ALL=1"},
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if _, password, _ := r.BasicAuth(); password != h.Token {
			askForPassword(w, r, nil)
		} else if fault := h.fault.Load(); fault != nil {
			(*fault)(w, r, backend)
		} else {
			backend.ServeHTTP(countingWriter{w, &h.sent}, r)
		}
	}))
	t.Cleanup(server.Close)
	h.url = server.URL + "/specs.git"
	h.settings.GitLab = config.GitLab{Path: "specs"}
	h.settings.SpecsRepo = config.Repo{Address: h.url, User: "oauth2", Password: config.Secret(h.Token)}
	return h
}

type countingWriter struct {
	http.ResponseWriter
	sent *atomic.Int64
}

func (w countingWriter) Write(p []byte) (int, error) {
	w.sent.Add(int64(len(p)))
	return w.ResponseWriter.Write(p)
}

func (h *gitHost) commit(files map[string]string) string {
	testenv.OK(h.t, os.RemoveAll(filepath.Join(h.dir, "specs")))
	return testenv.Commit(h.t, h.dir, files)
}

func (h *gitHost) byPath(s *config.Settings) { s.SpecsRepo = config.Repo{Address: h.dir} }

func (h *gitHost) openWith(change func(*git.Remote)) *Store {
	store := h.open()
	from := store.source.(remoteSource)
	change(&from.remote)
	store.source = from
	return store
}

func askForPassword(w http.ResponseWriter, r *http.Request, _ http.Handler) {
	w.Header().Set("WWW-Authenticate", `Basic realm="git"`)
	_, password, _ := r.BasicAuth()
	http.Error(w, "Authentication failed for "+password, http.StatusUnauthorized)
}

func status(code int) gitFault {
	return func(w http.ResponseWriter, r *http.Request, _ http.Handler) {
		_, password, _ := r.BasicAuth()
		http.Error(w, "no, "+password, code)
	}
}

// inPack passes a reply that holds a pack through send, and leaves the others alone.
func inPack(send func(w http.ResponseWriter, r *http.Request, body []byte)) gitFault {
	return func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		usual := httptest.NewRecorder()
		next.ServeHTTP(usual, r)
		maps.Copy(w.Header(), usual.Header())
		if body := usual.Body.Bytes(); bytes.Contains(body, []byte("PACK")) {
			send(w, r, body)
		} else {
			_, _ = w.Write(body)
		}
	}
}

func packStart(body []byte) []byte { return body[:bytes.Index(body, []byte("PACK"))+40] }

func TestGitRemoteFollowsItsHead(t *testing.T) {
	t.Parallel()
	for _, transport := range []string{"path", "http", "http with a filter", "protocol 0"} {
		t.Run(transport, func(t *testing.T) {
			t.Parallel()
			h := newGitHost(t)
			switch transport {
			case "path":
				h.byPath(&h.settings)
			case "http with a filter":
				testenv.Git(t, h.dir, "config", "uploadpack.allowFilter", "true")
			case "protocol 0":
				testenv.Git(t, h.dir, "config", "uploadpack.allowFilter", "true")
				h.fault.Store(new(gitFault(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
					r.Header.Del("Git-Protocol")
					next.ServeHTTP(w, r)
				})))
			}
			first := h.commit(tree("A"))
			testenv.Git(t, h.dir, "tag", "-a", "-m", "one", "v1")
			got := read(t, h.open(), Cached, "A")
			if got.Source.Kind != spec.FromGit || got.Source.Ref != "HEAD" || got.Source.Commit != first || got.Source.CheckedAt.IsZero() {
				t.Errorf("got %+v", got.Source)
			}

			second := h.commit(tree("A", "B"))
			read(t, h.open(), Cached, "A")
			if got := read(t, h.open(), Checked, "A", "B"); got.Source.Commit != second || !got.Confirmed {
				t.Errorf("got %+v", got.Source)
			}
			read(t, h.open(offline), Checked, "A", "B")

			for _, name := range []string{"v1", first, first[:8]} {
				h.settings.CacheDir = t.TempDir()
				if got := read(t, h.open(ref(name)), Cached, "A"); got.Source.Commit != first {
					t.Errorf("%s: got %+v", name, got.Source)
				}
			}
		})
	}
}

func TestGitRemoteHasAHistory(t *testing.T) {
	t.Setenv("GIT_COMMITTER_DATE", "2024-01-10T12:00:00Z")
	h := newGitHost(t, "uploadpack.allowFilter")
	h.commit(map[string]string{"README.md": "No specs yet"})
	t.Setenv("GIT_COMMITTER_DATE", "2024-02-10T12:00:00Z")
	h.commit(tree("A"))
	testenv.Git(t, h.dir, "branch", "release/1")
	t.Setenv("GIT_COMMITTER_DATE", "2024-03-10T12:00:00Z")
	h.commit(tree("A", "B"))

	for since, want := range map[string]string{"release/1": "A", "2024-02-11": "A", "2024-03-11": "A B", "2024-01-11": ""} {
		var got seen
		testenv.OK(t, h.open().At(t.Context(), since, got.take))
		testenv.Equal(t, since, strings.Join(got.ids, " "), want)
	}
	testenv.Git(t, h.dir, "config", "uploadpackfilter.tree.allow", "false")
	testenv.OK(t, h.open().At(t.Context(), "2024-02-12", new(seen).take))
	wantBadInput(t, h.open().At(t.Context(), "nope", new(seen).take), `no branch, tag or commit "nope"`)
	wantBadInput(t, h.open().At(t.Context(), "2023-01-01", new(seen).take), "no commit at or before")
}

func TestEveryGitFault(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		fault gitFault
		cause git.Cause
		says  string
	}{
		"hang":           {func(_ http.ResponseWriter, r *http.Request, _ http.Handler) { <-r.Context().Done() }, git.Unreachable, "no progress"},
		"reset":          {func(http.ResponseWriter, *http.Request, http.Handler) { panic(http.ErrAbortHandler) }, git.Unavailable, "try again"},
		"server error":   {status(http.StatusBadGateway), git.Unavailable, "502"},
		"rate limit":     {status(http.StatusTooManyRequests), git.Failed, "rate limiting"},
		"wrong password": {askForPassword, git.Denied, "valid token"},
		"forbidden":      {status(http.StatusForbidden), git.Denied, "403"},
		"no repository":  {status(http.StatusNotFound), git.NoRepository, "specsRepo"},
		"sign-in page": {func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
			_, _ = io.WriteString(w, "<!DOCTYPE html><html>\n<body>Please sign in.</body></html>\n")
		}, "", "cannot fetch"},
		"pack cut": {inPack(func(w http.ResponseWriter, _ *http.Request, body []byte) { _, _ = w.Write(packStart(body)) }), git.Unavailable, "try again"},
		"pack corrupt": {inPack(func(w http.ResponseWriter, _ *http.Request, body []byte) {
			body[len(packStart(body))] ^= 0xff
			_, _ = w.Write(body)
		}), "", "cannot fetch"},
		"pack stalls": {inPack(func(w http.ResponseWriter, r *http.Request, body []byte) {
			_, _ = w.Write(packStart(body))
			_ = http.NewResponseController(w).Flush()
			<-r.Context().Done()
		}), git.Unreachable, "no progress"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			h := newGitHost(t)
			open := func() *Store {
				return h.openWith(func(r *git.Remote) {
					if c.says == "no progress" {
						r.Stall = 2 * time.Second
					}
				})
			}
			old := h.commit(tree("A"))
			refresh(t, h.open())
			h.commit(tree("A", "B"))
			h.fault.Store(&c.fault)

			_, err := open().Refresh(t.Context())
			wantUnavailable(t, err, c.says)
			if c.cause != "" && !git.HasCause(err, c.cause) || strings.Contains(err.Error(), h.Token) {
				t.Errorf("got %v, want the cause %s and no password", err, c.cause)
			}
			got := read(t, h.open(offline), Checked, "A")
			testenv.WantText(t, got.Source.Warning, "the git remote failed", c.says)
			testenv.Equal(t, "commit", got.Source.Commit, old)

			h.fault.Store(nil)
			read(t, h.open(), Checked, "A", "B").wantNoWarning(t)
		})
	}
}

func TestGitRemoteThatHasNoSpecs(t *testing.T) {
	t.Parallel()
	h := newGitHost(t)
	fails := func(store *Store, says string) {
		t.Helper()
		_, err := tryRead(t.Context(), store, Cached)
		wantUnavailable(t, err, says)
	}
	fails(h.open(), "is empty")
	h.commit(map[string]string{"README.md": "Soon"})
	fails(h.open(), "gitlab.path")
	fails(h.open(ref("--upload-pack=x")), "no branch, tag or commit")
	fails(h.open(ref(strings.Repeat("1", 40))), "no branch, tag or commit")
	fails(h.open(func(s *config.Settings) { s.SpecsRepo.Password = "" }), "without a prompt")
	fails(h.open(func(s *config.Settings) { s.SpecsRepo.Address = filepath.Join(h.dir, "nowhere") }), "check specsRepo")

	closed := httptest.NewServer(nil)
	closed.Close()
	fails(h.open(func(s *config.Settings) { s.SpecsRepo.Address = closed.URL }), "you may be offline")
	untrusted := httptest.NewUnstartedServer(nil)
	untrusted.Config.ErrorLog = log.New(io.Discard, "", 0)
	untrusted.StartTLS()
	defer untrusted.Close()
	fails(h.open(func(s *config.Settings) { s.SpecsRepo.Address = untrusted.URL }), "http.sslCAInfo")
}

func TestGitPasswordStaysWithItsHost(t *testing.T) {
	home := t.TempDir()
	stored, asked := filepath.Join(home, "stored"), filepath.Join(home, "asked")
	testenv.WriteFiles(t, home, map[string]string{"gitconfig": "[credential]\n\thelper = store --file " + filepath.ToSlash(stored) + "\n"})
	testenv.OK(t, os.WriteFile(filepath.Join(home, "askpass"), []byte("#!/bin/sh\ntouch "+asked+"\n"), 0o700))
	t.Setenv("GIT_CONFIG_GLOBAL", filepath.Join(home, "gitconfig"))
	t.Setenv("GIT_ASKPASS", filepath.Join(home, "askpass"))
	h := newGitHost(t)
	h.commit(tree("A"))
	refresh(t, h.open())

	var reached atomic.Bool
	elsewhere := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		reached.Store(true)
		if _, password, _ := r.BasicAuth(); password != "" {
			t.Error("the password followed a redirect to another host")
		}
		askForPassword(w, r, nil)
	}))
	defer elsewhere.Close()
	h.fault.Store(new(gitFault(func(w http.ResponseWriter, r *http.Request, _ http.Handler) {
		http.Redirect(w, r, strings.Replace(elsewhere.URL, "127.0.0.1", "localhost", 1)+r.RequestURI, http.StatusFound)
	})))
	_, err := h.open().Refresh(t.Context())
	wantUnavailable(t, err, "without a prompt")
	testenv.Equal(t, "redirected", reached.Load(), true)
	for _, path := range []string{stored, asked} {
		if _, err := os.Stat(path); err == nil {
			t.Errorf("git wrote %s", path)
		}
	}
}

func TestGitRemoteFetchesOnlyTheSpecsWithinALimit(t *testing.T) {
	temp := t.TempDir()
	h := newGitHost(t)
	t.Setenv("TMPDIR", temp)
	noise := make([]byte, 3<<20)
	_, _ = rand.Read(noise)
	files := tree("A")
	files["app/video.bin"] = string(noise)
	h.commit(files)
	small := func(r *git.Remote) { r.MaxSize = 1 << 20 }

	_, err := h.openWith(small).Refresh(t.Context())
	wantUnavailable(t, err, "limit of 1 MiB")

	testenv.Git(t, h.dir, "config", "uploadpack.allowFilter", "true")
	h.sent.Store(0)
	read(t, h.openWith(small), Cached, "A")
	if sent := h.sent.Load(); sent > 10_000 {
		t.Errorf("the server sent %d bytes", sent)
	}
	if left, _ := fs.Glob(os.DirFS(temp), "ctc-mcp-*"); len(left) > 0 {
		t.Errorf("left behind: %v", left)
	}
}

func TestGitRemoteOverSSHIsRunInBatchMode(t *testing.T) {
	skipOnWindows(t, "the stand-in for ssh is a shell script")
	h, bin := newGitHost(t), t.TempDir()
	h.commit(tree("A"))
	script := "#!/bin/sh\ncase \"$*\" in *BatchMode=yes*) ;; *) exit 255 ;; esac\nfor last; do :; done\nexec sh -c \"git ${last#git-}\"\n"
	testenv.OK(t, os.WriteFile(filepath.Join(bin, "ssh"), []byte(script), 0o700))
	t.Setenv("PATH", bin+string(os.PathListSeparator)+os.Getenv("PATH"))
	t.Setenv("GIT_SSH_COMMAND", "")
	testenv.OK(t, os.Unsetenv("GIT_SSH_COMMAND"))
	read(t, h.open(func(s *config.Settings) { s.SpecsRepo = config.Repo{Address: "git@example.com:" + h.dir} }), Cached, "A")
}

func TestGitRemoteOfPlainFiles(t *testing.T) {
	t.Parallel()
	h := newGitHost(t)
	h.commit(tree("A"))
	testenv.Git(t, h.dir, "update-server-info")
	files := http.StripPrefix("/specs.git", http.FileServer(http.Dir(filepath.Join(h.dir, ".git"))))
	h.fault.Store(new(gitFault(func(w http.ResponseWriter, r *http.Request, _ http.Handler) { files.ServeHTTP(w, r) })))
	read(t, h.open(), Cached, "A")
}
