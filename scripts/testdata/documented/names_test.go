// Package documented uses each Go name that the manual shows, as a user's program would.
// scripts/compat.sh compiles it against the latest release and against the checkout.
package documented

import (
	"context"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/corpus"
	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/fuzz/fireballfuzz"
	"github.com/sharkfuzz/sharkfuzz/fuzz/fuzztest"
	"github.com/sharkfuzz/sharkfuzz/fuzz/spec"
	"github.com/sharkfuzz/sharkfuzz/fuzz/tornadofuzz"
	"github.com/sharkfuzz/sharkfuzz/naive"
	"github.com/sharkfuzz/sharkfuzz/optimized"
	"github.com/sharkfuzz/sharkfuzz/problem/fireball"
	"github.com/sharkfuzz/sharkfuzz/problem/tornado"
	"github.com/sharkfuzz/sharkfuzz/reference"
)

const description = "N 1..3\ng[N][N] 0..9\nN lines: word[2] \"ab\", x 0.0..1.0"

func read(in spec.Value) []any {
	record := in.Records("N")[0]
	return []any{in.Int("N"), in.Ints("g"), in.Grid("g"), in.Texts("word"), in.Floats("x"),
		record.Text("word"), record.Float("x"), record.Has("x"), in.String()}
}

func FuzzDiff(f *testing.F) { fuzztest.Diff(f, description, read, read) }

func FuzzSolver(f *testing.F) { fuzztest.Solver(f, fireballfuzz.Problem(), optimized.Fireball) }

func FuzzRun(f *testing.F) {
	mine := fuzz.Subject[tornado.Input, tornado.State]{Name: "mine", Solve: reference.Tornado, Steps: naive.TornadoSteps}
	fuzztest.Run(f, tornadofuzz.Problem(), fuzztest.Options[tornado.Input, tornado.State]{
		Subjects: []fuzz.Subject[tornado.Input, tornado.State]{mine}, Corpus: f.TempDir(),
	})
}

func TestEngine(t *testing.T) {
	described := spec.Problem[int](spec.MustParse("n 1..100"))
	n := func(in spec.Value) int { return in.Int("n") }
	p := &fuzz.Problem[spec.Value, int]{
		Name: "mine", Read: described.Read, Decode: described.Decode, Size: described.Size,
		Families: []fuzz.Family[spec.Value]{{Name: "any", Generate: func(r *rand.Rand, level fuzz.Level) spec.Value {
			return described.Families[1].Generate(r, level)
		}}},
		Polish: append(described.Polish, func(g fuzz.Gate[spec.Value]) { g.Try(g.Best()) }),
		Solvers: []fuzz.Subject[spec.Value, int]{
			{Name: "right", Solve: n, Trusted: true},
			{Name: "wrong", Solve: func(in spec.Value) int { return min(n(in), 6) }},
		},
	}
	trial := p.Compare(p.Solvers...)
	stream, _ := p.Stream(1, "")
	found, _, _ := fuzz.Search(t.Context(), fuzz.SearchOptions{Cases: 100}, func(ctx context.Context, n int) (*fuzz.Finding[spec.Value], error) {
		return trial(ctx, stream.Case(n).Input)
	})
	if shrunk, _ := p.Shrink(t.Context(), found, trial, fuzz.ShrinkOptions{}); n(shrunk.Finding.Input) != 7 {
		t.Errorf("shrunk to %v", shrunk.Finding.Input)
	}
}

func TestCorpus(t *testing.T) {
	if _, err := spec.Parse(fireball.Description); err != nil {
		t.Fatal(err)
	}
	in, _ := fireball.Read(strings.NewReader("4 0 1"), nil)
	dir := t.TempDir()
	if _, err := corpus.Save(dir, "fireball", corpus.Contents{Input: in.String(), Answer: "0"}); err != nil {
		t.Fatal(err)
	}
	saved, _ := corpus.Dir(dir).List("fireball")
	embedded, _ := corpus.Embedded().List("fireball")
	if len(saved) != 1 || len(embedded) == 0 {
		t.Errorf("%d cases are saved, and %d embedded", len(saved), len(embedded))
	}
}
