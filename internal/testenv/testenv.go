// Package testenv gives tests the tools and the copies of the module they need.
package testenv

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Need ends the test, as Lacking does, if a tool is not on PATH.
func Need(t testing.TB, tools ...string) {
	t.Helper()
	for _, tool := range tools {
		if _, err := exec.LookPath(tool); err != nil {
			Lacking(t, err)
		}
	}
}

// Lacking skips a test whose tool is missing. With SHARKFUZZ_REQUIRE_TOOLS=1, as
// in CI, it fails the test instead.
func Lacking(t testing.TB, why error) {
	t.Helper()
	if os.Getenv("SHARKFUZZ_REQUIRE_TOOLS") == "1" {
		t.Fatal(why)
	}
	t.Skip(why)
}

// Long skips a test that takes many seconds, such as a nested go test or a sweep
// over seeds, unless SHARKFUZZ_LONG_TESTS=1, as in CI.
func Long(t testing.TB) {
	t.Helper()
	if !LongTests() {
		t.Skip("a long test: set SHARKFUZZ_LONG_TESTS=1")
	}
}

// LongTests reports whether long tests are wanted, for a test that has a quick form too.
func LongTests() bool { return os.Getenv("SHARKFUZZ_LONG_TESTS") == "1" }

// Sweep skips a test that takes minutes, unless SHARKFUZZ_CI_ALL=1. CI sets that when the
// folders that the test is about have changed.
func Sweep(t testing.TB) {
	t.Helper()
	if !Sweeps() {
		t.Skip("a sweep: set SHARKFUZZ_CI_ALL=1")
	}
}

// Sweeps reports whether those are wanted, for a test that has a shorter form too.
func Sweeps() bool { return os.Getenv("SHARKFUZZ_CI_ALL") == "1" }

// Root returns the module's folder, which holds the working directory of every test.
func Root(t testing.TB) string {
	t.Helper()
	dir, err := os.Getwd()
	for ; err == nil && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, missing := os.Stat(filepath.Join(dir, "go.mod")); missing == nil {
			return dir
		}
	}
	t.Fatalf("no go.mod above the working directory (%v)", err)
	return ""
}

// CopyModule copies the module to dir, without what git or a user's runs left in it.
func CopyModule(t testing.TB, dir string) {
	t.Helper()
	root := Root(t)
	err := fs.WalkDir(os.DirFS(root), ".", func(path string, d fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case d.IsDir() && (path == ".git" || path == "dist" || path == "counterexamples"):
			return fs.SkipDir
		case d.IsDir():
			return os.MkdirAll(filepath.Join(dir, path), 0o777)
		case !d.Type().IsRegular():
			return nil
		}
		text, err := os.ReadFile(filepath.Join(root, path))
		if err != nil {
			return err
		}
		return os.WriteFile(filepath.Join(dir, path), text, 0o777)
	})
	if err != nil {
		t.Fatal(err)
	}
}

// Edit writes a copy of a file in which each old text, which must be there, is
// replaced by the new one after it.
func Edit(t testing.TB, from, to string, oldAndNew ...string) {
	t.Helper()
	data, err := os.ReadFile(from)
	if err != nil {
		t.Fatal(err)
	}
	text := string(data)
	for i := 0; i < len(oldAndNew); i += 2 {
		if !strings.Contains(text, oldAndNew[i]) {
			t.Fatalf("%s does not hold %q", from, oldAndNew[i])
		}
		text = strings.Replace(text, oldAndNew[i], oldAndNew[i+1], 1)
	}
	if err := os.WriteFile(to, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}
