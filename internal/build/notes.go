package build

import (
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/note"
)

// A noteKind is a note's code and words, less the one name that fills them in.
type noteKind struct {
	code note.Code
	text i18n.Text
}

func (b *builder) note(kind noteKind, name string) {
	b.notes = append(b.notes, note.Note{Code: kind.code, Message: kind.text.With(name)})
}

// Notes on what a judge would have wanted to be different.
var (
	noteClassNotMain = noteKind{note.ClassNotMain, i18n.Text{
		En: "The judge wants the class to be named Main, not %s.",
		Ko: "제출할 때는 클래스 이름이 Main이어야 합니다(지금은 %s)."}}
	notePublicClass = noteKind{note.PublicClass, i18n.Text{
		En: "The judge wants Main to be the only public class, and %s is public.",
		Ko: "제출할 때는 Main만 public 클래스여야 하는데, %s 클래스가 public입니다."}}
	notePackageLine = noteKind{note.PackageLine, i18n.Text{
		En: "The judge would not start a program in package %s.",
		Ko: "패키지 선언(%s)이 있으면 채점 서버에서 실행되지 않습니다."}}
	noteOtherStandard = noteKind{note.OtherStandard, i18n.Text{
		En: "The source does not compile as C++17, so it was built as %s.",
		Ko: "C++17로는 컴파일되지 않아 %s 표준으로 빌드했습니다."}}
)

// Notes on how the source was read and built.
var (
	noteSourceEncoding = noteKind{note.SourceEncoding, i18n.Text{
		En: "%s is not saved as UTF-8, so a copy in UTF-8 was built.",
		Ko: "%s 파일이 UTF-8이 아니어서 UTF-8 사본으로 빌드했습니다."}}
	noteEdited = noteKind{note.Edited, i18n.Text{
		En: "What failed is an edited copy, with a path moved into a scratch folder or the system named as the judge's (line %s). Your file is unchanged.",
		Ko: "실패한 것은 경로를 임시 폴더로 돌리거나 운영체제를 채점 서버의 것으로 바꾼 사본입니다(%s번째 줄). 원본 파일은 그대로입니다."}}
	noteLanguageGuessed = noteKind{note.LanguageGuessed, i18n.Text{
		En: "The file was taken for %s by its text, not by its extension.",
		Ko: "확장자가 아니라 내용을 보고 %s 소스로 판단했습니다."}}
	noteSanitizeIgnored = noteKind{note.SanitizeIgnored, i18n.Text{
		En: "--sanitize is for C and C++ files, and has no effect on %s.",
		Ko: "--sanitize는 C와 C++ 파일에만 적용되며 %s에는 효과가 없습니다."}}
	noteSanitizePartial = noteKind{note.SanitizePartial, i18n.Text{
		En: "This %s has no AddressSanitizer, so --sanitize checks only overflow and the indexes of arrays and containers, and a failed check ends the program with no message.",
		Ko: "이 %s에는 AddressSanitizer가 없어서 --sanitize는 오버플로와 배열, 컨테이너의 인덱스만 검사하며, 걸리면 메시지 없이 프로그램이 종료됩니다."}}
	noteUnprotectedPath = noteKind{note.UnprotectedPath, i18n.Text{
		En: "The command names %s. With --cmd an absolute path is your real file: it is not given the case, and may be overwritten.",
		Ko: "명령이 %s 경로를 씁니다. --cmd에서는 절대 경로가 실제 파일이라 입력이 들어가지 않고, 파일을 덮어쓸 수 있습니다."}}
	noteCacheUnwritable = noteKind{note.CacheUnwritable, i18n.Text{
		En: "The build could not be saved in the cache (%s), so the next check builds again.",
		Ko: "빌드 결과를 캐시(%s)에 저장하지 못해 다음에도 다시 빌드합니다."}}
)

// Notes on why a program runs cold, though its language has warm runs.
var (
	noteColdFeature = noteKind{note.ColdFeature, i18n.Text{
		En: "Each case ran in a new process, which is slower, because the program uses %s.",
		Ko: "%s 기능을 써서 입력마다 새 프로세스로 실행했습니다(더 느립니다)."}}
	noteColdPlatform = noteKind{note.ColdPlatform, i18n.Text{
		En: "Each case ran in a new process, because this language has no warm runs on %s.",
		Ko: "%s에서는 프로세스를 재사용할 수 없어 입력마다 새 프로세스로 실행했습니다."}}
)
