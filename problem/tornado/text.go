package tornado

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
	var header [1]int
	if err := s.Record(header[:], func() string { return `the header of a tornado input ("N")` }); err != nil {
		return Input{}, err
	}
	n := header[0]
	if err := checkN(n); err != nil {
		if s.Left() {
			err = fmt.Errorf("%w (a tornado input has N alone on its first line; is this the other problem's input?)", err)
		}
		return Input{}, scan.Errorf(s.Line(0), "%w", err)
	}
	in := New(n)
	for r, row := range in.Sand {
		if err := s.Record(row, func() string { return fmt.Sprintf("row %d of a tornado input with N=%d", r+1, n) }); err != nil {
			return Input{}, err
		}
		if at, err := checkRow(r, row); err != nil {
			return Input{}, scan.Errorf(s.Line(at), "%w", err)
		}
	}
	if err := s.End(fmt.Sprintf("the N=%d rows that the header announces", n)); err != nil {
		return Input{}, err
	}
	return in, nil
}

// String returns the input exactly as the judge wrote it: single spaces, no
// trailing ones, and a line feed after every line.
func (in Input) String() string {
	n := in.N()
	text := append(strconv.AppendInt(make([]byte, 0, 4*n*n+4), int64(n), 10), '\n')
	for _, row := range in.Sand {
		for _, amount := range row {
			text = append(strconv.AppendInt(text, int64(amount), 10), ' ')
		}
		text[len(text)-1] = '\n'
	}
	return string(text)
}
