// Package ownsolver shows how to fuzz a solver of your own against the built-in
// ones. The whole harness is in solver_test.go.
package ownsolver

import "github.com/sharkfuzz/sharkfuzz/problem/fireball"

// Solve returns the total mass left after K turns.
func Solve(in fireball.Input) int {
	down, right := [8]int{-1, -1, 0, 1, 1, 1, 0, -1}, [8]int{0, 1, 1, 1, 0, -1, -1, -1}
	state := fireball.State(in.Fireballs)
	for range in.K {
		cells := map[[2]int]fireball.State{}
		for _, f := range state {
			f.Row = (f.Row + in.N + down[f.Dir]*f.Speed%in.N) % in.N
			f.Col = (f.Col + in.N + right[f.Dir]*f.Speed%in.N) % in.N
			cells[[2]int{f.Row, f.Col}] = append(cells[[2]int{f.Row, f.Col}], f)
		}
		state = nil
		for _, here := range cells {
			state = append(state, merge(here)...)
		}
	}
	return state.Mass()
}

func merge(here fireball.State) (pieces fireball.State) {
	if len(here) == 1 {
		return here
	}
	piece := fireball.Fireball{Row: here[0].Row, Col: here[0].Col, Mass: here.Mass() / 5}
	for _, f := range here {
		piece.Speed += f.Speed
		piece.Dir |= (f.Dir ^ here[0].Dir) & 1
	}
	for piece.Speed /= len(here); piece.Mass > 0 && piece.Dir < 8; piece.Dir += 2 {
		pieces = append(pieces, piece)
	}
	return pieces
}
