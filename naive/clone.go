package naive

import (
	"slices"

	"github.com/sharkfuzz/sharkfuzz/problem/clone"
)

// Clone returns the number of fish after the last round. It keeps every fish in a
// list, so an input that passes [clone.MaxFish] can exhaust the memory.
func Clone(in clone.Input) int {
	p := newPond(in)
	for p.round < in.Rounds {
		p.play()
	}
	return len(p.fish)
}

// CloneSteps returns a function that plays one more round each time it is called,
// and reports false after the last.
func CloneSteps(in clone.Input) func() (clone.State, bool) {
	p := newPond(in)
	return func() (state clone.State, ok bool) {
		if p.round == in.Rounds {
			return state, false
		}
		p.play()
		state.Shark = clone.Cell{Row: p.shark.row, Col: p.shark.col}
		for _, f := range p.fish {
			state.Fish[f.row-1][f.col-1][f.dir-1]++
		}
		for _, s := range p.smells {
			state.Smell[s.row-1][s.col-1] = s.round + 2 - p.round // the newest comes last
		}
		return state, true
	}
}

type fish struct {
	square
	dir int
}

type smell struct {
	square
	round int // in which it was made
}

type pond struct {
	fish   []fish
	shark  square
	smells []smell
	round  int
}

func newPond(in clone.Input) *pond {
	p := &pond{shark: square{in.Shark.Row, in.Shark.Col}}
	for _, f := range in.Fish {
		p.fish = append(p.fish, fish{square{f.Row, f.Col}, f.Dir})
	}
	return p
}

func (p *pond) play() {
	p.round++
	copies := slices.Clone(p.fish)
	for i, f := range p.fish {
		p.fish[i] = p.swim(f)
	}
	for _, at := range p.bestPath() {
		before := len(p.fish)
		p.shark, p.fish = at, slices.DeleteFunc(p.fish, func(f fish) bool { return f.square == at })
		if len(p.fish) < before {
			p.smells = append(p.smells, smell{at, p.round})
		}
	}
	p.smells = slices.DeleteFunc(p.smells, func(s smell) bool { return s.round == p.round-2 })
	p.fish = append(p.fish, copies...)
}

func (p *pond) swim(f fish) fish {
	for range 8 {
		to := f.plus(arrows[f.dir])
		smells := slices.ContainsFunc(p.smells, func(s smell) bool { return s.square == to })
		if to.inside(clone.Side) && to != p.shark && !smells {
			return fish{to, f.dir}
		}
		f.dir--
		if f.dir == 0 {
			f.dir = 8
		}
	}
	return f
}

// bestPath tries the shark's paths in dictionary order, and keeps the first that eats most.
func (p *pond) bestPath() (best []square) {
	var crowd [clone.Side + 1][clone.Side + 1]int
	for _, f := range p.fish {
		crowd[f.row][f.col]++
	}
	steps, most := []square{{-1, 0}, {0, -1}, {1, 0}, {0, 1}}, -1
	for _, a := range steps {
		for _, b := range steps {
			for _, c := range steps {
				path := [3]square{p.shark.plus(a), p.shark.plus(a).plus(b), p.shark.plus(a).plus(b).plus(c)}
				if slices.ContainsFunc(path[:], func(at square) bool { return !at.inside(clone.Side) }) {
					continue
				}
				left, eaten := crowd, 0
				for _, at := range path {
					eaten, left[at.row][at.col] = eaten+left[at.row][at.col], 0
				}
				if eaten > most {
					best, most = slices.Clone(path[:]), eaten
				}
			}
		}
	}
	return best
}
