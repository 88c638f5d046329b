package match

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
)

// LastNumbers is the Match of a problem whose answer is a fixed count of whole
// numbers. It takes the last tokens of the output for the answer, so that a wrong
// one is still seen behind debug lines.
func LastNumbers(_ context.Context, _, expected, output string) (judge.Judgement, error) {
	want := Tokens(expected)
	got, before := make([]string, 0, len(want)), strings.TrimRight(output, space)
	for len(got) < len(want) && before != "" {
		cut := strings.LastIndexAny(before, space) + 1
		got, before = slices.Insert(got, 0, before[cut:]), strings.TrimRight(before[:cut], space)
	}

	j := judge.Judgement{Verdict: result.WrongAnswer, Answer: strings.Join(got, " "), Extra: before}
	switch right := slices.Equal(got, want); {
	case right && before == "":
		j.Verdict = result.Pass
	case right:
		j.Verdict = result.ExtraOutput
	case len(got) == 0:
		j.Origin = judge.NoAnswer
	case len(got) < len(want) || slices.ContainsFunc(got, notANumber):
		j.Origin, j.Answer, j.Extra = judge.WrongFormat, "", ""
	default:
		j.Origin = judge.WrongValue
	}
	return j, nil
}

// space is what parts tokens for a judge. Other Unicode spaces do not.
const space = " \t\r\n\v\f"

// Tokens splits an output as a judge does.
func Tokens(output string) []string {
	return strings.FieldsFunc(output, func(r rune) bool { return r <= ' ' && strings.ContainsRune(space, r) })
}

func notANumber(token string) bool {
	_, err := strconv.ParseInt(token, 10, 64)
	return err != nil
}
