package fireball

import (
	"fmt"
	"io"
	"strconv"

	"github.com/sharkfuzz/sharkfuzz/internal/scan"
)

// Read reads one valid input. It accepts the forms that pasting and saving
// produce, and its errors name the line and the cause. If skipped is not nil, it
// is told of each line of words that stood above or below the numbers.
func Read(r io.Reader, skipped func(line int, text string)) (Input, error) {
	s := scan.New(r, skipped)
	var v [5]int
	if err := s.Record(v[:3], func() string { return `the header of a fireball input ("N M K")` }); err != nil {
		return Input{}, err
	}
	n, m, k := v[0], v[1], v[2]
	if at, err := checkHeader(n, m, k); err != nil {
		return Input{}, scan.Errorf(s.Line(at), "%w", err)
	}
	in := Input{N: n, K: k, Fireballs: make([]Fireball, m)}
	owner := make([]int16, n*n)
	for i := range in.Fireballs {
		if err := s.Record(v[:], func() string { return fmt.Sprintf(`fireball %d of %d ("r c m s d")`, i+1, m) }); err != nil {
			return Input{}, err
		}
		in.Fireballs[i] = Fireball{Row: v[0], Col: v[1], Mass: v[2], Speed: v[3], Dir: v[4]}
		if at, err := checkFireball(n, owner, i+1, in.Fireballs[i]); err != nil {
			return Input{}, scan.Errorf(s.Line(at), "%w", err)
		}
	}
	if err := s.End(fmt.Sprintf("the M=%d fireballs that the header announces", m)); err != nil {
		return Input{}, err
	}
	return in, nil
}

// String returns the input exactly as the judge wrote it: single spaces, no
// trailing ones, and a line feed after every line.
func (in Input) String() string {
	text := appendLine(make([]byte, 0, 16*(len(in.Fireballs)+1)), in.N, len(in.Fireballs), in.K)
	for _, f := range in.Fireballs {
		text = appendLine(text, f.Row, f.Col, f.Mass, f.Speed, f.Dir)
	}
	return string(text)
}

func appendLine(text []byte, values ...int) []byte {
	for _, v := range values {
		text = append(strconv.AppendInt(text, int64(v), 10), ' ')
	}
	text[len(text)-1] = '\n'
	return text
}
