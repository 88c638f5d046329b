package inputs

import (
	"github.com/sharkfuzz/sharkfuzz/fuzz/spec"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
)

// Describe returns the inputs that a description allows.
func Describe(description *spec.Spec) judge.Inputs {
	return described{judge.InputsOf(spec.Problem[struct{}](description), nil), description}
}

type described struct {
	judge.Inputs
	description *spec.Spec
}

func (d described) All(most int) (all []judge.Input) {
	for _, v := range d.description.All(most) {
		all = append(all, v)
	}
	return all
}

func (d described) Cost(in judge.Input) judge.Cost {
	cost := d.Inputs.Cost(in)
	// An input that is far below the most values was held back by a condition, and not by us.
	cost.CutOff = cost.Work > spec.MaxValues/4 && d.description.AllowsLarger()
	return cost
}
