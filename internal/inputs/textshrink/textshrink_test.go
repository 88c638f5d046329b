package textshrink

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
)

// A reader is as strict as a testlib validator, and panics at what it refuses.
type reader struct{ lines []string }

func must(ok bool) {
	if !ok {
		panic("invalid")
	}
}

func (r *reader) line() (line string) {
	line, r.lines = r.lines[0], r.lines[1:]
	return line
}

func (r *reader) ints(n, low, high int) (values []int) {
	for token := range strings.SplitSeq(r.line(), " ") {
		v, err := strconv.Atoi(token)
		must(err == nil && low <= v && v <= high && strconv.Itoa(v) == token)
		values = append(values, v)
	}
	must(n < 0 || len(values) == n)
	return values
}

func (r *reader) word(n int, letters string) string {
	word := r.line()
	must(word != "" && (n < 0 || len(word) == n) && strings.Trim(word, letters) == "")
	return word
}

func row(n int, value func() any) string {
	var values []any
	for range n {
		values = append(values, value())
	}
	return fmt.Sprintln(values...)
}

func repeat(n int, part func(i int) string) (text string) {
	for i := range n {
		text += part(i)
	}
	return text
}

func upTo(r *rand.Rand, most int) func() any { return func() any { return 1 + r.IntN(most) } }

func hasTwins(values []int) bool {
	return len(slices.Compact(slices.Sorted(slices.Values(values)))) < len(values)
}

// readEdges reads edges that connect n vertices, and returns the most at one vertex.
func readEdges(r *reader, n, m, width int) (most int) {
	group, degree, seen := make([]int, n+1), make([]int, n+1), map[[2]int]bool{}
	for v := range group {
		group[v] = v
	}
	for range m {
		e := r.ints(width, 1, 1000)
		a, b := min(e[0], e[1]), max(e[0], e[1])
		must(a != b && b <= n && !seen[[2]int{a, b}])
		seen[[2]int{a, b}] = true
		degree[a]++
		degree[b]++
		for old, v := group[b], 1; v <= n; v++ {
			if group[v] == old {
				group[v] = group[a]
			}
		}
	}
	must(len(slices.Compact(group[1:])) == 1)
	return slices.Max(degree)
}

