package custom

import (
	"context"
	"strings"
	"sync/atomic"
	"time"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/run"
)

// An oracle answers by the accepted programs.
type oracle struct {
	programs []*program
	// allAnswer puts every case to all of them, as someone who names several expects.
	// A folder's other solutions only confirm, since some of them are slow.
	allAnswer bool
	builtin   *judge.Problem // if not nil, its solvers give the answer, and the programs must agree
	inputs    *inputs
	match     judge.Match
	checker   *checker      // or nil
	time      time.Duration // the judge's limit, or 0

	varied atomic.Bool // a program has given two answers to one input
}

const (
	// leastTime is twice the usual limit, since this machine may be slower than the judge's.
	leastTime = 4 * time.Second

	// A program that flips a coin repeats itself this many times once in 2,000 cases.
	// The repeats stop early where they are costly, unless one has been seen to vary.
	mostRuns, leastRuns = 12, 2
	repeatTime          = 250 * time.Millisecond
)

func (o *oracle) Answer(ctx context.Context, in judge.Input) (judge.Answer, error) {
	if o.builtin != nil {
		return o.askBuiltin(ctx, in, o.builtin.Oracle.Answer)
	}
	input := in.String()
	answer, err := o.ask(ctx, o.programs[0], input, false)
	for i := 1; i < len(o.programs) && o.allAnswer && err == nil; i++ {
		var other judge.Answer
		if other, err = o.ask(ctx, o.programs[i], input, false); err == nil {
			err = o.agree(ctx, input, answer, other, textDisagree.With(o.programs[0].name(), o.programs[i].name()))
		}
	}
	return answer, err
}

// Confirm has the input validated by a new process. Every accepted program answers it
// in a new process too, and must then repeat itself.
func (o *oracle) Confirm(ctx context.Context, in judge.Input) (judge.Answer, error) {
	return o.confirm(ctx, in, mostRuns)
}

func (o *oracle) confirm(ctx context.Context, in judge.Input, runs int) (answer judge.Answer, err error) {
	input, others := in.String(), o.programs
	if err := o.inputs.validate(ctx, input, true); err != nil {
		return answer, err
	}
	var first any = textBuiltinSolvers
	if o.builtin != nil {
		answer, err = o.askBuiltin(ctx, in, o.builtin.Oracle.Confirm)
	} else {
		first, others = others[0].name(), others[1:]
		answer, err = o.repeat(ctx, o.programs[0], input, runs)
	}
	for i := 0; i < len(others) && err == nil; i++ {
		var other judge.Answer
		if other, err = o.repeat(ctx, others[i], input, runs); err == nil {
			err = o.agree(ctx, input, answer, other, textDisagree.With(first, others[i].name()))
		}
	}
	if err == nil && o.checker != nil {
		err = o.checker.acceptsOwn(ctx, input, answer.Text)
	}
	return answer, err
}

func (o *oracle) askBuiltin(ctx context.Context, in judge.Input, ask func(context.Context, judge.Input) (judge.Answer, error)) (_ judge.Answer, err error) {
	if o.inputs.described != o.builtin.Inputs {
		if in, err = o.builtin.Inputs.Read(ctx, strings.NewReader(in.String()), nil); err != nil {
			return judge.Answer{}, &judge.SetAside{Why: textRefusedBy.With(o.builtin.Name), Detail: err.Error()}
		}
	}
	return ask(ctx, in)
}

func (o *oracle) ask(ctx context.Context, p *program, input string, cold bool) (judge.Answer, error) {
	launch := p.built.Run
	if cold {
		launch = p.built.RunCold
	}
	r, err := launch(ctx, []byte(input), run.Limits{Time: max(leastTime, 2*o.time) * time.Duration(p.slowness())})
	if err == nil {
		err = p.failure(r)
	}
	text := strings.ReplaceAll(string(r.Stdout), "\r\n", "\n") // as a program prints it on Windows
	return judge.Answer{Text: strings.TrimRight(text, " \t\r\n"), CPU: r.CPU}, err
}

func (o *oracle) repeat(ctx context.Context, p *program, input string, most int) (judge.Answer, error) {
	answer, err := o.ask(ctx, p, input, true)
	for runs, spent := 1, answer.CPU; err == nil && runs < most && (runs < leastRuns || spent < repeatTime || o.varied.Load()); runs++ {
		var again judge.Answer
		if again, err = o.ask(ctx, p, input, false); err == nil {
			if err = o.agree(ctx, input, answer, again, textVaries.With(p.name())); judge.IsSetAside(err) {
				o.varied.Store(true)
			}
		}
		spent += again.CPU
	}
	return answer, err
}

// agree sets a case aside unless one answer would pass as the other.
func (o *oracle) agree(ctx context.Context, input string, a, b judge.Answer, otherwise i18n.Message) error {
	if a.Text == b.Text {
		return nil
	}
	j, err := o.match(ctx, input, a.Text, b.Text)
	if err != nil || j.Verdict == result.Pass {
		return err
	}
	return &judge.SetAside{Why: otherwise, Detail: oneLine(input) + " → " + oneLine(a.Text) + " ≠ " + oneLine(b.Text)}
}

// oneLine returns the start of a text, with its lines parted by slashes.
func oneLine(text string) string {
	const most = 40
	short := []rune(glimpse(text))
	if len(short) > most {
		short = append(short[:most], '…')
	}
	return `"` + strings.ReplaceAll(string(short), "\n", " / ") + `"`
}
