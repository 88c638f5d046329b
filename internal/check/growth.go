package check

import (
	"context"
	"slices"
	"time"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
)

// A program that is only too slow has no smallest counterexample worth waiting for: each step
// toward one takes the whole limit. Its author needs to know how its time grows.

// measureGrowth times the program at doubling sizes, up to a failure at the time limit. It
// returns the first of those that fails, or nil if the problem's inputs cannot be scaled.
func (j *job) measureGrowth(ctx context.Context, f *failure) (*failure, error) {
	scaler, ok := j.problem.Inputs.(judge.Scaler)
	if !ok {
		return nil, nil
	}
	var finished []judgedRun
	for i, in := range scaler.Halvings(ctx, f.input) {
		j.progress(result.Shrinking, i)
		c, err := j.answeredCase(ctx, in)
		if judge.IsSetAside(err) {
			continue
		}
		if err != nil {
			return f, err
		}
		o, err := j.runCold(ctx, c, j.limit(c))
		if err == nil && o.Verdict != result.TimeLimit {
			finished = append(finished, o)
			continue
		}
		var smaller *failure
		if err == nil {
			smaller, err = j.confirm(ctx, o)
		}
		if err != nil && !judge.IsSetAside(err) {
			return f, err
		}
		if smaller != nil {
			f = smaller
			break
		}
	}
	if len(finished) == 0 {
		return nil, nil
	}
	f.growth = j.describeGrowth(finished, f.judgedRun, scaler.Shape(f.input))
	return f, nil
}

func (j *job) describeGrowth(finished []judgedRun, failed judgedRun, shape i18n.Message) i18n.Message {
	const shown = 3
	times := textOverLimit.With(j.problem.Inputs.Summary(failed.input), i18n.Seconds(failed.limit))
	for _, o := range slices.Backward(finished[max(0, len(finished)-shown):]) {
		times = textTimeAt.With(j.problem.Inputs.Summary(o.input), i18n.Seconds(o.run.CPU), times)
	}
	return textGrowth.With(times, growthOf(finished, failed), shape)
}

// growthOf words the factor by which the last doubling multiplied the time.
func growthOf(finished []judgedRun, failed judgedRun) i18n.Message {
	// Below this, a time is mostly noise.
	const measurable = 20 * time.Millisecond
	start := finished[0].run.CPU
	last := finished[len(finished)-1].run.CPU - start
	const leap = 16 // what N^4 does
	if failed.limit > leap*max(finished[len(finished)-1].run.CPU, measurable) {
		return textLeaps.With()
	}
	if len(finished) < 3 || last < measurable {
		return i18n.Message{}
	}
	factor := float64(last) / float64(max(finished[len(finished)-2].run.CPU-start, time.Millisecond))
	switch {
	case factor < 2.9:
		return textFactor.With(factor, "O(N), O(N log N)")
	case factor < 5.7:
		return textFactor.With(factor, "O(N²)")
	case factor < 11.3:
		return textFactor.With(factor, "O(N³)")
	}
	return textLeaps.With()
}

var (
	textGrowth    = i18n.Text{En: "%s.%s%s", Ko: "%s.%s%s"}
	textTimeAt    = i18n.Text{En: "%s took %s; %s", Ko: "%s에서 %s, %s"}
	textOverLimit = i18n.Text{En: "%s took over %s", Ko: "%s에서 %s 초과"}
	textFactor    = i18n.Text{
		En: " Twice the size took %.1f times as long, which suggests %s.",
		Ko: " 크기가 두 배일 때 시간이 %.1f배이므로 %s 정도로 보입니다."}
	textLeaps = i18n.Text{
		En: " The time leaps, which suggests exponential growth or a loop that never ends.",
		Ko: " 시간이 갑자기 뛰므로, 지수 시간이거나 끝나지 않는 반복문일 수 있습니다."}
)
