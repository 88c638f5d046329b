package fuzz_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
)

// A toy is a list of digits. The answer is their sum, and a state the sum so far.
type toy []int

func (t toy) String() string { return fmt.Sprint([]int(t)) }
func (t toy) Clone() toy     { return slices.Clone(t) }
func (t toy) Validate() error {
	if slices.ContainsFunc(t, func(d int) bool { return d < 0 || d > 9 }) {
		return errors.New("not a digit")
	}
	return nil
}

func (t toy) sum() (total int) {
	for _, d := range t {
		total += d
	}
	return total
}

type subject = fuzz.Subject[toy, int]

// adder returns a solver that adds what value makes of each digit and its place.
func adder(name string, value func(i, digit int) int) subject {
	steps := func(t toy) func() (int, bool) {
		i, total := 0, 0
		return func() (int, bool) {
			if i == len(t) {
				return 0, false
			}
			total += value(i, t[i])
			i++
			return total, true
		}
	}
	return subject{Name: name, Steps: steps, Solve: func(t toy) (total int) {
		for i, d := range t {
			total += value(i, d)
		}
		return total
	}}
}

func right(name string) subject { return adder(name, func(_, d int) int { return d }) }

func randomToy(r *rand.Rand, length int) toy {
	t := make(toy, length)
	for i := range t {
		t[i] = r.IntN(10)
	}
	return t
}

func toyProblem() *fuzz.Problem[toy, int] {
	return &fuzz.Problem[toy, int]{
		Name:    "toy",
		Cost:    func(t toy) int64 { return int64(len(t)) },
		Size:    func(t toy) fuzz.Size { return fuzz.Size{Shape: [3]int{len(t)}, Values: [4]int{t.sum()}} },
		Summary: toy.String,
		Solvers: []subject{right("a"), right("b"), right("c")},
		Turns:   func(t toy) int { return len(t) },
		Equal:   func(a, b int) bool { return a == b },
		Outline: func(want, got int) (_, _ []string) { return []string{fmt.Sprint(want)}, []string{fmt.Sprint(got)} },
		Families: []fuzz.Family[toy]{
			{Name: "short", Generate: func(r *rand.Rand, _ fuzz.Level) toy { return randomToy(r, 4) }},
			{Name: "long", Generate: func(r *rand.Rand, _ fuzz.Level) toy { return randomToy(r, 30) }},
		},
		Reshape: []fuzz.Move[toy]{func(g fuzz.Gate[toy]) {
			for size := len(g.Best()); size > 0; size /= 2 {
				for to := len(g.Best()); to >= size; to -= size {
					g.Try(slices.Concat(g.Best()[:to-size], g.Best()[to:]))
				}
			}
		}},
		Polish: []fuzz.Move[toy]{func(g fuzz.Gate[toy]) {
			for i := range g.Best() {
				for d := -1; d < g.Best()[i]; d++ { // -1 is invalid, for the gate to refuse
					t := g.Best().Clone()
					t[i] = d
					g.Try(t)
				}
			}
		}},
		Below: func(r *rand.Rand, than toy) (toy, bool) { return randomToy(r, max(0, len(than)-1)), len(than) > 0 },
		Vary:  func(r *rand.Rand, t toy) toy { return append(t.Clone(), r.IntN(10)) },
	}
}
