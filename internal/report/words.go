package report

import (
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
)

var (
	textNote = i18n.Text{En: "note:", Ko: "참고:"}

	textPassed      = i18n.Text{En: "no counterexample in %d cases", Ko: "입력 %d개에서 반례를 찾지 못했습니다"}
	textPassedOne   = i18n.Text{En: "no counterexample in 1 case", Ko: "입력 1개에서 반례를 찾지 못했습니다"}
	textInterrupted = i18n.Text{En: "interrupted after %d cases", Ko: "입력 %d개를 확인한 뒤 중단했습니다"}
	textSearch      = i18n.Text{En: "%s, seed %d, %s", Ko: "%s, 시드 %d, %s"}

	textSmallest  = i18n.Text{En: "Smallest counterexample found (%s):", Ko: "찾은 것 중 가장 작은 반례 (%s):"}
	textUnshrunk  = i18n.Text{En: "Counterexample, not shrunk (%s):", Ko: "반례, 줄이지 않음 (%s):"}
	textLongInput = i18n.Text{En: "… %d lines in all; the whole input is in %s", Ko: "… 모두 %d줄이며, 전체 입력은 %s 파일에 있습니다"}
	textExpected  = i18n.Text{En: "Expected", Ko: "정답"}
	textGot       = i18n.Text{En: "Got", Ko: "출력"}
	textGotAgain  = i18n.Text{En: "Next run", Ko: "다시 실행"}
	textStderr    = i18n.Text{En: "Stderr", Ko: "표준 에러"}
	textNothing   = i18n.Text{En: "(nothing)", Ko: "(없음)"}
	textUnstable  = i18n.Text{
		En: "The same input gave different results. Look for uninitialised memory, an index out of bounds, randomness or threads; for C and C++, try --sanitize.",
		Ko: "같은 입력인데 결과가 매번 다릅니다. 초기화하지 않은 메모리, 범위를 벗어난 인덱스, 난수, 스레드를 살펴보세요. C와 C++라면 --sanitize를 써 보세요."}

	textDiagnosis = i18n.Text{En: "Diagnosis", Ko: "진단"}
	textFix       = i18n.Text{En: "Fix: %s", Ko: "고치는 법: %s"}
	textEvidence  = i18n.Text{
		En: "The program gave this fault's answer on all %d fresh inputs, including %d where that answer is wrong.",
		Ko: "새로 만든 입력 %d개 모두에서 이 실수를 한 풀이와 같은 답을 냈고, 그중 %d개는 오답입니다."}
	textSeveralFit = i18n.Text{En: "More than one fault fits; no input told them apart.", Ko: "들어맞는 실수가 둘 이상이며, 어떤 입력으로도 구별되지 않았습니다."}
	textNoFault    = i18n.Text{
		En: "No known fault fits. The program has another mistake, or more than one.",
		Ko: "알려진 실수 중에는 들어맞는 것이 없습니다. 다른 실수이거나, 실수가 둘 이상입니다."}
	textUndecided = i18n.Text{
		En: "No fault is named: too few inputs could be compared to be sure of one.",
		Ko: "비교한 입력이 너무 적어서 어떤 실수인지 단정하지 않습니다."}

	textClues     = i18n.Text{En: "Clues", Ko: "단서"}
	textFirstClue = i18n.Text{En: "%s: fails %d of %d cases with this, %d of %d without", Ko: "%[1]s: 해당하는 입력 %[3]d개 중 %[2]d개 실패, 나머지 %[5]d개 중 %[4]d개 실패"}
	textNextClue  = i18n.Text{En: "and of those, %s", Ko: "그중에서 %s"}

	textExercised    = i18n.Text{En: "Exercised (cases)", Ko: "확인한 상황 (입력 수)"}
	textNotExercised = i18n.Text{En: "Never exercised", Ko: "확인하지 못한 상황"}

	textSaved     = i18n.Text{En: "Saved", Ko: "저장"}
	textReproduce = i18n.Text{En: "Reproduce", Ko: "재현"}
	textFullTrace = i18n.Text{En: "All turns", Ko: "전체 과정"}
	textSeeRest   = i18n.Text{En: "Add --turns A-B to see some of what is folded, or --all for everything.", Ko: "접힌 부분은 --turns A-B로 골라 보거나 --all로 모두 볼 수 있습니다."}
	textNotes     = i18n.Text{En: "Notes", Ko: "참고"}

	textFile    = i18n.Text{En: "File", Ko: "파일"}
	textProblem = i18n.Text{En: "Problem", Ko: "문제"}
	textVerdict = i18n.Text{En: "Verdict", Ko: "결과"}
	textCases   = i18n.Text{En: "Cases", Ko: "입력 수"}
)

