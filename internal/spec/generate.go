package spec

import (
	"cmp"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
)

// This file decides how large a generated case is; style.go decides what is in it.

// A family is a distribution in values, and how far its large cases go.
type family struct {
	name         string
	about        i18n.Text
	distribution distribution
	large        int // the most values at the level Large
}

// How many values a case may have, unless its description allows none so small.
const (
	smallValues  = 150
	mediumValues = 2_000  // enough for what a library does differently above 16, 32 or 256 elements
	modestValues = 30_000 // large, yet quick in Python
	largeValues  = 1_100_000
)

const narrowFamily = "narrow"

var families = []family{
	{"tiny", i18n.Text{En: "the smallest sizes, with values close together", Ko: "가장 작은 크기와 서로 가까운 값"}, tinyStyle, smallValues},
	{"random", i18n.Text{En: "values drawn evenly from their whole ranges", Ko: "범위 전체에서 고르게 뽑은 값"}, uniformStyle, modestValues},
	{"mixed", i18n.Text{En: "a style of its own for each field", Ko: "필드마다 다른 방식으로 뽑은 값"}, anyStyle, largeValues},
	{"ties", i18n.Text{En: "few different values, crowded together: ties, duplicates and repeated edges", Ko: "몇 가지 값에 몰린 입력: 동점, 중복, 겹치는 간선"}, tiedStyle, modestValues},
	{"extremes", i18n.Text{En: "the lowest and highest values, and sums that overflow", Ko: "최솟값과 최댓값, 오버플로가 나는 합"}, extremeStyle, largeValues},
	{"shapes", i18n.Text{En: "sorted and reversed lists, paths, stars, mazes and grids of mostly one value", Ko: "정렬되거나 뒤집힌 목록, 일자형과 별 모양 그래프, 미로, 거의 한 값뿐인 격자"}, shapedStyle, largeValues},
	{narrowFamily, i18n.Text{En: "tens of operations, with every range narrow at once", Ko: "모든 범위를 한꺼번에 좁힌 수십 개의 연산"}, uniformStyle, mediumValues},
}

// generate returns a member of a family. It always returns a valid input.
func (s *Spec) generate(r *rand.Rand, f family, level fuzz.Level) Value {
	const attempts = 24
	for attempt := range attempts {
		p := s.newPlan(r, f.distribution)
		switch {
		case attempt >= attempts/2: // perhaps no case of the sizes that were asked for exists
			p = s.newPlan(r, anyStyle).like(s.witness.data, uint(attempts-attempt))
		case f.name == narrowFamily:
			p.narrowDown(level)
		case f.distribution == tinyStyle:
			p.upTo(1+r.UintN(4), smallValues)
		default:
			// A large attempt is costly, so each level gets three before the next below it.
			p.sizeFor(max(fuzz.Small, level-fuzz.Level(attempt/3)), f.large)
		}
		if v, ok := p.filler().fill(nil); ok {
			return v
		}
	}
	return s.witness
}

// A plan is the source of one random case.
type plan struct {
	spec         *Spec
	rand         *rand.Rand
	distribution distribution

	// By parameter: how far above its lowest value it goes, and whether it is meant to be at its limit.
	least, most []uint
	atLimit     []bool
	room        int  // the most values
	free        bool // whether a number that sizes nothing, such as K, is drawn like any other value

	// widths, if not nil, has by field how many different values it may take.
	widths []uint

	theme  theme
	styles []style // by field
	graphs []graph // by field: for the first end of an edge
	odds   map[*stmt][]int
}

func (s *Spec) newPlan(r *rand.Rand, t distribution) *plan {
	n := len(s.parameters)
	return &plan{
		spec: s, rand: r, distribution: t, room: MaxValues, least: make([]uint, n), most: make([]uint, n), atLimit: make([]bool, n),
		theme: newTheme(r, t), styles: make([]style, len(s.fields)), graphs: make([]graph, len(s.fields)),
	}
}

