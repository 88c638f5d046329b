package diagnose

import (
	"context"
	"math"
	"math/big"
	"slices"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/judge/match"
	"github.com/sharkfuzz/sharkfuzz/internal/note"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/text"
)

// minForAlways is the fewest runs on which "always" or "every" is said. What holds of
// only three inputs in four lasts through twenty of them three times in a thousand.
const minForAlways = 20

var (
	textFailsSamples = i18n.Text{
		En: "It fails the statement's own samples (%d of %d), so start with those.",
		Ko: "문제의 예제부터 틀립니다(%[2]d개 중 %[1]d개). 예제를 먼저 확인하세요."}
	textPrintsNothing = i18n.Text{
		En: "It printed nothing on any of the %d inputs tried.",
		Ko: "실행해 본 입력 %d개 모두에서 아무것도 출력하지 않았습니다."}
	textConstant = i18n.Text{
		En: "It always prints %s, whatever the input (%d tried).",
		Ko: "입력이 무엇이든 출력은 항상 같습니다: %s (입력 %d개로 확인)."}
	textAlwaysCrashes = i18n.Text{
		En: "It crashes on every input (%d tried).",
		Ko: "모든 입력에서 비정상 종료합니다(입력 %d개로 확인)."}
	textCrashesUnlessEmpty = i18n.Text{
		En: "It crashes on every input %s (%d tried).",
		Ko: "%s 모든 입력에서 비정상 종료합니다(입력 %d개로 확인)."}
	textNeverAnAnswer = i18n.Text{
		En: "Its output never has the form that the statement asks for (%d tried). Mend what it prints first, since until then its answers cannot be compared.",
		Ko: "출력이 문제에서 요구하는 형식인 적이 없습니다(입력 %d개로 확인). 그대로는 답을 비교할 수 없으니 출력 부분부터 고치세요."}
	textAlwaysWrong = i18n.Text{
		En: "It fails every input (%d tried), so the mistake is in code that always runs.",
		Ko: "모든 입력에서 틀립니다(입력 %d개로 확인). 항상 실행되는 부분에 실수가 있습니다."}
	textWrongUnless = i18n.Text{
		En: "It fails every input %s (%d tried), so the mistake is in no special case.",
		Ko: "%s 모든 입력에서 틀립니다(입력 %d개로 확인). 특수한 경우에만 생기는 실수가 아닙니다."}
	textNotShortest = i18n.Text{En: "but the very shortest", Ko: "가장 짧은 입력을 뺀"}
	textWithRecords = i18n.Text{En: "that goes on after its first line", Ko: "둘째 줄이 있는"}
	textNotZero     = i18n.Text{En: "whose answer is not 0", Ko: "정답이 0이 아닌"}
)

func (s *study) sayFailedSamples() {
	if failed := where(s.Samples, wrong); len(failed) > 0 {
		s.say(note.FailsSamples, textFailsSamples.With(len(failed), len(s.Samples)))
	}
}

// sayAlways is done if the program does one thing on every input that matters, which
// leaves no passing cases for a clue to compare with.
func (s *study) sayAlways(context.Context) (done bool, err error) {
	seen := s.all()
	if len(s.fresh) < minForAlways {
		return false, nil
	}
	if s.sayConstant(seen) {
		return true, nil
	}
	crashed := func(o judge.Observation) bool { return o.Verdict == result.RuntimeError }
	notEmpty, words := s.notEmptyAmong(seen)
	filled := where(seen, notEmpty)
	notZero := where(seen, func(o judge.Observation) bool { return !isZero(o.Expected) })
	switch {
	case always(seen, crashed):
		s.say(note.AlwaysCrashes, textAlwaysCrashes.With(len(seen)))
		return true, nil
	case always(filled, crashed):
		s.say(note.AlwaysCrashes, textCrashesUnlessEmpty.With(words, len(filled)))
		return true, nil
	case always(seen, func(o judge.Observation) bool { return o.Origin == judge.WrongFormat || crashed(o) }):
		s.say(note.NeverAnAnswer, textNeverAnAnswer.With(len(seen)))
		return true, nil
	// A known fault or a constant error may still say more of these.
	case always(seen, wrong):
		s.say(note.AlwaysFails, textAlwaysWrong.With(len(seen)))
	case always(filled, wrong):
		s.say(note.AlwaysFails, textWrongUnless.With(words, len(filled)))
	case always(notZero, wrong):
		s.say(note.AlwaysFails, textWrongUnless.With(textNotZero, len(notZero)))
	}
	return false, nil
}

func always(seen []judge.Observation, holds func(judge.Observation) bool) bool {
	return len(seen) >= minForAlways && len(where(seen, holds)) == len(seen)
}

