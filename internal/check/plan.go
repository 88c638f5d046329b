package check

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"github.com/sharkfuzz/sharkfuzz/corpus"
	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
)

// An item is a case that is not read or generated until it is needed, so that a
// large corpus takes little memory.
type item struct {
	load   func(context.Context) (judge.Input, error)
	family string       // or savedFamily or fixedFamily
	saved  *corpus.Case // or nil
	// required means that the case is tried whatever the budget.
	required  bool
	generated bool
	// settle is set by the search, and is told whether the case repeats an earlier one.
	settle func(repeated bool)
	work   int64 // if it is known before the case is loaded
	large  bool
}

// path returns where the user keeps the case, or "".
func (it item) path() string {
	if it.saved == nil {
		return ""
	}
	return it.saved.Path
}

// What stands for a family where a case has none.
const (
	savedFamily = "saved cases"
	fixedFamily = "corpus"
	everyFamily = "every input"
)

// A plan is the order of the search. It depends on the seed and the corpus alone.
//
// The user's cases come first, and then the problem's small fixed ones and the first
// few of every family, so that even a program that starts slowly meets each family.
// The large cases are spread among the small ones that follow, so that neither kind
// crowds out the other.
type plan struct {
	stream judge.Stream // nil if there are only stored cases
	inputs judge.Inputs
	head   []item
	next   int // the number of the generated case that follows the head
	length int // or 0 if there is no end
	// all has every input of a problem that has few. They follow the head in place of generated ones.
	all      []judge.Input
	smallest func() []judge.Input

	saved   []item
	opening int // how many it takes to have met every stored case, family and level
}

// smallBetween is how many small cases go before each large one. Together they take
// about as long as it does.
const smallBetween = 20

func (p *plan) at(place int) item {
	if place < len(p.head) {
		return p.head[place]
	}
	if p.all != nil {
		return p.enumerated(place - len(p.head))
	}
	// One case in every few is the next of the smallest inputs, while those last.
	const every = 4
	n := place - len(p.head)
	smallest := p.smallest()
	if n%every == 0 && n/every < len(smallest) {
		return p.listed(smallest[n/every])
	}
	return p.generated(p.next + n - min(n/every+1, len(smallest)))
}

// listed returns the item for an input that the description listed, which a validator may yet refuse.
func (p *plan) listed(in judge.Input) item {
	load := func(ctx context.Context) (judge.Input, error) { return p.inputs.Verbatim(ctx, in.String()) }
	return item{load: load, family: everyFamily, generated: true}
}

// enumerated takes the smallest inputs in order, and then strides through the rest, so that
// a search which runs out of time has been everywhere.
func (p *plan) enumerated(n int) item {
	const inOrder = 100
	const stride = 1_000_003 // a prime above any count, so that no input comes twice
	if n >= inOrder {
		n = inOrder + (n-inOrder)*stride%(len(p.all)-inOrder)
	}
	return p.listed(p.all[n])
}

func (p *plan) generated(n int) item {
	return item{
		load:   func(ctx context.Context) (judge.Input, error) { return p.stream.Case(ctx, n) },
		family: p.stream.Family(n), generated: true, large: p.stream.Level(n) >= fuzz.Large,
	}
}

const smallestInOrder = 1000

// mostEnumerated is about how many cases a quick program gets through in the usual budget.
const mostEnumerated = 20_000

func (j *job) plan(ctx context.Context) (_ *plan, err error) {
	p := &plan{inputs: j.problem.Inputs}
	if j.Only != nil {
		for _, text := range j.Only {
			load := func(ctx context.Context) (judge.Input, error) { return p.inputs.Verbatim(ctx, text) }
			p.head = append(p.head, item{load: load, family: savedFamily, required: true})
		}
		p.length, p.opening = len(p.head), len(p.head)
		return p, nil
	}

	p.stream, err = p.inputs.Stream(j.Seed, j.Family)
	if err != nil {
		return nil, err
	}
	if j.Counted() && j.Cases == 0 {
		p.stream = nil
	}
	p.saved, err = j.savedItems(ctx)
	if err != nil {
		return nil, err
	}
	var fixed []item
	if j.Family == "" {
		fixed, err = j.fixedItems(ctx)
	}
	if err != nil {
		return nil, err
	}
	p.arrange(fixed, j.Scope)
	if len(p.head) == 0 {
		return nil, judge.ErrNoCases
	}
	p.head[0].required = true
	p.opening = len(p.head)

	p.smallest = func() []judge.Input { return nil }
	if p.stream != nil && j.Family == "" {
		p.all = p.inputs.All(mostEnumerated)
		p.smallest = sync.OnceValue(func() []judge.Input { return p.inputs.Smallest(smallestInOrder) })
	}
	if p.stream == nil || p.all != nil {
		p.length = len(p.head) + len(p.all)
	}
	return p, nil
}

// arrange fills the head of the plan.
func (p *plan) arrange(fixed []item, scope judge.Scope) {
	more := func() bool { return p.stream != nil && (!scope.Counted() || p.next < scope.Cases) }
	var small, large, extreme []item
	for ; more() && p.next < p.stream.Opening(); p.next++ {
		switch p.stream.Level(p.next) {
		case fuzz.Large:
			large = append(large, p.generated(p.next))
		case fuzz.Extreme:
			extreme = append(extreme, p.generated(p.next))
		default:
			small = append(small, p.generated(p.next))
		}
	}
	p.head = slices.Clone(p.saved)
	for _, it := range fixed {
		if it.large {
			large = append(large, it)
		} else {
			p.head = append(p.head, it)
		}
	}
	early := len(small) / 3 // in an opening, that many give each family's small and focused members
	p.head, small = append(p.head, small[:early]...), small[early:]
	for _, it := range slices.Concat(large, extreme) {
		for ; more() && len(small) < smallBetween; p.next++ {
			small = append(small, p.generated(p.next))
		}
		take := min(smallBetween, len(small))
		p.head = append(p.head, small[:take]...)
		p.head = append(p.head, it)
		small = small[take:]
	}
	p.head = append(p.head, small...)
}

// fixedItems lists the problem's own cases: the samples, and the rest by cost.
func (j *job) fixedItems(ctx context.Context) ([]item, error) {
	var samples, items []item
	for _, fixed := range j.problem.Fixed {
		it := item{load: fixed.Load, family: fixedFamily, large: fixed.Large}
		if !fixed.Large {
			if in, err := fixed.Load(ctx); err == nil {
				c := j.newCase(in)
				it.work, it.large = c.cost.Work, c.costly()
				// Without a model of the cost, a short input may still take all the budget.
				it.required = !it.large && (c.cost.Modelled || fixed.Sample)
			} else if !judge.IsSetAside(err) {
				return nil, err
			}
		}
		if fixed.Sample && !it.large {
			samples = append(samples, it)
		} else {
			items = append(items, it)
		}
	}
	return append(samples, byWork(items)...), nil
}

func byWork(items []item) []item {
	slices.SortStableFunc(items, func(a, b item) int { return cmp.Compare(a.work, b.work) })
	return items
}
