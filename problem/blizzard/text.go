package blizzard

import (
	"io"
	"slices"
	"sync"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/spec"
)

// Description gives the form and the limits of an input, in the language of package spec.
// Besides, the marbles have no gap along the spiral, and no four in a row are alike.
const Description = `# blizzard
N 3..49, M 1..100 where N % 2 == 1
A[N][N] 0..3 where A[(N+1)/2][(N+1)/2] == 0
M lines: d 1..4, s 1..(N-1)/2
`

var description = sync.OnceValue(func() *spec.Spec { return spec.MustParse(Description) })

// FromValue returns the input that a value of the Description stands for.
func FromValue(v spec.Value) Input {
	in, s := Input{Marbles: v.Grid("A")}, v.Ints("s")
	for i, d := range v.Ints("d") {
		in.Casts = append(in.Casts, Cast{d, s[i]})
	}
	return in
}

// Value returns the input as a value of the Description, which may not be valid.
func (in Input) Value() spec.Value {
	var d, s []int
	for _, cast := range in.Casts {
		d, s = append(d, cast.Dir), append(s, cast.Distance)
	}
	return description().Build(map[string]any{"N": in.N(), "M": len(d), "A": in.Marbles, "d": d, "s": s})
}

// Read reads one valid input. It accepts the forms that pasting and saving
// produce, and its errors name the place and the cause. If skipped is not nil, it
// is told of each line of words that stood above or below the numbers.
func Read(r io.Reader, skipped func(line int, text string)) (Input, error) {
	v, err := description().Read(r, skipped)
	if err != nil {
		return Input{}, err
	}
	in := FromValue(v)
	return in, in.checkLine()
}

// String returns the input exactly as the judge wrote it.
func (in Input) String() string { return in.Value().String() }

// Validate returns an error that names the first value outside the limits, or the
// first marble out of place.
func (in Input) Validate() error {
	if err := in.Value().Validate(); err != nil {
		return err
	}
	return in.checkLine()
}

func (in Input) checkLine() error {
	line := in.Line()
	for i, kind := range line {
		switch {
		case kind == 0:
			return i18n.Text{
				En: "%s is empty, but %s holds a marble; the marbles must lie along the spiral with no gap",
				Ko: "%s이 비어 있는데 %s에는 구슬이 있습니다. 구슬은 칸 번호 순서대로 빈틈없이 놓여 있어야 합니다",
			}.Errorf(in.name(i+1), in.name(len(line)))
		case slices.Equal(line[i:min(i+4, len(line))], []int{kind, kind, kind, kind}):
			return i18n.Text{
				En: "from %s to %s the marbles are all %d; no four in a row along the spiral may be alike",
				Ko: "%s부터 %s까지 모두 %d번 구슬입니다. 처음에는 같은 구슬이 4개 이상 연속할 수 없습니다",
			}.Errorf(in.name(i+1), in.name(i+4), kind)
		}
	}
	return nil
}

// name gives a cell's place beside its number.
func (in Input) name(cell int) i18n.Message {
	n, i := in.N(), 0
	for number(i/n-n/2, i%n-n/2) != cell {
		i++
	}
	return i18n.Text{En: "cell %d at (%d,%d)", Ko: "(%[2]d,%[3]d)의 %[1]d번 칸"}.With(cell, i/n+1, i%n+1)
}
