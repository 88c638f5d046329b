package build

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/internal/note"
	"github.com/sharkfuzz/sharkfuzz/internal/run"
	"github.com/sharkfuzz/sharkfuzz/internal/testenv"
)

// A behaviour is a piece of a program, chosen by the first byte of the input.
type behaviour struct {
	reason, code, stdout, exit string
	stderr                     string // a part of it
}

const behaviourInput = " 20\n22\n"

// wantWarmLikeCold runs every behaviour warm twice, after all the others, so
// that what any of them leaves behind would show.
func wantWarmLikeCold(t *testing.T, p *run.Program, behaviours []behaviour) {
	t.Helper()
	if runtime.GOOS == "windows" { // where runs are cold until two answers show how the input arrives
		for i := range behaviours[:2] {
			runCase(t, p, string(rune('A'+i))+behaviourInput, ample)
		}
	}
	for round, runner := range []func(testing.TB, *run.Program, string, run.Limits) run.Result{runCold, runCase, runCase} {
		if round == 0 && !testenv.LongTests() { // cold runs only show that the table is right
			continue
		}
		for i, b := range behaviours {
			r := runner(t, p, string(rune('A'+i))+behaviourInput, ample)
			if string(r.Stdout) != b.stdout || r.Exit != b.exit || (r.Status == run.Crashed) != (b.exit != "") ||
				!strings.Contains(string(r.Stderr), b.stderr) || r.Warm != (round > 0) {
				t.Errorf("%s, round %d: want %q, %q and %q; got %s", b.reason, round, b.stdout, b.exit, b.stderr, describe(r))
			}
			wantNoPaths(t, string(r.Stderr))
			if strings.Contains(strings.ToLower(string(r.Stderr)), "runner") {
				t.Errorf("%s: the runner shows in %s", b.reason, r.Stderr)
			}
		}
	}
	wantNotes(t, p)
}

func branches(behaviours []behaviour, format string) string {
	var out strings.Builder
	for i, b := range behaviours {
		fmt.Fprintf(&out, format, 'A'+i, b.code)
	}
	return out.String()
}

func TestWarmJava(t *testing.T) {
	t.Parallel()
	status := "259" // of which Unix keeps the low byte
	if runtime.GOOS == "windows" {
		status = "3"
	}
	behaviours := []behaviour{
		{reason: "static state", code: `System.out.print(++count + Holder.list.size()); Holder.list.add(1);`, stdout: "1"},
		{reason: "exit", code: `System.out.print("a"); System.exit(0);`, stdout: "a"},
		{reason: "exit status", code: "System.exit(" + status + ");", exit: "exit status 3"},
		{reason: "exit skips catch and finally", stdout: "a",
			code: `try { System.out.print("a"); System.exit(0); } catch (Throwable e) { System.out.print("b"); } finally { System.out.print("c"); }`},
		{reason: "exit in another thread", exit: "exit status 4",
			code: `Thread t = new Thread(() -> System.exit(4)); t.start(); t.join(); System.out.print("late");`},
		{reason: "exit by method reference", code: `java.util.function.IntConsumer f = System::exit; f.accept(5);`, exit: "exit status 5"},
		{reason: "FileDescriptor.out, closed", code: `try (OutputStream o = new FileOutputStream(FileDescriptor.out)) { o.write('x'); } System.out.print("y");`, stdout: "x"},
		{reason: "FileDescriptor.in, closed", code: `try (InputStream i = new FileInputStream(FileDescriptor.in)) { System.out.print(i.read()); }`, stdout: "-1"},
		{reason: "a thread with a big stack outlives main", stdout: "100000",
			code: `new Thread(null, () -> System.out.print(depth(100000)), "big", 1 << 28).start();`},
		{reason: "deep recursion in main", code: `System.out.print(depth(1000000));`, stdout: "1000000"},
		{reason: "an unflushed writer", code: `new BufferedWriter(new OutputStreamWriter(System.out)).write("lost"); System.out.write('x');`},
		{reason: "closed streams", code: `Scanner s = new Scanner(System.in); System.out.print(s.nextInt() + s.nextInt()); s.close(); System.out.close();`, stdout: "42"},
		{reason: "replaced streams", code: `System.setIn(null); System.setOut(System.err); System.out.print("aside");`, stderr: "aside"},
		{reason: "an exception", code: `int[] a = {}; a[0]++;`, exit: "exit status 1", stderr: "Main.main(풀이.java:"},
		{reason: "an exception in a thread", code: `new Thread(() -> { throw new IllegalStateException(); }).start();`, stderr: "IllegalStateException"},
		{reason: "a failing initialiser", code: `System.out.print(Broken.value);`, exit: "exit status 1", stderr: "ArithmeticException"},
		{reason: "Korean output", code: `System.out.print("상어" + Thread.currentThread().getName());`, stdout: "상어main"},
	}
	// A program that has no word of threads runs on the runner's own.
	threadless := slices.DeleteFunc(slices.Clone(behaviours), func(b behaviour) bool { return strings.Contains(b.code, "Thread") })
	tables := [][]behaviour{behaviours}
	if testenv.LongTests() {
		tables = append(tables, threadless)
	}
	for _, behaviours := range tables {
		p := build(t, "풀이.java", `import java.io.*; import java.util.*;
class Holder { static List<Integer> list = new ArrayList<>(); }
class Broken { static int value = 1 / Holder.list.size(); }
public class Main {
	static int count;
	static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }
	public static void main(String[] args) throws Exception {
		int route = System.in.read();
`+branches(behaviours, "if (route == %d) { %s }\n")+"}}", Options{})
		wantWarmLikeCold(t, p, behaviours)
	}
}

