package spec_test

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sort"
	"strings"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/spec"
	"github.com/sharkfuzz/sharkfuzz/internal/testenv"
)

// A planted bug is a solution that makes one usual mistake when it is told to.
type planted struct {
	mistake, description string
	solve                func(in spec.Value, wrong bool) any
	fewest               int // values in a smallest counterexample
}

func (b planted) trial(_ context.Context, in spec.Value) (*fuzz.Finding[spec.Value], error) {
	if fmt.Sprint(b.solve(in, false)) == fmt.Sprint(b.solve(in, true)) {
		return nil, nil
	}
	return &fuzz.Finding[spec.Value]{Input: in, Kind: fuzz.WrongAnswer}, nil
}

// either returns what the wrong solution has in place of the right thing.
func either[T any](wrong bool, right, mistaken T) T {
	if wrong {
		return mistaken
	}
	return right
}

// smallBugs show on small inputs.
var smallBugs = []planted{
	{"ties: meetings sorted by their end alone", "N 1..10^5\nN lines: s 0..2^31-1, e s..2^31-1", func(in spec.Value, wrong bool) any {
		s, e, free, held := in.Ints("s"), in.Ints("e"), 0, 0
		for _, k := range order(len(s), func(a, b int) int { return cmp.Or(e[a]-e[b], either(wrong, s[a]-s[b], 0)) }) {
			if s[k] >= free {
				free, held = e[k], held+1
			}
		}
		return held
	}, 5},
	{"duplicates: a rising subsequence that may stay level", "N 1..10^6\nA[N] -10^9..10^9", func(in spec.Value, wrong bool) any {
		var ends []int
		for _, a := range in.Ints("A") {
			if k := sort.SearchInts(ends, a+either(wrong, 0, 1)); k < len(ends) {
				ends[k] = a
			} else {
				ends = append(ends, a)
			}
		}
		return len(ends)
	}, 3},
	{"negative values: a best sum that starts at 0", "n 1..10^5\na[n] -1000..1000", func(in spec.Value, wrong bool) any {
		best, here := either(wrong, -1000, 0), 0
		for _, a := range in.Ints("a") {
			here = max(here, 0) + a
			best = max(best, here)
		}
		return best
	}, 2},
	{"the highest value: a counting sort that stops short", "N 1..10^5\nN lines: x 1..10000", func(in spec.Value, wrong bool) any {
		return len(slices.DeleteFunc(in.Ints("x"), func(x int) bool { return wrong && x == 10000 }))
	}, 2},
	{"the lowest value: an absolute value in 32 bits", "N 1..10^5\nN lines: x -2^31..2^31-1", func(in spec.Value, wrong bool) any {
		x := int32(slices.Min(in.Ints("x")))
		return either(wrong, max(int(x), -int(x)), int(max(x, -x)))
	}, 2},
	{"overflow: a sum in 32 bits", "N 1..10^6, M 1..2*10^9\nh[N] 0..10^9 where sum(h) >= M", func(in spec.Value, wrong bool) any {
		total := sum(in.Ints("h"))
		return either(wrong, total, int(int32(total)))
	}, 5},
	{"one visited layer: a search that may break a wall", "N 1..1000, M 1..1000\ng[N][M] \"01\" where g[1][1] == '0', g[N][M] == '0'", breakWall, 10},
	{"three things on a cell: sharks that eat in pairs", "R 2..100, C 2..100, M 0..R*C\nM lines: r 1..R, c 1..C, s 0..1000, d 1..4, z 1..10000\nwhere distinct(r, c), distinct(z)", sharks, 18},
	{"several tests: a table that is not cleared", "T 1..10\nT times:\n  N 1..100, M 0..100\n  M lines: a 1..N, b 1..N", func(in spec.Value, wrong bool) any {
		var out strings.Builder
		known := map[int]bool{}
		for k, test := range in.Records("T") {
			if !wrong {
				clear(known)
			}
			for _, a := range test.Ints("a") {
				known[a] = true
			}
			fmt.Fprintf(&out, "#%d %d\n", k+1, len(known))
		}
		return out.String()
	}, 7},
	{"repeated edges: the last fare replaces a cheaper one", "N 2..100, M 1..10^5\nM lines: a 1..N, b 1..N, c 1..10^5 where a != b", func(in spec.Value, wrong bool) any {
		fares, b, c := map[[2]int]int{}, in.Ints("b"), in.Ints("c")
		for k, a := range in.Ints("a") {
			if old, ok := fares[[2]int{a, b[k]}]; !ok || wrong || c[k] < old {
				fares[[2]int{a, b[k]}] = c[k]
			}
		}
		return fares
	}, 8},
	{"sets joined by their members, not their roots", "n 1..10^6, m 1..10^5\nm lines: '0', a 0..n, b 0..n or '1', a 0..n, b 0..n", unionFind, 11},
	{"a search for a word that does not back up", "T[1..10^6] \"a-z\"\nP[1..10^6] \"a-z\"", func(in spec.Value, wrong bool) any {
		text, word, matched := in.Text("T"), in.Text("P"), 0
		for k := 0; k < len(text) && matched < len(word); k++ {
			if text[k] != word[matched] {
				matched = 0
			}
			if text[k] == word[matched] {
				matched++
			}
		}
		return either(wrong, strings.Contains(text, word), matched == len(word))
	}, 7},
	{"brackets that are counted, not matched", "until '.': s[1..99] \"a-z ()[]\" ~ '.'", func(in spec.Value, wrong bool) any {
		var balanced []bool
		for _, s := range in.Texts("s") {
			depth, lowest := 0, 0
			for _, c := range s {
				depth += either(c == '(', 0, 1) - either(c == ')', 0, 1)
				lowest = min(lowest, depth)
			}
			balanced = append(balanced, depth == 0 && (wrong || lowest == 0))
		}
		return balanced
	}, 3},
	{"a greedy knapsack", "N 1..100, K 1..10^5\nN lines: W 1..10^5, V 0..1000", knapsack, 6},
	{"a tree whose edges are taken to point downwards", "N 2..10^5\nN-1 lines: a 1..N, b 1..N\nwhere connected(N, a, b)", func(in spec.Value, wrong bool) any {
		b := in.Ints("b")
		return wrong && len(slices.Compact(slices.Sorted(slices.Values(b)))) < len(b)
	}, 5},
	{"cents that are cut off, not rounded", "n 1..5000\nn lines: c 1..5000, p 0.01..100.00", func(in spec.Value, wrong bool) any {
		total := 0
		for _, p := range in.Floats("p") {
			total += int(float64(p*100) + either(wrong, 0.5, 0))
		}
		return total
	}, 3},
}

