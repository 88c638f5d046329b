package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/note"
	"github.com/sharkfuzz/sharkfuzz/internal/page"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
)

var (
	textNote = i18n.Text{En: "note:", Ko: "참고:"}

	textPassed      = i18n.Text{En: "no counterexample in %s", Ko: "%s에서 반례를 찾지 못했습니다"}
	textAbandoned   = i18n.Text{En: "no counterexample in %s, but %d more went unfinished", Ko: "%s에서 반례를 찾지 못했지만, %d개는 끝까지 실행하지 못했습니다"}
	textPartly      = i18n.Text{En: "no counterexample in %s, but not every kind of input was tried", Ko: "%s에서 반례를 찾지 못했지만, 확인하지 못한 입력 종류가 있습니다"}
	textWithGaps    = i18n.Text{En: "no counterexample in %s, but the check has gaps", Ko: "%s에서 반례를 찾지 못했지만, 검사하지 못한 부분이 있습니다"}
	textUnjudged    = i18n.Text{En: "no crash or overrun in %s, but no answer was judged", Ko: "%s에서 실행 오류나 제한 초과는 없었지만, 답은 판정하지 않았습니다"}
	textInterrupted = i18n.Text{En: "interrupted after %d cases", Ko: "입력 %d개를 확인한 뒤 중단했습니다"}
	textNotChecked  = i18n.Text{En: "not checked, so no verdict on the program", Ko: "풀이가 틀렸다는 뜻은 아닙니다"}
	textSeed        = i18n.Text{En: "seed %d", Ko: "시드 %d"}

	textFacts          = i18n.Text{En: "In short", Ko: "요약"}
	textWhat           = i18n.Text{En: "Why", Ko: "이유"}
	textDifference     = i18n.Text{En: "Difference", Ko: "차이"}
	textEndsHere       = i18n.Text{En: "(the output ends here)", Ko: "(출력이 여기서 끝납니다)"}
	textCompiler       = i18n.Text{En: "Compiler", Ko: "컴파일러"}
	textCrash          = i18n.Text{En: "Crash", Ko: "오류"}
	textCrashedAt      = i18n.Text{En: "crashed at %s", Ko: "%s에서 비정상 종료"}
	textCauseElsewhere = i18n.Text{
		En: "That is where it stopped. The mistake is often earlier, where the values on this line were made.",
		Ko: "멈춘 위치일 뿐이며, 실수는 이 줄에 쓰인 값을 만든 앞부분에 있는 경우가 많습니다."}
	textSanitized = i18n.Text{
		En: "%s The line comes from a second run, with sanitizers, which stop at the first error.",
		Ko: "%s 이 줄은 새니타이저를 켜고 다시 실행했을 때 처음 오류가 난 곳입니다."}
	textUnstable    = i18n.Text{En: "The same input gave different results on different runs.", Ko: "같은 입력인데 실행할 때마다 결과가 다릅니다."}
	textExtraOutput = i18n.Text{
		En: "The answer is right, but the program prints more than that, and a judge compares all of it.",
		Ko: "답은 맞지만 그 밖의 내용도 출력합니다. 채점에서는 출력 전체를 비교하므로 틀립니다."}

	textSmallest     = i18n.Text{En: "Smallest counterexample found", Ko: "찾은 것 중 가장 작은 반례"}
	textUnshrunk     = i18n.Text{En: "Counterexample, not shrunk", Ko: "반례, 줄이지 않음"}
	textLongInput    = i18n.Text{En: "… %d lines and %d bytes in all; the whole input is in %s", Ko: "… 모두 %d줄, %d바이트이며 전체 입력이 있는 파일은 %s"}
	textInput        = i18n.Text{En: "Input", Ko: "입력"}
	textValidity     = i18n.Text{En: "Validity", Ko: "입력 검증"}
	textExpected     = i18n.Text{En: "Expected", Ko: "정답"}
	textGot          = i18n.Text{En: "Got", Ko: "출력"}
	textGotAgain     = i18n.Text{En: "Other run", Ko: "다시 실행"}
	textStderr       = i18n.Text{En: "Stderr", Ko: "표준 에러"}
	textTrace        = i18n.Text{En: "Traceback", Ko: "오류 내용"}
	textExtra        = i18n.Text{En: "Extra", Ko: "추가 출력"}
	textNothing      = i18n.Text{En: "(nothing)", Ko: "(없음)"}
	textLinesLeftOut = i18n.Text{En: "… (lines left out: %d)", Ko: "… (%d줄 생략)"}

	textOwnPrints = i18n.Text{En: "What your program printed on this input", Ko: "이 입력에서 내 프로그램이 출력한 내용"}
	textRightRun  = i18n.Text{En: "The right run, by the rules. It is not your program's.", Ko: "규칙대로 계산한 올바른 진행 과정입니다. 내 프로그램의 실행 과정이 아닙니다."}
	textBothRuns  = i18n.Text{
		En: "The right run, beside our model of %s. Neither is your program's own.",
		Ko: "올바른 진행 과정과, %s 실수를 재현한 모델입니다. 둘 다 내 프로그램의 실행 과정은 아닙니다."}

	textDiagnosis = i18n.Text{En: "Diagnosis", Ko: "진단"}
	textFix       = i18n.Text{En: "Usual fix: %s", Ko: "보통은 이렇게 고칩니다: %s"}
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

	textResembles = i18n.Text{En: "Resembles", Ko: "닮은 실수"}

	textClues      = i18n.Text{En: "Clues", Ko: "단서"}
	textClueTurn   = i18n.Text{En: "(%s of the right run.)", Ko: "(올바른 진행 과정의 %s)"}
	textClueCounts = i18n.Text{En: "It failed %d of %d such cases, and %d of %d others.", Ko: "해당하는 입력 %[2]d개 중 %[1]d개, 나머지 %[4]d개 중 %[3]d개에서 실패했습니다."}

	textWorth   = i18n.Text{En: "Checked", Ko: "검사 범위"}
	textMatched = i18n.Text{
		En: "The output matched on %d different inputs, the largest with %s. That is evidence, not proof.",
		Ko: "서로 다른 입력 %d개에서 출력이 정답과 같았고, 가장 큰 입력은 %s입니다. 모든 입력에서 맞는다는 증명은 아닙니다."}
	textMatchedOne = i18n.Text{En: "The output matched on one input, with %s.", Ko: "입력 하나(%s)에서 출력이 정답과 같았습니다."}
	textExhaustive = i18n.Text{
		En: "The output matched on every input that there is (%d). That proves that it agrees, as far as the description is right.",
		Ko: "가능한 입력 %d개 모두에서 출력이 정답과 같았습니다. 입력 명세가 맞다면 두 답은 언제나 같습니다."}
	textUntried    = i18n.Text{En: "The time ran out before every kind of input was finished.", Ko: "시간이 모자라 끝까지 확인하지 못한 입력 종류가 있습니다."}
	textAllEvents  = i18n.Text{En: "The cases had all %d situations that sharkfuzz looks for.", Ko: "sharkfuzz가 살피는 상황 %d가지가 모두 나왔습니다."}
	textSomeEvents = i18n.Text{
		En: "The cases had %d of the %d situations that sharkfuzz looks for. Never seen: %s.",
		Ko: "sharkfuzz가 살피는 상황 %[2]d가지 중 %[1]d가지가 나왔습니다. 나오지 않은 상황: %[3]s"}
	textAndMore      = i18n.Text{En: "%s; and %d more", Ko: "%s 외 %d가지"}
	textExercised    = i18n.Text{En: "Each situation, with the cases that had it", Ko: "상황별 입력 수"}
	textNotExercised = i18n.Text{En: "Never seen:", Ko: "나오지 않음:"}

	textNext      = i18n.Text{En: "Next", Ko: "다음 할 일"}
	textSaved     = i18n.Text{En: "Saved", Ko: "저장"}
	textReproduce = i18n.Text{En: "Reproduce", Ko: "재현"}
	textFullTrace = i18n.Text{En: "All turns", Ko: "전체 과정"}
	textSeeRest   = i18n.Text{En: "Add --turns A-B to see some of what is folded, or --all for everything.", Ko: "접힌 부분은 --turns A-B로 골라 보거나 --all로 모두 볼 수 있습니다."}
	textNotes     = i18n.Text{En: "Notes", Ko: "참고"}
)