var shapes = []struct {
	name     string
	generate func(r *rand.Rand) string
	// fails reads an input, and says whether the bug shows on it.
	fails func(r *reader) bool
	// smallest is the result, or with "?" for any digit, its form.
	smallest string
}{
	{"a list with a tie", func(r *rand.Rand) string { return "40\n" + row(40, func() any { return 1e6 + r.IntN(60) }) },
		func(r *reader) bool { return hasTwins(r.ints(r.ints(1, 1, 99)[0], 1, 1e9)) }, "2\n1 1\n"},
	{"a sum that overflows", func(r *rand.Rand) string { return "30\n" + row(30, upTo(r, 2e9)) },
		func(r *reader) bool {
			sum := 0
			for _, v := range r.ints(r.ints(1, 1, 99)[0], 1, 2e9) {
				sum += v
			}
			return sum >= 1<<31
		}, ""},
	{"two lists of one length, and a bound", func(r *rand.Rand) string { return "20 15\n" + row(20, upTo(r, 50)) + row(19, upTo(r, 50)) },
		func(r *reader) bool {
			h := r.ints(2, 1, 99)
			must(h[1] <= h[0])
			return slices.Max(r.ints(h[0], 1, 50)) >= 40 == (slices.Max(r.ints(h[0]-1, 1, 50)) > 0)
		}, ""},
	{"a permutation", func(r *rand.Rand) string {
		order := r.Perm(30)
		return "30\n" + row(30, func() any { order = append(order[1:], order[0]); return order[0] + 1 })
	}, func(r *reader) bool {
		n := r.ints(1, 1, 99)[0]
		p := r.ints(n, 1, n)
		must(!hasTwins(p))
		return !slices.IsSorted(p)
	}, "2\n2 1\n"},
	{"a square grid with one 9", func(r *rand.Rand) string {
		return "8\n" + repeat(7, func(int) string { return row(8, upTo(r, 6)) }) + "1 2 3 9 1 1 1 1\n"
	}, func(r *reader) bool {
		n, cells := r.ints(1, 2, 20)[0], []int{}
		for range n {
			cells = append(cells, r.ints(n, 0, 9)...)
		}
		must(strings.Count(fmt.Sprint(cells), "9") == 1)
		return slices.Contains(cells, 5)
	}, "2\n? ?\n? ?\n"},
	{"a grid of letters", func(r *rand.Rand) string {
		return "7 9\n" + repeat(7, func(int) string { return repeat(9, func(int) string { return ".#"[r.IntN(2):][:1] }) + "\n" })
	}, func(r *reader) (fails bool) {
		h := r.ints(2, 1, 50)
		for range h[0] {
			fails = strings.Contains(r.word(h[1], ".#"), "#.#") || fails
		}
		return fails
	}, "1 3\n#.#\n"},
	{"a grid of digits", func(r *rand.Rand) string {
		return "6 6\n" + repeat(6, func(int) string { return fmt.Sprintf("%06b\n", r.IntN(64)) })
	}, func(r *reader) (fails bool) {
		h := r.ints(2, 2, 50)
		for range h[0] {
			fails = strings.Contains(r.word(h[1], "01"), "11") || fails
		}
		return fails
	}, "2 2\n??\n??\n"},
	{"a tree", func(r *rand.Rand) string {
		return "40\n" + repeat(39, func(i int) string { return fmt.Sprintln(1+r.IntN(i+1), i+2, 1+r.IntN(1000)) })
	}, func(r *reader) bool {
		n := r.ints(1, 2, 99)[0]
		return readEdges(r, n, n-1, 3) >= 3
	}, "4\n? ? 1\n? ? 1\n? ? 1\n"},
	{"a connected graph with values", func(r *rand.Rand) string {
		return "20 24\n" + row(20, upTo(r, 500)) + repeat(19, func(i int) string { return fmt.Sprintln(i+1, i+2) }) +
			repeat(5, func(i int) string { return fmt.Sprintln(1+2*i, 12+r.IntN(9)) })
	}, func(r *reader) bool {
		h := r.ints(2, 1, 99)
		r.ints(h[0], 1, 500)
		return readEdges(r, h[0], h[1], 2) >= 3
	}, "4 3\n1 1 1 1\n? ?\n? ?\n? ?\n"},
	{"values and queries", func(r *rand.Rand) string {
		return "12\n" + row(12, upTo(r, 99)) + "15\n" + repeat(15, func(int) string { return fmt.Sprintln(1+r.IntN(6), 6+r.IntN(7)) })
	}, func(r *reader) (fails bool) {
		n := r.ints(1, 1, 99)[0]
		r.ints(n, 1, 99)
		for range r.ints(1, 1, 99)[0] {
			q := r.ints(2, 1, n)
			must(q[0] <= q[1])
			fails = fails || q[1]-q[0] >= 2
		}
		return fails
	}, "3\n1 1 1\n1\n1 3\n"},
	{"several tests", func(r *rand.Rand) string {
		return "6\n" + repeat(6, func(int) string {
			n := 2 + r.IntN(6)
			return fmt.Sprintln(n) + repeat(n, func(int) string { return row(2, upTo(r, 9)) })
		})
	}, func(r *reader) (fails bool) {
		// The second test is wrong if the first left something behind.
		for left, t := false, r.ints(1, 1, 9)[0]; t > 0; t-- {
			fails = fails || left
			for range r.ints(1, 1, 9)[0] {
				left = hasTwins(r.ints(2, 1, 9)) || left
			}
		}
		return fails
	}, "2\n1\n1 1\n1\n1 1\n"},
	{"tests up to a sentinel, with counts on their lines", func(r *rand.Rand) string {
		return repeat(8, func(i int) string { return fmt.Sprint(3+i, " ") + row(3+i, upTo(r, 30)) }) + "0\n"
	}, func(r *reader) (fails bool) {
		for line := r.ints(-1, 0, 99); line[0] != 0 || len(line) > 1; line = r.ints(-1, 0, 99) {
			must(len(line) == line[0]+1 && slices.Min(line) > 0)
			fails = fails || hasTwins(line[1:])
		}
		return fails
	}, "2 1 1\n0\n"},
	{"two strings", func(r *rand.Rand) string {
		return repeat(2, func(i int) string { return repeat(30+i, func(int) string { return "klmn"[r.IntN(4):][:1] }) + "\n" })
	}, func(r *reader) bool {
		const letters = "abcdefghijklmnopqrstuvwxyz"
		a, b := r.word(-1, letters), r.word(-1, letters)
		return len(a) > 1 && strings.Contains(b, a[:2])
	}, ""},
	{"a negative number", func(r *rand.Rand) string { return fmt.Sprintln(-500-r.IntN(1e9), r.IntN(1e9)) },
		func(r *reader) bool { return r.ints(2, -2e9, 2e9)[0] < -127 }, "-128 0\n"},
}

func examine(text string, fails func(*reader) bool) (valid, failed bool) {
	defer func() { _ = recover() }()
	r := &reader{strings.Split(text, "\n")}
	failed = fails(r)
	return slices.Equal(r.lines, []string{""}), failed
}

