package match

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
)

// This file has the looser comparisons, and the hints to use them.

var (
	textOnlyCase = i18n.Text{
		En: "Only capital and small letters differ. If the judge takes either, as for YES and yes, add --ignore-case.",
		Ko: "대소문자만 다릅니다. YES와 yes처럼 채점기가 둘 다 받는다면 --ignore-case를 추가하세요."}
	textOnlyOrder = i18n.Text{
		En: "Only the order differs. If the statement allows any order, add --any-order.",
		Ko: "순서만 다릅니다. 문제에서 순서가 상관없다고 했다면 --any-order를 추가하세요."}
	textAndHint    = i18n.Text{En: "%s %s", Ko: "%s %s"}
	textOnceSorted = i18n.Text{En: "With both answers sorted: %s", Ko: "두 답을 정렬해서 비교하면: %s"}
)

// suggestLooser names the flag that would settle a wrong answer, if one would.
func (t Rule) suggestLooser(expected, output string, j judge.Judgement) judge.Judgement {
	if j.Verdict != result.WrongAnswer || j.Origin == judge.WrongSpacing {
		return j
	}
	anyCase := t
	anyCase.IgnoreCase = true
	hint := textOnlyCase
	switch {
	case anyCase.compare(whole(expected), whole(output)) == nil:
		j.Origin = judge.WrongCase
	case len(Spaced(expected)) == len(j.Answer) && t.sameSorted(expected, output):
		j.Origin, hint = judge.WrongOrder, textOnlyOrder
	default:
		return j
	}
	if j.Difference == nil {
		j.Difference = &result.Difference{What: hint.With()}
	} else {
		j.Difference.What = textAndHint.With(j.Difference.What, hint)
	}
	return j
}

// judgeSorted judges an output that is not right in its own order.
func (t Rule) judgeSorted(expected, output string, inOrder judge.Judgement) judge.Judgement {
	if t.sameSorted(expected, output) {
		return judge.Judgement{Verdict: result.Pass, Answer: Spaced(output)}
	}
	lines, _ := classify(expected, output).atLeast(possible)
	if lines.rest() != "" && t.sameSorted(expected, lines.kept()) {
		return judge.Judgement{Verdict: result.ExtraOutput, Answer: lines.answer(), Extra: lines.rest()}
	}
	if inOrder.Verdict == result.WrongAnswer && inOrder.Difference != nil {
		want, got := t.sorted(expected, output)
		inOrder.Difference = &result.Difference{What: textOnceSorted.With(t.describe(t.compare(whole(want), whole(got))).What)}
	}
	return inOrder
}

func (t Rule) sameSorted(expected, output string) bool {
	want, got := t.sorted(expected, output)
	return t.compare(whole(want), whole(got)) == nil
}

// sorted puts the lines of both texts in order, or their tokens if the right answer is one row or one column.
func (t Rule) sorted(expected, output string) (want, got string) {
	trimmed := strings.TrimSpace(TrimLineEnds(expected))
	byToken := !strings.Contains(trimmed, "\n") || !strings.Contains(trimmed, " ")
	sort := func(text string) string {
		var items [][]string
		for _, line := range linesOf(text) {
			if byToken {
				items = slices.AppendSeq(items, slices.Chunk(Tokens(line), 1))
			} else {
				items = append(items, Tokens(line))
			}
		}
		slices.SortFunc(items, func(a, b []string) int { return slices.CompareFunc(a, b, t.order) })
		var b strings.Builder
		for _, item := range items {
			b.WriteString(strings.Join(item, " ") + "\n")
		}
		return b.String()
	}
	return sort(expected), sort(output)
}

// order compares two tokens so that those which the rule takes for equal end up side by side.
func (t Rule) order(a, b string) int {
	if t.Tolerance > 0 {
		x, _ := number(a)
		y, _ := number(b)
		if x != y {
			return cmp.Compare(x, y)
		}
	}
	if t.IgnoreCase {
		a, b = strings.ToLower(a), strings.ToLower(b)
	}
	return strings.Compare(a, b)
}
