package gitlab_test

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"pgregory.net/rapid"

	"ctc-mcp/internal/gitlab"
	fake "ctc-mcp/internal/gitlab/gitlabtest"
	"ctc-mcp/internal/testenv"
)

// bothWays runs a test through the archive, and again through the tree and blobs.
func bothWays(t *testing.T, files map[string]string, test func(*testing.T, *gitlab.Client)) {
	for _, way := range []string{"archive", "tree"} {
		t.Run(way, func(t *testing.T) {
			server := start(t, files)
			if way == "tree" {
				server.Break(fake.ArchiveRateLimit)
			}
			test(t, connect(t, server.Settings()))
		})
	}
}

func wantSkipped(t *testing.T, download gitlab.Download, want map[string]string) {
	t.Helper()
	skipped := 0
	for _, file := range download.Files {
		if file.Skipped == "" {
			continue
		}
		skipped++
		if phrase, ok := want[file.Path]; !ok || file.Data != nil || !strings.Contains(file.Skipped, phrase) {
			t.Errorf("unexpected: %+v", file)
		}
	}
	if skipped != len(want) {
		t.Errorf("%d files were skipped, want %v", skipped, want)
	}
}

func TestOneBadFileHidesNoOther(t *testing.T) {
	files := map[string]string{
		"specs/a.yaml": "0123456789", "specs/empty.yaml": "", "specs/big.yaml": strings.Repeat("x", 101), "specs/fits.yaml": strings.Repeat("x", 100),
		"specs/link.yaml": fake.Symlink("../secret"), "specs/shared": fake.Symlink("../other"), "specs/notes.md": fake.Symlink("x"),
		"specs/deep/vendor": fake.Submodule(), "specs/.tools": fake.Submodule(),
		"specs/v1.2": fake.Symlink("../old"),
	}
	bothWays(t, files, func(t *testing.T, client *gitlab.Client) {
		download := mustFetch(t, client, func(req *gitlab.Request) { req.MaxFileSize = 100 })
		wantFiles(t, download, map[string]string{"a.yaml": "0123456789", "empty.yaml": "", "fits.yaml": files["specs/fits.yaml"]})
		wantSkipped(t, download, map[string]string{"big.yaml": "100 bytes", "link.yaml": "link", "deep/vendor": "submodule", "shared": "link", "v1.2": "link"})
	})
}

func TestANameThatIsNotUTF8IsFetched(t *testing.T) {
	server := start(t, map[string]string{"specs/caf\xe9.yaml": "a: 1"})
	wantFiles(t, mustFetch(t, connect(t, server.Settings())), map[string]string{"caf\xe9.yaml": "a: 1"})
}

func TestFoldersThatExportIgnoreEmptied(t *testing.T) {
	server := start(t, map[string]string{"specs/MM/a.yaml": fake.ExportIgnored("a")})
	client := connect(t, server.Settings())
	download := mustFetch(t, client)
	wantFiles(t, download, map[string]string{"MM/a.yaml": "a"})
	testenv.WantText(t, fmt.Sprint(download.Warnings), "export-ignore")

	server.Push(map[string]string{"specs/MM/a.yaml": fake.ExportIgnored("a"), "specs/b.yaml": "b"})
	wantSkipped(t, mustFetch(t, client), map[string]string{"MM": "export-ignore"})
}

func TestLimits(t *testing.T) {
	bothWays(t, numbered(10), func(t *testing.T, client *gitlab.Client) {
		mustFetch(t, client, func(req *gitlab.Request) { req.MaxFiles, req.MaxTotalSize = 10, 50 })
		_, err := fetch(t.Context(), client, func(req *gitlab.Request) { req.MaxFiles = 9 })
		wantFailure(t, err, gitlab.TooLarge, "9 files", "gitlab.path")
		_, err = fetch(t.Context(), client, func(req *gitlab.Request) { req.MaxTotalSize = 49 })
		wantFailure(t, err, gitlab.TooLarge, "49 bytes")
	})
}

