package check

import (
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
)

func list(names []string) string { return strings.Join(names, ", ") }

// How a run ended.
var (
	textCrashed        = i18n.Text{En: "It ended with %s.", Ko: "프로그램이 비정상 종료했습니다(%s)."}
	textBusy           = i18n.Text{En: "It was still running after %s of CPU time.", Ko: "CPU 시간 %s가 지나도 끝나지 않았습니다."}
	textAsleep         = i18n.Text{En: "It was still asleep or waiting after %s.", Ko: "%s가 지나도 멈춘 채 기다리고 있었습니다."}
	textMemory         = i18n.Text{En: "It ran out of memory.", Ko: "메모리 제한을 넘었습니다."}
	textFlood          = i18n.Text{En: "It kept printing, and was stopped.", Ko: "출력이 끝없이 이어져 중단했습니다."}
	textPrinted        = i18n.Text{En: "It printed %q.", Ko: "출력은 %q입니다."}
	textPrintedNothing = i18n.Text{En: "It printed nothing.", Ko: "아무것도 출력하지 않았습니다."}
	textAttempt        = i18n.Text{En: "  On input for %s: %s%s", Ko: "  %s 입력: %s%s"}
)

// Errors.
var (
	textNotAnInput         = i18n.Text{En: "%s, as %s input: %s", Ko: "%s(%s 입력으로 읽음): %s"}
	textOtherProblemsInput = i18n.Text{
		En: "the program solves %s, and %s is not an input of that problem: %s",
		Ko: "%s 문제의 풀이인데, %s 파일은 그 문제의 입력이 아닙니다: %s"}
	textInputSetAside = i18n.Text{
		En: "there is no answer to judge %s by: %s",
		Ko: "주어진 입력(%s)의 정답을 정할 수 없습니다: %s"}
	textWrongSavedAnswer = i18n.Text{
		En: "%s says %s, but the right answer is %s: %s",
		Ko: "%s 파일에 적힌 답은 %s인데 정답은 %s입니다. %s"}
	textMendOrRemove = i18n.Text{En: "mend or remove it", Ko: "고치거나 지우세요"}
	textMostSetAside = i18n.Text{
		En: "%d of %d cases had to be set aside, so no verdict could be trusted. Are the inputs and the accepted program those of the same problem? The usual reason: %s",
		Ko: "입력 %[2]d개 중 %[1]d개를 제외해야 해서 결과를 믿을 수 없습니다. 입력과 정답 코드가 같은 문제의 것인지 확인하세요. 가장 흔한 이유: %[3]s"}
)

// Notes.
var (
	textOwnSavedPass = i18n.Text{
		En: "Your saved cases now pass (%d in %s).",
		Ko: "저장된 반례를 이제 모두 통과합니다(%[2]s의 %[1]d개)."}
	textSavedPass = i18n.Text{
		En: "The cases in %[2]s were run first, and it passes them (%[1]d).",
		Ko: "%[2]s에 있는 입력 %[1]d개를 먼저 실행했고, 모두 통과합니다."}
	textSavedSkipped = i18n.Text{En: "A saved case was not run: %s", Ko: "저장된 입력 하나를 실행하지 않았습니다: %s"}
	textInputPasses  = i18n.Text{
		En: "The program passes %s: the answer is %s. Check again without --input to search for more.",
		Ko: "주어진 입력(%s)을 통과합니다. 정답은 %s입니다. 다른 반례를 찾으려면 --input 없이 다시 실행하세요."}
	textSetAside = i18n.Text{
		En: "Cases set aside, since they say nothing of your program: %d. Reason: %s",
		Ko: "판정에 쓸 수 없어 제외한 입력: %d개. 이유: %s"}
	textSlow = i18n.Text{
		En: "Slow: it took %s of CPU time on a case with %s. That is no failure unless you set --time-limit.",
		Ko: "느립니다: %[2]s인 입력에서 CPU 시간 %[1]s가 걸렸습니다. --time-limit을 지정하지 않으면 실패로 보지 않습니다."}
	textAbandoned = i18n.Text{
		En: "Slow: it had not finished after %s of CPU time on a case with %s, which was abandoned. Nothing shows that it was stuck, and slow is no failure unless you set --time-limit.",
		Ko: "느립니다: %[2]s인 입력이 CPU 시간 %[1]s가 지나도 끝나지 않아 건너뛰었습니다. 무한 루프라는 근거는 없고, --time-limit을 지정하지 않으면 느린 것은 실패로 보지 않습니다."}
	textIncomplete = i18n.Text{
		En: "Some kinds of input were not finished in the time. A longer --budget goes further.",
		Ko: "시간이 모자라 끝까지 확인하지 못한 입력 종류가 있습니다. --budget을 늘리면 더 확인합니다."}
	textExtraOutput = i18n.Text{
		En: "The program prints more than the answer, which would fail on a judge. The rest was left out of the comparison.",
		Ko: "정답 외의 출력이 있어 채점에서는 틀립니다. 여기서는 그 부분을 빼고 비교했습니다."}
	textCutShort = i18n.Text{
		En: "Shrinking was cut short after %d runs; the command under \"Reproduce\" goes on from here.",
		Ko: "%d번 실행한 뒤 반례 줄이기를 중단했습니다. 재현 명령을 실행하면 이어서 줄입니다."}
	textUnfinished = i18n.Text{
		En: "The counterexample is confirmed, but shrinking or explaining it failed: %s",
		Ko: "반례는 확인했지만, 더 줄이거나 설명하는 도중에 실패했습니다: %s"}
	textWarmDiffers = i18n.Text{
		En: "A warm run differed from a new process, so later cases ran in new processes.",
		Ko: "프로세스를 재사용한 실행의 결과가 새 프로세스와 달라서 이후 입력은 새 프로세스로 실행했습니다."}
	textSeenWarm = i18n.Text{
		En: "This wrong answer is too rare to repeat in a new process, and nothing shows that warm running caused it. --cold rules that out.",
		Ko: "이 오답은 너무 드물어 새 프로세스에서는 재현하지 못했고, 프로세스를 재사용한 탓이라는 근거도 없습니다. --cold로 실행하면 그 가능성을 없앨 수 있습니다."}
)

// What a verdict rests on.
var (
	textSurplus = i18n.Text{
		En: "The extra lines count as part of the answer, not as debug output: they have its form, and on %d of %d other inputs there were none.",
		Ko: "남는 줄은 디버그 출력이 아니라 답의 일부로 보았습니다. 답과 같은 형태이고, 다른 입력 %[2]d개 중 %[1]d개에서는 나오지 않았기 때문입니다."}
	textJudgeLimits = i18n.Text{
		En: "The judge gives C++ %s and %d MB. The program had more here, for its language and in case this machine is slower.",
		Ko: "채점기의 C++ 제한은 %s, %dMB입니다. 여기서는 언어별 추가 허용량과 컴퓨터의 차이를 감안해 그보다 넉넉히 주었습니다."}
	textReferenceNeedsMemory = i18n.Text{
		En: "the accepted program too needs more memory than the judge's limit here",
		Ko: "여기서는 정답 코드도 채점기의 메모리 제한을 넘습니다"}
)
