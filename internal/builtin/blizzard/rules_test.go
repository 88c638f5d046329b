package blizzard

import (
	"slices"
	"strings"
	"testing"

	"github.com/leanovate/gopter/prop"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/sim/simtest"
)

var problem = New().Problem

func properties(s fuzz.Subject[input, state]) simtest.Properties {
	return simtest.Properties{
		"a cast leaves pairs of a length under 4 and a new kind": prop.ForAll(func(in input) bool {
			next := s.Steps(in)
			for after, ok := next(); ok; after, ok = next() {
				line := after.Line
				for i := 0; i < len(line); i += 2 {
					if len(line)%2 != 0 || line[i] > 3 || i > 0 && line[i+1] == line[i-1] {
						return false
					}
				}
			}
			return true
		}, simtest.Inputs(problem)),
		"a marble is hit, scores, or is counted in a pair, unless the grid fills": prop.ForAll(func(in input) bool {
			after, _ := s.Steps(in)()
			mid, first, missing := in.N()/2, in.Casts[0], -after.Score
			for r, row := range in.Marbles {
				for c, kind := range row {
					ahead, aside := [...]int{mid - r, r - mid, mid - c, c - mid}[first.Dir-1], [...]int{c, c, r, r}[first.Dir-1]
					if aside != mid || ahead < 0 || ahead > first.Distance {
						missing += kind
					}
				}
			}
			for pair := range slices.Chunk(after.Line, 2) {
				missing -= pair[0] * pair[1]
			}
			return missing == 0 || missing > 0 && len(after.Line) == in.N()*in.N()-1
		}, simtest.Inputs(problem)),
	}
}

func TestPropertiesOfTheRules(t *testing.T) {
	simtest.Rules(t, problem, properties, map[string]string{
		"a cast leaves pairs of a length under 4 and a new kind":                  "explode-once",
		"a marble is hit, scores, or is counted in a pair, unless the grid fills": "last-run-lost",
	})
}

func TestFamiliesOftenReachTheirAims(t *testing.T) {
	full := func(in input) bool { return len(in.Line()) == in.N()*in.N()-1 }
	simtest.Often(t, problem, "full-grid", fuzz.Focused, 100, full)
	simtest.Often(t, problem, "random", fuzz.Small, 20, full)
	simtest.Often(t, problem, "full-grid", fuzz.Small, 80, simtest.Has(problem, "overflow"))
	simtest.Often(t, problem, "chain", fuzz.Small, 40, simtest.Has(problem, "chain"))
	simtest.Often(t, problem, "chain", fuzz.Small, 5, simtest.Has(problem, "chain", "empty-line"))
	simtest.Often(t, problem, "long-runs", fuzz.Focused, 50, simtest.Has(problem, "together", "long-run"))
	simtest.Often(t, problem, "few", fuzz.Small, 30, simtest.Has(problem, "empty-line"))
	simtest.Often(t, problem, "random", fuzz.Focused, 10, simtest.Has(problem, "max-m"))
}

// The gate would refuse an invalid candidate, but a move that offers them wastes its turn.
func TestEveryShrinkStepIsValid(t *testing.T) { simtest.OffersValid(t, problem) }

func TestMarblesOutOfPlaceAreRefused(t *testing.T) {
	for grid, want := range map[string][2]string{
		"0 0 0  1 0 0  0 2 0": {"cell 2 at (3,1) is empty, but cell 3 at (3,2) holds a marble", "(3,1)의 2번 칸이 비어"},
		"1 0 0  0 0 0  0 0 0": {"cell 1 at (2,1) is empty, but cell 8 at (1,1)", "(1,1)의 8번 칸에는"},
		"3 3 3  1 0 3  2 1 2": {"from cell 5 at (2,3) to cell 8 at (1,1) the marbles are all 3", "모두 3번 구슬"},
	} {
		_, err := problem.Read(strings.NewReader("3 1  "+grid+"  1 1"), nil)
		if err == nil || !strings.Contains(err.Error(), want[0]) || !strings.Contains(i18n.Korean.Error(err), want[1]) {
			t.Errorf("%s: %v", grid, err)
		}
	}
}

func TestEventsOfAKnownRun(t *testing.T) {
	want := []string{"explosion", "first-run", "last-run", "empty-line"}
	if got := simtest.Events(problem, simtest.Read(t, problem, "3 1  0 0 0  3 0 3  3 1 3  2 1")); !slices.Equal(got, want) {
		t.Errorf("events %v", got)
	}
}
