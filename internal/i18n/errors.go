package i18n

import "strings"

// Errorf returns an error that reads as English, and that Lang.Error words in any
// language. It wraps the arguments that are errors; give those the verb %s.
func (t Text) Errorf(args ...any) error { return &wordedError{t.With(args...)} }

type wordedError struct{ Message }

func (e *wordedError) Error() string { return e.In(English) }

func (e *wordedError) Unwrap() (inner []error) {
	for _, arg := range e.args {
		if err, ok := arg.(error); ok {
			inner = append(inner, err)
		}
	}
	return inner
}

// Error words an error in this language. An error type translates itself by having
// the method In. Any other keeps its own words, around those of the errors it wraps.
func (l Lang) Error(err error) string {
	var inner []error
	switch err := err.(type) {
	case interface{ In(Lang) string }:
		return err.In(l)
	case interface{ Unwrap() error }:
		inner = append(inner, err.Unwrap())
	case interface{ Unwrap() []error }:
		inner = err.Unwrap()
	}
	words := err.Error()
	for _, cause := range inner {
		if cause != nil {
			words = strings.Replace(words, cause.Error(), l.Error(cause), 1)
		}
	}
	return words
}
