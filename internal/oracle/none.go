package oracle

import (
	"context"

	"github.com/sharkfuzz/sharkfuzz/internal/inputs"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
)

// None is the oracle of a problem that has no reference.
type None struct {
	Inputs *inputs.Inputs
	// Judged means that a checker or an interactor judges outputs all the same.
	Judged bool
}

// Answer implements judge.Oracle.
func (o None) Answer(context.Context, judge.Input) (judge.Answer, error) {
	return judge.Answer{Unknown: true, Unjudged: !o.Judged}, nil
}

// Confirm has the input validated by a new process.
func (o None) Confirm(ctx context.Context, in judge.Input) (judge.Answer, error) {
	if err := o.Inputs.Validate(ctx, in.String(), true); err != nil {
		return judge.Answer{}, err
	}
	return o.Answer(ctx, in)
}
