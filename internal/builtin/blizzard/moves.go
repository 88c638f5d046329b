package blizzard

import (
	"math/rand/v2"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/sim"
)

// crop moves the line to a smaller grid, and starts it from after a later cast.
func crop(g fuzz.Gate[input]) {
	for n, in := 3, g.Best(); n < in.N() && !g.Try(lay(n, in.Line(), in.Casts)); {
		n += 2
	}
	in := g.Best()
	for m := start(in, &rightRules, nil).(*model); m.Step() && len(m.casts) > 0; {
		g.Try(lay(in.N(), m.Line, m.casts))
	}
}

// below aims afresh on a small grid, since taking out any marble shifts the rest past the hits.
func below(r *rand.Rand, than input) (input, bool) {
	n := min(than.N(), sim.OneOf(r, 3, 5, 5, 7))
	mostCasts, mostMarbles := 3, n*n+n
	if len(than.Casts) > mostCasts && r.IntN(2) == 0 { // a short line may take many casts to grow
		mostCasts, mostMarbles = len(than.Casts), 5
	}
	list := casts(r, n, 1+r.IntN(min(len(than.Casts)+1, mostCasts)))
	line := mirrored(r, n, list[0], 2+r.IntN(2), 1)
	if r.IntN(2) == 0 || mostCasts > 3 {
		line = marbles(r, r.IntN(mostMarbles), 2+r.IntN(2), 3)
	}
	if n == than.N() && len(list) >= len(than.Casts) {
		list, line = list[:len(than.Casts)], line[:min(len(line), max(len(than.Line())-1-r.IntN(3), 0))]
	}
	return lay(n, line, list), true
}
