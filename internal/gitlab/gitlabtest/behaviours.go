package gitlabtest

import (
	"archive/tar"
	"cmp"
	"maps"
	"net/http"
	"net/http/httptest"
	"path"
	"strings"

	"ctc-mcp/internal/gitlab"
)

// behaviour is how a fault is played, and how a client should take it.
type behaviour struct {
	// route is empty for all routes.
	route     Route
	intercept Interceptor
	cause     gitlab.Cause
	says      string
}

// behaviours is the table of faults. elsewhere is the address of another origin.
func behaviours(elsewhere string) map[Fault]behaviour {
	return map[Fault]behaviour{
		Down:                 {"", nil, gitlab.Unreachable, "cannot reach"},
		UntrustedCertificate: {"", nil, gitlab.TLS, "gitlab.caFile"},
		Hang:                 {"", hang, gitlab.Unreachable, "cannot reach"},
		Reset:                {"", reset, gitlab.Unavailable, "unavailable"},
		ServerError:          {"", page(http.StatusBadGateway), gitlab.Unavailable, "502"},
		RateLimit:            {"", retryLater("3600"), gitlab.RateLimited, "try again in 60 minutes"},
		BriefRateLimit:       {"", retryLater("1"), gitlab.RateLimited, "try again in 1 second"},
		WrongToken:           {"", echoToken, gitlab.Token, "wrong, expired or revoked"},
		ExpiredToken:         {"", oauthError(http.StatusUnauthorized, "invalid_token", "Token is expired."), gitlab.Token, "has expired"},
		RevokedToken:         {"", oauthError(http.StatusUnauthorized, "invalid_token", "Token was revoked."), gitlab.Token, "was revoked"},
		WrongScope:           {"", oauthError(http.StatusForbidden, "insufficient_scope", "No such scope."), gitlab.Forbidden, "read_api"},
		GuestRole:            {"", errorMessage(http.StatusForbidden, "Forbidden"), gitlab.Forbidden, "Reporter"},
		NoProject:            {"", errorMessage(http.StatusNotFound, "Project Not Found"), gitlab.Project, "gitlab.project"},
		NoRoute:              {"", fixedJSON(http.StatusNotFound, `{"error":"404 Not Found"}`), gitlab.NotGitLab, "%2F"},
		SignInPage:           {"", page(http.StatusOK), gitlab.NotGitLab, "HTML page"},
		EmptyJSON:            {"", fixedJSON(http.StatusOK, `{}`), gitlab.NotGitLab, "not GitLab's API"},
		RedirectElsewhere:    {"", redirectTo(elsewhere), gitlab.Redirect, "redirect"},
		OddLinkHeader:        {"", oddLinkHeader, "", ""},

		NoRef:                {RouteCommit, errorMessage(http.StatusNotFound, "Commit Not Found"), gitlab.Ref, "gitlab.ref"},
		ArchiveRateLimit:     {RouteArchive, fixedJSON(http.StatusTooManyRequests, `{"message":{"error":"Too many archives."}}`), "", ""},
		ArchiveServerError:   {RouteArchive, page(http.StatusServiceUnavailable), "", ""},
		ArchiveRefused:       {RouteArchive, errorMessage(http.StatusNotAcceptable, "Not Acceptable"), "", ""},
		ArchiveNotFound:      {RouteArchive, errorMessage(http.StatusNotFound, "File Not Found"), "", ""},
		ArchiveEmpty:         {RouteArchive, altered(func([]byte) []byte { return nil }), "", ""},
		ArchiveCut:           {RouteArchive, altered(firstHalf), "", ""},
		ArchiveReset:         {RouteArchive, halfThen(reset), "", ""},
		ArchiveCorrupt:       {RouteArchive, altered(spoilChecksum), "", ""},
		ArchiveIsPage:        {RouteArchive, page(http.StatusOK), "", ""},
		ArchiveOfOtherCommit: {RouteArchive, archiveOf(strings.Repeat("0", 40), 0), "", ""},
		ArchiveWithoutSpecs:  {RouteArchive, archiveWithoutFiles, "", ""},
		ArchiveStalls:        {RouteArchive, halfThen(hang), gitlab.Unreachable, "cannot reach"},
		ArchiveTooLarge:      {RouteArchive, archiveOf("", 5<<30), gitlab.TooLarge, "limit"},
		NoFolder:             {RouteTree, errorMessage(http.StatusNotFound, "Tree Not Found"), gitlab.Folder, "gitlab.path"},
		EmptyTree:            {RouteTree, fixedJSON(http.StatusOK, `[]`), gitlab.Folder, "gitlab.path"},
		TreeRepeats:          {RouteTree, firstPageAgain, gitlab.Incomplete, "incomplete"},
		BlobCorrupt:          {RouteBlob, altered(func(body []byte) []byte { return append(body, '#') }), gitlab.Incomplete, "incomplete"},
	}
}

