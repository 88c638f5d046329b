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

// A Rule says how outputs are compared. The zero Rule wants the same tokens.
type Rule struct {
	// Tolerance is the error allowed in a number: absolute or relative, whichever is more.
	Tolerance float64
	Spacing   Spacing
	// IgnoreCase takes YES for yes.
	IgnoreCase bool
	// AnyOrder takes the lines of an answer in any order, or the values of an answer of one line.
	AnyOrder bool
	// Values means that an output is one JSON value, as a function returns.
	Values bool
}

// Judge says whether an output is right, right but for extra lines, or wrong.
func (t Rule) Judge(expected, output string) judge.Judgement {
	if t.Values {
		return t.judgeValues(expected, output)
	}
	j := t.judgeInOrder(expected, output)
	if j.Verdict == result.Pass {
		return j
	}
	if t.AnyOrder {
		return t.judgeSorted(expected, output, j)
	}
	return t.suggestLooser(expected, output, j)
}

func (t Rule) judgeInOrder(expected, output string) judge.Judgement {
	first := t.compare(whole(expected), whole(output))
	if first == nil {
		return t.judgeSpacing(expected, output)
	}
	o := classify(expected, output)
	j := t.judgeLines(expected, o)
	hasOtherForms := slices.ContainsFunc(o.lines, func(l likeness) bool { return l != blank && l != alike })
	if j.Extra != "" && !hasOtherForms {
		j.Whole = &judge.Judgement{Verdict: result.WrongAnswer, Origin: judge.WrongValue, Answer: Spaced(output), Difference: t.describe(first)}
	}
	return j
}

// judgeLines judges an output that is not right as a whole, by the lines that are its answer.
func (t Rule) judgeLines(expected string, o output) judge.Judgement {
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
	if isShortToken(expected) && isShortToken(o.text) && !decimalsAgree(at.want.token(), at.got.token()) {
		j.Difference = nil // the two side by side say it all
	}
	return j
}

// A Reading is one way to part an output into an answer and extra lines.
type Reading struct{ Answer, Extra string }

// Readings returns the parts of an output that may be its answer, going by the form
// of one right answer, for a checker to try. The likeliest comes last, and none is
// the whole output.
func Readings(expected, output string) (readings []Reading) {
	o := classify(expected, output)
	for _, lines := range []selection{o.plausible(), Rule{}.likeliest(expected, o)} {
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

func (t Rule) compare(expected, output selection) *mismatch {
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

func (t Rule) equal(want, got string) bool {
	if want == got || t.IgnoreCase && strings.EqualFold(want, got) {
		return true
	}
	if t.Tolerance == 0 {
		return false
	}
	a, aOK := number(want)
	b, bOK := number(got)
	// The slack keeps an error of exactly the tolerance inside it, after rounding to binary.
	const slack = 1 + 1e-9
	return aOK && bOK && math.Abs(a-b) <= t.Tolerance*max(1, math.Abs(a))*slack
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
	usual := Rule{Tolerance: 1e-6} // the error that most statements allow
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
