package page

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/sharkfuzz/sharkfuzz/internal/testenv"
)

// This file drives a browser by the W3C's WebDriver protocol, which Chromium and Firefox both speak.

type object = map[string]any

// A kind of browser has a driver, and options for a light or a dark system.
type kind struct {
	driver  string
	options func(dark bool) object
}

var kinds = map[string]kind{
	"chromium": {"chromedriver", func(dark bool) object {
		args := []string{"--headless", "--disable-gpu", "--window-size=1400,1100", "--disable-background-networking", "--disable-component-update"}
		if os.Geteuid() == 0 {
			args = append(args, "--no-sandbox")
		}
		if dark {
			args = append(args, "--force-dark-mode")
		}
		return object{"goog:chromeOptions": object{"args": args}}
	}},
	"firefox": {"geckodriver", func(dark bool) object {
		prefs := object{"ui.systemUsesDarkTheme": map[bool]int{true: 1}[dark], "general.smoothScroll": false}
		return object{"moz:firefoxOptions": object{"args": []string{"-headless", "-width", "1400", "-height", "1100"}, "prefs": prefs}}
	}},
}

// A browser is one session, which lasts as long as its test.
type browser struct {
	kind
	session string // its address
}

func startBrowser(t *testing.T, k kind, dark bool) browser {
	t.Helper()
	testenv.Need(t, k.driver)
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	port := strconv.Itoa(free.Addr().(*net.TCPAddr).Port)
	free.Close()
	driver := exec.Command(k.driver, "--port="+port)
	if err := driver.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = driver.Process.Kill()
		_ = driver.Wait()
	})
	address := "http://127.0.0.1:" + port
	eventually(t, func() error { return request("GET", address+"/status", nil, nil) })

	var started struct{ SessionID string }
	if err := request("POST", address+"/session", object{"capabilities": object{"alwaysMatch": k.options(dark)}}, &started); err != nil {
		t.Fatal(err)
	}
	b := browser{k, address + "/session/" + started.SessionID}
	t.Cleanup(func() { _ = request("DELETE", b.session, nil, nil) })
	return b
}

// request sends one command, and decodes the value of its reply.
func request(method, address string, body object, value any) error {
	var data []byte
	if body != nil {
		data, _ = json.Marshal(body)
	}
	req, _ := http.NewRequest(method, address, bytes.NewReader(data))
	req.Header.Set("Content-Type", "application/json")
	response, err := http.DefaultClient.Do(req)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	var reply struct{ Value json.RawMessage }
	if err := json.NewDecoder(response.Body).Decode(&reply); err != nil || response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s: %s %.400s", address, response.Status, reply.Value)
	}
	if value == nil {
		return nil
	}
	return json.Unmarshal(reply.Value, value)
}

func eventually(t *testing.T, try func() error) {
	t.Helper()
	for deadline := time.Now().Add(30 * time.Second); ; time.Sleep(20 * time.Millisecond) {
		err := try()
		if err == nil {
			return
		}
		if time.Now().After(deadline) {
			t.Fatal(err)
		}
	}
}

// A screen is a width and a height.
type screen [2]int

var desktop, phone = screen{1280, 900}, screen{360, 740}

// A tab shows one page, until the next is opened.
type tab struct {
	t *testing.T
	browser
}

func open(t *testing.T, b browser, p Report, size screen) tab {
	t.Helper()
	return openHTML(t, b, render(t, p), size)
}

// openHTML shows a page in a frame, since no window can be as narrow as a phone. A script
// error or a breach of the page's policy fails the test.
func openHTML(t *testing.T, b browser, html string, size screen) tab {
	t.Helper()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "text/html")
		switch r.URL.Path {
		case "/":
			fmt.Fprintf(w, `<body style="margin:0"><iframe src="page" width=%d height=%d style="border:0"></iframe>`, size[0], size[1])
		case "/page":
			fmt.Fprint(w, strings.Replace(html, "<head>", "<head>"+listener, 1))
		case "/complaint":
			t.Errorf("the browser complained: %s", r.URL.RawQuery)
		}
	}))
	t.Cleanup(server.Close)
	page := tab{t, b}
	page.do("/url", object{"url": server.URL}, nil)
	page.do("/frame", object{"id": 0}, nil)
	page.eval(`focus()`)
	return page
}

// listener stands before the page's policy, so that it may run. It reports through the outer page, which has none.
const listener = `<script>
for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"]) {
  addEventListener(kind, e => parent.fetch("/complaint?" + (e.message ?? e.reason ?? e.violatedDirective)));
}
document.currentScript.remove();
</script>`

func (b tab) do(command string, body object, value any) {
	b.t.Helper()
	if err := request("POST", b.session+command, body, value); err != nil {
		b.t.Fatal(err)
	}
}

func (b tab) click(selector string) {
	b.t.Helper()
	var element map[string]string
	b.do("/element", object{"using": "css selector", "value": selector}, &element)
	for _, id := range element {
		b.do("/element/"+id+"/click", object{}, nil)
	}
}

// The keys that have no character, as WebDriver names them.
const (
	keyTab, keyEscape, keyEnd, keyHome = "\ue004", "\ue00c", "\ue010", "\ue011"
	keyLeft, keyRight, keyDown         = "\ue012", "\ue014", "\ue015"
)

func (b tab) press(keys ...string) {
	b.t.Helper()
	var actions []object
	for _, key := range keys {
		actions = append(actions, object{"type": "keyDown", "value": key}, object{"type": "keyUp", "value": key})
	}
	b.do("/actions", object{"actions": []object{{"type": "key", "id": "keyboard", "actions": actions}}}, nil)
}

// eval returns the value of an expression as a string. In it, $ finds one element
// and $$ an array of them.
func (b tab) eval(expression string) (value string) {
	b.t.Helper()
	const prelude = "const $ = s => document.querySelector(s), $$ = s => [...document.querySelectorAll(s)];"
	b.do("/execute/sync", object{"script": "return (async () => {" + prelude + "return String(await (" + expression + "))})()", "args": []any{}}, &value)
	return value
}

// expect waits for an expression to have a value.
func (b tab) expect(expression, want string) {
	b.t.Helper()
	eventually(b.t, func() error {
		if got := b.eval(expression); got != want {
			return fmt.Errorf("%s\n got %q\nwant %q", expression, got, want)
		}
		return nil
	})
}