func hang(_ Route, _ http.ResponseWriter, r *http.Request, _ http.Handler) { <-r.Context().Done() }

func reset(Route, http.ResponseWriter, *http.Request, http.Handler) { panic(http.ErrAbortHandler) }

func page(status int) Interceptor {
	return func(_ Route, w http.ResponseWriter, _ *http.Request, _ http.Handler) { writePage(w, status) }
}

func errorMessage(status int, message string) Interceptor {
	return func(_ Route, w http.ResponseWriter, _ *http.Request, _ http.Handler) { writeError(w, status, message) }
}

func fixedJSON(status int, body string) Interceptor {
	return func(_ Route, w http.ResponseWriter, _ *http.Request, _ http.Handler) {
		write(w, status, "application/json", []byte(body))
	}
}

func oauthError(status int, kind, description string) Interceptor {
	return fixedJSON(status, `{"error":"`+kind+`","error_description":"`+description+`"}`)
}

func retryLater(seconds string) Interceptor {
	return func(_ Route, w http.ResponseWriter, _ *http.Request, _ http.Handler) {
		w.Header().Set("Retry-After", seconds)
		http.Error(w, "Retry later", http.StatusTooManyRequests)
	}
}

func echoToken(_ Route, w http.ResponseWriter, r *http.Request, _ http.Handler) {
	writeError(w, http.StatusUnauthorized, "Unauthorized: "+r.Header.Get("Private-Token")+r.Header.Get("Job-Token"))
}

func redirectTo(origin string) Interceptor {
	return func(_ Route, w http.ResponseWriter, r *http.Request, _ http.Handler) {
		http.Redirect(w, r, origin+r.RequestURI, http.StatusFound)
	}
}

func oddLinkHeader(_ Route, w http.ResponseWriter, r *http.Request, next http.Handler) {
	w.Header().Set("Link", "</style.css>; preload")
	next.ServeHTTP(w, r)
}

func firstPageAgain(_ Route, w http.ResponseWriter, r *http.Request, next http.Handler) {
	query := r.URL.Query()
	query.Del("page_token")
	query.Del("page")
	r.URL.RawQuery = query.Encode()
	w.Header().Set("Link", "<"+r.URL.RequestURI()+`>; rel="next"`)
	next.ServeHTTP(w, r)
}

// altered sends the usual answer with another body.
func altered(alter func([]byte) []byte) Interceptor {
	return func(_ Route, w http.ResponseWriter, r *http.Request, next http.Handler) {
		usual := httptest.NewRecorder()
		next.ServeHTTP(usual, r)
		body := usual.Body.Bytes()
		if usual.Code == http.StatusOK {
			body = alter(body)
		}
		maps.Copy(w.Header(), usual.Header())
		write(w, usual.Code, usual.Header().Get("Content-Type"), body)
	}
}

func firstHalf(body []byte) []byte { return body[:len(body)/2] }

// spoilChecksum leaves the files readable, so that only a client that reads to the end notices.
func spoilChecksum(body []byte) []byte {
	body[len(body)-8] ^= 0xff
	return body
}

func halfThen(then Interceptor) Interceptor {
	return func(route Route, w http.ResponseWriter, r *http.Request, next http.Handler) {
		altered(firstHalf)(route, w, r, next)
		_ = http.NewResponseController(w).Flush() // A client may hang up.
		then(route, w, r, next)
	}
}

// archiveOf sends an archive of a commit (that asked for, if empty) with one file that claims a size.
func archiveOf(commit string, size int64) Interceptor {
	return func(_ Route, w http.ResponseWriter, r *http.Request, _ http.Handler) {
		query := r.URL.Query()
		write(w, http.StatusOK, "application/octet-stream", pack(cmp.Or(commit, query.Get("sha")), func(archive *tar.Writer) {
			must(archive.WriteHeader(&tar.Header{Typeflag: tar.TypeReg, Name: path.Join("project", query.Get("path"), "stray.yaml"), Size: size}))
		}))
	}
}

func archiveWithoutFiles(_ Route, w http.ResponseWriter, r *http.Request, _ http.Handler) {
	write(w, http.StatusOK, "application/octet-stream", pack(r.URL.Query().Get("sha"), func(*tar.Writer) {}))
}
