package fuzz_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
)

func readToy(r io.Reader, _ func(int, string)) (t toy, err error) {
	text, err := io.ReadAll(r)
	for _, word := range strings.Fields(strings.Trim(string(text), "[]")) {
		t = append(t, int(word[0]-'0'))
	}
	return t, err
}

func TestAProblemOfAFewLines(t *testing.T) {
	generate := func(r *rand.Rand, _ fuzz.Level) toy { return randomToy(r, r.IntN(9)) }
	decode := func(data []byte) (t toy) {
		for _, b := range data {
			t = append(t, int(b%10))
		}
		return t
	}
	for name, p := range map[string]*fuzz.Problem[toy, int]{
		"with a family":  {Name: "toy", Read: readToy, Families: []fuzz.Family[toy]{{Generate: generate}}},
		"with a decoder": {Name: "toy", Read: readToy, Decode: decode},
	} {
		if _, err := p.Complete(); err != nil {
			t.Fatal(err)
		}
		trial := p.Compare(right("a"), right("b"), adder("wrong", func(_, d int) int { return min(d, 7) }))
		stream, _ := p.Stream(1, "")
		found, _, _ := fuzz.Search(t.Context(), fuzz.SearchOptions{Cases: 100}, func(ctx context.Context, n int) (*fuzz.Finding[toy], error) {
			return trial(ctx, stream.Case(n).Input)
		})
		shrunk, _ := p.Shrink(t.Context(), found, trial, fuzz.ShrinkOptions{})
		f := shrunk.Finding
		if f.Input.String() != "[8]" || f.Subject != "wrong" || f.Turn != 1 || fmt.Sprint(f.States()) != "{a wrong [8] [7]}" {
			t.Errorf("%s: %v on %v, with states %v", name, f, f.Input, f.States())
		}
	}
}

func TestOneErrorListsWhatIsMissing(t *testing.T) {
	p := &fuzz.Problem[toy, int]{Solvers: []subject{right("a"), {Name: "b"}}}
	const want = "Name; Read; Families or Decode; Solvers[1].Solve or Print"
	if _, err := p.Complete(); err == nil || !strings.HasSuffix(err.Error(), want) {
		t.Errorf("got %v, want the list %s", err, want)
	}
	if _, err := p.Stream(1, ""); err == nil {
		t.Error("a stream of no families")
	}
	if _, err := p.Compare(p.Solvers...)(t.Context(), toy{1}); err == nil {
		t.Error("a subject with no answer was compared")
	}
}

func TestTextAnswers(t *testing.T) {
	printer := func(name, format string) subject {
		return subject{Name: name, Print: func(t toy) string { return fmt.Sprintf(format, t.sum(), len(t)) }}
	}
	p := &fuzz.Problem[toy, int]{Solvers: []subject{printer("spaced", "%d %d "), printer("lines", "%d\n%d")}}
	if answer, err := p.Answer(toy{3, 4}, ""); answer != "7\n2" || err != nil {
		t.Errorf("the answer is %q, %v", answer, err)
	}
	swapped := printer("swapped", "%[2]d\n%[1]d")
	f, _ := p.Compare(p.Solvers[0], p.Solvers[1], swapped)(t.Context(), toy{3, 4})
	if want := "swapped disagrees with spaced, lines: it answers 2 7, not 7 2"; fmt.Sprint(f) != want {
		t.Errorf("got %v, want %s", f, want)
	}
	swapped.Trusted = true
	if f, _ := p.Compare(p.Solvers[0], swapped)(t.Context(), toy{3, 4}); f.Subject != "spaced" {
		t.Errorf("a trusted subject lost a tie: %v", f)
	}
	if f, _ := p.Compare(p.Solvers[0], p.Solvers[1], swapped)(t.Context(), toy{3, 4}); f.Subject != "swapped" {
		t.Errorf("a trusted subject beat a majority: %v", f)
	}
}

func TestShrinkingKeepsThePlaceOfAPanic(t *testing.T) {
	p := toyProblem()
	twoBugs := subject{Name: "two bugs", Solve: func(t toy) int {
		if len(t) > 3 {
			panic("long")
		}
		return slices.Max(t[len(t):])
	}}
	trial := p.Compare(right("a"), twoBugs)
	long, _ := trial(t.Context(), toy{1, 2, 3, 4, 5, 6})
	short, _ := trial(t.Context(), toy{})
	if !strings.HasPrefix(short.Origin, "fuzz/defaults_test.go:") || long.Origin == short.Origin {
		t.Errorf("the origins are %q and %q", long.Origin, short.Origin)
	}
	if shrunk, _ := p.Shrink(t.Context(), long, trial, fuzz.ShrinkOptions{}); shrunk.Finding.Input.String() != "[0 0 0 0]" {
		t.Errorf("shrunk to %v: %v", shrunk.Finding.Input, shrunk.Finding)
	}
	p.Solvers[2] = twoBugs
	if _, err := p.Answer(toy{}, ""); err == nil || !strings.Contains(err.Error(), "two bugs panics") {
		t.Errorf("Answer: %v", err)
	}
}

func TestFirstDifference(t *testing.T) {
	p := toyProblem()
	p.Stride, p.Glance = func(toy) int { return 100 }, func(_, _ int) bool { return true }
	in := make(toy, 250)
	for _, turn := range []int{0, 1, 100, 101, 177, 250} {
		wrong := adder("wrong", func(i, d int) int {
			if i+1 == turn {
				return 1
			}
			return d
		})
		if got := p.FirstDifference(in, right("a").Steps, wrong.Steps); got != turn {
			t.Errorf("got turn %d, want %d", got, turn)
		}
	}
	longer := func(t toy) func() (int, bool) { return right("").Steps(append(t, 0)) }
	if got := p.FirstDifference(in, right("a").Steps, longer); got != 251 {
		t.Errorf("a run that goes on differs on turn %d", got)
	}
}

func TestAPromiseIsKeptEverywhere(t *testing.T) {
	p := toyProblem()
	p.Read, p.Families = readToy, p.Families[:1]
	p.Promise = func(t toy) error {
		if t.sum()%3 != 1 {
			return errors.New("broken")
		}
		return nil
	}
	p, _ = p.Complete()
	if _, err := p.Read(strings.NewReader("[1 1]"), nil); err == nil {
		t.Error("Read took an input that breaks the promise")
	}
	stream, _ := p.Stream(1, "")
	for n := range 50 {
		if in := stream.Case(n).Input; p.Validate(in) != nil {
			t.Errorf("case %d is %v", n, in)
		}
	}
	always := failsIf(func(toy) fuzz.Kind { return fuzz.WrongAnswer })
	start, _ := always(t.Context(), toy{9, 9, 4})
	if s, _ := p.Shrink(t.Context(), start, always, fuzz.ShrinkOptions{}); s.Finding.Input.String() != "[1]" {
		t.Errorf("shrunk to %v", s.Finding.Input)
	}
}
