package diagnose

import (
	"bytes"
	"context"
	"slices"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/lazy"
	"github.com/sharkfuzz/sharkfuzz/internal/note"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
)

// These failures come from a habit, and not from the problem's rules.
var (
	textMisformatted = i18n.Text{
		En: "The right answer, %s, is in the output, but a judge wants it alone and exactly as the statement writes it: no prompt, label, bracket, fraction or later line.",
		Ko: "출력에 정답(%s)이 들어 있지만, 채점에서는 문제의 출력 형식 그대로 답만 출력해야 합니다. 안내 문구, 괄호, 소수점, 뒤따르는 출력을 지우세요."}
	textExitStatus = i18n.Text{
		En: "The answer is right, but a judge wants exit status 0. In C and C++, declare int main and return 0.",
		Ko: "답은 맞지만 종료 코드가 0이어야 합니다. C와 C++에서는 int main으로 선언하고 0을 반환하세요."}
	textNeedsPyPy = i18n.Text{
		En: "The program imports a module of PyPy's: add --pypy.",
		Ko: "PyPy 전용 모듈을 사용합니다. --pypy를 붙여 실행하세요."}
	textDebugLines = i18n.Text{
		En: "It also prints lines besides its answer, such as %q. A judge rejects those even where the answer is right.",
		Ko: "답 말고도 다른 줄을 출력합니다(예: %q). 답이 맞아도 채점에서는 틀립니다."}
)

// noteFalseCrash is done if the run counts as a crash for a reason outside the solution.
func (s *study) noteFalseCrash(ctx context.Context) (done bool, err error) {
	o := s.Failure
	if o.Verdict != result.RuntimeError {
		return false, nil
	}
	if bytes.Contains(o.Run.Stderr, []byte("named '__pypy__'")) || bytes.Contains(o.Run.Stderr, []byte("named 'pypyjit'")) {
		s.Result.AddNote(note.NeedsPyPy, textNeedsPyPy.With())
		return true, nil
	}
	// Windows reports a real crash as a status too, in hexadecimal.
	if len(o.Run.Stderr) > 0 || !plainStatus().MatchString(o.Run.Exit) {
		return false, nil
	}
	o.Judgement, err = s.Problem.Match(ctx, o.Input.String(), o.Expected, string(o.Run.Stdout))
	if judge.IsSetAside(err) {
		return false, nil
	}
	done = err == nil && right(o)
	if done {
		s.Result.AddNote(note.ExitStatus, textExitStatus.With())
	}
	return done, err
}

var plainStatus = lazy.Regexp(`^exit status \d+$`)

// noteFormat is done if the program finds the answers and only writes them wrongly, as
// "answer:25", "25.0" and "[1, 2]" do. An output full of numbers may hold the answer by
// chance, but then it holds other inputs' answers as often.
func (s *study) noteFormat(context.Context) (done bool, err error) {
	if s.Failure.Verdict != result.WrongAnswer || s.Problem.Call != nil || s.noted(note.SurplusLines) || !holds(s.Failure, s.Failure.Expected) {
		return false, nil
	}
	// One run for each answer, so that a common one such as 0 counts once.
	seen := distinctBy(where(slices.Concat([]judge.Observation{s.Failure}, s.Samples, s.fresh), wrongAnswer), expected)
	own, another := 0, 0
	for i, o := range seen {
		if holds(o, o.Expected) {
			own++
		}
		if holds(o, seen[(i+1)%len(seen)].Expected) {
			another++
		}
	}
	// Half leaves room for a mistake of logic besides. With one answer, own equals another.
	if own < 2 || 2*(own-another) <= len(seen) {
		return false, nil
	}
	s.Result.AddNote(note.AnswerFormat, textMisformatted.With(abridge(oneLine(s.Failure.Expected))))
	return true, nil
}

// holds reports whether an output has the words and numbers of an answer in a row.
func holds(o judge.Observation, answer string) bool {
	want := bareWords(answer)
	return want != " " && strings.Contains(bareWords(string(o.Run.Stdout)), want)
}

var (
	wordOrNumber = lazy.Regexp(`\pL+|-?\d+(?:\.\d+)?`)
	zeroFraction = lazy.Regexp(`\.0+$`)
)

// bareWords returns a text's words and numbers between single spaces, without
// punctuation, capitals or a fraction of zero.
func bareWords(text string) string {
	var b strings.Builder
	for _, word := range wordOrNumber().FindAllString(strings.ToLower(text), -1) {
		b.WriteString(" " + zeroFraction().ReplaceAllString(word, ""))
	}
	return b.String() + " "
}

// sayDebugLines tells of extra output that the counterexample's run ended too soon to show.
func (s *study) sayDebugLines() {
	if s.Failure.Verdict == result.ExtraOutput || s.noted(note.ExtraOutput) {
		return
	}
	for _, o := range slices.Concat(s.Samples, s.fresh, s.chosen, s.Shrinking) {
		if o.Verdict == result.ExtraOutput {
			line, _, _ := strings.Cut(strings.TrimSpace(o.Extra), "\n")
			s.say(note.ExtraOutput, textDebugLines.With(abridge(strings.TrimSpace(line))))
			return
		}
	}
}

func (s *study) noted(code note.Code) bool {
	return slices.ContainsFunc(s.Result.Notes, func(n note.Note) bool { return n.Code == code })
}
