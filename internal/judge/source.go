package judge

import "io"

// A Source is an input file.
type Source struct {
	Name string // for errors
	io.Reader
	Skipped Skipped
}

// Skipped is told of a line of words that was passed over in a file. It may be nil.
type Skipped func(file string, line int, text string)

// In returns the function that a reader of one file calls.
func (s Skipped) In(file string) func(line int, text string) {
	if s == nil {
		return nil
	}
	return func(line int, text string) { s(file, line, text) }
}
