//go:build unix

package build

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/sharkfuzz/sharkfuzz/internal/run"
	"github.com/sharkfuzz/sharkfuzz/internal/testenv"
)

func TestUnusableSources(t *testing.T) {
	dir := t.TempDir()
	for path, want := range map[string]string{
		filepath.Join(dir, "missing.py"): "no such file",
		dir:                              "is a folder",
		"/dev/zero":                      "too large",
		writeFile(t, filepath.Join(dir, "blank.py"), " \n"):          "is empty",
		writeFile(t, filepath.Join(dir, "a.out"), "\x7fELF\x00\x01"): "--cmd",
		writeFile(t, filepath.Join(dir, "a.rb"), "print(1)"):         "--cmd",
		writeFile(t, filepath.Join(dir, "input.txt"), "4 2 1\n"):     "--cmd",
	} {
		if _, err := Source(t.Context(), path, Options{}); err == nil || isCompileError(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want an error with %q", path, err, want)
		}
	}
}

func TestBuildFromASilentPipeCanBeCancelled(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.py")
	if err := syscall.Mkfifo(path, 0o600); err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	if _, err := Source(ctx, path, Options{}); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
}

func TestMissingToolchain(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	for name, tool := range map[string]string{
		"a.c": "gcc", "a.cpp": "g++", "a.java": "javac", "a.kt": "kotlinc", "a.py": "python3", "a.js": "node", "a.go": "go", "a.rs": "rustc",
	} {
		_, err := Source(t.Context(), writeFile(t, filepath.Join(t.TempDir(), name), "x"), Options{})
		if missing, ok := errors.AsType[*ToolchainError](err); !ok || missing.Tool != tool || missing.Install == "" || missing.Language == "" {
			t.Errorf("%s: got %v, want it to ask for %s", name, err, tool)
		}
		wantKorean(t, err)
	}
}

// spyOn puts a script in front of a tool, and returns how to count its starts.
func spyOn(t *testing.T, tool string) (script string, starts func() int) {
	testenv.Need(t, tool)
	real, _ := exec.LookPath(tool)
	dir := t.TempDir()
	log := filepath.Join(dir, "log")
	script = writeFile(t, filepath.Join(dir, tool), "#!/bin/sh\necho >>"+log+"\nPATH='"+os.Getenv("PATH")+"' exec "+real+` "$@"`)
	t.Setenv("PATH", dir+":"+os.Getenv("PATH"))
	return script, func() int { data, _ := os.ReadFile(log); return len(data) }
}

func TestCacheIsKeyedByContentFlagsAndToolchain(t *testing.T) {
	script, starts := spyOn(t, "gcc")
	opts := Options{CacheDir: t.TempDir()}
	step := func(reason, name, text string, opts Options, compiles int) {
		t.Helper()
		before := starts()
		wantSums(t, build(t, name, text, opts))
		if starts()-before != compiles {
			t.Errorf("%s: compiled %d times, want %d", reason, starts()-before, compiles)
		}
	}
	step("first", "a.c", sumC, opts, 1)
	step("another name", "b.c", sumC, opts, 0)
	step("other content", "a.c", sumC+"\n", opts, 1)
	step("other flags", "a.c", sumC, Options{CacheDir: opts.CacheDir, Sanitize: true}, 1)
	if err := os.Chtimes(script, time.Time{}, time.Now().Add(time.Hour)); err != nil {
		t.Fatal(err)
	}
	step("a new compiler", "a.c", sumC, opts, 1)
}

func TestLauncherIsAskedOnce(t *testing.T) {
	_, starts := spyOn(t, "python3")
	opts := Options{CacheDir: t.TempDir()}
	wantSums(t, build(t, "a.py", sumPython, opts))
	wantSums(t, build(t, "a.py", sumPython+"\n", opts))
	if starts() != 1 {
		t.Errorf("the launcher started %d times", starts())
	}
}

func TestBrokenCompilerIsNotTheProgramsFault(t *testing.T) {
	dir := t.TempDir()
	writeFile(t, filepath.Join(dir, "rustc"), "#!/bin/sh\necho 'no default toolchain' >&2; exit 1")
	t.Setenv("PATH", dir)
	_, err := Source(t.Context(), writeFile(t, filepath.Join(dir, "a.rs"), "fn main() {}"), Options{})
	if err == nil || isCompileError(err) || !strings.Contains(err.Error(), "no default toolchain") {
		t.Errorf("got %v", err)
	}
	wantKorean(t, err)
}

func TestSanitizeWithoutASan(t *testing.T) {
	testenv.Need(t, "gcc")
	real, _ := exec.LookPath("gcc")
	dir := t.TempDir()
	writeFile(t, filepath.Join(dir, "gcc"), `#!/bin/sh
case "$*" in *address*) echo "ld: cannot find -lasan: No such file or directory" >&2; exit 1; esac # as MinGW does
exec `+real+` "$@"`)
	t.Setenv("PATH", dir+":"+os.Getenv("PATH"))
	p := build(t, "a.c", sumC, Options{Sanitize: true})
	wantSums(t, p)
	if r := runCase(t, p, "2147483647 1\n", ample); r.Status != run.Crashed {
		t.Errorf("want the overflow caught, got %s", describe(r))
	}
	wantNotes(t, p, wantedNote{"sanitize-partial", "gcc"})
}

func TestRustAsksItsOwnLinkerForAStack(t *testing.T) {
	for host, want := range map[string]string{"x86_64-pc-windows-msvc": "/STACK:4096", "x86_64-pc-windows-gnu": "-Wl,--stack,4096"} {
		if got := rustStackFlag("rustc 1.80.0\nhost: "+host, "-Wl,--stack,4096", 4096); got != want {
			t.Errorf("%s: got %s", host, got)
		}
	}
}

func TestUnwritableCache(t *testing.T) {
	dir := filepath.Join(writeFile(t, filepath.Join(t.TempDir(), "file"), ""), "cache")
	p := build(t, "a.c", sumC, Options{CacheDir: dir})
	wantSums(t, p)
	wantNotes(t, p, wantedNote{"cache-unwritable", dir})
}
