package builtin

import (
	"context"
	"hash/fnv"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/leanovate/gopter/gen"
	"github.com/leanovate/gopter/prop"

	"github.com/sharkfuzz/sharkfuzz/corpus"
	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/crosscheck"
	"github.com/sharkfuzz/sharkfuzz/internal/sim/simtest"
	"github.com/sharkfuzz/sharkfuzz/internal/testenv"
)

// quickCost is the costliest input that the default tests put to the solvers.
const quickCost = 200_000

func (e entry[I, S]) families(t *testing.T) {
	p, long := e.sim.Problem, testenv.LongTests()
	s, trial := simtest.Stream(t, p, 1, ""), p.Compare(append([]fuzz.Subject[I, S]{e.sim.Model}, p.Solvers...)...)
	for n := range simtest.Scale(1, 3) * s.Opening() {
		if s.Level(n) > fuzz.Focused && !long {
			continue
		}
		in := s.Case(n).Input
		before := in.String()
		if err := p.Validate(in); err != nil || s.Case(n).Input.String() != before {
			t.Fatalf("case %d, of %s, is invalid or does not repeat: %v", n, s.Family(n), err)
		}
		cost := p.Cost(in)
		if cost <= 0 || p.CostBound != nil && p.CostBound(in) < cost {
			t.Errorf("case %d costs %d, which is nothing or above its bound", n, cost)
		}
		if cost > quickCost && !long {
			continue
		}
		if f, err := trial(t.Context(), in); f != nil || err != nil || in.String() != before {
			t.Fatalf("case %d, of %s: %v, %v, or a solver changed it", n, s.Family(n), f, err)
		}
	}
}

// events looks at the costly levels last, and only for what is still missing.
func (e entry[I, S]) events(t *testing.T) {
	p := e.sim
	s, unseen := simtest.Stream(t, p.Problem, 1, ""), map[string]bool{}
	for _, words := range p.EventWords {
		if unseen[words.Name] || !strings.HasPrefix(words.When.En, "when ") || !strings.HasSuffix(words.When.Ko, " 때") {
			t.Errorf(`%s is declared twice, or does not read "when …" and "… 때"`, words.Name)
		}
		unseen[words.Name] = true
	}
	for level := fuzz.Small; level <= fuzz.Extreme; level++ {
		for n := 0; n < 3*s.Opening() && len(unseen) > 0; n++ {
			if s.Level(n) != level {
				continue
			}
			in := s.Case(n).Input
			seen := p.Observe(in)
			for i, turn := range p.FirstTurns(in) {
				words := p.EventWords[i]
				if turn >= 0 != (seen>>i&1 == 1) || turn > p.Turns(in) || words.Size && turn > 0 {
					t.Fatalf("case %d: %s first happens on turn %d", n, words.Name, turn)
				}
				if turn >= 0 {
					delete(unseen, words.Name)
				}
			}
		}
	}
	if len(unseen) > 0 {
		t.Errorf("no generated case had these events: %v", unseen)
	}
}

func (e entry[I, S]) testSet(t *testing.T) {
	testenv.Long(t)
	p, wanted := e.sim.Problem, map[string]bool{}
	for _, f := range p.Families {
		wanted["family "+f.Name] = true
	}
	for _, f := range p.Faults {
		wanted["fault "+f.Model.Name] = true
	}
	for _, event := range p.Events {
		wanted["event "+event.Name] = true
	}
	count := 0
	set, err := e.judgesSet(1, "")
	if err != nil {
		t.Fatal(err)
	}
	for _, member := range set {
		count++
		loaded, _ := member.Load(t.Context())
		in, label := simtest.Read(t, p, loaded.String()), member.Name
		answer, _ := p.Answer(in, "")
		delete(wanted, "family "+label)
		for _, f := range p.Faults {
			if wanted["fault "+f.Model.Name] && f.Model.Answer(in) != answer {
				delete(wanted, "fault "+f.Model.Name)
			}
		}
		for _, name := range simtest.Events(p, in) {
			delete(wanted, "event "+name)
		}
		if p.Encode != nil && p.Decode(p.Encode(in)).String() != in.String() {
			t.Errorf("%s does not survive encoding", label)
		}
	}
	const fewEnoughForAJudge = 70
	if count > fewEnoughForAJudge || len(wanted) > 0 {
		t.Errorf("%d cases, which miss %v", count, wanted)
	}
}