// verdictText keeps the verdict's own name in both languages, since the docs and
// the JSON use it.
func verdictText(v result.Verdict) i18n.Text {
	switch v {
	case result.Pass:
		return i18n.Text{En: "pass", Ko: "반례 없음 (pass)"}
	case result.Disputed:
		return i18n.Text{En: "disputed", Ko: "답이 갈림 (disputed)"}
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
	case r.Verdict == result.Error && r.File != "":
		return v.say(verdictText(r.Verdict)) + ": " + v.say(textNotChecked)
	case r.Verdict != result.Pass:
		return v.say(verdictText(r.Verdict))
	case r.Abandoned > 0:
		return v.say(textAbandoned, v.cases(r.Cases), r.Abandoned)
	case r.InPart() && r.Distinct == 0 && hasGap(r, note.AnswersUnjudged):
		return v.say(textUnjudged, v.cases(r.Cases))
	case len(r.Untried) > 0:
		return v.say(textPartly, v.cases(r.Cases))
	case r.InPart():
		return v.say(textWithGaps, v.cases(r.Cases))
	}
	return v.say(textPassed, v.cases(r.Cases))
}

func (v View) cases(count int) string {
	if count == 1 {
		return v.say(i18n.Text{En: "1 case", Ko: "입력 1개"})
	}
	return v.say(i18n.Text{En: "%d cases", Ko: "입력 %d개"}, count)
}

