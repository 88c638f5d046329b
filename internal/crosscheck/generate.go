package crosscheck

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/corpus"
	"github.com/sharkfuzz/sharkfuzz/fuzz"
)

func (j jobs[I, S]) Generate(seed int64, family string, n int) (string, error) {
	stream, err := j.problem.Stream(seed, family)
	if err != nil {
		return "", err
	}
	if n < 0 {
		// A loop over seeds then meets every family, and nothing that takes seconds.
		for n = int(uint64(seed) % uint64(stream.Opening())); stream.Level(n) > fuzz.Focused; {
			n /= 2
		}
	}
	return stream.Case(n).Input.String(), nil
}

func (j jobs[I, S]) Cases(seed int64, family string, count int) iter.Seq2[Case, error] {
	return func(yield func(Case, error) bool) {
		stream, err := j.problem.Stream(seed, family)
		if err != nil {
			yield(Case{}, err)
			return
		}
		for n := range count {
			c := stream.Case(n)
			if !yield(j.numbered(n+1, count, c.Family, c.Input)) {
				return
			}
		}
	}
}

// numbered returns case n of a set, named so that the files sort in order.
func (j jobs[I, S]) numbered(n, of int, label string, in I) (Case, error) {
	answer, err := j.problem.Answer(in, "")
	name := fmt.Sprintf("%0*d-%s", max(2, len(strconv.Itoa(of))), n, label)
	return Case{name, corpus.Contents{Input: in.String(), Answer: answer}}, err
}

// A labelled input is one with the reason it is in a set.
type labelled[I any] struct {
	label string
	input I
	cost  int64
}

// TestSet is ordered by cost, so that a judge rejects most wrong programs quickly.
func (j jobs[I, S]) TestSet(seed int64, family string) iter.Seq2[Case, error] {
	return func(yield func(Case, error) bool) {
		set, err := j.familyMembers(seed, family)
		if err == nil && family == "" {
			set, err = j.appendShipped(set)
		}
		if err != nil {
			yield(Case{}, err)
			return
		}
		slices.SortStableFunc(set, func(a, b labelled[I]) int { return cmp.Compare(a.cost, b.cost) })
		for i, l := range set {
			if !yield(j.numbered(i+1, len(set), l.label, l.input)) {
				return
			}
		}
	}
}

// familyMembers returns a focused and an extreme member of every family, or one
// of each level for a single family.
func (j jobs[I, S]) familyMembers(seed int64, family string) ([]labelled[I], error) {
	stream, err := j.problem.Stream(seed, family)
	if err != nil {
		return nil, err
	}
	type kind struct {
		family string
		level  fuzz.Level
	}
	var set []labelled[I]
	taken := map[kind]bool{}
	for n := range stream.Opening() {
		k := kind{stream.Family(n), stream.Level(n)}
		if !taken[k] && (family != "" || k.level == fuzz.Focused || k.level == fuzz.Extreme) {
			in := stream.Case(n).Input
			set, taken[k] = append(set, labelled[I]{k.family, in, j.problem.Cost(in)}), true
		}
	}
	return set, nil
}

// appendShipped adds the corpus's case for each fault and each limit. The rest of
// the corpus is left out, so that the set stays the same as findings are added.
func (j jobs[I, S]) appendShipped(set []labelled[I]) ([]labelled[I], error) {
	cases, err := corpus.Embedded().List(j.problem.Name)
	if err != nil {
		return nil, err
	}
	for _, c := range cases {
		forFault := slices.ContainsFunc(j.problem.Faults, func(f fuzz.Fault[I, S]) bool { return strings.HasPrefix(c.Name, f.Name) })
		if !forFault && !strings.HasPrefix(c.Name, "limit-") {
			continue
		}
		in, _, err := Read(j.problem, c, nil)
		if err != nil {
			return nil, err
		}
		cost := j.problem.Cost(in)
		if !slices.ContainsFunc(set, func(l labelled[I]) bool { return l.cost == cost && l.input.String() == in.String() }) {
			set = append(set, labelled[I]{c.Name, in, cost})
		}
	}
	return set, nil
}
