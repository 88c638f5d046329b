package program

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
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/sharkfuzz/sharkfuzz/internal/testenv"
)

// ample is far more than any test program that ends needs.
var ample = Limits{Time: time.Minute}

func TestMain(m *testing.M) {
	if command := os.Getenv(victimVariable); command != "" {
		runAsVictim(command)
	}
	cache, err := os.MkdirTemp("", "program-test-cache")
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	defer os.RemoveAll(cache)
	os.Setenv("SHARKFUZZ_CACHE", cache)
	m.Run()
}

func writeFile(t testing.TB, path, text string) string {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o700)); err != nil {
		t.Fatal(err)
	}
	return path
}

// tryBuild builds text under the given file name. It ends the test if the
// toolchain is missing, or too slow for -short.
func tryBuild(t testing.TB, name, text string, opts Options) (*Program, error) {
	t.Helper()
	if testing.Short() && slices.Contains([]string{".kt", ".rs", ".java", ".cpp"}, filepath.Ext(name)) {
		t.Skip("slow compiler")
	}
	p, err := Build(t.Context(), writeFile(t, filepath.Join(t.TempDir(), name), text), opts)
	if _, missing := errors.AsType[*ToolchainError](err); missing {
		testenv.Lacking(t, err)
	}
	if err == nil {
		closeAtEnd(t, p)
	}
	return p, err
}

func closeAtEnd(t testing.TB, p *Program) {
	t.Cleanup(func() {
		if err := p.Close(); err != nil {
			t.Error(err)
		}
		if _, err := os.Stat(p.scratch.Dir); !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("the scratch folder outlived Close: %v", err)
		}
	})
}

func build(t testing.TB, name, text string, opts Options) *Program {
	t.Helper()
	p, err := tryBuild(t, name, text, opts)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func run(t testing.TB, p *Program, input string, lim Limits) Result {
	t.Helper()
	r, err := p.Run(t.Context(), []byte(input), lim)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func runCold(t testing.TB, p *Program, input string, lim Limits) Result {
	t.Helper()
	r, err := p.RunCold(t.Context(), []byte(input), lim)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func describe(r Result) string {
	return fmt.Sprintf("%v (%s), warm %v, CPU %v, stdout %.200q, stderr %.1000q", r.Status, r.Exit, r.Warm, r.CPU, r.Stdout, r.Stderr)
}

func wantOutput(t testing.TB, r Result, want string) {
	t.Helper()
	if r.Status != Exited || strings.TrimSpace(string(r.Stdout)) != want {
		t.Errorf("want output %q, got %s", want, describe(r))
	}
}

// wantSums checks a program that adds two numbers, warm and cold. The second
// input is the shorter, so that a rest of the first would show.
func wantSums(t testing.TB, p *Program) {
	t.Helper()
	wantOutput(t, run(t, p, "1000 234\n", ample), "1234")
	wantOutput(t, run(t, p, "1 2\n", ample), "3")
	wantOutput(t, runCold(t, p, "3 4\n", ample), "7")
}

func wantNotes(t testing.TB, p *Program, want ...Note) {
	t.Helper()
	got := slices.DeleteFunc(p.Notes(), func(n Note) bool { return n.Code == NoteColdPlatform })
	byCode := cmpopts.SortSlices(func(a, b Note) bool { return a.Code < b.Code })
	if diff := cmp.Diff(want, got, byCode, cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("notes (-want +got):\n%s", diff)
	}
}

func wantNoPaths(t testing.TB, text string) {
	t.Helper()
	if containsAny(text, "sharkfuzz-scratch", "submitted.", os.Getenv("SHARKFUZZ_CACHE")) {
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
