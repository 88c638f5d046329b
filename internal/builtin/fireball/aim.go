package fireball

import "slices"

// The description's moves lower one value at a time, which breaks a collision. These lower
// speeds, directions and places in ways that keep it.

// few is how many fireballs are worth a try each.
const few = 12

// tryEach offers the best input with every fireball changed.
func tryEach(g gate, change func(f ball) ball) bool {
	in := g.Best().Clone()
	for i, f := range in.Fireballs {
		in.Fireballs[i] = change(f)
	}
	return g.Try(in)
}

// dropLaps takes whole laps off every speed, which changes no path.
func dropLaps(g gate) {
	tryEach(g, func(f ball) ball {
		f.Speed = wrap(g.Best().N, f.Speed)
		return f
	})
}

// reaim gives each fireball a lower speed or direction, and a start from which it lands where it did.
func reaim(g gate) {
	const mostSpeed = 4
	try := func(i, speed, dir int) bool {
		in := g.Best().Clone()
		f := move(in.N, in.Fireballs[i])
		f.Speed, f.Dir = speed, dir
		in.Fireballs[i] = travel(in.N, f, -speed)
		return g.Try(in)
	}
	for i := range min(len(g.Best().Fireballs), few) {
		// The gate spends no run on what is no smaller, so the tries end at the fireball's own values.
		for choice := range mostSpeed * 8 {
			if try(i, 1+choice/8, choice%8) {
				break
			}
		}
	}
}

// translate slides everything round the torus, to bring a fireball to the first cell.
func translate(g gate) {
	n := g.Best().N
	for i := range min(len(g.Best().Fireballs), few) {
		anchor := g.Best().Fireballs[i]
		tryEach(g, func(f ball) ball {
			f.Row, f.Col = wrap(n, f.Row-anchor.Row+1), wrap(n, f.Col-anchor.Col+1)
			return f
		})
	}
}

// sortLines puts the fireballs in reading order.
func sortLines(g gate) {
	in := g.Best().Clone()
	slices.SortFunc(in.Fireballs, func(a, b ball) int { return cellOf(in.N, a) - cellOf(in.N, b) })
	g.Try(in)
}
