package build

import "github.com/sharkfuzz/sharkfuzz/internal/i18n"

// A CompileError reports source that its compiler or interpreter rejects.
type CompileError struct {
	// Output is the compiler's words, with the user's own file name and lines.
	Output string
}

func (e *CompileError) Error() string { return e.In(i18n.English) }

// In words the error in a language.
func (e *CompileError) In(l i18n.Lang) string {
	return l.Format(i18n.Text{En: "compile error:\n%s", Ko: "컴파일 에러:\n%s"}, e.Output)
}

// A ToolchainError reports that a tool which a language needs is missing.
type ToolchainError struct {
	Language string // "Java"
	Tool     string // "javac"
	Install  string // a command or a web address that gets it on this system
}

func (e *ToolchainError) Error() string { return e.In(i18n.English) }

// In words the error in a language.
func (e *ToolchainError) In(l i18n.Lang) string {
	return l.Format(i18n.Text{
		En: "%s needs %s, which was not found on PATH; to install it: %s",
		Ko: "%s 프로그램에 필요한 %s 명령을 PATH에서 찾을 수 없습니다. 설치 방법: %s"}, e.Language, e.Tool, e.Install)
}
