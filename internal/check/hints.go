package check

import (
	"bytes"
	"context"
	"slices"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
)

// Hints are notes on failures that come from a habit, and not from the problem's rules.
var (
	textMisformatted = i18n.Text{
		En: "The right answer, %s, is in the output, but a judge wants that number alone: no prompt, label, fraction or later line.",
		Ko: "출력에 정답(%s)이 들어 있지만, 채점에서는 그 수만 출력해야 합니다. 안내 문구, 소수점, 뒤따르는 출력을 지우세요."}
	textExitStatus = i18n.Text{
		En: "The answer is right, but a judge wants exit status 0. In C and C++, declare int main and return 0.",
		Ko: "답은 맞지만 종료 코드가 0이어야 합니다. C와 C++에서는 int main으로 선언하고 0을 반환하세요."}
	textNeedsPyPy = i18n.Text{
		En: "The program imports a module of PyPy's: add --pypy.",
		Ko: "PyPy 전용 모듈을 사용합니다. --pypy를 붙여 실행하세요."}
	textNeedsCRLF = i18n.Text{
		En: "It passes an input whose lines end in CRLF, as on Windows, and fails the same input with the judge's LF.",
		Ko: "줄 끝이 윈도우처럼 CRLF인 입력은 통과하지만, 같은 입력을 채점 서버처럼 LF로 주면 틀립니다."}
)

// numbersIn returns the runs of digits in a text.
func numbersIn(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r < '0' || r > '9' })
}

// misformatted reports whether a short output that does not end in a number has
// the answer in it, as "answer:25" and "25.0" do. In a long one it may be chance.
func (o outcome) misformatted() bool {
	if o.verdict != result.WrongAnswer || o.answer() != "" || len(o.Stdout) > 200 {
		return false
	}
	numbers := numbersIn(string(o.Stdout))
	return len(numbers) > 0 &&
		(numbers[0] == o.expected || o.last == o.expected+".0" || strings.HasSuffix(o.last, o.expected) && numbers[len(numbers)-1] == o.expected)
}

// hint notes what one run shows of a habit.
func (j *job) hint(o outcome) {
	switch {
	case o.misformatted():
		j.result.AddNote("answer-format", textMisformatted.With(o.expected))
	case o.verdict != result.RuntimeError:
	case o.last == o.expected && len(o.Stderr) == 0 && strings.HasPrefix(o.Exit, "exit"):
		j.result.AddNote("exit-status", textExitStatus.With())
	case slices.ContainsFunc([]string{"named '__pypy__'", "named 'pypyjit'"}, func(sign string) bool { return bytes.Contains(o.Stderr, []byte(sign)) }):
		j.result.AddNote("needs-pypy", textNeedsPyPy.With())
	}
}

// hintAtLineEnds notes a program that can read only lines that end as on Windows.
// It asks the easiest probe, whose answer is not printed by chance.
func (s *session[I, S]) hintAtLineEnds(ctx context.Context) error {
	probes, err := problem[I, S]{s.Kit}.probes()
	if err != nil {
		return err
	}
	if o, err := s.runner.fast(ctx, probes[0].question, hangLimit); err != nil || o.right() {
		return err
	}
	return s.retryWithCRLF(ctx, probes[0].question)
}

// retryWithCRLF notes if a question that the program has failed passes with other line ends.
func (j *job) retryWithCRLF(ctx context.Context, q question) error {
	q.text = bytes.ReplaceAll(q.text, []byte("\n"), []byte("\r\n"))
	o, err := j.runner.fast(ctx, q, hangLimit)
	if err == nil && o.right() {
		j.result.AddNote("needs-crlf", textNeedsCRLF.With())
	}
	return err
}