func TestFolders(t *testing.T) {
	bothWays(t, map[string]string{"top.yaml": "t", "qa docs/specs/a.yaml": "a", "notes/x.txt": "x"}, func(t *testing.T, client *gitlab.Client) {
		in := func(path string) func(*gitlab.Request) { return func(req *gitlab.Request) { req.Path = path } }
		wantFiles(t, mustFetch(t, client, in("")), map[string]string{"top.yaml": "t", "qa docs/specs/a.yaml": "a"})
		wantFiles(t, mustFetch(t, client, in("qa docs/specs")), map[string]string{"a.yaml": "a"})
		wantFiles(t, mustFetch(t, client, in("notes")), nil)
		_, err := fetch(t.Context(), client, in("qa"))
		wantFailure(t, err, gitlab.Folder, `"qa"`, "gitlab.path")
	})
}

func TestExportIgnore(t *testing.T) {
	hidden, both := fake.ExportIgnored("b"), map[string]string{"a.yaml": "a", "b.yaml": "b"}
	server := start(t, map[string]string{"specs/a.yaml": fake.ExportIgnored("a"), "specs/b.yaml": hidden})
	client := connect(t, server.Settings())
	download := mustFetch(t, client)
	wantFiles(t, download, both)
	testenv.WantText(t, fmt.Sprint(download.Warnings), "export-ignore")

	server.Push(map[string]string{"specs/a.yaml": "a", "specs/b.yaml": hidden, "specs/.gitattributes": "b.yaml export-ignore"})
	download = mustFetch(t, client)
	wantFiles(t, download, both)
	testenv.WantText(t, fmt.Sprint(download.Warnings), "export-ignore")
	wantSkipped(t, mustFetch(t, connect(t, withJobToken(server))), map[string]string{".gitattributes": "job token"})
}

func TestAnArchiveThatIsForbiddenAloneFallsBack(t *testing.T) {
	server := start(t, sample())
	replace(server, fake.RouteArchive, func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusForbidden) })
	wantFiles(t, mustFetch(t, connect(t, server.Settings())), sampleSpecs)
}

func TestTheGeneralRateLimitOnAnArchiveDoesNotFallBack(t *testing.T) {
	server := start(t, sample(), fake.WithRateLimit(1, time.Hour))
	_, err := fetch(t.Context(), connect(t, server.Settings()))
	wantFailure(t, err, gitlab.RateLimited)
	wantRequests(t, server, 2)
}

func TestTheTreeIsReadToItsLastPage(t *testing.T) {
	dropLinks := func(_ fake.Route, w http.ResponseWriter, r *http.Request, next http.Handler) {
		usual := httptest.NewRecorder()
		next.ServeHTTP(usual, r)
		w.Header().Set("X-Page", usual.Header().Get("X-Page"))
		w.Header().Set("X-Next-Page", usual.Header().Get("X-Next-Page"))
		w.WriteHeader(usual.Code)
		_, _ = usual.Body.WriteTo(w)
	}
	files := numbered(200)
	held := func(req *gitlab.Request) {
		req.Cached = func(path string) ([]byte, bool) { return []byte(files["specs/"+path]), true }
	}
	for pages, server := range map[int]*fake.Server{3: start(t, files), 2: start(t, files, fake.WithOffsetPaging())} {
		server.Break(fake.ArchiveRateLimit)
		for _, proxy := range []fake.Interceptor{nil, dropLinks} {
			server.ClearRequests()
			server.Intercept(proxy)
			if got := len(mustFetch(t, connect(t, server.Settings()), held).Files); got != 200 {
				t.Errorf("got %d files", got)
			}
			wantRequests(t, server, 2+pages)
		}
	}
}

func TestAListingThatNeverEndsIsAnError(t *testing.T) {
	server := start(t, sample())
	server.Break(fake.ArchiveRateLimit)
	var page atomic.Int32
	for cause, rows := range map[gitlab.Cause]string{
		gitlab.Incomplete: `[]`,
		gitlab.NotGitLab:  `[null]`,
		gitlab.TooLarge:   `[{"id":"` + strings.Repeat("a", 40) + `","type":"tree","path":"specs/PAGE"}]`,
	} {
		replace(server, fake.RouteTree, func(w http.ResponseWriter, _ *http.Request) {
			number := fmt.Sprint(page.Add(1))
			w.Header().Set("Link", `</x.css>; preload, <?page_token=`+number+`>; rel="next"`)
			fmt.Fprint(w, strings.Replace(rows, "PAGE", number, 1))
		})
		_, err := fetch(t.Context(), connect(t, server.Settings()), func(req *gitlab.Request) { req.MaxFiles = 1 })
		wantFailure(t, err, cause)
	}
}

