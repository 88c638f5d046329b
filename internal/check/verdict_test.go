package check_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/internal/check"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/testenv"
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
			if c.want == result.TimeLimit || c.want == result.OutputLimit || c.want == result.MemoryLimit {
				testenv.Long(t)
			}
			t.Parallel()
			r := run(t, c.want, options(t, solution(t, "fireball.py", onPair(c.statement)...), onlyTiny, quickly, func(o *check.Options) { o.Build.MemoryLimit = 64 << 20 }))
			if got := r.Counterexample; got.Summary.En != "N=4, M=2, K=1" || !strings.Contains(got.Stderr, c.stderr) {
				t.Errorf("got %+v", got)
			}
		})
	}
}

func TestWrongAnswerBehindDebugLines(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	file := solution(t, "fireball.py", "        balls = after\n", "        balls = after\n        print(*balls)\n", "if mass > 0:", "if mass >= 0:")
	r := run(t, result.WrongAnswer, options(t, file))
	wantNote(t, r, "extra-output")
	if len(named(r)) != 1 || named(r)[0] != "zero-mass-kept" {
		t.Errorf("named %v", named(r))
	}
}

func TestUnstableIsNotShrunk(t *testing.T) {
	t.Parallel()
	r := run(t, result.Unstable, options(t, solution(t, "fireball.py", onPair("answer += random.randrange(1, 10**9)")...), onlyTiny, quickly))
	if c := r.Counterexample; c.ShrinkRuns != 0 || c.Got == c.OtherGot || r.Diagnosis != nil {
		t.Errorf("got %+v", c)
	}
}

func TestOutOfBoundsNeedsTheSanitizer(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	file := solution(t, "fireball.cpp", "b.r--, b.c--;", "b.r--, b.c--; volatile int next = DR[b.d + 1]; (void)next;")
	run(t, result.Pass, options(t, file, onlyTiny))
	r := run(t, result.RuntimeError, options(t, file, onlyTiny, func(o *check.Options) { o.Build.Sanitize = true }))
	if c := r.Counterexample; !strings.HasSuffix(c.Input, " 7\n") || !strings.Contains(c.Stderr, "Main.cpp") {
		t.Errorf("got %+v", c)
	}
}

func TestShrinkingKeepsTheOrigin(t *testing.T) {
	for _, c := range []struct {
		reason, many, few string
		want              result.Verdict
		shows             string
	}{
		{"another exception", "[][0]", "1 // 0", result.RuntimeError, "IndexError"},
		{"the same exception on another line", "[][0]", "[1][1]", result.RuntimeError, "[][0]"},
		{"a matter of format", "answer += 1", "answer = 'answer:' + str(answer)", result.WrongAnswer, ""},
	} {
		t.Run(c.reason, func(t *testing.T) {
			t.Parallel()
			file := solution(t, "fireball.py", "    print(answer)\n", "    if count >= 3:\n        "+c.many+"\n    else:\n        "+c.few+"\n    print(answer)\n")
			got := run(t, c.want, options(t, file, quickly, withInput(t, "6 4 3\n1 1 9 1 1\n2 2 8 1 1\n3 3 7 1 1\n4 4 6 1 1\n"))).Counterexample
			if got.Summary.En != "N=4, M=3, K=1" || !strings.Contains(got.Stderr, c.shows) {
				t.Errorf("got %+v", got)
			}
		})
	}
}

func TestRareWrongAnswerIsUnstable(t *testing.T) {
	t.Parallel()
	file := solution(t, "fireball.py", "import sys\n", "import random, sys\n", "print(answer)", "print(answer + (random.random() < 0.1))")
	r := run(t, result.Unstable, options(t, file, onlyTiny, quickly, func(o *check.Options) { o.Cases = 1000 }))
	if c := r.Counterexample; c.Got == c.Expected || c.OtherGot != c.Expected {
		t.Errorf("got %+v", c)
	}
}

func TestWrongOnlyWhenWarmIsNoAccusation(t *testing.T) {
	t.Parallel()
	// A warm run has the runner's frames below its own.
	file := solution(t, "fireball.py", "    print(answer)\n", "    print(answer + (sys._getframe(1).f_back is not None))\n")
	wantNote(t, run(t, result.Pass, options(t, file, onlyTiny, quickly, func(o *check.Options) { o.Cases = 10 })), "cold-differs")
}

func TestFlakyNativeProgramHearsNothingOfWarmRuns(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	file := solution(t, "tornado.cpp", "#include <cstdio>", "#include <cstdio>\n#include <random>", `"%d\n", lost`, `"%d\n", lost + (std::random_device()() % 4 == 0)`)
	if r := run(t, result.Unstable, options(t, file, onlyTiny)); slices.Contains(codes(r), "cold-differs") {
		t.Errorf("the notes are %v", codes(r))
	}
}
