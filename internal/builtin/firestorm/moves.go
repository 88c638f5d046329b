package firestorm

import "github.com/sharkfuzz/sharkfuzz/fuzz"

// oneCast tries single casts, each on the grid that the casts before it left. Deleting casts
// gains little where a failure needs the ice that they melt. It takes the last cast and up to
// 31 others, evenly spread, so that a long run cannot use up the shrinker's runs.
func oneCast(g fuzz.Gate[input]) {
	in := g.Best()
	m, every := start(in, &rightRules, nil).(*model), (len(in.Levels)+31)/32
	for ; len(m.Levels) > 0; m.Step() {
		if (len(m.Levels)-1)%every == 0 && g.Try(input{Ice: m.Ice, Levels: m.Levels[:1]}.Clone()) {
			return
		}
	}
}
