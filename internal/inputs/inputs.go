// Package inputs supplies the inputs of anyone's problem: from a description, from
// generators, and through a validator.
package inputs

import (
	"context"
	"io"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/inputs/textshrink"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/tool"
	"github.com/sharkfuzz/sharkfuzz/internal/userfile"
)

// Inputs are a problem's inputs, from whichever of its three sources it has. With a
// description an Input is the description's own, and otherwise a textshrink.Input.
type Inputs struct {
	Described   judge.Inputs  // or nil
	Description any           // its name, for messages
	Validator   *tool.Program // or nil
	Generators  []*Generator
	// Lazy means that whatever is reported is confirmed first, so that a case which
	// passes need not be validated.
	Lazy bool

	// generatorsOnly leaves out the description's own families.
	generatorsOnly bool
	validatorWorks atomic.Bool                    // it has ended by itself on some input
	validatorStuck atomic.Pointer[error]          // it has not, and is not to be waited for again
	refused        atomic.Pointer[judge.SetAside] // the first generated input that was drawn again
}

// FirstRefusal returns why a generator's input first had to be drawn again, or nil.
func (in *Inputs) FirstRefusal() *judge.SetAside { return in.refused.Load() }

// Checked reports whether anything can tell a valid input from an invalid one.
func (in *Inputs) Checked() bool { return in.Described != nil || in.Validator != nil }

// Verbatim implements judge.Inputs.
func (in *Inputs) Verbatim(ctx context.Context, saved string) (judge.Input, error) {
	if in.Checked() {
		return in.Read(ctx, strings.NewReader(saved), nil)
	}
	return textshrink.Input{Text: saved}, nil
}

// Read implements judge.Inputs.
func (in *Inputs) Read(ctx context.Context, r io.Reader, skipped func(int, string)) (judge.Input, error) {
	if in.Described != nil {
		input, err := in.Described.Read(ctx, r, skipped)
		if err != nil {
			return nil, err
		}
		return input, in.Validate(ctx, input.String(), false)
	}
	file, err := userfile.ReadAll(r)
	if err != nil {
		return nil, err
	}
	forms := formsOf(file)
	// With nothing to ask, a blank line or a space may be what a saved case is about.
	if tidy := forms[len(forms)-1]; in.Validator == nil && (len(tidy.captions) > 0 || !isPlain(file)) {
		forms = []form{tidy}
	}
	for _, f := range forms {
		if err = in.Validate(ctx, f.text, false); err == nil {
			f.tell(skipped)
			return textshrink.Input{Text: f.text}, nil
		} else if !judge.IsSetAside(err) {
			break
		}
	}
	if squeezed := squeeze(forms[len(forms)-1]); judge.IsSetAside(err) && in.Validate(ctx, squeezed.text, false) == nil {
		squeezed.tell(skipped)
		return textshrink.Input{Text: squeezed.text}, nil
	}
	return nil, err
}

// ReadSample is Read for a file that is known to be pasted from a statement.
func (in *Inputs) ReadSample(ctx context.Context, file string, skipped func(int, string)) (judge.Input, error) {
	if in.Checked() {
		return in.Read(ctx, strings.NewReader(file), skipped)
	}
	forms := formsOf(file)
	tidy := forms[len(forms)-1]
	tidy.tell(skipped)
	return textshrink.Input{Text: tidy.text}, nil
}

// Cost implements judge.Inputs.
func (in *Inputs) Cost(input judge.Input) judge.Cost {
	if in.Described != nil {
		return in.Described.Cost(input)
	}
	return judge.Cost{Work: int64(len(input.String()))}
}

// Summary implements judge.Inputs.
func (in *Inputs) Summary(input judge.Input) i18n.Text {
	if in.Described != nil {
		return in.Described.Summary(input)
	}
	words := textLines.With(strings.Count(input.String(), "\n"))
	if strings.Count(input.String(), "\n") == 1 {
		words = textOneLine.With()
	}
	if source := input.(textshrink.Input).Source; source != "" {
		words = textPrintedBy.With(words, source)
	}
	var summary i18n.Text
	summary.En, summary.Ko = words.In(i18n.English), words.In(i18n.Korean)
	return summary
}

// Shrink implements judge.Inputs.
func (in *Inputs) Shrink(ctx context.Context, start *fuzz.Finding[judge.Input], trial fuzz.Trial[judge.Input], opts fuzz.ShrinkOptions) (fuzz.Shrunk[judge.Input], error) {
	if in.Described != nil {
		return in.Described.Shrink(ctx, start, func(ctx context.Context, input judge.Input) (*fuzz.Finding[judge.Input], error) {
			if err := in.Validate(ctx, input.String(), false); judge.IsSetAside(err) {
				return nil, nil
			} else if err != nil {
				return nil, err
			}
			return trial(ctx, input)
		}, opts)
	}

	// The shrinker's moves cannot return an error, so a failure of ours stops it this way.
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var s textshrink.Shrinker
	if in.Validator != nil {
		s.Valid = func(text string) bool {
			err := in.Validate(ctx, text, false)
			if err != nil && !judge.IsSetAside(err) {
				stop(err)
			}
			return err == nil
		}
	}
	if len(in.Generators) > 0 {
		s.Fresh = func() []textshrink.Input { return in.fresh(ctx, opts.Seed) }
	}
	shrunk, err := judge.InputsOf(s.Problem(ctx), nil).Shrink(ctx, start, trial, opts)
	shrunk.CutShort = shrunk.CutShort || s.Exhausted()
	if ctx.Err() != nil {
		err = context.Cause(ctx)
	}
	return shrunk, err
}

// Halvings implements judge.Scaler. Without a description there are none.
func (in *Inputs) Halvings(ctx context.Context, input judge.Input) []judge.Input {
	scaler, ok := in.Described.(judge.Scaler)
	if !ok {
		return nil
	}
	isInvalid := func(smaller judge.Input) bool { return in.Validate(ctx, smaller.String(), false) != nil }
	return slices.DeleteFunc(scaler.Halvings(ctx, input), isInvalid)
}

// Shape implements judge.Scaler.
func (in *Inputs) Shape(input judge.Input) i18n.Message {
	if scaler, ok := in.Described.(judge.Scaler); ok {
		return scaler.Shape(input)
	}
	return i18n.Message{}
}
