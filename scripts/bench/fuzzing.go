package main

import (
	"fmt"
	"os"
	"os/exec"
)

const emptyTarget = `package empty

import "testing"

func FuzzEmpty(f *testing.F) { f.Fuzz(func(*testing.T, []byte) {}) }
`

// fuzzing compares the command fuzz and the native targets with an empty target.
func (b *bench) fuzzing() {
	check(os.WriteFile(b.path("empty_test.go"), []byte(emptyTarget), 0o666))
	run("go", "test", "-c", "-fuzz", ".", "-o", b.path("empty.test"), b.path("empty_test.go"))
	run("go", "test", "-c", "-fuzz", ".", "-o", b.path("fuzz.test"), "./fuzz")
	rates := sideBySide(b.rounds,
		b.nativeRate("empty.test", "FuzzEmpty", 10_000),
		b.tinyRate("1", "fuzz", "fireball"), b.tinyRate("1", "fuzz", "tornado"),
		b.nativeRate("fuzz.test", "FuzzFireball", 2000), b.nativeRate("fuzz.test", "FuzzTornado", 2000))
	for i, r := range []struct {
		measure string
		goal    goal
	}{
		{"`fuzz fireball`", goal{atLeast: 2}}, {"`fuzz tornado`", goal{atLeast: 2}},
		{"`FuzzFireball`", goal{}}, {"`FuzzTornado`", goal{}},
	} {
		row(r.measure+", against an empty native target", perSecond(rates[i+1]), perSecond(rates[0]), rates[i+1]/rates[0], r.goal)
	}
}

// nativeRate returns a measurement of one worker's executions a second, from an
// empty cache. The count is fixed, because -fuzztime with a duration can fail.
func (b *bench) nativeRate(binary, target string, countPerSecond float64) func() float64 {
	count := int(countPerSecond * b.span.Seconds())
	return func() float64 {
		dir := must(os.MkdirTemp(b.dir, "native"))
		cmd := exec.Command(b.path(binary), "-test.run=^$", "-test.fuzz="+target, "-test.parallel=1",
			fmt.Sprintf("-test.fuzztime=%dx", count), "-test.fuzzcachedir="+dir)
		cmd.Dir = dir
		return float64(count) / seconds(func() { check(cmd.Run()) })
	}
}
