package spec_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/spec"
)

// These fail only while three or more numbers keep a relation, so no one of them can fall far alone.
func TestRelatedValuesFallTogether(t *testing.T) {
	for _, c := range []struct {
		reason, description, start string
		solve                      func(in spec.Value, wrong bool) any
	}{
		{"two weights just overfill a knapsack", "N 1..100, K 1..10^5\nN lines: W 1..10^5, V 0..1000", "2 81407\n54272 601\n27136 301\n", knapsack},
		{"a flat triangle", "a 1..10^9, b 1..10^9, c 1..10^9", "371293711 250031177 621324888\n", func(in spec.Value, wrong bool) any {
			sides := []int{in.Int("a"), in.Int("b"), in.Int("c")}
			slices.Sort(sides)
			return sides[0]+sides[1] >= sides[2]+either(wrong, 1, 0)
		}},
		{"a snail that reaches the top exactly", "V 2..10^9, A 2..V, B 1..A-1", "700001 300003 100004\n", func(in spec.Value, wrong bool) any {
			left, step := in.Int("V")-in.Int("A"), in.Int("A")-in.Int("B")
			return (left + step - either(wrong && left > 0, 1, 0)) / step
		}},
		{"coins that greed cannot use", "N 1..10, K 1..10^8\nc[N] 1..10^6 where distinct(c)", "2 731642\n365821 487763\n", func(in spec.Value, wrong bool) any {
			coins, left := in.Ints("c"), in.Int("K")
			slices.Sort(coins)
			if !wrong && slices.ContainsFunc(coins, func(c int) bool { return left%c == 0 }) {
				return true
			}
			for _, c := range slices.Backward(coins) {
				left %= c
			}
			return left == 0
		}},
	} {
		t.Run(c.reason, func(t *testing.T) {
			p, bug := spec.Problem[struct{}](spec.MustParse(c.description)), planted{solve: c.solve}
			in, err := p.Read(strings.NewReader(c.start), nil)
			if err != nil {
				t.Fatal(err)
			}
			start, _ := bug.trial(t.Context(), in)
			if start == nil {
				t.Fatal("the start does not fail")
			}
			var runs, largest []int
			for seed := range int64(9) {
				shrunk, _ := p.Shrink(t.Context(), start, bug.trial, fuzz.ShrinkOptions{Seed: seed, MaxRuns: 2400})
				text, most := shrunk.Finding.Input.String(), 0
				for _, token := range spec.Tokens(shrunk.Finding.Input) {
					value, _ := strconv.Atoi(text[token.Start:token.End])
					most = max(most, value)
				}
				runs, largest = append(runs, shrunk.Runs), append(largest, most)
			}
			if slices.Max(largest) > 12 || median(runs) > 250 {
				t.Errorf("the largest values left are %v, after %v runs", largest, runs)
			}
		})
	}
}

// On these seeds the first failure is a long list of weights, none of which can be deleted alone.
func TestALongListOfRelatedValuesIsLeftForATinyInput(t *testing.T) {
	bug := planted{description: "N 1..100, K 1..10^5\nN lines: W 1..10^5, V 0..1000", solve: knapsack, fewest: 6}
	for _, seed := range []int64{168472, 168719} {
		if _, shrunk := bug.hunt(t, seed, 200, false); shrunk.Runs > 500 {
			t.Errorf("seed %d takes %d runs", seed, shrunk.Runs)
		}
	}
}
