package report

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/page"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/term"
)

// A Class sums up many programs, grouped by verdict and mistake. It keeps a line
// for each and no result, which can hold megabytes.
type Class struct {
	View
	Size     int  // how many programs there are to add
	WithPage bool // whether Page will be called

	groups  []*group
	unknown bool // the problem of some program was not recognised
}

// A group is the programs with one verdict and one mistake.
type group struct {
	page.Group
	verdict result.Verdict
	outcome outcome
	named   bool // its mistake has a name
}

// verdictOrder puts first what a teacher has most to say about.
var verdictOrder = []result.Verdict{
	result.WrongAnswer, result.RuntimeError, result.TimeLimit, result.MemoryLimit, result.OutputLimit,
	result.Unstable, result.ExtraOutput, result.CompileError, result.Pass, result.Error,
}

// Add takes in the result on one program.
func (c *Class) Add(r result.Result, next Commands) (err error) {
	row := page.Row{File: oneLine(r.File), Problem: oneLine(cmp.Or(r.Problem, "-")), Cases: strconv.Itoa(r.Cases), Detail: c.detail(r)}
	if c.WithPage {
		row.Report, err = page.Draw(c.Lang, c.pageReport(r, next, printLines), c.Size)
	}
	c.unknown = c.unknown || next.WithProblem != ""
	heading, mistake := c.say(verdictText(r.Verdict)), c.mistake(r)
	if mistake != "" {
		heading += ": " + mistake
	}
	at := slices.IndexFunc(c.groups, func(g *group) bool { return g.Heading == heading })
	if at < 0 {
		at = len(c.groups)
		c.groups = append(c.groups, &group{page.Group{Heading: heading, Tone: tone(r)}, r.Verdict, outcomeOf(r), mistake != ""})
	}
	c.groups[at].Rows = append(c.groups[at].Rows, row)
	return err
}

// mistake returns what a program has in common with the others of its group.
func (v View) mistake(r result.Result) string {
	switch c, d := r.Counterexample, r.Diagnosis; {
	case incomplete(r):
		return v.say(i18n.Text{En: "but not every case was finished", Ko: "끝내지 못한 입력이 있음"})
	case r.Verdict == result.CompileError:
		return v.say(i18n.Text{En: "the program does not compile", Ko: "풀이가 컴파일되지 않음"})
	case r.Verdict == result.Error:
		return v.say(textNotChecked)
	case d != nil && len(d.Fits) > 0:
		return strings.Join(faultNames(d), ", ")
	case d != nil && d.Near != nil:
		return v.say(i18n.Text{En: "resembles %s", Ko: "%s 실수와 닮음"}, d.Near.Name)
	case c != nil && c.Crash != nil:
		return clippedLine(c.Crash.Kind)
	}
	return ""
}

// detail returns the one line that says most about a result.
func (v View) detail(r result.Result) string {
	switch c := r.Counterexample; {
	case r.Verdict == result.CompileError:
		return clippedLine(firstError(v.why(r)))
	case r.Verdict == result.Error:
		first, _, _ := strings.Cut(v.why(r), "\n")
		return clippedLine(first)
	case c == nil:
		return v.passDetail(r)
	case c.Crash != nil && c.Crash.Line > 0:
		return v.say(textCrashedAt, place(c.Crash))
	case len(r.Facts) > 0:
		return clippedLine(r.Facts[0].Message.In(v.Lang))
	case len(r.Clues) > 0:
		return clippedLine(r.Clues[0].Sentence.In(v.Lang))
	case c.Difference != nil:
		return clippedLine(c.Difference.What.In(v.Lang))
	case r.Verdict == result.WrongAnswer:
		// Bytes of an answer: enough for two numbers.
		short := func(answer string) string {
			return oneLine(clip(cmp.Or(strings.Join(strings.Fields(answer), " "), v.say(textNothing)), 24))
		}
		return v.say(i18n.Text{En: "expected %s, got %s", Ko: "정답 %s, 출력 %s"}, short(c.Expected), short(c.Got))
	case r.Verdict == result.Unstable:
		return v.say(textUnstable)
	case r.Verdict == result.ExtraOutput:
		first, _, _ := strings.Cut(strings.TrimSpace(c.Extra), "\n")
		return v.say(i18n.Text{En: "it also prints %s", Ko: "답 외의 출력: %s"}, clippedLine(first))
	default:
		return clippedLine(c.Ending.In(v.Lang))
	}
}

func (v View) passDetail(r result.Result) string {
	var parts []string
	if r.Abandoned > 0 {
		parts = append(parts, v.say(i18n.Text{En: "%d unfinished", Ko: "%d개 미완료"}, r.Abandoned))
	}
	if len(r.Untried) > 0 {
		parts = append(parts, v.say(i18n.Text{En: "left out: %s", Ko: "빠진 종류: %s"}, strings.Join(r.Untried, ", ")))
	}
	for _, n := range r.Notes {
		if slices.Contains(rejectedHabits, n.Code) {
			parts = append(parts, v.say(textNote)+" "+n.Code)
		}
	}
	return clippedLine(strings.Join(parts, "; "))
}

