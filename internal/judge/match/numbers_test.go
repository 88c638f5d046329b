package match

import (
	"testing"

	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
)

func TestLastNumbers(t *testing.T) {
	for output, want := range map[string]judge.Judgement{
		" 12 \r\n3\n\n":  {Verdict: result.Pass, Answer: "12 3"},
		"debug\n12\n3\n": {Verdict: result.ExtraOutput, Answer: "12 3", Extra: "debug"},
		"12 3\n12\n4\n":  {Verdict: result.WrongAnswer, Origin: judge.WrongValue, Answer: "12 4", Extra: "12 3"},
		"12\n3.0\n":      {Verdict: result.WrongAnswer, Origin: judge.WrongFormat},
		"12\u00a03\n":    {Verdict: result.WrongAnswer, Origin: judge.WrongFormat},
		"3\n":            {Verdict: result.WrongAnswer, Origin: judge.WrongFormat},
		"\n":             {Verdict: result.WrongAnswer, Origin: judge.NoAnswer},
	} {
		if got, _ := LastNumbers(t.Context(), "", "12\n3", output); got != want {
			t.Errorf("%q gives %+v, want %+v", output, got, want)
		}
	}
}
