package tornado

import (
	"io"
	"sync"

	"github.com/sharkfuzz/sharkfuzz/internal/spec"
)

// Description is the input's format and limits, in the language of package spec.
const Description = `N 3..499 where N%2 == 1
sand[N][N] 0..1000 where sand[(N+1)/2][(N+1)/2] == 0
`

var description = sync.OnceValue(func() *spec.Spec { return spec.MustParse(Description) })

// Read reads one valid input. It accepts the forms that pasting and saving
// produce, and its errors name the line and the cause. If skipped is not nil, it
// is told of each line of words that stood above or below the numbers.
func Read(r io.Reader, skipped func(line int, text string)) (Input, error) {
	v, err := description().Read(r, skipped)
	if err != nil {
		return Input{}, err
	}
	return Input{Sand: spec.TakeGrid(v, "sand")}, nil
}

// String returns the input exactly as the judge wrote it: single spaces, no
// trailing ones, and a line feed after every line.
func (in Input) String() string { return in.Value().String() }

// Validate returns an error that names the first value outside the limits.
func (in Input) Validate() error { return in.Value().Validate() }

// Value returns the input as a value of the Description.
func (in Input) Value() spec.Value {
	return description().Build(map[string]any{"N": in.N(), "sand": in.Sand})
}

// FromValue is the inverse of [Input.Value].
func FromValue(v spec.Value) Input { return Input{Sand: v.Grid("sand")} }