func (e entry[I, S]) tools(t *testing.T) {
	p := e.sim.Problem
	inputs := simtest.Inputs(p)
	properties := simtest.Properties{
		"read undoes write": prop.ForAll(func(in I) bool {
			again, err := p.Read(strings.NewReader(in.String()), nil)
			return err == nil && again.String() == in.String() && !strings.Contains(in.String(), " \n")
		}, inputs),
		"smaller inputs and relatives are valid": prop.ForAll(func(in I, seed uint64) bool {
			r := rand.New(rand.NewPCG(seed, 0))
			smaller, ok := p.Below(r, in)
			return (!ok || p.Validate(smaller) == nil) && (p.Vary == nil || p.Validate(p.Vary(r, in)) == nil)
		}, inputs, gen.UInt64()),
		"the shrinker keeps its rules for any predicate": prop.ForAll(func(in I, salt uint8) bool { return keepsRules(p, in, salt) }, inputs, gen.UInt8()),
	}
	if p.Decode != nil {
		properties["decode undoes encode"] = prop.ForAll(func(in I) bool { return p.Decode(p.Encode(in)).String() == in.String() }, inputs)
		properties["any bytes decode to a valid input"] = prop.ForAll(func(data []byte) bool { return p.Validate(p.Decode(data)) == nil },
			gen.SliceOf(gen.OneGenOf(gen.UInt8(), gen.Const(uint8(0xf3)))))
	}
	properties.Hold(t)
}

// keepsRules shrinks under a random predicate. Every candidate must be valid, new
// and smaller than the best so far; the result must be the last that failed the
// same way; and nothing may be changed in place.
func keepsRules[I fuzz.Input[I], S any](p *fuzz.Problem[I, S], start I, salt uint8) bool {
	const maxRuns = 150
	original, best, tried, kept := start.String(), start, map[string]bool{}, true
	trial := func(_ context.Context, in I) (*fuzz.Finding[I], error) {
		text := in.String()
		kept = kept && p.Validate(in) == nil && !tried[text] && p.Size(in).Compare(p.Size(best)) < 0
		tried[text] = true
		hash := fnv.New32a()
		hash.Write(append([]byte(text), salt))
		switch hash.Sum32() >> 8 % 6 {
		case 0:
			best = in.Clone()
			return &fuzz.Finding[I]{Input: in, Kind: fuzz.WrongAnswer}, nil
		case 1:
			return &fuzz.Finding[I]{Input: in, Kind: fuzz.Panic}, nil
		}
		return nil, nil
	}
	s, err := p.Shrink(context.Background(), &fuzz.Finding[I]{Input: start, Kind: fuzz.WrongAnswer}, trial, fuzz.ShrinkOptions{MaxRuns: maxRuns})
	return err == nil && kept && s.Runs == len(tried) && s.Runs <= maxRuns && s.Finding.Input.String() == best.String() && start.String() == original
}

// corpusCase returns the input that the corpus has for a fault, which must expose it.
func (e entry[I, S]) corpusCase(t *testing.T, f fuzz.Fault[I, S]) (in I) {
	t.Helper()
	name := strings.ReplaceAll(f.Model.Name, ":", "-")
	cases, err := corpus.Embedded().List(e.Name())
	for _, c := range cases {
		if c.Name == name {
			in, answer, err := crosscheck.Read(e.sim.Problem, c, nil)
			if err != nil || strings.Join(strings.Fields(f.Model.Answer(in)), " ") == answer {
				t.Fatalf("%s does not expose its fault (%v)", c.Path, err)
			}
			return in
		}
	}
	t.Fatalf("the corpus has no case named %s (%v)", name, err)
	return in
}
