package spec_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/fuzz/spec"
	"github.com/sharkfuzz/sharkfuzz/internal/testenv"
)

func TestTinyCasesAreTinyAtEveryLevel(t *testing.T) {
	p := spec.Problem[struct{}](spec.MustParse(shapes["tree"]))
	stream, err := p.Stream(1, "tiny")
	if err != nil {
		t.Fatal(err)
	}
	for n := range 100 {
		if in := stream.Case(n).Input; in.Int("n") > 6 || slices.Max(in.Ints("w")) > 10 {
			t.Fatalf("case %d is\n%s", n, in)
		}
	}
}

// A size that only conditions or other sizes hold up must not make a small case large.
func TestSmallCasesStaySmall(t *testing.T) {
	eachDescription(t, func(t *testing.T, _ *spec.Spec, p *problem) {
		for seed := range uint64(30) {
			if in := member(p, seed, fuzz.Small); p.Cost(in) > 1000 {
				t.Errorf("seed %d gives %d values", seed, p.Cost(in))
			}
		}
	})
}

// Every limit must be reached, by each size with the others small, and through any conditions.
func TestLimitsAreReached(t *testing.T) {
	testenv.Long(t)
	for _, c := range []struct {
		shape, field string
		limit, most  int // of the field, and of the values in a case that has it
	}{
		{"fireball", "M", 2500, 12503},
		{"fireball", "K", 1000, 200},
		{"tree", "n", 100_000, 300_000},
		{"tornado", "N", 499, 250_000},
		{"permutation", "N", 200, 201},
		{"simple graph", "n", 1000, 2100},
		{"simple graph", "m", 10_000, 20_002},
		{"dag", "n", 32_000, 100},
		{"dag", "m", 100_000, 200_002},
		{"sum of sizes", "n", 100_000, 100_002},
		{"sum of sizes", "T", 1000, 20_000},
		{"area", "M", 100_000, 100_002},
		{"rising", "N", 1000, 1001},
		{"dictionary", "N", 1000, 15_000},
		{"ranges", "N", 100_000, 200},
		{"ranges", "Q", 100_000, 300_002},
	} {
		p, r := spec.Problem[struct{}](spec.MustParse(shapes[c.shape])), rand.New(rand.NewPCG(1, 1))
		reached := false
		for try := 0; try < 60 && !reached; try++ {
			in := p.Families[try%len(p.Families)].Generate(r, fuzz.Large)
			reached = slices.Max(in.Ints(c.field)) == c.limit && p.Cost(in) <= int64(c.most)
		}
		if !reached {
			t.Errorf("%s: no case of at most %d values has %s=%d", c.shape, c.most, c.field, c.limit)
		}
	}
}

func TestSummaryNamesTheSizes(t *testing.T) {
	for shape, want := range map[string]string{"fireball": "N=4, M=0, K=1", "sentinel": "values=1"} {
		p := spec.Problem[struct{}](spec.MustParse(shapes[shape]))
		if got := p.Summary(p.Decode(nil)); got != want {
			t.Errorf("%s: got %s, want %s", shape, got, want)
		}
	}
}
