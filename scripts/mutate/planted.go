package main

// A bug is a mistake that is written out, because no single small change makes it. Each
// needs a rare input: one at a limit, or one change away from a special case.
type bug struct {
	name, path string
	old, new   string // old must occur once in the file
}

var bugs = []bug{
	// A limit that is one short, or a counter that is too narrow.
	{"999-turns", "reference/fireball.go", "for range in.K {", "for range min(in.K, 999) {"},
	{"speed-999", "naive/fireball.go", "for range f.Speed {", "for range min(f.Speed, 999) {"},
	{"turn-counter-byte", "naive/fireball.go", "for range in.K {", "for range uint8(in.K) {"},
	{"2499-lines", "optimized/fireball.go", "range in.Fireballs {", "range in.Fireballs[:min(len(in.Fireballs), 2499)] {"},
	{"7500-fireballs", "reference/fireball.go", "for ; piece.Dir < 8; piece", "for ; piece.Dir < 8 && len(l.items) < 7500; piece"},
	{"crowd-of-128", "naive/fireball.go", "speedSum / len(here)", "speedSum / min(len(here), 127)"},
	{"mass-in-17-bits", "reference/fireball.go", "piece.Mass /= 5", "piece.Mass = piece.Mass % (1 << 17) / 5"},
	{"leg-of-497", "optimized/tornado.go", "g.walk(leg, g.legLength(leg))", "g.walk(leg, min(g.legLength(leg), 497))"},
	{"249000-steps", "reference/tornado.go", "0, 0, n*n-1", "0, 0, min(n*n-1, 248999)"},
	{"lost-in-20-bits", "naive/tornado.go", "d.Lost += amount", "d.Lost = (d.Lost + amount) % (1 << 20)"},
	{"pile-in-12-bits", "reference/tornado.go", "s.Sand[r][c], 0", "s.Sand[r][c] % (1 << 12), 0"},
	{"leg-counter-byte", "naive/tornado.go", "d.taken <= d.length", "uint8(d.taken) <= uint8(d.length) && d.taken < 256"},

	// A shortcut that is taken a little too often.
	{"40-quiet-turns", "optimized/fireball.go", "quiet < in.N;", "quiet < min(in.N, 40);"},
	{"47-quiet-turns", "optimized/fireball.go", "quiet < in.N;", "quiet < min(in.N, 47);"},
	{"speeds-modulo-16", "optimized/fireball.go", "t.speed() != leader.speed()", "t.speed()%16 != leader.speed()%16"},
	{"speeds-modulo-512", "optimized/fireball.go", "t.speed() != leader.speed()", "t.speed()%512 != leader.speed()%512"},
	{"formation-of-64", "optimized/fireball.go", "\tvar leader total\n\tfor _, t := range f.now.each {",
		"\tvar leader total\n\tseen := 0\n\tfor _, t := range f.now.each {\nif seen++; seen > 64 { break }"},
	{"same-count-is-quiet", "reference/fireball.go", "\tfor range in.K {\n\t\tl.turn(in.N)",
		"\tsame := 0\n\tfor range in.K {\nbefore := len(l.items)\nl.turn(in.N)\nif same++; len(l.items) != before { same = 0 } else if same > 10*in.N { break }"},
	{"empty-legs-end-it", "optimized/tornado.go", "\t\tg.walk(leg, g.legLength(leg))",
		"if leg == 300 && g.borderSand() == 0 && in.Sand[0][0] == 0 { break }\ng.walk(leg, g.legLength(leg))"},

	// One value, or one place, that is handled wrongly.
	{"corner-of-50", "reference/fireball.go", "end-start == 1 {", "end-start == 1 || items[start].Row+items[start].Col == 100 && end-start == 2 {"},
	{"seven-percent-by-shift", "optimized/tornado.go", "T(uint64(sand)*7/100)", "T(uint64(sand)*4588>>16)"},
	{"last-step-of-a-large-grid", "naive/tornado.go", "if sand == 0 {", "if sand == 0 || d.finished() && len(d.Sand) > 400 && sand < 10 {"},
}
