package diagnose

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
)

// A misreading is another way to write the same input, which a program may be expecting.
type misreading struct {
	code    string
	rewrite func(judge.Input) string
	// sentence says what was changed, and what that shows.
	sentence i18n.Message
}

const codeCRLF = "needs-crlf"

var (
	textNeedsCRLF = i18n.Text{
		En: "It passes an input whose lines end in CRLF, as on Windows, and fails the same input with the judge's LF.",
		Ko: "줄 끝이 윈도우처럼 CRLF인 입력은 통과하지만, 같은 입력을 채점 서버처럼 LF로 주면 틀립니다."}
	textTestCount = i18n.Text{
		En: "It expects the number of tests on a first line, which this problem's input does not have.",
		Ko: "첫 줄에서 테스트 케이스의 수를 읽으려 하지만, 이 문제의 입력에는 그런 줄이 없습니다."}
	textRepaired = i18n.Text{
		En: "%s With the input written that way, it passes %d of %d cases instead of %d.",
		Ko: "%[1]s 입력을 그렇게 바꿔 주면 통과하는 입력이 %[3]d개 중 %[4]d개에서 %[2]d개로 늘어납니다."}
)

func (s *study) misreadings() []misreading {
	return []misreading{
		{codeCRLF, func(in judge.Input) string { return strings.ReplaceAll(in.String(), "\n", "\r\n") }, textNeedsCRLF.With()},
		{"reads-test-count", func(in judge.Input) string { return "1\n" + in.String() }, textTestCount.With()},
	}
}

const (
	// A misreading is first tried on this many failures, and dropped if it mends none or one.
	screeningCases = 3
	// It is then tried on this many inputs, failing or not. Trying failures alone would be
	// unfair: a change that merely moves a mistake elsewhere mends those, and breaks others.
	trialCases = 40
	// Among them must be this many failures, so that their going away is not chance.
	minMisread = 8
	// And no more than this share of them may be left, which a second mistake may cause.
	leftAfterRepair = 0.25
)

// findMisreading tries the program on inputs that are written in other ways. It is done
// if one way mends every failure.
func (s *study) findMisreading(ctx context.Context) (done bool, err error) {
	notEmpty, _ := s.notEmptyAmong(s.fresh)
	cases := where(s.fresh, func(o judge.Observation) bool {
		// Any reading of an input is likely to give 0 if the right one does.
		return notEmpty(o) && s.within(small, o.Input) && (wrong(o) || !isZero(o.Expected))
	})
	cases = cases[:min(len(cases), trialCases)]
	failures := where(cases, wrong)
	if len(failures) < minMisread || rightAnswers(failures) < 2 {
		return false, nil
	}
	// The longest answers are the least likely to be hit by chance.
	slices.SortStableFunc(failures, func(a, b judge.Observation) int { return len(b.Expected) - len(a.Expected) })

	var best *misreading
	allowed := int(leftAfterRepair * float64(len(failures)))
	left := 0
	for _, m := range s.misreadings() {
		changed := where(failures, func(o judge.Observation) bool { return m.rewrite(o.Input) != o.Input.String() })
		if len(changed) < len(failures)-allowed {
			continue
		}
		failed, err := s.failuresWith(ctx, m, changed[:screeningCases], 1)
		if err == nil && failed <= 1 {
			if failed, err = s.failuresWith(ctx, m, cases, allowed); err == nil && failed <= allowed {
				best, left, allowed = &m, failed, failed-1
			}
		}
		if err != nil {
			return false, err
		}
		if allowed < 0 {
			break
		}
	}
	switch {
	case best == nil:
		return false, nil
	case best.code == codeCRLF:
		s.Result.AddNote(best.code, best.sentence)
	default:
		s.say(best.code, textRepaired.With(best.sentence, len(cases)-left, len(cases), len(cases)-len(failures)))
	}
	// Whatever else is wrong, clues would only describe the misreading.
	return true, nil
}

// failuresWith counts the cases that fail when they are rewritten. It gives up, with a
// count above allowed, once that is passed or a run hangs on what it was given.
func (s *study) failuresWith(ctx context.Context, m misreading, cases []judge.Observation, allowed int) (failed int, err error) {
	for _, c := range cases {
		if failed > allowed || s.timeLeft <= 0 {
			return allowed + 1, nil
		}
		start := time.Now()
		o, err := s.Try(ctx, c.Input, m.rewrite(c.Input))
		s.spend(start)
		switch {
		case isSetAside(err):
			failed++
		case err != nil || timedOut(o):
			return allowed + 1, err
		case wrong(o):
			failed++
		}
	}
	return failed, nil
}
