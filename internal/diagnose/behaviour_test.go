package diagnose_test

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"strings"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/run"
	"github.com/sharkfuzz/sharkfuzz/internal/testenv"
)

// A reportCase is a program, and the phrases that its report must have or lack.
type reportCase struct {
	reason  string
	problem *judge.Problem
	program program
	want    []string
}

// testReports leaves all but the first few cases to the long tests.
func testReports(t *testing.T, quick int, cases []reportCase) {
	for i, c := range cases {
		t.Run(c.reason, func(t *testing.T) {
			if i >= quick {
				testenv.Long(t)
			}
			t.Parallel()
			explain(t, c.problem, c.program).check(t, c.want...)
		})
	}
}

func phrases(list ...string) []string { return list }

// then changes what a program prints.
func (p program) then(change func(input, output string) string) program {
	return func(input string) string { return change(input, p(input)) }
}

func (p program) printing(format string) program {
	return p.then(func(_, output string) string { return fmt.Sprintf(format, output) })
}

func TestPlainFacts(t *testing.T) {
	testReports(t, 5, []reportCase{
		{"always 0", tornadoProblem, func(string) string { return "0" }, phrases("It always prints 0,", "no clue")},
		{"silence", tornadoProblem, func(string) string { return "" }, phrases("It printed nothing", "no clue")},
		{"the grid, which holds a 0", tornadoProblem, func(in string) string { return in + in[:1] }, phrases("It fails every input (", "no answer-format", "no clue")},
		{"the grid, and no number last", tornadoProblem, func(in string) string { return in + "." }, phrases("never has the form", "no answer-format", "no clue")},
		{"a crash on any fireball", fireballProblem, fireballWith().then(func(in, out string) string {
			return []string{out}[min(strings.Count(in, "\n")-1, 1)]
		}), phrases("It crashes on every input with a fireball", "no clue")},
		{"one too many", tornadoProblem, tornadoWith(nil).then(func(_, out string) string { return fmt.Sprint(numbers(out)() + 1) }), phrases("off by exactly +1", "no single-pile")},
		{"debug lines behind a crash", fireballProblem, fireballWith("negative row").printing("debug 7\n%s"), phrases(`such as "debug 7"`)},
	})
}

func TestHabits(t *testing.T) {
	exit := func(status int, stderr string) program {
		return fireballWith().then(func(_, out string) string {
			panic(run.Result{Status: run.Crashed, Exit: fmt.Sprint("exit status ", status), Stdout: []byte(out), Stderr: []byte(stderr)})
		})
	}
	testReports(t, 6, []reportCase{
		{"a label", fireballProblem, fireballWith().printing("답:%s"), phrases("answer-format:", "no clue")},
		{"a fraction", fireballProblem, fireballWith().printing("%s.0"), phrases("answer-format:", "no clue")},
		{"a later line", fireballProblem, fireballWith().printing("%s\ntime: 0.01"), phrases("answer-format:", "no clue")},
		{"a status", fireballProblem, exit(2, ""), phrases("exit-status:")},
		{"PyPy", fireballProblem, exit(1, "ModuleNotFoundError: No module named 'pypyjit'"), phrases("needs-pypy:")},
		{"CRLF", fireballProblem, func(in string) string {
			return fireballWith()(in[:strings.LastIndex(in, "\r\n")+1])
		}, phrases("needs-crlf:", "no clue")},
	})
}

func TestMisreadings(t *testing.T) {
	testReports(t, 2, []reportCase{
		{"s before m", fireballProblem, fireballWith("s before m"), phrases("each line “row column mass speed direction” in the order “row column speed mass direction”", "no clue")},
		{"c before r", fireballProblem, fireballWith("c before r"), phrases("in the order “column row mass", "no clue")},
		{"m last", fireballProblem, fireballWith("s d m"), phrases("in the order “row column speed direction mass”")},
		{"K before M", fireballProblem, fireballWith("K before M"), phrases("the first line “N M K” in the order “N K M”")},
		{"cells from 0", fireballProblem, fireballWith("cells from 0"), phrases("as if row, column counted from 0")},
		{"a turn short", fireballProblem, fireballWith("one turn short"), phrases("as if K, in the first line “N M K”, were 1 less")},
		{"a count of tests", tornadoProblem, func(in string) string {
			_, rest, _ := strings.Cut(in, "\n")
			return tornadoWith(nil)(rest[:len(rest)*strings.Count(in[:2], "1\n")])
		}, phrases("reads-test-count:")},
		{"a transposed grid", tornadoProblem, tornadoWith(nil, "transposed"), phrases("transposed:", "no clue")},
		{"a wrong direction is no misreading", fireballProblem, fireballWith("direction 5"), phrases("no as if", "clue direction-5:")},
	})
}

