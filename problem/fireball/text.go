package fireball

import (
	"io"
	"sync"

	"github.com/sharkfuzz/sharkfuzz/internal/spec"
)

// Description is the input's format and limits, in the language of package spec.
const Description = `N 4..50, M 0..N*N, K 1..1000
M lines: row 1..N, column 1..N, mass 1..1000, speed 1..1000, direction 0..7
where distinct(row, column)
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
	return FromValue(v), nil
}

// String returns the input exactly as the judge wrote it: single spaces, no
// trailing ones, and a line feed after every line.
func (in Input) String() string { return in.Value().String() }

// Validate returns an error that names the first value outside the limits.
func (in Input) Validate() error { return in.Value().Validate() }

// Value returns the input as a value of the Description.
func (in Input) Value() spec.Value {
	m := len(in.Fireballs)
	all := make([]int, 5*m)
	row, column, mass, speed, direction := all[:m], all[m:2*m], all[2*m:3*m], all[3*m:4*m], all[4*m:]
	for i, f := range in.Fireballs {
		row[i], column[i], mass[i], speed[i], direction[i] = f.Row, f.Col, f.Mass, f.Speed, f.Dir
	}
	return description().Build(map[string]any{
		"N": in.N, "M": m, "K": in.K, "row": row, "column": column, "mass": mass, "speed": speed, "direction": direction,
	})
}

// FromValue is the inverse of [Input.Value].
func FromValue(v spec.Value) Input {
	row, column, mass, speed, direction := v.Ints("row"), v.Ints("column"), v.Ints("mass"), v.Ints("speed"), v.Ints("direction")
	in := Input{N: v.Int("N"), K: v.Int("K"), Fireballs: make([]Fireball, len(row))}
	for i := range in.Fireballs {
		in.Fireballs[i] = Fireball{Row: row[i], Col: column[i], Mass: mass[i], Speed: speed[i], Dir: direction[i]}
	}
	return in
}
