package check

import (
	"hash/maphash"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
)

// handful is the most inputs that are too few to pass a program on.
const handful = 5

// weigh says what a search that found nothing is worth, and returns an error if that is
// next to nothing. started is how many places it came to.
func (s *search) weigh(started int) error {
	t, p, r := s.tally, s.plan, s.result
	if r.Cases == 0 {
		return judge.ErrNoTime
	}
	for place := max(started-1, 0); place < p.opening && s.outOfTime(); place++ {
		t.untried[p.at(place).family] = true
	}
	r.Exhaustive = s.problem.OneInput || p.all != nil && t.coversAll(p.all)
	r.Exhaustive = r.Exhaustive && t.passed == t.judged
	if r.Exhaustive {
		t.abandoned, t.untried = 0, nil // whatever was cut off has been tried since
	}
	t.sumUp(r, s.problem)
	s.leftUnjudged = t.passed > t.judged

	askedForFew := s.Only != nil || s.Counted() && t.generated >= s.Cases
	thereAreFew := r.Exhaustive || p.all != nil && started >= p.length
	switch {
	case r.Cases > handful || thereAreFew || askedForFew:
		return nil
	case p.stream == nil:
		return textOnlyAFewGiven.Errorf(r.Cases)
	case t.ranDry():
		return textRepeatsItself.Errorf(r.Cases, started)
	}
	return textOnlyAFewFinished.Errorf(r.Cases)
}

// coversAll reports whether every one of some inputs has passed, or is invalid.
func (t *tally) coversAll(inputs []judge.Input) bool {
	covered := t.invalid
	for _, in := range inputs {
		if first := t.inputs[maphash.String(hashSeed, in.String())]; first != nil && first.passed {
			covered++
		}
	}
	return covered == len(inputs)
}

var (
	textOnlyAFewGiven = i18n.Text{
		En: "the program passes the given inputs (%d), but so few say next to nothing. To search for others, add --spec FILE or --gen FILE; \"sharkfuzz spec SAMPLE...\" drafts a description",
		Ko: "주어진 입력 %d개는 통과했지만, 너무 적어서 판정할 수 없습니다. 다른 입력도 찾으려면 --spec FILE이나 --gen FILE을 추가하세요. \"sharkfuzz spec SAMPLE...\" 명령이 입력 명세의 초안을 만듭니다"}
	textRepeatsItself = i18n.Text{
		En: "the generator repeats itself: in %[2]d cases the number of different inputs was %[1]d, which says next to nothing. It gets a seed as its first argument, and must draw from that, as with srand(atoi(argv[1])) or random.seed(sys.argv[1])",
		Ko: "생성기가 같은 입력을 되풀이합니다. 케이스 %[2]d개 중 서로 다른 입력이 %[1]d개뿐이라 판정할 수 없습니다. 첫 번째 인자로 받는 시드를 srand(atoi(argv[1]))나 random.seed(sys.argv[1])처럼 사용하세요"}
	textOnlyAFewFinished = i18n.Text{
		En: "only a handful of cases (%d) finished within the budget, which says next to nothing: raise --budget",
		Ko: "주어진 시간 안에 끝난 케이스가 %d개뿐이라 판정할 수 없습니다. --budget을 늘리세요"}
	textAlone = i18n.Text{
		En: "On %d inputs there was no answer to compare with, so only crashes and limits were looked for. The largest had %s, and the slowest took %s.",
		Ko: "입력 %d개는 비교할 답이 없어 실행 오류와 제한 초과만 확인했습니다. 가장 큰 입력은 %s이고, 가장 오래 걸린 실행은 %s입니다."}
	textNothingToJudgeBy = i18n.Text{En: "there is no answer to compare with", Ko: "비교할 답이 없습니다"}
	textCutOff           = i18n.Text{
		En: "The description allows inputs of more than %d values, and none so large was tried.",
		Ko: "입력 명세는 값이 %d개를 넘는 입력도 허용하지만, 그렇게 큰 입력은 확인하지 못했습니다."}
)
