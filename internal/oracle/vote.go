package oracle

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/sharkfuzz/sharkfuzz/internal/inputs"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/run"
)

// A Vote answers by the majority of some programs, none of which is known to be right.
// One that crashes or is too slow on an input has no say on it.
type Vote struct {
	Voters []*Voter
	Inputs *inputs.Inputs
	Match  judge.Match

	memory memory
}

// A Voter is one of the programs.
type Voter struct {
	Path    string
	Program *run.Program
	tooSlow frontier
}

// Answer implements judge.Oracle.
func (v *Vote) Answer(ctx context.Context, in judge.Input) (judge.Answer, error) {
	input := in.String()
	return v.memory.recall(input, func() (judge.Answer, error) { return v.count(ctx, input, false) })
}

// Confirm has the input validated, and takes the vote again in new processes.
func (v *Vote) Confirm(ctx context.Context, in judge.Input) (judge.Answer, error) {
	input := in.String()
	if err := v.Inputs.Validate(ctx, input, true); err != nil {
		return judge.Answer{}, err
	}
	return v.count(ctx, input, true)
}

func (v *Vote) count(ctx context.Context, input string, cold bool) (answer judge.Answer, err error) {
	var sides []result.Side
	answered := 0
	for _, voter := range v.Voters {
		r, err := voter.run(ctx, input, cold)
		if err != nil {
			return answer, err
		}
		if r == nil {
			continue
		}
		answered++
		printed := printedBy(*r)
		i := slices.IndexFunc(sides, func(side result.Side) bool {
			j, _ := v.Match(ctx, input, side.Answer, printed) // without a checker, matching cannot fail
			return j.SameTokens()
		})
		if i < 0 {
			i, sides = len(sides), append(sides, result.Side{Answer: printed})
		}
		sides[i].Files = append(sides[i].Files, voter.Path)
	}
	slices.SortStableFunc(sides, func(a, b result.Side) int { return len(b.Files) - len(a.Files) })

	switch {
	case answered < 2:
		return judge.NoJudge, nil
	case len(sides) == 1:
		return judge.Answer{Text: sides[0].Answer}, nil
	case 2*len(sides[0].Files) > answered:
		return judge.Answer{Text: sides[0].Answer, Sides: sides}, nil
	}
	return judge.Answer{Unknown: true, Sides: sides}, nil
}

// run returns nil if the voter gives no answer.
func (v *Voter) run(ctx context.Context, input string, cold bool) (*run.Result, error) {
	if v.tooSlow.isBeyond(input) {
		return nil, nil
	}
	// Every program waits for every voter, so a voter gets little time for a short input.
	limits := run.Limits{Time: time.Second + time.Duration(len(input))*time.Microsecond}
	launch := v.Program.Run
	if cold {
		launch = v.Program.RunCold
	}
	r, err := launch(ctx, []byte(input), limits)
	if r.Status == run.TimedOut {
		v.tooSlow.add(input)
	}
	if err != nil || r.Status != run.Exited {
		return nil, ctx.Err() // a program that cannot be run is told so by its own check
	}
	return &r, nil
}

// Close ends the voters' processes.
func (v *Vote) Close() (err error) {
	for _, voter := range v.Voters {
		err = errors.Join(err, voter.Program.Close())
	}
	return err
}

// Prove returns an error if the programs agree only by printing nothing.
func (v *Vote) Prove(ctx context.Context, seed int64) error {
	silent := 0
	for in := range judge.SmallInputs(ctx, v.Inputs, seed) {
		answer, err := v.Answer(ctx, in)
		if err != nil || answer.Text != "" || answer.Unknown {
			return nil
		}
		silent++
		if silent == silentInputs {
			return textNeverPrints.Errorf(v.Voters[0].Path, silent)
		}
	}
	return nil
}
