package main

import (
	"cmp"
	"encoding/json"
	"io"
	"net/http"
	"net/http/cgi"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"ctc-mcp/internal/gitlab/gitlabtest"
	"ctc-mcp/internal/testenv"
)

// ciServer adds to the fake GitLab what the example pipelines call: git over HTTP, and pipelines, jobs and artifacts.
type ciServer struct {
	*gitlabtest.Server
	base *url.URL
	// specs is the git repository of the specs project.
	specs string

	mu        sync.Mutex
	pipelines []ciPipeline
}

// ciPipeline has one job of interest, ctc-report, whose id is reportJobs more than its own.
type ciPipeline struct {
	ID     int    `json:"id"`
	Ref    string `json:"ref"`
	Status string `json:"status"`

	project, jobStatus, report string
}

const reportJobs = 1000

func startCIServer(t *testing.T, options ...gitlabtest.Option) *ciServer {
	s := &ciServer{Server: gitlabtest.New(append(options, gitlabtest.WithSubPath("/gitlab"))...), specs: t.TempDir()}
	t.Cleanup(s.Close)
	s.base = testenv.Must(url.Parse(s.URL))
	files := map[string]string{"specs/MM/chat.yaml": chatSpecs}
	s.Tag("v1.0", s.Push(files))
	testenv.Commit(t, s.specs, files)
	testenv.Git(t, s.specs, "tag", "v1.0")

	git := &cgi.Handler{
		Path: testenv.Program(t, "git"), Args: []string{"http-backend"}, Root: s.base.Path + "/" + s.Project + ".git",
		Env: []string{"GIT_PROJECT_ROOT=" + s.specs, "GIT_HTTP_EXPORT_ALL=1"},
	}
	mux, project := http.NewServeMux(), s.base.Path+"/api/v4/projects/{project}"
	mux.HandleFunc(git.Root+"/", func(w http.ResponseWriter, r *http.Request) {
		if user, password, _ := r.BasicAuth(); user != "gitlab-ci-token" || password != s.JobToken {
			w.Header().Set("WWW-Authenticate", "Basic")
			w.WriteHeader(http.StatusUnauthorized)
			return
		}
		git.ServeHTTP(w, r)
	})
	mux.Handle(project+"/pipelines", s.api(listPipelines))
	mux.Handle(project+"/pipelines/{id}/jobs", s.api(listJobs))
	mux.Handle(project+"/jobs/{id}/artifacts/ctc.json", s.api(artifactOfJob))
	mux.Handle(project+"/jobs/artifacts/{ref}/raw/ctc.json", s.api(artifactOfRef))
	s.Intercept(func(_ gitlabtest.Route, w http.ResponseWriter, r *http.Request, next http.Handler) {
		if _, pattern := mux.Handler(r); pattern != "" {
			next = mux
		}
		next.ServeHTTP(w, r)
	})
	return s
}

// addPipeline records a pipeline that is newer than all before it.
func (s *ciServer) addPipeline(pipeline ciPipeline) {
	s.mu.Lock()
	defer s.mu.Unlock()
	pipeline.ID, pipeline.Ref = len(s.pipelines)+1, cmp.Or(pipeline.Ref, "main")
	s.pipelines = slices.Insert(s.pipelines, 0, pipeline)
}

// api gives answer the project's pipelines, newest first. An empty answer is a 404.
func (s *ciServer) api(answer func(*http.Request, []ciPipeline) string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "Bearer "+s.Token {
			w.WriteHeader(http.StatusUnauthorized)
			return
		}
		s.mu.Lock()
		defer s.mu.Unlock()
		body := answer(r, slices.DeleteFunc(slices.Clone(s.pipelines), func(p ciPipeline) bool { return p.project != r.PathValue("project") }))
		if body == "" {
			w.WriteHeader(http.StatusNotFound)
		}
		_, _ = io.WriteString(w, body)
	}
}

// listPipelines also gives those of merge requests, as GitLab may when their source branch has the name asked for.
func listPipelines(r *http.Request, pipelines []ciPipeline) string {
	listed := []ciPipeline{}
	for _, p := range pipelines {
		if p.Ref == r.FormValue("ref") || strings.HasPrefix(p.Ref, "refs/merge-requests/") {
			listed = append(listed, p)
		}
	}
	return string(testenv.Must(json.Marshal(listed)))
}

func listJobs(r *http.Request, pipelines []ciPipeline) string {
	for _, p := range pipelines {
		if strconv.Itoa(p.ID) == r.PathValue("id") && p.jobStatus != "" {
			return `[{"id": 0, "name": "unit-tests", "status": "success"},
				{"id": ` + strconv.Itoa(p.ID+reportJobs) + `, "name": "ctc-report", "status": "` + p.jobStatus + `"}]`
		}
	}
	return `[{"id": 0, "name": "nightly", "status": "success"}]`
}

func artifactOfJob(r *http.Request, pipelines []ciPipeline) string {
	for _, p := range pipelines {
		if strconv.Itoa(p.ID+reportJobs) == r.PathValue("id") {
			return p.report
		}
	}
	return ""
}

// artifactOfRef is the route that hides a red app, since GitLab looks only at pipelines that passed.
func artifactOfRef(r *http.Request, pipelines []ciPipeline) string {
	for _, p := range pipelines {
		if p.Ref == r.PathValue("ref") && p.Status == "success" {
			return p.report
		}
	}
	return ""
}

// variables are those of a job, with the pairs of names and values added.
func (s *ciServer) variables(pairs ...string) map[string]string {
	variables := map[string]string{
		"GITLAB_CI": "true", "CI_PIPELINE_SOURCE": "push", "CI_DEFAULT_BRANCH": "main", "CI_JOB_TOKEN": s.JobToken,
		"CI_SERVER_URL": s.URL, "CI_API_V4_URL": s.URL + "/api/v4", "CI_SERVER_TLS_CA_FILE": s.CAFile,
		"CI_SERVER_PROTOCOL": s.base.Scheme, "CI_SERVER_HOST": s.base.Hostname(), "CI_SERVER_PORT": s.base.Port(),
		"CTC_GITLAB_TOKEN": s.Token,
	}
	for pair := range slices.Chunk(pairs, 2) {
		variables[pair[0]] = pair[1]
	}
	return variables
}
