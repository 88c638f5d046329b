package tornado

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/sim/simtest"
	"github.com/sharkfuzz/sharkfuzz/internal/story"
	"github.com/sharkfuzz/sharkfuzz/naive"
	"github.com/sharkfuzz/sharkfuzz/problem/tornado"
)

func randomInput(rng *rand.Rand, n int) tornado.Input {
	in := tornado.New(n)
	for range 1 + rng.IntN(n*n) {
		in.Sand[rng.IntN(n)][rng.IntN(n)] = rng.IntN(tornado.MaxSand + 1)
	}
	in.Sand[n/2][n/2] = 0
	return in
}

func english(n story.Narration) []string {
	lines := []string{n.Summary.In(i18n.English)}
	for _, line := range n.Lines {
		lines = append(lines, line.Text.In(i18n.English))
	}
	return lines
}

var (
	summaryLine = regexp.MustCompile(`→ \((\d+),(\d+)\), heading \w+, sand there (\d+)$`)
	shareLine   = regexp.MustCompile(`^(?:\d+%|α): (?:\S+ [→=] )?(\d+)(.*)$`)
	destination = regexp.MustCompile(`\((\d+),(\d+)\)|both|out`)
	lossLine    = regexp.MustCompile(`^left the grid: (?:\S+ = )?(\d+), so far (\d+)$`)
)

func number(text string) int {
	n, _ := strconv.Atoi(text)
	return n
}

// follow does what a reader does: it takes one step from its lines alone.
func follow(s *tornado.State, lines []string) error {
	m := summaryLine.FindStringSubmatch(lines[0])
	s.Row, s.Col = number(m[1]), number(m[2])
	if held := s.Sand[s.Row-1][s.Col-1]; held != number(m[3]) {
		return fmt.Errorf("the cell holds %d", held)
	}
	s.Sand[s.Row-1][s.Col-1] = 0
	lost, told := 0, []string{"", "0", strconv.Itoa(s.Lost)}
	for _, line := range lines[1:] {
		if m := lossLine.FindStringSubmatch(line); m != nil {
			told = m
		} else if m := shareLine.FindStringSubmatch(line); m != nil {
			for _, to := range destination.FindAllStringSubmatch(m[2], -1) {
				if to[1] == "" {
					lost += number(m[1])
				} else {
					s.Sand[number(to[1])-1][number(to[2])-1] += number(m[1])
				}
			}
		}
	}
	s.Lost += lost
	if number(told[1]) != lost || number(told[2]) != s.Lost {
		return fmt.Errorf("the shares lose %d, so far %d", lost, s.Lost)
	}
	return nil
}

func TestNarrationLeadsToTheSolversStates(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 60 {
		in := randomInput(rng, 3+2*rng.IntN(3))
		s, next := New().Tell(in, ""), naive.TornadoSteps(in)
		if want := strconv.Itoa(naive.Tornado(in)); s.Answer != want {
			t.Fatalf("answer %s, want %s, on\n%s", s.Answer, want, in)
		}
		p, got := s.Play(), tornado.State{Sand: in.Clone().Sand}
		for step := 1; step <= s.Turns(); step++ {
			p.Seek(step)
			lines := english(p.Narrate(0))
			want, _ := next()
			if err := follow(&got, lines); err != nil || !got.Equal(want) {
				t.Fatalf("step %d of\n%sis told as\n%s\nbut ends in %v (%v)", step, in, strings.Join(lines, "\n"), want, err)
			}
			if idle := strings.HasSuffix(lines[0], "there 0"); idle != (s.Weights[step] == story.Idle) {
				t.Fatalf("step %d of\n%shas weight %d", step, in, s.Weights[step])
			}
		}
	}
}

func TestLines(t *testing.T) {
	in := tornado.New(3)
	in.Sand[1][0] = 57
	p := New().Tell(in, "").Play()
	p.Seek(1)
	want := []string{
		"(2,2) → (2,1), heading left, sand there 57",
		"10%: 5.7 → 5 each, both out",
		"7%: 3.99 → 3 each to (1,1) and (3,1)",
		"5%: 2.85 → 2 out",
		"2%: 1.14 → 1 each, both out",
		"1%: 0.57 → 0",
		"α: 57-20 = 37 out",
		"left the grid: 5+5+2+1+1+37 = 51, so far 51",
	}
	if got := english(p.Narrate(0)); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestDeparture(t *testing.T) {
	for fault, want := range map[string]string{
		"round-share":     "After step 1, (1,2) should be empty, but with round-share the sand there is 1.",
		"alpha-uncounted": "After step 1, the sand outside should be 51, but alpha-uncounted has 14.",
		"clockwise":       "Step 2 should take the tornado to (3,1), but clockwise takes it to (1,1).",
		"last-leg":        "Step 7 should take the tornado to (1,2), but last-leg has stopped on (1,3).",
	} {
		if got := New().Departure(simtest.Read(t, problem, "3  0 0 0  57 0 0  0 0 0"), fault).What.In(i18n.English); got != want {
			t.Errorf(" got %s\nwant %s", got, want)
		}
	}
}
