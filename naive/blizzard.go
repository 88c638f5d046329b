package naive

import "github.com/sharkfuzz/sharkfuzz/problem/blizzard"

// Blizzard returns the sum of the marbles that explode.
func Blizzard(in blizzard.Input) int {
	m := newMaze(in)
	for _, cast := range in.Casts {
		m.play(cast)
	}
	return m.score()
}

// BlizzardSteps returns a function that makes one more cast each time it is
// called, and reports false after the last. A state is valid until the next call.
func BlizzardSteps(in blizzard.Input) func() (blizzard.State, bool) {
	m, casts := newMaze(in), in.Casts
	return func() (blizzard.State, bool) {
		if len(casts) == 0 {
			return blizzard.State{}, false
		}
		m.play(casts[0])
		casts = casts[1:]
		return blizzard.State{Line: m.marbles(), Score: m.score()}, true
	}
}

// A maze keeps the marbles on the grid.
type maze struct {
	grid     [][]int
	cells    []*int // the grid's cells, from number 1 on
	exploded [4]int // by kind
}

// newMaze numbers the cells by walking out from the centre, turning left wherever
// the cell on the left is still unvisited.
func newMaze(in blizzard.Input) *maze {
	m := &maze{grid: in.Clone().Marbles}
	at, step := square{in.N()/2 + 1, in.N()/2 + 1}, square{-1, 0}
	for visited := map[square]bool{}; at != (square{1, 1}); {
		visited[at] = true
		if turned := (square{-step.col, step.row}); !visited[at.plus(turned)] {
			step = turned
		}
		at = at.plus(step)
		m.cells = append(m.cells, &m.grid[at.row-1][at.col-1])
	}
	return m
}

func (m *maze) score() int { return 1*m.exploded[1] + 2*m.exploded[2] + 3*m.exploded[3] }

func (m *maze) play(cast blizzard.Cast) {
	centre, step := len(m.grid)/2, [...]square{1: {-1, 0}, 2: {1, 0}, 3: {0, -1}, 4: {0, 1}}[cast.Dir]
	for s := 1; s <= cast.Distance; s++ {
		m.grid[centre+s*step.row][centre+s*step.col] = 0
	}
	for again := true; again; again = m.explode() {
		m.lay(m.marbles())
	}
	var changed []int
	for _, run := range m.runs() {
		changed = append(changed, len(run), *run[0])
	}
	m.lay(changed)
}

// explode empties every run of four or more, and reports whether there was one.
func (m *maze) explode() (found bool) {
	for _, run := range m.runs() {
		if len(run) >= 4 {
			found = true
			for _, cell := range run {
				m.exploded[*cell]++
				*cell = 0
			}
		}
	}
	return found
}

// runs returns the stretches of cells with like marbles. The marbles have no gap.
func (m *maze) runs() (runs [][]*int) {
	for start, end := 0, 0; start < len(m.cells) && *m.cells[start] != 0; start = end {
		for end < len(m.cells) && *m.cells[end] == *m.cells[start] {
			end++
		}
		runs = append(runs, m.cells[start:end])
	}
	return runs
}

func (m *maze) marbles() (line []int) {
	for _, cell := range m.cells {
		if *cell != 0 {
			line = append(line, *cell)
		}
	}
	return line
}

// lay puts marbles on the cells from number 1 on, as many as fit, and empties the rest.
func (m *maze) lay(marbles []int) {
	for i, cell := range m.cells {
		*cell = 0
		if i < len(marbles) {
			*cell = marbles[i]
		}
	}
}