func (p *plan) filler() *filler {
	b := p.spec.newFiller(p, p.rand)
	b.random, b.keep, b.room = true, p.atLimit, p.room
	return b
}

func (p *plan) sizeFor(level fuzz.Level, large int) {
	r, parameters := p.rand, p.spec.parameters
	small := []uint{2, 3, 4, 5, 7, 10}[r.IntN(6)]
	// A large K may mean as many steps, so it is rare in cheap cases, unless such numbers are all there is.
	odds := 16 >> (2 * min(level, 2))
	if !slices.ContainsFunc(parameters, func(d *parameter) bool { return d.sizes }) {
		odds = max(1, odds/4)
	}
	p.free = r.IntN(odds) == 0
	switch {
	case level == fuzz.Small || len(parameters) == 0:
		p.upTo(small, smallValues)
	case level == fuzz.Focused:
		const cheapLimit = 10_000 // for a number that sizes nothing
		if d := parameters[r.IntN(len(parameters))]; r.IntN(3) == 0 && d.last <= cheapLimit {
			p.upTo(small, smallValues).raise(d)
		} else {
			p.medium()
		}
		p.fit(mediumValues)
	case level == fuzz.Large && p.spec.fieldLimits == nil:
		d := parameters[r.IntN(len(parameters))]
		for range 2 { // sizes matter most, and a free K is often at its limit anyway
			if !d.sizes && !d.bounds {
				d = parameters[r.IntN(len(parameters))]
			}
		}
		p.upTo(small, smallValues).raise(d)
		p.fit(min(large, p.spec.mostValues))
	case p.spec.fieldLimits == nil && slices.ContainsFunc(parameters, p.spec.countsTests) && r.IntN(2) == 0:
		// With the most tests each is small, so half of the time there is one of the largest size.
		p.upTo(small, smallValues)
		for _, d := range parameters {
			if p.spec.countsTests(d) {
				p.most[d.id] = 0
			} else if d.sizes {
				p.raise(d)
			}
		}
		p.fit(p.spec.mostValues)
	default:
		p.free = false
		for _, d := range parameters {
			p.raise(d)
		}
		p.fit(p.spec.mostValues)
	}
}

// upTo plans a case whose sizes are at most most above their lowest.
func (p *plan) upTo(most uint, values int) *plan {
	for _, d := range p.spec.parameters {
		p.most[d.id] = most
		// A count of edges, queries or things on a grid needs to be higher than the size that
		// they share, for there to be cycles and collisions.
		if d.sizes && !d.bounds && p.distribution != tinyStyle && slices.ContainsFunc(p.spec.parameters, func(e *parameter) bool { return e.bounds }) {
			p.most[d.id] *= 3
		} else if d.bounds && p.distribution == tiedStyle {
			p.most[d.id] = (most + 1) / 2
		} else if !d.sizes && !d.bounds {
			p.most[d.id] *= 1 + p.rand.UintN(4)
		} else if d.sizes && p.distribution != tinyStyle && p.rand.IntN(4) == 0 { // one thing may have to fit in another
			p.most[d.id] *= 2
		}
	}
	p.fit(values)
	return p
}

// narrowDown plans a case that is small and deep. A cache or a queue goes wrong only after
// tens of operations, and only if its capacity is 2 and the same three keys come back.
func (p *plan) narrowDown(level fuzz.Level) {
	r := p.rand
	length := 6 + r.UintN(20<<min(level, fuzz.Large))
	deep := 0
	for _, d := range p.spec.parameters {
		isInner := d.axis != nil && d.axis.parent.parent != nil || d.field != nil && d.field.home.parent != nil && d.field.isList()
		p.most[d.id] = 1 + r.UintN(4)
		if d.sizes && !isInner && !p.spec.countsTests(d) && (!d.bounds || r.IntN(4) == 0) && (deep == 0 || r.IntN(2) == 0) {
			p.least[d.id], p.most[d.id] = length/2, length
			deep++ // a later list is often short, as a word that is looked for in a text is
		}
	}
	p.fit(smallValues << (2 * min(level, fuzz.Large)))
	p.widths = make([]uint, len(p.spec.fields))
	common, allAlike := 2+r.UintN(3)/2, r.IntN(3) > 0 // mostly two values, which meet most often
	for k := range p.widths {
		p.widths[k] = common
		if !allAlike {
			p.widths[k] = 2 + r.UintN(2+2*r.UintN(3))
		}
	}
}

