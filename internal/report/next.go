package report

import (
	"cmp"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/note"
	"github.com/sharkfuzz/sharkfuzz/internal/page"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/term"
)

// Commands are what a report suggests running next, quoted for the shell.
type Commands struct {
	Reproduce string
	// Explain shows the counterexample's story. The views add the flags that choose
	// its turns, and ignore it where there is no story.
	Explain string
	// WithProblem and WithAccepted check a program whose problem was not recognised: as
	// one of Problems, which are built in, and against an accepted solution.
	WithProblem, WithAccepted string
	Problems                  string
	// Given reports whether the check had a flag, which is then not suggested. It may be nil.
	Given func(flag string) bool
}

func (c Commands) given(flag string) bool { return c.Given != nil && c.Given(flag) }

// next ends every report.
func (v View) next(r result.Result, next Commands) []page.Section {
	return slices.Concat(v.fix(r.Fix), v.section(textNext, v.nextSteps(r, next)...), v.section(i18n.Text{}, v.commands(r, next)...))
}

// fix shows an edit that was found, as the line before and after.
func (v View) fix(f *result.Fix) []page.Section {
	if f == nil {
		return nil
	}
	number := strconv.Itoa(f.Line)
	lines := []page.Line{{Before: v.say(textFixLine, number) + " " + clippedLine(strings.TrimSpace(f.Before))}}
	if f.Blunt {
		return v.section(textSuspectHeading, page.Block{Kind: page.Listing, Lines: lines}, v.prose(textSuspect, v.cases(f.Cases)))
	}
	to := v.say(textFixTo)
	if f.After == "" {
		lines[0].Before = v.say(textFixDelete, number) + " " + clippedLine(strings.TrimSpace(f.Before))
	} else {
		indent := term.Pad("", term.Width(v.say(textFixLine, number))-term.Width(to))
		lines = append(lines, page.Line{Before: indent + to + " " + clippedLine(strings.TrimSpace(f.After))})
	}
	return v.section(textFixHeading, page.Block{Kind: page.Listing, Lines: lines}, v.prose(textFixPassed, v.cases(f.Cases)))
}

var (
	textSuspectHeading = i18n.Text{En: "Look at", Ko: "살펴볼 곳"}
	textSuspect        = i18n.Text{
		En: "With this condition forced one way it passed %s. That is no fix, but it points to this line.",
		Ko: "이 조건을 항상 참이나 거짓으로 두면 %s를 통과했습니다. 고치는 방법은 아니지만 이 줄을 살펴보세요."}
	textFixHeading = i18n.Text{En: "Fix", Ko: "수정"}
	textFixLine    = i18n.Text{En: "Line %s:", Ko: "%s번째 줄:"}
	textFixTo      = i18n.Text{En: "to:", Ko: "→"}
	textFixDelete  = i18n.Text{En: "Delete line %s:", Ko: "%s번째 줄 삭제:"}
	textFixPassed  = i18n.Text{
		En: "With this edit it passed %s. That is evidence, not proof.",
		Ko: "이렇게 고치면 %s를 통과했습니다. 모든 입력에서 맞는다는 증명은 아닙니다."}
)

// commands gives the saved case, and the command that tries it alone.
func (v View) commands(r result.Result, next Commands) []page.Block {
	c := r.Counterexample
	if c == nil || c.Path == "" {
		return nil
	}
	saved := page.Block{Kind: page.Listing, Label: v.say(textSaved), Lines: []page.Line{{Before: oneLine(c.Path)}}}
	if next.Reproduce == "" {
		return []page.Block{saved}
	}
	return []page.Block{saved, {Kind: page.Command, Label: v.say(textReproduce), Text: next.Reproduce}}
}