// verdictText keeps the verdict's own name in both languages, since the docs and
// the JSON use it.
func verdictText(v result.Verdict) i18n.Text {
	switch v {
	case result.Pass:
		return i18n.Text{En: "pass", Ko: "반례 없음 (pass)"}
	case result.WrongAnswer:
		return i18n.Text{En: "wrong-answer", Ko: "틀렸습니다 (wrong-answer)"}
	case result.ExtraOutput:
		return i18n.Text{En: "extra-output", Ko: "불필요한 출력 (extra-output)"}
	case result.Unstable:
		return i18n.Text{En: "unstable", Ko: "실행마다 다른 결과 (unstable)"}
	case result.RuntimeError:
		return i18n.Text{En: "runtime-error", Ko: "런타임 에러 (runtime-error)"}
	case result.TimeLimit:
		return i18n.Text{En: "time-limit", Ko: "시간 초과 (time-limit)"}
	case result.MemoryLimit:
		return i18n.Text{En: "memory-limit", Ko: "메모리 초과 (memory-limit)"}
	case result.OutputLimit:
		return i18n.Text{En: "output-limit", Ko: "출력 초과 (output-limit)"}
	case result.CompileError:
		return i18n.Text{En: "compile-error", Ko: "컴파일 에러 (compile-error)"}
	}
	return i18n.Text{En: "error", Ko: "검사 실패 (error)"}
}

// The methods below word the parts that the terminal and the page share.

func (v View) headline(r result.Result) string {
	switch {
	case r.Interrupted && r.Counterexample == nil:
		return v.say(textInterrupted, r.Cases)
	case r.Verdict == result.Pass && r.Cases == 1:
		return v.say(textPassedOne)
	case r.Verdict == result.Pass:
		return v.say(textPassed, r.Cases)
	}
	return v.say(verdictText(r.Verdict))
}

func (v View) clueLines(clues []result.Clue) (lines []string) {
	for i, c := range clues {
		line := v.say(textFirstClue, c.About, c.FailedWith, c.With, c.FailedWithout, c.Without)
		if i > 0 {
			line = v.say(textNextClue, line)
		}
		lines = append(lines, line)
	}
	return lines
}

// diagnosisLines returns the paragraphs of a diagnosis; strong marks a fault's name.
func (v View) diagnosisLines(d *result.Diagnosis, strong func(string) string) (lines []string) {
	switch {
	case d == nil:
		return nil
	case len(d.Fits) > 1:
		lines = append(lines, v.say(textSeveralFit))
	case len(d.Fits) == 0 && d.Undecided:
		return []string{v.say(textUndecided)}
	case len(d.Fits) == 0:
		return []string{v.say(textNoFault)}
	}
	for i, fit := range d.Fits {
		lines = append(lines, v.faultLines(fit.Fault, strong)...)
		if i > 0 && fit.Departure != nil { // the trace shows the first one's
			lines = append(lines, fit.Departure.What.In(v.Lang))
		}
		lines = append(lines, v.say(textEvidence, d.Probes, fit.Telling))
	}
	return lines
}

func (v View) faultLines(f result.Fault, strong func(string) string) []string {
	return []string{strong(f.Name) + ": " + v.say(f.Cause), v.say(textFix, f.Hint)}
}

// eventLists returns the events that some case had, with counts, and the rest.
func (v View) eventLists(counts []result.EventCount) (had, never []string) {
	for _, e := range counts {
		if e.Cases > 0 {
			had = append(had, v.say(i18n.Text{En: "%s (%d)", Ko: "%s (%d)"}, e.About, e.Cases))
		} else {
			never = append(never, v.say(e.About))
		}
	}
	return had, never
}

func (v View) output(text string) string {
	if strings.TrimSpace(text) == "" {
		return v.say(textNothing)
	}
	return text
}
