package diagnose

import (
	"context"
	"maps"
	"slices"
	"strconv"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/note"
	"github.com/sharkfuzz/sharkfuzz/internal/spec"
)

// This file has the facts about a described input that are cheap to establish.

var (
	textPassAlone = i18n.Text{
		En: "Each of the %d tests passes alone, so something that one test leaves behind is used in the next.",
		Ko: "테스트 %d개를 하나씩 실행하면 모두 맞습니다. 앞 테스트에서 남은 값이 다음 테스트에 쓰이고 있습니다."}
	textOnlyValues = i18n.Text{
		En: "It failed only where %s is %s: %d of %d such inputs, and none of %d others.",
		Ko: "%[1]s 값이 %[2]s일 때에만 틀렸습니다. 그런 입력 %[4]d개 중 %[3]d개에서 틀렸고, 나머지 %[5]d개는 모두 맞았습니다."}
	textOr = i18n.Text{En: "%s or %s", Ko: "%s 또는 %s"}
)

// sayEachPassesAlone is done if the counterexample has several tests, and needs more than one.
func (s *study) sayEachPassesAlone(ctx context.Context) (done bool, err error) {
	const mostTests = 8
	v, ok := s.Failure.Input.(spec.Value)
	if !ok {
		return false, nil
	}
	tests := spec.Tests(v)
	if len(tests) < 2 || len(tests) > mostTests {
		return false, nil
	}
	var alone []judge.Input
	for _, test := range tests {
		in, err := s.Problem.Inputs.Verbatim(ctx, test.String())
		if err != nil {
			return false, nil
		}
		alone = append(alone, in)
	}
	seen, err := s.observe(ctx, alone)
	if len(where(seen, right)) < len(alone) {
		return false, err
	}
	s.say(note.PassesAlone, textPassAlone.With(len(alone)))
	return true, nil
}

// sayOnlyValues is done if it fails for only a few values of a field, such as a direction or a size.
func (s *study) sayOnlyValues(context.Context) (done bool, err error) {
	v, ok := s.Failure.Input.(spec.Value)
	if !ok {
		return false, nil
	}
	for _, d := range spec.DimensionsOf(v) {
		if d.IsNumber() && s.sayOnlyValuesOf(d.Name) {
			return true, nil
		}
	}
	return false, nil
}

func (s *study) sayOnlyValuesOf(field string) bool {
	valueOf := func(o judge.Observation) []int { return o.Input.(spec.Value).Ints(field) }
	failing := map[int]bool{}
	for _, o := range s.all() {
		values := valueOf(o)
		if len(values) == 1 && wrong(o) {
			failing[values[0]] = true
		} else if wrong(o) {
			return false
		}
	}
	const mostValues = 5 // more are a range or a pattern, and no list to read
	if len(failing) > mostValues {
		return false
	}
	with := where(s.fresh, func(o judge.Observation) bool {
		return slices.ContainsFunc(valueOf(o), func(v int) bool { return failing[v] })
	})
	failed, others := len(where(with, wrong)), len(s.fresh)-len(with)
	// If the field had nothing to do with it, this many failures would have been expected among the others.
	const convincing = 20
	if failed < convincing || failed*others < convincing*len(with) {
		return false
	}
	var words any
	for _, value := range slices.Sorted(maps.Keys(failing)) {
		if words == nil {
			words = strconv.Itoa(value)
		} else {
			words = textOr.With(words, strconv.Itoa(value))
		}
	}
	s.say(note.OnlyValues, textOnlyValues.With(field, words, failed, len(with), others))
	return true
}
