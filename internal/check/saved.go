package check

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/corpus"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/note"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/text"
)

// savedItems lists the user's cases, the cheapest first: those in the problem's
// folders, and any of its pairs in the corpus folder itself, where other files may be.
func (j *job) savedItems(ctx context.Context) (items []item, err error) {
	dir := corpus.Dir(j.Corpus)
	cases, err := dir.List(j.problem.Name)
	if number := j.problem.Number; number != "" && number != j.problem.Name {
		more, moreErr := dir.List(number)
		cases, err = append(cases, more...), errors.Join(err, moreErr)
	}
	if err != nil {
		return nil, err
	}
	filed := len(cases)
	loose, _ := dir.List(".")
	for i, c := range append(cases, loose...) {
		in, err := j.readSaved(ctx, c, j.result.NoteSkipped)
		if err == nil {
			err = j.checkSavedAnswer(ctx, c, in)
		}
		switch {
		case err == nil, judge.IsSetAside(err) && in != nil: // the search counts those
		case ctx.Err() != nil:
			return nil, ctx.Err()
		case i >= filed && !errors.Is(err, errWrongAnswer):
			continue
		case j.problem.BuiltIn():
			return nil, err
		default:
			// People narrow a description, or change the accepted program, between runs.
			j.result.AddNote(note.FilesSkipped, textSavedSkipped.With(err))
			continue
		}
		load := func(ctx context.Context) (judge.Input, error) { return j.readSaved(ctx, c, nil) }
		items = append(items, item{load: load, family: savedFamily, path: c.Path, work: j.problem.Inputs.Cost(in).Work})
	}
	return byWork(items), nil
}

func (j *job) readSaved(ctx context.Context, c corpus.Case, skipped judge.Skipped) (judge.Input, error) {
	f, err := c.Open()
	if err != nil {
		return nil, err
	}
	defer f.Close()
	in, err := j.problem.Inputs.Read(ctx, f, skipped.In(c.Path))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", c.Path, err)
	}
	return in, nil
}

var errWrongAnswer = textMendOrRemove.Errorf()

// checkSavedAnswer holds a case's .out file against the oracle, or a slip in it
// would pass in silence.
func (j *job) checkSavedAnswer(ctx context.Context, c corpus.Case, in judge.Input) error {
	right, err := j.problem.Oracle.Answer(ctx, in)
	if err != nil {
		return err
	}
	f, err := c.OpenAnswer()
	if err != nil {
		return err
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(f, maxAnswer))
	if err != nil {
		return err
	}
	stored, path := text.Decode(data), strings.TrimSuffix(c.Path, ".in")+".out"
	if m, err := j.problem.Match(ctx, in.String(), right.Text, stored); err != nil || m.Verdict == result.Pass {
		return err
	}
	if j.problem.BuiltIn() {
		// A built-in's answer is whole numbers, which are read as an input's are.
		stored, err = c.Numbers(len(judge.Tokens(right.Text)), judge.Skipped(j.result.NoteSkipped).In(path))
		if err != nil || stored == strings.Join(judge.Tokens(right.Text), " ") {
			return err
		}
	}
	if right, err = j.problem.Oracle.Confirm(ctx, in); err != nil {
		return err
	}
	return textWrongSavedAnswer.Errorf(path, glimpse(stored), glimpse(right.Text), errWrongAnswer)
}

// maxAnswer is the most that a run may print.
const maxAnswer = 64 << 20

// glimpse returns the start of an answer, on one line.
func glimpse(answer string) string {
	const most = 60
	short := fmt.Sprintf("%.*s", most, answer)
	if len(short) < len(answer) {
		short += "…"
	}
	return strings.Join(judge.Tokens(short), " ")
}

// save stores a counterexample, with a note that says whose it is.
func (j *job) save(c *result.Counterexample, verdict result.Verdict) {
	note := fmt.Sprintf("Found by check: %s.\n%s", verdict, j.owner())
	var err error
	if c.Path, err = corpus.Save(j.Corpus, j.problem.Name, corpus.Contents{Input: c.Input, Answer: c.Expected, Note: note}); err != nil {
		j.result.NoteNotSaved(err)
	}
}

// owner is the line that names the program in a case's note. The path starts from
// the corpus, so that it holds when both are moved, or checked from elsewhere.
func (j *job) owner() string {
	name := j.Command
	if j.File != "" {
		file, _ := filepath.Abs(j.File)
		dir, _ := filepath.Abs(j.Corpus)
		if relative, err := filepath.Rel(dir, file); err == nil {
			file = relative
		}
		name = filepath.ToSlash(file)
	}
	return fmt.Sprintf("Program: %q", name)
}

// noteSavedPass tells of saved cases that all pass. They are a fix only for the
// program that they were found for.
func (j *job) noteSavedPass(saved []item) {
	own := 0
	for _, it := range saved {
		if note, _ := os.ReadFile(strings.TrimSuffix(it.path, ".in") + ".txt"); strings.Contains(string(note), j.owner()) {
			own++
		}
	}
	switch {
	case own > 0:
		j.result.AddNote(note.SavedCasesPass, textOwnSavedPass.With(own, j.Corpus))
	case !j.Shared:
		j.result.AddNote(note.SavedCasesPass, textSavedPass.With(len(saved), j.Corpus))
	}
}
