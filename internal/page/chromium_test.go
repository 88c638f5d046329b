package page

import (
	"context"
	"encoding/json"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"github.com/sharkfuzz/sharkfuzz/internal/testenv"
)

// startChromium starts a headless browser that lasts as long as the test.
func startChromium(t *testing.T) context.Context {
	t.Helper()
	path, err := exec.LookPath("chromium")
	if err != nil {
		path, err = exec.LookPath("chromium-browser")
	}
	if err != nil {
		testenv.Lacking(t, err)
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path), chromedp.DisableGPU, chromedp.WindowSize(1280, 900),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true))
	ctx, cancel := context.WithTimeout(context.Background(), 9*time.Minute)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	t.Cleanup(cancel)
	if err := chromedp.Do(ctx); err != nil {
		t.Fatal(err)
	}
	return ctx
}

// A tab shows one page, and fails its test on any script error or policy violation.
type tab struct {
	t   *testing.T
	ctx context.Context
}

// open shows p from a file, after the steps that set the tab up.
func open(t *testing.T, browser context.Context, p Report, setUp ...chromedp.Action[chromedp.Void]) tab {
	t.Helper()
	return openHTML(t, browser, render(t, p), setUp...)
}

func openHTML(t *testing.T, browser context.Context, html string, setUp ...chromedp.Action[chromedp.Void]) tab {
	t.Helper()
	path := filepath.Join(t.TempDir(), "report.html")
	if err := os.WriteFile(path, []byte(html), 0o644); err != nil {
		t.Fatal(err)
	}
	complaints := make(chan string, 1)
	ctx, cancel := chromedp.NewContext(browser, chromedp.WithListener(func(event any) {
		switch event.(type) {
		case *runtime.EventExceptionThrown, *log.EventEntryAdded:
			text, _ := json.Marshal(event)
			select {
			case complaints <- string(text):
			default:
			}
		}
	}))
	t.Cleanup(func() {
		cancel()
		if len(complaints) > 0 {
			t.Errorf("the browser complained: %s", <-complaints)
		}
	})
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}
	b := tab{t, ctx}
	b.do(append(setUp, chromedp.Navigate(address.String()))...)
	return b
}

func (b tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	if err := chromedp.Do(b.ctx, steps...); err != nil {
		b.t.Fatal(err)
	}
}

func (b tab) click(selector string) {
	b.t.Helper()
	b.do(chromedp.Click(chromedp.CSS(selector)))
}

// eval returns the value of an expression as a string. In it, $ finds one element
// and $$ an array of them.
func (b tab) eval(expression string) string {
	b.t.Helper()
	const prelude = "const $ = s => document.querySelector(s), $$ = s => [...document.querySelectorAll(s)];"
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[string](
		"(async () => {"+prelude+"return String(await ("+expression+"))})()", chromedp.EvalAwaitPromise))
	if err != nil {
		b.t.Fatalf("%s: %v", expression, err)
	}
	return value
}

// expect waits for an expression to have a value.
func (b tab) expect(expression, want string) {
	b.t.Helper()
	for deadline := time.Now().Add(10 * time.Second); ; time.Sleep(20 * time.Millisecond) {
		got := b.eval(expression)
		if got == want {
			return
		}
		if time.Now().After(deadline) {
			b.t.Fatalf("%s\n got %q\nwant %q", expression, got, want)
		}
	}
}
