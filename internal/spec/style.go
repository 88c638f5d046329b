package spec

import (
	"math"
	"math/bits"
	"math/rand/v2"
)

// A pattern is a way to draw the values of one field.
type pattern int

const (
	uniform    pattern = iota + 1
	nearZero           // near the simplest value
	fewLetters         // the first two or three
	nearLow            // near the low end
	nearHigh           // near the high end
	window             // near some value in between, the same for all fields
	bounds             // the ends, their neighbours, and zero
	palette            // two or three values, the same for all fields
	magnitude          // of any number of digits, often round or beside a power of two
	sparse             // mostly one value
	allLow
	allHigh
	rising
	falling
	runs   // mostly the same as the value before, or in a grid above
	echo   // mostly the same as an earlier value, or the mirror image of the list
	maze   // walls and corridors
	snake  // one corridor that winds through a whole grid
	offset // a little above the field before it, as the end of a short interval is
)

// A distribution is the patterns that a family draws from.
type distribution int

const (
	tinyStyle distribution = iota
	uniformStyle
	anyStyle
	tiedStyle
	extremeStyle
	shapedStyle
)

// patterns lists what each distribution draws from; one that is listed twice is twice as likely.
var patterns = [...][]pattern{
	tinyStyle:    {nearZero},
	uniformStyle: {uniform},
	anyStyle:     {uniform, uniform, nearZero, nearZero, nearLow, nearHigh, window, bounds, palette, magnitude, magnitude, sparse, runs, echo, rising, falling, offset},
	tiedStyle:    {nearZero, nearZero, window, palette, palette, sparse, runs, echo, offset},
	extremeStyle: {allHigh, allHigh, allLow, nearHigh, nearHigh, nearLow, bounds, bounds},
	shapedStyle:  {rising, rising, falling, falling, sparse, runs, echo, uniform},
}

var gridPatterns = []pattern{sparse, sparse, runs, maze, maze, snake, snake, allLow, rising}

// A theme is what the fields of one case share, so that values tie across fields too.
type theme struct {
	pattern pattern // of all fields, or 0 if each has its own
	width   uint    // of "near"
	spots   [3]uint // places in a SET, as fractions of 2^64
}

func newTheme(r *rand.Rand, t distribution) theme {
	th := theme{width: 1 + logarithmic(r, 24), spots: [3]uint{r.Uint(), r.Uint(), r.Uint()}}
	if t == tinyStyle {
		th.width = 1 + r.UintN(9)
	}
	if r.IntN(2) == 0 {
		th.pattern = pick(r, patterns[t])
	}
	if r.IntN(2) == 0 {
		th.spots[2] = th.spots[0]
	}
	return th
}

func pick[T any](r *rand.Rand, list []T) T { return list[r.IntN(len(list))] }

// scale returns a fraction of the way from 0 to last.
func scale(fraction, last uint) uint {
	index, _ := bits.Mul(fraction, max(last, last+1))
	return index
}

// A style is a pattern, with what is drawn once for a whole list.
type style struct {
	pattern
	rarity      int  // one value in so many departs from the pattern
	plain, wall uint // places in the SET, as fractions: the usual value, and the one that blocks it
	gentle      bool // whether a rising list goes up by ones, and not over the whole range
	period      int  // of an echo; 0 for a mirror image
}

