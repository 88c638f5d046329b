package custom

import (
	"context"
	"fmt"
	"iter"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/sharkfuzz/sharkfuzz/corpus"
	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/crosscheck"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/note"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
)

// This file has the jobs other than check: solve, gen and replay.

// Solve returns the accepted programs' answer to an input, with no line feed at the end.
func (p *Problem) Solve(ctx context.Context, src judge.Source) (string, error) {
	input, err := p.Inputs.Read(ctx, src.Reader, src.Skipped.In(src.Name))
	if err != nil {
		return "", fmt.Errorf("%s: %w", src.Name, err)
	}
	answer, err := p.Oracle.Answer(ctx, input)
	return answer.Text, err
}

// A Generator makes a problem's inputs and sets of them, until its context ends.
type Generator struct {
	*Problem
	ctx context.Context
}

// Generator returns the problem's Generator.
func (p *Problem) Generator(ctx context.Context) Generator { return Generator{p, ctx} }

// Generate returns case n of a seed; if n is negative, a small case that the seed picks.
func (p Generator) Generate(seed int64, family string, n int) (string, error) {
	stream, err := p.stream(seed, family)
	if err != nil {
		return "", err
	}
	if n < 0 {
		for n = int(uint64(seed) % uint64(stream.Opening())); n > 0 && stream.Level(n) > fuzz.Small; {
			n--
		}
	}
	input, err := stream.Case(p.ctx, n)
	if err != nil {
		return "", err
	}
	return input.String(), nil
}

func (p *Problem) stream(seed int64, family string) (judge.Stream, error) {
	stream, err := p.Inputs.Stream(seed, family)
	if err == nil && stream == nil {
		err = textNoGenerator.Errorf()
	}
	return stream, err
}

// A member is one input of a set, with the reason that it is there.
type member struct {
	label string
	load  func(context.Context) (judge.Input, error)
}

func membersOf(stream judge.Stream, count int) (members []member) {
	for n := range count {
		members = append(members, member{stream.Family(n), func(ctx context.Context) (judge.Input, error) { return stream.Case(ctx, n) }})
	}
	return members
}

// Cases yields the first cases of a seed, with their answers.
func (p Generator) Cases(seed int64, family string, count int) iter.Seq2[crosscheck.Case, error] {
	stream, err := p.stream(seed, family)
	if err != nil {
		return func(yield func(crosscheck.Case, error) bool) { yield(crosscheck.Case{}, err) }
	}
	return p.answered(p.ctx, membersOf(stream, count), false)
}

// TestSet yields a set for a judge: the problem's own inputs, and the cases with which
// every family shows every size. The small come first, so that a judge rejects most
// wrong programs quickly, and no input comes twice.
func (p Generator) TestSet(seed int64, family string) iter.Seq2[crosscheck.Case, error] {
	stream, err := p.Inputs.Stream(seed, family)
	if err != nil {
		return func(yield func(crosscheck.Case, error) bool) { yield(crosscheck.Case{}, err) }
	}
	var byLevel [fuzz.Extreme + 1][]member
	for _, fixed := range p.Fixed {
		level, label := fuzz.Small, strings.TrimSuffix(fixed.Name, filepath.Ext(fixed.Name))
		if fixed.Large {
			level = fuzz.Extreme
		}
		if fixed.Sample || label == "" {
			label = "sample"
		}
		if family == "" {
			byLevel[level] = append(byLevel[level], member{label, fixed.Load})
		}
	}
	if stream != nil {
		for n, m := range membersOf(stream, stream.Opening()) {
			byLevel[stream.Level(n)] = append(byLevel[stream.Level(n)], m)
		}
	}
	return p.answered(p.ctx, slices.Concat(byLevel[:]...), true)
}

// answered yields members with their confirmed answers, named so that they sort in
// order. Those that are set aside are left out and noted, unless they are most.
func (p *Problem) answered(ctx context.Context, members []member, distinct bool) iter.Seq2[crosscheck.Case, error] {
	return func(yield func(crosscheck.Case, error) bool) {
		seen, written := map[string]bool{}, 0
		var asides []error
		for _, m := range members {
			input, err := m.load(ctx)
			var answer judge.Answer
			if err == nil && distinct && seen[input.String()] {
				continue
			} else if err == nil {
				answer, err = p.oracle.confirm(ctx, input, leastRuns)
			}
			if judge.IsSetAside(err) {
				if asides = append(asides, err); 2*len(asides) <= len(members) {
					continue
				}
				err = textMostSetAside.Errorf(asides[0])
			}
			if err != nil {
				yield(crosscheck.Case{}, err)
				return
			}
			if written++; distinct {
				seen[input.String()] = true
			}
			name := fmt.Sprintf("%0*d-%s", max(2, len(strconv.Itoa(len(members)))), written, m.label)
			if !yield(crosscheck.Case{Name: name, Contents: corpus.Contents{Input: input.String(), Answer: answer.Text}}, nil) {
				return
			}
		}
		if len(asides) > 0 {
			p.notes = append(p.notes, note.Note{Code: note.SetAside, Message: textLeftOutOfSet.With(len(asides), asides[0])})
		}
	}
}

// Replay puts stored pairs to the description, the validator and the accepted programs:
// those in dir and in the problem's folder there. Prepare has tried the problem's own.
func (p *Problem) Replay(ctx context.Context, dir string, lang i18n.Lang) result.Result {
	began := time.Now()
	r := result.Result{Problem: p.Name, Verdict: result.Pass, Validity: p.Validity}
	if err := p.replay(ctx, dir, lang, &r); ctx.Err() != nil {
		r.Interrupt()
	} else if err != nil {
		r.Fail(err)
	}
	r.Notes, r.Elapsed = append(r.Notes, p.Notes()...), time.Since(began)
	return r
}

func (p *Problem) replay(ctx context.Context, dir string, lang i18n.Lang, r *result.Result) error {
	if dir == "" {
		if r.Cases = len(p.samples); r.Cases == 0 {
			return textNothingToReplay.Errorf()
		}
		return nil
	}
	var cases []corpus.Case
	for _, name := range slices.Compact([]string{".", p.Name, p.Number}) {
		if name != "" {
			more, err := corpus.Dir(dir).List(name)
			if cases = append(cases, more...); err != nil {
				return err
			}
		}
	}
	if len(cases) == 0 {
		return textNoCasesIn.Errorf(dir, p.Name)
	}
	for _, c := range cases {
		file, err := readText(c.Path)
		if err != nil {
			return err
		}
		input, err := p.Inputs.Read(ctx, strings.NewReader(file), judge.Skipped(r.NoteSkipped).In(c.Path))
		var answer judge.Answer
		if err == nil {
			answer, err = p.oracle.confirm(ctx, input, leastRuns)
		}
		var differs i18n.Message
		if err == nil {
			differs, err = p.compareStored(ctx, crosscheck.AnswerPath(c), input, answer.Text)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", c.Path, err)
		}
		if r.Cases++; !differs.IsZero() {
			stored, _ := readText(crosscheck.AnswerPath(c))
			r.Verdict, r.Counterexample = result.WrongAnswer, &result.Counterexample{
				Input: input.String(), Summary: p.Inputs.Summary(input), Expected: answer.Text, Got: glimpse(stored),
				Path: c.Path, Solver: crosscheck.StoredAnswer, Account: lang.Format(textReplayDiffers, c.Path, differs),
			}
			return nil
		}
	}
	return nil
}
