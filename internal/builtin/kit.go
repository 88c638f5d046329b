package builtin

import (
	"slices"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/check"
	"github.com/sharkfuzz/sharkfuzz/internal/kit"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/sim"
	"github.com/sharkfuzz/sharkfuzz/internal/story"
)

func (e entry[I, S]) ForCheck() check.Problem { return check.For(kitOf(e.sim)) }

func kitOf[I fuzz.Input[I], S any](p *sim.Problem[I, S]) *kit.Kit[I, S] {
	return &kit.Kit[I, S]{
		Problem: p.Problem, Keywords: p.Keywords, Probes: p.Probes, Shape: p.Shape,
		Event: func(i int) result.Event { return p.EventWords[i] },
		Describe: func(f fuzz.Fault[I, S]) result.Fault {
			return p.FaultWords[slices.IndexFunc(p.FaultWords, func(w result.Fault) bool { return w.ID() == f.Model.Name })]
		},
		Tell: func(in I, f *fuzz.Fault[I, S]) *story.Story {
			if f == nil {
				return p.Tell(in, "")
			}
			return p.Tell(in, f.Model.Name)
		},
	}
}
