// Package survey runs the mutants of a problem's solvers, and prints their score. It is
// the body of the program that scripts/mutate builds.
package survey

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"regexp"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/corpus"
	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/crosscheck"
)

// Options are the flags of scripts/mutate.
type Options struct {
	Cases   int
	Seed    int64
	Recheck bool
}

// A Solver is what scripts/mutate adds to a solver's package.
type Solver struct {
	Mutants []string
	Mutate  func(n int)
	Fuel    *int64
}

// statesCost is the most that an input may cost for states to be compared on it, and not
// only answers. Every survivor meets every input, so the few costlier ones would take
// nearly all the time. This can only lower the score.
const statesCost = 300_000

// Main prints the score, and ends the process with status 1 if a mutant is unexplained.
func Main[I fuzz.Input[I], S any](p *fuzz.Problem[I, S], opts Options, solvers map[string]Solver) {
	debug.SetGCPercent(400) // nearly all that a run allocates dies with it
	complaints, err := survey(p, opts, solvers)
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(2)
	}
	for _, line := range complaints {
		fmt.Println(line)
	}
	os.Exit(min(len(complaints), 1))
}

func survey[I fuzz.Input[I], S any](p *fuzz.Problem[I, S], opts Options, solvers map[string]Solver) (complaints []string, err error) {
	if p, err = p.Complete(); err != nil {
		return nil, err
	}
	stored, generated, err := samples(p, opts)
	if err != nil {
		return nil, err
	}
	listed, err := equivalents(p.Name)
	if err != nil {
		return nil, err
	}
	const row = "%-12v %8v %11v %8v %8v %7v %10v\n"
	fmt.Printf(row, p.Name, "mutants", "equivalent", "corpus", "fuzzing", "either", "survivors")
	var all tally
	met := map[string]bool{}
	for i, subject := range p.Solvers {
		others := slices.Delete(slices.Clone(p.Solvers), i, i+1)
		b := bench[I, S]{p, solvers[subject.Name], subject, others[len(others)-1], map[*sample[I]]rightRun{}}
		var own tally
		for n, name := range b.Mutants {
			key := withoutLineNumber(name)
			met[key] = true
			var byCorpus, byFuzzing bool
			if !listed[key] || opts.Recheck {
				byCorpus, byFuzzing = b.kills(n, stored), b.kills(n, generated)
			}
			switch killed := byCorpus || byFuzzing; {
			case killed && listed[key]:
				complaints = append(complaints, "listed as equivalent, but killed: "+name)
			case !killed && !listed[key]:
				complaints = append(complaints, "survives: "+name)
			case byCorpus != byFuzzing:
				fmt.Fprintf(os.Stderr, "only %s kills %s\n", map[bool]string{true: "the corpus", false: "fuzzing"}[byCorpus], name)
			}
			own.add(listed[key], byCorpus, byFuzzing)
			all.add(listed[key], byCorpus, byFuzzing)
		}
		b.rest()
		fmt.Printf(row, "  "+subject.Name, own[0], own[1], own[2], own[3], own[4], own[5])
	}
	fmt.Printf(row, "  all", all[0], all[1], all[2], all[3], all[4], all[5])
	for key := range listed {
		if !met[key] {
			complaints = append(complaints, "listed as equivalent, but there is no such mutant: "+key)
		}
	}
	return complaints, nil
}

// A tally has the columns of the table.
type tally [6]int

func (t *tally) add(equivalent, byCorpus, byFuzzing bool) {
	killed := byCorpus || byFuzzing
	for column, counts := range []bool{true, equivalent, byCorpus, byFuzzing, killed, !killed && !equivalent} {
		if counts {
			t[column]++
		}
	}
}

var lineNumber = regexp.MustCompile(`^(\S+\.go):\d+:`)

func withoutLineNumber(name string) string { return lineNumber.ReplaceAllString(name, "$1:") }

// equivalents reads the mutants that no input can kill. They are listed as they are
// printed, with or without line numbers, under a reason that starts with #.
func equivalents(problem string) (map[string]bool, error) {
	text, err := os.ReadFile("scripts/mutate/equivalent/" + problem + ".txt")
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	listed := map[string]bool{}
	for line := range strings.Lines(string(text)) {
		line = strings.TrimSpace(line)
		if line != "" && line[0] != '#' {
			listed[withoutLineNumber(line)] = true
		}
	}
	return listed, nil
}

type sample[I any] struct {
	input I
	cost  int64
}

// samples returns the embedded cases and the generated ones, each list the cheapest first.
func samples[I fuzz.Input[I], S any](p *fuzz.Problem[I, S], opts Options) (stored, generated []*sample[I], err error) {
	cases, _ := corpus.Embedded().List(p.Name) // the corpus's own tests see to it that it is whole
	for _, c := range cases {
		in, _, err := crosscheck.Read(p, c, nil)
		if err != nil {
			return nil, nil, err
		}
		stored = append(stored, &sample[I]{in, p.Cost(in)})
	}
	stream, err := p.Stream(opts.Seed, "")
	for n := 0; n < opts.Cases && err == nil; n++ {
		in := stream.Case(n).Input
		generated = append(generated, &sample[I]{in, p.Cost(in)})
	}
	for _, list := range [][]*sample[I]{stored, generated} {
		// Only the order of magnitude counts, or hundreds of empty inputs would come first.
		slices.SortStableFunc(list, func(a, b *sample[I]) int { return cmp.Compare(a.magnitude(), b.magnitude()) })
	}
	return stored, generated, err
}

func (s *sample[I]) magnitude() int { return int(math.Log10(float64(max(s.cost, 1000)))) }