// narrowValue draws one of a field's few simplest values, or one of its words.
func (p *plan) narrowValue(f *field, allowed set) int {
	// Fields of one name, in different alternatives, must meet on the same values.
	width := p.widths[cmp.Or(p.spec.fieldNamed(f.name), f).id]
	if words := allowed.within(firstWord, math.MaxInt64); f.hasWords && len(words) > 0 && p.rand.IntN(4) == 0 {
		return words.draw(p.rand)
	}
	if f.labels != nil || f.hasWords && allowed[0].lo >= firstWord {
		return allowed.draw(p.rand)
	}
	return allowed.at(nearSimplest(f, allowed, upTo(p.rand, min(width-1, allowed.last()))))
}

// medium plans sizes from a dozen to a few hundred.
func (p *plan) medium() {
	common := 12 + logarithmic(p.rand, 300)
	for _, d := range p.spec.parameters {
		switch p.most[d.id] = common; p.rand.IntN(4) {
		case 0:
			p.most[d.id] = 1 + logarithmic(p.rand, common)
		case 1:
			p.most[d.id] *= 3
		}
		p.least[d.id] = min(p.most[d.id], d.last) / 2
	}
}

// like plans a case with the sizes of another, or a little more.
func (p *plan) like(other *data, more uint) *plan {
	v := newEnv(other)
	for _, d := range p.spec.parameters {
		if d.field != nil && len(other.values[d.field.id]) > 0 {
			first := cell{d.field, 0}
			p.least[d.id] = v.setAt(first).index(v.get(first))
		} else if d.axis != nil && other.items(d.axis.parent) > 0 {
			v.moveTo(d.axis.parent, 0)
			lo, _, _ := v.lengthOf(d.axis)
			p.least[d.id] = uint(max(0, other.starts[d.axis.id][1]-max(lo, d.axis.wanted.lo)))
		}
		p.most[d.id] = max(p.least[d.id], p.least[d.id]+more)
	}
	return p
}

// raise puts a parameter at its limit, with those that the limit depends on.
func (p *plan) raise(d *parameter) {
	if !p.atLimit[d.id] {
		p.atLimit[d.id], p.least[d.id], p.most[d.id] = true, math.MaxUint, math.MaxUint
		for _, other := range d.needs {
			p.raise(other)
		}
	}
}

// fit lowers sizes until a case has at most so many values: first the others, then those at their limit.
func (p *plan) fit(values int) {
	p.limitSizes()
	e := p.spec.newEstimate()
	e.most = p.most
	total := func() int { return e.block(p.spec.axes[0]).hi }
	const overshoot = 2 // repairs may add a few values
	p.room = min(overshoot*values, MaxValues)
	if total() <= values {
		return
	}
	planned := slices.Clone(p.most)
	capAt := func(atLimit bool, most uint) {
		for _, d := range p.spec.parameters {
			if d.sizes && p.atLimit[d.id] == atLimit {
				p.most[d.id] = min(planned[d.id], most)
			}
		}
	}
	capAt(false, 0)
	capAt(true, 0)
	const leeway = 3 // where the smallest case is already large, others still differ from it
	values = max(values, min(saturate("*", total(), leeway), MaxValues))
	p.room = min(overshoot*values, MaxValues)
	for _, atLimit := range []bool{true, false} {
		lo, hi := uint(0), uint(0)
		for _, d := range p.spec.parameters {
			if d.sizes && p.atLimit[d.id] == atLimit {
				hi = max(hi, min(planned[d.id], d.last, MaxValues))
			}
		}
		for lo < hi {
			middle := hi - (hi-lo)/2
			capAt(atLimit, middle)
			if total() <= values {
				lo = middle
			} else {
				hi = middle - 1
			}
		}
		capAt(atLimit, lo)
	}
	for k, most := range p.most {
		if !p.atLimit[k] {
			most /= 2
		}
		p.least[k] = min(p.least[k], most)
	}
}

