package match

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/text"
)

// This file compares what functions return.

var (
	textItemDiffers    = i18n.Text{En: "Item %s is %s, where %s is right.", Ko: "%s 항목이 %s인데, 정답은 %s입니다."}
	textListLength     = i18n.Text{En: "The list%s has %d items, where %d are right.", Ko: "목록%s의 항목이 %d개인데, 정답은 %d개입니다."}
	textNeedsTolerance = i18n.Text{
		En: "Only late decimals differ. If the statement allows an error, add --tolerance 1e-5.",
		Ko: "소수점 아래 뒷자리만 다릅니다. 문제에서 오차를 허용한다면 --tolerance 1e-5를 추가하세요."}
)

// parseValue takes what is no JSON for a string, as an old table of examples writes one.
func parseValue(written string) (value any) {
	decoder := json.NewDecoder(strings.NewReader(written))
	decoder.UseNumber()
	if decoder.Decode(&value) != nil || decoder.More() {
		return strings.TrimSpace(written)
	}
	return value
}

func (t Rule) judgeValues(expected, output string) judge.Judgement {
	j := judge.Judgement{Verdict: result.Pass, Answer: strings.TrimSpace(output)}
	if j.Answer == expected {
		return j
	}
	want, got := parseValue(expected), parseValue(output)
	differs, where := t.differ(want, got)
	if !differs {
		return j
	}
	j.Verdict, j.Origin = result.WrongAnswer, judge.WrongValue
	anyCase, anyOrder, rounded := t, t, t
	anyCase.IgnoreCase, anyOrder.AnyOrder, rounded.Tolerance = true, true, max(t.Tolerance, 1e-5)
	for _, looser := range []struct {
		Rule
		origin string
		hint   i18n.Text
	}{{anyCase, judge.WrongCase, textOnlyCase}, {anyOrder, judge.WrongOrder, textOnlyOrder}, {rounded, judge.WrongFormat, textNeedsTolerance}} {
		hasDecimals := strings.Contains(expected+output, ".")
		if still, _ := looser.differ(want, got); !still && (hasDecimals || looser.origin != judge.WrongFormat) {
			j.Origin, where = looser.origin, looser.hint.With()
			break
		}
	}
	if !where.IsZero() {
		j.Difference = &result.Difference{What: where}
	}
	return j
}

// differ compares two values. It says where they differ, unless they are single values.
func (t Rule) differ(want, got any) (bool, i18n.Message) {
	if t.AnyOrder {
		want, got = t.sortedItems(want), t.sortedItems(got)
	}
	return t.differAt(nil, want, got)
}

func (t Rule) differAt(path []int, want, got any) (bool, i18n.Message) {
	wantList, wantsList := want.([]any)
	gotList, isList := got.([]any)
	if !wantsList || !isList {
		if t.sameValue(want, got) {
			return false, i18n.Message{}
		}
		if len(path) == 0 {
			return true, i18n.Message{}
		}
		return true, textItemDiffers.With(subscripts(path), text.Head(written(got), 60), text.Head(written(want), 60))
	}
	for k := range min(len(wantList), len(gotList)) {
		if differs, where := t.differAt(append(path, k), wantList[k], gotList[k]); differs {
			return true, where
		}
	}
	if len(wantList) != len(gotList) {
		return true, textListLength.With(subscripts(path), len(gotList), len(wantList))
	}
	return false, i18n.Message{}
}

func subscripts(path []int) (text string) {
	for _, k := range path {
		text += fmt.Sprintf("[%d]", k)
	}
	return text
}

func (t Rule) sameValue(want, got any) bool {
	switch want := want.(type) {
	case json.Number:
		got, ok := got.(json.Number)
		return ok && (t.equal(string(want), string(got)) || plainNumber(want) == plainNumber(got))
	case string:
		got, ok := got.(string)
		return ok && (want == got || t.IgnoreCase && strings.EqualFold(want, got))
	}
	return written(want) == written(got)
}

// plainNumber writes 2.0 and 2e0 as 2, since languages print one number in different ways.
func plainNumber(n json.Number) string {
	x, err := n.Float64()
	if err != nil || !strings.ContainsAny(string(n), ".eE") && n != "-0" {
		return string(n)
	}
	if x == 0 {
		return "0"
	}
	return strconv.FormatFloat(x, 'f', -1, 64)
}

func written(value any) string {
	var b strings.Builder
	encoder := json.NewEncoder(&b)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // it was read as JSON
	return strings.TrimSpace(b.String())
}

func (t Rule) sortedItems(value any) any {
	list, ok := value.([]any)
	if !ok {
		return value
	}
	keys := make(map[*any]string, len(list))
	items := make([]*any, len(list))
	for k := range list {
		items[k] = &list[k]
		keys[items[k]] = sortKey(list[k])
	}
	slices.SortFunc(items, func(a, b *any) int { return t.order(keys[a], keys[b]) })
	sorted := make([]any, len(list))
	for k, item := range items {
		sorted[k] = *item
	}
	return sorted
}

func sortKey(value any) string {
	switch value := value.(type) {
	case json.Number:
		return plainNumber(value)
	case []any:
		var b strings.Builder
		for _, item := range value {
			b.WriteString(sortKey(item) + ",")
		}
		return "[" + b.String() + "]"
	}
	return written(value)
}
