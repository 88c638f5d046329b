package inputs

import (
	"context"
	"math/bits"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/inputs/textshrink"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/userfile"
)

// Choose keeps the generator that a family names, or none if it is the description's.
func (in *Inputs) Choose(family string) error {
	if family == "" {
		return nil
	}
	var names []string
	for _, g := range in.Generators {
		names = append(names, g.family())
		if g.family() == family || g.Name() == family {
			in.Generators, in.generatorsOnly = []*Generator{g}, true
			return nil
		}
	}
	if in.Described != nil {
		stream, _ := in.Described.Stream(0, "")
		for n := range stream.Opening() {
			names = append(names, stream.Family(n))
		}
	}
	slices.Sort(names)
	if !slices.Contains(names, family) {
		return textNoFamily.Errorf(family, strings.Join(slices.Compact(names), ", "))
	}
	in.Generators = nil
	return nil
}

// Stream takes the description and each generator in turn. Prepare has chosen among them.
func (in *Inputs) Stream(seed int64, family string) (judge.Stream, error) {
	var all streams
	if in.Described != nil && !in.generatorsOnly {
		stream, err := in.Described.Stream(seed, family)
		if err != nil {
			return nil, err
		}
		all = append(all, stream)
		if in.Validator != nil {
			all[0] = filtered{stream, in, seed, family}
		}
	}
	for _, g := range in.Generators {
		all = append(all, &generated{Inputs: in, generator: g, seed: seed})
	}
	if len(all) == 0 {
		return nil, nil
	}
	return all, nil
}

// streams are several, taken in turn.
type streams []judge.Stream

func (s streams) Opening() (n int) {
	for _, stream := range s {
		n = max(n, stream.Opening()*len(s))
	}
	return n
}

func (s streams) Family(n int) string    { return s[n%len(s)].Family(n / len(s)) }
func (s streams) Level(n int) fuzz.Level { return s[n%len(s)].Level(n / len(s)) }

func (s streams) Case(ctx context.Context, n int) (judge.Input, error) {
	return s[n%len(s)].Case(ctx, n/len(s))
}

// A filtered stream is a description's, less what the validator refuses. That is the
// way to state a promise which a description cannot.
type filtered struct {
	judge.Stream
	inputs *Inputs
	seed   int64
	family string
}

// longestGrown is in bytes. Each step of growing reads the whole input, and keeps only a few items more.
const longestGrown = 64 << 10

func (f filtered) Case(ctx context.Context, n int) (input judge.Input, err error) {
	// With these a promise that one input in ten keeps loses few cases. Large ones cost too much to draw so often.
	draws := 24
	if f.Level(n) >= fuzz.Large {
		draws = 3
	}
	for draw := range draws {
		stream, _ := f.inputs.Described.Stream(f.seed+int64(draw)<<32, f.family)
		if input, err = stream.Case(ctx, n); err == nil {
			err = f.inputs.Validate(ctx, input.String(), false)
		}
		if aside, ok := err.(*judge.SetAside); !ok || !aside.Invalid {
			break
		}
		// Growing suits a promise about order, and drawing again any other, so each goes first in
		// half of the cases. The parity of n itself would give each only some of the families.
		growsNow := draw == bits.OnesCount(uint(n))%2*(draws/2)
		if growsNow && input != nil && len(input.String()) <= longestGrown {
			if grown, err := f.inputs.grow(ctx, input, rand.New(rand.NewPCG(uint64(f.seed), uint64(n)))); grown != nil || err != nil {
				return grown, err
			}
		}
	}
	return input, err
}

// watched is how many of a generator's first inputs are validated whatever becomes of
// them. If all are valid, a later one is validated only when it is to be reported, which
// saves a process for each case.
const watched = 16

// A generated stream is one generator's.
type generated struct {
	*Inputs
	generator *Generator
	seed      int64
	// first has, for each of the watched cases, 1 once it was valid as printed and -1 if not.
	first [watched]atomic.Int32
}

func (g *generated) Opening() int         { return watched }
func (g *generated) Family(int) string    { return g.generator.family() }
func (g *generated) Level(int) fuzz.Level { return fuzz.Small }

