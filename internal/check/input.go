package check

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
)

// An Input is a file that the user gave, valid for at least one problem.
type Input struct {
	path string
	text []byte
}

// ReadInput reads the input of one of the problems from r, and no further than it
// takes to refuse it.
func ReadInput(path string, r io.Reader, problems []Problem) (*Input, error) {
	var seen bytes.Buffer
	var refusals []error
	for _, p := range problems {
		err := p.read(io.MultiReader(bytes.NewReader(seen.Bytes()), io.TeeReader(r, &seen)))
		if err == nil {
			return &Input{path, seen.Bytes()}, nil
		}
		refusals = append(refusals, fmt.Errorf("%s, as %s input: %w", path, p.identity().name, err))
	}
	return nil, errors.Join(refusals...)
}

func (p problem[I, S]) read(r io.Reader) error {
	_, err := p.Read(r, nil)
	return err
}

func (in *Input) suits(p Problem) bool { return in != nil && p.read(bytes.NewReader(in.text)) == nil }

// isCaseIn reports whether the file is in a problem's folder of a corpus.
func (in *Input) isCaseIn(corpus, problem string) bool {
	own, err := os.Stat(filepath.Dir(in.path))
	folder, _ := os.Stat(filepath.Join(corpus, problem))
	return err == nil && filepath.Ext(in.path) == ".in" && os.SameFile(own, folder)
}

// tryInput tries the user's one input.
func (s *session[I, S]) tryInput(ctx context.Context) (*failure[I], error) {
	in, err := s.Read(bytes.NewReader(s.Input.text), func(line int, text string) { s.result.NoteSkipped(s.Input.path, line, text) })
	if err != nil {
		return nil, fmt.Errorf("the program solves %s, and %s is not an input of that problem: %w", s.Name, s.Input.path, err)
	}
	s.runner.abandon = max(s.runner.abandon, s.Budget)
	q := ask(s.Problem, in)
	o, err := s.runner.fresh(ctx, q)
	if err != nil {
		return nil, err
	}
	book := newLedger(0)
	defer book.addNotes(s.result)
	e := entry{cpu: o.CPU, summary: func() i18n.Text { return s.Shape(in) }, saved: true}
	if s.runner.merelySlow(q, o) {
		book.drop(e)
		return nil, nil
	}
	s.result.Cases = 1
	if o.verdict == result.Pass {
		book.pass(e, 0)
		s.result.AddNote("input-passes", textInputPasses.With(s.Input.path, o.expected))
		return nil, nil
	}
	f, err := s.confirm(ctx, in, q, o)
	if f != nil && s.Input.isCaseIn(s.Corpus, s.Name) {
		f.path = s.Input.path
	}
	return f, err
}
