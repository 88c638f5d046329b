package custom

import (
	"context"
	"io"
	"strings"
	"sync/atomic"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/inputs/textshrink"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/run"
	"github.com/sharkfuzz/sharkfuzz/internal/text"
)

// inputs are a problem's inputs, from whichever of its three sources it has. With a
// description an Input is the description's own, and otherwise a textshrink.Input.
type inputs struct {
	described   judge.Inputs // or nil
	description any          // its name, for messages
	validator   *program     // or nil
	generators  []*program
	// generatorsOnly leaves out the description's own families.
	generatorsOnly bool
	lazy           bool // as Needs.Search

	refused atomic.Pointer[judge.SetAside] // the first generated input that was drawn again
}

// checked reports whether anything can tell a valid input from an invalid one.
func (in *inputs) checked() bool { return in.described != nil || in.validator != nil }

// MaxInput is far above any judge's largest input.
const MaxInput = 64 << 20

func readAll(r io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxInput+1))
	if len(data) > MaxInput {
		return nil, textTooLarge.Errorf(MaxInput >> 20)
	}
	return data, err
}

// validate returns a *judge.SetAside if the validator refuses an input.
func (in *inputs) validate(ctx context.Context, input string, cold bool) error {
	v := in.validator
	if v == nil {
		return nil
	}
	var r run.Result
	var err error
	if limits := (run.Limits{Time: toolTime}); cold || v.options.Tool {
		r, err = v.built.RunTool(ctx, run.Call{Input: []byte(input)}, limits)
	} else {
		r, err = v.built.Run(ctx, []byte(input), limits)
	}
	switch {
	case err != nil:
		return err
	case r.Status == run.Crashed:
		return &judge.SetAside{Why: textRefusedBy.With(v.name()), Detail: lastWords(r)}
	}
	return v.failure(r)
}

func (in *inputs) Read(ctx context.Context, r io.Reader, skipped func(int, string)) (judge.Input, error) {
	if in.described != nil {
		input, err := in.described.Read(ctx, r, skipped)
		if err != nil {
			return nil, err
		}
		return input, in.validate(ctx, input.String(), false)
	}
	data, err := readAll(r)
	if err != nil {
		return nil, err
	}
	file := text.Decode(data)
	forms := formsOf(file)
	// With nothing to ask, a blank line or a space may be what a saved case is about.
	if tidy := forms[len(forms)-1]; in.validator == nil && (len(tidy.captions) > 0 || !isPlain(file)) {
		forms = []form{tidy}
	}
	for _, f := range forms {
		if err = in.validate(ctx, f.text, false); err == nil {
			f.tell(skipped)
			return textshrink.Input{Text: f.text}, nil
		} else if !judge.IsSetAside(err) {
			break
		}
	}
	if squeezed := squeeze(forms[len(forms)-1]); judge.IsSetAside(err) && in.validate(ctx, squeezed.text, false) == nil {
		squeezed.tell(skipped)
		return textshrink.Input{Text: squeezed.text}, nil
	}
	return nil, err
}

// readSample is Read for a file that is known to be pasted from a statement.
func (in *inputs) readSample(ctx context.Context, file string, skipped func(int, string)) (judge.Input, error) {
	if in.checked() {
		return in.Read(ctx, strings.NewReader(file), skipped)
	}
	forms := formsOf(file)
	tidy := forms[len(forms)-1]
	tidy.tell(skipped)
	return textshrink.Input{Text: tidy.text}, nil
}

func (in *inputs) Cost(input judge.Input) judge.Cost {
	if in.described != nil {
		return in.described.Cost(input)
	}
	return judge.Cost{Work: int64(len(input.String()))}
}

func (in *inputs) Summary(input judge.Input) i18n.Text {
	if in.described != nil {
		return in.described.Summary(input)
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

func (in *inputs) Shrink(ctx context.Context, start *fuzz.Finding[judge.Input], trial fuzz.Trial[judge.Input], opts fuzz.ShrinkOptions) (fuzz.Shrunk[judge.Input], error) {
	if in.described != nil {
		return in.described.Shrink(ctx, start, func(ctx context.Context, input judge.Input) (*fuzz.Finding[judge.Input], error) {
			if err := in.validate(ctx, input.String(), false); judge.IsSetAside(err) {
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
	if in.validator != nil {
		s.Valid = func(text string) bool {
			err := in.validate(ctx, text, false)
			if err != nil && !judge.IsSetAside(err) {
				stop(err)
			}
			return err == nil
		}
	}
	if len(in.generators) > 0 {
		s.Fresh = func() []textshrink.Input { return in.fresh(ctx, opts.Seed) }
	}
	shrunk, err := judge.InputsOf(s.Problem(ctx), nil).Shrink(ctx, start, trial, opts)
	if shrunk.CutShort = shrunk.CutShort || s.Exhausted(); ctx.Err() != nil {
		err = context.Cause(ctx)
	}
	return shrunk, err
}
