package check_test

import (
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/internal/check"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/testenv"
)

func TestProblemIsRecognised(t *testing.T) {
	for _, c := range []struct {
		reason, name, text string
		want               result.Verdict
		problem            string
	}{
		{"the number decides", "boj_20056.py", "print(0)\n", result.WrongAnswer, "fireball"},
		{"a decomposed Korean name decides", "\u1110\u1169\u1102\u1166\u110b\u1175\u1103\u1169.py", "raise SystemExit(1)\n", result.RuntimeError, "tornado"},
		{"trying it outranks the name", "20057.py", "print(sum(int(input().split()[2]) for _ in range(int(input().split()[1]))))\n", result.WrongAnswer, "fireball"},
	} {
		t.Run(c.reason, func(t *testing.T) {
			t.Parallel()
			if r := run(t, c.want, options(t, source(t, c.name, c.text), onlyTiny, briefly)); r.Problem != c.problem {
				t.Errorf("taken for %q", r.Problem)
			}
		})
	}
}

func TestWrongSolutionsAreRecognised(t *testing.T) {
	for reason, edits := range map[string][]string{
		"a label":                 {"print(answer)", "print(f'답:{answer}')"},
		"wrong on all the probes": {"print(answer)", "print(answer + (n == 5))"},
		"it reads only CRLF":      {"import sys\n", "import io, sys\ntext = sys.stdin.buffer.read()\nassert b'\\r' in text\nsys.stdin = io.TextIOWrapper(io.BytesIO(text))\n"},
	} {
		t.Run(reason, func(t *testing.T) {
			t.Parallel()
			r := check.Run(t.Context(), options(t, solution(t, "fireball.py", edits...), briefly, func(o *check.Options) { o.Family, o.Cases = "tiny", 1 }))
			if r.Problem != "fireball" {
				t.Errorf("taken for %q: %v", r.Problem, r.Err)
			}
		})
	}
}

func TestProblemIsNeverGuessed(t *testing.T) {
	for _, c := range []struct{ reason, name, text, shows string }{
		{"it reads only one problem's input", "a.py", "n = int(input())\nprint(0)\n", `printed "0"`},
		{"it crashes on all", "a.py", "raise ValueError('boom')\n", "ValueError: boom"},
		{"it prints nothing", "a.py", "pass\n", "printed nothing"},
		{"it hangs on all", "a.py", "while True: pass\n", "still running"},
		{"it adds up a grid", "a.py", "input()\nprint(sum(map(int, open(0).read().split()[1:])))\n", "printed"},
		{"it prints every number", "a.py", "print(*range(5000))\n", "printed"},
		{"our number is inside another", "120056.py", "print(0)\n", "printed"},
		{"our name is inside a word", "training.py", "print(0)\n", "printed"},
	} {
		t.Run(c.reason, func(t *testing.T) {
			if c.shows == "still running" {
				testenv.Long(t)
			}
			t.Parallel()
			opts := options(t, source(t, c.name, c.text))
			r := run(t, result.Error, opts)
			if saved, _ := os.ReadDir(opts.Corpus); !errors.Is(r.Err, check.ErrUnknownProblem) || !strings.Contains(r.Err.Error(), c.shows) || r.Problem != "" || len(saved) > 0 {
				t.Errorf("problem %q, %d files saved: %v", r.Problem, len(saved), r.Err)
			}
		})
	}
}

func TestCompileErrorNeedsNoProblem(t *testing.T) {
	t.Parallel()
	run(t, result.CompileError, options(t, source(t, "a.py", "print(\n")))
}
