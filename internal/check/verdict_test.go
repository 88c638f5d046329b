package check_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/internal/check"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
)

// onPair makes the Python solution do something when there are two or more fireballs.
func onPair(statement string) []string {
	return []string{"import sys\n", "import random, sys, time\n", "    print(answer)\n", "    if count >= 2 and n == 4:\n        " + statement + "\n    print(answer)\n"}
}

func TestVerdicts(t *testing.T) {
	for _, c := range []struct {
		reason, statement string
		want              result.Verdict
		stderr            string
	}{
		{"a crash", "raise ValueError('boom')", result.RuntimeError, "ValueError: boom"},
		{"a status other than 0, after the right answer", "print(answer); sys.exit(3)", result.RuntimeError, ""},
		{"an endless loop", "while True: pass", result.TimeLimit, ""},
		{"sleep", "time.sleep(1000)", result.TimeLimit, ""},
		{"a flood", "while True: print('x' * 9999)", result.OutputLimit, ""},
		{"runaway memory", "hoard = [b'x' * 10**7 + bytes([i % 9]) for i in range(10**6)]", result.MemoryLimit, ""},
		{"nothing", "return", result.WrongAnswer, ""},
		{"junk", "sys.stdout.buffer.write(random.randbytes(99) + b'\\xff'); return", result.WrongAnswer, ""},
		{"a decimal", "answer = float(answer)", result.WrongAnswer, ""},
		{"a debug line", "print('debug', balls)", result.ExtraOutput, ""},
	} {
		t.Run(c.reason, func(t *testing.T) {
			t.Parallel()
			r := run(t, c.want, options(t, solution(t, "fireball.py", onPair(c.statement)...), onlyTiny, func(o *check.Options) { o.Program.MemoryLimit = 64 << 20 }))
			if got := r.Counterexample; got.Summary.En != "N=4, M=2, K=1" || !strings.Contains(got.Stderr, c.stderr) {
				t.Errorf("got %+v", got)
			}
		})
	}
}

func TestHabitsGetAHint(t *testing.T) {
	for _, c := range []struct {
		reason, file string
		edits        []string
		want         result.Verdict
		note         string
	}{
		{"a label", "fireball.py", []string{"print(answer)", "print(f'답:{answer}')"}, result.WrongAnswer, "answer-format"},
		{"a fraction", "fireball.py", []string{"print(answer)", "print(answer / 1)"}, result.WrongAnswer, "answer-format"},
		{"a later line", "fireball.py", []string{"print(answer)", "print(answer); print('time: 0.01')"}, result.WrongAnswer, "answer-format"},
		{"a status", "fireball.py", []string{"print(answer)", "print(answer); sys.exit(2)"}, result.RuntimeError, "exit-status"},
		{"PyPy", "fireball.py", []string{"import sys\n", "import sys, pypyjit\n"}, result.RuntimeError, "needs-pypy"},
		{"CRLF", "fireball.js", []string{`trim().split(/\s+/)`, `split("\r\n").slice(0, -1).join(" ").split(" ")`}, result.WrongAnswer, "needs-crlf"},
	} {
		t.Run(c.reason, func(t *testing.T) {
			t.Parallel()
			opts := options(t, solution(t, c.file, c.edits...), onlyTiny)
			wantNote(t, run(t, c.want, opts), c.note)
			opts.Problems = opts.Problems[:1]
			wantNote(t, run(t, c.want, opts), c.note)
		})
	}
}

func TestWrongAnswerBehindDebugLines(t *testing.T) {
	t.Parallel()
	file := solution(t, "fireball.py", "        balls = after\n", "        balls = after\n        print(*balls)\n", "if mass > 0:", "if mass >= 0:")
	r := run(t, result.WrongAnswer, options(t, file))
	if wantNote(t, r, "extra-output"); len(named(r)) != 1 || named(r)[0] != "zero-mass-kept" {
		t.Errorf("named %v", named(r))
	}
}

func TestUnstableIsNotShrunk(t *testing.T) {
	t.Parallel()
	r := run(t, result.Unstable, options(t, solution(t, "fireball.py", onPair("answer += random.randrange(1, 10**9)")...), onlyTiny))
	if c := r.Counterexample; c.ShrinkRuns != 0 || c.Got == c.OtherGot || r.Diagnosis != nil {
		t.Errorf("got %+v", c)
	}
}

func TestOutOfBoundsNeedsTheSanitizer(t *testing.T) {
	t.Parallel()
	file := solution(t, "fireball.cpp", "b.r--, b.c--;", "b.r--, b.c--; volatile int next = DR[b.d + 1]; (void)next;")
	run(t, result.Pass, options(t, file, onlyTiny))
	r := run(t, result.RuntimeError, options(t, file, onlyTiny, func(o *check.Options) { o.Program.Sanitize = true }))
	if c := r.Counterexample; !strings.HasSuffix(c.Input, " 7\n") || !strings.Contains(c.Stderr, "Main.cpp") {
		t.Errorf("got %+v", c)
	}
}

func TestDetection(t *testing.T) {
	for _, c := range []struct {
		reason, name, text string
		want               result.Verdict
		problem            string
	}{
		{"it reads only one problem's input", "a.py", "n = int(input())\nprint(0)\n", result.WrongAnswer, "tornado"},
		{"the name decides", "boj_20056.py", "print(0)\n", result.WrongAnswer, "fireball"},
		{"a decomposed Korean name decides", "\u1110\u1169\u1102\u1166\u110b\u1175\u1103\u1169.py", "raise SystemExit(1)\n", result.RuntimeError, "tornado"},
		{"trying it outranks the name", "20057.py", "print(sum(int(input().split()[2]) for _ in range(int(input().split()[1]))))\n", result.WrongAnswer, "fireball"},
		{"it crashes on both", "a.py", "raise SystemExit(1)\n", result.RuntimeError, ""},
		{"it prints nothing on both", "a.py", "pass\n", result.WrongAnswer, ""},
		{"it hangs on both", "a.py", "while True: pass\n", result.TimeLimit, ""},
		{"it solves something else", "a.py", "print(hash(tuple(map(int, open(0).read().split()))))\n", result.Error, ""},
		{"it does not compile", "a.py", "print(\n", result.CompileError, ""},
	} {
		t.Run(c.reason, func(t *testing.T) {
			t.Parallel()
			r := run(t, c.want, options(t, source(t, c.name, c.text), onlyTiny))
			if r.Problem != c.problem || (c.want == result.Error) != strings.Contains(fmt.Sprint(r.Err), "--problem") {
				t.Errorf("problem %q, error %q", r.Problem, r.Err)
			}
		})
	}
}
