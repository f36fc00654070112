package gitlab_test

import (
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"ctc-mcp/internal/config"
	"ctc-mcp/internal/gitlab"
	fake "ctc-mcp/internal/gitlab/gitlabtest"
	"ctc-mcp/internal/testenv"
)

// TestMain keeps the machine's own proxy out of the tests that name a host.
func TestMain(m *testing.M) {
	os.Setenv("NO_PROXY", os.Getenv("NO_PROXY")+",example.com")
	m.Run()
}

func TestBadSettingsAreRefusedBeforeAnyRequest(t *testing.T) {
	server, dir := start(t, nil), t.TempDir()
	testenv.WriteFiles(t, dir, map[string]string{"key.pem": "not a certificate"})
	for _, test := range []struct {
		change func(*config.GitLab)
		cause  gitlab.Cause
		says   string
	}{
		{func(g *config.GitLab) { g.URL = "" }, gitlab.NotGitLab, "gitlab.url (from CTC_GITLAB_URL)"},
		{func(g *config.GitLab) { g.URL = strings.TrimPrefix(g.URL, "http://") }, gitlab.NotGitLab, "not a web address"},
		{func(g *config.GitLab) { g.Token = "two\nlines" }, gitlab.Token, "line break"},
		{func(g *config.GitLab) { g.CAFile = filepath.Join(dir, "absent.pem") }, gitlab.TLS, "absent.pem"},
		{func(g *config.GitLab) { g.CAFile = filepath.Join(dir, "key.pem") }, gitlab.TLS, "holds no certificate"},
	} {
		settings := server.Settings()
		test.change(&settings.GitLab)
		_, err := gitlab.New(settings, nil)
		wantFailure(t, err, test.cause, test.says)
	}
	wantRequests(t, server, 0)
}

func TestTLSFailuresNameTheirOwnHint(t *testing.T) {
	server := start(t, sample(), fake.WithTLS())
	noCA := server.Settings()
	noCA.GitLab.CAFile = ""
	_, err := fetch(t.Context(), connect(t, noCA))
	wantFailure(t, err, gitlab.TLS, "not trusted", "CTC_GITLAB_CA_FILE")

	otherName := server.Settings()
	otherName.GitLab.URL = "https://other.example.com"
	client := connect(t, otherName)
	client.SetDialer(func(ctx context.Context, network, _ string) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, network, strings.TrimPrefix(server.URL, "https://"))
	})
	_, err = fetch(t.Context(), client)
	wantFailure(t, err, gitlab.TLS, "not other.example.com", "gitlab.url")

	plain := start(t, sample()).Settings()
	plain.GitLab.URL = strings.Replace(plain.GitLab.URL, "http:", "https:", 1)
	_, err = fetch(t.Context(), connect(t, plain))
	wantFailure(t, err, gitlab.TLS, "does not speak HTTPS")
}

func TestAnUnknownHostIsNotTriedAgain(t *testing.T) {
	client := connect(t, config.Settings{GitLab: config.GitLab{URL: "https://gitlab.example.com", Project: "a/b/c/d", URLIsGuessed: true}})
	var dials atomic.Int32
	client.SetDialer(func(context.Context, string, string) (net.Conn, error) {
		dials.Add(1)
		return nil, &net.OpError{Op: "dial", Err: &net.DNSError{Name: "gitlab.example.com", IsNotFound: true}}
	})
	_, err := client.Head(t.Context(), "")
	wantFailure(t, err, gitlab.Unreachable, "gitlab.example.com", "DNS", "VPN")
	if dials.Load() != 1 {
		t.Errorf("dialled %d times", dials.Load())
	}
}

