package check

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"sync"

	"github.com/sharkfuzz/sharkfuzz/corpus"
	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/crosscheck"
)

// ask returns the question for an input.
func ask[I fuzz.Input[I], S any](p *fuzz.Problem[I, S], in I) question {
	return question{
		text:     []byte(in.String()),
		cost:     p.Cost(in),
		turns:    p.Turns(in),
		expected: strconv.Itoa(p.Solvers[len(p.Solvers)-1].Solve(in)),
		confirm:  sync.OnceValues(func() (string, error) { return p.Answer(in, "") }),
	}
}

// An item is a case that is not read or generated until it is needed, so that a
// large corpus takes little memory.
type item struct {
	stored *corpus.Case // or nil for a generated one
	saved  bool         // stored by the user
	number int          // in the stream
	cost   int64
}

// A plan is the order of the search. It depends on the seed and the corpus alone.
//
// The user's cases come first. Then come the regression cases and the first few
// of every family, cheapest first, so that even a program that starts slowly
// meets each family. The costly cases, also cheapest first, are spread among the
// cheap ones that follow, so that neither kind crowds out the other.
type plan[I any] struct {
	stream fuzz.Stream[I]
	head   []item
	next   int // the number of the case that follows the head
	saved  int // how many items are the user's
	length int // or 0 if there is no end
}

const (
	firstRounds  = 4  // the small and the focused members of each family
	cheapBetween = 40 // cheap cases before each costly one
)

func (p *plan[I]) at(i int) item {
	if i < len(p.head) {
		return p.head[i]
	}
	return item{number: p.next + i - len(p.head)}
}

func (s *session[I, S]) plan() (*plan[I], error) {
	stream, err := s.Stream(s.Seed, s.Family)
	if err != nil {
		return nil, err
	}
	saved, err := s.storedItems(true)
	if err != nil {
		return nil, err
	}
	var first, second []item
	families := 1
	if s.Family == "" {
		families = len(s.Families)
		if first, err = s.storedItems(false); err != nil {
			return nil, err
		}
	}

	p := &plan[I]{stream: stream, saved: len(saved)}
	if s.Counted() {
		if p.length = len(saved) + len(first) + s.Cases; p.length == 0 {
			return nil, crosscheck.ErrNoCases
		}
	}
	more := func() bool { return !s.Counted() || p.next < s.Cases }
	for ; p.next < stream.Opening() && more(); p.next++ {
		it := item{number: p.next, cost: s.Cost(stream.Case(p.next).Input)}
		if p.next < firstRounds*families {
			first = append(first, it)
		} else {
			second = append(second, it)
		}
	}
	first, costly := splitByCost(first)
	second, costlier := splitByCost(second)
	p.head = slices.Concat(byCost(saved), first)
	for _, it := range byCost(append(costly, costlier...)) {
		for ; len(second) < cheapBetween && more(); p.next++ {
			second = append(second, item{number: p.next})
		}
		take := min(cheapBetween, len(second))
		p.head, second = append(append(p.head, second[:take]...), it), second[take:]
	}
	p.head = append(p.head, second...)
	return p, nil
}

func byCost(items []item) []item {
	slices.SortStableFunc(items, func(a, b item) int { return cmp.Compare(a.cost, b.cost) })
	return items
}

func splitByCost(items []item) (cheap, costly []item) {
	i, _ := slices.BinarySearchFunc(byCost(items), costlyCost, func(it item, cost int64) int { return cmp.Compare(it.cost, cost) })
	return items[:i:i], items[i:]
}

// storedItems lists the user's cases, or else the embedded ones. The user's
// answers are checked first, or a slip in an .out file would pass in silence.
func (s *session[I, S]) storedItems(saved bool) (_ []item, err error) {
	var cases []corpus.Case
	if saved {
		cases, err = crosscheck.Saved(s.Problem, s.Corpus)
	} else {
		cases, err = corpus.Embedded().List(s.Name)
	}
	if err != nil {
		return nil, err
	}
	items := make([]item, len(cases))
	for i, c := range cases {
		in, stored, err := crosscheck.Read(s.Problem, c, s.result.NoteSkipped)
		if err != nil {
			return nil, err
		}
		if saved {
			if answer, err := s.Answer(in, ""); err != nil {
				return nil, err
			} else if answer != stored {
				return nil, fmt.Errorf("%s says %s, but the solvers agree that the answer is %s: mend or remove it", crosscheck.AnswerPath(c), stored, answer)
			}
		}
		items[i] = item{stored: &cases[i], saved: saved, cost: s.Cost(in)}
	}
	return items, nil
}

// load returns an item's input, and its family if it is generated.
func (s *session[I, S]) load(p *plan[I], it item) (in I, family string, err error) {
	if it.stored != nil {
		in, _, err = crosscheck.Read(s.Problem, *it.stored, nil)
		return in, "", err
	}
	c := p.stream.Case(it.number)
	return c.Input, c.Family, nil
}
