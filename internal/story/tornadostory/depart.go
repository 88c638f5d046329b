package tornadostory

import (
	"slices"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/story"
)

const (
	// reach is how far from the tornado a step can change the grid.
	reach = 2

	// maxSweeps bounds how often the first search compares whole grids. Doing so
	// after every step would look at 6·10¹⁰ cells for N=499.
	maxSweeps = 512
)

// depart returns where the rival first leaves the truth, or nil.
//
// After most steps it compares only the cells within reach. A wrong run may write
// further away, so it also sweeps the whole grid at intervals, and on any
// difference replays the steps since the last clean sweep, sweeping after each.
func (r runs) depart() *story.Departure {
	last := r.in.N()*r.in.N() - 1
	interval, clean := 1+last/maxSweeps, 0
	p := r.play(nil)
	for step := 1; step <= last; step++ {
		p.Seek(step)
		sweep := step%interval == 0 || step == last
		if !p.seekRival() || !p.sameNearby() || sweep && !p.right.Equal(p.wrong.State) {
			return r.pinpoint(clean+1, step)
		}
		if sweep {
			clean = step
		}
	}
	if r.rivalSteps > last {
		return &story.Departure{Turn: last, What: i18n.Text{
			En: "The tornado should stop on (1,1) after step %d, but %s goes on.",
			Ko: "토네이도는 %d번째 이동으로 (1,1)에 도착하면 소멸해야 하지만, %s 실수가 있으면 계속 이동합니다.",
		}.With(last, r.rival.Name)}
	}
	return nil
}

// pinpoint describes the first difference in the steps first to last, given that
// the last has one.
func (r runs) pinpoint(first, last int) *story.Departure {
	p := r.play(nil)
	for step := first; ; step++ {
		if p.Seek(step); !p.seekRival() || step == last || !p.right.Equal(p.wrong.State) {
			return p.describe()
		}
	}
}

func (p *player) sameNearby() bool {
	if p.right.at() != p.wrong.at() || p.right.Lost != p.wrong.Lost {
		return false
	}
	for row := p.right.Row - reach; row <= p.right.Row+reach; row++ {
		for col := p.right.Col - reach; col <= p.right.Col+reach; col++ {
			if at := (story.Point{Row: row, Col: col}); p.right.sand(at) != p.wrong.sand(at) {
				return false
			}
		}
	}
	return true
}

func withinReach(a, b story.Point) bool {
	return max(a.Row-b.Row, b.Row-a.Row, a.Col-b.Col, b.Col-a.Col) <= reach
}

// describe words the difference between the two runs. Causes go before their
// effects: the path, then the cells, then the total.
func (p *player) describe() *story.Departure {
	step, name := p.right.step, p.rival.Name
	d := &story.Departure{Turn: step}
	switch at, found := p.firstDifferingCell(); {
	case p.wrong.step < step:
		d.What = i18n.Text{
			En: "Step %d should take the tornado to %s, but %s has stopped on %s.",
			Ko: "%d번째 이동에서 토네이도는 %s 칸으로 가야 하지만, %s 실수가 있으면 %s 칸에서 멈춥니다.",
		}.With(step, p.right.at(), name, p.wrong.at())
	case p.right.at() != p.wrong.at():
		d.Row, d.Col = p.right.Row, p.right.Col
		d.What = i18n.Text{
			En: "Step %d should take the tornado to %s, but %s takes it to %s.",
			Ko: "%d번째 이동에서 토네이도는 %s 칸으로 가야 하지만, %s 실수가 있으면 %s 칸으로 갑니다.",
		}.With(step, p.right.at(), name, p.wrong.at())
	case found:
		d.Row, d.Col = at.Row, at.Col
		d.What = i18n.Text{
			En: "After step %d, the sand on %s should be %d, but %s has %d.",
			Ko: "%d번째 이동이 끝나면 %s 칸의 모래는 %d이어야 하지만, %s 실수가 있으면 %d입니다.",
		}.With(step, at, p.right.sand(at), name, p.wrong.sand(at))
	default:
		d.What = i18n.Text{
			En: "After step %d, the sand outside the grid should be %d, but %s has %d.",
			Ko: "%d번째 이동이 끝나면 격자 밖으로 나간 모래는 %d이어야 하지만, %s 실수가 있으면 %d입니다.",
		}.With(step, p.right.Lost, name, p.wrong.Lost)
	}
	return d
}

// firstDifferingCell prefers a share's cell to α's, since α takes the remainder
// and so is wrong whenever a share is.
func (p *player) firstDifferingCell() (first story.Point, found bool) {
	var cells []story.Point
	for r, row := range p.right.Sand {
		for c, amount := range row {
			if at := (story.Point{Row: r + 1, Col: c + 1}); len(cells) < 2 && amount != p.wrong.sand(at) {
				cells = append(cells, at)
			}
		}
	}
	if len(cells) == 0 {
		return story.Point{}, false
	}
	alpha := p.heading().from(p.right.at(), 1, 0)
	return cells[max(0, slices.IndexFunc(cells, func(at story.Point) bool { return at != alpha }))], true
}
