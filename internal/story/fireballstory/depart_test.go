package fireballstory

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/fuzz/fireballfuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/story"
	"github.com/sharkfuzz/sharkfuzz/problem/fireball"
	"github.com/sharkfuzz/sharkfuzz/reference"
)

type rival = story.Rival[fireball.Input, fireball.State]

// spoiled returns a rival whose second state, sorted, is changed by spoil. It stops
// there if spoil returns nil.
func spoiled(spoil func(fireball.State) fireball.State) *rival {
	return &rival{Name: "bug", Steps: func(in fireball.Input) func() (fireball.State, bool) {
		next, turn := reference.FireballSteps(in), 0
		return func() (fireball.State, bool) {
			s, ok := next()
			if turn++; turn == 2 {
				s = spoil(s.Sorted())
				return s, s != nil
			}
			return s, ok
		}
	}}
}

func TestDeparture(t *testing.T) {
	// Turn 2 ends with four pieces on (1,3) and a lone fireball on (4,4).
	in := parse(t, "4 3 3  1 1 5 1 2  3 3 7 1 0  4 4 9 4 2")
	const pieces = "4 fireballs (mass 2, speed 1, dir 0 2 4 6)"
	for _, c := range []struct {
		why      string
		spoil    func(fireball.State) fireball.State
		row, col int
		what     string
	}{
		{"a missing fireball", func(s fireball.State) fireball.State { return s[:4] }, 4, 4,
			"After turn 2, (4,4) should hold a fireball (mass 9, speed 4, dir 2), but bug leaves it empty."},
		{"an extra one of mass 0", func(s fireball.State) fireball.State { return append(s, fireball.Fireball{Row: 2, Col: 1}) }, 2, 1,
			"After turn 2, (2,1) should be empty, but bug has a fireball (mass 0, speed 0, dir 0) there."},
		{"a survivor among the pieces", func(s fireball.State) fireball.State {
			return append(s, fireball.Fireball{Row: 1, Col: 3, Mass: 7, Speed: 1})
		}, 1, 3,
			"After turn 2, (1,3) should hold only " + pieces + ", but bug also has a fireball (mass 7, speed 1, dir 0)."},
		{"a wrong value", func(s fireball.State) fireball.State { s[3].Speed = 2; return s }, 1, 3,
			"After turn 2, (1,3) should hold " + pieces + ", but bug has 4 fireballs (mass 2, speed 1, dir 0 2 4; mass 2, speed 2, dir 6)."},
		{"a fireball put off the grid", func(s fireball.State) fireball.State { s[4].Row = 5; return s }, 4, 4,
			"After turn 2, (4,4) should hold a fireball (mass 9, speed 4, dir 2), which bug puts on (5,4)."},
		{"an extra one off the grid", func(s fireball.State) fireball.State { return append(s, fireball.Fireball{Row: 9, Col: -1, Dir: -3}) }, 0, 0,
			"After turn 2, (9,-1) should be empty, but bug has a fireball (mass 0, speed 0, dir -3) there."},
		{"an early stop", func(fireball.State) fireball.State { return nil }, 0, 0,
			"Turn 2 should be played, but bug has already stopped."},
	} {
		s := Tell(in, spoiled(c.spoil))
		d := s.Departure()
		if got := d.What.In(i18n.English); d.Turn != 2 || d.Row != c.row || d.Col != c.col || got != c.what {
			t.Errorf("%s: turn %d, cell (%d,%d):\n got %s\nwant %s", c.why, d.Turn, d.Row, d.Col, got, c.what)
		}
		var text strings.Builder
		if _, err := s.WriteText(&text, story.TextOptions{Lang: i18n.Korean}); err != nil || strings.Contains(text.String(), "%!") {
			t.Errorf("%s: %v\n%s", c.why, err, &text)
		}
	}
}

func TestOrderIsNoDeparture(t *testing.T) {
	in := parse(t, "4 2 3  1 1 5 1 2  3 3 7 1 0")
	reversed := spoiled(func(s fireball.State) fireball.State { slices.Reverse(s); return s })
	for _, r := range []*rival{nil, reversed} {
		if d := Tell(in, r).Departure(); d != nil {
			t.Errorf("got %s", d.What.In(i18n.English))
		}
	}
}

func TestKnownFaultsDepartAtTheirFirstWrongState(t *testing.T) {
	for _, fault := range fireballfuzz.Problem().Faults {
		rng := rand.New(rand.NewPCG(2, 2))
		for range 40 {
			in := randomInput(rng)
			s := Tell(in, &rival{Name: fault.Name, Steps: fault.Model.Steps})
			nextRight, nextWrong := reference.FireballSteps(in), fault.Model.Steps(in)
			for turn, departed := 1, false; turn <= in.K && !departed; turn++ {
				right, _ := nextRight()
				wrong, _ := nextWrong()
				if departed = !right.Equal(wrong); departed != s.DepartsAt(turn) {
					t.Fatalf("%s: turn %d differs: %v, but the departure is %+v, on\n%s", fault.Name, turn, departed, s.Departure(), in)
				}
			}
			if d := s.Departure(); d != nil && d.Row != 0 {
				p, at := s.Play(), story.Point{Row: d.Row, Col: d.Col}
				if p.Seek(d.Turn); p.Board().At(at).Same(p.RivalBoard().At(at)) {
					t.Fatalf("%s: the boards agree on %s, on\n%s", fault.Name, at, in)
				}
			}
		}
	}
}
