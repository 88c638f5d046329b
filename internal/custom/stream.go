package custom

import (
	"context"
	"math/rand/v2"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/inputs/textshrink"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
)

// family is a generator's name as --family takes it.
func (p *program) family() string { return strings.TrimSuffix(p.name(), filepath.Ext(p.path)) }

// choose keeps the generator that a family names, or none if it is the description's.
func (in *inputs) choose(family string) error {
	if family == "" {
		return nil
	}
	var names []string
	for _, g := range in.generators {
		if names = append(names, g.family()); g.family() == family || g.name() == family {
			in.generators, in.generatorsOnly = []*program{g}, true
			return nil
		}
	}
	if in.described != nil {
		stream, _ := in.described.Stream(0, "")
		for n := range stream.Opening() {
			names = append(names, stream.Family(n))
		}
	}
	if slices.Sort(names); !slices.Contains(names, family) {
		return textNoFamily.Errorf(family, strings.Join(slices.Compact(names), ", "))
	}
	in.generators = nil
	return nil
}

// Stream takes the description and each generator in turn. Prepare has chosen among them.
func (in *inputs) Stream(seed int64, family string) (judge.Stream, error) {
	var all streams
	if in.described != nil && !in.generatorsOnly {
		stream, err := in.described.Stream(seed, family)
		if err != nil {
			return nil, err
		}
		if all = append(all, stream); in.validator != nil {
			all[0] = filtered{stream, in, seed, family}
		}
	}
	for _, g := range in.generators {
		all = append(all, &generated{inputs: in, generator: g, seed: seed})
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
	inputs *inputs
	seed   int64
	family string
}

func (f filtered) Case(ctx context.Context, n int) (input judge.Input, err error) {
	// With these a promise that one input in ten keeps loses few cases. Large ones cost too much to draw so often.
	draws := 24
	if f.Level(n) >= fuzz.Large {
		draws = 3
	}
	for draw := range draws {
		stream, _ := f.inputs.described.Stream(f.seed+int64(draw)<<32, f.family)
		if input, err = stream.Case(ctx, n); err == nil {
			err = f.inputs.validate(ctx, input.String(), false)
		}
		if !judge.IsSetAside(err) {
			break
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
	*inputs
	generator *program
	seed      int64
	// first has, for each of the watched cases, 1 once it was valid as printed and -1 if not.
	first [watched]atomic.Int32
}

func (g *generated) Opening() int         { return watched }
func (g *generated) Family(int) string    { return g.generator.family() }
func (g *generated) Level(int) fuzz.Level { return fuzz.Small }

func (g *generated) Case(ctx context.Context, n int) (judge.Input, error) {
	if g.described == nil && (g.validator == nil || g.lazy && n >= watched && g.trusted(ctx)) {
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
		input, err := g.accept(ctx, printed)
		aside, refused := err.(*judge.SetAside)
		g.generator.record.add(err)
		if n < watched && draw == 0 && (err == nil || refused) {
			if g.first[n].Store(-1); err == nil && input.String() == printed.Text {
				g.first[n].Store(1)
			}
		}
		if !refused || draw == draws-1 {
			return input, err
		}
		g.refused.CompareAndSwap(nil, aside)
	}
}

// A record is how a generator's inputs have fared with the validator or the description.
type record struct {
	valid    atomic.Bool // one has passed
	refusals atomic.Int32
	last     atomic.Pointer[judge.SetAside]
}

func (r *record) add(verdict error) {
	if aside, refused := verdict.(*judge.SetAside); refused {
		r.last.Store(aside)
		r.refusals.Add(1)
	} else if verdict == nil {
		r.valid.Store(true)
	}
}

// hopeless returns a refusal if a generator has printed nothing but invalid inputs for so
// long that it is broken, and starting it again would only take time.
func (r *record) hopeless() *judge.SetAside {
	const enough = 32
	if r.valid.Load() || r.refusals.Load() < enough {
		return nil
	}
	return r.last.Load()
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

// draw runs a generator with the seed for one case. testcase.ac's are below 10^9.
func (p *program) draw(ctx context.Context, seed int64, n, draw int) (textshrink.Input, error) {
	arg := strconv.Itoa(rand.New(rand.NewPCG(uint64(seed), uint64(n)<<8|uint64(draw))).IntN(1_000_000_000))
	printed, err := p.generate(ctx, arg)
	return textshrink.Input{Text: printed, Source: p.name() + " " + arg}, err
}

// accept reads what a generator printed, and sets it aside if it is not valid.
func (in *inputs) accept(ctx context.Context, printed textshrink.Input) (judge.Input, error) {
	if !in.checked() {
		return printed, nil
	}
	input, err := in.Read(ctx, strings.NewReader(printed.Text), nil)
	if plain, ok := input.(textshrink.Input); ok && plain.Text == printed.Text {
		return printed, nil
	}
	return input, in.asAside(ctx, printed.Source, err)
}

// asAside turns the refusal of one of the problem's own inputs into a reason to go on without it.
func (in *inputs) asAside(ctx context.Context, source string, err error) error {
	if aside, ok := err.(*judge.SetAside); ok {
		return &judge.SetAside{Why: aside.Why, Detail: source + ": " + aside.Detail}
	}
	if err == nil || ctx.Err() != nil || in.described == nil {
		return err
	}
	return &judge.SetAside{Why: textRefusedBy.With(in.description), Detail: source + ": " + err.Error()}
}

// fresh returns inputs from seeds that the search has not used.
func (in *inputs) fresh(ctx context.Context, seed int64) []textshrink.Input {
	// Where nothing may be edited this is the only way down, so it gets seconds and not a moment.
	count := 300
	if in.validator != nil {
		count = 32
	}
	if in.generators[0].slowness() > 1 {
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
			for n := int(next.Add(1) - 1); n < count && ctx.Err() == nil && bytes.Load() < MaxInput; n = int(next.Add(1) - 1) {
				if input, err := in.generators[n%len(in.generators)].draw(ctx, ^seed, n, 0); err == nil {
					drawn[n] = input
					bytes.Add(int64(len(input.Text)))
				}
			}
		})
	}
	wg.Wait()
	return slices.DeleteFunc(drawn, func(input textshrink.Input) bool { return input.Source == "" })
}
