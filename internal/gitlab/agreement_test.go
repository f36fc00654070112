package gitlab_test

import (
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"ctc-mcp/internal/gitlab"
	fake "ctc-mcp/internal/gitlab/gitlabtest"
)

func TestRefusalsOfAFineGrainedToken(t *testing.T) {
	const denial = "Access denied: This operation requires a fine-grained personal access token with the following " +
		"project permissions, and the one given has none of them: [Repository: Read]"
	for _, c := range []struct {
		status int
		body   string
		cause  gitlab.Cause
		says   []string
	}{
		{http.StatusNotFound, `{"message":"404 Not Found"}`, gitlab.Project, []string{"qa/test-cases", "CTC_GITLAB_TOKEN", "fine-grained"}},
		{http.StatusForbidden, `{"error":"insufficient_granular_scope","error_description":"` + denial + `."}`,
			gitlab.Forbidden, []string{denial, "Commit: Read and Repository: Read"}},
	} {
		server := start(t, sample())
		replace(server, fake.RouteCommit, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Type", "application/json")
			w.WriteHeader(c.status)
			_, _ = io.WriteString(w, c.body)
		})
		_, err := fetch(t.Context(), connect(t, server.Settings()))
		wantFailure(t, err, c.cause, c.says...)
		if strings.Contains(err.Error(), "read_api") {
			t.Errorf("advises a scope that such a token does not have: %v", err)
		}
	}
}

// withoutLinks drops the Link header, as newer GitLab does on a full last page, and as some proxies do on all.
type withoutLinks struct{ http.ResponseWriter }

func (w withoutLinks) WriteHeader(status int) {
	w.Header().Del("Link")
	w.ResponseWriter.WriteHeader(status)
}

func TestAFullPageWithNoLinkThatEndsInEqualFiles(t *testing.T) {
	for _, c := range []struct{ files, equalFrom, equalTo int }{{100, 99, 100}, {100, 1, 100}, {200, 190, 200}, {150, 95, 105}} {
		files, want := map[string]string{}, map[string]string{}
		for i := range c.files {
			name, text := fmt.Sprintf("%03d.yaml", i), fmt.Sprint(i)
			if i >= c.equalFrom && i < c.equalTo {
				text = "0"
			}
			files["specs/"+name], want[name] = text, text
		}
		server := start(t, files)
		server.Break(fake.ArchiveRefused)
		server.Intercept(func(_ fake.Route, w http.ResponseWriter, r *http.Request, next http.Handler) {
			next.ServeHTTP(withoutLinks{w}, r)
		})
		wantFiles(t, mustFetch(t, connect(t, server.Settings())), want)
	}
}
