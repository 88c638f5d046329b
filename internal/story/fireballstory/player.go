package fireballstory

import (
	"slices"

	"github.com/sharkfuzz/sharkfuzz/internal/story"
	"github.com/sharkfuzz/sharkfuzz/optimized"
	"github.com/sharkfuzz/sharkfuzz/problem/fireball"
)

// A run is a stepper with its own copies of the last two states.
type run struct {
	next          func() (fireball.State, bool)
	turn          int // the last one played
	over          bool
	before, state fireball.State
}

func (r *run) seek(turn int) {
	for r.turn < turn && !r.over {
		state, ok := r.next()
		if r.over = !ok; ok {
			r.turn++
			r.before, r.state = r.state, append(r.before[:0], state...)
		}
	}
}

// A player is a story.Player. Its wrong run plays only when looked at, because a
// model can be far slower than the solver.
type player struct {
	n            int
	right, wrong run
	departure    *story.Departure
	arrivals     []int // by cell: how many fireballs this turn's move took there
}

func newPlayer(in fireball.Input, rival *story.Rival[fireball.Input, fireball.State], d *story.Departure) *player {
	p := &player{n: in.N, departure: d, arrivals: make([]int, in.N*in.N)}
	p.right = run{next: optimized.FireballSteps(in), state: slices.Clone(in.Fireballs)}
	if rival != nil {
		p.wrong = run{next: rival.Steps(in), state: slices.Clone(in.Fireballs)}
	}
	return p
}

func (p *player) Seek(turn int) {
	p.right.seek(turn)
	clear(p.arrivals)
	for _, f := range p.right.before {
		p.arrivals[p.index(p.destination(f))]++
	}
}

func (p *player) weight() story.Weight {
	switch slices.Max(p.arrivals) {
	case 0:
		return story.Idle
	case 1:
		return story.Calm
	}
	return story.Event
}

// met reports whether fireballs merged on a cell in this turn of the right run.
func (p *player) met(at story.Point) bool { return at.Inside(p.n) && p.arrivals[p.index(at)] > 1 }

func (p *player) index(at story.Point) int { return (at.Row-1)*p.n + at.Col - 1 }

// destination returns the cell that f moves to.
func (p *player) destination(f fireball.Fireball) story.Point {
	wrap := func(x int) int { return ((x-1)%p.n+p.n)%p.n + 1 }
	to := unwrapped(f)
	return story.Point{Row: wrap(to.Row), Col: wrap(to.Col)}
}

// unwrapped returns where f would land on an endless grid.
func unwrapped(f fireball.Fireball) story.Point {
	down := [...]int{-1, -1, 0, 1, 1, 1, 0, -1}[f.Dir]
	right := [...]int{0, 1, 1, 1, 0, -1, -1, -1}[f.Dir]
	return story.Point{Row: f.Row + down*f.Speed, Col: f.Col + right*f.Speed}
}

func cellOf(f fireball.Fireball) story.Point { return story.Point{Row: f.Row, Col: f.Col} }

// groupBy sorts fireballs into cells, keeping their order within each.
func groupBy(s fireball.State, cell func(fireball.Fireball) story.Point) map[story.Point]fireball.State {
	groups := make(map[story.Point]fireball.State, len(s))
	for _, f := range s {
		groups[cell(f)] = append(groups[cell(f)], f)
	}
	return groups
}
