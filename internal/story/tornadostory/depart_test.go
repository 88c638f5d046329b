package tornadostory

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/fuzz/tornadofuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/story"
	"github.com/sharkfuzz/sharkfuzz/problem/tornado"
	"github.com/sharkfuzz/sharkfuzz/reference"
)

type rival = story.Rival[tornado.Input, tornado.State]

// spoiled returns a rival whose state is changed by spoil after one step. It stops
// there if spoil returns false.
func spoiled(at int, spoil func(*tornado.State) bool) *rival {
	return &rival{Name: "bug", Steps: func(in tornado.Input) func() (tornado.State, bool) {
		next, step := reference.TornadoSteps(in), 0
		return func() (tornado.State, bool) {
			s, ok := next()
			if step++; step == at {
				ok = spoil(&s)
			}
			return s, ok
		}
	}}
}

func TestDeparture(t *testing.T) {
	for _, c := range []struct {
		why            string
		n, at          int
		spoil          func(*tornado.State) bool
		step, row, col int
		what           string
	}{
		{"sand from nowhere", 3, 2, func(s *tornado.State) bool { s.Sand[0][2] = 4; return true }, 2, 1, 3,
			"After step 2, the sand on (1,3) should be 0, but bug has 4."},
		{"a share is named before α", 5, 1, func(s *tornado.State) bool { s.Sand[2][0], s.Sand[3][0] = -1, 1; return true }, 1, 4, 1,
			"After step 1, the sand on (4,1) should be 0, but bug has 1."},
		{"only the total", 3, 8, func(s *tornado.State) bool { s.Lost++; return true }, 8, 0, 0,
			"After step 8, the sand outside the grid should be 0, but bug has 1."},
		{"another path", 3, 2, func(s *tornado.State) bool { s.Row = -1; return true }, 2, 3, 1,
			"Step 2 should take the tornado to (3,1), but bug takes it to (-1,1)."},
		{"an early stop", 3, 7, func(*tornado.State) bool { return false }, 7, 0, 0,
			"Step 7 should take the tornado to (1,2), but bug has stopped on (1,3)."},
		{"no step at all", 3, 1, func(*tornado.State) bool { return false }, 1, 0, 0,
			"Step 1 should take the tornado to (2,1), but bug has stopped on (2,2)."},
		{"a step too many", 3, 9, func(*tornado.State) bool { return true }, 8, 0, 0,
			"The tornado should stop on (1,1) after step 8, but bug goes on."},
		{"a far cell, between two sweeps", 99, 1003, func(s *tornado.State) bool { s.Sand[98][0] = 1; return true }, 1003, 99, 1,
			"After step 1003, the sand on (99,1) should be 0, but bug has 1."},
	} {
		s := Tell(tornado.New(c.n), spoiled(c.at, c.spoil))
		d := s.Departure()
		if got := d.What.In(i18n.English); d.Turn != c.step || d.Row != c.row || d.Col != c.col || got != c.what {
			t.Errorf("%s: step %d, cell (%d,%d):\n got %s\nwant %s", c.why, d.Turn, d.Row, d.Col, got, c.what)
		}
		var text strings.Builder
		_, err := s.WriteText(&text, story.TextOptions{Lang: i18n.Korean})
		if got := text.String(); err != nil || strings.Contains(got, "%!") || c.row != 0 && !strings.Contains(got, "]") {
			t.Errorf("%s: %v\n%s", c.why, err, got)
		}
	}
}

func TestRightRivalNeverDeparts(t *testing.T) {
	in := randomInput(rand.New(rand.NewPCG(3, 3)), 31)
	if d := Tell(in, &rival{Steps: reference.TornadoSteps}).Departure(); d != nil {
		t.Errorf("got %s", d.What.In(i18n.English))
	}
}

func TestKnownFaultsDepartAtTheirFirstWrongState(t *testing.T) {
	for _, fault := range tornadofuzz.Problem().Faults {
		rng := rand.New(rand.NewPCG(2, 2))
		for _, n := range []int{3, 3, 3, 5, 5, 7, 9, 41} {
			in := randomInput(rng, n)
			s := Tell(in, &rival{Name: fault.Name, Steps: fault.Model.Steps})
			nextRight, nextWrong := reference.TornadoSteps(in), fault.Model.Steps(in)
			for step, departed := 1, false; step < n*n && !departed; step++ {
				right, _ := nextRight()
				wrong, ok := nextWrong()
				if departed = !ok || !right.Equal(wrong); departed != s.DepartsAt(step) {
					t.Fatalf("%s: step %d differs: %v, but the departure is %+v, on\n%s", fault.Name, step, departed, s.Departure(), in)
				}
			}
		}
	}
}
