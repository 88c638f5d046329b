package spec_test

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/spec"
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
	for shape, want := range map[string]string{"fireball": "N=4, M=0, K=1", "sentinel": "len(s)=1"} {
		p := spec.Problem[struct{}](spec.MustParse(shapes[shape]))
		if got := p.Summary(p.Decode(nil)); got != want {
			t.Errorf("%s: got %s, want %s", shape, got, want)
		}
	}
}

func TestTheLargestInputWithinTheLimitIsGenerated(t *testing.T) {
	p := spec.Problem[struct{}](spec.MustParse("H 1..2000, W 1..2000\ng[H][W] \".#\""))
	in := p.Families[1].Generate(rand.New(rand.NewPCG(1, 1)), fuzz.Extreme)
	if in.Int("H") != 2000 || in.Int("W") != 2000 {
		t.Errorf("the largest grid is %s", p.Summary(in))
	}
}

// With max(a) worked out for each record, these would take 10^10 steps.
func TestAnAggregateInASetIsWorkedOutOnce(t *testing.T) {
	for _, line := range []string{"x 1..max(a)", "x 1..sum(a)", "x 1..10^9 where x >= min(a)"} {
		s := spec.MustParse("N 1..10^5\na[N] 1..10^4\nQ 1..10^5\nQ lines: " + line)
		in := spec.Problem[struct{}](s).Families[1].Generate(rand.New(rand.NewPCG(1, 1)), fuzz.Extreme)
		if _, err := s.Read(strings.NewReader(in.String()), nil); err != nil || in.Int("N")+in.Int("Q") != 200_000 {
			t.Errorf("%s: N=%d, Q=%d, error %v", line, in.Int("N"), in.Int("Q"), err)
		}
	}
}

func TestAnAggregateIsOfItsOwnTest(t *testing.T) {
	s := spec.MustParse("T 1..5\nT times:\n  a[2] 1..9\n  2 lines: x 1..max(a)")
	if _, err := s.Read(strings.NewReader("2\n1 2\n2\n2\n8 9\n9\n9\n"), nil); err != nil {
		t.Error(err)
	}
	if _, err := s.Read(strings.NewReader("2\n8 9\n9\n9\n1 2\n2\n9\n"), nil); err == nil {
		t.Error("9 was accepted under the maximum of the test before")
	}
}

func TestWordsThatMakeGigabytesAreRefused(t *testing.T) {
	long := strings.Repeat("x", 5000)
	if _, err := spec.Parse("N 1..10^6\nN lines: w 'a'|'" + long + "'|'b'"); err == nil || !strings.Contains(err.Error(), "shorten the words") {
		t.Errorf("got %v", err)
	}
	if _, err := spec.Parse("w 'a'|'" + long + "'\nN 1..10^6\nv[N] 1..9"); err != nil {
		t.Errorf("one long word is refused: %v", err)
	}
}

func TestDistinctRowsAreWholeStrings(t *testing.T) {
	s := spec.MustParse(`w[2][2] "a-z" where distinct(w)`)
	if _, err := s.Read(strings.NewReader("aa\nab\n"), nil); err != nil {
		t.Error(err)
	}
	if _, err := s.Read(strings.NewReader("ab\nab\n"), nil); err == nil {
		t.Error("two equal rows were accepted")
	}
}

func TestPrimeAgreesWithMathBig(t *testing.T) {
	s := spec.MustParse("p -5..10^18 where prime(p)")
	// The later starts are at the least numbers that fool some of Miller and Rabin's bases.
	for _, start := range []int64{-5, 4400, 1373653, 25326001, 3215031751, 1<<32 - 50, 4759123141} {
		for n := start; n < start+200; n++ {
			_, err := s.Read(strings.NewReader(fmt.Sprintln(n)), nil)
			if want := n > 0 && big.NewInt(n).ProbablyPrime(0); (err == nil) != want {
				t.Errorf("%d: prime is %v, and reading gives %v", n, want, err)
			}
		}
	}
}

func TestConditionsOnWhatCameBeforeAreMetAtFullSize(t *testing.T) {
	for description, values := range map[string]int64{
		`s[2..99999] "()" where count(s[1..i], '(') >= count(s[1..i], ')'), count(s, '(') == count(s, ')')`: 99_998,
		"Q 1..10^5\nQ lines: t 1 or t 2 or t 3\nwhere count(t[1..i], 1) >= count(t[1..i], 2)":               100_001,
		"N 1..10^5\na[N] -9..9 where sum(a[1..i]) >= 0":                                                     100_001,
	} {
		s := spec.MustParse(description)
		p := spec.Problem[struct{}](s)
		for _, f := range p.Families[1:either(testenv.LongTests(), 2, 5)] {
			in := f.Generate(rand.New(rand.NewPCG(1, 1)), fuzz.Extreme)
			if _, err := s.Read(strings.NewReader(in.String()), nil); err != nil || p.Cost(in) != values {
				t.Errorf("%s, %s: %d values, error %v", description, f.Name, p.Cost(in), err)
			}
		}
	}
	brackets := spec.MustParse(`s[2..6] "()" where count(s[1..i], '(') >= count(s[1..i], ')'), count(s, '(') == count(s, ')')`)
	if _, err := brackets.Read(strings.NewReader("())(\n"), nil); err == nil {
		t.Error("())( was accepted")
	}
	if all := brackets.All(1000); len(all) != 1+2+5 {
		t.Errorf("the balanced strings are %v", all)
	}
}

func TestSmallestComeInOrder(t *testing.T) {
	got := fmt.Sprintf("%q", spec.MustParse("a -9..9, b 1..10^9").Smallest(6))
	if want := `["0 1\n" "0 2\n" "1 1\n" "0 3\n" "1 2\n" "-1 1\n"]`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
