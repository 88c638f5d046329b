package firestorm

import (
	"io"
	"sync"

	"github.com/sharkfuzz/sharkfuzz/internal/spec"
)

// Description gives the form and the limits of an input, in the language of package spec.
const Description = `# firestorm
N 2..6, Q 1..1000
A[2^N][2^N] 0..100
L[Q] 0..N
`

var description = sync.OnceValue(func() *spec.Spec { return spec.MustParse(Description) })

// FromValue returns the input that a value of the Description stands for.
func FromValue(v spec.Value) Input {
	return Input{v.Grid("A"), v.Ints("L")}
}

// Value returns the input as a value of the Description, which may not be valid.
func (in Input) Value() spec.Value {
	return description().Build(map[string]any{"N": in.N(), "Q": len(in.Levels), "A": in.Ice, "L": in.Levels})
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
