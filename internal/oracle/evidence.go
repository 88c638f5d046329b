package oracle

import (
	"context"
	"iter"
	"slices"
	"strconv"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/lazy"
	"github.com/sharkfuzz/sharkfuzz/internal/text"
)

// A reference that prints nothing and a checker that accepts anything would each pass
// every program. This file finds them out before a search begins.

// An Example is an input with one right answer to it.
type Example struct{ Input, Answer string }

// silentInputs is many, since some problems have an empty answer to most inputs.
const silentInputs = 100

// Prove returns an error if the oracle could not tell a wrong program from a right one.
func (o *Reference) Prove(ctx context.Context, seed int64) error {
	if o.Builtin != nil {
		return nil
	}
	examples := o.examples(ctx, seed)
	if o.Checker != nil {
		return o.Checker.Prove(ctx, examples)
	}
	silent := 0
	for example := range examples {
		if example.Answer != "" {
			return nil
		}
		silent++
		if silent == silentInputs {
			break
		}
	}
	if silent == 0 {
		return ctx.Err() // the search will say why there are no answers
	}
	return textNeverPrints.Errorf(o.Programs[0].Path, silent)
}

// examples yields the samples and then small inputs, with the reference's answers. It
// ends at the first failure of the reference, which is the search's to report.
func (o *Reference) examples(ctx context.Context, seed int64) iter.Seq[Example] {
	return func(yield func(Example) bool) {
		for _, in := range o.Samples {
			answer, err := o.Answer(ctx, in)
			if err != nil || !yield(Example{in.String(), answer.Text}) {
				return
			}
		}
		for in := range judge.SmallInputs(ctx, o.Inputs, seed) {
			answer, err := o.Answer(ctx, in)
			if err != nil || answer.Unknown || !yield(Example{in.String(), answer.Text}) {
				return
			}
		}
	}
}

// ProveAlone returns an error if a checker that has no reference takes any output at all.
func (c *Checker) ProveAlone(ctx context.Context, inputs iter.Seq[judge.Input]) error {
	const enough = 12
	var outputs []Example
	for in := range inputs {
		for _, output := range []string{"0", "1", "-1", in.String()} {
			outputs = append(outputs, Example{in.String(), output})
		}
		if len(outputs) >= 4*enough {
			break
		}
	}
	for _, e := range outputs {
		ruled, err := c.rule(ctx, e.Input, "", e.Answer)
		if err != nil && !judge.IsSetAside(err) {
			return err
		}
		if !ruled.accepted {
			return nil
		}
	}
	if len(outputs) == 0 {
		return nil
	}
	return textAcceptsAnything.Errorf(c.Path, len(outputs), len(outputs), text.Sketch(outputs[0].Answer), text.Sketch(outputs[0].Input))
}

// Prove returns an error if the checker takes spoiled answers for right ones. A spoiled
// answer may be right by chance, so one deliberate rejection clears the checker. So do
// deaths on most of them, since some checkers reject by raising an exception.
func (c *Checker) Prove(ctx context.Context, examples iter.Seq[Example]) error {
	const enough = 60
	var accepted []Example
	tried, previous := 0, ""
	for example := range examples {
		for _, spoiled := range spoil(example.Answer, previous) {
			ruled, err := c.rule(ctx, example.Input, example.Answer, spoiled)
			if judge.IsSetAside(err) || err == nil && !ruled.accepted && !ruled.died {
				return nil
			}
			if err != nil {
				return err
			}
			tried++
			if ruled.accepted {
				accepted = append(accepted, Example{example.Input, spoiled})
			}
		}
		if tried >= enough {
			break
		}
		previous = example.Answer
	}
	if 2*len(accepted) <= tried {
		return ctx.Err()
	}
	last := accepted[len(accepted)-1]
	return textAcceptsAnything.Errorf(c.Path, len(accepted), tried, text.Sketch(last.Answer), text.Sketch(last.Input))
}

var tokenPattern = lazy.Regexp(`\S+`)

// spoil returns outputs that have the form of a right answer, and are likely to be wrong:
// its first or last token is changed, or it is the answer to another input.
func spoil(answer, other string) (spoiled []string) {
	tokens := tokenPattern().FindAllStringIndex(answer, -1)
	if len(tokens) == 0 {
		return []string{"0"}
	}
	for _, at := range [][]int{tokens[0], tokens[len(tokens)-1]} {
		token := answer[at[0]:at[1]]
		changes := []string{token + token[len(token)-1:]}
		if x, err := strconv.ParseFloat(token, 64); err == nil {
			changes = []string{strconv.FormatFloat(x+1, 'f', -1, 64), strconv.FormatFloat(x-1, 'f', -1, 64)}
		}
		for _, change := range changes {
			spoiled = append(spoiled, answer[:at[0]]+change+answer[at[1]:])
		}
	}
	if other != "" && other != answer {
		spoiled = append(spoiled, other)
	}
	slices.Sort(spoiled)
	return slices.Compact(spoiled)
}

var (
	textNeverPrints = i18n.Text{
		En: "%s printed nothing for any of %d inputs, so there is no answer to compare with. It must read standard input and print its answer",
		Ko: "%s 파일이 입력 %d개에 아무것도 출력하지 않아 비교할 답이 없습니다. 표준 입력을 읽고 답을 출력해야 합니다"}
	textAcceptsAnything = i18n.Text{
		En: "the checker %s accepted %d of %d answers that were spoiled on purpose, such as %s for the input %s. To reject an output it must exit with status 1; what it prints is not read",
		Ko: "체커(%[1]s)가 일부러 망가뜨린 답 %[3]d개 중 %[2]d개를 맞다고 했습니다. 예: 입력 %[5]s에 대한 %[4]s. 틀린 출력에는 종료 코드 1로 끝나야 하며, 체커가 출력한 내용은 판정에 쓰지 않습니다"}
)
