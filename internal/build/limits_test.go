//go:build unix

package build

import (
	"bytes"
	"context"
	"errors"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/sharkfuzz/sharkfuzz/internal/run"
	"github.com/sharkfuzz/sharkfuzz/internal/testenv"
)

// Each program misbehaves as the first byte of its input says, and otherwise
// prints "ok": l loops, s sleeps, o and e flood stdout and stderr, f floods a
// file, m takes memory bit by bit, h asks for a huge block, r recurses.
var misbehavers = map[string]string{
	"a.cpp": `#include <cstdio>
#include <cstring>
#include <vector>
#include <unistd.h>
char untouched[1 << 30];
int deeper(volatile int n) { return n < 0 ? 0 : deeper(n + 1) + n; }
int main() {
	volatile int c = getchar();
	untouched[c] = 1;
	while (c == 'l') {}
	if (c == 's') pause();
	FILE *sink = c == 'o' ? stdout : c == 'e' ? stderr : c == 'f' ? fopen("log", "w") : nullptr;
	while (sink) fprintf(sink, "%999d", 1);
	while (c == 'm') { char *volatile p = new char[1 << 20]; memset(p, 1, 1 << 20); }
	if (c == 'h') printf("%p", (void *)std::vector<char>(1ull << 50).data());
	if (c == 'r') return deeper(0);
	puts(untouched[c] ? "ok" : "");
}`,
	"a.py": `import sys, time
c = sys.stdin.read(1)
while c == "l": pass
if c == "s": time.sleep(999)
sink = sys.stdout if c == "o" else sys.stderr if c == "e" else open("log", "w") if c == "f" else None
while sink: sink.write("x" * 999)
kept = []
while c == "m": kept.append(b"x" * 2**20)
if c == "h": [0] * 2**50
def deeper(): deeper()
if c == "r": sys.setrecursionlimit(10**9); deeper()
print("ok")`,
	"a.js": `const fs = require('fs'), c = fs.readFileSync(0, 'utf8')[0], line = 'x'.repeat(999), kept = [];
while (c === 'l');
if (c === 's') setInterval(() => {}, 1e6);
while (c === 'o') console.log(line);
while (c === 'e') console.error(line);
while (c === 'f') fs.appendFileSync('log', line);
while (c === 'm') kept.push(new Array(1e5).fill(1));
if (c === 'h') new ArrayBuffer(2 ** 50);
const deeper = () => 1 + deeper();
if (c === 'r') deeper();
console.log('ok');`,
	"Main.java": `import java.io.*; import java.util.*;
public class Main {
	static int deeper() { return 1 + deeper(); }
	public static void main(String[] args) throws Exception {
		int c = System.in.read();
		while (c == 'l') {}
		if (c == 's') Thread.sleep(999999);
		PrintStream sink = c == 'o' ? System.out : c == 'e' ? System.err : c == 'f' ? new PrintStream("log") : null;
		while (sink != null) sink.write(new byte[999]);
		List<int[]> kept = new ArrayList<>();
		while (c == 'm') kept.add(new int[1 << 18]);
		if (c == 'h') new Thread(() -> kept.add(new int[1 << 30])).start();
		else if (c == 'r') deeper();
		else System.out.println("ok");
	}
}`,
}

func TestStderrIsNotOutput(t *testing.T) {
	testenv.Long(t)
	p := build(t, "a.py", `import sys, time
for _ in range(400):
    sys.stderr.write("x" * (1 << 20))
    time.sleep(0.001)
time.sleep(0.1)
if input() == "crash":
    sys.exit("the cause")
print("ok")
`, Options{})
	for _, try := range []func(testing.TB, *run.Program, string, run.Limits) run.Result{runCase, runCold} {
		wantOutput(t, try(t, p, "-", ample), "ok")
		if r := try(t, p, "crash", ample); r.Status != run.Crashed || !bytes.HasSuffix(r.Stderr, []byte("xthe cause\n")) {
			t.Errorf("want a crash and its cause, got %s", describe(r))
		}
	}
}

