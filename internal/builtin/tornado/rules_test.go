package tornado

import (
	"slices"
	"strings"
	"testing"

	"github.com/leanovate/gopter/prop"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/sim/simtest"
	"github.com/sharkfuzz/sharkfuzz/internal/testenv"
)

var problem = New().Problem

func properties(s fuzz.Subject[input, state]) simtest.Properties {
	total := func(sand [][]int) (sum int) {
		for _, amount := range slices.Concat(sand...) {
			sum += amount
		}
		return sum
	}
	return simtest.Properties{
		"sand is conserved": prop.ForAll(func(in input) bool {
			all, next := total(in.Sand), s.Steps(in)
			for step := 0; ; step++ {
				if state, ok := next(); !ok {
					return true
				} else if step%in.N() == 0 && total(state.Sand)+state.Lost != all {
					return false
				}
			}
		}, simtest.Inputs(problem)),
		"the spiral visits every cell once, and ends on (1,1)": prop.ForAll(func(in input) bool {
			at := [2]int{in.N()/2 + 1, in.N()/2 + 1}
			visited, next := map[[2]int]bool{at: true}, s.Steps(in)
			for state, ok := next(); ok; state, ok = next() {
				at = [2]int{state.Row, state.Col}
				if visited[at] || state.Sand[at[0]-1][at[1]-1] != 0 {
					return false
				}
				visited[at] = true
			}
			return len(visited) == in.N()*in.N() && at == [2]int{1, 1}
		}, simtest.Inputs(problem)),
	}
}

func TestPropertiesOfTheRules(t *testing.T) {
	simtest.Rules(t, problem, properties, map[string]string{
		"sand is conserved": "alpha-55", "the spiral visits every cell once, and ends on (1,1)": "clockwise",
	})
}

func TestFamiliesReachTheirAimsCheaply(t *testing.T) {
	simtest.Aims(t, problem, "single", 1_000, "all-shares-up")
	simtest.Aims(t, problem, "full", 20_000, "large-total")
	simtest.Aims(t, problem, "max-n", 5_000_000, "max-n", "last-step")
}

func TestTinyKeepsItsLimit(t *testing.T) {
	s, most := simtest.Stream(t, problem, 5, "tiny"), 0
	for n := range 500 {
		most = max(most, s.Case(n).Input.N())
	}
	if most != 7 {
		t.Errorf("the largest N is %d", most)
	}
}

func TestEventsOfAKnownRun(t *testing.T) {
	want := []string{"heading-left", "leave-left", "alpha-leaves", "rounded", "last-leg", "last-step"}
	if got := simtest.Events(problem, simtest.Read(t, problem, "3  1 0 0  0 0 0  0 0 0")); !slices.Equal(got, want) {
		t.Errorf("tornado events %v", got)
	}
}

func TestSplitIsFoundExactlyOnTheLargestGrid(t *testing.T) {
	testenv.Long(t)
	const slip = 200_123
	stray := problem.Solvers[1]
	stray.Name, stray.Steps = "stray", func(in input) func() (state, bool) {
		next, step := problem.Solvers[1].Steps(in), 0
		return func() (state, bool) {
			s, ok := next()
			step++
			if step == slip {
				s.Sand[249][249]++ // far behind the tornado, where no glance looks
			}
			return s, ok
		}
	}
	f, _ := problem.Compare(problem.Solvers[0], problem.Solvers[2], stray)(t.Context(), simtest.Stream(t, problem, 1, "random").Case(15).Input)
	if f == nil || f.Subject != "stray" || f.Turn != slip || !strings.HasPrefix(f.States().Got[0], "Sand[249][249] = ") {
		t.Errorf("got %+v", f)
	}
}
