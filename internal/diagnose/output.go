package diagnose

import (
	"context"
	"maps"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/judge/match"
	"github.com/sharkfuzz/sharkfuzz/internal/lazy"
	"github.com/sharkfuzz/sharkfuzz/internal/note"
)

// This file has the facts that say which part of a wrong answer is right.

var (
	textRightModulo = i18n.Text{
		En: "Every wrong number that it printed is right modulo %d, a number in its source. So a remainder is not taken somewhere, or is left negative.",
		Ko: "틀린 수는 모두 소스에 있는 수 %d로 나눈 나머지가 정답과 같습니다. 어딘가에서 나머지를 구하지 않았거나 음수인 채로 두었습니다."}
	textOnlyLine = i18n.Text{
		En: "Only line %d of its %d was ever wrong (%d failures).",
		Ko: "출력 %[2]d줄 중 %[1]d번째 줄만 틀렸습니다(틀린 입력 %[3]d개로 확인)."}
)

// modulusForm matches 1000000007, 1'000'000'007, 1e9 + 7 and 10**9 + 7.
var modulusForm = lazy.Regexp(`(?:1e|10\s*\*\*\s*|pow\(10,\s*)(\d+)\)?\s*\+\s*(\d+)|\d[\d_']*`)

// moduliIn returns the numbers in a source that could be a modulus.
func moduliIn(source string) (moduli []int64) {
	const least = 100 // a wrong number is too often right modulo a smaller one
	for _, m := range modulusForm().FindAllStringSubmatch(source, -1) {
		n, _ := strconv.ParseInt(strings.NewReplacer("_", "", "'", "").Replace(m[0]), 10, 64)
		if power, err := strconv.Atoi(m[1]); err == nil && power <= 18 {
			added, _ := strconv.ParseInt(m[2], 10, 64)
			n = int64(math.Pow10(power)) + added
		}
		if n >= least {
			moduli = append(moduli, n)
		}
	}
	slices.Sort(moduli)
	slices.Reverse(moduli) // of a modulus and its divisor, the first says more
	return slices.Compact(moduli)
}

// sayRightModulo is done if every wrong number is off by a multiple of a number in the source.
func (s *study) sayRightModulo(context.Context) (done bool, err error) {
	failures := where(s.all(), wrongAnswer)
	if !wrongAnswer(s.Failure) {
		return false, nil
	}
	_, source := s.Source()
	for _, modulus := range moduliIn(source) {
		differs := func(o judge.Observation) bool { return !congruent(o, big.NewInt(modulus)) }
		// Each different answer is right by chance once in that many times.
		const convincing = 1e8
		odds := math.Pow(float64(modulus), float64(wrongAnswers(failures)))
		if odds >= convincing && !slices.ContainsFunc(failures, differs) {
			s.say(note.RightModulo, textRightModulo.With(modulus))
			return true, nil
		}
	}
	return false, nil
}

// congruent reports whether the expected answer is the program's, reduced by a modulus.
func congruent(o judge.Observation, modulus *big.Int) bool {
	return slices.EqualFunc(match.Tokens(o.Expected), match.Tokens(o.Answer), func(expected, printed string) bool {
		got, isNumber := new(big.Int).SetString(printed, 10)
		return expected == printed || isNumber && got.Mod(got, modulus).String() == expected
	})
}

// sayOnlyOneLine says if the answer has a fixed number of lines, and all failures are on one of them.
func (s *study) sayOnlyOneLine(context.Context) (done bool, err error) {
	linesOf := func(text string) []string { return strings.Split(strings.TrimSpace(text), "\n") }
	count := len(linesOf(s.Failure.Expected))
	hasOtherCount := func(o judge.Observation) bool { return len(linesOf(o.Expected)) != count }
	if count < 2 || len(where(s.fresh, wrong)) < minFreshFailures || slices.ContainsFunc(s.all(), hasOtherCount) {
		return false, nil
	}
	failures, wrongLines := where(s.all(), wrong), map[int]bool{}
	for _, o := range failures {
		expected, printed := linesOf(o.Expected), linesOf(string(o.Run.Stdout))
		if !wrongAnswer(o) || len(printed) != count {
			return false, nil
		}
		for i := range count {
			if oneLine(expected[i]) != oneLine(printed[i]) {
				wrongLines[i+1] = true
			}
		}
	}
	if lines := slices.Collect(maps.Keys(wrongLines)); len(lines) == 1 {
		s.say(note.OnlyLine, textOnlyLine.With(lines[0], count, len(failures)))
	}
	return false, nil
}