// nextSteps says what to do about a verdict.
func (v View) nextSteps(r result.Result, next Commands) []page.Block {
	one := func(t i18n.Text) []page.Block { return []page.Block{v.prose(t)} }
	if r.Fix != nil && !r.Fix.Blunt {
		return nil
	}
	switch r.Verdict {
	case result.Pass:
		return v.afterPass(r, next)
	case result.WrongAnswer, result.Disputed:
		return v.afterWrongAnswer(r)
	case result.RuntimeError:
		return append(one(crashMeaning(r.Counterexample)), v.sanitize(r, next)...)
	case result.ExtraOutput:
		return append(one(i18n.Text{
			En: "Remove prompts and debugging prints, or send them to standard error.",
			Ko: "안내 문구와 디버깅 출력을 지우거나 표준 에러로 보내세요.",
		}), v.howToPrint(r.File))
	case result.Unstable:
		return append(one(i18n.Text{
			En: "Look for a variable that is read before it is set, an index out of bounds, the order of a hash set or map, randomness, the clock, or threads. One run that passes shows nothing here, so try a fix several times.",
			Ko: "초기화하지 않고 읽는 변수, 범위를 벗어난 인덱스, 해시 집합·맵의 순회 순서, 난수, 현재 시각, 스레드를 살펴보세요. 한 번 통과한 것만으로는 알 수 없으니 고친 뒤 여러 번 실행해 보세요.",
		}), v.sanitize(r, next)...)
	case result.TimeLimit:
		if r.Counterexample.Difference != nil { // which names the cause
			return nil
		}
		if next.given("time-limit") || hasNote(r, note.JudgeLimits) {
			return one(i18n.Text{
				En: "If this input is small, look for a loop whose end is never reached. If it is large, count the steps that your loops take on it, and look for slow reading or printing, or a copy made inside a loop.",
				Ko: "입력이 작다면 종료 조건에 도달하지 못하는 반복문을 찾으세요. 입력이 크다면 반복문이 모두 몇 번 도는지 세어 보고, 느린 입출력이나 반복문 안에서 하는 복사가 없는지 살펴보세요.",
			})
		}
		return one(i18n.Text{
			En: "This is far longer than a slow solution needs, so look for a loop whose end is never reached on this input, or a read that waits for more input than there is. Print a loop's variables to standard error to see which one is stuck.",
			Ko: "느린 풀이라 해도 이만큼 걸리지는 않습니다. 이 입력에서 끝나지 않는 반복문이나, 없는 입력을 더 기다리는 곳을 찾으세요. 반복문의 변수를 표준 에러로 출력해 보면 어디서 멈췄는지 알 수 있습니다.",
		})
	case result.MemoryLimit:
		return one(i18n.Text{
			En: "If this input is small, look for a list or queue that grows without end, or recursion that never returns. If it is large, multiply out the sizes of your arrays. --memory-limit sets the limit.",
			Ko: "입력이 작다면 끝없이 커지는 리스트나 큐, 끝나지 않는 재귀를 찾으세요. 입력이 크다면 배열 크기를 모두 곱해서 계산해 보세요. 제한은 --memory-limit으로 바꿉니다.",
		})
	case result.OutputLimit:
		return one(i18n.Text{
			En: "Look for a print inside a loop that never ends, or a debugging print that runs on every step. The output above shows which.",
			Ko: "끝나지 않는 반복문 안의 출력이나, 매 단계 실행되는 디버깅 출력을 찾으세요. 위에 나온 출력을 보면 어느 쪽인지 알 수 있습니다.",
		})
	case result.CompileError:
		return one(i18n.Text{
			En: "Fix the first error above and check again: later ones often follow from it. If the judge compiles this file, its compiler or language version differs from the one installed here.",
			Ko: "맨 위의 에러부터 고친 뒤 다시 검사하세요. 뒤의 에러는 첫 에러 때문에 생긴 경우가 많습니다. 채점 서버에서는 컴파일된다면, 이 컴퓨터에 설치된 컴파일러나 언어 버전이 다른 것입니다.",
		})
	}
	if r.Interrupted {
		return one(i18n.Text{
			En: "The search was stopped early, so this is no pass. Check again, with a shorter --budget if time is short.",
			Ko: "검사를 도중에 멈췄으므로 통과한 것이 아닙니다. 다시 검사하세요. 시간이 없다면 --budget을 줄이면 됩니다.",
		})
	}
	if next.WithProblem != "" {
		return v.chooseProblem(next)
	}
	return nil
}

func (v View) chooseProblem(next Commands) []page.Block {
	return []page.Block{
		v.prose(i18n.Text{
			En: "For a built-in problem (%s), put its name in place of NAME:",
			Ko: "내장된 문제(%s)라면 NAME 자리에 그 이름을 넣으세요:"}, next.Problems),
		{Kind: page.Command, Text: next.WithProblem},
		v.prose(i18n.Text{
			En: "For any other, give an accepted solution and a description of the input:",
			Ko: "그 밖의 문제라면 정답 코드와 입력 형식 파일을 지정하세요:"}),
		{Kind: page.Command, Text: next.WithAccepted},
	}
}

// afterWrongAnswer has advice only where this run gives some: on a long input, or beside the right run.
func (v View) afterWrongAnswer(r result.Result) []page.Block {
	c := r.Counterexample
	diagnosed := r.Diagnosis != nil && len(r.Diagnosis.Fits) > 0
	printed := strings.TrimSpace(c.Stderr+c.Extra) != ""
	switch {
	case diagnosed || len(r.Facts) > 0:
	case isLong(c.Input) && shrunk(r) && !c.CutShort:
		return []page.Block{v.prose(i18n.Text{
			En: "No small input was found to fail, so look at what size changes: a sum or product that overflows, an array that is too short, or a value for infinity that is too low.",
			Ko: "작은 입력에서는 반례가 나오지 않았으니, 입력이 커야 드러나는 실수를 찾으세요. 합이나 곱의 오버플로, 모자란 배열 크기, 너무 작게 잡은 INF 값이 흔한 원인입니다.",
		})}
	case c.Story != nil && printed:
		return []page.Block{v.prose(i18n.Text{
			En: "Find the first place where what you printed differs from the right run.",
			Ko: "프로그램이 출력한 내용이 올바른 진행 과정과 처음 달라지는 곳을 찾으세요.",
		})}
	case c.Story != nil:
		what := cmp.Or(c.Story.Words.Print, i18n.Text{En: "Print your grid each time that it changes.", Ko: "격자가 바뀔 때마다 격자를 출력해 보세요."})
		return []page.Block{v.prose(i18n.Text{En: "%s Compare that with the right run.", Ko: "%s 그 내용을 올바른 진행 과정과 비교하세요."}, what), v.howToPrint(r.File)}
	}
	return nil
}

