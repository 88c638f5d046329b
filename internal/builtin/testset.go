package builtin

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/corpus"
	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/crosscheck"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
)

// judgesSet covers every family, limit and known fault, or one family. It is ordered by
// cost, so that a judge rejects most wrong programs quickly.
func (e entry[I, S]) judgesSet(seed int64, family string) (members []judge.Fixed, err error) {
	set, err := e.familyMembers(seed, family)
	if err == nil && family == "" {
		set, err = e.appendShipped(set)
	}
	slices.SortStableFunc(set, func(a, b labelled[I]) int { return cmp.Compare(a.cost, b.cost) })
	for _, l := range set {
		load := func(context.Context) (judge.Input, error) { return l.input, nil }
		members = append(members, judge.Fixed{Name: l.label, Load: load})
	}
	return members, err
}

// A labelled input is one with the reason it is in a set.
type labelled[I any] struct {
	label string
	input I
	cost  int64
}

// familyMembers returns a focused and an extreme member of every family, or one
// of each level for a single family.
func (e entry[I, S]) familyMembers(seed int64, family string) ([]labelled[I], error) {
	stream, err := e.sim.Stream(seed, family)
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
			set, taken[k] = append(set, labelled[I]{k.family, in, e.sim.Cost(in)}), true
		}
	}
	return set, nil
}

// appendShipped adds the corpus's case for each fault and each limit. The rest of
// the corpus is left out, so that the set stays the same as findings are added.
func (e entry[I, S]) appendShipped(set []labelled[I]) ([]labelled[I], error) {
	cases, err := corpus.Embedded().List(e.sim.Name)
	if err != nil {
		return nil, err
	}
	for _, c := range cases {
		forFault := slices.ContainsFunc(e.sim.Faults, func(f fuzz.Fault[I, S]) bool { return strings.HasPrefix(c.Name, f.Name) })
		if !forFault && !strings.HasPrefix(c.Name, "limit-") {
			continue
		}
		in, _, err := crosscheck.Read(e.sim.Problem, c, nil)
		if err != nil {
			return nil, err
		}
		cost := e.sim.Cost(in)
		if !slices.ContainsFunc(set, func(l labelled[I]) bool { return l.cost == cost && l.input.String() == in.String() }) {
			set = append(set, labelled[I]{c.Name, in, cost})
		}
	}
	return set, nil
}