func TestKnownFaults(t *testing.T) {
	testReports(t, 3, []reportCase{
		{"exactly one", fireballProblem, fireballWith("parity sum"), phrases("fault parity-sum:", "no clue", "no near")},
		{"behind debug lines", fireballProblem, fireballWith("mass 0 stays").printing("1 2 3\n%s"), phrases("fault zero-mass-kept:")},
		{"in some situations only", fireballProblem, fireballWith("stale list, right answer"), phrases("near stale-list:", "no fault stale-list:")},
		{"with a second mistake", fireballProblem, fireballWith("row N", "column N", "mass capped"), phrases("no fault last-line:", "near last-line:")},
		{"two at once", fireballProblem, fireballWith("sets swapped", "mass 0 stays"), phrases("no fault split-swapped:", "no fault zero-mass-kept:")},
		{"two at once in tornado", tornadoProblem, tornadoWith(nil, "rounded", "alpha not counted"), phrases("no fault round-share:", "no fault alpha-uncounted:")},
	})
}

func TestClues(t *testing.T) {
	testReports(t, 2, []reportCase{
		{"parity-sum, for three only", fireballProblem, fireballWith("parity sum of three"), phrases("clue three-meet: It failed only when three", "no fault parity-sum:")},
		{"speed-mod, by twice N", fireballProblem, fireballWith("speed mod 2N"), phrases("clue speed-two-laps:", "no fault speed-mod:")},
		{"last-line, for the row only", fireballProblem, fireballWith("row N"), phrases("clue merge-last-row:", "no fault last-line:")},
		{"all odd is mixed", fireballProblem, fireballWith("all odd is mixed"), phrases("clue all-odd:")},
		// Its failures have many fireballs, so nearly all have a wrap or a direction that means nothing.
		{"sums not reset", fireballProblem, fireballWith("sums not reset"), phrases("clue several-merges:", "no wraps", "no direction")},
		{"a mirrored column", fireballProblem, fireballWith("mirrored column"), phrases("clue wrap-left:")},
		{"only pairs merge", fireballProblem, fireballWith("only pairs merge"), phrases("clue three-meet:")},
		{"a rounded mass", fireballProblem, fireballWith("mass rounded"), phrases("clue mass-rounded:")},
		{"a rounded speed", fireballProblem, fireballWith("speed rounded"), phrases("clue speed-rounded:")},
		{"a grid one short", fireballProblem, fireballWith("array of 50"), phrases("clue max-n:")},
		{"a list that is outgrown", fireballProblem, fireballWith("array of N² balls"), phrases("clue over-grid:")},
		{"one edge not counted", tornadoProblem, tornadoWith(nil, "right edge not counted"), phrases("right of column N")},
		{"a crash", fireballProblem, fireballWith("negative row"), phrases("clue wrap-top: It crashed in this way only when")},
		// This program fails at random, so any clue would be false.
		{"no rule at all", fireballProblem, fireballWith().then(spoilOneIn(3)), phrases("no clue", "no as if", "no near")},
		{"no rule at all in tornado", tornadoProblem, tornadoWith(nil).then(spoilOneIn(3)), phrases("no clue", "no as if", "no near")},
	})
}

// spoilOneIn changes some answers that are not 0, by a hash of the input.
func spoilOneIn(n uint32) func(input, output string) string {
	return func(input, output string) string {
		if sum := sha256.Sum256([]byte(input)); output != "0" && binary.BigEndian.Uint32(sum[:])%n == 0 {
			return output + "1"
		}
		return output
	}
}

func TestSharesOfATornado(t *testing.T) {
	const up, right = 3, 2
	testReports(t, 1, []reportCase{
		{"one percentage", tornadoProblem, tornadoWith(func(t *table) { t[up][3].percent = 8 }), phrases("heading up, the 7% share for (0,1) were 8%", "no clue")},
		{"one place", tornadoProblem, tornadoWith(func(t *table) { t[right][0].r = 1 }), phrases("heading right, the 5% share for (0,2) landed on")},
		{"a heading's whole pattern", tornadoProblem, tornadoWith(func(t *table) { t[up] = t[1] }), phrases("heading up, it used the pattern for heading down")},
		{"no table fits", tornadoProblem, tornadoWith(nil, "from what is left"), phrases("single-pile:", "no share-table")},
		{"one step short", tornadoProblem, tornadoWith(nil, "one step short"), phrases("with a single grain", "no fault last-leg:", "no share-table")},
		{"rounding belongs to no share", tornadoProblem, tornadoWith(nil, "rounded", "cells capped"), phrases("no follow that share", "no share-table")},
	})
}

func TestOneSeedGivesOneReport(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	first, second := explain(t, fireballProblem, fireballWith("counts not reset")), explain(t, fireballProblem, fireballWith("counts not reset"))
	if len(first.Clues) == 0 || first.String() != second.String() {
		t.Errorf("first:\n%s\nthen:\n%s", first, second)
	}
}

func TestCrashLineComesFromTheSanitizers(t *testing.T) {
	t.Parallel()
	s := subject{problem: meetings, program: func(string) string { panic("index") }, source: "int main() {\n  a[r]++;\n}\n"}
	if c := s.explain(t, 1).Counterexample.Crash; *c != (result.Crash{Kind: "SIGSEGV", File: "Main.cpp"}) {
		t.Errorf("without sanitizers: %+v", c)
	}
	s.sanitized = &run.Result{Exit: "exit status 1", Stderr: []byte("dir/Main.cpp:2:4: runtime error: index 5 out of bounds")}
	s.explain(t, 1).check(t, "crash index-out-of-bounds: Main.cpp:2: a[r]++;")
}