// notEmptyAmong recognises the inputs in which something can happen, and words them.
// Without a model of the rules, those are the ones with records, or all but the shortest.
func (s *study) notEmptyAmong(seen []judge.Observation) (func(judge.Observation) bool, i18n.Text) {
	if s.empty != nil {
		return func(o judge.Observation) bool { return !s.empty(o.Input) }, s.notEmpty
	}
	hasRecords := func(o judge.Observation) bool { return strings.Count(o.Input.String(), "\n") > 1 }
	if hasRecords(s.Failure) && len(where(seen, hasRecords)) < len(seen) {
		return hasRecords, textWithRecords
	}
	shortest := length(s.Failure.Input)
	for _, o := range seen {
		shortest = min(shortest, length(o.Input))
	}
	// The counterexample has shown that something can happen at its length.
	return func(o judge.Observation) bool {
		return length(o.Input) > shortest || length(s.Failure.Input) == shortest
	}, textNotShortest
}

// isZero reports whether an answer has only zeros.
func isZero(answer string) bool { return strings.Trim(answer, "0 \n") == "" }

func (s *study) sayConstant(seen []judge.Observation) bool {
	printed := func(o judge.Observation) string {
		if o.Answer != "" {
			return o.Answer // without debug lines
		}
		return oneLine(string(o.Run.Stdout))
	}
	output := printed(s.Failure)
	same := func(o judge.Observation) bool {
		return (right(o) || o.Verdict == result.WrongAnswer) && printed(o) == output
	}
	switch {
	// Where nearly every answer is the same, such as NO, a sound attempt looks constant too.
	case !always(seen, same) || len(where(s.fresh, wrong)) < minFreshFailures:
		return false
	case output == "":
		s.say(note.ConstantOutput, textPrintsNothing.With(len(seen)))
	default:
		s.say(note.ConstantOutput, textConstant.With(abridge(output), len(seen)))
	}
	return true
}

var textOnlyForAnswer = i18n.Text{
	En: "It fails only where the right answer is %s (on %d of %d such inputs, and on none of %d others).",
	Ko: "정답이 다음과 같은 입력에서만 틀립니다: %[1]s (그런 입력 %[3]d개 중 %[2]d개 실패, 나머지 %[4]d개는 모두 통과)."}

// minFreshFailures is the fewest failures that can show a pattern, however unlikely it is.
const minFreshFailures = 5

// sayOneAnswer says if all failures have one right answer, such as the -1 for "impossible".
func (s *study) sayOneAnswer(context.Context) (done bool, err error) {
	// Only one answer is put to the test, so the usual bound on chance will do.
	const chance = 1e-3
	seen := s.all()
	failures, freshFailures := where(seen, wrong), len(where(s.fresh, wrong))
	if freshFailures < minFreshFailures || rightAnswers(failures) > 1 {
		return false, nil
	}
	alike := func(o judge.Observation) bool { return o.Expected == s.Failure.Expected }
	share := float64(len(where(s.fresh, alike))) / float64(len(s.fresh))
	s.failsOnOneAnswer = math.Pow(share, float64(freshFailures)) < chance
	if s.failsOnOneAnswer {
		such := len(where(seen, alike))
		s.say(note.OnlyOneAnswer, textOnlyForAnswer.With(abridge(oneLine(s.Failure.Expected)), len(failures), such, len(seen)-such))
	}
	return false, nil
}

// abridge cuts a text to what fits in a sentence.
func abridge(words string) string { return text.Head(words, 40) }

var (
	textWrapped = i18n.Text{
		En: "Where %s is right it prints %s, which is that number wrapped around to %d bits. An integer overflows.",
		Ko: "정답은 %s인데 출력은 %s입니다. 정답을 %d비트 정수에 담았을 때의 값이므로 오버플로가 일어난 것입니다."}
	textOneWrongAnswer = i18n.Text{
		En: "Whenever its answer is wrong, it prints %s (%d cases).",
		Ko: "틀릴 때의 출력은 항상 같습니다: %s (입력 %d개로 확인)."}
	textOffBy = i18n.Text{
		En: "Whenever its answer is wrong, it is off by exactly %+d (%d cases).",
		Ko: "틀린 답은 항상 정답과 정확히 %+d만큼 차이가 납니다(입력 %d개로 확인)."}
	textTooLarge = i18n.Text{
		En: "Whenever its answer is wrong, it is too large (%d cases).",
		Ko: "틀린 답은 항상 정답보다 큽니다(입력 %d개로 확인)."}
	textTooSmall = i18n.Text{
		En: "Whenever its answer is wrong, it is too small (%d cases).",
		Ko: "틀린 답은 항상 정답보다 작습니다(입력 %d개로 확인)."}
)

