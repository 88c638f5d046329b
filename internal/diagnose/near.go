package diagnose

import (
	"slices"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
)

const (
	// nearShare is "nearly all": a second mistake may account for one failure in five.
	nearShare = 0.8
	// nearAnswers is how many different wrong answers the model must have given exactly.
	// One or two, such as 0, are shared by many mistakes.
	nearAnswers = 3
	// nearReach is the least part of the model's own failures that the program must share.
	// Below it, the model is wrong so much more widely that its cause would mislead.
	nearReach = 0.15
)

var (
	textNearWithOthers = i18n.Text{
		En: "The known fault %s gives exactly the program's answer on %d of the %d inputs that it failed, but not on the rest. It may have that mistake in another form, or a second one too.",
		Ko: "프로그램이 틀린 입력 %[3]d개 중 %[2]d개에서 알려진 실수(%[1]s)와 똑같은 오답이 나오지만, 나머지에서는 다릅니다. 그 실수가 조금 다른 형태로 있거나 다른 실수가 더 있을 수 있습니다."}
	textNearInPart = i18n.Text{
		En: "The known fault %s gives exactly the program's answer on all %d inputs that it failed, but also fails %d that it passed. It may have that mistake in only some situations.",
		Ko: "프로그램이 틀린 입력 %[2]d개 모두에서 알려진 실수(%[1]s)와 똑같은 오답이 나오지만, 그 실수가 있으면 틀려야 할 입력 %[3]d개는 맞혔습니다. 일부 상황에서만 그 실수를 하는 것일 수 있습니다."}
)

// findNearFault looks for a known fault that explains nearly all failures, but is not
// the whole truth. It makes no runs of its own.
func (s *study) findNearFault() {
	d := s.Result.Diagnosis
	if d == nil || d.Undecided {
		return
	}
	// Shrinking is left out: its failures are all one failure.
	seen := distinct(slices.Concat([]judge.Observation{s.Failure}, s.fresh, s.chosen))
	failures := where(seen, wrong)
	for _, f := range s.faults {
		missed, mayMiss := 0, int((1-nearShare)*float64(len(failures)))
		explained := where(failures, func(o judge.Observation) bool {
			if missed <= mayMiss && f.predicts(o) { // most faults are out after a few
				return true
			}
			missed++
			return false
		})
		if missed > mayMiss || wrongAnswers(explained) < nearAnswers {
			continue
		}
		near := &result.NearFit{KnownFault: f.KnownFault, Explained: len(explained), Failures: len(failures)}
		near.Spared = len(where(seen, func(o judge.Observation) bool { return right(o) && !f.predicts(o) }))
		if float64(near.Explained) < nearReach*float64(near.Explained+near.Spared) {
			continue
		}
		near.Sentence = textNearWithOthers.With(f.Name, near.Explained, near.Failures)
		if near.Explained == near.Failures {
			near.Sentence = textNearInPart.With(f.Name, near.Failures, near.Spared)
		}
		// Where only a run from shrinking told the two apart, there is no count to show for it.
		differs := near.Explained < near.Failures || near.Spared > 0
		if differs && (d.Near == nil || near.Explained-near.Spared > d.Near.Explained-d.Near.Spared) {
			d.Near = near
		}
	}
}