func shrinkText(t *testing.T, s *Shrinker, start string, fails func(*reader) bool) fuzz.Shrunk[Input] {
	t.Helper()
	shrunk, err := s.Problem(t.Context()).Shrink(t.Context(), &fuzz.Finding[Input]{Input: Input{Text: start}}, func(_ context.Context, in Input) (*fuzz.Finding[Input], error) {
		if valid, failed := examine(in.Text, fails); !valid {
			t.Fatalf("an invalid input was tried:\n%s", in.Text)
		} else if failed {
			return &fuzz.Finding[Input]{Input: in}, nil
		}
		return nil, nil
	}, fuzz.ShrinkOptions{MaxRuns: 2400})
	if err != nil {
		t.Fatal(err)
	}
	return shrunk
}

func TestShapes(t *testing.T) {
	// Where several inputs are as small, only the tokens are counted.
	tokens := map[string]int{"a sum that overflows": 3, "two lists of one length, and a bound": 5, "two strings": 2}
	var runs, validations []int
	for _, shape := range shapes {
		for seed, tried := uint64(0), 0; tried < 5; seed++ {
			start := shape.generate(rand.New(rand.NewPCG(seed, 0)))
			if valid, failed := examine(start, shape.fails); !valid {
				t.Fatalf("%s: the start is not valid:\n%s", shape.name, start)
			} else if !failed {
				continue
			}
			tried++
			asked := 0
			shrunk := shrinkText(t, &Shrinker{Valid: func(text string) bool {
				asked++
				valid, _ := examine(text, shape.fails)
				return valid
			}}, start, shape.fails)
			got := shrunk.Finding.Input.Text
			runs, validations = append(runs, shrunk.Runs), append(validations, asked)
			reached := len(got) == len(shape.smallest)
			for i := 0; reached && i < len(got); i++ {
				reached = got[i] == shape.smallest[i] || shape.smallest[i] == '?'
			}
			if !reached && (len(strings.Fields(got)) != tokens[shape.name] || len(got) > 24) {
				t.Errorf("%s, seed %d: got, after %d runs:\n%s", shape.name, seed, shrunk.Runs, got)
			}
		}
	}
	slices.Sort(runs)
	slices.Sort(validations)
	t.Logf("median %d runs (most %d) and %d validations (most %d)", runs[len(runs)/2], slices.Max(runs), validations[len(runs)/2], slices.Max(validations))
	if runs[len(runs)/2] > 100 {
		t.Error("the median is over 100 runs")
	}
}

func TestLongInput(t *testing.T) {
	const n = 20_000
	fails := func(r *reader) (fails bool) {
		for range r.ints(1, 1, n)[0] {
			fails = r.ints(2, 0, 1e9)[1] == 77_777 || fails
		}
		return fails
	}
	var start strings.Builder
	fmt.Fprintln(&start, n)
	for i := range n {
		fmt.Fprintln(&start, i, 7*i)
	}
	s := &Shrinker{Valid: func(text string) bool { valid, _ := examine(text, fails); return valid }}
	if got := shrinkText(t, s, start.String(), fails).Finding.Input.Text; got != "1\n0 77777\n" {
		t.Errorf("got %.200s", got)
	}
}

func TestWithoutValidatorNothingIsEdited(t *testing.T) {
	fails := func(r *reader) bool { return slices.Contains(r.ints(-1, 0, 99), 7) }
	s := &Shrinker{Fresh: func() []Input { return []Input{{"1 7 9 9\n", "a"}, {"1\n", "b"}, {"9 7 9\n", "c"}, {"1 2\n", "d"}} }}
	if got := shrinkText(t, s, "5 6 7 8 9\n", fails).Finding.Input; got != (Input{"9 7 9\n", "c"}) {
		t.Errorf("got %+v", got)
	}
}

// A validator that takes anything lets every move run on texts of no structure at all.
func TestAnyText(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 0))
	pieces := []string{"0", "1", "2", "2", "3", "-1", "007", "ab", "가나", "", "9223372036854775807", "-9223372036854775808"}
	for range 400 {
		start := repeat(r.IntN(7), func(int) string { return row(r.IntN(4), func() any { return pieces[r.IntN(len(pieces))] }) })
		s := &Shrinker{Valid: func(string) bool { return r.IntN(3) > 0 }}
		shrunk, _ := s.Problem(t.Context()).Shrink(t.Context(), &fuzz.Finding[Input]{Input: Input{Text: start}}, func(_ context.Context, in Input) (*fuzz.Finding[Input], error) {
			if r.IntN(8) > 0 {
				return nil, nil
			}
			return &fuzz.Finding[Input]{Input: in}, nil
		}, fuzz.ShrinkOptions{MaxRuns: 200})
		if Size(shrunk.Finding.Input).Compare(Size(Input{Text: start})) > 0 {
			t.Fatalf("%q grew to %q", start, shrunk.Finding.Input.Text)
		}
	}
}
