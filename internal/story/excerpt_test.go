package story

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestRanked(t *testing.T) {
	s := &Story{Weights: []Weight{Idle, Calm, Calm, Calm, Event, Calm, Calm, Highlight, Event, Calm, Idle, Idle}}
	for _, c := range []struct {
		why                    string
		departure, first, last int
		want                   []int
	}{
		{"the first event, the ends, then by weight", 0, 1, 11, []int{4, 9, 1, 7, 8, 2, 3, 5, 6}},
		{"the departure leads, and draws its neighbours", 6, 1, 11, []int{6, 9, 1, 7, 8, 4, 2, 5, 3}},
		{"even in an idle turn", 11, 8, 11, []int{11, 8, 9}},
		{"but not from outside the range", 6, 1, 3, []int{1, 3, 2}},
		{"nothing to tell", 0, 10, 11, nil},
	} {
		s.Fault = nil
		if c.departure > 0 {
			s.Fault = &FaultCaption{Departure: &Departure{Turn: c.departure}}
		}
		if got := s.Ranked(c.first, c.last); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", c.why, got, c.want)
		}
	}
}

// A clock is a Player that can only seek.
type clock struct {
	Player
	turn int
}

func (c *clock) Seek(turn int) { c.turn = max(c.turn, turn) }

func TestExcerptKeepsTheLongestPrefixThatFits(t *testing.T) {
	const turns = 12
	rng := rand.New(rand.NewPCG(1, 1))
	s := &Story{Weights: make([]Weight, turns), Play: func() Player { return &clock{} }}
	for range 500 {
		wanted, sizes, budget := rng.Perm(turns), rng.Perm(turns), rng.IntN(90)
		fits := 1
		for used := sizes[wanted[0]] + 1; fits < turns; fits++ {
			used += sizes[wanted[fits]] + 1
			if used > budget {
				break
			}
		}
		got := Excerpt(s, wanted, budget, func(p Player, turn int) (int, int) { return p.(*clock).turn, sizes[turn] + 1 })
		if want := slices.Sorted(slices.Values(wanted[:fits])); !slices.Equal(got, want) {
			t.Fatalf("wanted %v, sizes %v, budget %d: got %v, want %v", wanted, sizes, budget, got, want)
		}
	}
}
