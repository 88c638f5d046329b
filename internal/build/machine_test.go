//go:build unix

package build

import (
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/run"
	"github.com/sharkfuzz/sharkfuzz/internal/testenv"
)

// underUlimit runs the test again in a process with the given limit, since a hard
// limit cannot be raised afterwards. It reports whether this is that process.
func underUlimit(t *testing.T, limit string) bool {
	const variable = "PROGRAM_TEST_ULIMIT"
	if os.Getenv(variable) != "" {
		return true
	}
	again := exec.Command("/bin/sh", "-c", "ulimit "+limit+` && exec "$@"`, "sh", os.Args[0], "-test.v", "-test.run=^"+regexp.QuoteMeta(t.Name())+"$")
	again.Env = append(os.Environ(), variable+"=1")
	switch output, err := again.CombinedOutput(); {
	case err != nil:
		t.Errorf("under ulimit %s: %v\n%s", limit, err, output)
	case !strings.Contains(string(output), "--- PASS"):
		t.Skipf("%s", output)
	}
	return false
}

func wantNoVerdict(t *testing.T, p *run.Program, input, cause string) {
	t.Helper()
	r, err := p.Run(t.Context(), []byte(input), ample)
	if err == nil || !strings.Contains(err.Error(), "no verdict") || !strings.Contains(err.Error(), cause) {
		t.Fatalf("want an error that names %s, got %v and %s", cause, err, describe(r))
	}
	wantKorean(t, err)
}

func wantKorean(t *testing.T, err error) {
	t.Helper()
	if m, ok := err.(interface{ In(i18n.Lang) string }); !ok || !regexp.MustCompile(`\p{Hangul}`).MatchString(m.In(i18n.Korean)) {
		t.Errorf("not in Korean: %v", err)
	}
}

func TestJavaWithLittleAddressSpace(t *testing.T) {
	t.Parallel()
	testenv.Long(t)
	if !underUlimit(t, "-v 8000000") {
		return
	}
	// Whether its threads' stacks fit depends on the JDK and the number of cores.
	p := build(t, "Main.java", "public class Main {"+sumMain+"}", Options{})
	if r, err := p.RunCold(t.Context(), []byte("1 2\n"), ample); err == nil {
		wantOutput(t, r, "3")
	} else if !strings.Contains(err.Error(), "ulimit -v") {
		t.Errorf("want the limit named, got %v", err)
	}
}

func TestMemoryThatTheMachineRefusesIsNoVerdict(t *testing.T) {
	t.Parallel()
	if !underUlimit(t, "-v 3000000") {
		return
	}
	p := build(t, "a.py", "import mmap\ntry: mmap.mmap(-1, int(input()) << 20)\nexcept OSError: raise MemoryError\nprint('ok')", Options{MemoryLimit: 4 << 30})
	wantOutput(t, runCase(t, p, "1\n", ample), "ok")
	wantNoVerdict(t, p, "3500\n", "ulimit -v")
}

func TestOutputThatTheMachineRefusesIsNoVerdict(t *testing.T) {
	t.Parallel()
	if !underUlimit(t, "-f 8000") {
		return
	}
	wantNoVerdict(t, build(t, "a.c", "#include <stdio.h>\nint main(void) { printf(\"%9000000d\", 1); }", Options{}), "", "ulimit -f")
}

func TestAKillByTheSystemIsNoVerdict(t *testing.T) {
	t.Parallel()
	wantNoVerdict(t, build(t, "a.py", "import os\nos.kill(os.getpid(), 9)", Options{}), "", "SIGKILL")
}

// macOS allows a stack of 65520 KiB at most.
func TestAStackSmallerThanTheJudgesGetsANote(t *testing.T) {
	t.Parallel()
	if !underUlimit(t, "-s 65520") {
		return
	}
	p := build(t, "a.js", "const depth = (n) => (n ? 1 + depth(n - 1) : 0);\nconsole.log(depth(+require('fs').readFileSync(0)));", Options{})
	wantOutput(t, runCase(t, p, "250000", ample), "250000")
	wantNotes(t, p)
	if r := runCase(t, p, "5000000", ample); !strings.Contains(string(r.Stderr), "Maximum call stack") {
		t.Errorf("want node's own error, got %s", describe(r))
	}
	wantNotes(t, p, wantedNote{"small-stack", "55 MiB"})
}

func TestJavaHasTheJudgesMemory(t *testing.T) {
	t.Parallel()
	testenv.Long(t)
	p := build(t, "Main.java", `public class Main { public static void main(String[] args) {
	int[][] kept = new int[new java.util.Scanner(System.in).nextInt()][1 << 18];
	System.out.println(kept.length);
}}`, Options{MemoryLimit: 128 << 20})
	wantOutput(t, runCold(t, p, "190", ample), "190")
	if r := runCold(t, p, "275", ample); r.Status != run.OutOfMemory {
		t.Errorf("275 MiB is over twice 128 and 16 more, yet got %s", describe(r))
	}
}