func (p *plan) newStyle(f *field) style {
	r := p.rand
	s := style{pattern: p.theme.pattern, rarity: 2 + int(logarithmic(r, 30)), wall: r.Uint(), gentle: r.IntN(2) == 0, period: r.IntN(4)}
	switch {
	case f.isGrid() && p.distribution == shapedStyle:
		s.pattern = pick(r, gridPatterns)
	case f.labels != nil && (p.distribution == tinyStyle || p.distribution != tiedStyle && r.IntN(3) > 0):
		s.pattern = uniform // vertices and positions are all alike, so few of them only leave the rest unused
	case f.kind == char && f.isList() && !f.isGrid() && p.distribution != uniformStyle && r.IntN(2) == 0:
		// Strings overlap, repeat and hold one another only in two or three letters.
		s.pattern = fewLetters
		if r.IntN(2) == 0 {
			s.pattern, s.gentle = echo, true
		}
	case s.pattern == 0:
		s.pattern = pick(r, patterns[p.distribution])
	}
	if r.IntN(2) == 0 { // the floor is the first value in most statements, and the last or any other in some
		s.plain = pick(r, []uint{^uint(0), r.Uint()})
	}
	if s.pattern >= allLow && s.pattern != runs && r.IntN(2) == 0 {
		s.rarity = 0 // a pure pattern
	}
	return s
}

// styled draws a value in its field's style.
func (p *plan) styled(b *filler, f *field, allowed set) int {
	// list is the innermost axis that repeats; position counts from 0 in it.
	list, position := f.axis, 0
	for list.kind == alternative {
		list = list.parent
	}
	if list.parent != nil {
		position = b.position(list) - 1
	}
	s := &p.styles[f.id]
	isNext := b.at[f.axis.id] == len(b.values[f.id]) // and not one that a repair draws again
	startsTest := isNext && position == 0 && (!f.isGrid() || b.position(list.parent) == 1) && (!f.isList() || len(f.home.body) > 1)
	if s.pattern == 0 || startsTest && p.rand.IntN(2) == 0 {
		*s = p.newStyle(f)
	}
	if v, ok := p.endOfEdge(b, f, allowed, position); ok && isNext {
		return v
	}
	if s.pattern >= sparse && s.rarity > 0 && p.rand.IntN(s.rarity) == 0 {
		return allowed.draw(p.rand)
	}
	if s.pattern >= rising {
		return p.ordered(b, f, allowed, position, max(1, b.lengths[list.id]))
	}
	return p.scattered(f, s, allowed)
}

// scattered draws by a pattern that takes no notice of other values.
func (p *plan) scattered(f *field, s *style, allowed set) int {
	r, last, width := p.rand, allowed.last(), p.theme.width
	switch s.pattern {
	case nearZero:
		if f.places > 0 && s.gentle { // whole numbers and halves tie as often as small ones do
			unit, _ := power(10, f.places)
			return allowed.nearest(saturate("*", r.IntN(2*int(width)+1), unit/2))
		} else if last < 2*9 && p.distribution == tinyStyle && s.gentle { // so few values are kinds of thing, and each must appear
			return allowed.draw(r)
		}
		return allowed.near(r, f.simplest(allowed), width)
	case fewLetters:
		return allowed.at(upTo(r, 1+width%3/2))
	case nearLow:
		return allowed.at(upTo(r, min(width, last)))
	case nearHigh:
		return allowed.at(last - upTo(r, min(width, last)))
	case window:
		return allowed.near(r, allowed.at(scale(p.theme.spots[0], last)), width)
	case bounds:
		return allowed.at(pick(r, []uint{0, 0, last, last, 1, last - 1, allowed.index(f.simplest(allowed))}))
	case palette:
		return allowed.at(scale(pick(r, p.theme.spots[:]), last))
	case magnitude:
		return anyMagnitude(r, f, allowed)
	case sparse:
		return allowed.at(scale(s.plain, last))
	case allLow:
		return allowed.at(0)
	case allHigh:
		return allowed.at(last)
	}
	return allowed.draw(r)
}

