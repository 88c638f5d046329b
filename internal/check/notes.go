package check

import (
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/program"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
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
const noteWarmDiffers = "cold-differs"

// programNotes puts the notes of package program into words.
func programNotes(notes []program.Note) []result.Note {
	worded := make([]result.Note, len(notes))
	for i, n := range notes {
		args := make([]any, len(n.Args))
		for j, arg := range n.Args {
			args[j] = arg
		}
		worded[i] = result.Note{Code: n.Code, Message: programText(n.Code).With(args...)}
	}
	return worded
}

func programText(code string) i18n.Text {
	switch code {
	case program.NoteClassNotMain:
		return i18n.Text{
			En: "The judge wants the class to be named Main, not %s.",
			Ko: "제출할 때는 클래스 이름이 Main이어야 합니다(지금은 %s)."}
	case program.NotePublicClass:
		return i18n.Text{
			En: "The judge wants Main to be the only public class, and %s is public.",
			Ko: "제출할 때는 Main만 public 클래스여야 하는데, %s 클래스가 public입니다."}
	case program.NotePackageLine:
		return i18n.Text{
			En: "The judge would not start a program in package %s.",
			Ko: "패키지 선언(%s)이 있으면 채점 서버에서 실행되지 않습니다."}
	case program.NoteReadsFile:
		return i18n.Text{
			En: "The program reads the file %s, which was given each case; the judge gives standard input only.",
			Ko: "프로그램이 %s 파일을 읽어서 입력을 그 파일로 주었습니다. 채점 서버는 표준 입력만 줍니다."}
	case program.NoteWritesFile:
		return i18n.Text{
			En: "The program writes to the file %s, which was taken as its output; the judge reads standard output only.",
			Ko: "프로그램이 %s 파일에 출력해서 그 내용을 답으로 보았습니다. 채점 서버는 표준 출력만 읽습니다."}
	case program.NoteOtherStandard:
		return i18n.Text{
			En: "The source does not compile as C++17, so it was built as %s.",
			Ko: "C++17로는 컴파일되지 않아 %s 표준으로 빌드했습니다."}
	case program.NoteSourceEncoding:
		return i18n.Text{
			En: "The source is in %s; a copy in UTF-8 was built.",
			Ko: "소스 인코딩이 %s여서 UTF-8 사본으로 빌드했습니다."}
	case program.NoteLanguageGuessed:
		return i18n.Text{
			En: "The file was taken for %s by its text, not by its extension.",
			Ko: "확장자가 아니라 내용을 보고 %s 소스로 판단했습니다."}
	case program.NoteSanitizeIgnored:
		return i18n.Text{
			En: "--sanitize is for C and C++ files, and has no effect on %s.",
			Ko: "--sanitize는 C와 C++ 파일에만 적용되며 %s에는 효과가 없습니다."}
	case program.NoteCacheUnwritable:
		return i18n.Text{
			En: "The build could not be saved in the cache (%s), so the next check builds again.",
			Ko: "빌드 결과를 캐시(%s)에 저장하지 못해 다음에도 다시 빌드합니다."}
	case program.NoteColdFeature:
		return i18n.Text{
			En: "Each case ran in a new process, which is slower, because the program uses %s.",
			Ko: "%s 기능을 써서 입력마다 새 프로세스로 실행했습니다(더 느립니다)."}
	case program.NoteColdState:
		return i18n.Text{
			En: "Cases ran in new processes, which is slower, because the program leaves changes behind (%s).",
			Ko: "실행 뒤에 변경 사항(%s)이 남아 입력마다 새 프로세스로 실행했습니다(더 느립니다)."}
	case program.NoteColdRunnerFailed:
		return i18n.Text{
			En: "Cases ran in new processes, which is slower, because the warm runner failed.",
			Ko: "웜 실행에 실패해 입력마다 새 프로세스로 실행했습니다(더 느립니다)."}
	case program.NoteColdPlatform:
		return i18n.Text{
			En: "Each case ran in a new process, because this language has no warm runs on %s.",
			Ko: "%s에서는 이 언어의 웜 실행을 지원하지 않아 입력마다 새 프로세스로 실행했습니다."}
	case noteWarmDiffers:
		return i18n.Text{
			En: "A warm run differed from a new process, so later cases ran in new processes.",
			Ko: "웜 실행 결과가 새 프로세스와 달라서 이후 입력은 새 프로세스로 실행했습니다."}
	}
	return i18n.Text{En: code}
}
