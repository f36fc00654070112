package main

import (
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"ctc-mcp/bench/sample"
	"ctc-mcp/internal/gitlab/gitlabtest"
)

const (
	queryCount = 200
	// earlierTag is a commit in which one case has another description.
	earlierTag = "earlier"
	// settling outlasts the time for which the product distrusts the stamp of a file just written.
	settling = 3 * time.Second
)

// A dataset is one number of cases, in a fake GitLab and in a folder, with a warm cache of each.
type dataset struct {
	*sample.Specs
	dir     string
	byID    map[string]sample.Case
	queries []sample.Query
	gitlab  *gitlabtest.Server
}

// A source is one way of serving a dataset.
type source struct {
	name string
	// folder is empty for GitLab.
	folder string
	env    []string
}

func (d *dataset) fromGitLab() source {
	return source{name: "GitLab", env: d.gitlab.Env()}.cachedIn(filepath.Join(d.dir, "cache"))
}

func (d *dataset) fromFolder() source {
	return source{name: "folder", folder: filepath.Join(d.dir, "specs")}.cachedIn(filepath.Join(d.dir, "cache"))
}

func (d *dataset) sources() []source { return []source{d.fromGitLab(), d.fromFolder()} }

func (s source) cachedIn(dir string) source {
	s.env = append(slices.Clone(s.env), "CTC_CACHE_DIR="+dir)
	return s
}

func (s source) args(command ...string) []string {
	if s.folder != "" {
		return append(command, "--specs", s.folder)
	}
	return command
}

// eachDataset visits every size, smallest first.
func (b *bench) eachDataset(visit func(*dataset) error) error {
	for _, size := range b.sizes {
		d, err := b.dataset(size)
		if err == nil {
			err = visit(d)
		}
		if err != nil {
			return fmt.Errorf("with %s cases: %w", count(size), err)
		}
	}
	return nil
}

func (b *bench) eachSource(visit func(*dataset, source) error) error {
	return b.eachDataset(func(d *dataset) error {
		for _, from := range d.sources() {
			if err := visit(d, from); err != nil {
				return fmt.Errorf("from %s: %w", from.name, err)
			}
		}
		return nil
	})
}

func (b *bench) dataset(size int) (*dataset, error) {
	if d := b.datasets[size]; d != nil {
		return d, nil
	}
	fmt.Fprintf(b.progress, "Generating %s cases\n", count(size))
	d := &dataset{Specs: sample.NewSpecs(b.seed, size), dir: b.path(fmt.Sprint("cases-", size)),
		byID: map[string]sample.Case{}, gitlab: gitlabtest.New()}
	b.datasets[size] = d
	d.queries = d.Queries(queryCount)
	for _, c := range d.Cases {
		d.byID[c.ID] = c
	}
	if err := d.save(); err != nil {
		return nil, err
	}
	settled := time.After(settling)
	d.push()
	<-settled
	for _, s := range d.sources() {
		if _, err := b.sync(d, s); err != nil {
			return nil, err
		}
	}
	runtime.GC() // So that collecting what generation left does not compete with a measurement.
	return d, nil
}

// save writes the specs, and for whoever profiles on them, the queries and the settings of the warm cache.
func (d *dataset) save() error {
	if err := os.RemoveAll(d.dir); err != nil {
		return err
	}
	files := d.repository()
	files["env"] = strings.Join(d.fromGitLab().env, "\n") + "\n"
	for _, q := range d.queries {
		files["queries.txt"] += q.Text + "\n"
	}
	for name, text := range files {
		if err := writeFile(filepath.Join(d.dir, name), text); err != nil {
			return err
		}
	}
	return nil
}

func (d *dataset) repository() map[string]string {
	files := make(map[string]string, len(d.Files))
	for name, text := range d.Files {
		files["specs/"+name] = text
	}
	return files
}

func (d *dataset) push() {
	earlier := d.repository()
	first := slices.Min(slices.Collect(maps.Keys(earlier)))
	earlier[first] = strings.Replace(earlier[first], "description: ", "description: Once ", 1)
	d.gitlab.Tag(earlierTag, d.gitlab.Push(earlier))
	d.gitlab.Push(d.repository())
	d.gitlab.Intercept(packOnce())
}

// packOnce replays each archive, so that the fake's time to pack it is not counted as the product's.
func packOnce() gitlabtest.Interceptor {
	var mu sync.Mutex
	packed := map[string]*httptest.ResponseRecorder{}
	return func(route gitlabtest.Route, w http.ResponseWriter, r *http.Request, next http.Handler) {
		if route != gitlabtest.RouteArchive {
			next.ServeHTTP(w, r)
			return
		}
		mu.Lock()
		defer mu.Unlock()
		if packed[r.RequestURI] == nil {
			packed[r.RequestURI] = httptest.NewRecorder()
			next.ServeHTTP(packed[r.RequestURI], r)
		}
		archive := packed[r.RequestURI]
		maps.Copy(w.Header(), archive.Header())
		w.WriteHeader(archive.Code)
		_, _ = w.Write(archive.Body.Bytes()) // A download cut short is the product's to report.
	}
}
