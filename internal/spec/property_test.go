package spec_test

import (
	"context"
	"hash/fnv"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/leanovate/gopter"
	"github.com/leanovate/gopter/gen"
	"github.com/leanovate/gopter/prop"
	"github.com/rogpeppe/go-internal/txtar"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/spec"
	"github.com/sharkfuzz/sharkfuzz/internal/testenv"
)

type problem = fuzz.Problem[spec.Value, struct{}]

// shapes has one description for each part of the language.
var shapes = map[string]string{
	"fireball":           "N 4..50, M 0..N*N, K 1..1000\nM lines: r 1..N, c 1..N, m 1..1000, s 1..1000, d 0..7\nwhere distinct(r, c)",
	"one nine":           "N 2..20\ng[N][N] 0..6|9 where count(g, 9) == 1",
	"characters":         "H 1..50, W 1..50\ng[H][W] \".#\" where g[1][1] == '.'",
	"permutation":        "N 2..200\np[N] 1..N where distinct(p)",
	"tree":               "n 2..10^5\nn-1 lines: a 1..n, b 1..n, w 1..1000\nwhere connected(n, a, b)",
	"queries":            "N 1..500, Q 1..100\nQ lines: '1', p 1..N or '2', x 1..10^9 or '3'",
	"tests":              "T 1..200\nT times:\n  S[1..100] \"01?\"\n  U[len(S)] \"01\"",
	"sentinel":           "until '0': s[1..1000] \"0-9\" where s[1] != '0'",
	"glued":              "36 lines: c \"A-F\" ~ r 1..6",
	"tornado":            "N 3..499 where N%2 == 1\ng[N][N] 0..1000 where g[(N+1)/2][(N+1)/2] == 0",
	"firestorm":          "N 2..6, Q 1..1000\nA[2^N][2^N] 0..100\nL[Q] 0..N",
	"decimals":           "n 1..100\nn lines: x -9.99..9.99, y x..10 where y - x <= 2.5",
	"words":              "N 1..10000\nN lines: 'push', x 1..100000 or op 'pop'|'size'|'top'",
	"until eof":          "until eof: a 1..9, b a..9",
	"simple graph":       "n 2..1000, m 1..10^4\nm lines: a 1..n, b 1..n\nwhere simple(a, b), connected(n, a, b)",
	"dag":                "n 1..32000, m 1..10^5\nm lines: a 1..n, b 1..n\nwhere acyclic(a, b)",
	"sum of sizes":       "T 1..1000\nT times:\n  n 1..10^5\n  a[n] -10^9..10^9 where sorted(a)\nwhere sum(n) <= 10^5",
	"triangle":           "n 1..500\nn lines: row[i] 0..9999",
	"symmetric":          "N 2..100\ng[N][N] 0..9 where g[i][j] == g[j][i], g[i][i] == 0",
	"rising":             "N 1..1000\na[N] 1..2000 where a[i] < a[i+1]",
	"primes":             "p 2..10^9, q 2..10^18 where prime(p), prime(q), p != q",
	"dictionary":         "N 1..1000\nN lines: w[1..20] \"a-z\"\nwhere distinct(w), sorted(w)",
	"sentence":           "s[1..100] \"a-zA-Z \" where s[1] != ' '",
	"counted rows":       "N 1..100\nN lines: k 0..5, a[k] 1..N, '-1' where distinct(a)",
	"area":               "N 1..10^5, M 1..10^5 where N*M <= 10^5\ng[N][M] \"SE.#\" where count(g, 'S') == 1, count(g, 'E') == 1",
	"all 64 bits":        "n 1..10\na[n] -2^63..2^63-1",
	"beyond limit":       "N 1..10^9\na[N] 0..1",
	"balanced":           "n 1..50\ns[2*n] \"()\" where count(s, '(') == count(s, ')')",
	"fixed sum":          "9 lines: h 1..99\nwhere distinct(h), sum(h) == 140",
	"ranges":             "N 1..10^5, Q 1..10^5\nQ lines: '1', l 1..N, r 1..N or '2', l 1..N, r 1..N or '3', k 1..N where l <= r",
	"strict pairs":       "N 1..50, M 1..50\nM lines: a 1..N, b a+1..N",
	"whole strings":      "N 1..50\nN lines: s[1..3] \"a-c\", t[1..3] \"a-c\" where s != t, s != 'abc'",
	"worked-out lengths": "n 1..9, d -9..9\na[n] 0..3\nb[sum(a)] 0..1\nc[count(a, 0) + abs(d)%3] 0..max(a)\nmin(n, 3) lines: x 1..9",
	"sum of areas":       "T 1..50\nT times:\n  N 1..9, M 1..9\n  g[N][M] 0..9\nwhere sum(N*M) <= 30",
	"mazes":              "until '0 0':\n  w 1..50, h 1..50\n  g[h][w] 0|1",
	"number":             "s[1..18] \"0-9\" where s[1] != '0', num(s)%3 == 0",
}

