package gitlabtest

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"
)

// A call is a request, taken apart.
type call struct {
	route Route
	// project and object (a ref, a file or a blob's id) are unescaped. rest is the path after the project, as sent.
	project, object, rest string
}

func (s *Server) parse(r *http.Request) call {
	path, isAPI := strings.CutPrefix(r.URL.EscapedPath(), s.subPath+"/api/v4/")
	if isAPI && path == "personal_access_tokens/self" {
		return call{route: RouteToken}
	}
	parts := strings.Split(path, "/")
	if !isAPI || len(parts) < 4 || parts[0] != "projects" || parts[2] != "repository" {
		return call{route: RouteUnknown}
	}
	c := call{route: RouteUnknown, rest: strings.Join(parts[2:], "/")}
	c.project, _ = url.PathUnescape(parts[1])
	if len(parts) > 4 {
		c.object, _ = url.PathUnescape(parts[4])
		parts[4] = "*"
	}
	routes := map[string]Route{
		"commits/*": RouteCommit, "commits": RouteHistory, "archive.tar.gz": RouteArchive,
		"tree": RouteTree, "blobs/*/raw": RouteBlob, "files/*/raw": RouteFile,
	}
	c.route = cmp.Or(routes[strings.Join(parts[3:], "/")], RouteUnknown)
	return c
}

// serve logs a request, and passes it through the interceptor and the faults to the API.
func (s *Server) serve(w http.ResponseWriter, r *http.Request) {
	c := s.parse(r)
	var handler http.Handler = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { s.answer(c, w, r) })
	wrap := func(intercept Interceptor) {
		next := handler
		handler = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { intercept(c.route, w, r, next) })
	}

	s.mu.Lock()
	s.record(c.route, r)
	for _, fault := range s.faults {
		if fault.strikes(c.route) {
			wrap(fault.intercept)
		}
	}
	if s.interceptor != nil {
		wrap(s.interceptor)
	}
	s.mu.Unlock()
	handler.ServeHTTP(w, r)
}

func (s *Server) answer(c call, w http.ResponseWriter, r *http.Request) {
	token := cmp.Or(r.Header.Get("Private-Token"), strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer "))
	jobToken := r.Header.Get("Job-Token")
	if c.route != RouteCommit && c.route != RouteArchive && c.route != RouteFile {
		jobToken = "" // GitLab ignores it on the other routes.
	}
	s.mu.Lock()
	name, allowed := s.name, s.quota.take(w.Header())
	s.mu.Unlock()

	switch {
	case !strings.HasPrefix(r.URL.Path, s.subPath+"/api/v4/"):
		writePage(w, http.StatusNotFound)
	case !allowed:
		http.Error(w, "Retry later", http.StatusTooManyRequests)
	case c.route == RouteUnknown:
		writeJSON(w, http.StatusNotFound, map[string]string{"error": "404 Not Found"})
	case token != "" && token != s.Token, jobToken != "" && jobToken != s.JobToken, c.route == RouteToken && token == "":
		writeError(w, http.StatusUnauthorized, "Unauthorized")
	case c.route == RouteToken:
		s.describeToken(w)
	case token == "" && jobToken == "" && !s.public:
		writeError(w, http.StatusNotFound, "Project Not Found")
	case c.project == s.ProjectID || strings.EqualFold(c.project, name):
		s.serveRepository(c, name, w, r)
	case strings.EqualFold(c.project, s.Project):
		// GitLab names its own configured host, which need not be the one that was asked.
		w.Header().Set("Location", fmt.Sprintf("%s/api/v4/projects/%s/%s?%s", s.elsewhere.URL, s.ProjectID, c.rest, r.URL.RawQuery))
		w.WriteHeader(http.StatusMovedPermanently)
	default:
		writeError(w, http.StatusNotFound, "Project Not Found")
	}
}

// serveElsewhere is the other origin that redirects and links name. No client should ever ask it.
func (s *Server) serveElsewhere(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	s.record(RouteElsewhere, r)
	s.mu.Unlock()
	writePage(w, http.StatusOK)
}

func (s *Server) record(route Route, r *http.Request) {
	s.requests = append(s.requests, Request{Route: route, URI: r.RequestURI, Header: r.Header.Clone()})
}

func (s *Server) describeToken(w http.ResponseWriter) {
	token := struct {
		Active    bool     `json:"active"`
		Scopes    []string `json:"scopes"`
		ExpiresAt *string  `json:"expires_at"`
	}{Active: true, Scopes: []string{"read_api"}}
	if !s.tokenExpiry.IsZero() {
		token.ExpiresAt = new(s.tokenExpiry.Format(time.DateOnly))
	}
	writeJSON(w, http.StatusOK, token)
}

// quota is the general rate limit. The zero value has none.
type quota struct {
	limit, used int
	window      time.Duration
	reset       time.Time
}

func (q *quota) take(header http.Header) (allowed bool) {
	if q.limit == 0 {
		return true
	}
	if now := time.Now(); !now.Before(q.reset) {
		q.used, q.reset = 0, now.Truncate(time.Second).Add(q.window)
	}
	q.used++
	header.Set("RateLimit-Limit", strconv.Itoa(q.limit))
	header.Set("RateLimit-Remaining", strconv.Itoa(max(0, q.limit-q.used)))
	header.Set("RateLimit-Reset", strconv.FormatInt(q.reset.Unix(), 10))
	if q.used > q.limit {
		header.Set("Retry-After", strconv.Itoa(int(time.Until(q.reset).Seconds())+1))
	}
	return q.used <= q.limit
}

func writeJSON[T any](w http.ResponseWriter, status int, value T) {
	body, err := json.Marshal(value)
	must(err)
	write(w, status, "application/json", body)
}

func writeError(w http.ResponseWriter, status int, message string) {
	writeJSON(w, status, map[string]string{"message": fmt.Sprintf("%d %s", status, message)})
}

func writePage(w http.ResponseWriter, status int) {
	write(w, status, "text/html; charset=utf-8", []byte("<!DOCTYPE html><html><body>Please sign in.</body></html>"))
}

func write(w http.ResponseWriter, status int, contentType string, body []byte) {
	w.Header().Set("Content-Type", contentType)
	w.WriteHeader(status)
	_, _ = w.Write(body) // A client may hang up.
}