// slack is how many more values some seeds may leave. These bugs have counterexamples that no
// edit turns into the smallest, which only a lucky fresh draw reaches.
var slack = map[string]int{
	"one visited layer: a search that may break a wall": 4,
	"a search for a word that does not back up":         3,
}

// largeBugs need many values.
var largeBugs = []planted{
	{"an unstable sort", "N 1..10^5\nN lines: age 1..200, id 1..10^5", func(in spec.Value, wrong bool) any {
		age := in.Ints("age")
		rank := order(len(age), func(a, b int) int { return a - b })
		either(wrong, slices.SortStableFunc[[]int], slices.SortFunc[[]int])(rank, func(a, b int) int { return age[a] - age[b] })
		id, hash := in.Ints("id"), 0
		for _, k := range rank {
			hash = hash*1_000_003 + id[k]
		}
		return hash
	}, 1 + 2*13},
	{"an array one short of 1,000", "N 1..1000, K 1..10^9\nA[N] 1..1000", func(in spec.Value, wrong bool) any {
		return wrong && in.Int("N") == 1000
	}, 2 + 1000},
	{"an array one short of 100,000", "N 1..10^5, M 1..10^5\nA[N] 1..1000\nM lines: a 1..N, b a..N", func(in spec.Value, wrong bool) any {
		return wrong && in.Int("N") == 100_000
	}, 2 + 100_000 + 2},
	{"a table of queries one short", "N 1..10^5, M 1..10^4\nA[N] 1..1000\nM lines: a 1..N, b a..N", func(in spec.Value, wrong bool) any {
		return wrong && in.Int("M") == 10_000
	}, 2 + 1 + 2*10_000},
	{"recursion too deep for a path", "N 2..10^5\nN-1 lines: a 1..N, b 1..N\nwhere connected(N, a, b)", func(in spec.Value, wrong bool) any {
		return wrong && depth(in.Int("N"), in.Ints("a"), in.Ints("b")) >= 1000
	}, 1 + 2*1000},
	{"an infinity that a long route passes", "V 1..20000, E 1..300000\nE lines: u 1..V, v 1..V where u != v", func(in spec.Value, wrong bool) any {
		return wrong && depth(in.Int("V"), in.Ints("u"), in.Ints("v")) >= 100
	}, 2 + 2*100},
	{"a sum that only many values overflow", "N 1..10^5\nA[N] 1..10^6", func(in spec.Value, wrong bool) any {
		total := sum(in.Ints("A"))
		return either(wrong, total, int(int32(total)))
	}, 1 + 2148},
	{"a sum over a range that overflows", "N 1..10^5, M 1..10^5\nA[N] 1..10^6\nM lines: a 1..N, b a..N", func(in spec.Value, wrong bool) any {
		sums, b := []int{0}, in.Ints("b")
		for k, x := range in.Ints("A") {
			sums = append(sums, sums[k]+x)
		}
		for k, a := range in.Ints("a") {
			if wrong && sums[b[k]]-sums[a-1] >= 1<<31 {
				return true
			}
		}
		return false
	}, 2 + 2148 + 2},
}

