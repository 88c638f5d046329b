package diagnose_test

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/diagnose"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/judge/match"
	"github.com/sharkfuzz/sharkfuzz/internal/spec"
)

// The problems of this file have no model: only a description and a right solution.

func described(description string, solve func(bugs ...string) program) *judge.Problem {
	s := spec.MustParse(description)
	p, err := spec.Problem[struct{}](s).Complete()
	if err != nil {
		panic(err)
	}
	return &judge.Problem{
		Inputs: judge.InputsOf(p, nil), Match: match.LastNumbers, Explainers: diagnose.ForDescription(s),
		Oracle: oracle(func(in judge.Input) string { return solve()(in.String()) }),
	}
}

// meetingsWith counts the most meetings that fit in one room.
func meetingsWith(bugs ...string) program {
	bug := mistakes(bugs).has
	return func(input string) string {
		next := numbers(input)
		list := make([][2]int, next())
		for i := range list {
			list[i] = [2]int{next(), next()}
			if bug("end first") {
				list[i] = [2]int{list[i][1], list[i][0]}
			}
		}
		if bug("array of 20") {
			_ = make([]int, 20)[len(list)]
		}
		if bug("crash on any") && len(list) > 0 {
			panic("index")
		}
		slices.SortStableFunc(list, func(a, b [2]int) int {
			if a[1] == b[1] && !bug("ties") {
				return a[0] - b[0]
			}
			return a[1] - b[1]
		})
		count, free := 0, 0
		for _, m := range list {
			if m[0] >= free {
				count, free = count+1, m[1]
			}
		}
		return fmt.Sprint(count)
	}
}

// bestRunWith finds the largest sum of a run of numbers.
func bestRunWith(bugs ...string) program {
	bug := mistakes(bugs).has
	return func(input string) string {
		next := numbers(input)
		best, sum := -1<<60, 0
		if bug("best from 0") {
			best = 0
		}
		for range next() {
			sum = max(sum, 0) + next()
			best = max(best, sum)
		}
		if bug("32 bits") {
			best = int(int32(best))
		}
		return fmt.Sprint(best)
	}
}

// walkWith finds the most stars on a walk down and right that starts in the first column
// and never steps on a wall, or -1.
func walkWith(bugs ...string) program {
	bug := mistakes(bugs).has
	return func(input string) string {
		next, rows := numbers(input), strings.Fields(input)[2:]
		h, w := next(), next()
		at := func(r, c int) byte { return rows[r][c] }
		switch {
		case bug("W first"):
			h, w = w, h
		case bug("transposed"):
			h, w, at = w, h, func(r, c int) byte { return rows[c][r] }
		case bug("square"):
			w = min(h, w)
		}
		best := make([]int, h)
		for c := range w {
			for r := range h {
				if r > 0 {
					best[r] = max(best[r], best[r-1])
				}
				if at(r, c) == '#' {
					best[r] = -1
				} else if at(r, c) == '*' && best[r] >= 0 {
					best[r]++
				}
			}
		}
		if bug("0 for none") {
			return fmt.Sprint(max(0, slices.Max(best)))
		}
		return fmt.Sprint(slices.Max(best))
	}
}

var (
	meetings = described("N 0..100\nN lines: s 0..1000, e s..1000", meetingsWith)
	bestRun  = described("N 1..100\na[N] -10^9..10^9", bestRunWith)
	walk     = described("H 1..20, W 1..20\ng[H][W] \".*#\"", walkWith)
)

func TestReportsFromADescription(t *testing.T) {
	testReports(t, 9, []reportCase{
		{"constant", meetings, func(string) string { return "1" }, phrases("It always prints 1,", "no clue")},
		{"a crash on any record", meetings, meetingsWith("crash on any"), phrases("crashes on every input that goes on after its first line", "no clue")},
		{"two columns", meetings, meetingsWith("end first"), phrases("“s e” in the order “e s”", "no clue")},
		{"the two sizes", walk, walkWith("W first"), phrases("“H W” in the order “W H”", "no clue")},
		{"a grid that is not square, transposed", walk, walkWith("transposed"), phrases("transposed:", "no clue")},
		{"ties", meetings, meetingsWith("ties"), phrases("when two values of e are equal", "no as if")},
		{"a size", meetings, meetingsWith("array of 20"), phrases("when N reaches 20 or more")},
		{"no positive number", bestRun, bestRunWith("best from 0"), phrases("when every value of a is negative", "it prints 0")},
		{"overflow", bestRun, bestRunWith("32 bits"), phrases("wrapped around to 32 bits")},
		{"a wide grid", walk, walkWith("square"), phrases("H < W")},
		{"one answer", walk, walkWith("0 for none"), phrases("only where the right answer is -1", "no clue")},
		{"most inputs", bestRun, bestRunWith().then(spoilOneIn(2)).then(spoilOneIn(3)), phrases("mostly-fails:", "no clue")},
		{"no rule at all", meetings, meetingsWith().then(spoilOneIn(3)), phrases("no clue", "no as if", "no only-one-answer", "no mostly-fails")},
		{"no rule at all in a grid", walk, walkWith().then(spoilOneIn(3)), phrases("no clue", "no as if", "no only-one-answer")},
	})
}

