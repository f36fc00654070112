// Package gitlabtest is a fake GitLab on a loopback port: one project with a history, the routes that
// ctc-mcp uses, a log of requests, and faults to switch on. It needs no testing.TB, and panics on misuse.
package gitlabtest

import (
	"crypto/tls"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"sync"
	"time"

	"ctc-mcp/internal/config"
)

// Server is a running fake. Its methods are safe for concurrent use.
type Server struct {
	// URL is the instance, with its sub-path if it has one.
	URL string
	// Project is the project's first name, and ProjectID its number.
	Project, ProjectID string
	// Token is an access token with the read_api scope; JobToken is a CI job's.
	Token, JobToken string
	// CAFile is a PEM file that makes a server started [WithTLS] trusted.
	CAFile string

	address, subPath string
	public, useTLS   bool
	offsetPaging     bool
	tokenExpiry      time.Time
	trusted, unknown tls.Certificate
	elsewhere        *httptest.Server

	mu          sync.Mutex
	http        *http.Server
	listener    net.Listener
	name        string
	history     history
	requests    []Request
	faults      []*activeFault
	interceptor Interceptor
	quota       quota
}

// Route is a kind of request.
type Route string

// The routes.
const (
	RouteCommit  Route = "commit"
	RouteHistory Route = "history"
	RouteArchive Route = "archive"
	RouteTree    Route = "tree"
	RouteBlob    Route = "blob"
	RouteFile    Route = "file"
	RouteToken   Route = "token"
	RouteUnknown Route = "unknown"
	// RouteElsewhere is a request that followed a redirect or a link to another origin.
	RouteElsewhere Route = "elsewhere"
)

// Request is one line of the log.
type Request struct {
	Route Route
	// URI is the path and query as sent.
	URI    string
	Header http.Header
}

// An Option changes a Server before it starts.
type Option func(*Server)

// WithTLS serves HTTPS, with a certificate that only CAFile vouches for.
func WithTLS() Option { return func(s *Server) { s.useTLS = true } }

// WithSubPath puts the instance under a path such as "/gitlab", beside another site.
func WithSubPath(path string) Option { return func(s *Server) { s.subPath = path } }

// WithProject names the project, in place of "qa/test-cases".
func WithProject(name string) Option { return func(s *Server) { s.Project = name } }

// Public lets the project be read with no token.
func Public() Option { return func(s *Server) { s.public = true } }

// WithTokenExpiry sets the day that Token is said to end.
func WithTokenExpiry(day time.Time) Option { return func(s *Server) { s.tokenExpiry = day } }

// WithOffsetPaging pages the tree by number, as instances that predate keyset paging do.
func WithOffsetPaging() Option { return func(s *Server) { s.offsetPaging = true } }

// WithRateLimit allows so many requests in each window of whole seconds, and says so in its headers.
func WithRateLimit(requests int, window time.Duration) Option {
	return func(s *Server) { s.quota = quota{limit: requests, window: window} }
}

// New starts a server whose project is private and has no commit yet.
func New(options ...Option) *Server {
	s := &Server{
		Project: "qa/test-cases", ProjectID: "4711",
		Token: "fake-access-token-7Qx2mW9z", JobToken: "fake-job-token-3Lp8vK5n",
		address: "127.0.0.1:0", history: newHistory(),
	}
	for _, option := range options {
		option(s)
	}
	s.name = s.Project
	scheme := "http"
	if s.useTLS {
		scheme = "https"
		s.makeCertificates()
	}
	s.elsewhere = httptest.NewServer(http.HandlerFunc(s.serveElsewhere))
	s.listen()
	s.URL = scheme + "://" + s.address + s.subPath
	return s
}

// listen opens the port: any at first, and the same one after an outage.
func (s *Server) listen() {
	listener, err := net.Listen("tcp", s.address)
	must(err)
	s.address = listener.Addr().String()
	if s.useTLS {
		listener = tls.NewListener(listener, &tls.Config{GetCertificate: s.certificate, MinVersion: tls.VersionTLS12})
	}
	server := &http.Server{Handler: http.HandlerFunc(s.serve), ErrorLog: log.New(io.Discard, "", 0), ReadHeaderTimeout: time.Minute}
	s.http, s.listener = server, listener
	go server.Serve(listener) //nolint:errcheck // It only returns once closed.
}

func (s *Server) hangUp() {
	if s.http != nil {
		s.listener.Close() // Serve may not have taken it over yet.
		s.http.Close()
		s.http = nil
	}
}

// Close stops the server and breaks its connections. It may be called again.
func (s *Server) Close() {
	s.elsewhere.Close()
	s.mu.Lock()
	defer s.mu.Unlock()
	s.hangUp()
	if s.CAFile != "" {
		os.Remove(s.CAFile)
	}
}

// Settings point a client at the server's "specs" folder.
func (s *Server) Settings() config.Settings {
	return config.Settings{
		GitLab: config.GitLab{URL: s.URL, Project: s.Project, Token: config.Secret(s.Token), Path: "specs", CAFile: s.CAFile},
		Origins: map[config.Key]string{
			config.KeyURL: "CTC_GITLAB_URL", config.KeyProject: "CTC_GITLAB_PROJECT", config.KeyToken: "CTC_GITLAB_TOKEN",
		},
	}
}

// Env is the same for a process, as NAME=value.
func (s *Server) Env() []string {
	return []string{
		"CTC_GITLAB_URL=" + s.URL, "CTC_GITLAB_PROJECT=" + s.Project, "CTC_GITLAB_TOKEN=" + s.Token, "CTC_GITLAB_CA_FILE=" + s.CAFile,
	}
}

// Move renames the project. Its first name then redirects to its number.
func (s *Server) Move(name string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.name = name
}

// Requests is the log, oldest first.
func (s *Server) Requests() []Request {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.requests)
}

// Count is how many logged requests took a route.
func (s *Server) Count(route Route) int {
	return len(slices.DeleteFunc(s.Requests(), func(r Request) bool { return r.Route != route }))
}

// ClearRequests empties the log.
func (s *Server) ClearRequests() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.requests = nil
}

// An Interceptor answers a request in the server's place. It may call next for the usual answer.
type Interceptor func(route Route, w http.ResponseWriter, r *http.Request, next http.Handler)

// Intercept puts a test's own code in front of every request, to delay, hold or replace it. Nil removes it.
func (s *Server) Intercept(interceptor Interceptor) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.interceptor = interceptor
}

func must(err error) {
	if err != nil {
		panic(fmt.Errorf("gitlabtest: %w", err))
	}
}