func (g *generated) Case(ctx context.Context, n int) (judge.Input, error) {
	if g.Described == nil && (g.Validator == nil || g.Lazy && n >= watched && g.trusted(ctx)) {
		return g.generator.draw(ctx, g.seed, n, 0)
	}
	// A generator may leave it to the validator to keep a promise.
	const draws = 8
	for draw := 0; ; draw++ {
		if aside := g.generator.record.hopeless(); aside != nil {
			return nil, aside
		}
		printed, err := g.generator.draw(ctx, g.seed, n, draw)
		if err != nil {
			return nil, err
		}
		input, err := g.Accept(ctx, printed)
		aside, refused := err.(*judge.SetAside)
		g.generator.record.add(err)
		if n < watched && draw == 0 && (err == nil || refused) {
			g.first[n].Store(-1)
			if err == nil && input.String() == printed.Text {
				g.first[n].Store(1)
			}
		}
		if !refused || !aside.Invalid || draw == draws-1 {
			return input, err
		}
		g.refused.CompareAndSwap(nil, aside)
	}
}

// trusted waits for all the watched cases, so that it depends on the seed alone.
func (g *generated) trusted(ctx context.Context) bool {
	for n := range g.first {
		if g.first[n].Load() == 0 {
			if _, err := g.Case(ctx, n); judge.IsSetAside(err) {
				g.first[n].Store(-1)
			}
		}
		if g.first[n].Load() != 1 {
			return false
		}
	}
	return true
}

// Accept reads what a generator printed, and sets it aside if it is not valid.
func (in *Inputs) Accept(ctx context.Context, printed textshrink.Input) (judge.Input, error) {
	if !in.Checked() {
		return printed, nil
	}
	input, err := in.Read(ctx, strings.NewReader(printed.Text), nil)
	if plain, ok := input.(textshrink.Input); ok && plain.Text == printed.Text {
		return printed, nil
	}
	return input, in.asAside(ctx, printed.Source, err)
}

// asAside turns the refusal of one of the problem's own inputs into a reason to go on without it.
func (in *Inputs) asAside(ctx context.Context, source string, err error) error {
	if aside, ok := err.(*judge.SetAside); ok {
		return &judge.SetAside{Why: aside.Why, Detail: source + ": " + aside.Detail, Invalid: aside.Invalid}
	}
	if err == nil || ctx.Err() != nil || in.Described == nil {
		return err
	}
	return &judge.SetAside{Why: textRefusedBy.With(in.Description), Detail: source + ": " + err.Error(), Invalid: true}
}

// fresh returns inputs from seeds that the search has not used.
func (in *Inputs) fresh(ctx context.Context, seed int64) []textshrink.Input {
	// Where nothing may be edited this is the only way down, so it gets seconds and not a moment.
	count := 300
	if in.Validator != nil {
		count = 32
	}
	if in.Generators[0].Slowness() > 1 {
		count /= 2
	}
	const allowed = 8 * time.Second // for a generator that is slow, and less than shrinking has in all
	ctx, cancel := context.WithTimeout(ctx, allowed)
	defer cancel()
	drawn := make([]textshrink.Input, count)
	var next, bytes atomic.Int64
	var wg sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		wg.Go(func() {
			for n := int(next.Add(1) - 1); n < count && ctx.Err() == nil && bytes.Load() < userfile.MaxBytes; n = int(next.Add(1) - 1) {
				if input, err := in.Generators[n%len(in.Generators)].draw(ctx, ^seed, n, 0); err == nil {
					drawn[n] = input
					bytes.Add(int64(len(input.Text)))
				}
			}
		})
	}
	wg.Wait()
	return slices.DeleteFunc(drawn, func(input textshrink.Input) bool { return input.Source == "" })
}

// All implements judge.Inputs. With a validator, some of the inputs may yet be set aside.
func (in *Inputs) All(most int) []judge.Input {
	if in.Described == nil || in.generatorsOnly {
		return nil
	}
	return in.Described.All(most)
}

// Smallest implements judge.Inputs, as All does.
func (in *Inputs) Smallest(count int) []judge.Input {
	if in.Described == nil || in.generatorsOnly {
		return nil
	}
	return in.Described.Smallest(count)
}
