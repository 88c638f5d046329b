// Package spec turns a description of a problem's input, a few lines written from its
// statement, into all that package fuzz needs to read, generate and shrink such inputs.
//
//	N 4..50, M 0..N*N, K 1..1000
//	M lines: r 1..N, c 1..N, m 1..1000, s 1..1000, d 0..7
//	where distinct(r, c)
//
// The language is in docs/descriptions.md.
package spec

import (
	"io"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/spec"
)

// A Value is one valid input, which nothing can change. Its methods take a field's name,
// and panic if the description has no such field:
//
//	Int, Float, Text     the field's one value; Text gives a word or a string
//	Ints, Floats, Texts  all its values, in the order of the input
//	Grid                 a grid's values by row, or a repeated list's by record
//	Records              a Value for each pass of the repeat that holds the field, or that it counts
//	Has                  whether a record has the field, which one of another alternative has not
//
// Alternative says which side of an "or" a record has, from 0. String gives the input's text.
type Value = spec.Value

// A Spec is a description that at least one input meets. It is safe for concurrent use.
type Spec struct{ spec *spec.Spec }

// Parse reads a description. Its error names the line, the column and the cause of a mistake.
func Parse(description string) (*Spec, error) {
	s, err := spec.Parse(description)
	if err != nil {
		return nil, err
	}
	return &Spec{s}, nil
}

// MustParse is like [Parse], but panics on a mistake.
func MustParse(description string) *Spec { return &Spec{spec.MustParse(description)} }

// Read reads one valid input. If skipped is not nil, it is told of each line of words that
// stood above or below the input.
func (s *Spec) Read(r io.Reader, skipped func(line int, text string)) (Value, error) {
	return s.spec.Read(r, skipped)
}

// Problem returns a new problem whose inputs are those of a description, and whose states
// are of type S. The caller adds Solvers, and may change the rest.
func Problem[S any](s *Spec) *fuzz.Problem[Value, S] { return spec.Problem[S](s.spec) }
