package report

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/sharkfuzz/sharkfuzz/internal/builtin/fireball"
	"github.com/sharkfuzz/sharkfuzz/internal/builtin/tornado"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/note"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/sim/simtest"
)

// words stands for a sentence of another package, which is not under test here.
func words(text string) i18n.Message { return i18n.Text{En: "%s", Ko: "%s"}.With(text) }

func bilingual(en string) (t i18n.Text) {
	t.En = en
	return t
}

type example struct {
	name string
	result.Result
}

var errUnknown = errors.New("cannot tell which problem this program solves\n  On input for tornado: It printed 0")

// commandsFor returns the commands that the command line would.
func commandsFor(r result.Result) Commands {
	if r.Err == errUnknown {
		return Commands{Problems: "fireball, tornado", WithProblem: "sharkfuzz check other.py --problem NAME", WithAccepted: "sharkfuzz check other.py --against a.cpp"}
	}
	return Commands{Reproduce: "sharkfuzz check " + oneLine(r.File) + " --input case.in", Explain: "sharkfuzz explain " + oneLine(r.Problem) + " case.in"}
}

// examples returns a result of each verdict, and of each way of explaining one.
func examples(t *testing.T) []example {
	const (
		three = "4 3 1\n1 1 1 1 2\n2 1 1 1 1\n2 2 1 1 0\n"
		four  = "4 3 4\n1 2 7 1 0\n1 3 1 1 1\n4 1 8 1 2\n"
		grain = "3\n0 0 0\n5 0 0\n0 0 0\n"
	)
	checked := func(file, problem string, verdict result.Verdict, change func(*result.Result)) result.Result {
		r := result.Result{File: file, Problem: problem, Verdict: verdict, Seed: 1, Cases: 41, Elapsed: 1600 * time.Millisecond}
		change(&r)
		return r
	}
	failing := func(file, problem string, verdict result.Verdict, change func(*result.Result, *result.Counterexample)) result.Result {
		return checked(file, problem, verdict, func(r *result.Result) {
			r.Counterexample = &result.Counterexample{Input: "2\n1 3\n3 3\n", Summary: bilingual("N=2"), Expected: "2", Path: "case.in", ShrinkRuns: 30}
			if problem == "1931" {
				r.Validity = words("The input fits the description.")
			}
			change(r, r.Counterexample)
		})
	}
	oddGroup := result.KnownFault{Name: "odd-group", Cause: bilingual("The last of an odd group stays."), Hint: bilingual("Build a new list each turn.")}
	var events []result.EventCount
	for i := range 50 {
		events = append(events, result.EventCount{Event: result.Event{Name: fmt.Sprint("e", i), About: bilingual(fmt.Sprint("event ", i))}, Cases: i % 9})
	}

	return []example{
		{"diagnosis", failing("Main.java", "fireball", result.WrongAnswer, func(r *result.Result, c *result.Counterexample) {
			c.Input, c.Summary, c.Expected, c.Got, c.Story = three, bilingual("N=4, M=3, K=1"), "0", "1", simtest.Tell(t, fireball.New(), three, "odd-group")
			r.Diagnosis = &result.Diagnosis{Fits: []result.Fit{{KnownFault: oddGroup, Telling: 94}}, Probes: 135}
		})},
		{"clues-and-prints", failing("prints.py", "fireball", result.WrongAnswer, func(r *result.Result, c *result.Counterexample) {
			c.Input, c.Summary, c.Expected, c.Got, c.Story = four, bilingual("N=4, M=3, K=4"), "8", "0", simtest.Tell(t, fireball.New(), four, "")
			c.Stderr, c.Extra = "turn 1: 13\nturn 2: 13\nturn 3: 0\nturn 4: 0\n", "start\n"
			r.Diagnosis = &result.Diagnosis{}
			r.Clues = []result.Clue{{Sentence: words("It fails only when two cells merge at once."), Turn: 3, FailedWith: 91, With: 551, Without: 678}}
		})},
		{"near-fit", failing("near.py", "tornado", result.WrongAnswer, func(r *result.Result, c *result.Counterexample) {
			c.Input, c.Summary, c.Expected, c.Got, c.Story = grain, bilingual("N=3"), "5", "0", simtest.Tell(t, tornado.New(), grain, "")
			r.Facts = []note.Note{{Code: "too-small", Message: words("Its answer is never too large.")}}
			r.Diagnosis = &result.Diagnosis{Near: &result.NearFit{KnownFault: oddGroup, Explained: 97, Failures: 100, Sentence: words("odd-group explains 97 of 100 failures.")}}
		})},
		{"difference", failing("mine.cpp", "1931", result.WrongAnswer, func(_ *result.Result, c *result.Counterexample) {
			c.Expected, c.Got = "2\n1 3\n3 30 4\n", "2\n1 3\n3 31 4\n"
			c.Difference = &result.Difference{
				What:     words("Line 3, token 2 should be 30, but is 31."),
				Expected: result.Excerpt{First: 2, Lines: []string{"1 3", "3 30 4"}, At: 1, From: 2, To: 4},
				Got:      result.Excerpt{First: 2, Lines: []string{"1 3", "3 31 4"}, At: 1, From: 2, To: 4},
			}
		})},
		{"ends-early", failing("short.js", "1931", result.WrongAnswer, func(_ *result.Result, c *result.Counterexample) {
			c.Input = "100000\n" + strings.Repeat("123456 ", 100_000) + "\n"
			c.Summary, c.Expected, c.Got = i18n.Text{}, "2\n7\n", "2\n"
			c.Difference = &result.Difference{
				What:     words("The output ends where 7 should follow."),
				Expected: result.Excerpt{First: 1, Lines: []string{"2", "7"}, At: 1, To: 1},
				Got:      result.Excerpt{First: 1, Lines: []string{"2"}, At: 1},
			}
		})},
		{"checker", failing("any.go", "1931", result.WrongAnswer, func(_ *result.Result, c *result.Counterexample) {
			c.Got, c.Difference = "1", &result.Difference{What: words("The checker said: not the most.")}
		})},
		{"traceback", failing("main.py", "tornado", result.RuntimeError, func(r *result.Result, c *result.Counterexample) {
			c.Input, c.Summary, c.Expected, c.Story = grain, bilingual("N=3"), "5", simtest.Tell(t, tornado.New(), grain, "")
			c.Ending, c.Crash = words("It ended with exit status 1."), &result.Crash{Kind: "IndexError", File: "main.py", Line: 12, Text: "    grid[r][c] += sand"}
			c.Stderr = strings.Repeat("debug\n", 60) + "Traceback (most recent call last):\n  File \"main.py\", line 12, in <module>\n    grid[r][c] += sand\nIndexError: list index out of range\n"
			r.Facts = []note.Note{{Code: "always-crashes", Message: words("It crashes on every input with sand.")}}
		})},
		{"signal", failing("Main.cpp", "1931", result.RuntimeError, func(_ *result.Result, c *result.Counterexample) {
			c.Ending, c.Crash = words("It ended with signal SIGSEGV."), &result.Crash{Kind: "SIGSEGV"}
		})},
		{"extra-output", failing("noisy.c", "1931", result.ExtraOutput, func(_ *result.Result, c *result.Counterexample) {
			c.Got, c.Extra = "Enter N:\n2", "Enter N:"
		})},
		{"unstable", failing("flaky.cpp", "1931", result.Unstable, func(_ *result.Result, c *result.Counterexample) {
			c.Got, c.OtherGot, c.ShrinkRuns = "32767", "2", 0
		})},
		{"time-limit", failing("stuck.rs", "1931", result.TimeLimit, func(_ *result.Result, c *result.Counterexample) {
			c.Ending = words("It was still running after 2.0 s of CPU time.")
		})},
		{"memory-limit", failing("greedy.kt", "1931", result.MemoryLimit, func(_ *result.Result, c *result.Counterexample) {
			c.Ending = words("It ran out of memory.")
		})},
		{"output-limit", failing("flood.py", "1931", result.OutputLimit, func(_ *result.Result, c *result.Counterexample) {
			c.Ending, c.Got = words("It kept printing, and was stopped."), strings.Repeat("0\n", 100)
		})},
		{"compile-error", checked("broken.cpp", "", result.CompileError, func(r *result.Result) {
			r.Cases, r.Err = 0, errors.New("broken.cpp: In function 'int main()':\nbroken.cpp:3:5: error: 'x' was not declared\n    3 |     x = 1;\n      |     ^\n")
		})},
		{"error", checked("Other.kt", "", result.Error, func(r *result.Result) { r.Cases, r.Err = 0, errors.New("kotlinc is not installed") })},
		{"unknown-problem", checked("other.py", "", result.Error, func(r *result.Result) { r.Cases, r.Err = 0, errUnknown })},
		{"interrupted", checked("slow.py", "fireball", result.Pass, (*result.Result).Interrupt)},
		{"pass", checked("right.cpp", "fireball", result.Pass, func(r *result.Result) {
			r.Distinct, r.Largest = r.Cases, i18n.Text{En: "N=50, M=2500, K=1000"}
			r.Exercised, r.Notes = events, []note.Note{{Code: "reads-file", Message: words("The program reads input.txt.")}}
		})},
		{"pass-in-part", checked("right.py", "1931", result.Pass, func(r *result.Result) {
			r.Distinct, r.Largest = r.Cases, i18n.Text{En: "N=812"}
			r.Abandoned, r.Untried, r.Validity = 3, []string{"largest"}, words("The inputs fit the description.")
		})},
	}
}