// descriptions returns, by name, the shapes, the shipped descriptions and those of other statements.
func descriptions(t *testing.T) map[string]string {
	all := maps.Clone(shapes)
	for _, number := range spec.ShippedNumbers() {
		s, _ := spec.Shipped(number)
		all[number] = s.String()
	}
	statements, err := txtar.ParseFile("testdata/statements.txtar")
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range statements.Files {
		all[file.Name] = string(file.Data)
	}
	return all
}

func eachDescription(t *testing.T, test func(t *testing.T, s *spec.Spec, p *problem)) {
	all := descriptions(t)
	for _, name := range slices.Sorted(maps.Keys(all)) {
		t.Run(name, func(t *testing.T) {
			s, err := spec.Parse(all[name])
			if err != nil {
				t.Fatal(err)
			}
			test(t, s, spec.Problem[struct{}](s))
		})
	}
}

// fault says why a value is not valid, going by its text alone.
func fault(s *spec.Spec, v spec.Value) string {
	text := v.String()
	again, err := s.Read(strings.NewReader(text), nil)
	switch {
	case v.Validate() != nil:
		return v.Validate().Error()
	case err != nil:
		return err.Error() + " in " + text[:min(len(text), 300)]
	case again.String() != text:
		return "it reads back as another input: " + text[:min(len(text), 300)]
	}
	return ""
}

// check runs a property on few seeded values, or on many in a long test.
func check(t *testing.T, few int, property gopter.Prop) {
	t.Helper()
	parameters := gopter.DefaultTestParametersWithSeed(1)
	parameters.MinSuccessfulTests = few
	if testenv.LongTests() {
		parameters.MinSuccessfulTests *= 5
	}
	if result := property.Check(parameters); !result.Passed() {
		t.Errorf("%v: %v %v %v\n%s", result.Status, result.Labels, result.Args[0].Arg, result.Error, result.ErrorStack)
	}
}

func member(p *problem, seed uint64, level fuzz.Level) spec.Value {
	return p.Families[seed%uint64(len(p.Families))].Generate(rand.New(rand.NewPCG(seed, 0)), level)
}

func TestGeneratedInputsAreValidAndSurviveEncoding(t *testing.T) {
	eachDescription(t, func(t *testing.T, s *spec.Spec, p *problem) {
		seen := map[string]bool{}
		check(t, 24, prop.ForAllNoShrink(func(seed uint64) string {
			v := member(p, seed, fuzz.Level(seed>>8%4/3))
			seen[v.String()] = true
			if p.Decode(p.Encode(v)).String() != v.String() {
				return "it decodes as another input: " + v.String()
			}
			return fault(s, v) + fault(s, p.Vary(rand.New(rand.NewPCG(seed, 1)), v))
		}, gen.UInt64()))
		if len(seen) < 12 {
			t.Errorf("only %d inputs differ", len(seen))
		}
	})
}

func TestDecodedInputsAreValid(t *testing.T) {
	// Bytes from 250 up ask for the largest sizes, which would make this test slow.
	eachDescription(t, func(t *testing.T, s *spec.Spec, p *problem) {
		check(t, 12, prop.ForAll(func(code []byte) string { return fault(s, p.Decode(code)) }, gen.SliceOf(gen.UInt8Range(0, 249))))
	})
}

// shrinkAtRandom says what is wrong with a shrinker's candidates. The subject fails on a random
// third of them, which sends the shrinker down paths that no real one would.
func shrinkAtRandom(t *testing.T, s *spec.Spec, start spec.Value, seed uint64, runs int) (wrong string) {
	trial := func(_ context.Context, v spec.Value) (*fuzz.Finding[spec.Value], error) {
		wrong += fault(s, v)
		hash := fnv.New32a()
		hash.Write([]byte(v.String()))
		if hash.Sum32()>>8%3 != 0 {
			return nil, nil
		}
		return &fuzz.Finding[spec.Value]{Input: v}, nil
	}
	options := fuzz.ShrinkOptions{Seed: int64(seed), MaxRuns: runs}
	if _, err := spec.Problem[struct{}](s).Shrink(t.Context(), &fuzz.Finding[spec.Value]{Input: start}, trial, options); err != nil {
		return err.Error()
	}
	return wrong
}

func TestEveryShrinkStepIsValid(t *testing.T) {
	eachDescription(t, func(t *testing.T, s *spec.Spec, p *problem) {
		check(t, 2, prop.ForAllNoShrink(func(seed uint64) string {
			return shrinkAtRandom(t, s, member(p, seed, fuzz.Small), seed, 60)
		}, gen.UInt64()))
	})
}
