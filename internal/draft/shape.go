package draft

import (
	"slices"
	"strconv"
	"unicode/utf8"
)

// This file has the shapes that a draft is made of, and matches them against samples.

// A count is a length in terms of an earlier number: times*N + plus, N*N or 2^N.
type count struct {
	of                int // the index of N among the numbers so far; unused if times is 0
	times, plus       int
	squared, exponent bool
}

// value returns the count, which is negative if N is no count at all.
func (c count) value(numbers []int) int {
	switch {
	case c.times == 0:
		return c.plus
	case numbers[c.of] < 0:
		return -1
	case c.exponent:
		return 1 << min(numbers[c.of], 30)
	case c.squared:
		return numbers[c.of] * numbers[c.of]
	}
	return c.times*numbers[c.of] + c.plus
}

// A form is what one line looks like.
type form int

const (
	fields     form = iota // a fixed number of single values
	list                   // as many values as its width
	characters             // one token with as many characters as its width
	counted                // a number, and then so many values
	triangle               // as many values as the line's position
	tagged                 // a first token that says how many values follow
	anyList                // any number of numbers
	sentence               // any text
)

// A repetition is how often something is repeated.
type repetition struct {
	count    *count // nil for once, or for until the sentinel or the end
	until    bool
	sentinel line // nil for the end of the input
}

func (r repetition) once() bool { return r.count == nil && !r.until }

// An item is one line of a description.
type item struct {
	repetition
	form  form
	width count
}

// A block is a whole description: some items, perhaps repeated as tests.
type block struct {
	repetition
	header bool // whether the first line has just the number of tests
	items  []item

	seen  [][]line // by item: the lines of all samples that it matched
	tests []line   // the first lines, if header is set
}

// A cursor is a position in a sample.
type cursor struct {
	rest    []line
	numbers []int // the single values so far, with -1 for those that cannot be counts
}

// take returns the cursor after a line of fields, with their values noted.
func (c cursor) take(l line) cursor {
	c.numbers = slices.Clip(c.numbers)
	for _, token := range l {
		n, err := strconv.ParseUint(token, 10, 30) // so that a square does not overflow
		if err != nil {
			c.numbers = append(c.numbers, -1)
		} else {
			c.numbers = append(c.numbers, int(n))
		}
	}
	return c
}

// repeat calls step for each pass, which moves the cursor on and reports whether it matched.
func (r repetition) repeat(c *cursor, step func(pass int) bool) bool {
	n := 1
	if r.count != nil {
		n = r.count.value(c.numbers)
	}
	for pass := 0; r.until || pass < n; pass++ {
		switch before := len(c.rest); {
		case before == 0:
			return r.until && r.sentinel == nil
		case r.until && slices.Equal(c.rest[0], r.sentinel):
			c.rest = c.rest[1:]
			return true
		case !step(pass) || len(c.rest) == before:
			return false
		}
	}
	return n >= 0
}

// match moves a cursor over an item, and returns the lines that it took.
func (it item) match(c *cursor) (lines []line, ok bool) {
	start, width := c.rest, it.width.value(c.numbers)
	ok = it.repeat(c, func(pass int) bool {
		l := c.rest[0]
		c.rest, lines = c.rest[1:], start[:pass+1]
		return it.form.fits(l, width, pass)
	})
	if ok && it.once() && it.form == fields {
		*c = c.take(lines[0])
	}
	return lines, ok
}

func (f form) fits(l line, width, position int) bool {
	switch f {
	case fields, list:
		return len(l) == width
	case characters:
		return len(l) == 1 && utf8.RuneCountInString(l[0]) == width
	case counted:
		return l[0] == strconv.Itoa(len(l)-1)
	case triangle:
		return len(l) == position+1
	case anyList:
		return !slices.ContainsFunc(l, isText)
	}
	return true
}

// match reports whether a block describes all samples whole, and notes what each item took.
func (b *block) match(samples [][]line) bool {
	b.seen, b.tests = make([][]line, len(b.items)), nil
	for _, sample := range samples {
		c := b.start(sample)
		if b.header {
			b.tests = append(b.tests, sample[0])
		}
		outer := len(c.numbers)
		ok := b.repeat(&c, func(int) bool {
			c.numbers = c.numbers[:outer]
			for k, it := range b.items {
				lines, ok := it.match(&c)
				if !ok {
					return false
				}
				b.seen[k] = append(b.seen[k], lines...)
			}
			return true
		})
		if !ok || len(c.rest) > 0 {
			return false
		}
	}
	for k, it := range b.items {
		if len(b.seen[k]) == 0 || it.form == tagged && byTag(b.seen[k]) == nil {
			return false
		}
	}
	return true
}

// start returns the position of a sample's first item.
func (b *block) start(sample []line) cursor {
	if b.header {
		return cursor{rest: sample[1:]}.take(sample[0])
	}
	return cursor{rest: sample}
}

// byTag groups lines by their first token. It returns nil unless there are a few such
// tags, and they decide how long a line is.
func byTag(lines []line) (groups [][]line) {
	const mostTags = 10
	for _, l := range lines {
		k := slices.IndexFunc(groups, func(group []line) bool { return group[0][0] == l[0] })
		if k < 0 {
			k, groups = len(groups), append(groups, nil)
		}
		groups[k] = append(groups[k], l)
		if k == mostTags || len(l) != len(groups[k][0]) || len(l) > mostFields {
			return nil
		}
	}
	return groups
}
