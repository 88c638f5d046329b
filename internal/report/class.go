package report

import (
	"cmp"
	"crypto/sha256"
	"io"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/note"
	"github.com/sharkfuzz/sharkfuzz/internal/page"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/term"
	"github.com/sharkfuzz/sharkfuzz/internal/text"
)

// A Class sums up many programs, grouped by verdict and mistake. It keeps a line
// for each and no result, which can hold megabytes.
type Class struct {
	View
	Size        int   // how many programs there are to add
	Seed        int64 // the same for all
	WithPage    bool  // whether Page will be called
	WithDetails bool  // whether each report is printed too

	members []member
	unknown bool // the problem of some program was not recognised
}

// A member is one program of a Class.
type member struct {
	page.Row
	kind
}

// A kind is what the programs of one group have in common.
type kind struct {
	verdict result.Verdict
	outcome outcome
	tone    page.Tone
	mistake string // "" if nothing is known of it
	// failure stands for a saved case and the output on it. Where a mistake has no name,
	// programs that share these are likely to share the mistake.
	failure [sha256.Size]byte
}

// verdictOrder puts first what a teacher has most to say about.
var verdictOrder = []result.Verdict{
	result.WrongAnswer, result.Disputed, result.RuntimeError, result.TimeLimit, result.MemoryLimit, result.OutputLimit,
	result.Unstable, result.ExtraOutput, result.CompileError, result.Pass, result.Error,
}

// Add takes in the result on one program.
func (c *Class) Add(r result.Result, next Commands) (err error) {
	row := page.Row{File: oneLine(r.File), Problem: oneLine(cmp.Or(r.Problem, "-")), Cases: strconv.Itoa(r.Cases), Detail: c.detail(r)}
	if c.WithPage {
		row.Report, err = page.Draw(c.Lang, c.pageReport(r, next, printLines), c.Size)
	}
	c.unknown = c.unknown || next.WithProblem != ""
	k := kind{verdict: r.Verdict, outcome: outcomeOf(r), tone: tone(r), mistake: c.mistake(r)}
	if found := r.Counterexample; k.mistake == "" && differs(r) && found.Path != "" {
		k.mistake = c.say(i18n.Text{En: "the same output on %s", Ko: "%s에서 같은 오답"}, oneLine(filepath.Base(found.Path)))
		k.failure = sha256.Sum256([]byte(found.Path + "\n" + found.Got))
	}
	c.members = append(c.members, member{row, k})
	return err
}

func differs(r result.Result) bool {
	return r.Verdict == result.WrongAnswer || r.Verdict == result.Disputed
}

