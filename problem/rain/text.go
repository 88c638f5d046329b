package rain

import (
	"io"
	"sync"

	"github.com/sharkfuzz/sharkfuzz/internal/spec"
)

// Description gives the form and the limits of an input, in the language of package spec.
const Description = `# rain
N 2..50, M 1..100
A[N][N] 0..100
M lines: d 1..8, s 1..50
`

var description = sync.OnceValue(func() *spec.Spec { return spec.MustParse(Description) })

// FromValue returns the input that a value of the Description stands for.
func FromValue(v spec.Value) Input {
	in, s := Input{Water: v.Grid("A")}, v.Ints("s")
	for i, d := range v.Ints("d") {
		in.Moves = append(in.Moves, Move{d, s[i]})
	}
	return in
}

// Value returns the input as a value of the Description, which may not be valid.
func (in Input) Value() spec.Value {
	var d, s []int
	for _, move := range in.Moves {
		d, s = append(d, move.Dir), append(s, move.Distance)
	}
	return description().Build(map[string]any{"N": in.N(), "M": len(d), "A": in.Water, "d": d, "s": s})
}

// Read reads one valid input. It accepts the forms that pasting and saving
// produce, and its errors name the place and the cause. If skipped is not nil, it
// is told of each line of words that stood above or below the numbers.
func Read(r io.Reader, skipped func(line int, text string)) (Input, error) {
	v, err := description().Read(r, skipped)
	if err != nil {
		return Input{}, err
	}
	return FromValue(v), nil
}

// String returns the input exactly as the judge wrote it.
func (in Input) String() string { return in.Value().String() }

// Validate returns an error that names the first value outside the limits.
func (in Input) Validate() error { return in.Value().Validate() }