// sayWrapped is done if the counterexample's answer has overflowed. One run is proof,
// since two numbers agree in 32 bits by chance once in four billion times.
func (s *study) sayWrapped(context.Context) (done bool, err error) {
	want, got, ok := firstDifference(s.Failure)
	if !ok || s.UnboundedNumbers {
		return false, nil
	}
	for _, bits := range []int{64, 32} {
		lowBitsAgree := new(big.Int).Sub(got, want).TrailingZeroBits() >= uint(bits)
		// A printed 0 is too common to prove anything, though 2^32 does wrap to it.
		if lowBitsAgree && want.BitLen() >= bits && got.BitLen() <= bits && got.Sign() != 0 {
			s.say(note.Overflow, textWrapped.With(want.String(), got.String(), bits))
			return true, nil
		}
	}
	return false, nil
}

// sayHowAnswersDiffer says if all wrong answers are the same, as a variable's first value
// is, or if a number that is the whole answer is always off in one way.
func (s *study) sayHowAnswersDiffer() {
	// Relatives of one input are wrong in the same way for no deep reason, so fresh ones must agree.
	failures, fresh := where(s.all(), wrongAnswer), where(s.fresh, wrongAnswer)
	if !wrongAnswer(s.Failure) {
		return
	}
	if wrongAnswers(failures) == 1 && s.Failure.Answer != "" && (s.failsOnOneAnswer || rightAnswers(fresh) >= minFreshFailures) {
		s.say(note.OneWrongAnswer, textOneWrongAnswer.With(abridge(s.Failure.Answer), len(failures)))
		return
	}
	var errs []*big.Int
	for _, o := range failures {
		want, got, ok := firstDifference(o)
		if !ok || len(match.Tokens(o.Expected)) > 1 {
			return
		}
		errs = append(errs, got.Sub(got, want))
	}
	least, most := slices.MinFunc(errs, (*big.Int).Cmp), slices.MaxFunc(errs, (*big.Int).Cmp)
	switch {
	case len(fresh) < minForAlways:
	case least.Cmp(most) == 0:
		s.say(note.OffByConstant, textOffBy.With(least, len(errs)))
	case least.Sign() > 0:
		s.say(note.TooLarge, textTooLarge.With(len(errs)))
	case most.Sign() < 0:
		s.say(note.TooSmall, textTooSmall.With(len(errs)))
	}
}

// firstDifference returns the first tokens in which the answers differ, if both are integers.
func firstDifference(o judge.Observation) (want, got *big.Int, ok bool) {
	expected, printed := match.Tokens(o.Expected), match.Tokens(o.Answer)
	for i := range min(len(expected), len(printed)) {
		if expected[i] != printed[i] {
			want, wantOK := new(big.Int).SetString(expected[i], 10)
			got, gotOK := new(big.Int).SetString(printed[i], 10)
			return want, got, wantOK && gotOK && want.Cmp(got) != 0
		}
	}
	return nil, nil, false
}

var textMostlyWrong = i18n.Text{
	En: "It fails %d of %d random inputs.",
	Ko: "무작위 입력 %[2]d개 중 %[1]d개에서 틀립니다."}

// sayMostlyFails speaks if nothing else has: with few passes, a clue has little to compare.
func (s *study) sayMostlyFails() {
	failures := len(where(s.fresh, wrong))
	if len(s.Result.Facts)+len(s.Result.Clues) == 0 && failures >= minForAlways && 2*failures > len(s.fresh) {
		s.say(note.MostlyFails, textMostlyWrong.With(failures, len(s.fresh)))
	}
}

var textOnlyLarge = i18n.Text{
	En: "It passed all %d smaller inputs tried. What fails only on a large input is often the size of an array, the range of an integer or the depth of a recursion.",
	Ko: "반례보다 작은 입력 %d개는 모두 통과했습니다. 큰 입력에서만 틀린다면 배열 크기, 정수 범위, 재귀 깊이를 살펴보세요."}

// sayOnlyLarge says if size is what the counterexample has and most inputs lack.
func (s *study) sayOnlyLarge() {
	// Mistakes of logic shrink to a few lines. This is past a 9×9 grid, or 19 records of five fields.
	const large = 100
	size := length(s.Failure.Input)
	smaller := where(s.all(), func(o judge.Observation) bool { return length(o.Input) < size })
	if size >= large && len(where(s.fresh, right)) >= minForAlways && always(smaller, right) {
		s.say(note.OnlyLarge, textOnlyLarge.With(len(smaller)))
	}
}