// Go reads the proxy variables once, so this test runs itself again in a process of its own.
func TestTheProxyVariablesAreHeeded(t *testing.T) {
	if os.Getenv("CTC_TEST_PROXY_CHILD") == "" {
		child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
		child.Env = append(os.Environ(), "CTC_TEST_PROXY_CHILD=1")
		if output, err := child.CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, output)
		}
		return
	}
	server := start(t, sample(), fake.WithTLS())
	proxy := httptest.NewServer(tunnelTo(strings.TrimPrefix(server.URL, "https://")))
	t.Setenv("HTTPS_PROXY", proxy.URL)
	t.Setenv("NO_PROXY", "none.example.com")
	settings := server.Settings()
	settings.GitLab.URL = "https://gitlab.example.com"
	client := connect(t, settings)
	client.SetDialer(func(ctx context.Context, network, address string) (net.Conn, error) {
		if "http://"+address != proxy.URL {
			return nil, errors.New("went round the proxy")
		}
		return new(net.Dialer).DialContext(ctx, network, address)
	})
	wantFiles(t, mustFetch(t, client), sampleSpecs)

	proxy.Close()
	client.Close()
	_, err := fetch(t.Context(), client)
	wantFailure(t, err, gitlab.Unreachable, "the proxy does not answer")
}

func tunnelTo(address string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		far, err := net.Dial("tcp", address)
		if err != nil {
			panic(err)
		}
		defer far.Close()
		near, _, err := http.NewResponseController(w).Hijack()
		if err != nil {
			panic(err)
		}
		defer near.Close()
		fmt.Fprint(near, "HTTP/1.1 200 OK\r\n\r\n")
		go func() { _, _ = io.Copy(far, near) }()
		_, _ = io.Copy(near, far)
	}
}

func TestARefusalByWebPageMayBeAProxys(t *testing.T) {
	server := start(t, sample())
	replace(server, fake.RouteCommit, func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/html")
		w.WriteHeader(http.StatusForbidden)
	})
	_, err := fetch(t.Context(), connect(t, server.Settings()))
	wantFailure(t, err, gitlab.Forbidden, "403 Forbidden", "proxy or firewall")
}

func TestRedirects(t *testing.T) {
	server := start(t, sample())
	redirect := func(target func(*http.Request) string) error {
		server.Intercept(func(_ fake.Route, w http.ResponseWriter, r *http.Request, next http.Handler) {
			if r.URL.Query().Has("arrived") {
				next.ServeHTTP(w, r)
			} else {
				http.Redirect(w, r, target(r), http.StatusMovedPermanently)
			}
		})
		_, err := fetch(t.Context(), connect(t, server.Settings()))
		return err
	}
	if err := redirect(func(r *http.Request) string { return r.RequestURI + "&arrived" }); err != nil {
		t.Errorf("within the origin: %v", err)
	}
	wantFailure(t, redirect(func(r *http.Request) string { return r.RequestURI }), gitlab.NotGitLab, "one redirect after another")
	wantFailure(t, redirect(func(*http.Request) string { return "/users/sign_in?arrived" }), gitlab.NotGitLab, "sign-in")
	wantFailure(t, redirect(func(r *http.Request) string { return "https://" + r.Host + r.RequestURI }), gitlab.Redirect, "https://127.0.0.1")

	other := start(t, sample())
	wantFailure(t, redirect(func(r *http.Request) string { return other.URL + r.RequestURI }), gitlab.Redirect, other.URL)
	wantFailure(t, redirect(func(*http.Request) string { return other.URL + "/api/v4/projects/1/x" }), gitlab.Redirect, other.URL)
	wantRequests(t, other, 0)
}