// anyMagnitude favours the numbers at which types overflow, digits carry and shares come out exact.
func anyMagnitude(r *rand.Rand, f *field, allowed set) int {
	if f.kind == char || f.hasWords {
		return allowed.at(logarithmic(r, allowed.last()))
	}
	lo, hi := allowed[0].lo, allowed[len(allowed)-1].hi
	size := int(logarithmic(r, max(distance(lo, 0), distance(hi, 0))) &^ (1 << 63))
	switch r.IntN(4) {
	case 0:
		size = saturate("+", 1<<min(bits.Len(uint(size)), 62), r.IntN(3)-1)
	case 1:
		round := 1
		for round <= size/10 {
			round *= 10
		}
		size = size/round*round - r.IntN(3)/2
	}
	if lo < 0 && (hi <= 0 || r.IntN(2) == 0) {
		size = -size
	}
	if !allowed.has(size) {
		return allowed.at(logarithmic(r, allowed.last()))
	}
	return size
}

// ordered draws by a pattern that depends on the position, from 0, in a list of n.
func (p *plan) ordered(b *filler, f *field, allowed set, position, n int) int {
	r, s, last := p.rand, &p.styles[f.id], allowed.last()
	column, item := b.values[f.id], b.at[f.axis.id]
	back := func(distance int) int {
		if 0 < distance && distance <= item && item-distance < len(column) {
			return allowed.nearest(column[item-distance])
		} else if f.kind == char && !f.isGrid() && s.gentle {
			return allowed.near(r, f.simplest(allowed), 1)
		} else if last > p.theme.width && s.gentle {
			return allowed.near(r, f.simplest(allowed), p.theme.width)
		}
		return allowed.draw(r)
	}
	row := 0
	if f.isGrid() {
		row = b.position(f.axis.parent) - 1
	}
	switch s.pattern {
	case rising, falling:
		if f.isGrid() {
			position, n = row*n+position, n*max(1, b.lengths[f.axis.parent.id])
		}
		position = min(position, n-1)
		if s.pattern == falling {
			position = n - 1 - position
		}
		if s.gentle && uint(n-1) <= last {
			return allowed.at(min(allowed.index(f.simplest(allowed)), last-uint(n-1)) + uint(position))
		}
		return allowed.at(scale(^uint(0)/uint(max(n-1, 1))*uint(position), last))
	case runs:
		return back(pick(r, []int{1, 1 + (n-1)*truth(row > 0)}))
	case echo:
		if earlier := p.twin(b, f); len(earlier) > position && position < n && s.gentle { // some stretch of the list before
			return allowed.nearest(earlier[position+int(scale(s.wall, uint(max(len(earlier)-n, 0))))])
		} else if s.period == 0 {
			return back(2*position - (n - 1))
		}
		return back(s.period + 1)
	case offset:
		if before := p.twin(b, f); len(before) == 1 && !f.isList() {
			return allowed.nearest(saturate("+", before[0], int(upTo(r, p.theme.width))))
		}
		return back(0)
	}
	floor := scale(s.plain, last)
	// A wall is the value after the floor's or, unless the style is gentle, any other.
	wall := floor + 1
	if !s.gentle {
		wall += scale(s.wall, last-1)
	}
	if last < math.MaxUint {
		wall %= last + 1
	}
	// In a maze the cells of even row and column are open, and each has a door above or to the left.
	open := row%2 == 0 && position%2 == 0
	switch {
	case s.pattern == snake:
		open = row%2 == 0 || position == (n-1)*truth(row%4 == 1)
	case row%2 != position%2:
		roomRow, roomColumn := row+row%2, position+position%2
		doorAbove := roomColumn == 0 || roomRow > 0 && mix(mix(int(s.wall), roomRow), roomColumn)&1 == 0
		open = doorAbove == (row%2 == 1)
	}
	if open {
		return allowed.at(floor)
	}
	return allowed.at(wall)
}

// twin returns the latest values of the field before f, if that is of the same shape and kind.
func (p *plan) twin(b *filler, f *field) []int {
	if f.id == 0 {
		return nil
	}
	g := p.spec.fields[f.id-1]
	if g.kind != f.kind || g.home != f.home || g.isList() != f.isList() || g.parameter != nil {
		return nil
	}
	from, to := b.below(g.axis, g.home, b.at[g.home.id], b.at[g.home.id]+1)
	return b.values[g.id][from:to]
}
