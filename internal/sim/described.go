package sim

import (
	"math/rand/v2"
	"slices"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/shrink"
	"github.com/sharkfuzz/sharkfuzz/internal/spec"
)

// Described ties a problem's inputs to a description in the language of package spec.
// That supplies whichever of Decode and Encode, Size, Summary and Vary the problem leaves
// out, and adds plain families and generic moves to the problem's own. Reading and
// validation come from the same description, in the package that defines I.
type Described[I fuzz.Input[I]] struct {
	Description string
	FromValue   func(spec.Value) I
	Value       func(I) spec.Value
	// Repair is for a problem that promises more than its description can say. It turns any
	// input that meets the description into a valid one, and returns a valid one as it is.
	Repair func(I) I
}

// plainFamilies are taken from the description, unless the problem has its own of that
// name. "mixed" draws on the styles of all the others, which would crowd out aimed families.
var plainFamilies = []string{"tiny", "random", "mixed"}

// input converts a value that was made from the description alone.
func (d Described[I]) input(v spec.Value) I {
	if d.Repair == nil {
		return d.FromValue(v)
	}
	return d.Repair(d.FromValue(v))
}

// describe fills in what a description gives.
func describe[I fuzz.Input[I], S any](p *fuzz.Problem[I, S], d Described[I]) {
	plain := spec.Problem[S](spec.MustParse(d.Description))
	p.Families = append(d.families(plain.Families, p.Families), p.Families...)
	values := func(in I) int64 { return plain.Cost(d.Value(in)) }
	p.Reshape = slices.Concat(p.Reshape, []fuzz.Move[I]{startOver(p.Families, values)}, d.moves(plain.Reshape))
	p.Polish = slices.Concat(p.Polish, d.moves(plain.Polish))
	if p.Decode == nil {
		p.Decode = func(data []byte) I { return d.input(plain.Decode(data)) }
		p.Encode = func(in I) []byte { return plain.Encode(d.Value(in)) }
	}
	if p.Size == nil {
		// A description does not know that a number such as K counts turns, and that fewer
		// turns are easier to follow than simpler values.
		p.Size = func(in I) fuzz.Size {
			size := plain.Size(d.Value(in))
			size.Shape = [3]int{size.Shape[0], p.Turns(in), size.Shape[1]}
			return size
		}
	}
	if p.Summary == nil {
		p.Summary = func(in I) string { return plain.Summary(d.Value(in)) }
	}
	if p.Vary == nil {
		p.Vary = func(r *rand.Rand, in I) I { return d.input(plain.Vary(r, d.Value(in))) }
	}
}

// startOver tries small members of the problem's own families in place of a long input. Where any
// change to a long run breaks the failure, deleting its turns could otherwise use up all the runs.
func startOver[I any](families []fuzz.Family[I], values func(I) int64) fuzz.Move[I] {
	const long = 200 // values; fewer are soon deleted one by one
	return func(g fuzz.Gate[I]) {
		if counter, ok := g.(shrink.Counter); ok {
			counter.CountAs("sim.startOver")
		}
		shrink.StartOver(g, func(in I) bool { return values(in) >= long }, func(r *rand.Rand, n int) I {
			return families[n%len(families)].Generate(r, fuzz.Small)
		})
	}
}

// families returns the plain families whose names are not taken.
func (d Described[I]) families(plain []fuzz.Family[spec.Value], own []fuzz.Family[I]) (list []fuzz.Family[I]) {
	for _, f := range plain {
		taken := slices.ContainsFunc(own, func(other fuzz.Family[I]) bool { return other.Name == f.Name })
		if slices.Contains(plainFamilies, f.Name) && !taken {
			list = append(list, fuzz.Family[I]{Name: f.Name, About: f.About, AboutKo: f.AboutKo, Generate: func(r *rand.Rand, level fuzz.Level) I {
				return d.input(f.Generate(r, level))
			}})
		}
	}
	return list
}

// Move is all the description's shrinking moves in turn, for a problem that takes nothing else
// from it. It reads the description only when it runs, which most commands never need.
func (d Described[I]) Move(g fuzz.Gate[I]) {
	plain := spec.Problem[struct{}](spec.MustParse(d.Description))
	for _, move := range d.moves(slices.Concat(plain.Reshape, plain.Polish)) {
		move(g)
	}
}

func (d Described[I]) moves(plain []fuzz.Move[spec.Value]) (list []fuzz.Move[I]) {
	for _, move := range plain {
		list = append(list, func(g fuzz.Gate[I]) {
			shrink.Announce(g, move)
			move(&valueGate[I]{g, d, d.Value(g.Best())})
		})
	}
	return list
}

// A valueGate shows a gate of inputs to a move that works on values.
type valueGate[I fuzz.Input[I]] struct {
	fuzz.Gate[I]
	described Described[I]
	best      spec.Value // kept, since moves ask for it often
}

func (g *valueGate[I]) Best() spec.Value { return g.best }

func (g *valueGate[I]) Try(candidate spec.Value) bool {
	accepted := g.Gate.Try(g.described.input(candidate))
	if accepted {
		g.best = g.described.Value(g.Gate.Best())
	}
	return accepted
}