// mistake returns what a program has in common with the others of its group.
func (v View) mistake(r result.Result) string {
	switch c, d := r.Counterexample, r.Diagnosis; {
	case r.InPart():
		return v.say(i18n.Text{En: "in part, as something was left untried", Ko: "확인하지 못한 부분이 있음"})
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
	case r.Fix != nil && r.Fix.After != "" && !r.Fix.Blunt:
		return v.say(textFixLine, strconv.Itoa(r.Fix.Line)) + " " + v.say(textFixTo) + " " + clippedLine(strings.TrimSpace(r.Fix.After))
	case c.Crash != nil && c.Crash.Line > 0:
		return v.say(textCrashedAt, place(c.Crash))
	case r.Diagnosis != nil && len(r.Diagnosis.Fits) > 0: // whose name alone tells a teacher little
		return v.say(r.Diagnosis.Fits[0].Cause)
	case len(r.Facts) > 0:
		return clippedLine(r.Facts[0].Message.In(v.Lang))
	case len(r.Clues) > 0:
		return clippedLine(r.Clues[0].Sentence.In(v.Lang))
	case c.Difference != nil:
		return clippedLine(c.Difference.What.In(v.Lang))
	case differs(r):
		// Bytes of an answer: enough for two numbers.
		short := func(answer string) string {
			return oneLine(text.Ends(cmp.Or(strings.Join(strings.Fields(answer), " "), v.say(textNothing)), 24))
		}
		if c.NoExpected {
			return v.say(i18n.Text{En: "got %s, and no answer has a majority", Ko: "출력 %s, 과반수의 답이 없음"}, short(c.Got))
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

// passDetail says why a pass is worth less, or may not be one on a judge.
func (v View) passDetail(r result.Result) string {
	var parts []string
	for _, gap := range r.Gaps {
		parts = append(parts, gap.Message.In(v.Lang))
	}
	if r.Abandoned > 0 {
		parts = append(parts, v.say(i18n.Text{En: "%d unfinished", Ko: "%d개 미완료"}, r.Abandoned))
	}
	if len(r.Untried) > 0 {
		parts = append(parts, v.say(i18n.Text{En: "left out: %s", Ko: "빠진 종류: %s"}, strings.Join(r.Untried, ", ")))
	}
	for _, n := range r.Notes {
		if slices.Contains(rejectedHabits, n.Code) || n.Code == note.Slow || n.Code == note.SameAsAccepted {
			parts = append(parts, n.Message.In(v.Lang))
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

// groups returns the groups by verdict; within one, known mistakes and then larger groups lead.
func (c *Class) groups() (groups []page.Group) {
	alike := map[kind]int{}
	for _, m := range c.members {
		alike[m.kind]++
	}
	var kinds []kind
	rows := map[kind][]page.Row{}
	for _, m := range c.members {
		if m.failure != (kind{}).failure && alike[m.kind] == 1 {
			m.kind = kind{verdict: m.verdict, outcome: m.outcome, tone: m.tone}
		}
		rows[m.kind] = append(rows[m.kind], m.Row)
		if len(rows[m.kind]) == 1 {
			kinds = append(kinds, m.kind)
		}
	}
	rank := func(k kind) int {
		if k.mistake == "" {
			return 2*slices.Index(verdictOrder, k.verdict) + 1
		}
		return 2 * slices.Index(verdictOrder, k.verdict)
	}
	slices.SortStableFunc(kinds, func(a, b kind) int { return cmp.Or(rank(a)-rank(b), len(rows[b])-len(rows[a])) })
	for _, k := range kinds {
		heading := c.say(verdictText(k.verdict))
		if k.mistake != "" {
			heading += ": " + k.mistake
		}
		groups = append(groups, page.Group{Heading: c.say(i18n.Text{En: "%s (%d)", Ko: "%s · %d개"}, heading, len(rows[k])), Tone: k.tone, Rows: rows[k]})
	}
	return groups
}

func (c *Class) totals() string {
	counts := map[outcome]int{}
	for _, m := range c.members {
		counts[m.outcome]++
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
		{c.Size - len(c.members), i18n.Text{En: "%d not reached", Ko: "시작하지 못함 %d개"}},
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
	s, groups := &sheet{View: c.View}, c.groups()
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
		line += detail[0]
		if len(detail) > 1 {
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
	s.line(s.label(s.say(i18n.Text{En: "Seed", Ko: "시드"})) + strconv.FormatInt(c.Seed, 10))
	if saved != "" {
		s.line(s.label(s.say(i18n.Text{En: "Reports", Ko: "보고서"})) + oneLine(saved))
	}
	step := s.say(i18n.Text{En: "Each program's report has its counterexample and its next step.", Ko: "풀이별 보고서에 반례와 다음 할 일이 있습니다."})
	if !c.WithPage && !c.WithDetails {
		step += " " + s.say(i18n.Text{
			En: "Add --details to print them all, or --html FILE for one page.",
			Ko: "--details를 붙이면 모두 출력하고, --html FILE을 붙이면 웹 페이지 하나로 저장합니다."})
	}
	s.wrap(s.label(s.say(textNext)), step)
	if c.unknown {
		s.wrap(s.label(""), s.say(i18n.Text{
			En: "Where the problem was not recognised, add --problem NAME, or --against with an accepted solution.",
			Ko: "어느 문제인지 알 수 없었던 풀이는 --problem NAME으로 문제를 지정하거나, --against로 정답 코드를 지정하세요."}))
	}
	return s.flush(w)
}

// Page writes the table as a page, on which each row opens to its report.
func (c *Class) Page(w io.Writer, title string) error {
	return page.WriteClass(w, c.Lang, page.Class{Title: oneLine(title), Headline: c.totals(), Groups: c.groups()})
}