func TestAnEchoedTokenStaysOutOfMessages(t *testing.T) {
	const token = "s3cr3t/Tok+en=Value"
	server := start(t, nil)
	settings := server.Settings()
	settings.GitLab.Token = token
	echoes := []string{token, url.QueryEscape(token), strings.ToUpper(token), base64.StdEncoding.EncodeToString([]byte(token))}
	for _, echo := range echoes {
		replies := []string{
			"HTTP/1.1 " + echo + "\r\n\r\n",
			"HTTP/1.1 302 Found\r\nLocation: /" + echo + "\r\n\r\n",
			"HTTP/1.1 200 OK\r\n\r\n{\"id\":\"" + echo + "\",\"created_at\":\"" + echo + "\"}",
		}
		for _, status := range []string{"400", "401", "403", "404", "429", "500"} {
			for _, body := range []string{
				`{"message":"404 ` + echo + ` Not Found"}`, "\x1b[31m" + strings.Repeat("x", 145) + echo,
				strings.Repeat(" ", 8<<10-10) + echo, strings.Repeat(echo, 10_000),
			} {
				replies = append(replies, "HTTP/1.1 "+status+" "+echo+"\r\n\r\n"+body)
			}
		}
		for _, reply := range replies {
			server.Intercept(func(_ fake.Route, w http.ResponseWriter, _ *http.Request, _ http.Handler) {
				if conn, _, err := http.NewResponseController(w).Hijack(); err == nil {
					fmt.Fprint(conn, reply)
					conn.Close()
				}
			})
			_, err := connect(t, settings).Head(t.Context(), "")
			if err == nil || strings.Contains(err.Error(), echo[:6]) || strings.Contains(err.Error(), "\x1b") || len(err.Error()) > 600 {
				t.Fatalf("for the reply %.80q, got %v", reply, err)
			}
		}
	}
}

func TestRetryAfterIsWaitedOut(t *testing.T) {
	t.Parallel()
	for _, status := range []int{http.StatusTooManyRequests, http.StatusServiceUnavailable} {
		t.Run(fmt.Sprint(status), func(t *testing.T) {
			t.Parallel()
			server := start(t, sample())
			due := sync.OnceValue(func() time.Time { return time.Now().Truncate(time.Second).Add(2 * time.Second) })
			server.Intercept(func(_ fake.Route, w http.ResponseWriter, r *http.Request, next http.Handler) {
				if time.Now().Before(due()) {
					w.Header().Set("Retry-After", due().UTC().Format(http.TimeFormat))
					http.Error(w, "Retry later", status)
					return
				}
				next.ServeHTTP(w, r)
			})
			wantFiles(t, mustFetch(t, connect(t, server.Settings())), sampleSpecs)
			wantRequests(t, server, 3)
		})
	}
}

func TestNoTryBeginsPastTheBudgetOrTheDeadline(t *testing.T) {
	server := start(t, sample())
	server.Break(fake.ServerError)
	_, err := fetch(t.Context(), connect(t, server.Settings(), gitlab.WithTiming(gitlab.Timing{Stall: time.Minute, Backoff: time.Hour, Budget: time.Minute})))
	wantFailure(t, err, gitlab.Unavailable)

	server.Heal()
	server.Break(fake.BriefRateLimit)
	ctx, cancel := context.WithTimeout(t.Context(), time.Second)
	defer cancel()
	_, err = fetch(ctx, connect(t, server.Settings()))
	wantFailure(t, err, gitlab.RateLimited)
	wantRequests(t, server, 2)
}

func TestAContextEndsACall(t *testing.T) {
	server := start(t, numbered(50))
	client := connect(t, server.Settings())
	for _, route := range []fake.Route{fake.RouteCommit, fake.RouteArchive, fake.RouteTree, fake.RouteBlob} {
		ctx, cancel := context.WithCancel(t.Context())
		replace(server, route, func(_ http.ResponseWriter, r *http.Request) {
			cancel()
			<-r.Context().Done()
		})
		server.Break(fake.ArchiveRateLimit)
		if _, err := fetch(ctx, client); !errors.Is(err, context.Canceled) {
			t.Errorf("cancelled at the %s: got %v", route, err)
		}
	}

	server.Break(fake.Hang)
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	_, err := client.Head(ctx, "")
	wantFailure(t, err, gitlab.Unreachable, "in time")
	if !errors.Is(err, context.DeadlineExceeded) {
		t.Error("the error hides the deadline")
	}
}
