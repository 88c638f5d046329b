package diagnose

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/spec"
)

// Without a model of the rules, events are what a description can tell of an input:
// ties, values at their bounds, and how two fields compare.
var (
	textHasField     = i18n.Text{En: "when the input has a line with %s", Ko: "%s 값이 있는 줄이 나올 때"}
	textTie          = i18n.Text{En: "when two values of %s are equal", Ko: "%s에 같은 값이 두 번 나올 때"}
	textUnsorted     = i18n.Text{En: "when the values of %s are not in rising order", Ko: "%s 값이 오름차순이 아닐 때"}
	textIs           = i18n.Text{En: "when %s takes the value %s", Ko: "%s 값으로 “%s”이(가) 나올 때"}
	textLacks        = i18n.Text{En: "when %s nowhere takes the value %s", Ko: "%s 값으로 “%s”이(가) 한 번도 나오지 않을 때"}
	textLowest       = i18n.Text{En: "when %s takes its lowest allowed value", Ko: "%s 값이 허용되는 최솟값일 때"}
	textHighest      = i18n.Text{En: "when %s takes its highest allowed value", Ko: "%s 값이 허용되는 최댓값일 때"}
	textNegative     = i18n.Text{En: "when %s takes a negative value", Ko: "%s에 음수가 나올 때"}
	textAllNegative  = i18n.Text{En: "when every value of %s is negative", Ko: "%s 값이 모두 음수일 때"}
	textAtLeast      = i18n.Text{En: "when %s reaches %d or more", Ko: "%s 값이 %d 이상일 때"}
	textEven         = i18n.Text{En: "when %s is even", Ko: "%s 값이 짝수일 때"}
	textOdd          = i18n.Text{En: "when %s is odd", Ko: "%s 값이 홀수일 때"}
	textSizesCompare = i18n.Text{En: "when %s %s %s", Ko: "%s %s %s일 때"}
	textCompares     = i18n.Text{En: "when a line has %s %s %s", Ko: "%s %s %s인 줄이 있을 때"}
	textSamePair     = i18n.Text{En: "when two lines have the same %s and the same %s", Ko: "%s, %s 값이 모두 같은 줄이 둘 있을 때"}
)

const (
	// fewValues is the widest range whose values are likely to be codes, each with a
	// meaning of its own, such as the kinds of cell in a grid.
	fewValues = 10
	// leastThreshold is the least value that is worth calling large. Below it, a shrunk
	// input has a 2 or a 3 only so that its values differ.
	leastThreshold = 10
)

// A condition is one such event.
type condition struct {
	name  string
	when  i18n.Message
	size  bool
	holds func(layout) bool
}

// fieldEvents returns the conditions that a counterexample meets.
func fieldEvents(counterexample judge.Input) events {
	l := layoutOf(counterexample)
	var conditions []condition
	offer := func(more []condition) {
		for _, c := range more {
			if !slices.ContainsFunc(conditions, func(d condition) bool { return d.name == c.name }) && len(conditions) < 64 && c.holds(l) {
				conditions = append(conditions, c)
			}
		}
	}
	// Where several conditions split the cases alike the first is shown, so the most telling stand first.
	for _, r := range l.firstOfEachKind() {
		offer(conditionsOfRow(r))
	}
	for _, t := range distinctBy(l.tokens, func(t spec.Token) string { return t.Field }) {
		offer(l.conditionsOfField(t))
	}
	e := events{in: func(in judge.Input) (met uint64) {
		l := layoutOf(in)
		for i, c := range conditions {
			if c.holds(l) {
				met |= 1 << i
			}
		}
		return met
	}}
	for _, c := range conditions {
		var when i18n.Text
		when.En, when.Ko = c.when.In(i18n.English), c.when.In(i18n.Korean)
		e.words = append(e.words, result.Event{Name: c.name, About: when, When: when, Size: c.size})
	}
	return e
}

// valuesOf returns the tokens of one field.
func (l layout) valuesOf(field string) []spec.Token {
	return where(l.tokens, func(t spec.Token) bool { return t.Field == field })
}

