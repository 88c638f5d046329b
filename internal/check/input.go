package check

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/note"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
)

// An Input is a file that the user gave, valid for at least one problem.
type Input struct {
	path string
	data []byte
}

// ReadInput reads the input of one of the problems from r, and no further than it
// takes to refuse it.
func ReadInput(ctx context.Context, path string, r io.Reader, problems []*judge.Problem) (*Input, error) {
	var seen bytes.Buffer
	var refusals []error
	for _, p := range problems {
		_, err := p.Inputs.Read(ctx, io.MultiReader(bytes.NewReader(seen.Bytes()), io.TeeReader(r, &seen)), nil)
		if err == nil {
			return &Input{path, seen.Bytes()}, nil
		}
		refusals = append(refusals, textNotAnInput.Errorf(path, p.Name, err))
	}
	return nil, errors.Join(refusals...)
}

// isCaseIn reports whether the file is in a problem's folder of a corpus.
func (in *Input) isCaseIn(corpus, problem string) bool {
	own, err := os.Stat(filepath.Dir(in.path))
	folder, _ := os.Stat(filepath.Join(corpus, problem))
	return err == nil && filepath.Ext(in.path) == ".in" && os.SameFile(own, folder)
}

// tryInput tries the user's one input.
func (j *job) tryInput(ctx context.Context) (*failure, error) {
	path := j.Input.path
	caseNote, _ := os.ReadFile(strings.TrimSuffix(path, ".in") + ".txt") // only a saved case has one
	in, err := j.problem.ReadNoted(ctx, judge.Source{Name: path, Reader: bytes.NewReader(j.Input.data), Skipped: j.result.NoteSkipped}, string(caseNote))
	if err != nil {
		return nil, textOtherProblemsInput.Errorf(j.problem.Name, path, err)
	}
	f, o, err := j.tryOnly(ctx, in)
	switch {
	case judge.IsSetAside(err):
		return nil, textInputSetAside.Errorf(path, err)
	case err != nil:
		return nil, err
	case f != nil:
		j.result.Cases = 1
		if f.text == o.text && j.Input.isCaseIn(j.Corpus, j.problem.Name) {
			f.path = path
		}
		return f, nil
	}
	t, e := newTally(0), entry{family: savedFamily, judgedRun: o}
	if j.merelySlow(o) {
		t.cutOff(e, false, true)
	} else {
		t.claim(0, o.text)
		t.pass(e, 0)
		j.result.Cases = 1
	}
	if o.Right() && !o.answer.Unknown {
		j.result.AddNote(note.InputPasses, textInputPasses.With(path, glimpse(o.answer.Text)))
	}
	t.sumUp(j.result, j.problem)
	return nil, nil
}

func (j *job) tryOnly(ctx context.Context, in judge.Input) (f *failure, o judgedRun, err error) {
	c := j.newCase(in)
	if c.answer, err = j.answer(ctx, c, j.problem.Oracle.Confirm); err != nil {
		return nil, o, err
	}
	switch o, err = j.runCold(ctx, c, j.limit(c)); {
	case err != nil || o.Verdict == result.Pass:
	case j.merelySlow(o):
		f, err = j.proveHang(ctx, o)
	default:
		f, err = j.confirm(ctx, o)
	}
	return f, o, err
}
