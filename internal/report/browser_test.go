package report_test

import (
	"context"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"ctc-mcp/internal/report"
	"ctc-mcp/internal/testenv"
)

// startBrowser starts a headless Chromium that keeps off the network.
func startBrowser(t testing.TB) context.Context {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(testenv.Program(t, "chromium", "chromium-browser", "google-chrome")),
		chromedp.DisableGPU, chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-background-networking", true), chromedp.Flag("disable-sync", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // Chromium refuses to start as root otherwise.
	)
	ctx, stopWaiting := context.WithTimeout(context.Background(), 9*time.Minute)
	ctx, stopProcess := chromedp.NewExecAllocator(ctx, options...)
	ctx, closeBrowser := chromedp.NewContext(ctx)
	t.Cleanup(func() { closeBrowser(); stopProcess(); stopWaiting() })
	if err := chromedp.Do(ctx); err != nil {
		t.Fatal(err)
	}
	return ctx
}

// page is a dashboard open in the browser.
type page struct {
	testing.TB
	ctx context.Context
}

// open loads f's dashboard from disk, at a view such as "team=MM", and waits until all its data is unpacked.
func open(browser context.Context, t testing.TB, f fixture, view string) page {
	t.Helper()
	// The command gives the whole cases to coverage when it is to write a dashboard.
	for i := range f.Cases {
		f.Cases[i].Whole = f.details.Cases[f.Cases[i].ID]
	}
	dir := t.TempDir()
	testenv.WriteFiles(t, dir, map[string]string{"report.html": f.render(t, report.FormatHTML)})
	address := url.URL{Scheme: "file", Path: filepath.ToSlash(filepath.Join(dir, "report.html"))}
	p := page{t, browser}
	p.do(chromedp.EmulateViewport(1280, 900), chromedp.Navigate(address.String()+"#"+view))
	p.await(`document.body.dataset.ready`)
	return p
}

func (p page) do(steps ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	if err := chromedp.Do(p.ctx, steps...); err != nil {
		p.Fatal(err)
	}
}

func run[T any](p page, action chromedp.Action[T]) T {
	p.Helper()
	value, err := chromedp.Run(p.ctx, action)
	if err != nil {
		p.Fatal(err)
	}
	return value
}

func eval[T any](p page, script string) T {
	p.Helper()
	return run(p, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
}

// await waits for a condition. It asks from outside, since the page's policy forbids chromedp's own polling.
func (p page) await(condition string) {
	p.Helper()
	for deadline := time.Now().Add(30 * time.Second); !eval[bool](p, "Boolean("+condition+")"); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			p.Fatalf("never true: %s", condition)
		}
	}
}

func (p page) click(selector string) {
	p.Helper()
	p.do(chromedp.Click(chromedp.CSS(selector)))
}

func (p page) press(keys string) {
	p.Helper()
	p.do(chromedp.KeyEvent(keys))
}

func (p page) text(selector string) string {
	p.Helper()
	return eval[string](p, fmt.Sprintf(`document.querySelector(%q).textContent`, selector))
}

// each gives one property, such as "dataset.id", of every element that matches.
func (p page) each(selector, property string) []string {
	p.Helper()
	return eval[[]string](p, fmt.Sprintf(`[...document.querySelectorAll(%q)].map((e) => e.%s)`, selector, property))
}

// shown gives the text as the reader sees it.
func (p page) shown(selector string) string {
	p.Helper()
	return strings.Join(p.each(selector, "innerText"), "\n")
}

// goTo changes the address, as a reader may, and waits until the page has followed it.
func (p page) goTo(view string) {
	p.Helper()
	eval[bool](p, fmt.Sprintf(`new Promise((done) => { addEventListener("hashchange", () => done(true)); location.hash = %q; })`, view))
}

func (p page) search(query string) []string {
	p.Helper()
	p.goTo(url.Values{"q": {query}, "sort": {"id"}}.Encode())
	return p.rows()
}

func wantList(t *testing.T, what string, got []string, want ...string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("%s: got %q, want %q", what, got, want)
	}
}

func (p page) rows() []string {
	p.Helper()
	return p.each("#rows tr", "dataset.id")
}
