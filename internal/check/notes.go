package check

import (
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	program "github.com/sharkfuzz/sharkfuzz/internal/run"
)

var (
	textProblemUnknown = i18n.Text{
		En: "The program fails the same way on every problem, so its own is not known; the input shown is for %s. Add --problem to shrink and save a case.",
		Ko: "어느 문제의 입력에서나 똑같이 실패해서 어떤 문제의 풀이인지 알 수 없습니다. 위 입력은 %s 문제의 것입니다. --problem을 지정하면 반례를 줄이고 저장합니다."}
	textOtherCrash = i18n.Text{
		En: "On %s input it ends with: %s",
		Ko: "%s 입력에서는 이렇게 끝납니다: %s"}
	textSavedPass = i18n.Text{
		En: "Your saved cases now pass (%d in %s).",
		Ko: "저장된 반례를 이제 모두 통과합니다(%[2]s의 %[1]d개)."}
	textInputPasses = i18n.Text{
		En: "The program passes %s: the answer is %s. Check again without --input to search for more.",
		Ko: "%s 입력을 통과합니다. 정답은 %s입니다. 다른 반례를 찾으려면 --input 없이 다시 실행하세요."}
	textSlow = i18n.Text{
		En: "Slow: it took %s of CPU time on a case with %s. That is no failure unless you set --time-limit.",
		Ko: "느립니다: %[2]s인 입력에서 CPU 시간 %[1]s가 걸렸습니다. --time-limit을 지정하지 않으면 실패로 보지 않습니다."}
	textAbandoned = i18n.Text{
		En: "Slow: it had not finished after %s of CPU time on a case with %s, which was abandoned. Slow and stuck look alike there; neither is a failure unless you set --time-limit.",
		Ko: "느립니다: %[2]s인 입력이 CPU 시간 %[1]s가 지나도 끝나지 않아 건너뛰었습니다. 느린 것인지 무한 루프인지 알 수 없어, --time-limit을 지정하지 않으면 실패로 보지 않습니다."}
	textIncomplete = i18n.Text{
		En: "Not completed, for lack of time: %s. A longer --budget goes further.",
		Ko: "시간이 모자라 끝까지 확인하지 못한 입력 종류: %s. --budget을 늘리면 더 확인합니다."}
	textExtraOutput = i18n.Text{
		En: "The program prints more than the answer, which would fail on a judge. Only its last token was compared.",
		Ko: "정답 외의 출력이 있어 채점에서는 틀립니다. 여기서는 마지막 토큰만 비교했습니다."}
	textCutShort = i18n.Text{
		En: "Shrinking was cut short after %d runs; the command under \"Reproduce\" goes on from here.",
		Ko: "%d번 실행한 뒤 반례 줄이기를 중단했습니다. 재현 명령을 실행하면 이어서 줄입니다."}
)

// noteWarmDiffers is the reason for cold runs that only this package can see.
var noteWarmDiffers = program.Note{Code: "cold-differs", Message: i18n.Text{
	En: "A warm run differed from a new process, so later cases ran in new processes.",
	Ko: "웜 실행 결과가 새 프로세스와 달라서 이후 입력은 새 프로세스로 실행했습니다."}.With()}

func programNotes(notes []program.Note) []result.Note {
	worded := make([]result.Note, len(notes))
	for i, n := range notes {
		worded[i] = result.Note{Code: n.Code, Message: n.Message}
	}
	return worded
}