// conditionsOfField is given the first token of a field.
func (l layout) conditionsOfField(first spec.Token) (conditions []condition) {
	field, values := first.Field, l.valuesOf(first.Field)
	// A number on the first line is nearly always a size.
	size := first.Dims == 0 && !strings.Contains(l.text[:first.Start], "\n")
	add := func(name string, when i18n.Message, holds func(l layout, values []spec.Token) bool) {
		conditions = append(conditions, condition{field + "-" + name, when, size, func(l layout) bool { return holds(l, l.valuesOf(field)) }})
	}
	some := func(name string, when i18n.Message, holds func(n int64, t spec.Token) bool) {
		add(name, when, func(l layout, values []spec.Token) bool {
			return slices.ContainsFunc(values, func(t spec.Token) bool { return holds(l.number(t), t) })
		})
	}

	add("given", textHasField.With(field), func(_ layout, values []spec.Token) bool { return len(values) > 0 })
	add("tie", textTie.With(field), func(l layout, values []spec.Token) bool { return len(distinctBy(values, l.textOf)) < len(values) })
	for i, t := range distinctBy(values, l.textOf) {
		if text := l.textOf(t); i < fewValues && (!t.Integer || text == "0" || uint64(t.Max-t.Min) < fewValues) {
			add("is-"+text, textIs.With(field, text), func(l layout, values []spec.Token) bool {
				return slices.ContainsFunc(values, func(t spec.Token) bool { return l.textOf(t) == text })
			})
		}
	}
	for _, text := range first.Choices {
		add("lacks-"+text, textLacks.With(field, text), func(l layout, values []spec.Token) bool {
			return len(values) > 0 && !slices.ContainsFunc(values, func(t spec.Token) bool { return l.textOf(t) == text })
		})
	}
	if !first.Integer {
		return conditions
	}
	some("lowest", textLowest.With(field), func(n int64, t spec.Token) bool { return n == t.Min })
	some("highest", textHighest.With(field), func(n int64, t spec.Token) bool { return n == t.Max })
	some("negative", textNegative.With(field), func(n int64, _ spec.Token) bool { return n < 0 })
	add("all-negative", textAllNegative.With(field), func(l layout, values []spec.Token) bool {
		return len(values) > 0 && !slices.ContainsFunc(values, func(t spec.Token) bool { return l.number(t) >= 0 })
	})
	byNumber := func(l layout) func(a, b spec.Token) int {
		return func(a, b spec.Token) int { return cmp.Compare(l.number(a), l.number(b)) }
	}
	if first.Dims < 2 {
		add("unsorted", textUnsorted.With(field), func(l layout, values []spec.Token) bool { return !slices.IsSortedFunc(values, byNumber(l)) })
	}
	// Shrinking has lowered the counterexample's values as far as it could.
	// If another field is large too, it may be their sum or product that matters.
	threshold := l.number(slices.MaxFunc(values, byNumber(l)))
	othersAreLarge := slices.ContainsFunc(l.tokens, func(t spec.Token) bool {
		return t.Field != field && max(l.number(t), -l.number(t)) >= max(threshold/100, leastThreshold)
	})
	if threshold >= leastThreshold && (size || !othersAreLarge) {
		some("large", textAtLeast.With(field, threshold), func(n int64, _ spec.Token) bool { return n >= threshold })
	}
	if size {
		some("even", textEven.With(field), func(n int64, _ spec.Token) bool { return n%2 == 0 })
		some("odd", textOdd.With(field), func(n int64, _ spec.Token) bool { return n%2 != 0 })
	}
	return conditions
}

// conditionsOfRow compares the fields of a line that have the same highest value, such as
// the two ends of an edge or the two sides of a grid.
func conditionsOfRow(r row) (conditions []condition) {
	words := textCompares
	if r.kind.first {
		words = textSizesCompare
	}
	for i, a := range r.tokens {
		for j, b := range r.tokens {
			if j <= i || !a.Integer || !b.Integer || a.Max != b.Max {
				continue
			}
			pairs := func(l layout) (pairs [][2]int64) {
				for _, other := range l.rowsOf(r.kind) {
					pairs = append(pairs, [2]int64{l.number(other.tokens[i]), l.number(other.tokens[j])})
				}
				return pairs
			}
			compare := func(name, sign string, outcomes ...int) condition {
				return condition{a.Field + "-" + name + "-" + b.Field, words.With(a.Field, sign, b.Field), false, func(l layout) bool {
					return slices.ContainsFunc(pairs(l), func(p [2]int64) bool { return slices.Contains(outcomes, cmp.Compare(p[0], p[1])) })
				}}
			}
			conditions = append(conditions, compare("equals", "=", 0), compare("differs-from", "≠", -1, 1), compare("below", "<", -1), compare("above", ">", 1),
				condition{a.Field + "-" + b.Field + "-repeated", textSamePair.With(a.Field, b.Field), false, func(l layout) bool {
					all := pairs(l)
					return len(distinctBy(all, func(p [2]int64) [2]int64 { return p })) < len(all)
				}})
		}
	}
	return conditions
}
