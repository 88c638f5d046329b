package check

import (
	"cmp"
	"context"
	"slices"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
)

// An item is a case that is not read or generated until it is needed, so that a
// large corpus takes little memory.
type item struct {
	load   func(context.Context) (judge.Input, error)
	family string // or savedFamily or fixedFamily
	path   string // of a saved case
	work   int64  // if it is known before the case is loaded
	large  bool
}

// What stands for a family where a case has none.
const (
	savedFamily = "saved cases"
	fixedFamily = "corpus"
)

// A plan is the order of the search. It depends on the seed and the corpus alone.
//
// The user's cases come first, and then the problem's small fixed ones and the first
// few of every family, so that even a program that starts slowly meets each family.
// The large cases are spread among the small ones that follow, so that neither kind
// crowds out the other.
type plan struct {
	stream judge.Stream // nil if there are only stored cases
	head   []item
	next   int // the number of the generated case that follows the head
	length int // or 0 if there is no end

	saved    []item
	required int // how many items at the start are tried whatever the budget
	opening  int // how many it takes to have met every stored case, family and level
}

// smallBetween is how many small cases go before each large one. Together they take
// about as long as it does.
const smallBetween = 20

func (p *plan) at(place int) item {
	if place < len(p.head) {
		return p.head[place]
	}
	return p.generated(p.next + place - len(p.head))
}

func (p *plan) generated(n int) item {
	return item{
		load:   func(ctx context.Context) (judge.Input, error) { return p.stream.Case(ctx, n) },
		family: p.stream.Family(n), large: p.stream.Level(n) >= fuzz.Large,
	}
}

func (j *job) plan(ctx context.Context) (_ *plan, err error) {
	p := new(plan)
	if p.stream, err = j.problem.Inputs.Stream(j.Seed, j.Family); err != nil {
		return nil, err
	}
	if p.saved, err = j.savedItems(ctx); err != nil {
		return nil, err
	}
	var fixed []item
	if j.Family == "" {
		if fixed, err = j.fixedItems(ctx); err != nil {
			return nil, err
		}
	}
	if j.Counted() || p.stream == nil {
		if p.length = len(p.saved) + len(fixed); p.stream != nil {
			p.length += j.Cases
		}
		if p.length == 0 {
			return nil, judge.ErrNoCases
		}
	}
	more := func() bool { return p.stream != nil && (!j.Counted() || p.next < j.Cases) }

	var small, large, extreme []item
	for ; more() && p.next < p.stream.Opening(); p.next++ {
		switch level := p.stream.Level(p.next); level {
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
	p.required = max(len(p.head), 1)
	early := len(small) / 3 // in an opening, that many give each family's small and focused members
	p.head, small = append(p.head, small[:early]...), small[early:]
	for _, it := range slices.Concat(large, extreme) {
		for ; len(small) < smallBetween && more(); p.next++ {
			small = append(small, p.generated(p.next))
		}
		take := min(smallBetween, len(small))
		p.head, small = append(append(p.head, small[:take]...), it), small[take:]
	}
	p.head = append(p.head, small...)
	p.opening = len(p.head)
	return p, nil
}

// fixedItems lists the problem's own cases: the samples, and the rest by cost.
func (j *job) fixedItems(ctx context.Context) ([]item, error) {
	var samples, items []item
	for _, fixed := range j.problem.Fixed {
		it := item{load: fixed.Load, family: fixedFamily, large: fixed.Large}
		if !fixed.Large {
			if in, err := fixed.Load(ctx); err == nil {
				c := j.newCase(in)
				it.work, it.large = c.cost.Work, c.costly() && !fixed.Sample
			} else if !judge.IsSetAside(err) {
				return nil, err
			}
		}
		if fixed.Sample {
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
