// Package spec turns a description of a problem's input, a few lines written from
// its statement, into everything that the engine needs: reading, writing, validating,
// generating, decoding a fuzzer's bytes, and shrinking.
//
//	N 4..50, M 0..N*N, K 1..1000
//	M lines: r 1..N, c 1..N, m 1..1000, s 1..1000, d 0..7
//	where distinct(r, c)
//
// The language is in docs/descriptions.md. [Parse] reads a description, a [Value] is
// one input, and [Problem] plugs a description into package fuzz.
package spec

// The files, in the order that a description passes through them:
//
//	parse     lex, notation, parse*, bind and functions make the model; mistake words errors
//	evaluate  data holds an input; set, eval*, graph and keys compute on it; check* validates it
//	text      read and match take text apart, and write puts it together
//	prepare   prepare, imply and estimate work out what decides an input's size
//	build     fill makes a valid input from a source of choices, and repair* and solve meet its conditions
//	choose    the sources are generate, style and shape (at random), bytes (a fuzzer), and shrink* (an edit)
//	export    spec, value, build, problem and shipped

import (
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/text"
)

// MaxValues is the most values (numbers, words and characters) that one input may
// hold. A description may allow more, and is then cut off here.
const MaxValues = 5_000_000

// A Spec is a description that at least one input meets. It is safe for concurrent use.
type Spec struct {
	source string
	call   *Call   // or nil
	axes   []*axis // by id, so each comes after its parent; the first is the whole input
	fields []*field
	words  []string // word k is the value firstWord+k

	// ambiguous says that values may print as text that reads back as others, as when
	// two alternatives fit one line. Whatever is built must then be read back.
	ambiguous bool
	uses      set // the characters of all text fields and words
	maxBytes  int // of an input that is read
	// mostValues is the most that a generated input has: MaxValues, or fewer if they are long words.
	mostValues int

	parameters []*parameter // what decides how large an input is
	dimensions []Dimension
	// fieldLimits and axisLimits bound what is generated. They are nil but in a Spec from Within.
	fieldLimits map[*field]int
	axisLimits  map[*axis]int

	witness Value // a small valid input
}

// Parse reads a description, in any form that an input may be saved in. Its error
// names the line, the column and the cause of a mistake. A description that no input
// seems to meet, or none within [MaxValues], is a mistake too.
func Parse(description string) (*Spec, error) {
	s, err := parseWithCall(text.Decode([]byte(description)))
	if err != nil {
		return nil, err
	}
	if err := s.prepare(); err != nil {
		return nil, err
	}
	return s, nil
}

// MustParse is like [Parse], but panics on a mistake.
func MustParse(description string) *Spec {
	s, err := Parse(description)
	if err != nil {
		panic("spec: " + err.Error())
	}
	return s
}

// String returns the description as it was written.
func (s *Spec) String() string { return s.source }

// Title returns the comment on the description's first line, or "".
func (s *Spec) Title() string {
	first, _, _ := strings.Cut(strings.TrimSpace(s.source), "\n")
	if title, ok := strings.CutPrefix(first, "#"); ok {
		return strings.TrimSpace(title)
	}
	return ""
}