func TestMisbehaviour(t *testing.T) {
	brief := run.Limits{Time: 300 * time.Millisecond}
	narrow := run.Limits{Time: time.Minute, Output: 1 << 20}
	for name, text := range misbehavers {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			longFor(t, name, ".java", ".js", ".py")
			p := build(t, name, text, Options{MemoryLimit: 64 << 20})
			for _, tc := range []struct {
				input  string
				lim    run.Limits
				want   []run.Status
				asleep bool
			}{
				{"l", brief, []run.Status{run.TimedOut}, false},
				{"s", run.Limits{Time: 2 * time.Second}, []run.Status{run.TimedOut}, true}, // well over twice any start-up
				{"o", narrow, []run.Status{run.OutputFlood}, false},
				{"e", run.Limits{Time: 500 * time.Millisecond, Output: narrow.Output}, []run.Status{run.TimedOut}, false},
				{"f", narrow, []run.Status{run.OutputFlood}, false},
				{"m", ample, []run.Status{run.OutOfMemory}, false},
				{"h", ample, []run.Status{run.OutOfMemory}, false},
				{"r", ample, []run.Status{run.Crashed, run.OutOfMemory}, false},
			} {
				for _, r := range []run.Result{runCold(t, p, tc.input, tc.lim), runCase(t, p, tc.input, tc.lim)} {
					if !slices.Contains(tc.want, r.Status) || r.Asleep != tc.asleep || len(r.Stdout) > 64<<20 || len(r.Stderr) > 33<<10 {
						t.Errorf("%s: want %v, asleep %v; got asleep %v, %s", tc.input, tc.want, tc.asleep, r.Asleep, describe(r))
					}
				}
				wantOutput(t, runCase(t, p, "-", ample), "ok")
			}
			wantOutput(t, runCase(t, p, strings.Repeat("-", 1<<20), ample), "ok") // most of it unread
		})
	}
}

func TestRunawayMemoryOutranksTime(t *testing.T) {
	t.Parallel()
	p := build(t, "a.py", `import time
kept = [b"x" * (50 << 20)]
for _ in range(int(input())): kept.append(b"x" * (4 << 20)); time.sleep(0.04)
time.sleep(999)`, Options{MemoryLimit: 64 << 20})
	for input, want := range map[string]run.Status{"999\n": run.OutOfMemory, "1\n": run.TimedOut} {
		if r := runCase(t, p, input, run.Limits{Time: 600 * time.Millisecond}); r.Status != want {
			t.Errorf("want %v, got %s", want, describe(r))
		}
	}
}

func TestRunawayMemoryMayPauseForACollection(t *testing.T) {
	t.Parallel()
	testenv.Long(t)
	p := build(t, "a.py", `import time
kept = [b"x" * (300 << 20)]
time.sleep(1)
while True: kept.append(b"x" * (50 << 20))`, Options{MemoryLimit: 192 << 20})
	if r := runCase(t, p, "", run.Limits{Time: 900 * time.Millisecond}); r.Status != run.OutOfMemory {
		t.Errorf("want %v, got %s", run.OutOfMemory, describe(r))
	}
}

func TestOutputIsRawAndBounded(t *testing.T) {
	t.Parallel()
	p := build(t, "a.py", "import os\nos.write(1, b'\\0\\xff\\x1b' * int(input()))", Options{})
	if r := runCase(t, p, "0\n", ample); r.Status != run.Exited || len(r.Stdout) != 0 {
		t.Errorf("want nothing, got %s", describe(r))
	}
	junk := bytes.Repeat([]byte("\x00\xff\x1b"), 100000)
	if r := runCase(t, p, "100000\n", ample); r.Status != run.Exited || !bytes.Equal(r.Stdout, junk) {
		t.Errorf("want 300000 bytes, got %d: %s", len(r.Stdout), describe(r))
	}
}

func TestNativeStackIsAsLargeAsTheMemoryLimit(t *testing.T) {
	t.Parallel()
	p := build(t, "a.c", `#include <stdio.h>
int depth(int n) { volatile char pad[1000]; pad[0] = 1; return n ? depth(n - 1) + pad[0] : 0; }
int main(void) { printf("%d", depth(200000)); }`, Options{})
	wantOutput(t, runCase(t, p, "", ample), "200000")
}

