package check

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/corpus"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/judge/match"
	"github.com/sharkfuzz/sharkfuzz/internal/note"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/text"
	"github.com/sharkfuzz/sharkfuzz/internal/userfile"
)

// savedItems lists the user's cases, the cheapest first. Besides the problem's own, those
// are any that fit it in the corpus folder itself or in the folders that it borrows.
func (j *job) savedItems(ctx context.Context) (items []item, err error) {
	saved, err := j.problem.SavedIn(j.Corpus)
	if err != nil {
		return nil, err
	}
	loose, _ := corpus.Dir(j.Corpus).List(".") // other files may be there
	for i, c := range slices.Concat(saved.Own, loose, saved.Borrowed) {
		own, borrowed := i < len(saved.Own), i >= len(saved.Own)+len(loose)
		skipped := j.result.NoteSkipped
		if borrowed {
			skipped = nil
		}
		in, err := j.problem.ReadCase(ctx, c, skipped)
		if err != nil {
			in, err = nil, fmt.Errorf("%s: %w", c.Path, err)
		} else if c.Answered {
			err = j.checkSavedAnswer(ctx, c, in, own)
		}
		switch {
		case ctx.Err() != nil:
			return nil, ctx.Err()
		case err == nil, judge.IsSetAside(err) && in != nil && !borrowed: // the search counts those
		case borrowed, !own && !errors.Is(err, errWrongAnswer):
			continue
		case j.problem.BuiltIn:
			return nil, err
		default:
			// People narrow a description, or change the accepted program, between runs.
			j.result.AddNote(note.FilesSkipped, textSavedSkipped.With(err))
			continue
		}
		load := func(ctx context.Context) (judge.Input, error) { return j.problem.ReadCase(ctx, c, nil) }
		items = append(items, item{load: load, family: savedFamily, saved: &c, required: true, work: j.problem.Inputs.Cost(in).Work})
	}
	return byWork(items), nil
}

var errWrongAnswer = textMendOrRemove.Errorf()

// checkSavedAnswer holds a case's .out file against the oracle, or a slip in it
// would pass in silence.
func (j *job) checkSavedAnswer(ctx context.Context, c corpus.Case, in judge.Input, own bool) error {
	right, err := j.problem.Oracle.Answer(ctx, in)
	if err == nil && right.Unknown && !own {
		return errors.ErrUnsupported // nothing shows that it is this problem's
	}
	if err != nil || right.Unknown || right.Sides != nil {
		return err
	}
	f, err := c.OpenAnswer()
	if err != nil {
		return err
	}
	defer f.Close()
	stored, err := userfile.ReadAll(f)
	if err != nil {
		return err
	}
	path := c.AnswerPath()
	if m, err := j.problem.Match(ctx, in.String(), right.Text, stored); err != nil || m.SameTokens() {
		return err
	}
	if j.problem.BuiltIn {
		// A built-in's answer is whole numbers, which are read as an input's are.
		stored, err = c.Numbers(len(match.Tokens(right.Text)), judge.Skipped(j.result.NoteSkipped).In(path))
		if err != nil || stored == strings.Join(match.Tokens(right.Text), " ") {
			return err
		}
	}
	if right, err = j.problem.Oracle.Confirm(ctx, in); err != nil {
		return err
	}
	return textWrongSavedAnswer.Errorf(path, glimpse(stored), glimpse(right.Text), errWrongAnswer)
}

// glimpse returns the start of an answer, on one line.
func glimpse(answer string) string { return match.Spaced(text.Head(answer, 60)) }

// save stores a counterexample, with a note that says whose it is.
func (j *job) save(c *result.Counterexample, verdict result.Verdict) {
	note := fmt.Sprintf("%s: %s.\n%s", judge.FoundByCheck, verdict, j.owner())
	var err error
	if c.Path, err = corpus.Save(j.Corpus, j.problem.Name, corpus.Contents{Input: c.Input, Answer: c.Expected, Note: note, NoAnswer: c.NoExpected || c.Sides != nil}); err != nil {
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
		if strings.Contains(it.saved.Note(), j.owner()) {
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