func sum(values []int) (total int) {
	for _, v := range values {
		total += v
	}
	return total
}

func order(n int, compare func(a, b int) int) []int {
	indexes := make([]int, n)
	for k := range indexes {
		indexes[k] = k
	}
	slices.SortStableFunc(indexes, compare)
	return indexes
}

// depth returns how many edges the furthest vertex is from vertex 1.
func depth(n int, a, b []int) (deepest int) {
	next := make([][]int, n+1)
	for k := range a {
		next[a[k]], next[b[k]] = append(next[a[k]], b[k]), append(next[b[k]], a[k])
	}
	level := make([]int, n+1)
	level[1] = 1
	for queue := []int{1}; len(queue) > 0; queue = queue[1:] {
		for _, y := range next[queue[0]] {
			if level[y] == 0 {
				level[y], deepest, queue = level[queue[0]]+1, level[queue[0]], append(queue, y)
			}
		}
	}
	return deepest
}

func breakWall(in spec.Value, wrong bool) any {
	type step struct{ r, c, broken, length int }
	g := in.Grid("g")
	n, m := len(g), len(g[0])
	visited := make([]bool, 2*n*m)
	visited[0] = true
	for queue := []step{{0, 0, 0, 1}}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		if at.r == n-1 && at.c == m-1 {
			return at.length
		}
		for _, d := range [][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
			r, c := at.r+d[0], at.c+d[1]
			if r < 0 || r >= n || c < 0 || c >= m || at.broken+g[r][c]-'0' > 1 {
				continue
			}
			broken := at.broken + g[r][c] - '0'
			if key := 2*(r*m+c) + either(wrong, broken, 0); !visited[key] {
				visited[key], queue = true, append(queue, step{r, c, broken, at.length + 1})
			}
		}
	}
	return -1
}

// sharks moves each shark once, and adds up those that are left. The wrong solution lets
// each meet only the first on its cell.
func sharks(in spec.Value, wrong bool) any {
	size := [2]int{in.Int("R"), in.Int("C")}
	r, c, s, d, z := in.Ints("r"), in.Ints("c"), in.Ints("s"), in.Ints("d"), in.Ints("z")
	first, left := map[[2]int]int{}, map[[2]int]int{}
	for k := range r {
		at, axis := [2]int{r[k] - 1, c[k] - 1}, (d[k]-1)/2
		period := 2 * (size[axis] - 1)
		x := ((at[axis]+[]int{-1, 1, 1, -1}[d[k]-1]*s[k])%period + period) % period
		at[axis] = min(x, period-x)
		if first[at] == 0 {
			first[at] = z[k]
		}
		if z[k] >= either(wrong, left[at], first[at]) {
			left[at] = z[k]
		}
	}
	total := 0
	for _, z := range left {
		total += z
	}
	return total
}