func TestWarmPython(t *testing.T) {
	behaviours := []behaviour{
		{reason: "module state", code: `print(hasattr(collections, "mark"), __name__); collections.mark = 1`, stdout: "False __main__\n"},
		{reason: "sys.exit", code: `print(1); sys.exit()`, stdout: "1\n"},
		{reason: "exit status", code: `exit(3)`, exit: "exit status 3"},
		{reason: "exit message", code: `sys.exit("why")`, exit: "exit status 1", stderr: "why"},
		{reason: "os._exit does not flush", code: `print(1); os._exit(0)`},
		{reason: "open(0)", code: `print(sum(map(int, open(0).read().split())))`, stdout: "42\n"},
		{reason: "os.read by size", code: `print(os.read(0, os.fstat(0).st_size).split()[1].decode())`, stdout: "22\n"},
		{reason: "a writer left open", code: `out = open(1, "w"); out.write("kept")`, stdout: "kept"},
		{reason: "a writer that a module holds", code: `collections.out = open(1, "w"); collections.out.write("kept")`, stdout: "kept"},
		{reason: "closed stdout", code: `print(1); sys.stdout.close()`, stdout: "1\n"},
		{reason: "replaced stdout", code: `print(1); sys.stdout = io.StringIO(); print(2)`, stdout: "1\n"},
		{reason: "atexit", code: `atexit.register(print, "last"); print("first")`, stdout: "first\nlast\n"},
		{reason: "a thread with a big stack", stdout: "20000\n",
			code: `sys.setrecursionlimit(10**6); threading.stack_size(1 << 27); threading.Thread(target=lambda: print(depth(20000))).start()`},
		{reason: "too deep", code: `depth(10**6)`, exit: "exit status 1", stderr: "RecursionError"},
		{reason: "the limit as set", code: `sys.setrecursionlimit(5000); print(sys.getrecursionlimit())`, stdout: "5000\n"},
		{reason: "an exception", code: `[][0]`, exit: "exit status 1", stderr: `File "풀이.py", line`},
		{reason: "a signal", code: `os.kill(os.getpid(), 11)`, exit: "signal SIGSEGV"},
		{reason: "end of input", code: `input(); input(); input()`, exit: "exit status 1", stderr: "EOFError"},
	}
	text := `import atexit, collections, io, os, sys, threading
def depth(n): return 0 if n == 0 else 1 + depth(n - 1)
route = os.read(0, 1)[0]
` + branches(behaviours, "if route == %d: %s\n")
	for name, opts := range map[string]Options{"CPython": {}, "PyPy": {PyPy: true}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			wantWarmLikeCold(t, build(t, "풀이.py", text, opts), behaviours)
		})
	}
}