// firstError returns the line of a compiler's output that says what is wrong, from
// the word "error" on, since the path before it is long and known.
func firstError(output string) string {
	for line := range strings.Lines(output) {
		for _, field := range strings.Fields(line) {
			if word := strings.ToLower(field); strings.HasSuffix(word, "error:") || strings.HasPrefix(word, "error[") {
				return strings.TrimSpace(line[strings.Index(line, field):])
			}
		}
	}
	first, _, _ := strings.Cut(strings.TrimSpace(output), "\n")
	return first
}

// sorted returns the groups by verdict; within one, named mistakes and then larger groups lead.
func (c *Class) sorted() (groups []page.Group) {
	rank := func(g *group) int {
		if g.named {
			return 2 * slices.Index(verdictOrder, g.verdict)
		}
		return 2*slices.Index(verdictOrder, g.verdict) + 1
	}
	slices.SortStableFunc(c.groups, func(a, b *group) int { return cmp.Or(rank(a)-rank(b), len(b.Rows)-len(a.Rows)) })
	for _, g := range c.groups {
		groups = append(groups, page.Group{Heading: fmt.Sprintf("%s (%d)", g.Heading, len(g.Rows)), Tone: g.Tone, Rows: g.Rows})
	}
	return groups
}

func (c *Class) totals() string {
	counts, reached := map[outcome]int{}, 0
	for _, g := range c.groups {
		counts[g.outcome] += len(g.Rows)
		reached += len(g.Rows)
	}
	var parts []string
	for _, part := range []struct {
		count int
		words i18n.Text
	}{
		{counts[failed], i18n.Text{En: "%d failed", Ko: "틀림 %d개"}},
		{counts[passed], i18n.Text{En: "%d passed", Ko: "반례 없음 %d개"}},
		{counts[passedInPart], i18n.Text{En: "%d passed in part", Ko: "일부만 확인 %d개"}},
		{counts[notChecked], i18n.Text{En: "%d could not be checked", Ko: "검사 실패 %d개"}},
		{c.Size - reached, i18n.Text{En: "%d not reached", Ko: "시작하지 못함 %d개"}},
	} {
		if part.count > 0 {
			parts = append(parts, c.say(part.words, part.count))
		}
	}
	return c.say(i18n.Text{En: "%d programs: %s", Ko: "풀이 %d개: %s"}, c.Size, strings.Join(parts, ", "))
}

// Table writes a row for each program, and says where the reports are saved, unless that is "".
func (c *Class) Table(w io.Writer, saved string) error {
	const (
		indent = "  "
		// narrowestDetail is in columns. With less a row says nothing, so it runs over instead.
		narrowestDetail = 50
	)
	s, groups := &sheet{View: c.View}, c.sorted()
	head := page.Row{
		File: s.say(i18n.Text{En: "File", Ko: "파일"}), Problem: s.say(i18n.Text{En: "Problem", Ko: "문제"}),
		Cases: s.say(i18n.Text{En: "Cases", Ko: "입력 수"}), Detail: s.say(i18n.Text{En: "Details", Ko: "내용"}),
	}
	file, problem, cases := term.Width(head.File), term.Width(head.Problem), term.Width(head.Cases)
	for _, g := range groups {
		for _, row := range g.Rows {
			file, problem, cases = max(file, term.Width(row.File)), max(problem, term.Width(row.Problem)), max(cases, term.Width(row.Cases))
		}
	}
	draw := func(row page.Row) string {
		line := indent + term.Pad(row.File, file+2) + term.Pad(row.Problem, problem+2) + term.Pad("", cases-term.Width(row.Cases)) + row.Cases + "  "
		detail := term.Wrap(row.Detail, max(s.Width-term.Width(line)-2, narrowestDetail))
		if line += detail[0]; len(detail) > 1 {
			line += " …"
		}
		return strings.TrimRight(line, " ")
	}
	s.wrapIn(s.Style.Bold, "", c.totals())
	s.line("\n" + s.Style.Dim(draw(head)))
	for _, g := range groups {
		s.line(s.Style.Bold(s.paint(g.Tone, g.Heading)))
		for _, row := range g.Rows {
			s.line(draw(row))
		}
	}
	s.line("")
	if saved != "" {
		s.line(s.label(s.say(i18n.Text{En: "Reports", Ko: "보고서"})) + oneLine(saved))
	}
	s.wrap(s.label(s.say(textNext)), s.say(i18n.Text{
		En: "Each program's report has its counterexample and its next step. Add --details to print them all, or --html FILE for one page.",
		Ko: "풀이별 보고서에 반례와 다음 할 일이 있습니다. --details를 붙이면 모두 출력하고, --html FILE을 붙이면 웹 페이지 하나로 저장합니다."}))
	if c.unknown {
		s.wrap(s.label(""), s.say(i18n.Text{
			En: "Where the problem was not recognised, add --problem NAME, or --against with an accepted solution.",
			Ko: "어느 문제인지 알 수 없었던 풀이는 --problem NAME으로 문제를 지정하거나, --against로 정답 코드를 지정하세요."}))
	}
	return s.flush(w)
}

// Page writes the table as a page, on which each row opens to its report.
func (c *Class) Page(w io.Writer, title string) error {
	return page.WriteClass(w, c.Lang, page.Class{Title: oneLine(title), Headline: c.totals(), Groups: c.sorted()})
}
