package run

import (
	"slices"
	"sync"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/note"
)

func noteReadsFile(name string) note.Note {
	return note.Note{Code: note.ReadsFile, Message: i18n.Text{
		En: "The program reads the file %s, which was given each case; the judge gives standard input only.",
		Ko: "프로그램이 %s 파일을 읽어서 입력을 그 파일로 주었습니다. 채점 서버는 표준 입력만 줍니다."}.With(name)}
}

func noteWritesFile(name string) note.Note {
	return note.Note{Code: note.WritesFile, Message: i18n.Text{
		En: "The program writes to the file %s, which was taken as its output; the judge reads standard output only.",
		Ko: "프로그램이 %s 파일에 출력해서 그 내용을 답으로 보았습니다. 채점 서버는 표준 출력만 읽습니다."}.With(name)}
}

func noteUnreadInput() note.Note {
	return note.Note{Code: note.UnreadInput, Message: i18n.Text{
		En: "The program did not read standard input, nor any file whose name is in its text. If it reads a file, write that name out whole.",
		Ko: "프로그램이 표준 입력도, 소스에 이름이 적힌 파일도 읽지 않았습니다. 파일에서 입력을 읽는다면 그 이름을 문자열 하나로 적어 주세요."}.With()}
}

func noteMovedPath(name string) note.Note {
	return note.Note{Code: note.MovedPath, Message: i18n.Text{
		En: "The program writes to %s. That was made in a scratch folder, so your own file is untouched; the judge has no such path.",
		Ko: "프로그램이 %s 파일에 씁니다. 임시 폴더에 대신 만들었으므로 원래 파일은 그대로입니다. 채점 서버에는 이 경로가 없습니다."}.With(name)}
}

func noteOutsidePath(name string) note.Note {
	return note.Note{Code: note.OutsidePath, Message: i18n.Text{
		En: "The program looks for %s, outside its scratch folder. Files there are neither given the case nor protected: use standard input, or a relative path.",
		Ko: "프로그램이 임시 폴더 밖의 %s 파일을 찾습니다. 그곳의 파일에는 입력을 넣어 줄 수도, 파일을 보호할 수도 없습니다. 표준 입력이나 상대 경로를 쓰세요."}.With(name)}
}

func noteSmallStack(size int64) note.Note {
	return note.Note{Code: note.SmallStack, Message: i18n.Text{
		En: "This system allows the program a stack of only %d MiB, less than the judge's. If it crashed in a recursion that is deep but ends, the judge may still accept it.",
		Ko: "이 시스템에서는 스택을 %d MiB까지만 쓸 수 있어 채점 서버보다 작습니다. 깊지만 끝이 있는 재귀 때문에 종료했다면 채점 서버에서는 통과할 수도 있습니다."}.With(max(size>>20, 1))}
}

func noteColdState(changed string) note.Note {
	return note.Note{Code: note.ColdState, Message: i18n.Text{
		En: "Cases ran in new processes, which is slower, because the program leaves changes behind (%s).",
		Ko: "실행 뒤에 변경 사항(%s)이 남아 입력마다 새 프로세스로 실행했습니다(더 느립니다)."}.With(changed)}
}

// RunnerFailed is the note for a warm runner that could not be built or started,
// or that died on an input which a fresh process handles.
func RunnerFailed() note.Note {
	return note.Note{Code: note.ColdRunnerFailed, Message: i18n.Text{
		En: "Cases ran in new processes, which is slower, because the warm runner failed.",
		Ko: "프로세스를 재사용하지 못해 입력마다 새 프로세스로 실행했습니다(더 느립니다)."}.With()}
}

// A notebook collects the first note of each code, so that a program that
// opens a new file name on every run cannot make it grow.
type notebook struct {
	mu    sync.Mutex
	notes []note.Note
}

func (b *notebook) add(notes ...note.Note) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, n := range notes {
		if !slices.ContainsFunc(b.notes, func(old note.Note) bool { return old.Code == n.Code }) {
			b.notes = append(b.notes, n)
		}
	}
}

func (b *notebook) all() []note.Note {
	b.mu.Lock()
	defer b.mu.Unlock()
	return slices.Clone(b.notes)
}

func noteUnconfined() note.Note {
	return note.Note{Code: note.Unconfined, Message: i18n.Text{
		En: "This system cannot keep the program from writing outside its scratch folder. Only the paths that are written in its source were redirected.",
		Ko: "이 시스템에서는 프로그램이 임시 폴더 밖에 파일을 쓰는 것을 막을 수 없습니다. 소스에 직접 적힌 경로만 임시 폴더로 돌렸습니다."}.With()}
}
