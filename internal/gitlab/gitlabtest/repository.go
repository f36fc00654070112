package gitlabtest

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strconv"
	"time"
)

func (s *Server) serveRepository(c call, project string, w http.ResponseWriter, r *http.Request) {
	query := r.URL.Query()
	switch c.route {
	case RouteCommit:
		if found := s.resolve(c.object); found != nil {
			writeJSON(w, http.StatusOK, s.describe(found, project))
		} else {
			writeError(w, http.StatusNotFound, "Commit Not Found")
		}
	case RouteHistory:
		s.serveHistory(w, project, query)
	case RouteArchive:
		s.serveArchive(w, project, query)
	case RouteTree:
		s.serveTree(w, r)
	case RouteFile:
		s.serveFile(w, query.Get("ref"), c.object)
	default:
		s.serveBlob(w, c.object)
	}
}

type commitJSON struct {
	ID            string    `json:"id"`
	CommittedDate time.Time `json:"committed_date"`
	Parents       []string  `json:"parent_ids"`
	WebURL        string    `json:"web_url"`
}

func (s *Server) describe(c *commit, project string) commitJSON {
	described := commitJSON{ID: c.id, CommittedDate: c.at, WebURL: s.URL + "/" + project + "/-/commit/" + c.id}
	if c.parent != nil {
		described.Parents = []string{c.parent.id}
	}
	return described
}

func (s *Server) serveHistory(w http.ResponseWriter, project string, query url.Values) {
	until, err := time.Parse(time.RFC3339, query.Get("until"))
	commits := []commitJSON{}
	for c := s.resolve(query.Get("ref_name")); c != nil && len(commits) < perPage(query); c = c.parent {
		file := query.Get("path")
		if (err != nil || !c.at.After(until)) && (file == "" || c.find(file).ID != c.parent.find(file).ID) {
			commits = append(commits, s.describe(c, project))
		}
	}
	writeJSON(w, http.StatusOK, commits)
}

func perPage(query url.Values) int {
	if n, err := strconv.Atoi(query.Get("per_page")); err == nil && n > 0 {
		return min(n, 100)
	}
	return 20
}

func (s *Server) serveArchive(w http.ResponseWriter, project string, query url.Values) {
	c, folder := s.resolve(query.Get("sha")), query.Get("path")
	if c == nil || len(c.under(folder)) == 0 {
		writeError(w, http.StatusNotFound, "File Not Found")
		return
	}
	wrapper := fmt.Sprintf("%s-%s-%s-%s/", path.Base(project), c.id, c.id, path.Base(folder))
	write(w, http.StatusOK, "application/octet-stream", pack(c.id, func(archive *tar.Writer) {
		must(archive.WriteHeader(&tar.Header{Typeflag: tar.TypeDir, Name: wrapper}))
		if folder != "" {
			must(archive.WriteHeader(&tar.Header{Typeflag: tar.TypeDir, Name: wrapper + folder + "/"}))
		}
		for _, e := range c.under(folder) {
			if !e.ignored {
				e.writeTo(archive, wrapper)
			}
		}
	}))
}

// pack makes an archive as git does, with the commit's id in a header of its own.
func pack(commit string, fill func(*tar.Writer)) []byte {
	var packed bytes.Buffer
	zipper, err := gzip.NewWriterLevel(&packed, gzip.BestSpeed)
	must(err)
	archive := tar.NewWriter(zipper)
	must(archive.WriteHeader(&tar.Header{Typeflag: tar.TypeXGlobalHeader, Name: "pax_global_header",
		PAXRecords: map[string]string{"comment": commit}}))
	fill(archive)
	_ = archive.Close() // It fails for the fault that declares more than it writes.
	must(zipper.Close())
	return packed.Bytes()
}

func (e entry) writeTo(archive *tar.Writer, wrapper string) {
	switch e.Mode {
	case folderMode, submoduleMode:
		must(archive.WriteHeader(&tar.Header{Typeflag: tar.TypeDir, Name: wrapper + e.Path + "/", Mode: 0o775}))
	case linkMode:
		must(archive.WriteHeader(&tar.Header{Typeflag: tar.TypeSymlink, Name: wrapper + e.Path, Linkname: e.blob, Mode: 0o777}))
	default:
		must(archive.WriteHeader(&tar.Header{Typeflag: tar.TypeReg, Name: wrapper + e.Path, Size: int64(len(e.archived)), Mode: 0o664}))
		_, err := io.WriteString(archive, e.archived)
		must(err)
	}
}

func (s *Server) serveTree(w http.ResponseWriter, r *http.Request) {
	query := r.URL.Query()
	var rows []entry
	if c := s.resolve(query.Get("ref")); c != nil {
		rows = c.under(query.Get("path"))
	}
	if len(rows) == 0 {
		writeError(w, http.StatusNotFound, "Tree Not Found")
		return
	}
	if query.Get("recursive") != "true" {
		rows = slices.DeleteFunc(rows, func(e entry) bool { return path.Dir(e.Path) != path.Clean(query.Get("path")) })
	}

	size, more := perPage(query), false
	if s.offsetPaging || query.Get("pagination") != "keyset" {
		page, _ := strconv.Atoi(query.Get("page"))
		page = max(page, 1)
		rows = rows[min((page-1)*size, len(rows)):]
		query.Set("page", strconv.Itoa(page+1))
		w.Header().Set("X-Page", strconv.Itoa(page))
		if more = len(rows) > size; more {
			w.Header().Set("X-Next-Page", query.Get("page"))
		}
	} else {
		// Equal files share an id, so a link's token names the path as well.
		token := query.Get("page_token")
		rows = rows[slices.IndexFunc(rows, func(e entry) bool { return token == e.ID || token == e.ID+e.Path })+1:]
		if more = len(rows) >= size; more { // A full page links on, so the last may be empty.
			query.Set("page_token", rows[size-1].ID+rows[size-1].Path)
		}
	}
	if more {
		w.Header().Set("Link", fmt.Sprintf(`<%s%s?%s>; rel="next"`, s.elsewhere.URL, r.URL.EscapedPath(), query.Encode()))
	}
	writeJSON(w, http.StatusOK, rows[:min(size, len(rows))])
}

func (s *Server) serveBlob(w http.ResponseWriter, id string) {
	s.mu.Lock()
	content, found := s.history.blobs[id]
	s.mu.Unlock()
	if !found {
		writeError(w, http.StatusNotFound, "Blob Not Found")
		return
	}
	write(w, http.StatusOK, "text/plain; charset=utf-8", []byte(content))
}

func (s *Server) serveFile(w http.ResponseWriter, ref, name string) {
	if file := s.resolve(ref).find(name); file.Type == "blob" {
		s.serveBlob(w, file.ID)
	} else {
		writeError(w, http.StatusNotFound, "File Not Found")
	}
}
