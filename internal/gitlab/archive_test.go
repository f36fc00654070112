package gitlab_test

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"net/http"
	"os/exec"
	"runtime"
	"strings"
	"testing"
	"time"

	"ctc-mcp/internal/gitlab"
	fake "ctc-mcp/internal/gitlab/gitlabtest"
	"ctc-mcp/internal/testenv"
)

// tarOf packs entries, each filled with zeros to its size.
func tarOf(t testing.TB, w io.Writer, headers ...tar.Header) {
	t.Helper()
	archive := tar.NewWriter(w)
	for _, header := range headers {
		if err := archive.WriteHeader(&header); err != nil {
			t.Fatal(err)
		}
		if _, err := archive.Write(make([]byte, header.Size)); err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
}

func zipped(fill func(io.Writer)) []byte {
	var packed bytes.Buffer
	zipper, _ := gzip.NewWriterLevel(&packed, gzip.BestSpeed)
	fill(zipper)
	zipper.Close()
	return packed.Bytes()
}

func serveArchive(server *fake.Server, packed []byte) {
	replace(server, fake.RouteArchive, func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(packed) })
}

func TestAnArchiveMadeByGit(t *testing.T) {
	program, dir := testenv.Program(t, "git"), t.TempDir()
	git := func(args ...string) []byte {
		command := exec.CommandContext(t.Context(), program, append([]string{"-c", "user.name=Test", "-c", "user.email=test@example.com"}, args...)...)
		command.Dir, command.Env = dir, []string{"GIT_CONFIG_NOSYSTEM=1", "HOME=" + dir}
		output, err := command.Output()
		if err != nil {
			t.Fatalf("git %v: %v", args, err)
		}
		return output
	}
	long := strings.Repeat("long-name-", 12) + "é.yaml"
	testenv.WriteFiles(t, dir, map[string]string{"specs/MM/a.yaml": "a: 1\n", "specs/MM/" + long: "", "README.md": "outside"})
	git("init", "-q")
	git("add", ".")
	blob := strings.TrimSpace(string(git("hash-object", "specs/MM/a.yaml")))
	git("update-index", "--add", "--cacheinfo", "120000,"+blob+",specs/link.yaml", "--cacheinfo", "160000,"+blob+",specs/sub/module")
	git("commit", "-qm", "Add specs")
	commit := strings.TrimSpace(string(git("rev-parse", "HEAD")))

	server := start(t, sample())
	serveArchive(server, git("archive", "--format=tar.gz", "--prefix=any-name/", commit, "specs"))
	download := mustFetch(t, connect(t, server.Settings()), func(req *gitlab.Request) { req.Commit = commit })
	wantFiles(t, download, map[string]string{"MM/a.yaml": "a: 1\n", "MM/" + long: ""})
	wantSkipped(t, download, map[string]string{"link.yaml": "link", "sub/module": "submodule"})
	if got := gitlab.BlobID([]byte("a: 1\n")); got != blob {
		t.Errorf("BlobID is %s, and git says %s", got, blob)
	}
}

func TestEntriesThatLeaveTheirFolderAreSkippedAndSaid(t *testing.T) {
	server := start(t, sample())
	strays := []string{"p/specs/../../up.yaml", "p/specs/./dot.yaml", "p/specs//twice.yaml", "/specs/rooted.yaml", "../specs/above.yaml"}
	headers := []tar.Header{{Name: "p/specs/good.yaml"}, {Name: "p/specs-old/beside.yaml"}, {Name: "p/specs/hard.yaml", Typeflag: tar.TypeLink, Linkname: "../x"}}
	for _, name := range strays {
		headers = append(headers, tar.Header{Name: name})
	}
	for i := range 100 {
		headers = append(headers, tar.Header{Name: fmt.Sprintf("p/../%d.yaml", i)})
	}
	serveArchive(server, zipped(func(w io.Writer) { tarOf(t, w, headers...) }))

	download := mustFetch(t, connect(t, server.Settings()))
	wantFiles(t, download, map[string]string{"good.yaml": ""})
	wantSkipped(t, download, map[string]string{"hard.yaml": "link"})
	testenv.WantText(t, strings.Join(download.Warnings, "\n"), "up.yaml", "dot.yaml", "twice.yaml", "rooted.yaml", "above.yaml", "More entries")
	if len(download.Warnings) > 11 {
		t.Errorf("got %d warnings", len(download.Warnings))
	}
}

