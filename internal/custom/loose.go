package custom

import (
	"context"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/inputs"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/lazy"
	"github.com/sharkfuzz/sharkfuzz/internal/spec"
	"github.com/sharkfuzz/sharkfuzz/internal/text"
)

// A looseLength is a field such as a[1..N]. That means any length up to N, but textbooks
// write a list of exactly N that way, and a sample cannot show which was meant.
type looseLength struct {
	name, span, bound string // "a", "1..N" and "N"
	// exact is the description with every such field at the length of its bound.
	exact string
}

// looseField matches such a field, or a[0..N-1], and what is before it on its line.
var looseField = lazy.Regexp(`(?m)^([^#\n]*?)([\pL_][\pL\w]*)\[ *([01] *\.\. *(\pL[\pL\w]*)(?: *- *1)?) *\]`)

// findLooseLength returns the first loose length in a description, or nil.
func findLooseLength(description string) *looseLength {
	var first *looseLength
	for from := 0; ; {
		at := looseField().FindStringSubmatchIndex(description[from:])
		if at == nil {
			break
		}
		group := func(n int) string { return description[from+at[2*n] : from+at[2*n+1]] }
		before, name, span, bound := group(1), group(2), group(3), group(4)
		isSlice := strings.Contains(before, "where") || bound == "i" || bound == "j"
		if isSlice {
			from += at[1]
			continue
		}
		if first == nil {
			first = &looseLength{name: name, span: span, bound: bound}
		}
		description = description[:from+at[6]] + bound + description[from+at[7]:]
	}
	if first != nil {
		first.exact = description
	}
	return first
}

// doubtLooseLength keeps a program from being accused on a length that the statement may
// not allow. A validator or a sample with such a length shows that it does.
func (p *Parts) doubtLooseLength(ctx context.Context) {
	loose := p.looseLength
	if loose == nil || p.inputs.Validator != nil {
		return
	}
	description, err := spec.Parse(loose.exact)
	if err != nil {
		return // the exact length is impossible, so it was not meant
	}
	exact := inputs.Describe(description)
	for _, s := range p.samples {
		if !judge.Holds(ctx, exact, s.input) {
			p.looseLength = nil
			return
		}
	}
	p.Narrower = &judge.Narrower{Inputs: exact, Doubt: func(input string) error {
		return textOnlyLoose.Errorf(loose.name, loose.bound, text.Sketch(input), loose.span, p.inputs.Description)
	}}
}

var textOnlyLoose = i18n.Text{
	En: "the program failed only where %[1]s does not have exactly %[2]s values, as in %[3]s, and such an input may be invalid. " +
		"%[1]s[%[4]s] in %[5]s allows any length in that range.\nIf the statement means exactly %[2]s values, write %[1]s[%[2]s]. " +
		"If the length may differ, give a sample that shows it (--samples DIR).",
	Ko: "프로그램은 %[3]s처럼 %[1]s의 값이 정확히 %[2]s개가 아닐 때에만 틀렸는데, 이런 입력은 올바르지 않을 수 있습니다. " +
		"%[5]s의 %[1]s[%[4]s] 표기는 그 범위의 어떤 길이든 허용합니다.\n문제가 정확히 %[2]s개를 뜻한다면 %[1]s[%[2]s] 형태로 쓰세요. " +
		"길이가 달라도 된다면 그런 예제를 주세요(--samples DIR)."}