// stderrCalls are the ways to print to standard error, by a file's extension.
var stderrCalls = map[string]string{
	".c": `fprintf(stderr, "%d\n", x);`, ".cpp": `cerr << x << "\n";`, ".cc": `cerr << x << "\n";`, ".cxx": `cerr << x << "\n";`,
	".java": "System.err.println(x);", ".kt": "System.err.println(x)", ".py": "print(x, file=sys.stderr)",
	".js": "console.error(x);", ".cjs": "console.error(x);", ".mjs": "console.error(x);",
	".go": "fmt.Fprintln(os.Stderr, x)", ".rs": `eprintln!("{:?}", x);`,
}

func extension(file string) string { return strings.ToLower(filepath.Ext(file)) }

func (v View) howToPrint(file string) page.Block {
	call, known := stderrCalls[extension(file)]
	if !known {
		return v.aside(i18n.Text{En: "What goes to standard error is not judged.", Ko: "표준 에러로 출력한 내용은 채점하지 않습니다."})
	}
	return v.aside(i18n.Text{En: "Standard error is not judged: %s", Ko: "표준 에러는 채점하지 않습니다: %s"}, call)
}

func canSanitize(r result.Result, next Commands) bool {
	return slices.Contains([]string{".c", ".cpp", ".cc", ".cxx"}, extension(r.File)) && !next.given("sanitize")
}

// sanitize suggests --sanitize where it may find a line that is not known yet.
func (v View) sanitize(r result.Result, next Commands) []page.Block {
	if c := r.Counterexample; !canSanitize(r, next) || c != nil && c.Crash != nil && c.Crash.Line > 0 {
		return nil
	}
	return []page.Block{v.prose(i18n.Text{
		En: "Add --sanitize to stop the program at its first bad access, with the line.",
		Ko: "--sanitize를 붙이면 잘못된 접근이 처음 일어나는 줄에서 멈추고 그 위치를 알려 줍니다.",
	})}
}

// rejectedHabits are the codes of the notes on what a judge would not accept.
var rejectedHabits = []note.Code{
	note.ClassNotMain, note.PublicClass, note.PackageLine, note.ReadsFile, note.WritesFile, note.MovedPath, note.OutsidePath, note.OtherStandard,
}

func (v View) afterPass(r result.Result, next Commands) (steps []page.Block) {
	if next.given("input") {
		return []page.Block{v.prose(i18n.Text{
			En: "Only this input was tried. Check again without --input to search for others.",
			Ko: "이 입력 하나만 실행했습니다. 다른 반례를 찾으려면 --input 없이 다시 검사하세요.",
		})}
	}
	if next.given("family") {
		steps = append(steps, v.prose(i18n.Text{
			En: "Only one kind of input was generated. Check again without --family to try them all.",
			Ko: "한 종류의 입력만 만들었습니다. 모든 종류를 확인하려면 --family 없이 다시 검사하세요.",
		}))
	}
	if r.Abandoned > 0 || len(r.Untried) > 0 {
		steps = append(steps, v.prose(i18n.Text{
			En: "Check again with a longer --budget, to finish what was left out.",
			Ko: "끝내지 못한 입력까지 확인하려면 --budget을 늘려 다시 검사하세요.",
		}))
	}
	if hasNote(r, rejectedHabits...) {
		steps = append(steps, v.prose(i18n.Text{
			En: "Before you submit, see to the notes: a judge may reject the file as it is.",
			Ko: "제출하기 전에 참고 사항부터 확인하세요. 지금 그대로는 채점에서 틀릴 수 있습니다.",
		}))
	}
	var flags []string
	if canSanitize(r, next) {
		flags = append(flags, "--sanitize")
	}
	for _, name := range []string{"time-limit", "memory-limit"} {
		if !next.given(name) {
			flags = append(flags, "--"+name)
		}
	}
	if !r.Exhaustive && !hasNote(r, note.FixedInputsOnly) {
		flags = append(flags, "--budget 60s")
	}
	if len(flags) > 0 {
		steps = append(steps, v.prose(i18n.Text{
			En: "If the judge still rejects it, try %s.",
			Ko: "그래도 채점에서 틀린다면 이 옵션을 써 보세요: %s",
		}, strings.Join(flags, ", ")))
	}
	return steps
}