func TestNoPartOfAnArchiveIsTakenForTheWhole(t *testing.T) {
	var whole bytes.Buffer
	tarOf(t, &whole, tar.Header{Name: "p/specs/a.yaml", Size: 512}, tar.Header{Name: "p/specs/b.yaml", Size: 3})
	packed := zipped(func(w io.Writer) { _, _ = w.Write(whole.Bytes()) })
	var cuts [][]byte
	for end := 0; end < whole.Len(); end += 256 {
		cuts = append(cuts, zipped(func(w io.Writer) { _, _ = w.Write(whole.Bytes()[:end]) }))
	}
	for end := range packed {
		cuts = append(cuts, packed[:end])
	}
	twice := tar.Header{Name: "p/specs/a.yaml"}
	cuts = append(cuts, zipped(func(w io.Writer) { tarOf(t, w, twice, twice) }))

	server := start(t, sample())
	for _, cut := range cuts {
		serveArchive(server, cut)
		_, err := fetch(t.Context(), connect(t, withJobToken(server))) // With no fallback, the verdict shows.
		wantFailure(t, err, gitlab.Incomplete)
	}
}

func TestALargeArchiveIsKeptOnlyIfItFits(t *testing.T) {
	const fileSize, files = 4 << 20, 9
	var headers []tar.Header
	for i := range files {
		headers = append(headers, tar.Header{Name: fmt.Sprintf("p/specs/%d.yaml", i), Size: fileSize})
	}
	server := start(t, sample())
	serveArchive(server, zipped(func(w io.Writer) { tarOf(t, w, headers...) }))
	client := connect(t, server.Settings())

	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := fetch(t.Context(), client, func(req *gitlab.Request) { req.MaxTotalSize = (files - 1) * fileSize })
	runtime.ReadMemStats(&after)
	wantFailure(t, err, gitlab.TooLarge, "32 MiB", `"specs"`)
	if used := after.TotalAlloc - before.TotalAlloc; used > gitlab.HoldOnTrust+2*fileSize {
		t.Errorf("a refused archive took %d MiB", used>>20)
	}

	serveArchive(server, zipped(func(w io.Writer) { tarOf(t, w, headers[:5]...) }))
	download := mustFetch(t, client)
	if len(download.Files) != 5 || len(download.Files[4].Data) != fileSize {
		t.Errorf("got %d files", len(download.Files))
	}
	wantRequests(t, server, 4)
}

func TestAnEndlessReplyIsCutOff(t *testing.T) {
	server := start(t, sample())
	client := connect(t, server.Settings())
	small := func(req *gitlab.Request) { req.MaxTotalSize, req.MaxFiles = 1<<20, 10 }
	for name, test := range map[string]struct {
		route        fake.Route
		first, again []byte
	}{
		"JSON":          {fake.RouteCommit, []byte(`{"id":"`), bytes.Repeat([]byte("a"), 1<<16)},
		"empty members": {fake.RouteArchive, nil, bytes.Repeat(zipped(func(io.Writer) {}), 1000)},
		"padding":       {fake.RouteArchive, nil, zipped(func(w io.Writer) { _, _ = w.Write(make([]byte, 1<<16)) })},
	} {
		t.Run(name, func(t *testing.T) {
			replace(server, test.route, func(w http.ResponseWriter, _ *http.Request) {
				for _, err := w.Write(test.first); err == nil; {
					_, err = w.Write(test.again)
				}
			})
			_, err := fetch(t.Context(), client, small)
			wantFailure(t, err, gitlab.TooLarge, "limit")
		})
	}
}

func TestASlowDownloadFinishesButATrickleDoesNot(t *testing.T) {
	t.Parallel()
	const stall = 2 * time.Second
	headers := make([]tar.Header, 500)
	for i := range headers {
		headers[i].Name = fmt.Sprintf("p/specs/%d.yaml", i)
	}
	packed := zipped(func(w io.Writer) { tarOf(t, w, headers...) })
	drip := func(t *testing.T, step int) (gitlab.Download, error) {
		t.Parallel()
		server := start(t, sample())
		replace(server, fake.RouteArchive, func(w http.ResponseWriter, r *http.Request) {
			for rest := bytes.NewBuffer(packed); rest.Len() > 0 && r.Context().Err() == nil; time.Sleep(stall / 20) {
				_, _ = w.Write(rest.Next(step))
				_ = http.NewResponseController(w).Flush()
			}
		})
		return fetch(t.Context(), connect(t, server.Settings(), stallAfter(stall)))
	}
	t.Run("slow", func(t *testing.T) {
		if download, err := drip(t, len(packed)/24); err != nil || len(download.Files) != len(headers) {
			t.Errorf("got %d files, %v", len(download.Files), err)
		}
	})
	t.Run("trickle", func(t *testing.T) {
		_, err := drip(t, 1)
		wantFailure(t, err, gitlab.Unreachable, "no progress")
	})
}

func BenchmarkFiles(b *testing.B) {
	server, files := fake.New(), numbered(5000)
	defer server.Close()
	for name := range files {
		files[name] += strings.Repeat("  - User opens the conversation\n", 60)
	}
	req := gitlab.Request{Commit: server.Push(files), Path: "specs"}
	client, err := gitlab.New(server.Settings(), nil)
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		if _, err := client.Files(b.Context(), req); err != nil {
			b.Fatal(err)
		}
	}
}
