package fuzztest

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/fuzz/fireballfuzz"
)

func TestOneByteOfTheHeadReachesEveryFamilyAndLevel(t *testing.T) {
	p := fireballfuzz.Problem()
	reached := map[kind]bool{}
	for at := range headSize {
		for b := range 256 {
			data := make([]byte, 9)
			data[at] = byte(b)
			r := readRecipe(p, data)
			reached[kind{r.family, r.level}] = true
		}
	}
	if want := 4*len(p.Families) + 1; len(reached) != want {
		t.Errorf("%d kinds of %d are reached", len(reached), want)
	}
}

func TestAByteOfTheBodyChangesOneDraw(t *testing.T) {
	a, b := &draws{7, []byte{1, 2, 3}}, &draws{7, []byte{1, 9, 3}}
	for i := range 6 {
		if same := a.Uint64() == b.Uint64(); same != (i != 1) {
			t.Errorf("draw %d: same is %v", i, same)
		}
	}
}

func TestASeedIsItsInput(t *testing.T) {
	p := fireballfuzz.Problem()
	stream, _ := p.Stream(1, "collide")
	want := stream.Case(2).Input
	if got, valid := makeInput(p, readRecipe(p, bytesFor(p, want))); !valid || got.String() != want.String() {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

// Nine inputs in ten come from one costly family, as when Go's corpus has sunk into it.
func TestCostlyInputsCannotTakeOver(t *testing.T) {
	b, r := newBudget(10), rand.New(rand.NewPCG(1, 2))
	clock := b.start
	b.now = func() time.Time { return clock }
	ran := map[kind]time.Duration{}
	for clock.Sub(b.start) < time.Minute {
		k := kind{0, fuzz.Large}
		if r.IntN(10) == 0 {
			k = kind{r.IntN(10), levels[r.IntN(len(levels))]}
		}
		clock = clock.Add(50 * time.Microsecond)
		if b.begin(k.family, k.level) {
			took := 100 * time.Microsecond << (3 * k.level)
			clock, ran[k] = clock.Add(took), ran[k]+took
			b.end()
		}
	}
	if sunk := ran[kind{0, fuzz.Large}]; sunk > 3*time.Second || len(ran) != 40 {
		t.Errorf("the costly family took %v of a minute, and %d kinds of 40 ran", sunk, len(ran))
	}
}
