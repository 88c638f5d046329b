package build

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/sharkfuzz/sharkfuzz/internal/build/source"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/note"
	"github.com/sharkfuzz/sharkfuzz/internal/run"
	"github.com/sharkfuzz/sharkfuzz/internal/run/store"
	"github.com/sharkfuzz/sharkfuzz/internal/testenv"
)

// ample is far more than any test program that ends needs.
var ample = run.Limits{Time: time.Minute}

// extensionsVariable narrows the tests to some languages, as in ".py .js", for a run on other versions of their tools.
const extensionsVariable = "SHARKFUZZ_TEST_EXTENSIONS"

// longFor makes a test a long one for programs of some extensions. Each start of
// javac takes a CPU second, and each of node a twentieth.
func longFor(t *testing.T, name string, extensions ...string) {
	t.Helper()
	if slices.Contains(extensions, filepath.Ext(name)) {
		testenv.Long(t)
	}
}

func TestMain(m *testing.M) {
	if command := os.Getenv(victimVariable); command != "" {
		runAsVictim(command)
	}
	cache, err := os.MkdirTemp("", "program-test-cache")
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	defer store.RemoveAll(cache)
	os.Setenv("SHARKFUZZ_CACHE", cache)
	m.Run()
}

// tempDir is t.TempDir, which cannot remove its folder under Wine.
func tempDir(t testing.TB) string {
	dir, err := os.MkdirTemp("", "program-test")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { store.RemoveAll(dir) })
	return dir
}

func writeFile(t testing.TB, path, text string) string {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o700)); err != nil {
		t.Fatal(err)
	}
	return path
}

// tryBuild builds text under the given file name. It ends the test if the
// toolchain is missing, or slow and long tests are not wanted.
func tryBuild(t testing.TB, name, text string, opts Options) (*run.Program, error) {
	t.Helper()
	if only := strings.Fields(os.Getenv(extensionsVariable)); len(only) > 0 && !slices.Contains(only, filepath.Ext(name)) {
		t.Skipf("%s asks for %s only", extensionsVariable, only)
	}
	if slices.Contains([]string{".kt", ".rs", ".go"}, filepath.Ext(name)) || opts.PyPy {
		testenv.Long(t)
	}
	p, err := Source(t.Context(), writeFile(t, filepath.Join(tempDir(t), name), text), opts)
	if _, missing := errors.AsType[*ToolchainError](err); missing {
		testenv.Lacking(t, err)
	}
	if err == nil {
		closeAtEnd(t, p)
	}
	return p, err
}

func closeAtEnd(t testing.TB, p *run.Program) {
	t.Cleanup(func() {
		if err := p.Close(); err != nil {
			t.Error(err)
		}
	})
}

func build(t testing.TB, name, text string, opts Options) *run.Program {
	t.Helper()
	p, err := tryBuild(t, name, text, opts)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func runCase(t testing.TB, p *run.Program, input string, lim run.Limits) run.Result {
	t.Helper()
	r, err := p.Run(t.Context(), []byte(input), lim)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func runCold(t testing.TB, p *run.Program, input string, lim run.Limits) run.Result {
	t.Helper()
	r, err := p.RunCold(t.Context(), []byte(input), lim)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func describe(r run.Result) string {
	return fmt.Sprintf("%v (%s), warm %v, CPU %v, stdout %.200q, stderr %.1000q", r.Status, r.Exit, r.Warm, r.CPU, r.Stdout, r.Stderr)
}

func wantOutput(t testing.TB, r run.Result, want string) {
	t.Helper()
	if r.Status != run.Exited || strings.TrimSpace(string(r.Stdout)) != want {
		t.Errorf("want output %q, got %s", want, describe(r))
	}
}

// wantSums checks a program that adds two numbers, warm and cold. The second
// input is the shorter, so that a rest of the first would show.
func wantSums(t testing.TB, p *run.Program) {
	t.Helper()
	wantOutput(t, runCase(t, p, "1000 230\n", ample), "1230")
	wantOutput(t, runCase(t, p, "1 2\n", ample), "3")
	wantOutput(t, runCold(t, p, "3 4\n", ample), "7")
}

// A note is a code, and a part of the message that goes with it.
type wantedNote struct{ code, part string }

func wantNotes(t testing.TB, p *run.Program, want ...wantedNote) {
	t.Helper()
	got := slices.DeleteFunc(p.Notes(), func(n note.Note) bool {
		return n.Code == note.ColdPlatform || n.Code == note.Edited || n.Code == note.Unconfined
	})
	for _, n := range got {
		message := n.Message.In(i18n.English)
		if !slices.ContainsFunc(want, func(w wantedNote) bool { return w.code == string(n.Code) && strings.Contains(message, w.part) }) {
			t.Errorf("unwanted note %s: %s", n.Code, message)
		}
	}
	if len(got) < len(want) {
		t.Errorf("got %d notes, want %v", len(got), want)
	}
}

func wantNoPaths(t testing.TB, text string) {
	t.Helper()
	if containsAny(text, "sharkfuzz-scratch", "submitted.", source.RootMark, source.DriveMark, os.Getenv("SHARKFUZZ_CACHE")) {
		t.Errorf("one of our paths shows in:\n%s", text)
	}
}

// snapshot maps each file under dir to its contents.
func snapshot(t testing.TB, dir string) map[string]string {
	t.Helper()
	files := map[string]string{}
	err := filepath.WalkDir(dir, func(path string, _ fs.DirEntry, err error) error {
		data, _ := os.ReadFile(path)
		files[path] = string(data)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

// keepUnchanged fails the test if anything under dir changes before it ends.
func keepUnchanged(t testing.TB, dir string) {
	t.Helper()
	before := snapshot(t, dir)
	t.Cleanup(func() {
		if diff := cmp.Diff(before, snapshot(t, dir)); diff != "" {
			t.Errorf("the user's folder changed:\n%s", diff)
		}
	})
}