// context returns what it takes to repeat a job, if it came as far as a search.
func (v View) context(r result.Result) string {
	search := []string{oneLine(r.Problem), v.say(textSeed, r.Seed), i18n.Seconds(r.Elapsed).In(v.Lang)}
	switch {
	case r.File == "" && r.Seed != 0:
		return strings.Join(search[1:], ", ")
	case r.File != "" && r.Problem != "" && r.Verdict != result.CompileError:
		return strings.Join(search, ", ")
	}
	return ""
}

func tone(r result.Result) page.Tone {
	switch {
	case r.Verdict == result.Error || r.InPart():
		return page.Unsure
	case r.Verdict == result.Pass:
		return page.Good
	}
	return page.Bad
}

// inputHeading says whether a counterexample was shrunk, and gives its shape.
func (v View) inputHeading(r result.Result) string {
	c, title := r.Counterexample, textSmallest
	if !shrunk(r) {
		title = textUnshrunk
	}
	if shape := clippedLine(v.Lang.Format(c.Summary)); shape != "" {
		return fmt.Sprintf("%s (%s)", v.say(title), shape)
	}
	return v.say(title)
}

// shrunk reports whether smaller inputs were looked for. That takes no run if there are none.
func shrunk(r result.Result) bool {
	c := r.Counterexample
	return c.ShrinkRuns > 0 || !c.CutShort && r.Verdict != result.Unstable && !hasNote(r, note.NotShrunk)
}

func hasNote(r result.Result, codes ...note.Code) bool {
	return slices.ContainsFunc(r.Notes, func(n note.Note) bool { return slices.Contains(codes, n.Code) })
}

func hasGap(r result.Result, code note.Code) bool {
	return slices.ContainsFunc(r.Gaps, func(n note.Note) bool { return n.Code == code })
}

// whoseRun says that a story is not what the user's program did.
func (v View) whoseRun(c *result.Counterexample) string {
	if f := c.Story.Fault; f != nil {
		return v.say(textBothRuns, f.Name)
	}
	return v.say(textRightRun)
}

var (
	textDialogue    = i18n.Text{En: "Dialogue", Ko: "대화"}
	textDialogueKey = i18n.Text{En: "> is the program, and < the interactor.", Ko: "> 표시는 프로그램, < 표시는 인터랙터의 출력입니다."}
	textSide        = i18n.Text{En: "%d say", Ko: "%d개의 답"}
	textLoneSide    = i18n.Text{En: "1 says", Ko: "1개의 답"}
)