func TestWarmPythonHasTheSameDepthHashesAndFinalisers(t *testing.T) {
	t.Parallel()
	p := build(t, "a.py", `import sys
def deepest():
    if sys.implementation.name == "pypy": return 0  # whose limit is only roughly a count of frames
    try: return 1 + deepest()
    except RecursionError: return 0
print(deepest(), hash("shark"))
sys.setrecursionlimit(3000)
print(deepest())
class Last:
    def __del__(self): print("finalised")
last = Last()`, Options{})
	wantOutput(t, runCase(t, p, "", ample), strings.TrimSpace(string(runCold(t, p, "", ample).Stdout)))
}

func TestWarmJavaScript(t *testing.T) {
	t.Parallel()
	behaviours := []behaviour{
		{reason: "implicit globals", code: `console.log(typeof leak, require.main === module); leak = 1;`, stdout: "undefined true\n"},
		{reason: "readline events", stdout: "42\n",
			code: `let s = 0; readline.createInterface({ input: process.stdin, output: process.stdout }).on('line', (l) => { s += +l; }).on('close', () => { console.log(s); process.exit(); });`},
		{reason: "exit on the first line", code: `readline.createInterface({ input: process.stdin }).on('line', (l) => { console.log(+l); process.exit(0); });`, stdout: "20\n"},
		{reason: "readline closed early", code: `const rl = readline.createInterface({ input: process.stdin }); rl.once('line', (l) => { console.log(+l); rl.close(); });`, stdout: "20\n"},
		{reason: "for await", code: `(async () => { for await (const l of readline.createInterface({ input: process.stdin })) console.log(+l); })();`, stdout: "20\n22\n"},
		{reason: "data events", code: `let s = ''; process.stdin.setEncoding('utf8').on('data', (d) => { s += d; }).on('end', () => process.stdout.write(s));`, stdout: behaviourInput},
		{reason: "exit drops timers", code: `setInterval(() => console.log('late'), 1); process.exit(3);`, exit: "exit status 3"},
		{reason: "exit skips catch", code: `try { console.log(1); process.exit(); } catch { console.log(2); fs.writeSync(1, '3'); }`, stdout: "1\n"},
		{reason: "exit in a promise", code: `Promise.resolve().then(() => process.exit(6));`, exit: "exit status 6"},
		{reason: "exitCode and listeners", code: `process.exitCode = 2; require('process').on('exit', (c) => console.log(c));`, stdout: "2\n", exit: "exit status 2"},
		{reason: "order of callbacks", stdout: "1\n2\n3\n4\n",
			code: `setTimeout(() => console.log(4), 2); Promise.resolve().then(() => console.log(3)); process.nextTick(() => console.log(2)); console.log(1);`},
		{reason: "a replaced console.log", code: `console.log([1] instanceof Array); console.log = () => {};`, stdout: "true\n"},
		{reason: "an exception", code: `setTimeout(() => console.log('late'), 1); null.x;`, exit: "exit status 1", stderr: "풀이.js:"},
		{reason: "a rejection", code: `(async () => { throw new RangeError('why'); })();`, exit: "exit status 1", stderr: "RangeError: why"},
		{reason: "deep recursion", code: `const depth = (n) => (n ? 1 + depth(n - 1) : 0); console.log(depth(500000));`, stdout: "500000\n"},
		{reason: "formatting", code: `console.log('%d!', 5, [[1]], 2n, -0, { a: 'b' }); console.error('aside');`, stdout: "5! [ [ 1 ] ] 2n -0 { a: 'b' }\n", stderr: "aside"},
	}
	if runtime.GOOS == "windows" { // where node.exe fixes the size of its stack
		behaviours = slices.DeleteFunc(behaviours, func(b behaviour) bool { return b.reason == "deep recursion" })
	}
	p := build(t, "풀이.js", `const fs = require('fs'), readline = require('node:readline');
const byte = Buffer.alloc(1); fs.readSync(0, byte);
`+branches(behaviours, "if (byte[0] === %d) { %s }\n"), Options{})
	wantWarmLikeCold(t, p, behaviours)
}

