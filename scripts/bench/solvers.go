package main

import (
	"os"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/optimized"
	"github.com/sharkfuzz/sharkfuzz/problem/fireball"
	"github.com/sharkfuzz/sharkfuzz/reference"
)

// extreme is the number of a family's first case at the highest level.
const extreme = "15"

func (b *bench) solvers() {
	random, convoy := b.generate("fireball", "--family", "random", "--case", extreme), b.path("convoy.in")
	full := readFireball(random)
	for i := range full.Fireballs {
		full.Fireballs[i].Speed, full.Fireballs[i].Dir = 999, 3
	}
	check(os.WriteFile(convoy, []byte(full.String()), 0o666))

	b.inProcess("random", random, 10)
	b.inProcess("convoy", convoy, 200)
	run("env", "CGO_ENABLED=0", "go", "build", "-o", b.path("static"), "./cmd/sharkfuzz")
	b.wholeProcess("fireball", "random", random, 0.8)
	b.wholeProcess("fireball", "convoy", convoy, 0.35)
	b.wholeProcess("tornado", "random N=499", b.generate("tornado", "--family", "random", "--case", extreme), 0.45)
}

func readFireball(path string) fireball.Input {
	return must(fireball.Read(strings.NewReader(string(must(os.ReadFile(path)))), nil))
}

func (b *bench) inProcess(name, path string, atLeast float64) {
	in := readFireball(path)
	times := sideBySide(5*b.rounds,
		func() float64 { return seconds(func() { optimized.Fireball(in) }) },
		func() float64 { return seconds(func() { reference.Fireball(in) }) })
	row("fireball, "+name+": speed of `optimized`, against `reference`", millis(times[0]), millis(times[1]), times[1]/times[0], goal{atLeast: atLeast})
}

// wholeProcess times both builds. Where there is a C compiler, go install links
// the C library, for a resolver that the flag parser pulls in, and starts slower.
func (b *bench) wholeProcess(problem, name, input string, atMost float64) {
	timed := func(command ...string) func() float64 {
		return func() float64 { return seconds(func() { start(input, command...) }) }
	}
	times := sideBySide(33*b.rounds, timed(b.buildCpp(problem)), timed(b.sharkfuzz, "solve", problem), timed(b.path("static"), "solve", problem))
	for i, build := range []string{"", " built without cgo"} {
		row(problem+", "+name+": time of `solve`"+build+", against C++", millis(times[i+1]), millis(times[0]), times[i+1]/times[0], goal{atMost: atMost})
	}
}
