package jobs

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/corpus"
	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/note"
)

// Generate returns case n of a seed. If n is negative, the seed picks a small case.
func Generate(ctx context.Context, p *judge.Problem, seed int64, family string, n int) (string, error) {
	stream, err := streamOf(p, seed, family)
	if err != nil {
		return "", err
	}
	if n < 0 {
		// A loop over seeds then meets every family, and nothing that is too long to look at.
		n = int(uint64(seed) % uint64(stream.Opening()))
		for n > 0 && stream.Level(n) > fuzz.Small {
			n /= 2
		}
	}
	input, err := stream.Case(ctx, n)
	if err != nil {
		return "", err
	}
	return input.String(), nil
}

func streamOf(p *judge.Problem, seed int64, family string) (judge.Stream, error) {
	stream, err := p.Inputs.Stream(seed, family)
	if err == nil && stream == nil {
		err = textNoGenerator.Errorf()
	}
	return stream, err
}

// A Set is a list of inputs to write, each named for the reason that it is there.
type Set struct {
	problem  *judge.Problem
	members  []judge.Fixed
	distinct bool // whether an input that came before is left out
}

// FirstCases returns the first cases of a seed.
func FirstCases(p *judge.Problem, seed int64, family string, count int) (Set, error) {
	stream, err := streamOf(p, seed, family)
	if err != nil {
		return Set{}, err
	}
	return Set{problem: p, members: membersOf(stream, count)}, nil
}

func membersOf(stream judge.Stream, count int) (members []judge.Fixed) {
	for n := range count {
		load := func(ctx context.Context) (judge.Input, error) { return stream.Case(ctx, n) }
		members = append(members, judge.Fixed{Name: stream.Family(n), Load: load})
	}
	return members
}

// TestSet returns a set for a judge. Unless the problem has one of its own, that is its
// fixed inputs and the cases with which every family shows every size. The small come
// first, so that a judge rejects most wrong programs quickly.
func TestSet(p *judge.Problem, seed int64, family string) (Set, error) {
	if p.TestSet != nil {
		members, err := p.TestSet(seed, family)
		return Set{problem: p, members: members}, err
	}
	stream, err := p.Inputs.Stream(seed, family)
	if err != nil {
		return Set{}, err
	}
	var byLevel [fuzz.Extreme + 1][]judge.Fixed
	for _, fixed := range p.Fixed {
		level := fuzz.Small
		if fixed.Large {
			level = fuzz.Extreme
		}
		fixed.Name = strings.TrimSuffix(fixed.Name, filepath.Ext(fixed.Name))
		if fixed.Sample || fixed.Name == "" {
			fixed.Name = "sample"
		}
		if family == "" {
			byLevel[level] = append(byLevel[level], fixed)
		}
	}
	if stream != nil {
		for n, member := range membersOf(stream, stream.Opening()) {
			byLevel[stream.Level(n)] = append(byLevel[stream.Level(n)], member)
		}
	}
	return Set{problem: p, members: slices.Concat(byLevel[:]...), distinct: true}, nil
}

// Write saves the inputs with their confirmed answers, named so that they sort in order.
// Those that are set aside are left out and noted, unless they are most.
func (s Set) Write(ctx context.Context, dir string) (written int, notes []note.Note, err error) {
	digits := max(2, len(strconv.Itoa(len(s.members))))
	seen := map[string]bool{}
	var asides []error
	for _, member := range s.members {
		contents, err := s.answered(ctx, member)
		if judge.IsSetAside(err) {
			asides = append(asides, err)
			if 2*len(asides) <= len(s.members) {
				continue
			}
			err = textMostSetAside.Errorf(asides[0])
		}
		if err != nil {
			return written, nil, err
		}
		if seen[contents.Input] {
			continue
		}
		if s.distinct {
			seen[contents.Input] = true
		}
		written++
		if _, err := corpus.SaveAs(dir, fmt.Sprintf("%0*d-%s", digits, written, member.Name), contents); err != nil {
			return written, nil, err
		}
	}
	if len(asides) > 0 {
		notes = append(notes, note.Note{Code: note.SetAside, Message: textLeftOutOfSet.With(len(asides), asides[0])})
	}
	return written, notes, nil
}

func (s Set) answered(ctx context.Context, member judge.Fixed) (corpus.Contents, error) {
	input, err := member.Load(ctx)
	if err != nil {
		return corpus.Contents{}, err
	}
	answer, err := s.problem.Oracle.Confirm(ctx, input)
	if err == nil && answer.Unknown {
		err = &judge.SetAside{Why: textNoAnswer.With()}
	}
	return corpus.Contents{Input: input.String(), Answer: answer.Text}, cmp.Or(err, ctx.Err())
}
