package clone

import (
	"io"
	"sync"

	"github.com/sharkfuzz/sharkfuzz/internal/spec"
)

// Description gives the form and the limits of an input, in the language of package spec.
const Description = `# clone
M 1..10, S 1..100
M lines: r 1..4, c 1..4, d 1..8
sr 1..4, sc 1..4
`

var description = sync.OnceValue(func() *spec.Spec { return spec.MustParse(Description) })

// FromValue returns the input that a value of the Description stands for.
func FromValue(v spec.Value) Input {
	in, c, d := Input{Shark: Cell{v.Int("sr"), v.Int("sc")}, Rounds: v.Int("S")}, v.Ints("c"), v.Ints("d")
	for i, r := range v.Ints("r") {
		in.Fish = append(in.Fish, Fish{Cell{r, c[i]}, d[i]})
	}
	return in
}

// Value returns the input as a value of the Description, which may not be valid.
func (in Input) Value() spec.Value {
	var r, c, d []int
	for _, f := range in.Fish {
		r, c, d = append(r, f.Row), append(c, f.Col), append(d, f.Dir)
	}
	return description().Build(map[string]any{"M": len(r), "S": in.Rounds, "r": r, "c": c, "d": d, "sr": in.Shark.Row, "sc": in.Shark.Col})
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