func TestFallsBackToCold(t *testing.T) {
	java := func(code string) string { return "public class Main { static { " + code + " }" + sumMain + "}" }
	for _, tc := range []struct {
		name, text string
		want       wantedNote
	}{
		{"hook.java", java(`Runtime.getRuntime().addShutdownHook(new Thread());`), wantedNote{"cold-feature", "Runtime.addShutdownHook"}},
		{"property.java", java(`if (System.setProperty("a", "b") != null) System.exit(1);`), wantedNote{"cold-feature", "System.setProperty"}},
		{"daemon.java", java(`new java.util.Timer(true).schedule(new java.util.TimerTask() { public void run() {} }, 99999);`), wantedNote{"cold-state", "Thread"}},
		{"prototype.js", "if ([].top) throw 1; Array.prototype.top = () => 0;\n" + sumJS, wantedNote{"cold-state", "Array.prototype"}},
		{"typed.js", "Int8Array.prototype.top = () => 0;\n" + sumJS, wantedNote{"cold-state", "Int8Array.prototype"}},
		{"fs.js", sumJS + "require('fs').readFileSync = null;", wantedNote{"cold-state", "fs"}},
		{"child.js", "require('child_process');\n" + sumJS, wantedNote{"cold-feature", "child_process"}},
		{"handler.js", "process.on('uncaughtException', () => {});\n" + sumJS, wantedNote{"cold-feature", "process.on uncaughtException"}},
		{"parent.py", "import os, sys\nif 'sharkfuzz_runner' in sys.modules: os.kill(os.getppid(), 9)\n" + sumPython, wantedNote{"cold-runner-failed", ""}},
	} {
		t.Run(tc.name, func(t *testing.T) {
			t.Parallel()
			longFor(t, tc.name, ".java")
			p := build(t, tc.name, tc.text, Options{})
			wantSums(t, p)
			wantSums(t, p)
			if r := runCase(t, p, "1 2\n", ample); r.Warm {
				t.Error("still warm")
			}
			wantNotes(t, p, tc.want)
		})
	}
}

func TestColdOnRequest(t *testing.T) {
	t.Parallel()
	if r := runCase(t, build(t, "a.py", sumPython, Options{Cold: true}), "1 2\n", ample); r.Warm {
		t.Error("warm despite Options.Cold")
	}
	p := build(t, "a.py", sumPython, Options{})
	before := runCase(t, p, "1 2\n", ample)
	p.GoCold(note.Note{Code: "differs"})
	if after := runCase(t, p, "1 2\n", ample); !before.Warm || after.Warm {
		t.Errorf("warm before GoCold: %v; after: %v", before.Warm, after.Warm)
	}
	wantNotes(t, p, wantedNote{"differs", ""})
}

func TestAProgramThatNeverRanWarmIsNotToldThatWarmRunsDiffer(t *testing.T) {
	t.Parallel()
	p := build(t, "a.c", sumC, Options{Cold: true})
	p.GoCold(note.Note{Code: "differs"})
	wantNotes(t, p)
}

func TestConcurrentRunsKeepApart(t *testing.T) {
	for name, text := range map[string]string{"a.c": sumC, "a.py": sumPython, "a.js": sumJS} {
		t.Run(name, func(t *testing.T) {
			p := build(t, name, text, Options{})
			var wg sync.WaitGroup
			for g := range 4 {
				wg.Go(func() {
					for i := range 50 {
						r, err := p.Run(t.Context(), fmt.Appendf(nil, "%d %d\n", 1000*g, i), ample)
						if err != nil {
							t.Error(err)
						}
						wantOutput(t, r, fmt.Sprint(1000*g+i))
					}
				})
			}
			wg.Wait()
		})
	}
}
