// Package match compares a program's whole output with the right answer, token by
// token, and tells debug lines from the answer. Its time is linear in the output.
package match

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
)

// A Tolerance is the error allowed in a number: absolute or relative, whichever is
// more. At zero, tokens must be spelled alike.
type Tolerance float64

// Same reports whether two outputs have the same tokens, however they are laid out.
func (t Tolerance) Same(expected, output string) bool {
	return expected == output || t.compare(whole(expected), whole(output)) == nil
}

// Judge says whether an output is right, right but for extra lines, or wrong.
func (t Tolerance) Judge(expected, output string) judge.Judgement {
	if t.Same(expected, output) {
		return judge.Judgement{Verdict: result.Pass, Answer: whole(output).answer(), Spacing: spacing(expected, output)}
	}
	o := classify(expected, output)
	for _, lines := range []selection{o.plausible(), t.embedded(expected, o)} {
		if lines.keep != nil && t.compare(whole(expected), lines) == nil {
			return judge.Judgement{Verdict: result.ExtraOutput, Answer: lines.answer(), Extra: lines.rest()}
		}
	}
	lines := t.likeliest(expected, o)
	at := t.compare(whole(expected), lines)
	if at == nil {
		return judge.Judgement{Verdict: result.ExtraOutput, Answer: lines.answer(), Extra: lines.rest()}
	}
	j := judge.Judgement{Verdict: result.WrongAnswer, Answer: lines.answer(), Extra: lines.rest(), Difference: t.describe(at)}
	j.Origin = origin(at, expected, j.Answer)
	switch {
	case isReordering(expected, j.Answer):
		j.Difference.What = textReordered.With(j.Difference.What)
	case isShortToken(expected) && isShortToken(output) && !decimalsAgree(at.want.token(), at.got.token()):
		j.Difference = nil // the two side by side say it all
	}
	return j
}

// Surplus describes an output as a wrong answer if all its lines have the form of the
// answer's, so that those which are extra need not be debug lines. Otherwise it returns nil.
func (t Tolerance) Surplus(expected, output string) *result.Difference {
	at := t.compare(whole(expected), whole(output))
	if at == nil || slices.ContainsFunc(classify(expected, output).lines, func(l likeness) bool { return l != blank && l != alike }) {
		return nil
	}
	return t.describe(at)
}

// A Reading is one way to part an output into an answer and extra lines.
type Reading struct{ Answer, Extra string }

// Readings returns the parts of an output that may be its answer, going by the form
// of one right answer, for a checker to try. The likeliest comes last, and none is
// the whole output.
func Readings(expected, output string) (readings []Reading) {
	o := classify(expected, output)
	for _, lines := range []selection{o.plausible(), Tolerance(0).likeliest(expected, o)} {
		r := Reading{lines.kept(), lines.rest()}
		if r.Extra != "" && (len(readings) == 0 || readings[0] != r) {
			readings = append(readings, r)
		}
	}
	return readings
}

// Spaced returns an output's tokens with single spaces between them.
func Spaced(output string) string { return whole(output).answer() }

// A mismatch is the first pair of tokens that differ. One may be past the end.
type mismatch struct{ want, got cursor }

func (t Tolerance) compare(expected, output selection) *mismatch {
	want, got := cursor{selection: expected}, cursor{selection: output}
	for {
		wanted, printed := want.next(), got.next()
		if !t.equal(wanted, printed) {
			return &mismatch{want, got}
		}
		if wanted == "" {
			return nil
		}
	}
}

func (t Tolerance) equal(want, got string) bool {
	if want == got || t == 0 {
		return want == got
	}
	a, aOK := number(want)
	b, bOK := number(got)
	// The slack keeps an error of exactly the tolerance inside it, after rounding to binary.
	const slack = 1 + 1e-9
	return aOK && bOK && math.Abs(a-b) <= float64(t)*max(1, math.Abs(a))*slack
}

// number reads a finite decimal. Go would also read nan, inf and hexadecimal, which
// a judge takes for words.
func number(token string) (float64, bool) {
	if !looksNumeric(token) {
		return 0, false
	}
	x, err := strconv.ParseFloat(token, 64)
	return x, err == nil
}

func looksNumeric(token string) bool {
	digits := 0
	for i := range len(token) {
		switch c := token[i]; {
		case '0' <= c && c <= '9':
			digits++
		case c == '-' || c == '+':
			if i > 0 && token[i-1]|0x20 != 'e' {
				return false
			}
		case c != '.' && (c|0x20 != 'e' || digits == 0):
			return false
		}
	}
	return digits > 0
}

// origin tells a wrong value from the right one in another spelling.
func origin(at *mismatch, expected, answer string) string {
	want, got := at.want.token(), at.got.token()
	switch {
	case answer == "":
		return judge.NoAnswer
	case rounded(want, got), strings.EqualFold(essence(expected), essence(answer)):
		return judge.WrongFormat
	case got != "" && looksNumeric(want) && !looksNumeric(got):
		return judge.WrongFormat
	}
	return judge.WrongValue
}

// rounded reports whether two numbers differ only in how many decimals they show.
func rounded(want, got string) bool {
	const usual = Tolerance(1e-6) // the error that most statements allow
	return strings.ContainsAny(want+got, ".eE") && usual.equal(want, got)
}

// essence is a text without what only lays it out, as in "[1, 2]".
func essence(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || strings.ContainsRune(`[](){},'"`, r) {
			return -1
		}
		return r
	}, text)
}