// turn draws how far above its lowest value a parameter is, given how far it can be.
func (p *plan) turn(d *parameter, last uint) uint {
	least, most := min(p.least[d.id], last), min(p.most[d.id], last)
	if least == 0 && p.rand.IntN(2) == 0 { // the higher of two draws, since the very smallest cases are few and soon all tried
		return max(upTo(p.rand, most), upTo(p.rand, most))
	}
	return least + upTo(p.rand, most-least)
}

func (p *plan) length(b *filler, a *axis, lo, hi int) int {
	n := lo + int(p.turn(a.parameter, uint(hi-lo)))
	if b.retrying && a.kind == cells { // perhaps all strings that short are taken
		n += p.rand.IntN(4)
	}
	return min(n, hi)
}

// alternative draws by odds that are fixed for the case, so that some cases are nearly all of one kind.
func (p *plan) alternative(_ *filler, st *stmt) int {
	if p.odds == nil {
		p.odds = map[*stmt][]int{}
	}
	if p.odds[st] == nil {
		for k := range st.alternatives {
			weight := 1
			if p.distribution != uniformStyle {
				weight <<= p.rand.IntN(4)
			}
			p.odds[st] = append(p.odds[st], slices.Repeat([]int{k}, weight)...)
		}
	}
	return p.odds[st][p.rand.IntN(len(p.odds[st]))]
}

func (p *plan) value(b *filler, f *field, allowed set) int {
	d, allowed := f.parameter, p.spec.limited(f, allowed)
	switch {
	case allowed.last() == 0:
		return allowed[0].lo
	case d == nil && b.retrying:
		return allowed.draw(p.rand)
	case d == nil && p.widths != nil && f.partner == nil:
		return p.narrowValue(f, allowed)
	case d == nil, !d.sizes && !p.atLimit[d.id] && (p.free || f.labels != nil):
		return p.styled(b, f, allowed)
	case allowed[0].lo < 0 && !p.atLimit[d.id] && !d.sizes:
		return allowed.near(p.rand, 0, p.most[d.id])
	}
	return allowed.at(p.turn(d, allowed.last()))
}

// logarithmic returns a number from 0 to last, with each count of binary digits equally likely.
func logarithmic(r *rand.Rand, last uint) uint {
	return upTo(r, min(last, math.MaxUint>>(64-r.IntN(bits.Len(last)+1))))
}

// findWitness looks for one valid input, and otherwise blames what stood in the way.
func (s *Spec) findWitness() error {
	const (
		attempts = 200
		work     = 20_000_000 // a fraction of a second
	)
	r, blamed, spent := rand.New(rand.NewPCG(1, 1)), map[obstacle]int{}, 0
	var worst obstacle
	for attempt := 0; attempt < attempts && spent < work; attempt++ {
		b := s.newFiller(simplest{}, r)
		if attempt > 0 { // sizes grow slowly, since what is found stands in for a small case
			b = s.newPlan(r, anyStyle).upTo(uint(1)<<(attempt/12), 100<<(attempt/20)).filler()
		}
		if v, ok := b.fill(nil); ok {
			s.witness = v
			return nil
		}
		spent += b.work
		blamed[b.obstacle]++
		if blamed[b.obstacle] > blamed[worst] {
			worst = b.obstacle
		}
	}
	if worst.why == smallestTooLarge {
		return worst.at.mistake(smallestTooLarge, MaxValues)
	}
	return worst.at.mistake(worst.why, worst.at.text)
}