// textOnly hides the description of some inputs, which then seem to come from a generator.
type textOnly struct{ judge.Inputs }

type (
	plainInput  struct{ judge.Input }
	plainStream struct{ judge.Stream }
)

func (t textOnly) Cost(in judge.Input) judge.Cost { return judge.Cost{Work: int64(len(in.String()))} }

func (t textOnly) Stream(seed int64, family string) (judge.Stream, error) {
	stream, err := t.Inputs.Stream(seed, family)
	return plainStream{stream}, err
}

func (s plainStream) Case(ctx context.Context, n int) (judge.Input, error) {
	in, err := s.Stream.Case(ctx, n)
	return plainInput{in}, err
}

func (t textOnly) Shrink(_ context.Context, start *fuzz.Finding[judge.Input], _ fuzz.Trial[judge.Input], _ fuzz.ShrinkOptions) (fuzz.Shrunk[judge.Input], error) {
	return fuzz.Shrunk[judge.Input]{Finding: start}, nil
}

func generated(p *judge.Problem) *judge.Problem {
	return &judge.Problem{
		Inputs: textOnly{p.Inputs}, Match: p.Match, Explainers: diagnose.ForAny(),
		Oracle: oracle(func(in judge.Input) string { return p.Oracle.(oracle)(in.(plainInput).Input) }),
	}
}

func TestReportsFromAGenerator(t *testing.T) {
	testReports(t, 5, []reportCase{
		{"a crash on any record", generated(meetings), meetingsWith("crash on any"), phrases("crashes on every input that goes on")},
		{"two columns", generated(meetings), meetingsWith("end first"), phrases("each line “a b” in the order “b a”")},
		{"the two sizes", generated(walk), walkWith("W first"), phrases("the first line “a b” in the order “b a”")},
		{"a transposed grid", generated(tornadoProblem), tornadoWith(nil, "transposed"), phrases("transposed:")},
		{"a wide grid is no misreading", generated(walk), walkWith("square"), phrases("no as if")},
	})
}

func TestFailedSamplesComeFirst(t *testing.T) {
	p := *meetings
	for _, text := range []string{"1\n1 2\n", "2\n1 1\n0 1\n"} {
		p.Fixed = append(p.Fixed, judge.Fixed{Sample: true, Load: func(ctx context.Context) (judge.Input, error) {
			return p.Inputs.Read(ctx, strings.NewReader(text), nil)
		}})
	}
	if got := explain(t, &p, meetingsWith("ties")).lines()[0]; !strings.Contains(got, "samples (1 of 2)") {
		t.Errorf("the report begins %q", got)
	}
}

// evenOnly stands for a validator that wants an even number of meetings.
type evenOnly struct{ judge.Inputs }

func (e evenOnly) Read(ctx context.Context, r io.Reader, skipped func(int, string)) (judge.Input, error) {
	in, err := e.Inputs.Read(ctx, r, skipped)
	if err == nil && numbers(in.String())()%2 == 1 {
		err = &judge.SetAside{}
	}
	return in, err
}

func (e evenOnly) Stream(seed int64, family string) (judge.Stream, error) {
	stream, err := e.Inputs.Stream(seed, family)
	return evenStream{stream, e}, err
}

type evenStream struct {
	judge.Stream
	inputs evenOnly
}

func (s evenStream) Case(ctx context.Context, n int) (judge.Input, error) {
	in, _ := s.Stream.Case(ctx, n)
	return s.inputs.Read(ctx, strings.NewReader(in.String()), nil)
}

func TestCluesRestOnValidInputs(t *testing.T) {
	p := *meetings
	p.Inputs = evenOnly{p.Inputs}
	first, err := p.Inputs.Read(t.Context(), strings.NewReader("2\n1 1\n0 1\n"), nil)
	must(t, err)
	s := &subject{problem: &p, program: meetingsWith("ties").then(func(in, out string) string {
		if numbers(in)()%2 == 1 {
			t.Errorf("it was run on %q", in)
		}
		return out
	})}
	s.explainFailureOn(t, first).check(t, "clue")
}

func TestAPassingSecondRunIsNoMisreading(t *testing.T) {
	// It fails an input only the first time that it sees its numbers.
	seen := map[string]bool{}
	s := &subject{problem: meetings, program: meetingsWith().then(func(in, out string) string {
		key := strings.Join(strings.Fields(in), " ")
		if !seen[key] {
			seen[key] = true
			return out + "1"
		}
		return out
	})}
	in, err := meetings.Inputs.Read(t.Context(), strings.NewReader("1\n1 2\n"), nil)
	must(t, err)
	s.explainFailureOn(t, in).check(t, "no needs-crlf")
}

func (s *subject) explainFailureOn(t *testing.T, in judge.Input) report {
	t.Helper()
	failure, err := s.Try(t.Context(), in, in.String())
	must(t, err)
	return s.explainFailure(t, &judge.Evidence{Problem: s.problem, Seed: 1, Subject: s, Failure: failure})
}