func TestOnlyChangedBlobsAreFetched(t *testing.T) {
	server := start(t, map[string]string{"specs/same.yaml": "same", "specs/changed.yaml": "new", "specs/added.yaml": "added", "specs/x.png": "unwanted"})
	server.Break(fake.ArchiveRateLimit)
	old := map[string]string{"same.yaml": "same", "changed.yaml": "old"}
	var progress []string
	download := mustFetch(t, connect(t, server.Settings()), func(req *gitlab.Request) {
		req.Cached = func(path string) ([]byte, bool) { return []byte(old[path]), old[path] != "" }
		req.Progress = func(p gitlab.Progress) { progress = append(progress, fmt.Sprint(p.Done, "/", p.Total)) }
	})
	wantFiles(t, download, map[string]string{"same.yaml": "same", "changed.yaml": "new", "added.yaml": "added"})
	if got := server.Count(fake.RouteBlob); got != 2 || fmt.Sprint(progress) != "[4/0 1/2 2/2]" {
		t.Errorf("fetched %d blobs, with the progress %v", got, progress)
	}
}

func TestABadBlobGetsOneMoreTry(t *testing.T) {
	server := start(t, numbered(1))
	client := connect(t, server.Settings())
	server.BreakFor(fake.BlobCorrupt, 1)
	wantFiles(t, mustFetch(t, client), map[string]string{"0000.yaml": "n: 0\n"})
	server.BreakFor(fake.BlobCorrupt, 2)
	_, err := fetch(t.Context(), client)
	wantFailure(t, err, gitlab.Incomplete, "0000.yaml")
}

func TestBlobsStayWithinTheirParallelismAndTheServersQuota(t *testing.T) {
	t.Parallel()
	const files = 60
	server := start(t, numbered(files), fake.WithRateLimit(30, time.Second))
	server.Break(fake.ArchiveRateLimit)
	var running atomic.Int32
	server.Intercept(func(_ fake.Route, w http.ResponseWriter, r *http.Request, next http.Handler) {
		if running.Add(1) > gitlab.ParallelBlobs {
			t.Error("too many requests at once")
		}
		time.Sleep(2 * time.Millisecond)
		running.Add(-1)
		next.ServeHTTP(w, r)
	})
	mustFetch(t, connect(t, server.Settings()))
	wantRequests(t, server, 3+files) // A 429 would have cost one more.
}

func TestTheArchiveAndTheTreeAgree(t *testing.T) {
	server := start(t, nil)
	names := rapid.StringMatching(`specs/([.ab é%]{1,3}d/){0,3}[ab+#?]{1,3}(\.yaml|\.txt|)`)
	values := rapid.OneOf(rapid.StringMatching(`[a-c\r\n]{0,9}`), rapid.SampledFrom([]string{fake.Symlink("x"), fake.Submodule()}))
	trees := rapid.MapOfN(names, values, 1, 12)
	for seed := range 60 {
		server.Heal()
		server.Push(trees.Example(seed))
		client := connect(t, server.Settings())
		byArchive := mustFetch(t, client)
		server.Break(fake.ArchiveRateLimit)
		byTree := mustFetch(t, client)
		if fmt.Sprint(byArchive) != fmt.Sprint(byTree) {
			t.Fatalf("seed %d:\narchive %+v\n   tree %+v", seed, byArchive, byTree)
		}
	}
}

func TestAQuotaIsWaitedForOnlyWhenItIsSpent(t *testing.T) {
	for remaining, wantWait := range map[string]bool{"2": false, "1": true, "0": true} {
		server := start(t, numbered(2))
		server.Break(fake.ArchiveRateLimit)
		reset := fmt.Sprint(time.Now().Add(time.Minute).Unix())
		server.Intercept(func(_ fake.Route, w http.ResponseWriter, r *http.Request, next http.Handler) {
			w.Header().Set("RateLimit-Remaining", remaining)
			w.Header().Set("RateLimit-Reset", reset)
			next.ServeHTTP(w, r)
		})
		ctx, stop := context.WithCancel(t.Context())
		_, err := fetch(ctx, connect(t, server.Settings()), func(req *gitlab.Request) {
			req.Progress = func(p gitlab.Progress) {
				if p.Throttled {
					stop()
				}
			}
		})
		stop()
		if waited := errors.Is(err, context.Canceled); waited != wantWait || err != nil && !waited {
			t.Errorf("with %s requests left for 2 files: %v", remaining, err)
		}
	}
}
