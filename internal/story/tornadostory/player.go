package tornadostory

import (
	"strconv"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/story"
	"github.com/sharkfuzz/sharkfuzz/problem/tornado"
	"github.com/sharkfuzz/sharkfuzz/reference"
)

// runs is what it takes to play the right run and the rival's.
type runs struct {
	in    tornado.Input
	rival *story.Rival[tornado.Input, tornado.State]

	// rivalSteps is counted beforehand. A state is too large to copy at every step,
	// and asking for one step too many would invalidate the last.
	rivalSteps int
}

// A run is a stepper with its current state.
type run struct {
	tornado.State
	next func() (tornado.State, bool)
	step int
	from story.Point // the tornado's cell before this step
}

func (r *run) advance() {
	r.from = r.at()
	r.State, _ = r.next()
	r.step++
}

func (r *run) at() story.Point { return story.Point{Row: r.Row, Col: r.Col} }

func (r *run) heading() heading { return heading{r.Row - r.from.Row, r.Col - r.from.Col} }

// sand returns the sand on a cell, and 0 for one that the state does not have.
func (r *run) sand(at story.Point) int {
	if at.Row < 1 || at.Row > len(r.Sand) || at.Col < 1 || at.Col > len(r.Sand[at.Row-1]) {
		return 0
	}
	return r.Sand[at.Row-1][at.Col-1]
}

// A player is a story.Player. Its wrong run plays only when looked at.
type player struct {
	runs
	right, wrong run
	departure    *story.Departure
	lifted       int // the sand that the right run found on this step's cell
}

func (r runs) play(d *story.Departure) *player {
	middle := (r.in.N() + 1) / 2
	start := run{State: tornado.State{Sand: r.in.Sand, Row: middle, Col: middle}}
	p := &player{runs: r, right: start, wrong: start, departure: d}
	p.right.next = reference.TornadoSteps(r.in)
	if r.rival != nil {
		p.wrong.next = r.rival.Steps(r.in)
	}
	return p
}

func (p *player) Seek(step int) {
	for p.right.step < step {
		// The step will empty one of four cells, and only then say which.
		var around [8]int
		for _, h := range [...]heading{{-1, 0}, {0, 1}, {1, 0}, {0, -1}} {
			around[h.dir()] = p.right.sand(h.from(p.right.at(), 1, 0))
		}
		p.right.advance()
		p.lifted = around[p.heading().dir()]
	}
}

func (p *player) heading() heading { return p.right.heading() }

// seekRival brings the wrong run up to the right one, and reports false if it
// ends before that.
func (p *player) seekRival() bool {
	for p.wrong.step < min(p.right.step, p.rivalSteps) {
		p.wrong.advance()
	}
	return p.wrong.step == p.right.step
}

func (p *player) Board() story.Board {
	landed := map[story.Point]bool{}
	for _, s := range scatter(p.lifted, p.right.at(), p.heading()) {
		for _, at := range s.cells {
			landed[at] = s.amount > 0
		}
	}
	return story.Board{Caption: p.right.caption(), At: func(at story.Point) story.Cell {
		c := p.right.draw(at)
		if landed[at] {
			c.Role = story.Touched
		}
		return c
	}}
}

func (p *player) RivalBoard() story.Board {
	running := p.seekRival()
	caption := p.wrong.caption()
	if !running {
		caption = i18n.Text{En: "%s (stopped after step %d)", Ko: "%s (%d번째 이동까지만 진행)"}.With(caption, p.wrong.step)
	}
	return story.Board{Caption: caption, At: p.wrong.draw}
}

func (r *run) caption() i18n.Message {
	return i18n.Text{
		En: "tornado on %s, sand outside %d",
		Ko: "토네이도 위치 %s, 밖으로 나간 모래 %d",
	}.With(r.at(), r.Lost)
}

func (r *run) draw(at story.Point) story.Cell {
	var c story.Cell
	if sand := r.sand(at); sand != 0 {
		c.Values, c.Label = []int{sand}, strconv.Itoa(sand)
	}
	if at == r.at() {
		h := r.heading()
		if r.step == 0 {
			h = heading{0, -1} // the way it is about to go
		}
		c.Role, c.Arrows = story.Actor, 1<<h.dir()
	}
	return c
}