func TestSanitize(t *testing.T) {
	t.Parallel()
	const text = `#include <cstdio>
#include <vector>
int grid[4], *leaked;
int main() {
	int c = getchar(); volatile int four = 4, big = 2147483647, sink;
	leaked = new int[4](); std::vector<int> v(4); v.reserve(9);
	if (c == 'g') sink = grid[four];
	if (c == 'h') sink = *(volatile int *)((char *)leaked + 4 * four);
	if (c == 'v') sink = v[four];
	if (c == 'i') sink = big + 1;
	leaked = nullptr;
	puts("ok");
}`
	build(t, "내 풀이.cpp", text, Options{Sanitize: true}) // so that the one under test comes from the cache
	plain, sanitized := build(t, "내 풀이.cpp", text, Options{}), build(t, "내 풀이.cpp", text, Options{Sanitize: true})
	wantOutput(t, runCase(t, sanitized, "-", ample), "ok")
	for input, want := range map[string]string{"g": "내 풀이.cpp:7", "h": "내 풀이.cpp:8", "v": "Assertion", "i": "overflow"} {
		wantOutput(t, runCase(t, plain, input, ample), "ok")
		r := runCase(t, sanitized, input, ample)
		if r.Status != run.Crashed || !strings.Contains(string(r.Stderr), want) {
			t.Errorf("%s: want a crash with %q, got %s", input, want, describe(r))
		}
		wantNoPaths(t, string(r.Stderr))
	}
}

// Eight runs for each core take several times the limit by the clock.
func TestWaitingForACoreIsNotTime(t *testing.T) {
	testenv.Long(t)
	p := build(t, "a.c", "#include <stdio.h>\n#include <time.h>\nint main(void) { while (clock() < CLOCKS_PER_SEC / 10); puts(\"ok\"); }", Options{})
	var wg sync.WaitGroup
	for range min(8*runtime.NumCPU(), 64) {
		wg.Go(func() {
			r, err := p.Run(t.Context(), nil, run.Limits{Time: 300 * time.Millisecond})
			wantOutput(t, r, "ok")
			if err != nil || r.CPU < 90*time.Millisecond {
				t.Errorf("CPU %v, error %v", r.CPU, err)
			}
		})
	}
	wg.Wait()
}

func TestWarmCPUIsForOneCase(t *testing.T) {
	t.Parallel()
	p := build(t, "a.py", "import time\nend = float(input())\nwhile time.process_time() < end: pass\nprint('ok')", Options{})
	if r := runCase(t, p, "0.5\n", ample); r.CPU < 450*time.Millisecond {
		t.Errorf("CPU is %v, want 0.5s", r.CPU)
	}
	wantOutput(t, runCase(t, p, "0.1\n", run.Limits{Time: 400 * time.Millisecond}), "ok")
}

func TestCancel(t *testing.T) {
	t.Parallel()
	p := build(t, "a.py", misbehavers["a.py"], Options{})
	wantOutput(t, runCase(t, p, "-", ample), "ok")
	for _, runner := range []func(context.Context, []byte, run.Limits) (run.Result, error){p.Run, p.RunCold} {
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		r, err := runner(ctx, []byte("l"), run.Limits{})
		cancel()
		if !errors.Is(err, context.DeadlineExceeded) || r.CPU <= 0 {
			t.Errorf("got CPU %v and error %v", r.CPU, err)
		}
	}
	wantOutput(t, runCase(t, p, "-", ample), "ok")
}

func TestCloseEndsRuns(t *testing.T) {
	t.Parallel()
	p := build(t, "a.py", misbehavers["a.py"], Options{})
	time.AfterFunc(200*time.Millisecond, func() { p.Close() })
	for range 2 {
		if _, err := p.Run(t.Context(), []byte("s"), run.Limits{}); err == nil || !strings.Contains(err.Error(), "closed") {
			t.Errorf("got %v, want it to say that the program is closed", err)
		}
	}
}
