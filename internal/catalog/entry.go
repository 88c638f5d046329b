package catalog

import (
	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/check"
	"github.com/sharkfuzz/sharkfuzz/internal/crosscheck"
	"github.com/sharkfuzz/sharkfuzz/internal/kit"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
)

// An entry is the Problem of a kit.
type entry[I fuzz.Input[I], S any] struct {
	crosscheck.Jobs
	kit *kit.Kit[I, S]
}

func register[I fuzz.Input[I], S any](k *kit.Kit[I, S]) Problem {
	return entry[I, S]{crosscheck.For(k.Problem, k.Shape), k}
}

func (e entry[I, S]) ForCheck() check.Problem { return check.For(e.kit) }

func (e entry[I, S]) Faults() (faults []result.Fault) {
	for _, f := range e.kit.Faults {
		faults = append(faults, e.kit.Describe(f))
	}
	return faults
}

func (e entry[I, S]) Explain(src Source, fault string) (Explanation, error) {
	model, err := e.kit.Fault(fault)
	if fault != "" && err != nil {
		return Explanation{}, err
	}
	in, err := crosscheck.ReadSource(e.kit.Problem, src)
	if err != nil {
		return Explanation{}, err
	}
	x := Explanation{Input: in.String(), Summary: e.kit.Shape(in)}
	if fault == "" {
		x.Story = e.kit.Tell(in, nil)
	} else {
		described := e.kit.Describe(model)
		x.Story, x.Fault = e.kit.TellAgainst(in, model), &described
	}
	return x, nil
}