func unionFind(in spec.Value, wrong bool) any {
	parent := map[int]int{}
	find := func(x int) int {
		for up, ok := parent[x]; ok; up, ok = parent[x] {
			if further, ok := parent[up]; ok && !wrong {
				parent[x] = further
			}
			x = up
		}
		return x
	}
	var answers []bool
	for _, query := range in.Records("m") {
		if a, b := query.Int("a"), query.Int("b"); query.Alternative() == 1 {
			answers = append(answers, find(a) == find(b))
		} else if find(a) != find(b) {
			parent[either(wrong, find(a), a)] = find(b)
		}
	}
	return answers
}

func knapsack(in spec.Value, wrong bool) any {
	w, v, room, total := in.Ints("W"), in.Ints("V"), in.Int("K"), 0
	if wrong {
		for _, k := range order(len(w), func(a, b int) int { return v[b]*w[a] - v[a]*w[b] }) {
			if w[k] <= room {
				room, total = room-w[k], total+v[k]
			}
		}
		return total
	}
	best := make([]int, room+1)
	for k := range w {
		for used := room; used >= w[k]; used-- {
			best[used] = max(best[used], best[used-w[k]]+v[k])
		}
	}
	return best[room]
}

// hunt finds and shrinks a bug, within the runs that check allows. Unless large is set it
// passes over large cases, so that the test is quick.
func (b planted) hunt(t *testing.T, seed int64, mostCases int, large bool) (cases int, shrunk fuzz.Shrunk[spec.Value]) {
	t.Helper()
	p := spec.Problem[struct{}](spec.MustParse(b.description))
	stream, _ := p.Stream(seed, "")
	for n := range mostCases {
		if stream.Level(n) >= fuzz.Large && !large {
			continue
		}
		if found, _ := b.trial(t.Context(), stream.Case(n).Input); found != nil {
			shrunk, _ = p.Shrink(t.Context(), found, b.trial, fuzz.ShrinkOptions{Seed: seed, MaxRuns: 2400})
			t.Logf("seed %d: case %d has %d values, and %d runs leave %d: %.80q", seed, n, p.Cost(found.Input), shrunk.Runs, p.Cost(shrunk.Finding.Input), shrunk.Finding.Input)
			if got := int(p.Cost(shrunk.Finding.Input)); got < b.fewest || got > b.fewest+slack[b.mistake] || shrunk.CutShort {
				t.Errorf("seed %d: %d runs leave %d values, not %d: %.200q", seed, shrunk.Runs, got, b.fewest, shrunk.Finding.Input)
			}
			return n + 1, shrunk
		}
	}
	t.Fatalf("seed %d: not found in %d cases", seed, mostCases)
	return 0, shrunk
}

func median(values []int) int { return slices.Sorted(slices.Values(values))[len(values)/2] }

func TestSmallBugsAreFoundAndShrunkToTheFewestValues(t *testing.T) {
	var allCases, allRuns []int
	for _, b := range smallBugs {
		t.Run(b.mistake, func(t *testing.T) {
			var cases, runs, sizes []int
			for seed := range either[int64](testenv.LongTests(), 5, 30) {
				n, shrunk := b.hunt(t, seed, 1000, false)
				cases, runs, sizes = append(cases, n), append(runs, shrunk.Runs), append(sizes, len(spec.Tokens(shrunk.Finding.Input)))
			}
			if median(sizes) != b.fewest {
				t.Errorf("most seeds leave more than %d values: %v", b.fewest, sizes)
			}
			t.Logf("median: %d cases, %d runs", median(cases), median(runs))
			allCases, allRuns = append(allCases, cases...), append(allRuns, runs...)
		})
	}
	t.Logf("median of all: %d cases, %d runs", median(allCases), median(allRuns))
	if median(allRuns) > 100 {
		t.Error("shrinking takes a median of more than 100 runs")
	}
}

// These must show in the opening cases, which even a slow program gets through.
func TestLargeBugsAreFoundAndShrunkToTheFewestValues(t *testing.T) {
	for _, b := range largeBugs {
		t.Run(b.mistake, func(t *testing.T) {
			if b.fewest > 10_000 {
				testenv.Long(t)
			}
			for seed := range either[int64](testenv.LongTests(), 1, 3) {
				b.hunt(t, seed, 96, true)
			}
		})
	}
}
