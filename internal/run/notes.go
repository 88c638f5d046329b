package run

import (
	"slices"
	"sync"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
)

// A Note is a fact about a program that its author should hear.
type Note struct {
	Code    string // stable, for scripts: "reads-file"
	Message i18n.Message
}

func noteReadsFile(name string) Note {
	return Note{"reads-file", i18n.Text{
		En: "The program reads the file %s, which was given each case; the judge gives standard input only.",
		Ko: "프로그램이 %s 파일을 읽어서 입력을 그 파일로 주었습니다. 채점 서버는 표준 입력만 줍니다."}.With(name)}
}

func noteWritesFile(name string) Note {
	return Note{"writes-file", i18n.Text{
		En: "The program writes to the file %s, which was taken as its output; the judge reads standard output only.",
		Ko: "프로그램이 %s 파일에 출력해서 그 내용을 답으로 보았습니다. 채점 서버는 표준 출력만 읽습니다."}.With(name)}
}

func noteColdState(changed string) Note {
	return Note{"cold-state", i18n.Text{
		En: "Cases ran in new processes, which is slower, because the program leaves changes behind (%s).",
		Ko: "실행 뒤에 변경 사항(%s)이 남아 입력마다 새 프로세스로 실행했습니다(더 느립니다)."}.With(changed)}
}

// RunnerFailed is the note for a warm runner that could not be built or started,
// or that died on an input which a fresh process handles.
func RunnerFailed() Note {
	return Note{"cold-runner-failed", i18n.Text{
		En: "Cases ran in new processes, which is slower, because the warm runner failed.",
		Ko: "웜 실행에 실패해 입력마다 새 프로세스로 실행했습니다(더 느립니다)."}.With()}
}

// A notebook collects the first note of each code, so that a program that
// opens a new file name on every run cannot make it grow.
type notebook struct {
	mu    sync.Mutex
	notes []Note
}

func (b *notebook) add(notes ...Note) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, n := range notes {
		if !slices.ContainsFunc(b.notes, func(old Note) bool { return old.Code == n.Code }) {
			b.notes = append(b.notes, n)
		}
	}
}

func (b *notebook) all() []Note {
	b.mu.Lock()
	defer b.mu.Unlock()
	return slices.Clone(b.notes)
}
